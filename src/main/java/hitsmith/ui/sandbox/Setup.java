package hitsmith.ui.sandbox;

import hitsmith.combat.Dummy;
import hitsmith.model.Facing;
import hitsmith.project.Project;
import io.soabase.recordbuilder.core.RecordBuilder;
import org.jspecify.annotations.Nullable;

/**
 * The sandbox's settings. Moves are named, so that they survive edits to the list of animations.
 *
 * @param distance 0 until one is chosen, which means a distance at which the move hits
 * @param opponent null for the same fighter
 */
@RecordBuilder
public record Setup(
        int distance,
        Facing facing,
        Dummy.Habit habit,
        String answer,
        String followUp,
        int dummies,
        @Nullable Project opponent)
        implements SetupBuilder.With {
    static final Setup USUAL = new Setup(0, Facing.RIGHT, Dummy.Habit.STAND, "", "", 1, null);
    static final int MOST_DUMMIES = 4;
}
