package hitsmith.ui.canvas;

import hitsmith.art.image.PixelFit;
import hitsmith.edit.EditState;
import hitsmith.edit.Item;
import hitsmith.edit.ItemEdits;
import hitsmith.edit.Layer;
import hitsmith.edit.Selection;
import hitsmith.model.Box;
import hitsmith.model.BoxKind;
import hitsmith.model.Fighter;
import hitsmith.model.geometry.Point;
import hitsmith.model.geometry.Rect;
import hitsmith.model.geometry.Shape;
import hitsmith.model.geometry.ShapeType;
import hitsmith.problem.Limits;
import hitsmith.project.Project;
import hitsmith.project.draft.Clicks;
import hitsmith.ui.job.Jobs;
import hitsmith.ui.job.LatestResult;
import hitsmith.ui.state.Changed;
import hitsmith.ui.state.Editor;
import hitsmith.ui.state.Signal;
import hitsmith.ui.state.ViewOptions;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a click without a drag would box with the Hit or the Hurt tool, worked out as the pointer moves. */
public final class ClickModel {
    /** Screen pixels by which a click may miss the art. */
    private static final double REACH = 5;

    private record Aim(Project project, int animation, int frame, BoxKind kind, ShapeType type, Point pixel) {}

    /** {@code boxes} are those that the clicked frame gains. */
    private record Outcome(Aim aim, Fighter fighter, List<Shape> boxes) {}

    /** The last click on a blow, and the fighter that it left. Its readings are worked out when the second is asked for. */
    private record Clicked(Aim aim, Fighter result, List<Clicks.Reading> readings, int shown) {}

    public final Signal previewChanged = new Signal();

    private final Editor editor;
    private final ViewOptions view;
    private final Jobs jobs;

    private final LatestResult previewing = new LatestResult();
    private @Nullable Aim aimed;
    private @Nullable Outcome preview;
    private @Nullable Clicked last;

    public ClickModel(Editor editor, ViewOptions view, Jobs jobs) {
        this.editor = editor;
        this.view = view;
        this.jobs = jobs;

        editor.on(this::leave, Changed.FIGHTER, Changed.ART, Changed.SELECTION);
        view.changed.on(this::leave);
    }

    /** The boxes that a click would make, if the pointer is on this frame. */
    public List<Shape> previewOn(int animation, int frame) {
        return preview == null
                        || preview.aim().animation() != animation
                        || preview.aim().frame() != frame
                ? List.of()
                : preview.boxes();
    }

    private @Nullable Aim aim(Selection on, double x, double y, double zoom) {
        EditState work = editor.work().with(on);
        if (!(view.tool.get() instanceof Layer.Boxes tool)
                || !tool.perFrame()
                || work.animation().mirrorOf() != null
                || view.locked(tool).get()
                || editor.proposing()
                || view.playing.get()) {
            return null;
        }
        Rect pixel = new Rect((int) Math.floor(x), (int) Math.floor(y), 1, 1);
        Rect near = editor.project().sprite(work.animation(), work.frame()).solidWithin(pixel.grown((int)
                Math.ceil(REACH / zoom)));
        return near == null
                ? null
                : new Aim(
                        editor.project(),
                        work.selection().animation(),
                        work.selection().frame(),
                        tool.kind(),
                        view.shape.get(),
                        new Point(
                                Limits.clamp(pixel.x(), near.x(), near.right() - 1),
                                Limits.clamp(pixel.y(), near.y(), near.bottom() - 1)));
    }

    public void hover(Selection on, double x, double y, double zoom) {
        Aim aim = aim(on, x, y, zoom);
        if (aim == null) {
            leave();
        } else if (!aim.equals(aimed)) {
            boolean idle = aimed == null || (preview != null && preview.aim().equals(aimed));
            aimed = aim;
            if (idle) {
                previewAt(aim);
            }
        }
    }

    /** One at a time, and each is shown, so that the preview keeps up with a pointer that never rests. */
    private void previewAt(Aim aim) {
        previewing.compute(
                progress -> outcome(aim),
                outcome -> {
                    preview = outcome;
                    previewChanged.fire();
                    if (aimed != null && !aim.equals(aimed)) {
                        previewAt(aimed);
                    }
                },
                failure -> leave());
    }

    public void leave() {
        previewing.cancel();
        aimed = null;
        if (preview != null) {
            preview = null;
            previewChanged.fire();
        }
    }

    /** Does what the preview showed. */
    void click(double x, double y, double zoom) {
        Aim aim = aim(editor.selection(), x, y, zoom);
        if (aim == null) {
            editor.status.set("Drag to draw a box, or click on the art to have one drawn");
        } else if (preview != null && preview.aim().equals(aim)) {
            commit(preview);
        } else {

            jobs.run("Nothing was boxed", progress -> outcome(aim), this::commit);
        }
    }

    private void commit(Outcome outcome) {
        Aim aim = outcome.aim();
        if (outcome.boxes().isEmpty()) {
            editor.status.set("There is no limb here. Drag to draw a box");
        } else if (aim.project().equals(editor.project())) {
            editor.edit(
                    (aim.kind().dealsHits() ? "Box the blow" : "Box the limb") + " on frame " + (aim.frame() + 1),
                    work -> selecting(outcome));
            last = aim.kind().dealsHits() ? new Clicked(aim, editor.fighter(), List.of(), 0) : null;
            if (last != null) {
                editor.status.set(editor.status.get() + ". Not what you meant? Press Q for another guess");
            }
        }
    }

    /** Whether the last edit was a click on a blow. */
    public boolean hasReadings() {
        return last != null && last.result().equals(editor.fighter());
    }

    /** Takes that click another way. After the last reading comes the first again. */
    public void nextReading() {
        Clicked clicked = last;
        if (clicked == null || !hasReadings()) {
            return;
        }
        if (clicked.readings().isEmpty()) {
            jobs.run(
                    "The click was not read again",
                    progress -> clicks(clicked.aim()).readings(),
                    readings -> show(clicked.aim(), readings, 1));
        } else {
            show(clicked.aim(), clicked.readings(), clicked.shown() + 1);
        }
    }

    private void show(Aim aim, List<Clicks.Reading> readings, int count) {
        int index = count % readings.size();
        editor.edit(
                "Read the click as " + readings.get(index).words(),
                work -> selecting(struck(aim, readings.get(index).fighter())));
        last = new Clicked(aim, editor.fighter(), readings, index);
        editor.status.set("Reading " + (index + 1) + " of " + readings.size() + ": "
                + readings.get(index).words());
    }

    private static boolean round(Aim aim) {
        return aim.project().fighter().draft().round() || aim.type() != ShapeType.RECTANGLE;
    }

    private static Clicks clicks(Aim aim) {
        Fighter fighter = aim.project().fighter();
        return new Clicks(
                aim.project().with(fighter.withDraft(fighter.draft().withRound(round(aim)))),
                aim.animation(),
                aim.frame(),
                aim.pixel());
    }

    private static Outcome struck(Aim aim, Fighter fighter) {
        return new Outcome(
                aim,
                fighter.withDraft(aim.project().fighter().draft()),
                Box.shapes(fighter.animations()
                        .get(aim.animation())
                        .frames()
                        .get(aim.frame())
                        .live(aim.kind())));
    }

    private static Outcome outcome(Aim aim) {
        if (aim.kind().dealsHits()) {
            return struck(aim, clicks(aim).blow());
        }
        Project project = aim.project();
        Rect limb = clicks(aim).limb();
        EditState work = new EditState(project.fighter(), Selection.of(aim.animation(), aim.frame()));
        Shape shape = limb == null || !round(aim)
                ? limb
                : PixelFit.under(
                        project.sprite(work.animation(), work.frame()),
                        limb,
                        aim.type() == ShapeType.CIRCLE ? ShapeType.CIRCLE : ShapeType.CAPSULE);
        return new Outcome(
                aim,
                (shape == null ? work : ItemEdits.addBoxInPlaceOfAlike(work, aim.kind(), shape)).fighter(),
                Stream.ofNullable(shape).toList());
    }

    /** The new boxes are selected, ready to be nudged. */
    private static EditState selecting(Outcome outcome) {
        Aim aim = outcome.aim();
        EditState work = new EditState(outcome.fighter(), Selection.of(aim.animation(), aim.frame()));
        return work.with(work.selection()
                .with(work.frame().boxes(aim.kind()).stream()
                        .filter(box -> outcome.boxes().contains(box.shape()))
                        .map(box -> Item.box(aim.kind(), box.id()))
                        .toList()));
    }
}
