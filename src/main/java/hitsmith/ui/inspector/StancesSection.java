package hitsmith.ui.inspector;

import hitsmith.model.Stance;
import hitsmith.model.Words;
import hitsmith.ui.control.AnimationChoice;
import hitsmith.ui.control.Form;
import hitsmith.ui.state.Editor;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;

/** Which animation a fight shows for each stance. */
record StancesSection(Editor editor, Form form) {
    private static final double LABEL_WIDTH = 90;

    void add() {
        form.fold("stances", "Stances", () -> false, () -> {
            form.note(
                    () ->
                            "What a fight shows while no move is playing. They stay as they are when you rename an animation.",
                    "muted");
            for (Stance stance : Stance.values()) {
                HBox field = AnimationChoice.in(
                        form,
                        "stance-" + stance.key(),
                        Words.capitalised(stance.words()),
                        help(stance),
                        "(none)",
                        () -> editor.fighter().animations().stream()
                                .filter(one -> !one.frames().isEmpty())
                                .toList(),
                        () -> editor.fighter().stanceId(stance),
                        chosen -> editor.edit(
                                "Set the " + stance.words() + " stance",
                                work -> work.with(work.fighter().withStance(stance, chosen))));
                ((Label) field.getChildren().get(0)).setPrefWidth(LABEL_WIDTH);
                form.row(field);
            }
        });
    }

    private static String help(Stance stance) {
        return switch (stance) {
            case IDLE -> "Standing still. Without one, the first frame of the first animation is shown";
            case WALK -> "Walking either way";
            case HURT -> "In hitstun";
            case BLOCK -> "Guarding while standing";
            case CROUCH -> "Crouching";
            case CROUCH_BLOCK -> "Guarding while crouching";
            case JUMP -> "On the way up in a jump";
            case FALL -> "On the way down in a jump";
            case LAUNCHED -> "Flying after a hit that launches";
            case DOWN -> "Lying after a knockdown";
            case DEATH -> "Defeated. It is exported for your game to show";
        };
    }
}
