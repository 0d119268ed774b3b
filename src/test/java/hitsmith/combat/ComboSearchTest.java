package hitsmith.combat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hitsmith.Drawings;
import hitsmith.Fighters;
import hitsmith.RandomFighters;
import hitsmith.combat.combo.ComboSearch;
import hitsmith.combat.combo.Route;
import hitsmith.model.Animation;
import hitsmith.model.Cancel;
import hitsmith.model.Fighter;
import hitsmith.model.Hit;
import hitsmith.model.id.AnimationId;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.function.BiFunction;
import org.junit.jupiter.api.Test;

class ComboSearchTest {
    private static ComboSearch.Result search(Fighter fighter, String starter, boolean atWall) {
        MoveSet moves = new MoveSet(fighter);
        return new ComboSearch(moves, moves, atWall, () -> {})
                .from(moves.fighter().indexOf(starter));
    }

    private static Animation jab(String name, int hitstun, int pushback) {
        return Fighters.jab()
                .withId(new AnimationId(name))
                .withName(name)
                .withHit(Hit.plain(1, 10, hitstun, 10, 5, pushback));
    }

    @Test
    void everyRouteReplaysAsThatCombo() {
        int longer = 0;
        int endless = 0;
        for (int seed = 0; seed < 30; seed++) {
            RandomFighters any = new RandomFighters(new Random(seed));
            MoveSet attacker = new MoveSet(any.fighter());
            ComboSearch search = new ComboSearch(attacker, new MoveSet(any.fighter()), seed % 2 == 0, () -> {});
            for (Route route : attacker.attacks().stream()
                    .flatMap(starter -> search.from(starter).routes().stream())
                    .toList()) {
                Exchange exchange = Exchange.run(route.scenario());
                Condition taken = exchange.states().stream()
                        .map(state -> state.body(1))
                        .filter(body -> body.condition().hits() > 0 && body.canAct())
                        .findFirst()
                        .map(Body::condition)
                        .orElse(null);
                if (taken == null) {
                    continue;
                }
                if (route.endless()) {
                    assertThat(taken.hits())
                            .as("seed %d: %s", seed, route.words())
                            .isGreaterThan(route.hits() + route.loop().size());
                } else {
                    assertThat(List.of(taken.damage(), taken.hits()))
                            .as("seed %d: %s", seed, route.words())
                            .isEqualTo(List.of(route.damage(), route.hits()));
                }
                longer += route.scenario().cues().size() > 2 ? 1 : 0;
                endless += route.endless() ? 1 : 0;
            }
        }
        assertThat(longer).isGreaterThan(100);
        assertThat(endless).isGreaterThan(5);
    }

    @Test
    void theSamplesChainIntoALauncherAndAJuggle() {
        assertThat(search(Drawings.sample("knight").fighter(), "stab", false).routes())
                .anyMatch(route -> route.words().matches("stab > rise > jump.*air_slash.*"));
        assertThat(search(Drawings.sample("monk").fighter(), "jab", false).routes())
                .anyMatch(route -> route.words().matches("jab > uppercut > jump.*air_kick.*"));
    }

    @Test
    void pushbackEndsAJabsLoopEvenAtAWall() {
        assertThat(search(Fighters.with(jab("jab", 22, 8)), "jab", true)
                        .routes()
                        .get(0)
                        .words())
                .isEqualTo("[jab] 5 times");
        assertThat(search(Fighters.with(jab("jab", 22, 0)), "jab", true).endless())
                .map(Route::loop)
                .contains(List.of(new AnimationId("jab")));
        assertThat(search(Fighters.with(jab("jab", 21, 0)), "jab", true).routes())
                .extracting(Route::words)
                .containsExactly("jab");
    }

    @Test
    void aLoopOfTwoCancelsIsFound() {
        BiFunction<String, String, Animation> chained = (name, into) -> jab(name, 16, 0)
                .withFrame(
                        1,
                        frame -> frame.withLanes(
                                lanes -> lanes.withCancels(List.of(new Cancel(new AnimationId(into), Cancel.On.HIT)))));

        assertThat(search(Fighters.with(chained.apply("left", "right"), chained.apply("right", "left")), "left", false)
                        .routes()
                        .get(0)
                        .words())
                .isEqualTo("left > [right > left] again and again");
    }

    @Test
    void aSearchSaysWhenItWasCutShortAndCanBeCancelled() {
        MoveSet moves = new MoveSet(Fighters.with(jab("jab", 22, 1)));

        assertThat(search(moves.fighter(), "jab", false).cutShort()).isTrue();
        assertThat(search(Fighters.with(jab("jab", 22, 8)), "jab", false).cutShort())
                .isFalse();
        assertThatThrownBy(() -> new ComboSearch(moves, moves, false, () -> {
                            throw new CancellationException();
                        })
                        .from(1))
                .isInstanceOf(CancellationException.class);
    }
}
