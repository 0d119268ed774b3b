package hitsmith.project.art;

import hitsmith.art.clip.Art;
import hitsmith.art.clip.Clip;
import hitsmith.art.image.Bitmap;
import hitsmith.art.image.Sprite;
import hitsmith.io.Progress;
import hitsmith.model.DraftSettings;
import hitsmith.model.Fighter;
import hitsmith.model.geometry.Rect;
import hitsmith.model.source.Slicing;
import hitsmith.project.Project;
import hitsmith.project.format.HitboxesJson;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Drafts a stick figure on a spare core while the first art is decoded, so that the code for drafting has been loaded and compiled by the time that it is needed. */
final class Rehearsal {
    private static final int SIDE = 32;
    private static final int FRAMES = 4;
    private static final AtomicBoolean DUE =
            new AtomicBoolean(Runtime.getRuntime().availableProcessors() > 1);
    private static volatile CompletableFuture<?> running = CompletableFuture.completedFuture("");

    private Rehearsal() {}

    static Art during(DraftSettings.Method method, Supplier<Art> reading) {
        if (DUE.getAndSet(false)) {
            running = CompletableFuture.runAsync(() -> rehearse(DraftSettings.STANDARD.withMethod(method)));
        }
        try {
            return reading.get();
        } finally {
            await();
        }
    }

    /** Two threads that set up the same classes in different orders could wait for each other. */
    static void await() {
        running.join();
    }

    private static void rehearse(DraftSettings settings) {
        Art art = Art.of(List.of(Clip.ofSprites(
                "punch",
                IntStream.range(0, FRAMES).mapToObj(Rehearsal::punching).toList())));
        Project bare = Project.withoutArt(Fighter.of("", List.of()).withDraft(settings));
        HitboxesJson.write(ArtImport.add(bare, List.of(Path.of("punch")), Slicing.AUTO, art, Progress.NONE)
                        .fighter())
                .text();
    }

    private static Sprite punching(int frame) {
        Bitmap image = new Bitmap(SIDE, SIDE);
        image.fill(new Rect(4, 4, 8, SIDE - 4), 0xff808080);
        image.fill(new Rect(4, 12, 9 + 5 * frame, 3), 0xff808080);
        return Sprite.of(image);
    }
}
