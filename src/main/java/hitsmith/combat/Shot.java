package hitsmith.combat;

import hitsmith.model.Facing;
import hitsmith.model.geometry.FinePoint;
import hitsmith.model.geometry.Point;

/**
 * A projectile in flight. Its position follows from its launch and the time since, so nothing else is stored.
 *
 * @param tick the tick of the launch
 * @param origin where its owner stood then
 * @param swing whom it has struck, under the number of the swing that launched it
 * @param fromStance whether a looping stance launched it, and so will launch more for ever
 * @param age the ticks since the launch
 */
public record Shot(
        int id,
        int owner,
        int tick,
        Point origin,
        int z,
        Facing facing,
        Flight flight,
        boolean fromStance,
        int age,
        Swing swing) {
    public FinePoint after(int ticks) {
        FinePoint local = flight.after(ticks);
        FinePoint base = FinePoint.of(origin.x(), origin.y());
        return new FinePoint(base.x() + local.x() * facing.sign(), base.y() + local.y());
    }

    public FinePoint position() {
        return after(age);
    }

    /** Where this tick's path began. */
    public FinePoint previous() {
        return after(Math.max(0, age - 1));
    }

    public int radius() {
        return flight.projectile().radius();
    }

    public Shot aged(int ticks) {
        return new Shot(id, owner, tick, origin, z, facing, flight, fromStance, ticks, swing);
    }

    Shot having(int fighter) {
        return new Shot(
                id,
                owner,
                tick,
                origin,
                z,
                facing,
                flight,
                fromStance,
                age,
                swing.having(new Swing.Struck(flight.hit().number(), fighter, age)));
    }
}
