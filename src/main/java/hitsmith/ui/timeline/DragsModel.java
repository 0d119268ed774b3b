package hitsmith.ui.timeline;

import hitsmith.edit.EditState;
import hitsmith.edit.FrameEdits;
import hitsmith.edit.Retiming;
import hitsmith.edit.Selection;
import hitsmith.edit.Track;
import hitsmith.edit.TrackEdits;
import hitsmith.model.Words;
import hitsmith.problem.InputProblem;
import hitsmith.problem.Limits;
import hitsmith.ui.state.Changed;
import hitsmith.ui.state.Editor;
import hitsmith.ui.state.Signal;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.function.DoubleFunction;
import org.jspecify.annotations.Nullable;

/** What presses and drags on the timeline do. Places are pixels along its time axis. */
final class DragsModel {
    /** How near a border or a bar's end a press must be to take hold of it. */
    private static final double GRAB = 7;

    private static final double DRAG_THRESHOLD = 3;

    /** A drag in progress. {@code click} is done in its place if the pointer has not moved. */
    private record Drag(DoubleConsumer to, Runnable drop, Runnable click) {}

    /** The place where dragged frames would land has changed. */
    final Signal dropMoved = new Signal();

    private final Editor editor;
    private final TimelineModel timeline;
    private final RowsModel rows;
    private final TimeAxis axis;
    private @Nullable Drag drag;
    private double pressX;
    private boolean moved;
    /** Whether the drag itself is changing the selection. */
    private boolean inStep;

    private int dropBefore = -1;

    DragsModel(Editor editor, TimelineModel timeline, RowsModel rows, TimeAxis axis) {
        this.editor = editor;
        this.timeline = timeline;
        this.rows = rows;
        this.axis = axis;
        // Whatever else changes the work ends the drag, whose start would be stale.
        editor.on(() -> drag = inStep ? drag : null, Changed.EDIT_ENDED);
    }

    boolean dragging() {
        return drag != null;
    }

    /** The frame that the dragged frames would land before, or -1. */
    int dropBefore() {
        return dropBefore;
    }

    /** A drag from a frame that was selected already moves the selected frames. From any other, it selects a range. */
    void pressFrames(double x, boolean extend, boolean toggle) {
        int frame = axis.frameAt(x);
        if (extend || toggle) {
            editor.select(
                    extend
                            ? editor.selection().extendedTo(frame)
                            : editor.selection().toggledFrame(frame));
        } else if (endAt(x) < 0 && editor.selection().frames().contains(frame)) {
            begin(
                    x,
                    new Drag(
                            to -> showDrop(axis.borderNear(to)),
                            this::dropFrames,
                            () -> editor.select(editor.selection().at(frame))));
        } else if (endAt(x) < 0) {
            Selection from = editor.selection().at(frame);
            editor.select(from);
            begin(
                    x,
                    new Drag(
                            to -> editor.select(from.extendedTo(axis.frameAt(to))),
                            () -> editor.status.set("Selected "
                                    + editor.selection().frameWords() + ". Drag again to move what is selected"),
                            () -> {}));
        } else {
            pressTicks(x);
        }
    }

    void pressTicks(double x) {
        int frame = endAt(x);
        if (frame >= 0) {
            preview(
                    x,
                    "Retime '" + editor.work().animation().name() + "'",
                    to -> editor.work()
                            .withAnimation(old -> Retiming.moveEnd(old, frame, (int) Math.round(axis.tickAt(to)))),
                    () -> {});
        } else {
            timeline.scrub((int) axis.tickAt(x));
            timeline.endScrub();
            begin(x, scrubbing(() -> {}));
        }
    }

    /** The frame whose right border is here, or -1. Narrow frames keep most of their width for scrubbing. */
    int endAt(double x) {
        int border = axis.borderNear(x);
        double width = axis.widthOf(border - 1);
        return border > 0 && width >= GRAB && Math.abs(axis.border(border) - 1 - x) <= Math.min(GRAB - 2, width / 4)
                ? border - 1
                : -1;
    }

    private Drag scrubbing(Runnable click) {
        return new Drag(to -> timeline.scrub((int) axis.tickAt(to)), timeline::endScrub, click);
    }

    private void showDrop(int before) {
        dropBefore = before;
        dropMoved.fire();
    }

    private void dropFrames() {
        int before = dropBefore;
        long earlier = editor.selection().frames().stream()
                .filter(frame -> frame < before)
                .count();
        editor.edit("Move " + editor.selection().frameWords(), work -> FrameEdits.moveTo(work, before - (int) earlier));
    }

    private boolean stretches(Row row) {
        return !(row instanceof Row.OfBoxes boxes) || (boxes.stretches() && !rows.locked(boxes));
    }

    /** The bar of a row that has an end here, if that can be dragged. */
    Optional<Track.Run> barEndAt(Row row, double x) {
        return stretches(row)
                ? rows.runs(row).stream()
                        .filter(run -> gapToAnEnd(run, x)
                                <= Math.min(GRAB, (axis.border(run.last() + 1) - axis.border(run.first())) / 3))
                        .min(Comparator.comparingDouble(run -> gapToAnEnd(run, x)))
                : Optional.empty();
    }

    private double gapToAnEnd(Track.Run run, double x) {
        return Math.min(Math.abs(axis.border(run.first()) - x), Math.abs(axis.border(run.last() + 1) - x));
    }

    /** Whether a drag from here draws active frames. */
    boolean drawsAt(Row row, double x) {
        return row.leadsAHit()
                && stretches(row)
                && rows.runs(row).stream().noneMatch(run -> run.holds(axis.frameAt(x)));
    }

    void pressRow(Row row, double x, boolean adding) {
        int frame = axis.frameAt(x);
        if (row instanceof Row.InLane in) {
            Track.Run held = barEndAt(row, x).orElse(null);
            rows.lanes.press(
                    in.lane(), held == null ? frame : Limits.clamp(frame, held.first(), held.last()), held != null);
            begin(x, new Drag(to -> rows.lanes.drag(axis.frameAt(to)), rows.lanes::release, rows.lanes::release));
            return;
        }
        Row.OfBoxes boxes = (Row.OfBoxes) row;
        Runnable select = () -> rows.select(boxes, frame, false, adding);
        if (rows.locked(boxes)) {
            editor.status.set("This row is locked. Click its lock to change it");
        }
        Track.Run run = barEndAt(row, x).orElse(null);
        if (run != null) {
            boolean left = Math.abs(axis.border(run.first()) - x) < Math.abs(axis.border(run.last() + 1) - x);
            stretch(
                    boxes,
                    x,
                    run,
                    to -> left
                            ? new Track.Run(axis.borderNear(to), run.last())
                            : new Track.Run(run.first(), axis.borderNear(to) - 1),
                    select);
        } else if (drawsAt(row, x)) {
            stretch(
                    boxes,
                    x,
                    Track.Run.NONE,
                    to -> new Track.Run(Math.min(frame, axis.frameAt(to)), Math.max(frame, axis.frameAt(to))),
                    select);
        } else {
            begin(x, scrubbing(select));
        }
    }

    private void stretch(Row.OfBoxes row, double x, Track.Run from, DoubleFunction<Track.Run> wanted, Runnable click) {
        Track track = row.lead();
        preview(
                x,
                stretching(track),
                to -> {
                    Track.Run run = wanted.apply(to);
                    EditState changed = TrackEdits.stretched(editor.work(), track, from, run);
                    // The canvas shows the frame at the end that is held.
                    return changed.with(changed.selection()
                            .at(Limits.clamp(axis.frameAt(to), run.first(), Math.max(run.first(), run.last()))));
                },
                click);
    }

    private static String stretching(Track track) {
        return (track.leadsAHit() ? "Change the active frames of " : "Change the frames of ") + track.words();
    }

    /** Puts the selected frames in a row, or takes them out if the one on screen is in it. */
    void toggle(Row row) {
        boolean covered = rows.runs(row).stream()
                .anyMatch(run -> run.holds(editor.selection().frame()));
        if (row instanceof Row.InLane in) {
            rows.lanes.cover(in.lane(), !covered);
        } else if (row instanceof Row.OfBoxes boxes && stretches(row)) {

            editor.edit(stretching(boxes.lead()), work -> TrackEdits.covering(work, boxes.lead(), !covered));
        }
    }

    private void preview(double x, String label, DoubleFunction<EditState> result, Runnable click) {
        begin(
                x,
                new Drag(
                        to -> editor.preview(result.apply(to)),
                        () -> {
                            EditState shown = editor.previewing() ? editor.shown() : editor.work();
                            editor.edit(label, work -> shown);
                        },
                        click));
    }

    private void begin(double x, Drag begun) {
        drag = begun;
        pressX = x;
        moved = false;
    }

    void drag(double x) {
        moved |= Math.abs(x - pressX) >= DRAG_THRESHOLD;
        try {
            if (drag != null && moved) {
                inStep = true;
                drag.to().accept(x);
            }
        } catch (InputProblem refused) {
            editor.status.set(Words.sentence(refused.getMessage()));
        } finally {
            inStep = false;
        }
    }

    void release() {
        Drag finished = drag;
        drag = null;
        if (finished != null) {
            (moved ? finished.drop() : finished.click()).run();
        }
        showDrop(-1);
    }

    void abort() {
        drag = null;
        showDrop(-1);
        editor.preview(null);
    }
}
