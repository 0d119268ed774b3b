package hitsmith.bench;

import hitsmith.Drawings;
import hitsmith.combat.Exchange;
import hitsmith.combat.MoveSet;
import hitsmith.combat.Scenario;
import hitsmith.combat.combo.ComboSearch;
import hitsmith.combat.encounter.Bout;
import hitsmith.combat.lab.Matchup;
import hitsmith.combat.lab.Windows;
import hitsmith.model.Animation;
import hitsmith.model.Fighter;
import hitsmith.model.FrameData;
import hitsmith.model.Phase;
import hitsmith.model.PhaseLengths;
import hitsmith.model.geometry.Perspective;
import hitsmith.model.trial.Dummy;
import hitsmith.model.trial.Encounter;
import hitsmith.model.trial.Entrant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** One exchange, a chart, an encounter, and the three grids and the combo routes of thirty moves. They are the knight's seven, at many speeds and with their cancels. */
@State(Scope.Benchmark)
@BenchmarkMode(org.openjdk.jmh.annotations.Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 6, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(1)
public class CombatBenchmark {
    private Scenario slash;
    private MoveSet thirty;
    private Windows.Duel duel;
    private Encounter crowd;

    @org.openjdk.jmh.annotations.Setup
    public void prepare() {
        MoveSet knight = new MoveSet(Drawings.sample("knight").fighter());
        slash = Scenario.of(knight, knight.fighter().indexOf("slash"), knight, Dummy.STANDS, 50);
        System.out.println("The exchange lasts " + (exchange().states().size() - 1) + " updates, at 60 a second");
        thirty = new MoveSet(thirty(knight));
        MoveSet slow = new MoveSet(knight.fighter()
                .withAnimation(
                        slash.move(),
                        move -> PhaseLengths.setPhase(
                                PhaseLengths.setPhase(move, Phase.STARTUP, 79),
                                Phase.RECOVERY,
                                21 - FrameData.of(move).active())));
        duel = new Windows.Duel(knight, slash.move(), slow, slash.move());
        crowd = new Encounter(
                "crowd",
                Perspective.BELT,
                IntStream.range(0, 50)
                        .mapToObj(i -> Entrant.USUAL
                                .withTeam(1 + i % 2)
                                .withHabit(Entrant.Habit.ATTACKS)
                                .withX((i % 2 == 0 ? -1 : 1) * (60 + 25 * (i / 10)))
                                .withY(12 * (i / 2 % 5))
                                .withRhythm(60 + i))
                        .toList(),
                List.of());
        System.out.println("The chart has " + duel.at(20).results().size() + " ticks. The encounter has "
                + encounter().last() + " updates, in which team 1 takes "
                + encounter().damageTo(1) + " damage");
    }

    static Fighter thirty(MoveSet knight) {
        List<Animation> animations = new ArrayList<>(knight.fighter().animations());
        List<Integer> attacks = knight.attacks();
        IntStream.range(attacks.size(), 30)
                .forEach(i -> animations.add(PhaseLengths.setPhase(
                        knight.move(attacks.get(i % attacks.size())).animation().withName("move" + i),
                        Phase.STARTUP,
                        4 + i / 2)));
        return knight.fighter().withAnimations(animations);
    }

    @Benchmark
    public Exchange exchange() {
        return Exchange.run(slash);
    }

    @Benchmark
    public Object grids() {
        return Stream.of(Matchup.values())
                .map(question -> question.grid(thirty, thirty, 45))
                .toList();
    }

    /** From every starter, in the open and at a wall. */
    @Benchmark
    public Object routes() {
        return Stream.of(false, true)
                .map(atWall -> new ComboSearch(thirty, thirty, atWall, () -> {}))
                .flatMap(search -> thirty.attacks().stream().map(search::from))
                .toList();
    }

    /** A hundred distances, by the hundred ticks of a slash that lands on its eightieth. */
    @Benchmark
    public Object chart() {
        return IntStream.range(20, 120).parallel().mapToObj(duel::at).toList();
    }

    /** Thirty seconds of two teams of 25 solid knights, who are never defeated. */
    @Benchmark
    public Bout encounter() {
        return Bout.of(crowd, any -> slash.attacker());
    }
}
