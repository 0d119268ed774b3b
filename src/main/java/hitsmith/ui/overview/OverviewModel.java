package hitsmith.ui.overview;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import hitsmith.check.Finding;
import hitsmith.edit.FrameEdits;
import hitsmith.edit.Selection;
import hitsmith.model.Animation;
import hitsmith.model.AnimationGroup;
import hitsmith.model.Box;
import hitsmith.model.Frame;
import hitsmith.model.Words;
import hitsmith.model.geometry.Rect;
import hitsmith.model.geometry.Shape;
import hitsmith.model.id.AnimationId;
import hitsmith.ui.action.FrameActions;
import hitsmith.ui.findings.FindingsModel;
import hitsmith.ui.state.Changed;
import hitsmith.ui.state.Editor;
import hitsmith.ui.state.Mode;
import hitsmith.ui.state.Signal;
import hitsmith.ui.state.ViewOptions;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;

/** Which animations the Overview shows, where they lie, and what a place on the page means. */
final class OverviewModel {
    /** The width of the button at the end of a heading. */
    static final double ACCEPT_ROW = 84;

    /** The width of the switch at the start of a heading, and of the one over a picture. */
    static final double SWITCH = 20;

    /** The things that can be clicked. */
    enum Part {
        HEADING,
        LOOP,
        ACCEPT_ROW,
        PICTURE,
        ACTIVE
    }

    record Spot(OverviewLayout.Row row, int frame, Part part) {
        Selection selection() {
            return Selection.of(row.animation(), frame);
        }
    }

    final Signal changed = new Signal();
    final Signal filtered = new Signal();

    final BooleanProperty attacksOnly = new SimpleBooleanProperty();
    final BooleanProperty reviewOnly = new SimpleBooleanProperty();
    final DoubleProperty size = new SimpleDoubleProperty(95);
    final DoubleProperty width = new SimpleDoubleProperty();

    private final Editor editor;
    private final FindingsModel findings;
    /** Kept while the Overview is open, so that a cell does not change size as its boxes do. */
    private final Map<List<Object>, OverviewLayout.Crops> crops = new HashMap<>();

    /** The rows whose own switch has been clicked since Play last was. */
    private final Set<AnimationId> switchedRows = new HashSet<>();

    private final ViewOptions view;

    private Map<Integer, List<Finding>> found = Map.of();
    private OverviewLayout layout = new OverviewLayout(List.of(), 0);

    OverviewModel(Editor editor, ViewOptions view, FindingsModel findings) {
        this.view = view;
        this.editor = editor;
        this.findings = findings;
        Stream.of(view.search, view.uncheckedOnly, attacksOnly, reviewOnly)
                .forEach(filter -> filter.addListener((property, was, now) -> {
                    lay(false);
                    filtered.fire();
                }));
        Stream.of(size, width).forEach(measure -> measure.addListener((property, was, now) -> lay(true)));
        view.playing.addListener((property, was, now) -> {
            switchedRows.clear();
            lay(true);
        });
        editor.mode.addListener((property, was, now) -> {
            crops.clear();
            lay(false);
        });
        editor.on(
                () -> {
                    switchedRows.clear();
                    attacksOnly.set(false);
                    reviewOnly.set(false);
                },
                Changed.OPENED);
        editor.on(() -> lay(true), Changed.FIGHTER, Changed.ART, Changed.SELECTION);
        findings.changed.on(() -> lay(true));
    }

    /** Play makes every row loop, and each row's own switch then stops that one. */
    boolean loops(int animation) {
        return view.playing.get()
                != switchedRows.contains(
                        editor.fighter().animations().get(animation).id());
    }

    OverviewLayout layout() {
        return layout;
    }

    List<Finding> findingsOf(int animation) {
        return found.getOrDefault(animation, List.of());
    }

    /** The row that is being worked on stays, even once the work has taken it out of the filter. */
    private void lay(boolean keepCurrent) {
        if (editor.mode.get() != Mode.OVERVIEW) {
            return;
        }
        found = findings.findings().stream().collect(Collectors.groupingBy(Finding::animation));
        List<Animation> animations = editor.fighter().animations();
        int current = keepCurrent ? editor.selection().animation() : -1;
        layout = OverviewLayout.of(
                animations.stream().map(this::crops).toList(),
                AnimationGroup.order(editor.fighter()).stream()
                        .filter(index -> index == current
                                ? wanted(index) || layout.rowOf(index).isPresent()
                                : wanted(index))
                        .toList(),
                this::loops,
                size.get(),
                width.get());
        changed.fire();
    }

    private boolean wanted(int index) {
        Animation animation = editor.fighter().animations().get(index);
        return view.lists(animation)
                && (!attacksOnly.get() || AnimationGroup.attacks(animation))
                && (!reviewOnly.get()
                        || animation.framesToReview() > 0
                        || findingsOf(index).stream().anyMatch(Finding::error));
    }

    /** Every cell has the animation's whole height, so that the ground stays level, and only its own frame's width. */
    private OverviewLayout.Crops crops(Animation animation) {
        List<Optional<Rect>> drawn = editor.project().sprites(animation).stream()
                .map(sprite -> Optional.ofNullable(sprite.bounds()))
                .toList();
        return crops.computeIfAbsent(List.of(animation.id(), drawn), first -> {
            Rect all = editor.project().usedArea(animation);
            int margin = 1 + all.h() / 24;
            List<Rect> own = IntStream.range(0, drawn.size())
                    .mapToObj(i -> {
                        Frame frame = animation.frames().get(i);
                        Rect art = drawn.get(i).orElse(all);
                        Rect boxed = frame.boxSets().keySet().stream()
                                .flatMap(kind -> frame.live(kind).stream())
                                .map(Box::bounds)
                                .reduce(art, Rect::union);
                        return requireNonNull(boxed.intersection(art.grown(all.h() / 2)))
                                .grown(margin);
                    })
                    .toList();
            Rect whole = requireNonNullElse(Shape.around(own), all);
            return new OverviewLayout.Crops(
                    whole,
                    own.stream()
                            .map(one -> new Rect(one.x(), whole.y(), one.w(), whole.h()))
                            .toList());
        });
    }

    /** {@code y} is from the top of the page. */
    Optional<Spot> at(double x, double y) {
        return layout.between(y, y).findFirst().flatMap(row -> {
            if (y < row.top() + OverviewLayout.HEADING) {
                return Optional.of(new Spot(
                        row,
                        0,
                        x > width.get() - OverviewLayout.MARGIN - ACCEPT_ROW
                                ? Part.ACCEPT_ROW
                                : x < OverviewLayout.MARGIN + SWITCH ? Part.LOOP : Part.HEADING));
            }
            return row.between(y, y)
                    .boxed()
                    .filter(frame -> row.cell(frame).contains(x, y))
                    .findFirst()
                    .map(frame -> new Spot(
                            row,
                            frame,
                            y < row.cell(frame).getMinY() + OverviewLayout.TOP
                                            && x < row.cell(frame).getMinX() + SWITCH
                                    ? Part.ACTIVE
                                    : Part.PICTURE));
        });
    }

    /** A press inside the selected frames keeps them, so that what follows is done to them all. */
    void press(Spot spot, boolean extend) {
        Selection now = editor.selection();
        boolean sameRow = now.animation() == spot.row().animation() && spot.part() != Part.HEADING;
        if (sameRow && extend && now.frame() != spot.frame()) {
            editor.select(now.extendedTo(spot.frame()));
        } else {
            editor.select(
                    sameRow && now.frames().contains(spot.frame())
                            ? new Selection(now.animation(), spot.frame(), now.frames(), now.items())
                            : spot.selection());
        }
    }

    void use(Part part) {
        switch (part) {
            case ACTIVE -> FrameActions.setActive(editor, !editor.work().frame().active());
            case LOOP -> {
                if (!switchedRows.remove(editor.work().animation().id())) {
                    switchedRows.add(editor.work().animation().id());
                }
                lay(true);
            }
            case ACCEPT_ROW ->
                editor.edit(
                        "Accept '" + editor.work().animation().name() + "'",
                        work -> FrameEdits.accept(work, List.of(work.selection().animation())));
            case HEADING, PICTURE -> {}
        }
    }

    void acceptShown() {
        List<Integer> shown =
                layout.rows().stream().map(OverviewLayout.Row::animation).toList();
        editor.edit("Accept " + Words.count(shown.size(), "animation"), work -> FrameEdits.accept(work, shown));
    }

    /** What a frame's marks stand for. */
    String explain(Spot spot) {
        int animation = spot.row().animation();
        if (spot.part() != Part.PICTURE) {
            return spot.part() == Part.LOOP
                    ? "Loops this row. Enter loops them all"
                    : spot.part() == Part.ACTIVE ? "Whether this frame's hitboxes hit (A)" : "";
        }
        int uses = editor.sharing().uses(animation, spot.frame());
        return Stream.of(
                        Stream.ofNullable(editor.fighter()
                                        .animations()
                                        .get(animation)
                                        .frames()
                                        .get(spot.frame())
                                        .review())
                                .map(review -> "Review: " + review.describe() + "."),
                        findingsOf(animation).stream()
                                .filter(finding -> finding.frame() == spot.frame())
                                .map(Finding::message),
                        Stream.of("This drawing is used " + uses + " times.").filter(words -> uses > 1))
                .flatMap(words -> words)
                .collect(Collectors.joining("  "));
    }
}
