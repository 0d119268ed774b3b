package hitsmith.ui.control;

import hitsmith.model.Fighter;
import hitsmith.model.Stance;
import hitsmith.model.Words;
import hitsmith.model.id.AnimationId;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;

/** A row for each stance, to choose its animation. */
public final class StanceRows {
    private StanceRows() {}

    public static void add(
            Form form,
            String idPrefix,
            double labelWidth,
            Supplier<Fighter> fighter,
            BiConsumer<Stance, AnimationId> commit) {
        for (Stance stance : Stance.values()) {
            HBox field = AnimationChoice.in(
                    form,
                    idPrefix + stance.key(),
                    Words.capitalised(stance.words()),
                    help(stance),
                    "(none)",
                    () -> fighter.get().animations().stream()
                            .filter(one -> !one.frames().isEmpty())
                            .toList(),
                    () -> fighter.get().stanceId(stance),
                    chosen -> commit.accept(stance, chosen));
            ((Label) field.getChildren().get(0)).setPrefWidth(labelWidth);
            form.row(field);
        }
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
