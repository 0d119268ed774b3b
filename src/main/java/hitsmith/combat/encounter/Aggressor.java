package hitsmith.combat.encounter;

import static java.util.Objects.requireNonNull;

import hitsmith.combat.Body;
import hitsmith.combat.CuePlayer;
import hitsmith.combat.FightState;
import hitsmith.combat.Input;
import hitsmith.combat.MoveSet;
import hitsmith.combat.Scenario;
import hitsmith.combat.lab.Reach;
import hitsmith.model.geometry.Point;
import hitsmith.model.trial.Entrant;
import hitsmith.model.trial.Press;
import java.util.List;
import java.util.Map;

/** Walks up to the nearest foe, and attacks on a rhythm. One that has only contact damage walks into it. */
final class Aggressor implements Player {
    /** One fighter's move against another, each named by its file. */
    record Pairing(String attacker, int move, String target) {}

    private final int self;
    private final List<Entrant> entrants;
    private final Map<String, MoveSet> fighters;
    /** The distance to attack from, which all of an encounter's fighters share. */
    private final Map<Pairing, Integer> ranges;

    private final List<Integer> moves;

    private int started;
    private int nextTick;
    private CuePlayer attack = new CuePlayer(List.of());

    Aggressor(int self, List<Entrant> entrants, Map<String, MoveSet> fighters, Map<Pairing, Integer> ranges) {
        this.self = self;
        this.entrants = entrants;
        this.fighters = fighters;
        this.ranges = ranges;
        MoveSet own = fighter(self);
        int chosen = own.indexOf(entrants.get(self).move());
        moves = chosen >= 0 ? List.of(chosen) : own.blows();
    }

    private MoveSet fighter(int index) {
        return requireNonNull(fighters.get(entrants.get(index).file()));
    }

    @Override
    public Input input(FightState state, Press keyboard) {
        Body body = state.body(self);
        if (!attack.done()) {
            return attack.input(body);
        }
        int foe = body.canAct() && !body.airborne() ? nearestFoe(state) : -1;
        if (foe < 0) {
            return Input.NONE;
        }
        Point to = offset(body, state.body(foe));
        // Seen from above it attacks along either axis, and elsewhere along x. It lines up on the other.
        boolean upright = body.moves().fromAbove() && Math.abs(to.y()) > Math.abs(to.x());
        int ahead = upright ? to.y() : to.x();
        int aside = upright ? to.x() : to.y();
        int slack = Math.max(body.moves().walkSpeed(), body.moves().fighter().depth() / 2);
        int closer = Math.abs(ahead) > range(foe) ? Integer.signum(ahead) : 0;
        int across = Math.abs(aside) > slack ? Integer.signum(aside) : 0;
        if (closer != 0 || across != 0) {
            int pace = queues(state, body, upright ? new Point(0, closer) : new Point(closer, 0)) ? 0 : closer;
            return upright ? Player.going(body, across, pace) : Player.going(body, pace, across);
        }
        Input facing = (upright
                        ? Player.going(body, 0, Integer.signum(ahead))
                        : Player.going(body, Integer.signum(ahead), 0))
                .withWalk(0);
        if (moves.isEmpty() || state.tick() < nextTick) {
            return facing;
        }
        nextTick = state.tick() + entrants.get(self).rhythm();
        attack = new CuePlayer(Scenario.opening(body.moves(), moves.get(started++ % moves.size())));
        return attack.input(body).withTurn(facing.turn()).withHeading(facing.heading());
    }

    /** Over the floor, as it is on the screen. */
    private static Point offset(Body from, Body to) {
        return new Point(to.x() - from.x(), from.moves().fromAbove() ? to.y() - from.y() : from.z() - to.z());
    }

    private int nearestFoe(FightState state) {
        int nearest = -1;
        long least = Long.MAX_VALUE;
        for (int other = 0; other < entrants.size(); other++) {
            if (state.body(self).opposes(state.body(other))
                    && !state.body(other).defeated()) {
                Point to = offset(state.body(self), state.body(other));
                long distance = (long) to.x() * to.x() + (long) to.y() * to.y();
                nearest = distance < least ? other : nearest;
                least = Math.min(least, distance);
            }
        }
        return nearest;
    }

    private int range(int foe) {
        if (moves.isEmpty()) {
            boolean blocked = fighter(self).fighter().traits().solid()
                    && fighter(foe).fighter().traits().solid();
            return blocked
                    ? Scenario.pointBlank(fighter(self), fighter(foe))
                    : fighter(self).walkSpeed();
        }
        return ranges.computeIfAbsent(
                new Pairing(
                        entrants.get(self).file(),
                        moves.get(started % moves.size()),
                        entrants.get(foe).file()),
                pairing -> Reach.of(fighter(self), pairing.move(), fighter(foe))
                        .map(Reach::sure)
                        .orElse(Scenario.pointBlank(fighter(self), fighter(foe))));
    }

    /** It waits behind a teammate, whom it would otherwise shove along or stand in. */
    private boolean queues(FightState state, Body body, Point way) {
        for (int other = 0; other < entrants.size(); other++) {
            Body mate = state.body(other);
            if (!body.opposes(mate) && !mate.defeated() && entrants.get(other).habit() == Entrant.Habit.ATTACKS) {
                Point to = offset(body, mate);
                int ahead = way.x() * to.x() + way.y() * to.y();
                int room = (body.moves().pushbox().w() + mate.moves().pushbox().w()) / 2;
                boolean inLine = Math.abs(way.x() * to.y() + way.y() * to.x())
                        <= (body.moves().fromAbove()
                                ? room / 2
                                : body.moves().fighter().depth());
                if (inLine && ahead > 0 && ahead <= room + body.moves().walkSpeed()) {
                    return true;
                }
            }
        }
        return false;
    }
}
