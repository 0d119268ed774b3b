package hitsmith.combat.lab;

import static java.util.Objects.requireNonNullElse;

import hitsmith.combat.Body;
import hitsmith.combat.Condition;
import hitsmith.combat.CuePlayer;
import hitsmith.combat.Fight;
import hitsmith.combat.FightState;
import hitsmith.combat.Input;
import hitsmith.combat.MoveSet;
import hitsmith.combat.Scenario;
import hitsmith.combat.State;
import hitsmith.model.Words;
import hitsmith.model.geometry.Point;
import hitsmith.model.trial.Dummy;
import hitsmith.problem.Limits;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One move, used again and again on a target that does nothing. The attacker walks up when it must, and waits out invulnerability.
 *
 * @param hits how many defeat the target; null if it has no health, or takes no damage
 * @param seconds from the first press to that, hitstop included
 * @param freeTicks the longest that the target can act between two uses; null if one use defeats it
 */
public record Kill(
        int move,
        @Nullable Integer hits,
        double seconds,
        @Nullable Integer freeTicks,
        int uses) {
    /** A longer fight is taken to go on at the same rate. */
    private static final int MOST_USES = 16;

    private static final int MOST_UPDATES = 20_000;

    /** The move that defeats the target soonest; empty if none hits it. */
    public static Optional<Kill> best(MoveSet attacker, MoveSet target) {
        return (attacker.blows().isEmpty() ? attacker.attacks() : attacker.blows())
                .stream()
                        .flatMap(move -> of(attacker, move, target).stream())
                        .min(Comparator.comparingDouble(
                                        (Kill kill) -> kill.hits == null ? Double.MAX_VALUE : kill.seconds)
                                .thenComparingInt(kill -> requireNonNullElse(kill.freeTicks, 0)));
    }

    /** Empty if the move does not hit. */
    public static Optional<Kill> of(MoveSet attacker, int move, MoveSet target) {
        return Reach.of(attacker, move, target)
                .flatMap(reach -> run(
                        Scenario.of(attacker, move, target.harmless(), Dummy.STANDS, reach.closest())
                                .withMortal(true),
                        reach));
    }

    private static Optional<Kill> run(Scenario scenario, Reach reach) {
        FightState state = scenario.start();
        CuePlayer cues = new CuePlayer(scenario.cues());
        List<Integer> landings = new ArrayList<>();
        int started = 1;
        int landed = 0;
        int uses = 0;
        int free = 0;
        Integer mostFree = null;
        for (int update = 1; update < MOST_UPDATES && !state.body(1).defeated(); update++) {
            Input input = cues.input(state.body(0));
            if (cues.done() && input.equals(Input.NONE)) {
                input = approach(scenario, state, reach);
                if (input.move() >= 0) {
                    if (started++ == MOST_USES) {
                        break;
                    }
                    cues = new CuePlayer(scenario.cues());
                    input = cues.input(state.body(0));
                }
            }
            free += state.body(1).canAct() ? 1 : 0;
            state = Fight.step(state, List.of(input, Input.NONE));
            if (!state.contacts().isEmpty()) {
                landings.add(update);
                mostFree = uses == 0 || landed == started
                        ? mostFree
                        : Integer.valueOf(Math.max(free, requireNonNullElse(mostFree, 0)));
                uses += landed == started ? 0 : 1;
                landed = started;
                free = 0;
            }
        }
        return landings.isEmpty()
                ? Optional.empty()
                : Optional.of(counted(scenario, state.body(1), landings, mostFree, uses));
    }

    /** Walks into reach, waits, or asks for the move. */
    private static Input approach(Scenario scenario, FightState state, Reach reach) {
        Body own = state.body(0);
        Body target = state.body(1);
        Point slide = target.motion().slide().left();
        long gap = scenario.direction()
                .distanceOf(new Point(
                        target.x() + slide.x() - own.x(),
                        own.moves().fromAbove() ? target.y() + slide.y() - own.y() : 0));
        if (gap > reach.sure() + Scenario.axisLead(own.moves(), target.moves())
                || gap < reach.closest() - own.moves().walkSpeed()) {
            return Input.walking(gap > reach.closest() ? 1 : -1);
        }
        int lead =
                scenario.lead() + own.moves().move(scenario.move()).frameData().startup() + 1;
        boolean lying = target.state() instanceof State.Stunned stun
                && stun.knockdown() + stun.lands() > 0
                && stun.locked() >= lead;
        boolean ready = own.obeys(CuePlayer.input(scenario.cues().get(0), own.moves()))
                && !lying
                && target.condition().invulnerable() <= lead;
        return ready ? Input.start(scenario.move()) : Input.NONE;
    }

    private static Kill counted(
            Scenario scenario, Body target, List<Integer> landings, @Nullable Integer free, int uses) {
        Condition condition = target.condition();
        Integer left = condition.health();
        if (left == null || condition.damage() == 0) {
            return new Kill(scenario.move(), null, 0, free, uses);
        }
        int more = (int)
                Math.min(Limits.DAMAGE, ((long) left * condition.hits() + condition.damage() - 1) / condition.damage());
        int last = landings.get(landings.size() - 1);
        double each = condition.hits() > 1 ? (double) (last - landings.get(0)) / (condition.hits() - 1) : last;
        return new Kill(
                scenario.move(),
                condition.hits() + more,
                (last + more * each) / scenario.attacker().fighter().tickRate(),
                free,
                uses);
    }

    public String hitWords() {
        return hits == null ? "never" : hits.toString();
    }

    /** To a tenth of a second. */
    public String timeWords() {
        return hits == null ? "-" : String.format(Locale.ROOT, "%.1f s", seconds);
    }

    /** Whether the target can act between hits, such as "yes, 12 ticks". */
    public String freeWords() {
        return freeTicks == null ? "-" : freeTicks == 0 ? "no" : "yes, " + Words.count(freeTicks, "tick");
    }
}
