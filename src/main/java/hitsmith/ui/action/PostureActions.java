package hitsmith.ui.action;

import static java.util.Objects.requireNonNull;

import hitsmith.edit.EditState;
import hitsmith.edit.PostureEdits;
import hitsmith.model.Box;
import hitsmith.model.BoxKind;
import hitsmith.model.Parts;
import hitsmith.model.Posture;
import hitsmith.model.Postures;
import hitsmith.model.Provenance;
import hitsmith.ui.dialog.Dialogs;
import hitsmith.ui.state.Changed;
import hitsmith.ui.state.Editor;
import hitsmith.ui.state.Notice;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** What can be done with the posture of the frame on screen. */
public final class PostureActions {
    private final Editor editor;
    private final Dialogs dialogs;

    /** The work as it was before the frame on screen had its hurtboxes changed. */
    private @Nullable EditState arrived;

    public PostureActions(Editor editor, Dialogs dialogs) {
        this.editor = editor;
        this.dialogs = dialogs;
        editor.on(this::offerToSpread, Changed.FIGHTER, Changed.SELECTION);
    }

    public void addTo(Actions actions) {
        BooleanSupplier follows = () -> PostureEdits.of(editor.work()) != null;
        actions.add(
                "Frame/Posture",
                () -> editor.mode.get().editsBoxes() && editor.work().hasFrame(),
                new Action(
                                "edit-the-posture",
                                "Edit the posture",
                                "G",
                                () -> setEditing(editor, !editor.editsPosture.get()))
                        .checkedWhen(editor.editsPosture::get)
                        .when(() -> follows.getAsBoolean() || editor.editsPosture.get()),
                new Action("put-back", "Put back on its posture", "Shift+G", this::putBack)
                        .when(() -> !editor.fighter().postures().isEmpty()),
                new Action("cut-loose", "Cut loose from its posture", "", () -> cutLoose(editor)).when(follows),
                new Action("new-posture", "A new posture from this frame…", "", this::add),
                new Action("remove-the-posture", "Remove the posture", "", this::remove)
                        .when(() -> follows.getAsBoolean()
                                && !Posture.USUAL.contains(editor.work().frame().posture())));
    }

    public static void setEditing(Editor editor, boolean on) {
        editor.editsPosture.set(on);
        editor.notices.withdraw(Notice.Topic.POSTURE);
        editor.status.set(
                on
                        ? "A change to the hurtboxes now goes to " + editor.postureWords()
                        : "A change to the hurtboxes now stays on its frame");
    }

    public static void cutLoose(Editor editor) {
        editor.editFrames("Cut the hurtboxes loose", PostureEdits::cutLoose);
    }

    /** It goes round {@link Editor#edit}, which would take the new boxes for a change to the posture. */
    public static void follow(Editor editor, Posture posture) {
        if (!editor.refusesMirror()) {
            editor.replace(
                    "Follow '" + posture.name() + "' on " + editor.selection().frameWords(),
                    editor.project()
                            .with(PostureEdits.follow(editor.work(), posture).fighter()));
            editor.notices.withdraw(Notice.Topic.POSTURE);
        }
    }

    private void putBack() {
        follow(editor, requireNonNull(PostureEdits.nearest(editor.work())));
        arrived = editor.work();
    }

    private void add() {
        String name = dialogs.askText(
                "A new posture",
                "Such as sliding or climbing. It starts from this frame's hurtboxes, and the selected frames follow it.",
                "");
        if (name != null) {
            editor.edit("Add the posture '" + name.strip() + "'", work -> PostureEdits.add(work, name.strip()));
        }
    }

    private void remove() {
        String name = editor.work().frame().posture();
        editor.edit("Remove the posture '" + name + "'", work -> work.with(Postures.without(work.fighter(), name)));
    }

    /** Most changes to a frame's body are meant for the whole posture, and this is how a person finds out that they can be. */
    private void offerToSpread() {
        EditState before = arrived;
        EditState now = editor.work();
        if (before == null
                || editor.editsPosture.get()
                || !PostureEdits.changesParts(before, now)
                || now.frame().boxSet(BoxKind.HURT).provenance() != Provenance.CORRECTED) {
            arrived = now;
            editor.notices.withdraw(Notice.Topic.POSTURE);
        } else if (Postures.followers(now.fighter(), now.frame().posture()) > 1 && movesAPart(before, now)) {
            editor.notices.post(Notice.of(
                    Notice.Topic.POSTURE,
                    "The same change can go to " + editor.postureWords() + ".",
                    new Notice.Offer("Change the posture", () -> {
                        editor.replace(
                                "Change " + editor.postureWords(),
                                editor.project()
                                        .with(PostureEdits.lifted(before, editor.work())
                                                .fighter()));
                        editor.editsPosture.set(true);
                    })));
        }
    }

    private static boolean movesAPart(EditState before, EditState now) {
        return requireNonNull(PostureEdits.of(before)).hurtboxes().stream()
                .map(Box::name)
                .anyMatch(part -> !Objects.equals(
                        Parts.named(before.frame().hurtboxes(), part),
                        Parts.named(now.frame().hurtboxes(), part)));
    }
}
