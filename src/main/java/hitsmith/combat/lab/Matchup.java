package hitsmith.combat.lab;

import static java.util.Objects.requireNonNullElse;

import hitsmith.combat.Body;
import hitsmith.combat.Contact;
import hitsmith.combat.Exchange;
import hitsmith.combat.Fight;
import hitsmith.combat.FightState;
import hitsmith.combat.Input;
import hitsmith.combat.Move;
import hitsmith.combat.MoveSet;
import hitsmith.combat.Scenario;
import hitsmith.model.id.AnimationId;
import hitsmith.model.trial.Cue;
import hitsmith.model.trial.Dummy;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** A question to ask of every pair of moves. The first is always the attacker's. */
public enum Matchup {
    /** Both start on one tick. */
    CLASH,
    /** The first is blocked, and the defender answers with the second. */
    PUNISH,
    /** The first hits, and the attacker follows with the second, by a cancel if it can. */
    LINK;

    private static final List<Input> WAITING = List.of(Input.NONE, Input.NONE);

    /** The fighter whose moves head the columns. */
    public MoveSet columnsOf(MoveSet attacker, MoveSet defender) {
        return this == LINK ? attacker : defender;
    }

    public List<Integer> rows(MoveSet attacker) {
        return this == CLASH ? onTheGround(attacker) : attacker.attacks();
    }

    public List<Integer> columns(MoveSet attacker, MoveSet defender) {
        return onTheGround(columnsOf(attacker, defender));
    }

    private static List<Integer> onTheGround(MoveSet moves) {
        return moves.attacks().stream()
                .filter(move -> !moves.startsInTheAir(move))
                .toList();
    }

    public List<List<Outcome>> grid(MoveSet attacker, MoveSet defender, int distance) {
        List<Integer> columns = columns(attacker, defender);
        return rows(attacker).stream()
                .map(first -> row(attacker, first, defender, columns, distance))
                .toList();
    }

    /** The first move is run once for the whole row, and each cell only as far as its verdict. */
    public List<Outcome> row(MoveSet attacker, int first, MoveSet defender, List<Integer> seconds, int distance) {
        Scenario plain = Scenario.of(attacker, first, defender, this == PUNISH ? Dummy.BLOCKS : Dummy.STANDS, distance);
        List<AnimationId> ids = columnsOf(attacker, defender).fighter().ids();
        if (this == CLASH) {
            return seconds.stream()
                    .map(second -> clash(plain.withDummy(Dummy.STANDS.withOpener(ids.get(second)))))
                    .toList();
        }
        Exchange alone = Exchange.run(plain);
        String miss = alone.contacts().isEmpty()
                ? MissReason.of(alone.states(), 0).briefly()
                : this == PUNISH && alone.contacts().stream().noneMatch(Contact::blocked) ? "cannot be blocked" : "";
        return seconds.stream()
                .map(second -> !miss.isEmpty()
                        ? new Outcome(
                                Outcome.Verdict.MISSES,
                                0,
                                miss,
                                this == PUNISH
                                        ? plain.withDummy(Dummy.BLOCKS.withAnswer(ids.get(second)))
                                        : plain.withCues(
                                                Stream.concat(plain.cues().stream(), Stream.of(Cue.of(ids.get(second))))
                                                        .toList()))
                        : this == PUNISH
                                ? punish(alone, second, ids.get(second))
                                : link(alone, second, ids.get(second)))
                .toList();
    }

    private static Outcome clash(Scenario scenario) {
        FightState state = scenario.start();
        List<FightState> states = new ArrayList<>(List.of(state));
        Contact[] first = new Contact[2];
        Input own = Input.start(scenario.move());
        do {
            state = Fight.step(state, scenario.inputs(state, states.size() == 1 ? own : Input.NONE));
            states.add(state);
            for (Contact contact : state.contacts()) {
                first[contact.by()] = requireNonNullElse(first[contact.by()], contact);
            }
        } while ((first[0] == null && state.mayYetStrike(0)) || (first[1] == null && state.mayYetStrike(1)));
        if (first[0] == null && first[1] == null) {
            return new Outcome(
                    Outcome.Verdict.MISSES, 0, MissReason.of(states, 0).briefly(), scenario);
        }
        if (first[0] != null && first[1] != null) {
            return new Outcome(
                    Outcome.Verdict.TRADES,
                    0,
                    first[1].result() == Contact.Result.ARMOURED
                            ? "armour"
                            : first[0].result() == Contact.Result.ARMOURED ? "its armour" : "",
                    scenario);
        }
        int loser = first[0] == null ? 0 : 1;
        Move lost = states.get(1).body(loser).pose().move();
        int margin = Math.max(0, lost.frameData().startup() + 1 - first[1 - loser].tick());
        return new Outcome(
                loser == 0 ? Outcome.Verdict.LOSES : Outcome.Verdict.WINS,
                margin,
                margin > 0
                        ? ""
                        : lost.name() + " misses, "
                                + MissReason.of(states, loser).briefly(),
                scenario);
    }

    /** The defender's attacks that punish a move which is blocked as early and as close as it can be, the fastest first. */
    public static List<Integer> punishers(MoveSet attacker, int move, MoveSet defender) {
        Exchange alone = MoveStats.earliest(attacker, move, defender, Dummy.BLOCKS);
        if (alone == null || alone.contacts().stream().noneMatch(Contact::blocked)) {
            return List.of();
        }
        FightState free = alone.states().stream()
                .filter(state -> state.body(1).stunned() && state.body(1).canAct())
                .findFirst()
                .orElse(null);

        int helpless = free == null
                ? 0
                : free.body(0).state().locked() + free.body(0).motion().frozen();
        return onTheGround(defender).stream()
                .filter(answer -> defender.move(answer).frameData().startup() < helpless)
                .filter(answer -> free != null && free.body(1).mayStart(answer) && catches(free, answer))
                .sorted(Comparator.comparingInt(
                        answer -> defender.move(answer).frameData().startup()))
                .toList();
    }

    private static boolean catches(FightState from, int answer) {
        List<Input> inputs = List.of(Input.NONE, Input.start(answer));
        for (FightState state = from;
                !state.body(0).canAct() && (!inputs.equals(WAITING) || state.mayYetStrike(1));
                inputs = WAITING) {
            state = Fight.step(state, inputs);
            for (Contact contact : state.contacts()) {
                if (contact.by() == 1) {
                    return true;
                }
            }
        }
        return false;
    }

    private static Outcome punish(Exchange alone, int second, AnimationId id) {
        Scenario scenario =
                alone.scenario().withDummy(Dummy.BLOCKS.withAnswer(id)).withGuards(true);
        FightState from = alone.states().stream()
                .filter(state -> state.body(1).stunned() && state.body(1).mayStart(second))
                .findFirst()
                .orElse(null);
        return from == null
                ? new Outcome(Outcome.Verdict.SAFE, 0, "no chance to answer", scenario)
                : race(from, 1, second, Outcome.Verdict.PUNISHED, Outcome.Verdict.SAFE, scenario);
    }

    /** A cancel that needs no contact still waits for the first move to hit. */
    private static Outcome link(Exchange alone, int second, AnimationId id) {
        boolean touched = false;
        int waited = -1;
        for (FightState state : alone.states()
                .subList(alone.scenario().lead() + 1, alone.states().size())) {
            Body body = state.body(0);
            touched |= !state.contacts().isEmpty();
            if (body.mayStart(second) && (touched || body.canAct())) {
                return race(
                        state,
                        0,
                        second,
                        body.canAct() ? Outcome.Verdict.LINKS : Outcome.Verdict.CANCELS,
                        Outcome.Verdict.DROPS,
                        alone.scenario().then(Cue.of(id).after(Math.max(0, waited))));
            }
            waited = body.mayStart(second) ? Math.max(0, waited) : waited;
            waited += waited >= 0 && body.motion().frozen() == 0 ? 1 : 0;
        }
        return new Outcome(Outcome.Verdict.DROPS, 0, "it cannot start", alone.scenario());
    }

    /** Starts a move, and sees whether it lands before its target can act. */
    private static Outcome race(
            FightState from, int by, int move, Outcome.Verdict caught, Outcome.Verdict escaped, Scenario scenario) {
        List<FightState> states = new ArrayList<>(List.of(from));
        List<Input> starting =
                by == 0 ? List.of(Input.start(move), Input.NONE) : List.of(Input.NONE, Input.start(move));

        FightState state = from;
        int free = 0;
        do {
            Body target = state.body(1 - by);
            free = target.canAct() ? free + 1 : 0;
            state = Fight.step(state, states.size() == 1 ? starting : WAITING);
            states.add(state);
            for (Contact contact : state.contacts()) {
                if (contact.by() == by && (contact.shot() == 0 || contact.shot() > from.launched())) {
                    return free > 0
                            ? new Outcome(escaped, free, "", scenario)
                            : by == 0 && target.airborne()
                                    ? new Outcome(Outcome.Verdict.JUGGLES, 0, "", scenario)
                                    : new Outcome(
                                            caught,
                                            target.state().locked()
                                                    + target.motion().frozen(),
                                            "",
                                            scenario);
                }
            }
        } while (state.mayYetStrike(by));
        return new Outcome(escaped, 0, MissReason.of(states, by).briefly(), scenario);
    }
}
