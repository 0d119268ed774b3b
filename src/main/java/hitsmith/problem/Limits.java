package hitsmith.problem;

/** Bounds on input, far above real use. They are checked before anything is allocated. */
public final class Limits {
    public static final int IMAGE_SIDE = 65_536;
    public static final long IMAGE_PIXELS = 8192L * 4096;
    /** Pixels inside the opaque bounds of all the frames of one source. */
    public static final long ART_PIXELS = 1_500_000_000L;

    public static final int FRAMES = 20_000;
    public static final int FRAME_TICKS = 3_600;
    public static final int ANIMATION_TICKS = 216_000;
    public static final int BOXES_PER_FRAME = 256;
    public static final int COORDINATE = 100_000;
    public static final int OFFSET = 4_096;
    public static final int RADIUS = 50_000;
    public static final int TICK_RATE = 1_000;
    public static final int FIGHTERS = 64;
    public static final int HIT_NUMBER = 999;
    public static final int BOX_ID = 1_000_000;
    public static final int DAMAGE = 1_000_000;
    public static final int SPEED = 10_000;
    public static final int FLIGHT_SPEED = 1_000;
    public static final double SLOWEST_FPS = 0.01;

    private Limits() {}

    /** Refuses a value outside {@code min..max}, naming the value and the bound. */
    public static void require(String what, long value, long min, long max) {
        if (value < min || value > max) {
            throw new InputProblem(what + " is " + value + ", but must be from " + min + " to " + max);
        }
    }

    public static void requireFps(double fps) {
        if (!(fps >= SLOWEST_FPS && fps <= TICK_RATE)) {
            throw new InputProblem("fps is " + fps + ", but must be from " + SLOWEST_FPS + " to " + TICK_RATE);
        }
    }

    public static void requireCoordinate(String what, int value) {
        require(what, value, -COORDINATE, COORDINATE);
    }

    public static int clamp(int value, int min, int max) {
        return Math.max(min, Math.min(max, value));
    }

    /** Speeds are kept to a thousandth, so that combat needs no fractions. */
    public static double toThousandth(double value) {
        return Math.round(value * 1000) / 1000.0;
    }
}
