package hitsmith.combat;

import static org.assertj.core.api.Assertions.assertThat;

import hitsmith.Fighters;
import hitsmith.combat.lab.Matchup;
import hitsmith.combat.lab.Meter;
import hitsmith.combat.lab.MissReason;
import hitsmith.combat.lab.MoveStats;
import hitsmith.combat.lab.Outcome;
import hitsmith.combat.lab.Recording;
import hitsmith.combat.lab.Spacing;
import hitsmith.model.Animation;
import hitsmith.model.Box;
import hitsmith.model.BoxKind;
import hitsmith.model.Frame;
import hitsmith.model.Hit;
import hitsmith.model.Projectile;
import hitsmith.model.geometry.Point;
import hitsmith.model.geometry.Rect;
import hitsmith.model.id.AnimationId;
import hitsmith.model.trial.Cue;
import hitsmith.model.trial.Dummy;
import hitsmith.tune.FrameDataGoal;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LabTest {
    private static String miss(Animation move, Dummy dummy, int distance) {
        MoveSet moves = new MoveSet(Fighters.with(
                move, Fighters.move("dodge", Fighters.rest(14).withLanes(lanes -> lanes.withInvulnerable(true)))));
        return MissReason.why(
                Exchange.run(Scenario.of(moves, 1, moves, dummy, distance)).states());
    }

    @Test
    void aMissSaysWhy() {
        assertThat(miss(Fighters.jab(), Dummy.STANDS, 56)).isEqualTo("3 px short");
        assertThat(miss(Fighters.jab(), Dummy.STANDS, 53)).isEmpty();
        assertThat(miss(
                        Fighters.jab()
                                .withFrame(
                                        1,
                                        frame -> frame.correctBoxes(
                                                BoxKind.HIT, List.of(Box.of(new Rect(60, 5, 30, 15))))),
                        Dummy.STANDS,
                        30))
                .isEqualTo("passes above by 1 px");
        assertThat(miss(Fighters.jab(), Dummy.STANDS.withOpener(new AnimationId("dodge")), 30))
                .isEqualTo("no hurtbox on ticks 5-6");
    }

    @Test
    void theMeterHasACellForEachTickAndNoneForHitstop() {
        MoveSet moves = new MoveSet(Fighters.with(Fighters.jab()));
        Meter meter = Meter.of(
                Exchange.run(Scenario.of(moves, 1, moves, Dummy.BLOCKS, 40)).states());
        assertThat(meter.columns().stream()
                        .map(column -> column.attacker().name().substring(0, 1))
                        .collect(Collectors.joining()))
                .isEqualTo("SSSSAA" + "R".repeat(16));
        assertThat(meter.columns().stream()
                        .map(column -> column.cells().get(1).name().substring(0, 1))
                        .collect(Collectors.joining()))
                .isEqualTo("FFFFF" + "S".repeat(14) + "FFF");
        assertThat(meter.advantage()).isEqualTo(-3);
    }

    @Test
    void spacingShowsThatALateContactIsSafer() {
        Frame far = Fighters.strike(1, 1).correctBoxes(BoxKind.HIT, List.of(Box.of(new Rect(60, 40, 55, 10))));
        MoveSet moves = new MoveSet(
                Fighters.with(Fighters.move("wave", Fighters.rest(12), Fighters.strike(9, 1), far, Fighters.rest(18))));
        assertThat(Spacing.of(moves, 1, moves))
                .extracting(Spacing::describe)
                .startsWith(
                        "16-53 px: hits on tick 13, -3 on hit, -9 on block",
                        "54-78 px: hits on tick 22, +6 on hit, 0 on block")
                .hasSize(3);
    }

    private static List<String> row(Matchup question, MoveSet moves, int row, int distance) {
        return question.grid(moves, moves, distance).get(row).stream()
                .map(Outcome::words)
                .toList();
    }

    @Test
    void theGridGivesTheMarginToTheTick() {
        IntFunction<MoveSet> withHeavy = advantage -> new MoveSet(Fighters.with(
                Fighters.jab(),
                Fighters.move("heavy", Fighters.rest(9), Fighters.strike(1, 1), Fighters.rest(10))
                        .withHit(Hit.plain(1, 1, 10 + advantage, 10 - advantage, 7, 0))));

        assertThat(row(Matchup.CLASH, withHeavy.apply(5), 0, 40)).containsExactly("trades", "wins by 5");
        assertThat(row(Matchup.CLASH, withHeavy.apply(5), 1, 40)).containsExactly("loses by 5", "trades");
        assertThat(row(Matchup.PUNISH, withHeavy.apply(7), 1, 40)).containsExactly("punished by 3", "safe by 3");
        assertThat(row(Matchup.PUNISH, withHeavy.apply(4), 1, 40)).containsExactly("safe by 1", "safe by 6");
        assertThat(row(Matchup.LINK, withHeavy.apply(5), 1, 40)).containsExactly("links by 1", "drops by 5");
        assertThat(row(Matchup.LINK, withHeavy.apply(5), 0, 65)).containsOnly("out of range by 12 px");
    }

    @Test
    void everyCellReplaysAsItSays() {
        MoveSet moves = new MoveSet(RuleCases.FIGHTER);
        for (Outcome cell : Matchup.LINK.grid(moves, moves, 40).stream()
                .flatMap(List::stream)
                .filter(one -> one.verdict() != Outcome.Verdict.MISSES)
                .toList()) {
            List<Cue> cues = cell.scenario().cues();
            int alone = Exchange.run(cell.scenario().withCues(cues.subList(0, cues.size() - 1)))
                    .contacts()
                    .size();
            List<Contact> contacts = Exchange.run(cell.scenario()).contacts();
            assertThat(alone > 1
                            || (contacts.size() > 1 && contacts.get(1).combo() == 2)
                                    == cell.verdict().combos())
                    .as("%s: %s", cues, cell.words())
                    .isTrue();
        }
    }

    @Test
    void aMissByARuleNamesIt() {
        assertThat(RuleCases.all().stream()
                        .filter(one -> one.contacts().isEmpty())
                        .map(one -> MissReason.why(Exchange.run(one.scenario()).states())))
                .contains(
                        "no throw in the air",
                        "immune to strikes",
                        "immune to throws",
                        "immune to projectiles",
                        "the move never started");
    }

    @Test
    void damageCountsEveryShotAndEveryRehit() {
        MoveSet moves = new MoveSet(Fighters.with(
                Fighters.move(
                        "both",
                        Fighters.strike(2, 1).withProjectiles(List.of(Projectile.straight(new Point(60, 50), 5))),
                        Fighters.rest(9)),
                Fighters.move("drill", Fighters.strike(12, 1))
                        .withHit(Hit.plain(1, 10, 9, 9, 0, 0).withRehit(5))));

        for (int move = 1; move <= 2; move++) {
            assertThat(MoveStats.of(moves, move, moves).damage())
                    .isEqualTo(10L * (move + 1))
                    .isEqualTo(Exchange.run(Scenario.of(moves, move, moves, Dummy.STANDS, 30)).contacts().stream()
                            .mapToLong(Contact::damage)
                            .sum());
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "guard_break",
                "guard",
                "air_block",
                "crouch_block",
                "hurt_counter",
                "stand_kick",
                "damage",
                "move",
                "block cancel"
            })
    void addingAMoveLeavesTheOthersFiguresAlone(String name) {
        Animation two = Fighters.move(
                "two",
                Fighters.rest(3),
                Fighters.strike(1, 1),
                Fighters.rest(5),
                Fighters.strike(1, 2),
                Fighters.rest(9));
        Animation added = Fighters.move(
                name,
                Fighters.rest(30).withLanes(lanes -> lanes.withInvulnerable(true)),
                name.matches("\\p{L}+") ? Fighters.strike(1, 1) : Fighters.rest(1));
        MoveSet before = new MoveSet(Fighters.with(two));
        MoveSet after = new MoveSet(Fighters.with(two, added));

        assertThat(MoveStats.of(after, 1, after)).isEqualTo(MoveStats.of(before, 1, before));
    }

    @Test
    void aMovePressedALittleEarlyWaitsForItsChance() {
        MoveSet moves = new MoveSet(Fighters.with(Fighters.jab()));
        IntFunction<List<String>> secondPressOn = early -> {
            Recording recording = new Recording(Scenario.of(moves, 1, moves, Dummy.STANDS, 200));
            IntStream.range(0, 60)
                    .forEach(update ->
                            recording.play(update, update == 0 || update == 22 - early ? Input.start(1) : Input.NONE));
            return recording.moves().stream().map(AnimationId::key).toList();
        };

        assertThat(secondPressOn.apply(Input.BUFFER_TICKS)).containsExactly("jab", "jab");
        assertThat(secondPressOn.apply(Input.BUFFER_TICKS + 1)).containsExactly("jab");
    }

    @Test
    void aDummyCanBlockAfterTheFirstHit() {
        Animation two = Fighters.move("two", Fighters.strike(1, 1), Fighters.rest(30), Fighters.strike(1, 2));
        MoveSet moves = new MoveSet(Fighters.with(two));
        assertThat(Exchange.run(Scenario.of(moves, 1, moves, Dummy.STANDS.withBlocking(Dummy.Blocking.AFTER_HIT), 30))
                        .contacts())
                .extracting(Contact::blocked)
                .containsExactly(false, true);
    }

    @Test
    void whatWasPlayedByKeyboardReplaysOnAnEditedFighter() {
        MoveSet moves = new MoveSet(Fighters.with(Fighters.jab()));
        Recording recording = Recording.of(Scenario.of(moves, 1, moves, Dummy.STANDS, 70));
        IntStream.range(0, 60)
                .forEach(update -> recording.play(
                        update, update < 6 ? Input.walking(1) : update == 6 ? Input.start(1) : Input.NONE));
        MoveSet slower =
                new MoveSet(new FrameDataGoal(FrameDataGoal.Measure.STARTUP, 9).solve(moves.fighter(), 1, null));
        Recording replayed = recording.replayedIn(recording.scenario().withAttacker(slower));
        assertThat(Meter.of(recording.exchangeFrom(recording.exchangeStart(recording.last())))
                        .contacts())
                .extracting(Contact::tick)
                .containsExactly(11);
        assertThat(Meter.of(replayed.exchangeFrom(replayed.exchangeStart(replayed.last())))
                        .contacts())
                .extracting(Contact::tick)
                .containsExactly(16);
    }

    @Test
    void anAnswerDoesNotChangeTheAdvantageOfWhatItAnswers() {
        MoveSet moves = new MoveSet(
                Fighters.with(Fighters.jab(), Fighters.move("fast", Fighters.strike(1, 1), Fighters.rest(50))));
        for (int answer = 1; answer <= 2; answer++) {
            assertThat(Exchange.run(Matchup.PUNISH
                                    .row(moves, 1, moves, List.of(answer), 40)
                                    .get(0)
                                    .scenario())
                            .advantage())
                    .isEqualTo(-3);
        }
    }
}
