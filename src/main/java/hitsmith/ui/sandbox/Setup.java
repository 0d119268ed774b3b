package hitsmith.ui.sandbox;

import hitsmith.model.Facing;
import hitsmith.model.geometry.Point;
import hitsmith.model.id.AnimationId;
import hitsmith.model.trial.Cue;
import hitsmith.model.trial.Dummy;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The sandbox's settings.
 *
 * @param distance 0 until one is chosen, which means a distance at which the move hits
 * @param aside seen from above, how far the dummy stands from the move's line
 * @param depth on a belt, how much further from the camera it stands
 * @param wall pixels from the dummy's back to a wall; null for none
 * @param held the sequence that is played whichever move is chosen; empty if there is none
 */
@RecordBuilder
public record Setup(
        int distance,
        Point aside,
        int depth,
        Facing facing,
        Dummy dummy,
        AnimationId followUp,
        int dummies,
        @Nullable Integer wall,
        List<Cue> held)
        implements SetupBuilder.With {
    static final Setup USUAL =
            new Setup(0, Point.ZERO, 0, Facing.RIGHT, Dummy.STANDS, AnimationId.NONE, 1, null, List.of());
    static final int MOST_DUMMIES = 4;
}
