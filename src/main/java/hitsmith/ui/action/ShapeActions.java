package hitsmith.ui.action;

import static java.util.Objects.requireNonNullElse;

import hitsmith.art.image.PixelFit;
import hitsmith.art.image.Tracker;
import hitsmith.edit.EditState;
import hitsmith.edit.Following;
import hitsmith.edit.Item;
import hitsmith.edit.ItemEdits;
import hitsmith.edit.PushboxScope;
import hitsmith.edit.RangeEdits;
import hitsmith.io.json.JsonObject;
import hitsmith.model.Box;
import hitsmith.model.Frame;
import hitsmith.model.Words;
import hitsmith.model.geometry.Round;
import hitsmith.model.geometry.Shape;
import hitsmith.model.geometry.ShapeType;
import hitsmith.problem.InputProblem;
import hitsmith.project.Project;
import hitsmith.ui.job.Jobs;
import hitsmith.ui.state.Editor;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What can be done to the selected boxes with the pixels under them in view. */
public final class ShapeActions {
    /** A shape that is turned to the pixels must be this much smaller than one that only fills the box. */
    private static final double CLOSER = 0.7;

    private final Editor editor;
    private final Jobs jobs;

    public ShapeActions(Editor editor, Jobs jobs) {
        this.editor = editor;
        this.jobs = jobs;
    }

    public void addTo(Actions actions) {
        BooleanSupplier onFrame =
                () -> editor.mode.get().editsBoxes() && editor.work().hasFrame();
        BooleanSupplier onBoxes =
                () -> onFrame.getAsBoolean() && boxes().findAny().isPresent();
        actions.add(
                "Edit",
                onFrame,
                new Action("fit-to-the-pixels", "Fit to the pixels", "F", this::fit).when(onBoxes),
                new Action("follow", "Follow the pixels through the frames", "M", this::follow));
        for (ShapeType type : ShapeType.values()) {
            actions.add(
                    "Edit/Shape",
                    onBoxes,
                    new Action("make-it-a-" + type.noun(), "Make it a " + type.noun(), "", () -> convert(editor, type))
                            .when(() -> boxes().anyMatch(box -> box.shape().type() != type)));
        }
        for (PushboxScope scope : PushboxScope.values()) {
            actions.add(
                    "Edit/Pushbox",
                    () -> editor.selection().items().contains(Item.PUSHBOX),
                    new Action(
                                    "pushbox-for-" + JsonObject.word(scope),
                                    "Pushbox for " + scope.title().toLowerCase(Locale.ROOT),
                                    "",
                                    () -> choose(editor, scope))
                            .when(() -> scope.suits(editor.work()))
                            .checkedWhen(() -> PushboxScope.of(editor.work()) == scope));
        }
    }

    public static void choose(Editor editor, PushboxScope scope) {
        editor.edit("Use the pushbox for " + scope.title().toLowerCase(Locale.ROOT), scope::choose);
    }

    private Stream<Box> boxes() {
        return editor.selection().items().stream()
                .flatMap(item -> Stream.ofNullable(item.boxOn(editor.work().frame())));
    }

    /** A capsule takes the slant of a blade that lies across the old box. */
    public static void convert(Editor editor, ShapeType type) {
        editor.editFrames(
                "Make a " + type.noun(),
                work -> ItemEdits.changeBoxes(work, (frame, box) -> {
                    Shape plain = type.converted(box.shape());
                    boolean turns = type == ShapeType.CAPSULE && box.shape().type() != type;
                    return box.withShape(
                            turns
                                            && plain instanceof Round filling
                                            && PixelFit.under(
                                                            editor.project().sprite(work.animation(), frame),
                                                            box.shape(),
                                                            type)
                                                    instanceof Round close
                                            && PixelFit.area(close) < CLOSER * PixelFit.area(filling)
                                    ? close
                                    : plain);
                }));
    }

    private @Nullable Shape fitted(Frame frame, Box box) {
        return PixelFit.under(
                editor.project().sprite(editor.work().animation(), frame),
                box.shape(),
                box.shape().type());
    }

    private void fit() {
        if (boxes().allMatch(box -> fitted(editor.work().frame(), box) == null)) {
            editor.refuse("there are no pixels under the box to fit it to");
            return;
        }
        editor.editFrames(
                "Fit " + editor.selection().itemWords(),
                work -> ItemEdits.changeBoxes(
                        work, (frame, box) -> box.withShape(requireNonNullElse(fitted(frame, box), box.shape()))));
    }

    private void follow() {
        EditState start = editor.work();
        Project project = editor.project();
        List<Integer> range;
        try {
            range = RangeEdits.reach(start);
        } catch (InputProblem refused) {
            editor.refuse(refused.getMessage());
            return;
        }
        AtomicInteger done = new AtomicInteger();
        jobs.run(
                "Nothing was followed",
                progress -> Following.follow(start, (from, to, patch) -> {
                    progress.report(
                            "Following the pixels",
                            done.getAndIncrement(),
                            range.size() * start.selection().items().size());
                    return Tracker.shift(
                            project.sprite(start.animation(), from), project.sprite(start.animation(), to), patch);
                }),
                followed -> editor.edit(
                        "Follow " + start.selection().itemWords() + " through " + Words.count(range.size(), "frame"),
                        work -> followed));
    }
}
