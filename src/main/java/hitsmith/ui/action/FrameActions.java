package hitsmith.ui.action;

import hitsmith.edit.FrameEdits;
import hitsmith.edit.HitNumbers;
import hitsmith.edit.Selection;
import hitsmith.problem.Limits;
import hitsmith.ui.state.Editor;
import hitsmith.ui.state.Notice;
import hitsmith.ui.state.ViewOptions;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;

/** The Frame and Animation menus. */
public final class FrameActions {
    private final Editor editor;
    private final ViewOptions view;

    public FrameActions(Editor editor, ViewOptions view) {
        this.editor = editor;
        this.view = view;
    }

    public void addTo(Actions actions) {
        BooleanSupplier hasFrame = () -> editor.work().hasFrame();
        BooleanSupplier onFrame =
                () -> editor.mode.get().editsBoxes() && editor.work().hasFrame();
        actions.add(
                "Frame",
                onFrame,
                Action.toggle("play", "Play", "Enter", view.playing),
                new Action(
                        "next-frame",
                        "Next frame",
                        "Period Right",
                        () -> go(editor.selection().frame() + 1)),
                new Action(
                        "previous-frame",
                        "Previous frame",
                        "Comma Left",
                        () -> go(editor.selection().frame() - 1)),
                new Action("first-frame", "First frame", "Home", () -> go(0)),
                new Action("last-frame", "Last frame", "End", () -> go(-1)));
        actions.add(
                "Frame/Select frames",
                onFrame,
                new Action(
                        "extend-to-the-next-frame",
                        "Extend to the next frame",
                        "Shift+Period Shift+Right",
                        () -> extend(1)),
                new Action(
                        "extend-to-the-previous-frame",
                        "Extend to the previous frame",
                        "Shift+Comma Shift+Left",
                        () -> extend(-1)),
                new Action("select-all-frames", "Select all frames", "Shortcut+Shift+A", this::selectAll));
        actions.add(
                "Frame",
                hasFrame,
                new Action(
                                "active",
                                "Active",
                                "A",
                                () -> setActive(editor, !editor.work().frame().active()))
                        .checkedWhen(() -> editor.work().frame().active()),
                new Action("new-hit", "A new hit starts here", "H", () -> toggleNewHit(editor))
                        .when(() -> HitNumbers.followsAHit(
                                editor.work().animation(), editor.selection().frame()))
                        .checkedWhen(() -> editor.work().hasFrame()
                                && HitNumbers.startsAHit(
                                        editor.work().animation(),
                                        editor.selection().frame())),
                new Action("share-the-drawing", "Share with the drawing's other uses", "", () -> toggleSharing(editor))
                        .when(() -> uses(editor) > 1)
                        .checkedWhen(() -> shares(editor)),
                new Action("hold-one-tick-longer", "Hold one tick longer", "Shortcut+Up", () -> hold(1)),
                new Action("hold-one-tick-shorter", "Hold one tick shorter", "Shortcut+Down", () -> hold(-1)));
        actions.add(
                "Frame",
                () -> editor.work().hasAnimation(),
                new Action(
                        "repeat-frames",
                        "Repeat frames",
                        "Alt+N",
                        () -> editor.edit("Repeat " + editor.selection().frameWords(), FrameEdits::repeat)),
                new Action(
                                "drop-frames",
                                "Remove frames",
                                "Alt+C",
                                () -> editor.edit("Remove " + editor.selection().frameWords(), FrameEdits::drop))
                        .when(hasFrame),
                new Action("move-frames-earlier", "Move frames earlier", "Shortcut+Left", () -> shift(-1))
                        .when(hasFrame),
                new Action("move-frames-later", "Move frames later", "Shortcut+Right", () -> shift(1)).when(hasFrame));
        actions.add(
                "Frame",
                editor::isOpen,
                new Action("next-frame-to-review", "Next frame to review", "R", () -> nextToReview(editor)),
                new Action(
                                "accept",
                                "Accept the draft",
                                "Y",
                                () -> editor.editFrames("Accept the draft", FrameEdits::markReviewed))
                        .when(hasFrame),
                new Action("mark-as-reviewed-and-go-on", "Accept it, and go to the next to review", "Shift+R", () -> {
                            editor.editFrames("Accept the draft", FrameEdits::markReviewed);
                            nextToReview(editor);
                        })
                        .when(hasFrame));
    }

    public static void setActive(Editor editor, boolean active) {
        editor.edit(
                "Make " + editor.selection().frameWords() + (active ? " active" : " inactive"),
                work -> FrameEdits.setActive(work, active));
    }

    public static void toggleNewHit(Editor editor) {
        editor.edit(
                "Change where a hit starts",
                work -> work.withAnimation(animation ->
                        HitNumbers.toggled(animation, work.selection().frame())));
    }

    /** How many frames show the drawing that is on screen. */
    public static int uses(Editor editor) {
        return editor.work().hasFrame()
                ? editor.sharing()
                        .uses(editor.selection().animation(), editor.selection().frame())
                : 1;
    }

    public static boolean shares(Editor editor) {
        return uses(editor) > 1
                && !editor.sharing()
                        .apart(
                                editor.selection().animation(),
                                editor.selection().frame());
    }

    public static void toggleSharing(Editor editor) {
        if (shares(editor)) {
            editor.editFrames("Unlink the drawing", work -> work.withFrames(frame -> frame.withUnlinked(true)));
        } else {
            editor.edit("Share the drawing's hurtboxes and points", editor.sharing()::linked);
        }
    }

    private int frames() {
        return editor.work().animation().frames().size();
    }

    private void go(int frame) {
        view.playing.set(false);
        editor.select(editor.selection().at(Math.floorMod(frame, frames())));
    }

    private void extend(int step) {
        editor.select(
                editor.selection().extendedTo(Limits.clamp(editor.selection().frame() + step, 0, frames() - 1)));
    }

    private void selectAll() {
        Selection now = editor.selection();
        editor.select(new Selection(
                now.animation(),
                now.frame(),
                IntStream.range(0, frames()).boxed().toList(),
                now.items()));
    }

    private void hold(int more) {
        editor.repeatable(
                "Change the hold of " + editor.selection().frameWords(),
                work -> FrameEdits.setTicks(work, ticks -> Math.max(1, ticks + more)));
    }

    private void shift(int places) {
        editor.edit(
                "Move " + editor.selection().frameWords(),
                work -> FrameEdits.moveTo(work, work.selection().frames().get(0) + places));
    }

    public static void nextToReview(Editor editor) {
        Selection next = FrameEdits.nextToReview(editor.work());
        if (next == null) {
            editor.status.set("Nothing is left to review");
            editor.notices.withdraw(Notice.Topic.ART_CHANGED);
        } else {
            editor.showBoxes();
            editor.select(next);
        }
    }
}
