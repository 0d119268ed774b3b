package hitsmith.combat;

import hitsmith.model.geometry.Direction;
import io.soabase.recordbuilder.core.RecordBuilder;
import org.jspecify.annotations.Nullable;

/**
 * What a fighter is asked to do on one tick. What it cannot do is ignored.
 *
 * @param move the index of a move to start, or -1
 * @param walk 1 to walk or jump forward, -1 backward, or 0
 * @param walkZ on a belt, 1 to walk away from the camera, -1 toward it, or 0
 * @param turn whether to face the other way first
 * @param heading seen from above, the way to point first
 */
@RecordBuilder
public record Input(
        int move,
        int walk,
        int walkZ,
        boolean jump,
        boolean crouch,
        Block block,
        boolean turn,
        @Nullable Direction heading)
        implements InputBuilder.With {
    /** A move that is pressed early waits this long for its chance, hitstop aside, as in most games. */
    public static final int BUFFER_TICKS = 8;

    public static final Input NONE = start(-1);
    public static final Input BLOCK = NONE.withBlock(Block.ANY);

    public static Input start(int move) {
        return new Input(move, 0, 0, false, false, Block.NONE, false, null);
    }

    public static Input walking(int direction) {
        return NONE.withWalk(direction);
    }

    public static Input jumping(int direction) {
        return walking(direction).withJump(true);
    }
}
