package hitsmith.combat;

import hitsmith.model.geometry.Point;

/**
 * Pushback on its way, signed along each axis.
 *
 * @param whole the distance as it began. One that halves begins again on every tick
 * @param ticks over which it slows evenly; 0 if half of what is left goes on each tick
 */
public record Slide(Point whole, int ticks, int age) {
    public static final Slide NONE = new Slide(Point.ZERO, 0, 0);

    /** What is still to travel. */
    public Point left() {
        return age == 0 ? whole : new Point(left(whole.x()), left(whole.y()));
    }

    private int left(int distance) {
        long all = (long) ticks * ticks;
        return distance - (int) (distance * (all - (long) (ticks - age) * (ticks - age)) / all);
    }

    public boolean still() {
        return left().equals(Point.ZERO);
    }

    Slide older() {
        if (ticks > 0) {
            return age + 1 < ticks ? new Slide(whole, ticks, age + 1) : NONE;
        }
        return Math.abs(whole.x()) < 2 && Math.abs(whole.y()) < 2
                ? NONE
                : new Slide(new Point(whole.x() / 2, whole.y() / 2), 0, 0);
    }

    /** It begins again with more to travel, over the longer of the two times. */
    Slide plus(int dx, int over) {
        return new Slide(left().plus(dx, 0), Math.max(ticks, over), 0);
    }
}
