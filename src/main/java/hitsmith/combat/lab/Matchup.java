package hitsmith.combat.lab;

import hitsmith.combat.Contact;
import hitsmith.combat.Dummy;
import hitsmith.combat.Exchange;
import hitsmith.combat.FightState;
import hitsmith.combat.MoveSet;
import hitsmith.combat.Scenario;
import java.util.List;

/** A question to ask of every pair of moves. The first is always the attacker's. */
public enum Matchup {
    /** Both start on one tick. */
    CLASH,
    /** The first is blocked, and the defender answers with the second. */
    PUNISH,
    /** The first hits, and the attacker follows with the second. */
    LINK;

    /** The answer for one pair. */
    public enum Verdict {
        WINS,
        LOSES,
        TRADES,
        PUNISHED,
        SAFE,
        LINKS,
        DROPS,
        MISSES
    }

    /** The moves that head the columns. */
    public MoveSet columnsOf(MoveSet attacker, MoveSet defender) {
        return this == LINK ? attacker : defender;
    }

    public Scenario scenario(MoveSet attacker, int first, MoveSet defender, int second, int distance) {
        Scenario plain = Scenario.of(attacker, first, defender, Dummy.STANDS, distance);
        return this == LINK
                ? plain.withFollowUp(second)
                : plain.withDummy(new Dummy(this == CLASH ? Dummy.Habit.ATTACK : Dummy.Habit.BLOCK_AND_ANSWER, second));
    }

    /** A row for each of the attacker's attacks. */
    public List<List<Verdict>> grid(MoveSet attacker, MoveSet defender, int distance) {
        List<Integer> columns = columnsOf(attacker, defender).attacks();
        return attacker.attacks().stream()
                .map(first -> columns.stream()
                        .map(second -> judge(Exchange.run(scenario(attacker, first, defender, second, distance))))
                        .toList())
                .toList();
    }

    private Verdict judge(Exchange exchange) {
        List<Contact> contacts = exchange.contacts();
        if (contacts.isEmpty()) {
            return Verdict.MISSES;
        }
        return switch (this) {
            case CLASH -> {
                boolean ours = contacts.stream().anyMatch(contact -> contact.by() == 0);
                yield ours && contacts.stream().anyMatch(contact -> contact.by() != 0)
                        ? Verdict.TRADES
                        : ours ? Verdict.WINS : Verdict.LOSES;
            }
            case PUNISH -> caughtHelpless(exchange.states(), 0, 1) ? Verdict.PUNISHED : Verdict.SAFE;
            case LINK -> linked(exchange.states());
        };
    }

    private static Verdict linked(List<FightState> states) {
        int free = 1;
        while (!states.get(free).body(0).canAct()) {
            free++;
        }
        return caughtHelpless(states, 1, free + 1) ? Verdict.LINKS : Verdict.DROPS;
    }

    /** Whether the first contact on a fighter, by a strike made from that update on, came before it could act. */
    private static boolean caughtHelpless(List<FightState> states, int target, int from) {
        int earlierShots = states.get(Math.min(from, states.size()) - 1).launched();
        for (int update = from; update < states.size(); update++) {
            for (Contact contact : states.get(update).contacts()) {
                if (contact.target() == target && (contact.shot() == 0 || contact.shot() > earlierShots)) {
                    return !states.get(update - 1).body(target).canAct();
                }
            }
        }
        return false;
    }
}
