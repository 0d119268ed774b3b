package hitsmith.bench;

import hitsmith.Drawings;
import hitsmith.Fighters;
import hitsmith.cast.Comparison;
import hitsmith.cast.Member;
import hitsmith.cast.Roster;
import hitsmith.combat.MoveSet;
import hitsmith.io.Progress;
import hitsmith.model.Fighter;
import hitsmith.model.Phase;
import hitsmith.model.PhaseLengths;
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
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Thirty fighters of thirty moves, read from disk each time. In the newer cast, one move of each is slower. */
@State(org.openjdk.jmh.annotations.Scope.Benchmark)
@BenchmarkMode(org.openjdk.jmh.annotations.Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 4, time = 2)
@Measurement(iterations = 4, time = 2)
@Fork(1)
public class CastBenchmark {
    private Path folder;

    @org.openjdk.jmh.annotations.Setup
    public void prepare() throws IOException {
        folder = Files.createTempDirectory("hitsmith-bench");
        Fighter thirty =
                CombatBenchmark.thirty(new MoveSet(Drawings.sample("knight").fighter()));
        for (int i = 0; i < 30; i++) {
            int own = i;
            Fighter fighter = thirty.withName("fighter" + i)
                    .withAnimation(
                            thirty.indexOf("slash"), move -> PhaseLengths.setPhase(move, Phase.RECOVERY, 10 + own));
            Fighters.save(fighter, folder.resolve("old/" + i + ".hitsmith"));
            Fighters.save(
                    fighter.withAnimation(
                            thirty.indexOf("stab"), move -> PhaseLengths.setPhase(move, Phase.STARTUP, 8)),
                    folder.resolve("new/" + i + ".hitsmith"));
        }
    }

    private List<Member> read(String cast) {
        return Roster.read(folder.resolve(cast), warning -> {});
    }

    @Benchmark
    public Object check() {
        return Roster.check(read("new"), warning -> {}, Progress.NONE);
    }

    @Benchmark
    public Object compare() {
        return Comparison.of(read("old"), read("new"), Progress.NONE).lines();
    }
}
