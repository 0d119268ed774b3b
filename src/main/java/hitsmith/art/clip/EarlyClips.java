package hitsmith.art.clip;

import hitsmith.io.Progress;
import java.util.List;
import java.util.function.ObjDoubleConsumer;

/** Progress that also hands over each clip as soon as it is whole, so that large art can be shown before all of it is ready. */
public final class EarlyClips implements Progress {
    /** Less than this is ready so quickly that nothing need be shown early. */
    private static final long MANY_PIXELS = 50_000_000;

    private static final long MANY_FRAMES = 1_000;

    private final Progress progress;
    private final ObjDoubleConsumer<Clip> taker;
    private volatile double share = 1;

    /** {@code taker} is also told about what share of the art that clip is, or the clips up to it are. */
    public EarlyClips(Progress progress, ObjDoubleConsumer<Clip> taker) {
        this.progress = progress;
        this.taker = taker;
    }

    public static boolean slow(double frames, double pixels) {
        return frames > MANY_FRAMES || pixels > MANY_PIXELS;
    }

    @Override
    public void report(String doing, int done, int total) {
        share = (done + 1.0) / Math.max(1, total);
        progress.report(doing, done, total);
    }

    static void offer(Progress progress, Clip clip) {
        if (progress instanceof EarlyClips early) {
            early.taker.accept(clip, early.share);
        }
    }

    /** For art that is read whole, and has yet to be drafted. */
    public static void offerFirst(Progress progress, List<Clip> clips) {
        if (progress instanceof EarlyClips early && !clips.isEmpty()) {
            early.taker.accept(
                    clips.get(0),
                    (double) clips.get(0).cels().size()
                            / clips.stream()
                                    .mapToInt(clip -> clip.cels().size())
                                    .sum());
        }
    }
}
