package hitsmith.bench;

import hitsmith.Drawings;
import hitsmith.art.image.Bitmap;
import hitsmith.art.image.Sprite;
import hitsmith.cast.Comparison;
import hitsmith.cast.Member;
import hitsmith.export.ExportFolder;
import hitsmith.export.Replacing;
import hitsmith.export.catalog.Targets;
import hitsmith.io.Progress;
import hitsmith.model.DraftSettings;
import hitsmith.model.Fighter;
import hitsmith.model.source.Slicing;
import hitsmith.problem.Limits;
import hitsmith.project.Project;
import hitsmith.project.art.ArtImport;
import hitsmith.project.store.ProjectFile;
import hitsmith.project.store.ProjectOpener;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javax.management.NotificationEmitter;

/** Times each step of the job, and finds its peak memory, on fighters of 200, 2,000 and 20,000 frames. Each size has a process of its own. */
public final class ScaleBenchmark {
    private static final int FRAMES_IN_A_MOVE = 20;
    private static final int SMALLEST = 200;
    private static final AtomicLong PEAK = new AtomicLong();

    private ScaleBenchmark() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        if (args.length > 0) {
            watchTheHeap();
            job(SMALLEST, row -> {});
            job(Integer.parseInt(args[0]), System.out::println);
            return;
        }
        for (int frames = SMALLEST; frames <= Limits.FRAMES; frames *= 10) {
            List<String> command = new ArrayList<>(Timings.java(ScaleBenchmark.class, String.valueOf(frames)));
            // With a small young generation, collections come often enough to see the peak.
            command.addAll(1, List.of("-XX:+UseSerialGC", "-Xmn16m", "-Xms32m"));
            new ProcessBuilder(command).inheritIO().start().waitFor();
        }
    }

    private static void watchTheHeap() {
        ManagementFactory.getGarbageCollectorMXBeans()
                .forEach(collector -> ((NotificationEmitter) collector)
                        .addNotificationListener(
                                (note, any) -> PEAK.accumulateAndGet(
                                        ManagementFactory.getMemoryMXBean()
                                                .getHeapMemoryUsage()
                                                .getUsed(),
                                        Math::max),
                                null,
                                null));
    }

    private static void job(int frames, Consumer<String> out) throws IOException {
        Path folder = Files.createTempDirectory("hitsmith-bench");
        List<Path> art = List.of(folder.resolve("hero"));
        for (int move = 0; move < frames / FRAMES_IN_A_MOVE; move++) {
            int own = move;
            Drawings.row(
                    art.get(0).resolve((move == 0 ? "idle" : "attack" + move) + "_strip" + FRAMES_IN_A_MOVE + ".png"),
                    IntStream.range(0, FRAMES_IN_A_MOVE)
                            .mapToObj(frame -> drawing(own, frame))
                            .toList());
        }
        Consumer<String> row = words -> out.accept(frames + " frames, " + words);
        Path file = folder.resolve("hero.hitsmith");
        Fighter drafted = timed(
                        "drafting",
                        row,
                        () -> ArtImport.create(art, Slicing.AUTO, DraftSettings.STANDARD, Progress.NONE))
                .fighter();
        timed("saving", row, () -> ProjectFile.asItIs(file).save(drafted, Progress.NONE));
        Project opened = timed("opening", row, () -> ProjectOpener.openProject(file, Progress.NONE))
                .project();
        Member before = new Member("hero", file, opened.fighter());
        Member after = before.with(opened.fighter()
                .withAnimation(1, move -> move.withFrame(0, frame -> frame.correctTicks(1))));
        timed("diff", row, () -> Comparison.of(List.of(before), List.of(after), Progress.NONE));
        timed(
                "export",
                row,
                () -> new ExportFolder(folder.resolve("game"))
                        .export(
                                opened,
                                file,
                                Targets.withId("godot").orElseThrow(),
                                Replacing.all(false),
                                warning -> {}));
    }

    /** No two frames are alike, so that none shares another's pixels or boxes. */
    private static Sprite drawing(int move, int frame) {
        Bitmap image = Drawings.pose(move == 0 ? 0 : Math.max(0, 24 - 5 * Math.abs(frame - 9)))
                .whole();
        image.set(Drawings.BODY.x() + 1, Drawings.BODY.y() + 1, Drawings.SKIN + FRAMES_IN_A_MOVE * move + frame);
        return Sprite.of(image);
    }

    private static <T> T timed(String step, Consumer<String> row, Supplier<T> work) {
        System.gc();
        PEAK.set(ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed());
        long start = System.nanoTime();
        T result = work.get();
        row.accept(String.format(
                Locale.ROOT, "%s: %.2f s, %d MB", step, (System.nanoTime() - start) / 1e9, PEAK.get() >> 20));
        return result;
    }
}
