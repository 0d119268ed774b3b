package hitsmith.ui.sandbox;

import static java.util.Objects.requireNonNullElse;

import hitsmith.combat.MoveSet;
import hitsmith.model.id.AnimationId;
import hitsmith.model.trial.Dummy;
import hitsmith.problem.Limits;
import hitsmith.ui.control.AnimationChoice;
import hitsmith.ui.control.Controls;
import hitsmith.ui.control.Form;
import hitsmith.ui.dialog.Dialogs;
import hitsmith.ui.document.Cast;
import hitsmith.ui.document.Document;
import hitsmith.ui.state.Editor;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import javafx.beans.binding.BooleanExpression;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** Who stands where in the sandbox, and what they do. */
public final class SetupPanel extends VBox {
    /** When the dummy uses its move. */
    private enum Timing {
        NEVER,
        AT_ONCE,
        ANSWER
    }

    private final Editor editor;
    private final SandboxModel model;
    private final Form form;

    public SetupPanel(
            Editor editor,
            SandboxModel model,
            FightKeys keys,
            Dialogs dialogs,
            Cast cast,
            Document document,
            BooleanExpression lagShown) {
        this.editor = editor;
        this.model = model;
        form = new Form(editor);
        form.section("");
        form.row(form.slider(
                "distance",
                "Distance",
                "Pixels between the two origins, along the move's direction. You can also drag on the stage",
                1,
                model::furthest,
                model::distance,
                model::placeDummy));
        form.showWhen(
                form.row(form.whole(
                        "depth-px",
                        "Depth",
                        "Pixels by which the dummy stands further from the camera, or nearer if negative",
                        () -> model.setup().depth(),
                        pixels -> model.changeAndReplay(
                                old -> old.withDepth(Limits.clamp(pixels, -model.furthest(), model.furthest()))))),
                () -> editor.fighter().onABelt());
        form.showWhen(
                form.row(OpponentChoice.in(form, "opponent", editor, cast, paths -> oppose(cast, paths))),
                cast::isOpen);
        cast.changed.on(() -> {
            if (cast.isOpen() && getScene() != null) {
                form.refresh();
            }
        });
        form.section(() -> "", () -> !lagShown.get());
        addDummy();
        form.showWhen(
                form.row(AnimationChoice.in(
                        form,
                        "follow-up",
                        "Follow up",
                        "A move that the attacker starts as soon as it may: by a cancel, or else when the first ends",
                        "(nothing)",
                        () -> editor.fighter().animations(),
                        () -> model.setup().followUp(),
                        move -> model.changeAndReplay(old -> old.withFollowUp(move)))),
                () -> !model.holding());
        form.fold(
                "wall-opponent-and-more-dummies",
                "Wall, opponent and more dummies",
                () -> model.setup().wall() != null
                        || model.setup().dummies() > 1
                        || (editor.opponent() != null && !cast.isOpen()),
                () -> {
                    addStage();
                    addOpponent(dialogs, cast, document);
                });
        form.section(() -> "Play by keyboard", () -> !lagShown.get());
        form.note(
                () -> keys.words(editor.moves(), true)
                        + "\nShift+Enter uses the animation chosen on the left.\nHelp > Find an action changes a key.",
                "muted");
        keys.changed.on(form::refresh);
        lagShown.addListener((property, was, now) -> form.refresh());
        model.rebuilt.on(form::refresh);
        editor.duelUnfolded.addListener((property, was, now) -> form.refresh());
        getChildren().add(form);
    }

    private Dummy dummy() {
        return model.setup().dummy();
    }

    private void changeDummy(UnaryOperator<Dummy> change) {
        model.changeAndReplay(old -> old.withDummy(change.apply(old.dummy())));
    }

    private void addDummy() {
        form.row(form.choice(
                "dummy",
                "Dummy",
                "What the dummy does while it is free",
                () -> editor.fighter().fromAbove()
                        ? List.of(Dummy.Posture.STAND, Dummy.Posture.WALK)
                        : List.of(Dummy.Posture.values()),
                posture -> switch (posture) {
                    case STAND -> "Stands";
                    case CROUCH -> "Crouches";
                    case JUMP -> "Jumps";
                    case WALK -> "Walks to and fro";
                },
                () -> dummy().posture(),
                posture -> changeDummy(old -> old.withPosture(posture))));
        HBox blocks = form.row(form.choice(
                "blocks",
                "Blocks",
                "How the dummy guards",
                () -> List.of(Dummy.Blocking.values()),
                blocking -> switch (blocking) {
                    case NEVER -> "Never";
                    case ANY -> "Everything it can";
                    case HIGH -> "High, standing";
                    case LOW -> "Low, crouching";
                    case AFTER_HIT -> "After the first hit";
                },
                () -> dummy().blocking(),
                blocking -> changeDummy(old -> old.withBlocking(blocking))));
        form.showWhen(blocks, () -> editor.showsDuel() || dummy().blocking() != Dummy.Blocking.NEVER);
        form.row(form.choice(
                "attacks",
                "Attacks",
                "When the dummy uses a move",
                () -> List.of(Timing.values()),
                timing -> switch (timing) {
                    case NEVER -> "Never";
                    case AT_ONCE -> "At the same time";
                    case ANSWER -> "As soon as it leaves stun";
                },
                this::timing,
                timing -> attack(timing, move())));
        form.showWhen(
                form.row(AnimationChoice.in(
                        form,
                        "with",
                        "With",
                        "The dummy's move",
                        "",
                        () -> editor.defender().fighter().animations(),
                        this::move,
                        move -> attack(timing(), move))),
                () -> timing() != Timing.NEVER);
    }

    private Timing timing() {
        return !dummy().opener().isNone() ? Timing.AT_ONCE : dummy().answer().isNone() ? Timing.NEVER : Timing.ANSWER;
    }

    /** The dummy's move, or else its first attack. */
    private AnimationId move() {
        MoveSet defender = editor.defender();
        AnimationId chosen = dummy().opener().isNone() ? dummy().answer() : dummy().opener();
        return defender.indexOf(chosen) >= 0 || defender.moves().isEmpty()
                ? chosen
                : defender.fighter()
                        .ids()
                        .get(defender.attacks().stream().findFirst().orElse(0));
    }

    private void attack(Timing timing, AnimationId move) {
        changeDummy(old -> old.withOpener(timing == Timing.AT_ONCE ? move : AnimationId.NONE)
                .withAnswer(timing == Timing.ANSWER ? move : AnimationId.NONE));
    }

    private void addStage() {
        HBox gap = form.whole(
                "gap-px",
                "Gap, px",
                "From the dummy's pushbox to the wall",
                () -> requireNonNullElse(model.setup().wall(), 0),
                pixels -> model.changeAndReplay(old -> old.withWall(Limits.clamp(pixels, 0, Limits.COORDINATE))));
        form.showWhen(
                form.row(
                        form.flag(
                                "wall-behind-it",
                                "Wall behind it",
                                "If the wall stops the dummy from sliding, the attacker slides back instead",
                                () -> model.setup().wall() != null,
                                on -> model.changeAndReplay(old -> old.withWall(on ? Integer.valueOf(0) : null))),
                        gap),
                () -> !editor.fighter().fromAbove());
        form.showWhen(gap, () -> model.setup().wall() != null);
        form.row(form.choice(
                "dummies",
                "Dummies",
                "How many stand in a row",
                () -> IntStream.rangeClosed(1, Setup.MOST_DUMMIES).boxed().toList(),
                String::valueOf,
                () -> model.setup().dummies(),
                count -> model.changeAndReplay(old -> old.withDummies(count))));
    }

    private void addOpponent(Dialogs dialogs, Cast cast, Document document) {
        form.note(
                () -> "The opponent is "
                        + (editor.opponent() == null
                                ? "the same fighter"
                                : editor.defender().fighter().name()) + ", here and in Frame data.",
                "muted");
        Button other =
                Controls.button("Another project…", "Fight another project or hitboxes.json. It is only read", () -> {
                    List<Path> paths = dialogs.pickFiles("Choose the opponent", document.near());
                    if (!paths.isEmpty()) {
                        oppose(cast, paths);
                    }
                    Controls.focusHome(this);
                });
        Button same = Controls.button("Same fighter", "Fight a copy of this fighter", () -> oppose(cast, List.of()));
        form.row(other, same);
        form.showWhen(same, () -> editor.opponent() != null);
    }

    private void oppose(Cast cast, List<Path> paths) {
        cast.oppose(paths, () -> attack(timing(), move()));
    }
}
