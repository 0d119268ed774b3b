package hitsmith.model;

import hitsmith.problem.Limits;
import java.util.Arrays;

/** Turns frame rates and milliseconds into whole ticks. */
public final class Timing {

    private Timing() {}

    /** Rounds the running total rather than each frame, so a long move does not drift. No frame gets under 1. */
    public static int[] ticks(double[] millis, int tickRate) {
        int[] ticks = new int[millis.length];
        double elapsed = 0;
        long given = 0;
        for (int i = 0; i < millis.length; i++) {
            elapsed += Math.min(millis[i] * tickRate / 1000, Limits.FRAME_TICKS);
            // The nudge keeps an exact half from rounding down through floating-point error.
            ticks[i] = Limits.clamp((int) (Math.round(elapsed + 1e-7) - given), 1, Limits.FRAME_TICKS);
            given += ticks[i];
        }
        return ticks;
    }

    public static int[] ticks(int frames, double fps, int tickRate) {
        Limits.requireFps(fps);
        double[] millis = new double[frames];
        Arrays.fill(millis, 1000 / fps);
        return ticks(millis, tickRate);
    }

    /** Whether a time is longer than the longest hold, to which {@link #ticks} cuts it. */
    public static boolean tooLong(double millis, int tickRate) {
        return Math.round(millis * tickRate / 1000) > Limits.FRAME_TICKS;
    }

    /** The warning for an animation whose holds were cut down to the limit. */
    public static String cutDown(String animation) {
        return "'" + animation + "' shows a frame for longer than the longest hold, so that frame is held for "
                + Limits.FRAME_TICKS + " ticks";
    }

    public static long millis(int ticks, int tickRate) {
        return Math.round(ticks * 1000.0 / tickRate);
    }
}
