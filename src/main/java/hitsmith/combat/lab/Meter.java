package hitsmith.combat.lab;

import hitsmith.combat.Body;
import hitsmith.combat.Contact;
import hitsmith.combat.Exchange;
import hitsmith.combat.FightState;
import hitsmith.model.Frame;
import hitsmith.model.Lane;
import hitsmith.model.Phase;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * An exchange as a frame meter: one column for each tick, hitstop left out.
 *
 * @param advantage null without a contact
 */
public record Meter(
        List<Column> columns,
        List<Contact> contacts,
        @Nullable Integer advantage) {
    /** What a fighter is doing on a tick. */
    public enum Cell {
        FREE,
        STARTUP,
        ACTIVE,
        /** Between two of a move's blows. */
        GAP,
        RECOVERY,
        /** In an animation that never strikes. */
        BUSY,
        STUN,
        /** In stun, and in flight. */
        LAUNCHED,
        /** In stun, and beyond reach. */
        DOWN,
        /** In a jump, and free to act. */
        AIR,
        /** Free to act, and beyond reach after a hit. */
        INVULNERABLE,
        DEFEATED
    }

    /** {@code update} counts from the exchange's start, and {@code cells} has one for each fighter. {@code shot} says that one of the attacker's is in flight, and {@code lanes} are the attacker's. */
    public record Column(int update, List<Cell> cells, boolean contact, boolean shot, List<Lane> lanes) {
        public Cell attacker() {
            return cells.get(0);
        }
    }

    /** The first state is the calm before the exchange. */
    public static Meter of(List<FightState> states) {
        List<Column> columns = new ArrayList<>();
        List<Contact> contacts = new ArrayList<>();
        for (int update = 1; update < states.size(); update++) {
            FightState state = states.get(update);
            FightState before = states.get(update - 1);
            contacts.addAll(state.contacts());
            if (state.tick() > before.tick()) {
                columns.add(new Column(
                        update,
                        IntStream.range(0, state.bodies().size())
                                .mapToObj(fighter -> cell(state, before, fighter))
                                .toList(),
                        !state.contacts().isEmpty(),
                        state.shots().stream().anyMatch(shot -> shot.owner() == 0),
                        lanes(state.body(0))));
            }
        }
        return new Meter(columns, contacts, Exchange.advantage(states));
    }

    private static List<Lane> lanes(Body body) {
        List<Frame> frames = body.pose().move().animation().frames();
        return frames.isEmpty() ? List.of() : Lane.of(frames.get(body.pose().frame()));
    }

    public static Cell cell(FightState state, FightState before, int fighter) {
        Body body = state.body(fighter);
        Body was = before.body(fighter);
        boolean struckNow = state.contacts().stream().anyMatch(contact -> contact.target() == fighter);
        // Stun is the ticks after the contact, so the contact tick shows what was interrupted.
        boolean interrupted = struckNow && (was.canAct() || was.attacking());
        if (body.defeated() && !interrupted) {
            return Cell.DEFEATED;
        }
        if (body.stunned() && !interrupted) {
            return body.down() ? Cell.DOWN : body.motion().arc() != null ? Cell.LAUNCHED : Cell.STUN;
        }
        if (!body.attacking() && !(interrupted && body.pose().phase() != Phase.NONE)) {
            return (interrupted ? was : body).airborne()
                    ? Cell.AIR
                    : !interrupted && body.condition().invulnerable() > 0 ? Cell.INVULNERABLE : Cell.FREE;
        }
        return switch (body.pose().phase()) {
            case STARTUP -> Cell.STARTUP;
            case ACTIVE -> Cell.ACTIVE;
            case GAP -> Cell.GAP;
            case RECOVERY -> Cell.RECOVERY;
            case NONE -> Cell.BUSY;
        };
    }

    /** The index of the column that an update belongs to; -1 before the first. */
    public int columnAt(int update) {
        int index = columns.size() - 1;
        while (index >= 0 && columns.get(index).update() > update) {
            index--;
        }
        return index;
    }
}
