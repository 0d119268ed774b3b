package hitsmith;

/** Arithmetic in whole numbers. Division rounds toward zero, so a mirrored fight gives the mirrored result. */
final class Fine {
    /** A fine value is in thousandths of a pixel. */
    static final long PER_PIXEL = 1000;

    private static final long DIAGONAL = 707;

    private Fine() {}

    /** The whole pixels to move on one tick, when a distance is spread over several ticks. */
    static int share(long distance, int tick, long ticks) {
        return (int) (distance * tick / ticks - distance * (tick - 1) / ticks);
    }

    /** The distance to move along each axis, to cover a distance in one of the eight directions. */
    static int perAxis(int dx, int dy, int distance) {
        if (dx == 0 || dy == 0) return distance;
        return Integer.signum(distance) * (int) ((Math.abs(distance) * DIAGONAL + PER_PIXEL / 2) / PER_PIXEL);
    }

    /** The part of a distance that is covered after age ticks, when the movement slows evenly to a stop over the given number of ticks. */
    static int eased(long distance, long age, long ticks) {
        return (int) (distance * age * (2 * ticks - age) / (ticks * ticks));
    }

    static long fallen(long down, long gravity, long ticks) {
        return down * ticks + gravity * (ticks * (ticks + 1) / 2);
    }
}
