package hitsmith.combat;

import hitsmith.model.Hit;
import hitsmith.model.geometry.Rect;
import org.jspecify.annotations.Nullable;

/**
 * A hit that landed or was blocked. Fighters are named by their index.
 *
 * @param tick counted without hitstop
 * @param move the name of the move that dealt it
 * @param damage as dealt
 * @param combo its place in a combo, from 1; 0 if it was blocked
 * @param health what the target has left; null if it is never defeated
 * @param overlap the pixels that the boxes shared; for a shot, a square on the point that it struck
 * @param hurtbox the name of the first of the target's hurtboxes that it touched; empty if that has none
 * @param shot the id of the shot that dealt it, or 0 for a hitbox
 */
public record Contact(
        int tick,
        int by,
        int target,
        String move,
        Hit hit,
        Result result,
        int damage,
        int combo,
        @Nullable Integer health,
        boolean counter,
        Rect overlap,
        String hurtbox,
        int shot) {
    /** How the target took it. */
    public enum Result {
        HIT,
        BLOCKED,
        ARMOURED
    }

    public boolean blocked() {
        return result == Result.BLOCKED;
    }
}
