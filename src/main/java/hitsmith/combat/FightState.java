package hitsmith.combat;

import hitsmith.problem.Limits;
import java.util.List;

/**
 * The whole fight after one update.
 *
 * @param tick the ticks so far, hitstop left out
 * @param hitstop the updates for which that clock, and every shot, will stand still
 * @param spent the shots that ended on this update
 * @param contacts those made on this update
 * @param launched how many shots there have been, which is also the last one's id
 */
public record FightState(
        Arena stage,
        int tick,
        int hitstop,
        List<Body> bodies,
        List<Shot> shots,
        List<Shot> spent,
        List<Contact> contacts,
        int launched) {
    public static FightState start(Arena stage, List<Body> bodies) {
        Limits.require("the number of fighters", bodies.size(), 1, Limits.FIGHTERS);
        return new FightState(stage, 0, 0, List.copyOf(bodies), List.of(), List.of(), List.of(), 0);
    }

    public Body body(int index) {
        return bodies.get(index);
    }

    /** Whether everyone stands still and can act or is defeated, and no move's projectile is left. */
    public boolean settled() {
        for (Body body : bodies) {
            if (!body.atRest() || body.airborne() || !body.motion().slide().still()) {
                return false;
            }
        }
        return !hasMoveShot(shots);
    }

    /** Whether a move, or a shot of one, has a part in this update. */
    public boolean moveInPlay() {
        for (Body body : bodies) {
            if (body.attacking()) {
                return true;
            }
        }
        return hasMoveShot(shots) || hasMoveShot(spent);
    }

    private static boolean hasMoveShot(List<Shot> shots) {
        for (Shot shot : shots) {
            if (!shot.fromStance()) {
                return true;
            }
        }
        return false;
    }

    /** Whether a fighter's move has an active tick to come, or one of its shots is in flight. */
    public boolean mayYetStrike(int fighter) {
        for (Shot shot : shots) {
            if (shot.owner() == fighter && !shot.fromStance()) {
                return true;
            }
        }
        return body(fighter).state() instanceof State.Attacking going
                && going.locked() > going.move().frameData().recovery();
    }
}
