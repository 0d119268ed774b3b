package hitsmith;

import com.badlogic.gdx.utils.JsonValue;
import hitsmith.FighterData.Box;
import hitsmith.HitsmithFighter.Line;
import hitsmith.HitsmithFighter.Shape;
import java.util.ArrayList;
import java.util.List;

/** A projectile in a {@link Fight}. Its position is calculated from its launch and its age. */
public final class Shot {
    static final long MISSES = Long.MAX_VALUE;

    /** Identifies the shot across a rollback, since loading a snapshot makes new Shot objects. */
    public final int id;
    public final Body owner;
    /** The projectile from the fighter's data, with its radius, life and animation. */
    public final JsonValue projectile;
    public final JsonValue hit;
    public final String move;
    public final int facing;
    /** In a belt-scroller, how far from the camera the projectile flies. */
    public final int z;
    public int age;

    final int born, swing;
    Strikes struck = Strikes.NONE;

    private final int originX, originY;

    Shot(int id, Body owner, JsonValue projectile, int born) {
        this.id = id;
        this.owner = owner;
        this.projectile = projectile;
        this.born = born;
        hit = owner.hitOf(projectile.getInt("hit"));
        move = owner.animation.getString("name");
        facing = owner.facing * owner.flip;
        swing = owner.swing;
        originX = owner.x;
        originY = owner.y;
        z = owner.z;
    }

    Shot(Shot other) {
        id = other.id; owner = other.owner; projectile = other.projectile; hit = other.hit; move = other.move; swing = other.swing;
        born = other.born; originX = other.originX; originY = other.originY; facing = other.facing;
        z = other.z; age = other.age; struck = other.struck;
    }

    /** The centre in pixels, for drawing. */
    public float x() {
        return (float) fineX() / Fine.PER_PIXEL;
    }

    public float y() {
        return (float) fineY() / Fine.PER_PIXEL;
    }

    /** The centre, in thousandths of a pixel. */
    public long fineX() {
        return fineXAt(age);
    }

    public long fineY() {
        return fineYAt(age);
    }

    void flyTo(int tick) {
        age = tick - born;
    }

    boolean isSpent(int left, int right) {
        return age >= (homes() ? Math.min(projectile.getInt("life"), projectile.getInt("arrival")) : projectile.getInt("life"))
                || (struck != Strikes.NONE && !projectile.getBoolean("pierce"))
                || fineX() <= left * Fine.PER_PIXEL
                || fineX() >= right * Fine.PER_PIXEL;
    }

    /** The target's hurtboxes that the projectile touches as it moves on this tick. */
    List<Box> touched(Body target) {
        Line path = path();
        List<Box> met = new ArrayList<>();
        for (Box box : target.hurtboxes()) {
            if (box.isSweptBy(path, projectile.getInt("radius") * Fine.PER_PIXEL, Fine.PER_PIXEL)) met.add(box);
        }
        return met;
    }

    private Line path() {
        long before = Math.max(0, age - 1);
        return new Line(fineXAt(before), fineYAt(before), fineX(), fineY());
    }

    /** The distance from where the projectile starts this tick to the bounds of the nearest hurtbox that it meets, or MISSES. */
    long reach(Body target) {
        long fine = Fine.PER_PIXEL, least = MISSES;
        Line path = path();
        for (Box box : touched(target)) {
            long across = Shape.gap(path.x1, box.x * fine, (box.x + box.w) * fine);
            least = Math.min(least, across + Shape.gap(path.y1, box.y * fine, (box.y + box.h) * fine));
        }
        return least;
    }

    private boolean homes() {
        return projectile.getInt("arrival") > 0;
    }

    private long fineXAt(long ticks) {
        long flown = homes() ? homing(projectile.getInt("targetX") - projectile.getInt("x"), projectile.getInt("vxFine"), ticks) : projectile.getInt("vxFine") * ticks;
        return originX * Fine.PER_PIXEL + (projectile.getInt("x") * Fine.PER_PIXEL + flown) * facing;
    }

    private long fineYAt(long ticks) {
        long flown = homes()
                ? homing(projectile.getInt("targetY") - projectile.getInt("y"), projectile.getInt("vyFine"), ticks)
                : Fine.fallen(projectile.getInt("vyFine"), projectile.getInt("gravityFine"), ticks);
        return (originY + projectile.getInt("y")) * Fine.PER_PIXEL + flown;
    }

    /** A homing shot sets off at its own speed, and bends so as to close the gap on the tick of arrival. */
    private long homing(long gap, long speed, long ticks) {
        long arrival = projectile.getInt("arrival");
        return speed * ticks + (gap * Fine.PER_PIXEL - speed * arrival) * ticks * ticks / (arrival * arrival);
    }
}
