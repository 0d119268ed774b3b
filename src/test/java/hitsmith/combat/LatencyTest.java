package hitsmith.combat;

import static org.assertj.core.api.Assertions.assertThat;

import hitsmith.Fighters;
import hitsmith.combat.net.ClaimJudge;
import hitsmith.combat.net.LagSurvey;
import hitsmith.combat.net.LaggedSwing;
import hitsmith.combat.net.Network;
import hitsmith.combat.net.Prediction;
import hitsmith.combat.net.UnlaggedFight;
import hitsmith.model.Box;
import hitsmith.model.BoxKind;
import hitsmith.model.Facing;
import hitsmith.model.Frame;
import hitsmith.model.Projectile;
import hitsmith.model.geometry.Point;
import hitsmith.model.geometry.Rect;
import hitsmith.model.geometry.Shape;
import hitsmith.model.trial.Dummy;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LatencyTest {
    private static final MoveSet JAB = new MoveSet(Fighters.with(Fighters.jab()));
    private static final MoveSet CAST = new MoveSet(Fighters.with(Fighters.move(
            "cast",
            Fighters.rest(6),
            Fighters.shoot(3, Projectile.straight(new Point(70, 50), 9).withLife(25)),
            Fighters.rest(9))));

    @Test
    void atZeroPingTheServerEqualsTheOfflineSandbox() {
        int hits = 0;
        for (int seed = 0; seed < 200; seed++) {
            Random random = new Random(seed);
            MoveSet moves = new MoveSet(Fighters.random(random));
            Scenario scenario =
                    Scenario.of(moves, 1, moves, Dummy.STANDS.withPosture(Dummy.Posture.WALK), 30 + random.nextInt(90));
            Optional<Integer> offline =
                    Exchange.run(scenario).contacts().stream().findFirst().map(Contact::tick);
            LaggedSwing.Outcome online = new LaggedSwing(
                            new UnlaggedFight(scenario, new UnlaggedFight.Gait(1, 40)), Network.USUAL.withPing(0))
                    .outcome();
            assertThat(online.awarded() ? Optional.of(online.tick()) : Optional.empty())
                    .as("seed %d", seed)
                    .isEqualTo(offline);
            hits += offline.isPresent() ? 1 : 0;
        }
        assertThat(hits).isGreaterThan(60);
    }

    @Test
    void rewindWithoutJitterConfirmsEverySeenHitAndNoneDoesNot() {
        for (MoveSet moves : List.of(JAB, CAST)) {
            List<LagSurvey> rows = survey(moves, 1, moves, Network.USUAL);
            assertThat(rows)
                    .filteredOn(row -> row.server() == Network.Server.REWIND)
                    .hasSize(13)
                    .allMatch(row -> row.seen() > 20 && row.confirmed() == row.seen());
            assertThat(rows)
                    .filteredOn(row -> row.server() == Network.Server.NONE)
                    .allMatch(row -> row.ping() < 100 || row.confirmed() < row.seen());
            assertThat(rows)
                    .filteredOn(row -> row.server() == Network.Server.REWIND && row.ping() == 300)
                    .allMatch(row -> row.unfair() > 0);
        }
    }

    @Test
    void jitterFollowsItsSeed() {
        Network rough = Network.USUAL.withJitter(60);
        assertThat(survey(JAB, 1, JAB, rough))
                .isEqualTo(survey(JAB, 1, JAB, rough))
                .isNotEqualTo(survey(JAB, 1, JAB, rough.withSeed(2)));
    }

    @Test
    void theLeastLeewayRefusesNoHonestHitAndOnePixelLessDoes() {
        Network network = Network.USUAL.withSubtractsTravel(false);
        int least = LagSurvey.leastLeeway(survey(CAST, 1, CAST, network), Network.Server.NONE, 300);
        IntPredicate refusesNone = leeway -> survey(CAST, 1, CAST, network.withLeeway(leeway)).stream()
                .allMatch(row -> row.server() != Network.Server.NONE || row.confirmed() == row.seen());
        assertThat(List.of(refusesNone.test(least), refusesNone.test(least - 1)))
                .containsExactly(true, false);
    }

    private static List<LagSurvey> survey(MoveSet attacker, int move, MoveSet defender, Network network) {
        return LagSurvey.of(attacker, move, defender, network, percent -> {});
    }

    private static int lead(int velocity, int ping, Arena arena) {
        return Prediction.hurtbox(new Prediction.Mover(Body.standing(JAB, 0, Facing.RIGHT), velocity), ping, 6, arena)
                        .x()
                + 8;
    }

    @Test
    void theLeadGrowsWithPingAndAFalseVelocityGainsNothing() {
        assertThat(IntStream.of(0, 37, 75, 90, 300).map(ping -> lead(JAB.walkSpeed(), ping, Arena.OPEN)))
                .containsExactly(18, 18, 36, 43, 43);
        Random random = new Random(5);
        for (int i = 0; i < 500; i++) {
            int velocity = random.nextInt();
            int ping = random.nextInt(301);
            assertThat(Math.abs(lead(velocity, ping, Arena.OPEN)))
                    .isLessThanOrEqualTo(lead(JAB.walkSpeed(), ping, Arena.OPEN));
            assertThat(lead(velocity, ping, new Arena(-13, 20))).isBetween(-5, 6);
        }
    }

    @Test
    void claimsThatAreForeignTooFarRepeatedOrExpiredAreRefused() {
        ClaimJudge server = new ClaimJudge();
        Flight flight = CAST.move(1).at(7).shots().get(0);
        IntStream.of(1, 2)
                .forEach(id -> server.launched(
                        new Shot(id, 0, 100, Point.ZERO, 0, Facing.RIGHT, flight, false, 0, Swing.fresh(0))));
        List<Shape> target = List.of(new Rect(120, -80, 20, 80));
        assertThat(List.of(
                        server.judge(new ClaimJudge.Claim(1, 2, 1), 111, 0, target, 0),
                        server.judge(new ClaimJudge.Claim(1, 0, 1), 110, 0, target, 4),
                        server.judge(new ClaimJudge.Claim(1, 0, 1), 110, 0, target, 5),
                        server.judge(new ClaimJudge.Claim(1, 0, 1), 111, 0, target, 5),
                        server.judge(new ClaimJudge.Claim(1, 0, 2), 111, 0, target, 5),
                        server.judge(new ClaimJudge.Claim(2, 0, 1), 126, 0, target, 999),
                        server.judge(new ClaimJudge.Claim(9, 0, 1), 111, 0, target, 5)))
                .containsExactly(
                        ClaimJudge.Verdict.FOREIGN,
                        ClaimJudge.Verdict.TOO_FAR,
                        ClaimJudge.Verdict.ACCEPTED,
                        ClaimJudge.Verdict.REPEATED,
                        ClaimJudge.Verdict.EXPIRED,
                        ClaimJudge.Verdict.EXPIRED,
                        ClaimJudge.Verdict.EXPIRED);
    }

    @Test
    void eachHitOfAMoveGetsItsOwnVerdict() {
        Frame longer = Fighters.strike(1, 2)
                .correctBoxes(
                        BoxKind.HIT, List.of(Box.of(new Rect(60, 40, 90, 10)).withHit(2)));
        MoveSet moves = new MoveSet(Fighters.with(Fighters.move(
                "three",
                Fighters.rest(1),
                Fighters.strike(1, 1),
                longer,
                longer.correctBoxes(
                        BoxKind.HIT, List.of(longer.hitboxes().get(0).withHit(3))))));
        UnlaggedFight retreating =
                new UnlaggedFight(Scenario.of(moves, 1, moves, Dummy.STANDS, 45), new UnlaggedFight.Gait(-1, 0));
        assertThat(new LaggedSwing(retreating, Network.USUAL).eachHit())
                .containsExactly("Hit 1 refused by 16 px", "Hit 2 confirmed on tick 3", "Hit 3 confirmed on tick 4");
        assertThat(new LaggedSwing(retreating, Network.USUAL.withServer(Network.Server.REWIND)).eachHit())
                .allMatch(verdict -> verdict.contains("confirmed"));
    }
}
