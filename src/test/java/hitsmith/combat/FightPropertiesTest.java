package hitsmith.combat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hitsmith.RandomFighters;
import hitsmith.combat.lab.TickPacer;
import hitsmith.model.Facing;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FightPropertiesTest {
    private static final int TICKS = 200;

    private record Fought(FightState start, List<List<Input>> inputs) {
        static Fought random(int seed) {
            Random random = new Random(seed);
            RandomFighters any = new RandomFighters(random);
            FightState start = FightState.start(
                    new Arena(-60, 130),
                    List.of(
                            Body.standing(new MoveSet(any.fighter()), 0, Facing.RIGHT),
                            Body.standing(
                                    new MoveSet(seed % 3 == 2 ? any.actionFighter() : any.fighter()),
                                    1 + random.nextInt(90),
                                    Facing.LEFT)));
            List<Input> first = any.inputs(TICKS, false);
            List<Input> second = any.inputs(TICKS, false);
            return new Fought(
                    start,
                    IntStream.range(0, TICKS)
                            .mapToObj(tick -> List.of(first.get(tick), second.get(tick)))
                            .toList());
        }

        List<FightState> states() {
            List<FightState> states = new ArrayList<>(List.of(start));
            inputs.forEach(both -> states.add(Fight.step(states.get(states.size() - 1), both)));
            return states;
        }
    }

    /** All that a player could notice of one fighter, with x multiplied by a sign. */
    private static List<Object> story(Fought fought, int fighter, int sign) {
        return fought.states().stream()
                .<Object>map(state -> {
                    Body body = state.body(fighter);
                    return List.of(
                            state.tick(),
                            sign * body.x(),
                            body.y(),
                            body.pose().move().name(),
                            body.state().locked(),
                            String.valueOf(body.condition().health()),
                            body.condition().invulnerable(),
                            body.condition().combo(),
                            body.state().getClass(),
                            body.state().guards(),
                            body.state().age(),
                            body.motion().frozen(),
                            body.condition().damage(),
                            state.shots().stream()
                                    .filter(shot -> shot.owner() == fighter)
                                    .map(shot -> sign * shot.position().x())
                                    .toList());
                })
                .toList();
    }

    @Test
    void theRandomFightsMeetEveryRule() {
        Set<String> met = new TreeSet<>();
        for (int seed = 0; seed < 150; seed++) {
            List<FightState> states = Fought.random(seed).states();
            for (int i = 1; i < states.size(); i++) {
                Body was = states.get(i - 1).body(0);
                Body body = states.get(i).body(0);
                Map.of(
                                "cancel",
                                Exchange.starts(states, i) && !was.canAct(),
                                "air move",
                                body.attacking() && body.motion().arc() != null,
                                "down",
                                body.down(),
                                "recoil",
                                !body.stunned() && body.motion().slide().left().x() != 0)
                        .forEach((rule, holds) -> met.add(holds ? rule : ""));
                for (Contact contact : states.get(i).contacts()) {
                    met.addAll(List.of(
                            contact.result() + " " + contact.hit().guard(),
                            contact.counter() ? "counter" : "",
                            contact.shot() > 0 ? "shot" : "",
                            contact.target() == 0 && was.stunned() && was.airborne() ? "juggle" : "",
                            contact.by() == 0 && !body.state().busy() && contact.shot() == 0 ? "contact damage" : ""));
                }
            }
        }
        assertThat(met)
                .contains(
                        "cancel",
                        "air move",
                        "down",
                        "recoil",
                        "counter",
                        "shot",
                        "juggle",
                        "contact damage",
                        "HIT THROW",
                        "BLOCKED LOW",
                        "BLOCKED HIGH",
                        "ARMOURED MID")
                .doesNotContain("BLOCKED THROW", "BLOCKED NONE", "ARMOURED THROW");
    }

    @Test
    void aMirroredFightMirrors() {
        long contacts = 0;
        for (int seed = 0; seed < 150; seed++) {
            Fought fought = Fought.random(seed);
            Fought mirrored = new Fought(
                    FightState.start(
                            new Arena(-130, 60),
                            fought.start().bodies().stream()
                                    .map(body -> Body.standing(
                                            body.moves(),
                                            -body.x(),
                                            body.facing().opposite()))
                                    .toList()),
                    fought.inputs());
            assertThat(List.of(story(mirrored, 0, -1), story(mirrored, 1, -1)))
                    .as("seed %d", seed)
                    .isEqualTo(List.of(story(fought, 0, 1), story(fought, 1, 1)));
            contacts += fought.states().stream()
                    .mapToLong(state -> state.contacts().size())
                    .sum();
        }
        assertThat(contacts).isGreaterThan(300);
    }

    @Test
    void swappingTheFightersChangesNothing() {
        for (int seed = 0; seed < 150; seed++) {
            Fought fought = Fought.random(seed);
            Fought swapped = new Fought(
                    FightState.start(
                            fought.start().stage(),
                            List.of(fought.start().body(1), fought.start().body(0))),
                    fought.inputs().stream()
                            .map(both -> List.of(both.get(1), both.get(0)))
                            .toList());
            assertThat(List.of(story(swapped, 1, 1), story(swapped, 0, 1)))
                    .as("seed %d", seed)
                    .isEqualTo(List.of(story(fought, 0, 1), story(fought, 1, 1)));
        }
    }

    @Test
    void rewindingAndReplayingGivesTheSameStates() {
        for (int seed = 0; seed < 40; seed++) {
            Fought fought = Fought.random(seed);
            List<FightState> states = fought.states();
            int back = 4 * seed;
            assertThat(new Fought(states.get(back), fought.inputs().subList(back, TICKS)).states())
                    .isEqualTo(states.subList(back, TICKS + 1));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {24, 60, 144})
    void anyScreenWithStallsGivesTheSameContacts(int hertz) {
        Random stalls = new Random(hertz);
        Fought fought = Fought.random(3);
        TickPacer pacer = new TickPacer();
        FightState state = fought.start();
        List<Contact> contacts = new ArrayList<>();
        int updates = 0;
        long nanos = 0;
        for (; updates < TICKS; nanos += 1_000_000_000L / hertz + (stalls.nextInt(20) == 0 ? 150_000_000 : 0)) {
            for (int due = pacer.due(nanos, 60, 1); due > 0 && updates < TICKS; due--) {
                state = Fight.step(state, fought.inputs().get(updates++));
                contacts.addAll(state.contacts());
            }
        }
        assertThat(contacts)
                .isNotEmpty()
                .isEqualTo(fought.states().stream()
                        .flatMap(one -> one.contacts().stream())
                        .toList());
        assertThat(nanos / 1e9)
                .as("the simulated time keeps to 60 updates a second")
                .isCloseTo(TICKS / 60.0, within(0.4));
    }
}
