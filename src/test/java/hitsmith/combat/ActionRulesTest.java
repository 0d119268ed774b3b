package hitsmith.combat;

import static org.assertj.core.api.Assertions.assertThat;

import hitsmith.Fighters;
import hitsmith.RandomFighters;
import hitsmith.combat.encounter.Bout;
import hitsmith.combat.lab.Kill;
import hitsmith.combat.lab.Meter;
import hitsmith.combat.lab.MoveStats;
import hitsmith.combat.lab.Windows;
import hitsmith.model.Animation;
import hitsmith.model.Box;
import hitsmith.model.BoxKind;
import hitsmith.model.Hit;
import hitsmith.model.Launch;
import hitsmith.model.Physics;
import hitsmith.model.Threat;
import hitsmith.model.Traits;
import hitsmith.model.geometry.Perspective;
import hitsmith.model.geometry.Rect;
import hitsmith.model.id.AnimationId;
import hitsmith.model.trial.Cue;
import hitsmith.model.trial.Dummy;
import hitsmith.model.trial.Encounter;
import hitsmith.model.trial.Entrant;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ActionRulesTest {
    private static final Hit JAB = Hit.plain(1, 10, 14, 12, 4, 0);

    private static MoveSet fighter(Traits traits, Hit hit) {
        return new MoveSet(Fighters.with(
                        Fighters.jab().withHit(hit),
                        Fighters.move("death", Fighters.rest(3), Fighters.rest(3))
                                .withLoop(true),
                        Fighters.move("launched", Fighters.rest(2)))
                .withTraits(traits)
                .withPhysics(new Physics(2.0, 12.0, 1.0)));
    }

    private static Scenario jabbing(MoveSet moves) {
        return Scenario.of(moves, 1, moves, Dummy.STANDS, 40).withMortal(true);
    }

    private static Body last(Exchange exchange, int fighter) {
        return exchange.states().get(exchange.states().size() - 1).body(fighter);
    }

    @Test
    void aDefeatedFighterFinishesItsFlightAndThenDiesOnce() {
        Exchange exchange =
                Exchange.run(jabbing(fighter(Traits.USUAL.withHealth(10), JAB.withLaunch(new Launch(2, -8)))));
        assertThat(exchange.states().stream()
                        .map(state -> state.body(1).pose().move().name())
                        .distinct())
                .containsExactly("idle", "launched", "death");
        assertThat(last(exchange, 1).x()).isEqualTo(70);
        assertThat(last(exchange, 1).pose().frame()).isEqualTo(1);
        assertThat(last(exchange, 1).solid()).isFalse();
        assertThat(exchange.advantage()).isNull();
    }

    @Test
    void aDefeatedAttackerDropsItsCues() {
        MoveSet moves = fighter(Traits.USUAL.withHealth(10), JAB);
        Cue jab = Cue.of(new AnimationId("jab"));
        Exchange exchange = Exchange.run(
                jabbing(moves).withDummy(Dummy.STANDS.withOpener(jab.move())).withCues(List.of(jab.after(2), jab)));
        assertThat(exchange.contacts()).extracting(Contact::by).containsExactly(1);
    }

    @Test
    void frameDataIsTheSameWithHealth() {
        MoveSet mortal = fighter(Traits.USUAL.withHealth(1), JAB);
        assertThat(MoveStats.of(mortal, 1, mortal).onHit()).isEqualTo(-3);
    }

    @Test
    void aWallEasesTheAttackerBackOverTheSameTicks() {
        Exchange exchange = Exchange.run(jabbing(fighter(
                        Traits.USUAL, JAB.withHitstop(0).withPushback(16).withPushbackTicks(4)))
                .withWall(0));
        assertThat(exchange.states().subList(5, 11))
                .extracting(state -> state.body(0).x())
                .containsExactly(0, -7, -12, -15, -16, -16);
    }

    @Test
    void ofSeveralDummiesTheFirstToRecoverGivesTheAdvantageAndEachHasItsRow() {
        Animation sweep = Fighters.move(
                        "sweep",
                        Fighters.rest(4),
                        Fighters.strike(2, 1),
                        Fighters.strike(2, 2)
                                .correctBoxes(
                                        BoxKind.HIT,
                                        List.of(Box.of(new Rect(110, 40, 10, 10))
                                                .withHit(2))),
                        Fighters.rest(10))
                .withHit(Hit.plain(1, 1, 30, 0, 0, 0))
                .withHit(Hit.plain(2, 1, 5, 0, 0, 0));
        MoveSet moves = new MoveSet(Fighters.with(sweep));
        Meter meter = Meter.of(Exchange.run(Scenario.of(moves, 1, moves, Dummy.STANDS, 40)
                        .withDummies(3)
                        .withGap(35))
                .states());
        assertThat(meter.advantage()).isEqualTo(-6);
        assertThat(IntStream.rangeClosed(1, 3)
                        .mapToObj(dummy -> meter.columns().stream()
                                .filter(column -> column.cells().get(dummy) == Meter.Cell.STUN)
                                .count()))
                .containsExactly(30L, 5L, 0L);
    }

    @Test
    void theChartAgreesWithEachExchangeRunByItself() {
        int contacts = 0;
        for (int seed = 0; seed < 40; seed++) {
            RandomFighters any = new RandomFighters(new Random(seed));
            MoveSet own = new MoveSet(any.actionFighter());
            MoveSet other = new MoveSet(any.actionFighter());
            Windows.Duel duel = new Windows.Duel(own, 1 + seed % 4, other, 1 + seed % 3);
            List<Windows.Result> results = duel.at(30 + seed).results();
            for (int tick = 1; tick <= results.size(); tick++) {
                Set<Integer> first = Exchange.run(duel.scenario(30 + seed, tick)).states().stream()
                        .filter(state -> !state.contacts().isEmpty())
                        .limit(1)
                        .flatMap(state -> state.contacts().stream())
                        .map(Contact::by)
                        .collect(Collectors.toSet());
                contacts += first.size();
                assertThat(results.get(tick - 1))
                        .as("seed %d, tick %d", seed, tick)
                        .isEqualTo(
                                first.isEmpty()
                                        ? Windows.Result.MISSES
                                        : first.size() == 2
                                                ? Windows.Result.TRADES
                                                : first.contains(0) ? Windows.Result.WINS : Windows.Result.LOSES);
            }
        }
        assertThat(contacts).isGreaterThan(100);
    }

    @Test
    void aDodgeEscapesWhileItsInvulnerableFramesCoverTheBlow() {
        Animation dodge = Fighters.move(
                "dodge",
                Fighters.rest(1),
                Fighters.rest(3).withLanes(lanes -> lanes.withImmune(Set.of(Threat.STRIKE))),
                Fighters.rest(5));
        MoveSet moves = new MoveSet(Fighters.with(Fighters.jab(), dodge));
        Windows found = new Windows.Duel(moves, 2, moves, 1).at(40);
        assertThat(found.windows())
                .extracting(window -> window.from() + " " + found.word(window.result()))
                .containsExactly("1 loses", "3 escapes", "5 loses");
    }

    @Test
    void aKillCountsHitsTimeAndTheTargetsFreeTicks() {
        MoveSet attacker = fighter(Traits.USUAL, JAB);
        Kill plain =
                Kill.of(attacker, 1, fighter(Traits.USUAL.withHealth(25), JAB)).orElseThrow();
        assertThat(plain.hits()).isEqualTo(3);
        assertThat(plain.seconds()).isEqualTo((5 + 2 * 26) / 60.0);
        assertThat(plain.freeTicks()).isEqualTo(8);

        Kill patient = Kill.of(attacker, 1, fighter(Traits.USUAL.withHealth(25).withInvulnerableAfterHit(39), JAB))
                .orElseThrow();
        assertThat(patient.seconds()).isEqualTo((5 + 2 * 44) / 60.0);

        Kill boss = Kill.of(attacker, 1, fighter(Traits.USUAL.withHealth(1001), JAB))
                .orElseThrow();
        assertThat(boss.hits()).isEqualTo(101);
        assertThat(boss.seconds()).isEqualTo((5 + 100 * 26) / 60.0);
    }

    @Test
    void theAttackerWalksUpAfterAKnockback() {
        MoveSet shover = fighter(Traits.USUAL.withHealth(30), JAB.withPushback(80));
        Kill kill = Kill.of(shover, 1, shover).orElseThrow();
        assertThat(kill.hits()).isEqualTo(3);
        assertThat(kill.seconds()).isGreaterThan(1.8);
    }

    @ParameterizedTest
    @EnumSource(Perspective.class)
    void enemiesFindAHeroOnEveryFloorAndSpareOneAnother(Perspective floor) {
        MoveSet moves = fighter(Traits.USUAL.withHealth(40), JAB);
        Entrant foe = Entrant.USUAL.withTeam(2).withHabit(Entrant.Habit.ATTACKS).withRhythm(50);
        Bout bout = Bout.of(
                new Encounter(
                        "",
                        floor,
                        List.of(
                                Entrant.USUAL,
                                foe.withX(150).withY(30),
                                foe.withX(-150).withY(-30),
                                foe.withX(200)),
                        List.of()),
                any -> moves);
        assertThat(bout.winner()).isEqualTo(2);
        assertThat(bout.damageTo(1)).isGreaterThanOrEqualTo(40);
        assertThat(bout.damageTo(2)).isZero();
    }

    @Test
    void anEnemyKeepsItsRhythm() {
        MoveSet moves = fighter(Traits.USUAL, JAB);
        Bout bout = Bout.of(
                new Encounter(
                        "",
                        Perspective.SIDE,
                        List.of(
                                Entrant.USUAL,
                                Entrant.USUAL
                                        .withTeam(2)
                                        .withX(30)
                                        .withHabit(Entrant.Habit.ATTACKS)
                                        .withRhythm(50)),
                        List.of()),
                any -> moves);
        assertThat(IntStream.rangeClosed(0, 130).boxed().flatMap(update -> bout.state(update).contacts().stream()))
                .extracting(Contact::tick)
                .containsExactly(5, 55, 105);
    }
}
