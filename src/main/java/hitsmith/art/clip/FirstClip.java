package hitsmith.art.clip;

import hitsmith.io.Progress;
import hitsmith.model.source.ArtSource;
import java.util.function.Consumer;

/** Progress that also hands over the first clip of a large source as soon as it is read, if it is as the project remembers it. */
public final class FirstClip implements Progress {
    /** Art that is smaller than this is read so quickly that no clip is shown early. */
    private static final long MANY_PIXELS = 50_000_000;

    private final Progress progress;
    private final ArtSource source;
    private final Consumer<Clip> taker;
    private boolean wanted;

    public FirstClip(Progress progress, ArtSource source, Consumer<Clip> taker) {
        this.progress = progress;
        this.source = source;
        this.taker = taker;
        wanted = source.clips().stream()
                        .mapToLong(clip -> (long) clip.width()
                                * clip.height()
                                * clip.drawings().size())
                        .sum()
                > MANY_PIXELS;
    }

    @Override
    public void report(String doing, int done, int total) {
        progress.report(doing, done, total);
    }

    void offer(Clip clip) {
        source.clips().stream()
                .filter(print ->
                        wanted && print.equals(clip.withName(print.name()).fingerprint()))
                .findFirst()
                .ifPresent(print -> {
                    wanted = false;
                    taker.accept(clip.withName(print.name()));
                });
    }
}
