package hitsmith.combat.lab;

import static java.util.Objects.requireNonNullElse;

import hitsmith.combat.Exchange;
import hitsmith.combat.MoveSet;
import hitsmith.combat.Scenario;
import hitsmith.model.Stance;
import hitsmith.model.trial.Dummy;
import hitsmith.problem.Limits;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A stretch of distances over which a move does one thing.
 *
 * @param tick of the first contact; null for a miss
 */
public record Spacing(
        int from,
        int to,
        @Nullable Integer tick,
        int hits,
        @Nullable Integer onHit,
        @Nullable Integer onBlock) {
    private static final int MOST_SAMPLES = 1200;

    /** From touching pushboxes to a little past the move's reach. */
    public static List<Spacing> of(MoveSet attacker, int move, MoveSet defender) {
        int closest = Scenario.pointBlank(attacker, move, defender);
        int furthest = furthest(attacker, move, defender);
        int step = 1 + (furthest - closest) / MOST_SAMPLES;
        List<Spacing> stretches = new ArrayList<>();
        for (int distance = closest; distance <= furthest; distance += step) {
            Scenario scenario = Scenario.of(attacker, move, defender, Dummy.STANDS, distance);
            Exchange hit = Exchange.run(scenario);
            Spacing here = new Spacing(
                    distance,
                    distance + step - 1,
                    hit.contacts().isEmpty() ? null : hit.contacts().get(0).tick() - scenario.lead(),
                    hit.contacts().size(),
                    hit.advantage(),
                    MoveStats.onBlock(Exchange.run(scenario.withDummy(Dummy.BLOCKS))));
            Spacing last = stretches.isEmpty() ? null : stretches.get(stretches.size() - 1);
            if (last != null && last.equals(here.spanning(last.from, last.to))) {
                stretches.set(stretches.size() - 1, here.spanning(last.from, here.to));
            } else {
                stretches.add(here);
            }
        }
        return stretches;
    }

    /** A distance at which the move is sure to miss a standing target. */
    public static int furthest(MoveSet attacker, int move, MoveSet defender) {
        MoveSet target = attacker.fromAbove()
                ? defender.toward(attacker.move(move).direction().opposite())
                : defender;
        int bulk = target.stance(Stance.IDLE).poses().stream()
                .flatMap(pose -> pose.hurtboxes().stream())
                .mapToInt(shape -> (int) target.direction().furthest(shape))
                .max()
                .orElse(0);
        int reach = Math.max(
                Scenario.pointBlank(attacker, move, defender),
                requireNonNullElse(MoveStats.reach(attacker.move(move)), 0) + Math.max(0, bulk));
        return Math.min(Limits.COORDINATE, reach + reach / 6 + 2);
    }

    private Spacing spanning(int first, int last) {
        return new Spacing(first, last, tick, hits, onHit, onBlock);
    }

    public String describe() {
        String distances = from == to ? from + " px" : from + "-" + to + " px";
        return tick == null
                ? distances + ": miss"
                : distances + ": " + (hits > 1 ? hits + " hits, the first" : "hits") + " on tick " + tick + ", "
                        + MoveStats.signed(onHit) + " on hit, " + MoveStats.signed(onBlock) + " on block";
    }
}
