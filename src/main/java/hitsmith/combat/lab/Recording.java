package hitsmith.combat.lab;

import hitsmith.combat.Body;
import hitsmith.combat.Exchange;
import hitsmith.combat.Fight;
import hitsmith.combat.FightState;
import hitsmith.combat.Input;
import hitsmith.combat.Scenario;
import hitsmith.model.id.AnimationId;
import hitsmith.problem.Limits;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** A fight as it was played: what the attacker pressed, and the states that it gave. Other fighters can replay it. */
public final class Recording {
    /** Ten minutes. A longer take forgets its beginning. */
    private static final int MOST_UPDATES = 36_000;

    /** What was pressed on an update, and the move that is still waiting after it, or -1. */
    private record Press(Input input, int waiting, int waited) {}

    private final Scenario scenario;
    private final List<Press> presses = new ArrayList<>();
    private final List<FightState> states = new ArrayList<>();
    private boolean scripted;

    /** Nothing has been played yet. */
    public Recording(Scenario scenario) {
        this.scenario = scenario;
        states.add(scenario.start());
    }

    /** The scenario's own exchange, from start to end. */
    public static Recording of(Scenario scenario) {
        Recording recording = new Recording(scenario);
        recording.scripted = true;
        Exchange exchange = Exchange.run(scenario);
        exchange.inputs().forEach(input -> recording.presses.add(new Press(input, -1, 0)));
        recording.states.addAll(exchange.states().subList(1, exchange.states().size()));
        return recording;
    }

    /** The same presses in a changed scenario, played on until all is still.  */
    public Recording replayedIn(Scenario changed) {
        if (scripted) {
            return of(changed);
        }
        Recording recording = new Recording(changed);
        List<AnimationId> ids = scenario.attacker().fighter().ids();
        for (Press press : presses) {
            int move = press.input().move();
            int same = move < 0 ? -1 : changed.attacker().indexOf(ids.get(move));
            recording.play(recording.last(), press.input().withMove(same));
        }
        recording.finish();
        return recording;
    }

    /** Plays on until what has been started is over, and drops the idle updates after that. */
    public void finish() {
        for (int more = 0; more < Limits.FRAME_TICKS && !calm(state(last())); more++) {
            play(last(), Input.NONE);
        }
        while (last() > 0
                && calm(state(last() - 1))
                && presses.get(last() - 1).input().equals(Input.NONE)) {
            presses.remove(last() - 1);
            states.remove(last());
        }
    }

    /** Steps on from an update, forgetting whatever had come after it. */
    public void play(int from, Input input) {
        scripted = false;
        presses.subList(from, presses.size()).clear();
        states.subList(from + 1, states.size()).clear();
        FightState state = states.get(from);
        Press wanted = input.move() >= 0 || from == 0 ? new Press(input, input.move(), 0) : presses.get(from - 1);
        if (from >= MOST_UPDATES) {
            presses.clear();
            states.subList(0, from).clear();
        }
        Body body = state.body(0);
        int waited = wanted.waited() + (body.motion().frozen() == 0 ? 1 : 0);
        presses.add(new Press(
                input, body.mayStart(wanted.waiting()) || waited > Input.BUFFER_TICKS ? -1 : wanted.waiting(), waited));
        states.add(Fight.step(state, scenario.inputs(state, input.withMove(wanted.waiting()))));
    }

    public Scenario scenario() {
        return scenario;
    }

    /** False once a person has played. */
    public boolean scripted() {
        return scripted;
    }

    public int last() {
        return states.size() - 1;
    }

    public FightState state(int update) {
        return states.get(update);
    }

    /** The moves that the attacker started, in order. */
    public List<AnimationId> moves() {
        return IntStream.rangeClosed(1, last())
                .filter(update -> Exchange.starts(states, update))
                .mapToObj(update -> state(update).body(0).pose().move().id())
                .toList();
    }

    /** The update just before the latest exchange that had begun by this one: the last calm before anyone moved. */
    public int exchangeStart(int update) {
        if (scripted) {
            return 0;
        }
        int at = update;
        while (at > 0 && calm(states.get(at))) {
            at--;
        }
        while (at > 0 && !calm(states.get(at))) {
            at--;
        }
        return at;
    }

    /** The states of the exchange that follows that update. */
    public List<FightState> exchangeFrom(int start) {
        int end = scripted ? last() : Math.min(last(), start + 1);
        while (end < last() && !calm(states.get(end + 1))) {
            end++;
        }
        return List.copyOf(states.subList(start, end + 1));
    }

    /** A dummy that is only jumping does not disturb it. */
    private static boolean calm(FightState state) {
        return !state.moveInPlay()
                && !state.body(0).airborne()
                && state.bodies().stream()
                        .allMatch(body -> body.atRest()
                                && (body.defeated() || !body.state().busy()));
    }
}
