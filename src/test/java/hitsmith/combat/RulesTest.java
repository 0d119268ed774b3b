package hitsmith.combat;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import hitsmith.Fighters;
import hitsmith.RandomFighters;
import hitsmith.io.SafeWriter;
import hitsmith.io.json.JsonFile;
import hitsmith.io.json.JsonObject;
import hitsmith.model.Facing;
import hitsmith.model.Fighter;
import hitsmith.model.Hit;
import hitsmith.model.Lane;
import hitsmith.model.Launch;
import hitsmith.model.Projectile;
import hitsmith.model.geometry.Point;
import hitsmith.model.trial.Dummy;
import hitsmith.project.format.HitboxesJson;
import hitsmith.project.format.ProjectJson;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class RulesTest {
    static List<RuleCases.Case> cases() {
        return RuleCases.all();
    }

    private static String words(Contact contact) {
        return contact.tick() + (contact.by() == 0 ? " " : " dummy's ") + contact.move() + " " + contact.damage()
                + (contact.blocked() ? " blocked" : "") + (contact.counter() ? " counter" : "")
                + (contact.combo() > 1 ? " x" + contact.combo() : "");
    }

    @ParameterizedTest
    @MethodSource("cases")
    void eachRuleHoldsFromEitherSide(RuleCases.Case one) {
        for (Facing facing : Facing.values()) {
            Exchange exchange = Exchange.run(one.scenario().withFacing(facing));
            FightState end = exchange.states().get(exchange.states().size() - 1);
            assertThat(exchange.contacts().stream().map(RulesTest::words).collect(Collectors.joining(", ")))
                    .isEqualTo(one.contacts());
            assertThat(exchange.advantage()).isEqualTo(one.advantage());
            assertThat(facing.sign() * end.body(0).x() + " "
                            + facing.sign() * end.body(1).x())
                    .endsWith(one.end());
        }
    }

    @Test
    void aFlightIsRoundedTowardZero() {
        Arc arc = Arc.of(new Launch(-0.7, -2.5), 400);

        assertThat(IntStream.of(1, 2, 11, 12)
                        .mapToObj(tick -> new Point(arc.covered(tick).x(), arc.y(tick))))
                .containsExactly(new Point(0, -2), new Point(-1, -3), new Point(-7, -1), new Point(-8, 0));
        assertThat(arc.words()).isEqualTo("6 px high, -8 px long, 12 ticks");
    }

    @Test
    void contactDamageThatNeverLetsGoStillEndsTheExchange() {
        MoveSet spikes = new MoveSet(Fighter.of(
                "spikes",
                List.of(Fighters.move("idle", Fighters.strike(2, 1))
                        .withLoop(true)
                        .withHit(Hit.plain(1, 1, 9, 9, 0, 0)))));
        MoveSet moves = new MoveSet(Fighters.with(Fighters.jab()));

        assertThat(Exchange.run(Scenario.of(moves, 1, spikes, Dummy.STANDS, 30)).contacts())
                .hasSize(20);
    }

    @Test
    void aStanceThatShootsDoesNotHoldUpAnExchange() {
        MoveSet turret = new MoveSet(Fighter.of(
                "turret",
                List.of(Fighters.move("idle", Fighters.shoot(5, Projectile.straight(new Point(50, 0), -1)))
                        .withLoop(true))));
        MoveSet moves = new MoveSet(Fighters.with(Fighters.jab()));

        assertThat(Exchange.run(Scenario.of(moves, 1, turret, Dummy.STANDS, 200))
                        .states())
                .hasSize(23)
                .last()
                .satisfies(end -> assertThat(end.shots()).hasSize(5));
    }

    @Test
    void everyKeySurvivesBothFiles(@TempDir Path folder) {
        for (int seed = 0; seed < 10; seed++) {
            Fighter fighter = new RandomFighters(new Random(seed)).actionFighter();
            Path project = folder.resolve(seed + ".hitsmith");
            Path json = folder.resolve(seed + ".json");
            SafeWriter.write(project, ProjectJson.write(fighter, project).bytes());
            SafeWriter.write(json, HitboxesJson.write(fighter).bytes());

            assertThat(ProjectJson.read(project, Assertions::fail)).isEqualTo(fighter);
            assertThat(HitboxesJson.write(HitboxesJson.read(JsonFile.read(json), Assertions::fail))
                            .text())
                    .isEqualTo(HitboxesJson.write(fighter).text());
        }
    }

    @Test
    void aCancelFollowsItsMovesNameAndGoesWithIt() {
        Fighter fighter = RuleCases.FIGHTER;
        Function<Fighter, List<Lane>> lanes = one -> Lane.of(one.animations().get(one.indexOf("chain")));

        Fighter renamed = fighter.withNames(Map.of(fighter.indexOf("heavy"), "fierce"));
        assertThat(lanes.apply(renamed))
                .extracting(lane -> lane.words(renamed::nameOf))
                .containsExactly("cancel into fierce, on hit");
        assertThat(lanes.apply(fighter.withoutAnimations(List.of(fighter.indexOf("heavy")))))
                .isEmpty();
    }

    @ParameterizedTest
    @MethodSource("hitsmith.combat.PortCases#all")
    void theCasesForPortsHold(PortCases.Case one) throws IOException {
        FightState state = one.start();
        List<JsonObject> contacts = new ArrayList<>();
        for (int done = 0; done < one.updates(); done++) {
            state = Fight.step(state, one.inputs(state, done));
            state.contacts()
                    .forEach(contact -> contacts.add(JsonObject.line()
                            .put("tick", contact.tick())
                            .put("by", contact.by())
                            .put("target", contact.target())
                            .put("damage", contact.damage())
                            .putUnlessEmpty("blocked", contact.blocked())
                            .putUnlessEmpty("health", contact.health())));
        }
        JsonNode got = new ObjectMapper()
                .readTree(JsonObject.line()
                        .put("contacts", contacts)
                        .put("endX", state.bodies().stream().map(Body::x).toList())
                        .text());
        assertThat(got.get("contacts")).isEqualTo(one.json().get("contacts"));
        assertThat(got.get("endX")).isEqualTo(one.json().get("endX"));
    }
}
