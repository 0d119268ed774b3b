package hitsmith.combat.lab;

import hitsmith.combat.CuePlayer;
import hitsmith.combat.Fight;
import hitsmith.combat.FightState;
import hitsmith.combat.Input;
import hitsmith.combat.Move;
import hitsmith.combat.MoveSet;
import hitsmith.combat.Scenario;
import hitsmith.model.Stance;
import hitsmith.model.trial.Cue;
import hitsmith.model.trial.Dummy;
import hitsmith.problem.Limits;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/**
 * When must I press? The attacker's move is started on each tick of the dummy's, at one distance.
 *
 * @param results for a press on tick 1, on tick 2, and so on
 * @param threatened whether an attacker who presses nothing is hit. A miss is then an escape
 */
public record Windows(int distance, List<Result> results, boolean threatened) {
    /** What comes of a press, by the first tick that has a contact. */
    public enum Result {
        WINS,
        TRADES,
        LOSES,
        MISSES
    }

    /** A run of ticks that have one result. */
    public record Window(int from, int to, Result result) {}

    /** One move against another. The jump's animation stands for a jump straight up, and an air move comes out of one. */
    public record Duel(MoveSet attacker, int move, MoveSet defender, int theirs) {
        /** The exchange with a press on that tick. */
        public Scenario scenario(int distance, int tick) {
            List<Cue> cues = new ArrayList<>(jumps() ? List.of(Cue.jump(0)) : Scenario.opening(attacker, move));
            cues.set(0, cues.get(0).after(tick - 1));
            Dummy dummy = Dummy.STANDS
                    .withOpener(defender.move(theirs).id())
                    .withPosture(defender.startsInTheAir(theirs) ? Dummy.Posture.JUMP : Dummy.Posture.STAND);
            return Scenario.of(attacker, cues, defender, dummy, distance);
        }

        public boolean jumps() {
            return !attacker.fromAbove()
                    && attacker.fighter().stance(Stance.JUMP) == move
                    && !attacker.move(move).frameData().strikes();
        }

        /** A distance beyond which neither touches the other. */
        public int furthest() {
            return Math.min(
                    Limits.COORDINATE,
                    Math.max(
                            Spacing.furthest(defender, theirs, attacker) + travel(attacker.move(move)),
                            Spacing.furthest(attacker, move, defender) + travel(defender.move(theirs))));
        }

        private static int travel(Move move) {
            return move.poses().stream()
                    .mapToInt(pose -> (int) Math.max(0, move.direction().distanceOf(pose.travel())))
                    .sum();
        }

        /** So many distances at most, evenly spread from point blank. */
        public List<Windows> chart(int rows) {
            int closest = Scenario.pointBlank(attacker, move, defender);
            int furthest = furthest();
            int step = 1 + (furthest - closest) / rows;
            return IntStream.rangeClosed(0, (furthest - closest) / step)
                    .parallel()
                    .mapToObj(row -> at(closest + row * step))
                    .toList();
        }

        /** The fight without a press is run once, and each press branches from it. */
        public Windows at(int distance) {
            Scenario scenario = scenario(distance, 1);
            int ticks = Math.min(Limits.FRAME_TICKS, defender.move(theirs).total());
            boolean bodiesHurt = attacker.hurtsOnContact() || defender.hurtsOnContact();
            List<Result> results = new ArrayList<>(ticks);
            FightState waiting = scenario.start();
            while (results.size() < ticks && waiting.contacts().isEmpty()) {
                results.add(played(scenario, waiting, scenario.cues(), bodiesHurt));
                waiting = step(scenario, waiting, Input.NONE);
            }
            Result unpressed = played(scenario, waiting, List.of(), bodiesHurt);
            results.addAll(Collections.nCopies(ticks - results.size(), unpressed));
            return new Windows(distance, List.copyOf(results), unpressed == Result.LOSES || unpressed == Result.TRADES);
        }

        private static Result played(Scenario scenario, FightState from, List<Cue> cues, boolean bodiesHurt) {
            CuePlayer player = new CuePlayer(cues);
            FightState state = from;
            while (state.contacts().isEmpty()) {
                boolean over = bodiesHurt ? state.settled() : !state.mayYetStrike(0) && !state.mayYetStrike(1);
                if (over && player.done() && state.tick() > 1) {
                    return Result.MISSES;
                }
                state = step(scenario, state, player.input(state.body(0)));
            }
            boolean gives = state.contacts().stream().anyMatch(contact -> contact.by() == 0);
            boolean takes = state.contacts().stream().anyMatch(contact -> contact.by() != 0);
            return gives && takes ? Result.TRADES : gives ? Result.WINS : Result.LOSES;
        }

        /** A dummy whose move is in the air jumps only once. */
        private static FightState step(Scenario scenario, FightState state, Input input) {
            List<Input> inputs = scenario.inputs(state, input);
            if (inputs.get(1).jump() && state.tick() > 0) {
                inputs.set(1, inputs.get(1).withJump(false));
            }
            return Fight.step(state, inputs);
        }
    }

    public List<Window> windows() {
        List<Window> windows = new ArrayList<>();
        for (int tick = 1, from = 1; tick <= results.size(); tick++) {
            if (tick == results.size() || results.get(tick) != results.get(tick - 1)) {
                windows.add(new Window(from, tick, results.get(tick - 1)));
                from = tick + 1;
            }
        }
        return windows;
    }

    public boolean escapes(Result result) {
        return threatened && result == Result.MISSES;
    }

    /** Such as "wins" or "escapes". */
    public String word(Result result) {
        return escapes(result) ? "escapes" : result.name().toLowerCase(Locale.ROOT);
    }
}
