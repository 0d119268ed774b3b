package hitsmith.combat;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A scenario, run until everyone stands still and can act, and no projectile is left.
 *
 * @param states one for each update, after the starting state
 * @param inputs the attacker's, one for each update
 */
public record Exchange(Scenario scenario, List<FightState> states, List<Input> inputs, List<Contact> contacts) {
    /** Contact damage can keep a fighter in stun for ever, so an exchange ends once stances have dealt this many hits. */
    private static final int MOST_STANCE_HITS = 20;

    public static Exchange run(Scenario scenario) {
        FightState state = scenario.start();
        List<FightState> states = new ArrayList<>(128);
        List<Contact> contacts = new ArrayList<>();
        List<Input> given = new ArrayList<>(128);
        states.add(state);
        CuePlayer cues = new CuePlayer(scenario.cues());
        boolean[] answered = new boolean[state.bodies().size()];
        for (int stanceHits = 0; stanceHits < MOST_STANCE_HITS; stanceHits += stanceHits(state)) {
            Input cued = cues.input(state.body(0));
            boolean over = cues.done() && cued.equals(Input.NONE);
            List<Input> inputs = scenario.inputs(state, over && scenario.guards() ? Input.BLOCK : cued);
            boolean more = !over || states.size() == 1;
            for (int i = 1; i < answered.length; i++) {
                Body dummy = state.body(i);
                // One jump and one answer each, or the exchange could go on for ever.
                if (inputs.get(i).jump() && states.size() > 1) {
                    inputs.set(i, inputs.get(i).withJump(false));
                }
                if (dummy.stunned() && dummy.mayStart(inputs.get(i).move())) {
                    inputs.set(i, answered[i] ? inputs.get(i).withMove(-1) : inputs.get(i));
                    more |= !answered[i];
                    answered[i] = true;
                }
            }
            if (!more && state.settled()) {
                break;
            }
            given.add(inputs.get(0));
            state = Fight.step(state, inputs);
            states.add(state);
            if (!state.contacts().isEmpty()) {
                contacts.addAll(state.contacts());
            }
        }
        return new Exchange(scenario, states, given, contacts);
    }

    private static int stanceHits(FightState state) {
        return state.contacts().isEmpty() || state.moveInPlay() ? 0 : 1;
    }

    /** How many ticks sooner than the dummy the attacker can act; null without a contact, and after a defeat. */
    public @Nullable Integer advantage() {
        return advantage(states);
    }

    /** It is taken after the attacker's last move. An answer to that move does not count. Of several dummies that it touched, the first to recover counts. */
    public static @Nullable Integer advantage(List<FightState> played) {
        int last = played.size() - 1;
        while (last > 0 && !starts(played, last)) {
            last--;
        }
        int from = last;
        while (from < played.size() && played.get(from).contacts().isEmpty()) {
            from++;
        }
        int touched = Math.min(from, played.size() - 1);
        while (touched > 0 && played.get(touched).contacts().isEmpty()) {
            touched--;
        }
        if (touched <= 0) {
            return null;
        }

        // If the last move touched nothing, what went before it is played out from its start.
        List<FightState> states = playedOut(played, from < played.size() ? from : last);
        FightState end = states.get(states.size() - 1);
        return states.subList(touched, states.size()).stream()
                .flatMap(state -> state.contacts().stream())
                .map(Exchange::dummyIn)
                .distinct()
                .filter(dummy -> !end.body(dummy).defeated() && !end.body(0).defeated())
                .map(dummy -> lastBusy(states, dummy) - lastBusy(states, 0))
                .min(Comparator.naturalOrder())
                .orElse(null);
    }

    /** The number of the dummy who gives or takes a contact. */
    public static int dummyIn(Contact contact) {
        return Math.max(contact.by(), contact.target());
    }

    /** Whether that update is the first of a move of the attacker's. A move that is struck down on its first tick does not count. */
    public static boolean starts(List<FightState> states, int update) {
        Body body = states.get(update).body(0);
        return body.attacking()
                && body.state().age() == 1
                && states.get(update - 1).body(0).motion().frozen() == 0;
    }

    /** The fight as it would have gone on from that update, had nobody started anything more. */
    private static List<FightState> playedOut(List<FightState> played, int from) {
        List<FightState> states = new ArrayList<>(played.subList(0, from + 1));
        List<Input> inputs = played.get(from).bodies().stream()
                .map(body -> Input.NONE.withBlock(body.state().block()))
                .toList();
        FightState state = played.get(from);
        for (int stanceHits = 0; !state.settled() && stanceHits < MOST_STANCE_HITS; stanceHits += stanceHits(state)) {
            state = Fight.step(state, inputs);
            states.add(state);
        }
        return states;
    }

    /** The last update that a fighter spent in a move, in stun or frozen. */
    private static int lastBusy(List<FightState> states, int fighter) {
        int update = states.size() - 1;
        while (update > 0
                && !states.get(update).body(fighter).state().busy()
                && states.get(update - 1).body(fighter).canAct()) {
            update--;
        }
        return update;
    }
}
