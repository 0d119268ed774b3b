package hitsmith.ui.timeline;

import hitsmith.edit.Item;
import hitsmith.edit.Layer;
import hitsmith.edit.Selection;
import hitsmith.edit.Track;
import hitsmith.model.BoxKind;
import hitsmith.model.Frame;
import hitsmith.model.Lane;
import hitsmith.model.Words;
import hitsmith.model.geometry.Shape;
import hitsmith.problem.Limits;
import hitsmith.ui.state.Editor;
import hitsmith.ui.state.Signal;
import hitsmith.ui.state.ViewOptions;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The timeline's rows, with their bars, and what is hidden, locked and folded. */
final class RowsModel {
    private static final int MOST_SAID = 6;

    /** The rows, or what they show, have changed. */
    final Signal changed = new Signal();

    /** A kind has been folded or unfolded. */
    final Signal refolded = new Signal();

    final LanesModel lanes;
    private final Editor editor;
    private final ViewOptions view;
    private final Set<Layer> folded = new HashSet<>(Set.of(Layer.of(BoxKind.HIT)));
    private List<Row> rows = List.of();
    private Map<Track, NavigableMap<Integer, Shape>> shapes = Map.of();

    RowsModel(Editor editor, ViewOptions view) {
        this.editor = editor;
        this.view = view;
        lanes = new LanesModel(editor);
    }

    /** The rows stay as they are during a drag, even one that empties a row. */
    void update() {
        shapes = Track.shapesIn(editor.shown().fighter(), editor.shown().animation());
        if (!editor.previewing()) {
            rows = editor.work().hasFrame() ? rowsOf(shapes.keySet(), lanes.lanes()) : List.of();
        }
        changed.fire();
    }

    /** A row for the first hit is always there, to drag active frames into. Where boxes are not edited, only the hits have rows. */
    private List<Row> rowsOf(Set<Track> present, List<Lane> inLanes) {
        SortedSet<Track> tracks = new TreeSet<>(present);
        if (tracks.stream().noneMatch(Track::leadsAHit)) {
            tracks.add(Track.FIRST_HIT);
        }
        List<Row> all = new ArrayList<>();
        tracks.stream()
                .filter(track -> editor.mode.get().editsBoxes() || track.leadsAHit())
                .collect(Collectors.groupingBy(
                        track -> List.of(track.layer(), track.hit()), LinkedHashMap::new, Collectors.toList()))
                .values()
                .forEach(own -> {
                    Layer layer = own.get(0).layer();
                    if (own.size() > 1) {
                        all.add(new Row.Kind(layer, own, folded.contains(layer)));
                    }
                    if (own.size() == 1 || !folded.contains(layer)) {
                        own.forEach(track -> all.add(new Row.Single(track, own.size() == 1)));
                    }
                });
        // The pushbox seldom changes, so it is the first to scroll out of sight.
        all.addAll(
                all.size() - (editor.mode.get().editsBoxes() ? 1 : 0),
                inLanes.stream().map(Row.InLane::new).toList());
        return all;
    }

    List<Row> rows() {
        return rows;
    }

    /** As many as nearly every animation needs, judged by its first active frame. */
    int usualCount() {
        int[] counts = editor.fighter().animations().stream()
                .filter(one -> !one.frames().isEmpty())
                .mapToInt(one -> {
                    Frame frame = one.frames().stream()
                            .filter(Frame::strikes)
                            .findFirst()
                            .orElse(one.frames().get(0));
                    return rowsOf(
                                    Track.shapesIn(editor.fighter(), one.withFrames(List.of(frame)))
                                            .keySet(),
                                    Lane.of(one))
                            .size();
                })
                .sorted()
                .toArray();
        return counts.length == 0 ? 0 : counts[counts.length * 9 / 10];
    }

    String words(Row row) {
        if (row instanceof Row.InLane in) {
            return lanes.words(in.lane());
        }
        Track lead = ((Row.OfBoxes) row).lead();
        return row instanceof Row.Kind && !row.leadsAHit()
                ? Words.plural(lead.layer().noun())
                : lead.hit() > 0 && !row.leadsAHit() ? "box " + (lead.place() + 1) : lead.words();
    }

    /** A track's shape on each frame that has it. */
    NavigableMap<Integer, Shape> shapesOf(Track track) {
        return shapes.getOrDefault(track, Collections.emptyNavigableMap());
    }

    List<Track.Run> runs(Row row) {
        if (row instanceof Row.InLane in) {
            return in.lane().runs(editor.shown().animation()).stream()
                    .map(run -> new Track.Run(run.firstFrame(), run.lastFrame()))
                    .toList();
        }
        BitSet frames = new BitSet();
        ((Row.OfBoxes) row).tracks().forEach(track -> shapesOf(track).keySet().forEach(frames::set));
        List<Track.Run> runs = new ArrayList<>();
        for (int first = frames.nextSetBit(0); first >= 0; first = frames.nextSetBit(frames.nextClearBit(first))) {
            runs.add(new Track.Run(first, frames.nextClearBit(first) - 1));
        }
        return runs;
    }

    /** The row and its first few runs of frames. */
    String describe(Row row) {
        List<Track.Run> runs = runs(row);
        return words(row) + ", on "
                + (runs.isEmpty()
                        ? "no frame"
                        : runs.stream()
                                .limit(MOST_SAID)
                                .map(run -> Words.span("frame", run.first() + 1, run.last() + 1))
                                .collect(Collectors.joining(", ")))
                + (runs.size() > MOST_SAID ? " and more" : "");
    }

    boolean selected(Row row) {
        Map<Track, Item> items = Track.on(editor.work().frame());
        return row instanceof Row.OfBoxes boxes
                && !(row instanceof Row.Kind kind && !kind.folded())
                && boxes.tracks().stream()
                        .map(items::get)
                        .anyMatch(item ->
                                item != null && editor.selection().items().contains(item));
    }

    /** Selects the row's boxes on a frame. With {@code nearest}, it goes to the nearest frame that has them. */
    void select(Row.OfBoxes row, int frame, boolean nearest, boolean adding) {
        int shown = !nearest
                ? frame
                : runs(row).stream()
                        .map(run -> Limits.clamp(frame, run.first(), run.last()))
                        .min(Comparator.comparingInt(other -> Math.abs(other - frame)))
                        .orElse(frame);
        Selection now = editor.selection();
        Frame on = editor.work().animation().frames().get(shown);
        Map<Track, Item> items = Track.on(on);
        editor.select(new Selection(
                now.animation(),
                shown,
                now.frames().contains(shown) ? now.frames() : List.of(shown),
                Stream.concat(
                                adding ? now.items().stream() : Stream.empty(),
                                row.tracks().stream()
                                        .flatMap(track -> Stream.ofNullable(items.get(track)))
                                        .filter(item -> view.editable(item, on)))
                        .toList()));
    }

    void fold(Layer layer, boolean fold) {
        if (fold) {
            folded.add(layer);
        } else {
            folded.remove(layer);
        }
        refolded.fire();
    }

    private static boolean standsForItsKind(Row.OfBoxes row) {
        return row.lead().hit() == 0 && (!(row instanceof Row.Single single) || single.alone());
    }

    boolean hidden(Row.OfBoxes row) {
        return !view.shown(row.layer()).get() || view.hiddenTracks.containsAll(row.tracks());
    }

    boolean locked(Row.OfBoxes row) {
        return view.locked(row.layer()).get() || view.lockedTracks.containsAll(row.tracks());
    }

    void toggleHidden(Row.OfBoxes row) {
        boolean hide = !hidden(row);
        mark(view.hiddenTracks, row, hide);
        if (standsForItsKind(row) || !hide) {
            view.shown(row.layer()).set(!hide);
        }
    }

    void toggleLocked(Row.OfBoxes row) {
        boolean lock = !locked(row);
        mark(view.lockedTracks, row, lock);
        if (standsForItsKind(row) || !lock) {
            view.locked(row.layer()).set(lock);
        }
    }

    private static void mark(Set<Track> tracks, Row.OfBoxes row, boolean on) {
        if (!on) {
            row.tracks().forEach(tracks::remove);
        } else if (!standsForItsKind(row)) {
            tracks.addAll(row.tracks());
        }
    }
}
