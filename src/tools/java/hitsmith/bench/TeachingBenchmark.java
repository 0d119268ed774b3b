package hitsmith.bench;

import hitsmith.Drawings;
import hitsmith.io.Progress;
import hitsmith.model.DraftSettings;
import hitsmith.model.Fighter;
import hitsmith.model.Frame;
import hitsmith.model.geometry.Point;
import hitsmith.model.source.Slicing;
import hitsmith.project.Project;
import hitsmith.project.art.ArtImport;
import hitsmith.project.draft.Clicks;
import hitsmith.project.draft.Lessons;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** A click on a blow, and learning from a person's work, on a fighter of 200 large frames. */
@State(Scope.Benchmark)
@BenchmarkMode(org.openjdk.jmh.annotations.Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 6, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(1)
public class TeachingBenchmark {
    private Project project;

    /** Every second animation is accepted, and the rest are drafts. */
    @org.openjdk.jmh.annotations.Setup
    public void open() throws IOException {
        Path sheet = Drawings.write(Files.createTempFile("hitsmith", ".png"), BigSheet.of(200));
        Project drafted = ArtImport.create(List.of(sheet), Slicing.AUTO, DraftSettings.STANDARD, Progress.NONE);
        Files.delete(sheet);
        Fighter fighter = drafted.fighter();
        for (int index = 0; index < fighter.animations().size(); index += 2) {
            fighter = fighter.withAnimation(index, animation -> animation.withEachFrame(Frame::accepted));
        }
        project = drafted.with(fighter);
    }

    @Benchmark
    public Fighter click() {
        return new Clicks(project, 1, 3, new Point(190, 150)).blow();
    }

    @Benchmark
    public Fighter relearnAndRedraft() {
        return Lessons.of(project, Progress.NONE).after();
    }
}
