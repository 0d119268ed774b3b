package hitsmith.project.store;

import hitsmith.art.clip.Art;
import hitsmith.art.clip.Clip;
import hitsmith.art.clip.EarlyClips;
import hitsmith.io.Progress;
import hitsmith.model.source.ArtSource;
import hitsmith.model.source.ClipFingerprint;
import hitsmith.project.Project;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Function;

/** Gives large art's project before all of the art is ready, so that work can begin. */
final class Previews {
    /** Each hand-over makes the window draw its lists again. */
    private static final Duration PAUSE = Duration.ofMillis(700);

    private Previews() {}

    /** Progress for reading a stored source. {@code taker} gets the art so far, now and then. It holds only the clips that are as the project remembers them. */
    static Progress ofStored(ArtSource source, Progress progress, Consumer<Art> taker) {
        if (!EarlyClips.slow(
                source.clips().stream()
                        .mapToDouble(clip -> clip.drawings().size())
                        .sum(),
                source.clips().stream()
                        .mapToDouble(clip -> (double) clip.width()
                                * clip.height()
                                * clip.drawings().size())
                        .sum())) {
            return progress;
        }
        Map<String, Clip> read = new LinkedHashMap<>();
        AtomicLong due = new AtomicLong(System.nanoTime());
        return new EarlyClips(progress, (clip, share) -> {
            ClipFingerprint found = clip.fingerprint();
            source.clips().stream()
                    .filter(print -> !read.containsKey(print.name()) && print.equals(found.withName(print.name())))
                    .findFirst()
                    .ifPresent(print -> {
                        read.put(print.name(), clip.withName(print.name()));
                        if (System.nanoTime() - due.get() >= 0) {
                            taker.accept(Art.of(List.copyOf(read.values())));
                            due.set(System.nanoTime() + PAUSE.toNanos());
                        }
                    });
        });
    }

    /** Progress for reading fresh art. {@code taker} gets a project of its first clip, if the rest look like taking long. */
    static Progress ofFresh(Function<Clip, Project> drafting, Progress progress, Consumer<Project> taker) {
        AtomicBoolean wanted = new AtomicBoolean(true);
        return new EarlyClips(progress, (clip, share) -> {
            double frames = clip.cels().size() / share;
            if (share < 0.5
                    && EarlyClips.slow(frames, frames * clip.width() * clip.height())
                    && wanted.getAndSet(false)) {
                taker.accept(drafting.apply(clip));
            }
        });
    }
}
