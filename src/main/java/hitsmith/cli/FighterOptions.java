package hitsmith.cli;

import static java.util.Objects.requireNonNullElse;

import hitsmith.model.Facing;
import hitsmith.model.Fighter;
import hitsmith.model.GameKind;
import hitsmith.model.Stance;
import hitsmith.model.geometry.Perspective;
import hitsmith.model.id.AnimationId;
import hitsmith.problem.InputProblem;
import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that correct what was guessed of the fighter as a whole. */
final class FighterOptions {
    @Option(
            names = "--art-facing",
            paramLabel = "right|left",
            description = "The way that the art faces. Default: judged from its attacks.")
    private @Nullable Facing artFacing;

    @Option(
            names = "--view",
            paramLabel = "side|above|belt",
            description = "Where the camera is. Default: above if names such as walk_up say so.")
    private @Nullable Perspective view;

    @Option(
            names = "--stance",
            paramLabel = "STANCE=ANIMATION",
            description = "The animation for a stance, such as idle=stand. With no animation, the stance has none.")
    private @Nullable Map<String, String> stances;

    @Option(
            names = "--game",
            paramLabel = "fighting|hero|enemy",
            description =
                    "What the fighter is for. An action game's hero or enemy starts with health and knockback. Default: fighting.")
    private @Nullable GameKind game;

    boolean any() {
        return game != null || artFacing != null || view != null || stances != null;
    }

    /** {@code file} is named if it lacks an animation. */
    Fighter applyTo(Fighter given, Path file) {
        Fighter fighter = artFacing == null ? given : given.correctFacing(artFacing);
        fighter = view == null ? fighter : fighter.withPerspective(view);
        fighter = game == null
                ? fighter
                : fighter.forAction() || game == GameKind.FIGHTING ? game.chosenFor(fighter) : game.started(fighter);
        for (Map.Entry<String, String> stance :
                requireNonNullElse(stances, Map.<String, String>of()).entrySet()) {
            fighter = fighter.withStance(
                    stance(stance.getKey()),
                    stance.getValue().isEmpty()
                            ? AnimationId.NONE
                            : fighter.ids().get(Inputs.move(fighter, stance.getValue(), file)));
        }
        return fighter;
    }

    private static Stance stance(String key) {
        try {
            return Stance.withKey(key);
        } catch (InputProblem unknown) {
            throw new UsageProblem("--stance: " + unknown.getMessage());
        }
    }
}
