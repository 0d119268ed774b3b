package hitsmith.ui.overview;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import hitsmith.check.Finding;
import hitsmith.edit.FrameEdits;
import hitsmith.edit.Selection;
import hitsmith.model.Animation;
import hitsmith.model.Box;
import hitsmith.model.Names;
import hitsmith.model.Words;
import hitsmith.model.geometry.Rect;
import hitsmith.ui.action.FrameActions;
import hitsmith.ui.findings.FindingsModel;
import hitsmith.ui.state.Changed;
import hitsmith.ui.state.Editor;
import hitsmith.ui.state.Mode;
import hitsmith.ui.state.Signal;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.geometry.Rectangle2D;

/** Which animations the Overview shows, where they lie, and what a place on the page means. */
final class OverviewModel {
    /** The width of the button at the end of a heading. */
    static final double ACCEPT_ROW = 84;

    /** The things that can be clicked. */
    enum Part {
        HEADING,
        ACCEPT_ROW,
        PICTURE,
        ACTIVE,
        ACCEPT
    }

    record Spot(OverviewLayout.Row row, int frame, Part part) {
        Selection selection() {
            return Selection.of(row.animation(), frame);
        }
    }

    final Signal changed = new Signal();
    final Signal filtered = new Signal();
    final StringProperty name = new SimpleStringProperty("");
    final BooleanProperty attacksOnly = new SimpleBooleanProperty();
    final BooleanProperty reviewOnly = new SimpleBooleanProperty();
    final DoubleProperty size = new SimpleDoubleProperty(120);
    final DoubleProperty width = new SimpleDoubleProperty();

    private final Editor editor;
    private final FindingsModel findings;
    /** Kept while the Overview is open, so that a cell does not change size as its boxes do. */
    private final Map<List<Object>, Rect> areas = new HashMap<>();

    private Map<Integer, List<Finding>> found = Map.of();
    private OverviewLayout layout = new OverviewLayout(List.of(), 0);

    OverviewModel(Editor editor, FindingsModel findings) {
        this.editor = editor;
        this.findings = findings;
        Stream.of(name, attacksOnly, reviewOnly)
                .forEach(filter -> filter.addListener((property, was, now) -> {
                    lay(false);
                    filtered.fire();
                }));
        Stream.of(size, width).forEach(measure -> measure.addListener((property, was, now) -> lay(true)));
        editor.mode.addListener((property, was, now) -> {
            areas.clear();
            lay(false);
        });
        editor.on(
                () -> {
                    name.set("");
                    attacksOnly.set(false);
                    reviewOnly.set(false);
                },
                Changed.OPENED);
        editor.on(() -> lay(true), Changed.FIGHTER, Changed.ART, Changed.SELECTION);
        findings.changed.on(() -> lay(true));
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
                animations,
                IntStream.range(0, animations.size())
                        .filter(index -> index == current
                                ? wanted(index) || layout.rowOf(index).isPresent()
                                : wanted(index))
                        .boxed()
                        .toList(),
                index -> area(animations.get(index)),
                size.get(),
                width.get());
        changed.fire();
    }

    private boolean wanted(int index) {
        Animation animation = editor.fighter().animations().get(index);
        return animation
                        .name()
                        .toLowerCase(Locale.ROOT)
                        .contains(name.get().strip().toLowerCase(Locale.ROOT))
                && (!attacksOnly.get()
                        || animation.strikes()
                        || requireNonNullElse(animation.attack(), Names.soundsLikeAnAttack(animation.name())))
                && (!reviewOnly.get()
                        || animation.framesToReview() > 0
                        || findingsOf(index).stream().anyMatch(Finding::error));
    }

    private Rect area(Animation animation) {
        Rect art = editor.project().usedArea(animation);
        return areas.computeIfAbsent(List.of(animation.id(), art), first -> {
            Rect boxed = animation.frames().stream()
                    .flatMap(frame -> frame.boxSets().keySet().stream().flatMap(kind -> frame.live(kind).stream()))
                    .map(Box::bounds)
                    .reduce(art, Rect::union);
            return requireNonNull(boxed.intersection(art.grown(art.h() / 2))).grown(1 + art.h() / 16);
        });
    }

    /** {@code y} is from the top of the page. */
    Optional<Spot> at(double x, double y) {
        return layout.rows().stream()
                .filter(row -> y >= row.top() && y < row.bottom())
                .findFirst()
                .flatMap(row -> {
                    if (y < row.top() + OverviewLayout.HEADING) {
                        return Optional.of(new Spot(
                                row,
                                0,
                                x > width.get() - OverviewLayout.MARGIN - ACCEPT_ROW ? Part.ACCEPT_ROW : Part.HEADING));
                    }
                    return row.between(y, y)
                            .boxed()
                            .filter(frame -> row.cell(frame).contains(x, y))
                            .findFirst()
                            .map(frame -> {
                                Rectangle2D cell = row.cell(frame);
                                return new Spot(
                                        row,
                                        frame,
                                        y < cell.getMaxY() - OverviewLayout.FOOT
                                                ? Part.PICTURE
                                                : x < cell.getMinX() + cell.getWidth() / 2 ? Part.ACTIVE : Part.ACCEPT);
                            });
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
            case ACCEPT -> editor.editFrames("Accept the draft", FrameEdits::markReviewed);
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
        if (spot.part() == Part.HEADING || spot.part() == Part.ACCEPT_ROW) {
            return "";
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
