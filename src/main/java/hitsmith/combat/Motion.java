package hitsmith.combat;

import hitsmith.model.Facing;
import hitsmith.model.geometry.Point;
import hitsmith.model.geometry.Shape;
import io.soabase.recordbuilder.core.RecordBuilder;
import org.jspecify.annotations.Nullable;

/**
 * Where a fighter is, and what is moving it or holding it still.
 *
 * @param z on a belt, how far from the camera it stands
 * @param frozen the ticks of hitstop to come
 * @param arc null unless it is in flight
 */
@RecordBuilder
public record Motion(
        int x,
        int y,
        int z,
        Facing facing,
        Slide slide,
        int frozen,
        @Nullable Arc arc) implements MotionBuilder.With {

    /** A shape relative to the origin and facing right, placed on the stage. */
    public Shape place(Shape local) {
        return (facing == Facing.RIGHT ? local : local.mirroredAbout(0)).moved(x, y);
    }

    /** One tick's travel, pushback and flight. Seen from above there is no floor, and no height. */
    Motion travelled(int forward, int down, int further, boolean fromAbove) {
        Slide rest = slide.older();
        Point before = slide.left();
        Point after = rest.left();
        int nextX = x + facing.sign() * forward + before.x() - after.x();
        int nextY = y + down + before.y() - after.y();
        if (arc == null) {
            return new Motion(nextX, fromAbove ? nextY : Math.min(0, nextY), z + further, facing, rest, frozen, null);
        }
        Arc flown = arc.older(fromAbove ? 0 : down);
        Point was = arc.covered(arc.age());
        Point now = arc.covered(flown.age());
        return new Motion(
                nextX + now.x() - was.x(),
                fromAbove ? nextY + now.y() - was.y() : flown.y(flown.age()),
                z,
                facing,
                rest,
                frozen,
                flown.landsBy(flown.age()) ? null : flown);
    }

    Motion frozenFor(int ticks) {
        return withFrozen(Math.max(frozen, ticks));
    }

    /** The ticks until its flight ends; 0 without one. */
    int flightLeft() {
        return arc == null ? 0 : arc.ticksLeft();
    }
}
