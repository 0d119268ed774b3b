package hitsmith.ui.inspector;

import hitsmith.edit.FrameEdits;
import hitsmith.edit.HitNumbers;
import hitsmith.edit.PostureEdits;
import hitsmith.model.Frame;
import hitsmith.model.Lanes;
import hitsmith.model.Posture;
import hitsmith.model.Postures;
import hitsmith.model.Words;
import hitsmith.model.geometry.Point;
import hitsmith.ui.action.FrameActions;
import hitsmith.ui.action.PostureActions;
import hitsmith.ui.control.Controls;
import hitsmith.ui.control.Form;
import hitsmith.ui.control.Several;
import hitsmith.ui.state.Editor;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;

/** The selected frames. */
final class FrameSection {
    private final Editor editor;
    private final Form form;
    private final Several<Frame> frames;
    private HBox hold = new HBox();

    FrameSection(Editor editor, Form form) {
        this.editor = editor;
        this.form = form;
        frames = new Several<>(
                () -> editor.work().frame(),
                () -> editor.selection().frames().stream()
                        .map(editor.work().animation().frames()::get));
    }

    private Frame frame() {
        return frames.get();
    }

    void add() {
        form.section(
                () -> Words.capitalised(editor.selection().frameWords()) + " of "
                        + editor.work().animation().frames().size(),
                () -> editor.work().hasFrame());
        form.over(frames, this::addRows);
    }

    private void addRows() {
        hold = form.whole(
                "ticks",
                "Hold, ticks",
                "How long the frame shows (P)",
                () -> frame().ticks(),
                ticks -> editor.editFrames("Set the hold", work -> FrameEdits.setTicks(work, old -> ticks)));
        form.row(
                form.flag(
                        "active",
                        "Active",
                        "Whether the hitboxes hit. Switched off, they are kept but left out of the sandbox and exports (A)",
                        () -> frame().active(),
                        active -> FrameActions.setActive(editor, active)),
                hold);
        CheckBox newHit = form.flag(
                "can-hit-again",
                "Can hit again",
                "If this is ticked, the frame can hit a target that an earlier frame has already hit (H)",
                () -> HitNumbers.startsAHit(
                        editor.work().animation(), editor.selection().frame()),
                on -> FrameActions.toggleNewHit(editor));
        form.row(
                form.field(
                                Lanes.INVULNERABLE,
                                () -> frame().lanes(),
                                (label, change) -> change(label, frame -> frame.withLanes(change)))
                        .orElseThrow(),
                newHit);
        form.enableWhen(
                newHit,
                () -> HitNumbers.followsAHit(
                        editor.work().animation(), editor.selection().frame()));
        form.row(
                form.whole(
                        "offset-x",
                        "Offset x",
                        "Pixels that the drawing and its boxes are moved to the right. The Line up tool (Z) drags it",
                        () -> frame().offset().x(),
                        x -> editor.editFrames(
                                "Set the offset", work -> FrameEdits.setOffset(work, old -> new Point(x, old.y())))),
                form.whole(
                        "offset-y",
                        "Offset y",
                        "Pixels that the drawing and its boxes are moved down",
                        () -> frame().offset().y(),
                        y -> editor.editFrames(
                                "Set the offset", work -> FrameEdits.setOffset(work, old -> new Point(old.x(), y)))));
        CheckBox shared = form.flag(
                "shared",
                "Shared",
                "Frames that show this drawing have the same hurtboxes and points. Untick to give this frame its own",
                () -> FrameActions.shares(editor),
                on -> FrameActions.toggleSharing(editor));
        form.add(shared, () -> {
            int uses = FrameActions.uses(editor);
            shared.setText("Share boxes: drawing used " + (uses > 1 ? uses + " times" : "once"));
            shared.setDisable(uses < 2);
        });
        addPosture();
        form.fold(
                "movement-events-and-fields",
                "Movement, events, fields",
                () -> !frame().fields().isEmpty()
                        || !frame().move().equals(Point.ZERO)
                        || !frame().lanes().events().isEmpty(),
                this::addExtras);
    }

    private void addPosture() {
        form.showWhen(
                form.row(form.choice(
                        "posture",
                        "Posture",
                        "The hurtboxes follow it. Frame > Posture makes a new one",
                        () -> Stream.concat(editor.fighter().postures().stream().map(Posture::name), Stream.of(""))
                                .toList(),
                        name -> name.isEmpty() ? "(none: cut loose)" : name,
                        () -> Postures.named(editor.fighter(), frame().posture()) == null ? "" : frame().posture(),
                        name -> Optional.ofNullable(Postures.named(editor.fighter(), name))
                                .ifPresentOrElse(
                                        posture -> PostureActions.follow(editor, posture),
                                        () -> PostureActions.cutLoose(editor)))),
                () -> !editor.fighter().postures().isEmpty());
        CheckBox whole = form.flag(
                "edit-the-posture",
                "Edit the posture",
                "If this is ticked, a change to these hurtboxes goes to every frame that follows the posture (G)",
                editor.editsPosture::get,
                on -> PostureActions.setEditing(editor, on));
        form.add(whole, () -> {
            Controls.present(whole, !editor.fighter().postures().isEmpty());
            whole.setDisable(PostureEdits.of(editor.work()) == null);
            whole.setText("Edit the posture"
                    + (whole.isDisable()
                            ? ""
                            : ": " + Words.count(Postures.followers(editor.fighter(), frame().posture()), "frame")));
        });
    }

    Node holdField() {
        return hold.getChildren().get(1);
    }

    private void addExtras() {
        HBox forward = form.whole(
                "moves-forward-px",
                "Moves forward, px",
                "How far the fighter travels over this frame",
                () -> frame().move().x() * sign(),
                pixels -> change(
                        "Set the movement",
                        frame -> frame.withMove(
                                new Point(pixels * sign(), frame.move().y()))));
        form.add(
                new HBox(forward),
                () -> ((Label) forward.getChildren().get(0))
                        .setText(editor.fighter().fromAbove() ? "Moves right, px" : "Moves forward, px"));
        form.row(form.whole(
                "moves-up-px",
                "Moves up, px",
                "How far the fighter rises over this frame; negative to come down",
                () -> -frame().move().y(),
                pixels -> change(
                        "Set the movement",
                        frame -> frame.withMove(new Point(frame.move().x(), -pixels)))));
        form.row(form.text(
                "events",
                "Events",
                "Names that the game is told on this frame's first tick, such as footstep. Put commas between several",
                () -> String.join(", ", frame().lanes().events()),
                typed -> change(
                        "Set the events",
                        frame -> frame.withLanes(lanes -> lanes.withEvents(Pattern.compile(",")
                                .splitAsStream(typed)
                                .map(String::strip)
                                .filter(name -> !name.isEmpty())
                                .distinct()
                                .toList())))));
        FieldsEditor.add(
                form,
                "frame",
                () -> frame().fields(),
                (label, change) -> change(label, frame -> frame.withFields(change.apply(frame.fields()))));
    }

    private int sign() {
        return editor.fighter().artFacing().sign();
    }

    private void change(String label, UnaryOperator<Frame> change) {
        editor.editFrames(label, work -> work.withFrames(change));
    }
}
