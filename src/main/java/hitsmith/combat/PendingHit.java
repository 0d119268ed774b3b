package hitsmith.combat;

import hitsmith.model.Guard;
import hitsmith.model.Hit;
import hitsmith.model.geometry.Direction;
import hitsmith.model.geometry.Rect;

/**
 * A hit that has reached a fighter and is not yet applied. Applying it gives a {@link Contact}.
 *
 * @param push the way that it pushes
 * @param away the way that it launches
 * @param swing the number of the swing that it belongs to
 * @param shot as in {@link Contact}
 */
record PendingHit(
        int by,
        int target,
        String move,
        Hit hit,
        Direction push,
        Direction away,
        Rect overlap,
        String hurtbox,
        int swing,
        int shot) {
    boolean isThrow() {
        return hit.guard() == Guard.THROW;
    }
}
