package hitsmith.ui.action;

import hitsmith.edit.AnimationEdits;
import hitsmith.edit.EditState;
import hitsmith.edit.FrameEdits;
import hitsmith.edit.Retiming;
import hitsmith.edit.Selection;
import hitsmith.model.Animation;
import hitsmith.problem.InputProblem;
import hitsmith.project.art.Joining;
import hitsmith.ui.dialog.Dialogs;
import hitsmith.ui.state.Editor;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** The Animation menu. Where several animations are selected, an action takes them all. */
public final class AnimationActions {
    private final Editor editor;
    private final Dialogs dialogs;

    public AnimationActions(Editor editor, Dialogs dialogs) {
        this.editor = editor;
        this.dialogs = dialogs;
    }

    public void addTo(Actions actions) {
        BooleanSupplier any = () -> editor.work().hasAnimation();
        BooleanSupplier one = () -> editor.animations().size() == 1;

        actions.add(
                "Animation",
                any,
                new Action("rename-animation", "Rename…", "F2", this::rename),
                new Action("type-all-holds", "Type all the holds…", "Shift+P", this::retime),
                new Action(
                        "accept-animations",
                        "Accept every frame",
                        "Shift+Y",
                        () -> editor.edit(
                                "Accept " + editor.animationWords(),
                                work -> FrameEdits.accept(work, editor.animations()))));
        actions.add(
                "Animation",
                editor::isOpen,
                new Action(
                        "new-animation-from-the-selected-frames",
                        "New animation from the selected frames",
                        "Shortcut+N",
                        () -> editor.edit("Add animation", AnimationEdits::add)),
                action("split-animation", "Split", "Split before this frame", "", AnimationEdits::split)
                        .when(() -> editor.selection().frame() > 0),
                new Action("join-animations", "Join the selected animations", "", this::join)
                        .when(() -> editor.animations().size() > 1),
                action("add-a-mirror", "Add a mirror of", "Add a mirror that follows it", "", AnimationEdits::addMirror)
                        .when(one),
                action("duplicate-animation", "Duplicate", "Duplicate", "Shortcut+J", AnimationEdits::duplicate)
                        .when(one),
                action(
                                "delete-animation",
                                "Delete",
                                "Delete",
                                "Shortcut+Delete",
                                work -> AnimationEdits.delete(work, editor.animations()))
                        .when(any),
                action(
                                "raise-animation",
                                "Raise",
                                "Move up the list",
                                "Shortcut+Page_Up",
                                work -> AnimationEdits.moveBy(work, -1))
                        .when(one),
                action(
                                "lower-animation",
                                "Lower",
                                "Move down the list",
                                "Shortcut+Page_Down",
                                work -> AnimationEdits.moveBy(work, 1))
                        .when(one));
    }

    private Action action(String id, String step, String name, String keys, UnaryOperator<EditState> change) {
        return new Action(id, name, keys, () -> editor.edit(step + " " + editor.animationWords(), change));
    }

    private void rename() {
        List<Integer> chosen = editor.animations();
        String names = chosen.stream().map(editor.fighter().names()::get).collect(Collectors.joining(", "));
        String typed = dialogs.askText(
                "Rename " + editor.animationWords(),
                chosen.size() == 1
                        ? "The name that the game asks for."
                        : "Give a name for each, with commas between, or one pattern: * stands for the old name, and # counts from 1.",
                names);
        if (typed != null) {
            editor.edit(
                    "Rename " + editor.animationWords(),
                    work -> chosen.size() == 1
                            ? AnimationEdits.rename(work, typed)
                            : AnimationEdits.rename(work, chosen, typed));
        }
    }

    private void retime() {
        String typed = dialogs.askText(
                "The holds of " + editor.animationWords(),
                "The ticks for each frame, such as 3 3 2 6. Or one number for every frame, or a rate such as 12 fps.",
                holds(editor.work().animation()));
        if (typed != null) {
            retime(editor, typed);
        }
    }

    public static String holds(Animation animation) {
        return animation.frames().stream()
                .map(frame -> String.valueOf(frame.ticks()))
                .collect(Collectors.joining(" "));
    }

    public static void retime(Editor editor, String typed) {
        editor.edit(
                "Retime " + editor.animationWords(),
                work -> AnimationEdits.each(
                        work,
                        editor.animations(),
                        animation ->
                                Retiming.typed(animation, typed, work.fighter().tickRate())));
    }

    private void join() {
        if (editor.refusesWhileReading()) {
            return;
        }
        int first = editor.animations().get(0);
        try {
            editor.replace("Join " + editor.animationWords(), Joining.join(editor.project(), editor.animations()));
            editor.select(Selection.of(first, 0));
        } catch (InputProblem refused) {
            editor.refuse(refused.getMessage());
        }
    }
}
