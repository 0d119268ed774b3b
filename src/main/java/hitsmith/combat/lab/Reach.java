package hitsmith.combat.lab;

import hitsmith.combat.Exchange;
import hitsmith.combat.MoveSet;
import hitsmith.model.trial.Dummy;
import java.util.Optional;

/**
 * The distances at which a move hits a target that stands still.
 *
 * @param closest where it lands as early as it can
 */
public record Reach(int closest, int furthest) {
    /** Empty if it never hits. */
    public static Optional<Reach> of(MoveSet attacker, int move, MoveSet defender) {
        MoveSet target = defender.harmless();
        Exchange first = MoveStats.earliest(attacker, move, target, Dummy.STANDS);
        if (first == null) {
            return Optional.empty();
        }
        int hits = first.scenario().distance();
        for (int misses = Math.max(hits, Spacing.furthest(attacker, move, target)) + 1; misses - hits > 1; ) {
            int middle = (hits + misses) / 2;
            if (Exchange.run(first.scenario().withDistance(middle)).contacts().isEmpty()) {
                misses = middle;
            } else {
                hits = middle;
            }
        }
        return Optional.of(new Reach(first.scenario().distance(), hits));
    }

    /** A distance to attack from, with some room for a target whose boxes change. */
    public int sure() {
        return furthest - (furthest - closest) / 4;
    }
}
