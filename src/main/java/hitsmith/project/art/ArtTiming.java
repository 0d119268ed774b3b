package hitsmith.project.art;

import hitsmith.model.Animation;
import hitsmith.model.Frame;
import hitsmith.model.Timing;
import hitsmith.model.source.ClipFingerprint;
import hitsmith.model.source.DrawingFingerprint;
import hitsmith.problem.Limits;
import java.util.function.IntPredicate;

/** The holds that art asks for. */
final class ArtTiming {
    private ArtTiming() {}

    /** A hold for each picture: the file's own timing, unless an fps was asked for. */
    static int[] ticks(ClipFingerprint clip, double askedFps, int tickRate) {
        return Timing.ticks(millis(clip, askedFps), tickRate);
    }

    static double[] millis(ClipFingerprint clip, double askedFps) {
        boolean own = askedFps == 0 && clip.timed();
        double even = 1000 / nominalFps(clip, askedFps);
        return clip.drawings().stream()
                .mapToDouble(drawing -> own ? drawing.millis() : even)
                .toArray();
    }

    static double nominalFps(ClipFingerprint clip, double askedFps) {
        if (askedFps != 0 || !clip.timed()) {
            return askedFps != 0 ? askedFps : Animation.DEFAULT_FPS;
        }
        double average = 1000
                * clip.drawings().size()
                / clip.drawings().stream()
                        .mapToDouble(DrawingFingerprint::millis)
                        .sum();
        return Math.max(Limits.SLOWEST_FPS, Math.min(Limits.TICK_RATE, Math.round(average * 100) / 100.0));
    }

    /** Whether every hold that no person set is the one given for its drawing. */
    static boolean kept(Animation animation, int[] ticks) {
        return animation.frames().stream()
                .allMatch(frame -> !follows(frame, ticks) || frame.ticks() == ticks[frame.drawing()]);
    }

    /** Gives the chosen drawings these holds, where no person has set one. */
    static Animation retimed(Animation animation, int[] ticks, IntPredicate drawings) {
        return animation.withEachFrame(frame -> follows(frame, ticks) && drawings.test(frame.drawing())
                ? frame.withTicks(ticks[frame.drawing()])
                : frame);
    }

    /** Whether the art shows a frame for longer than the longest hold, and no person has set that frame's hold since. */
    static boolean cutDown(Animation animation, ClipFingerprint clip, double askedFps, int tickRate) {
        double[] millis = millis(clip, askedFps);
        return animation.frames().stream()
                .anyMatch(frame -> frame.ticks() == Limits.FRAME_TICKS
                        && !frame.timing().ticksProvenance().settled()
                        && frame.drawing() >= 0
                        && frame.drawing() < millis.length
                        && Timing.tooLong(millis[frame.drawing()], tickRate));
    }

    private static boolean follows(Frame frame, int[] ticks) {
        return frame.drawing() >= 0
                && frame.drawing() < ticks.length
                && !frame.timing().ticksProvenance().settled();
    }
}
