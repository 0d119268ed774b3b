package hitsmith.check;

import static org.assertj.core.api.Assertions.assertThat;

import hitsmith.Fighters;
import hitsmith.io.Progress;
import hitsmith.io.json.JsonObject;
import hitsmith.model.Animation;
import hitsmith.model.Box;
import hitsmith.model.BoxKind;
import hitsmith.model.Fighter;
import hitsmith.model.FrameData;
import hitsmith.model.GameKind;
import hitsmith.model.Hit;
import hitsmith.model.Traits;
import hitsmith.model.geometry.Rect;
import hitsmith.project.Project;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class ActionChecksTest {
    private static final Hit HIT = Hit.plain(1, 10, 12, 10, 4, 0);

    private static Fighter fighter(GameKind kind, int startup, Rect hitbox, Hit hit) {
        Animation blow = Fighters.move(
                        "blow",
                        Fighters.rest(startup),
                        Fighters.strike(2, 1).correctBoxes(BoxKind.HIT, List.of(Box.of(hitbox))),
                        Fighters.rest(10))
                .withHit(hit);
        return kind.chosenFor(Fighters.with(blow))
                .withName(JsonObject.word(kind))
                .withTraits(Traits.USUAL.withHealth(50));
    }

    private static final Fighter HERO = fighter(GameKind.HERO, 4, Fighters.HIT, HIT);
    private static final Fighter ENEMY = fighter(GameKind.ENEMY, 20, Fighters.HIT, HIT);

    private static List<Finding> check(Fighter fighter, Fighter other) {
        Set<Finding.Kind> own = Set.of(
                Finding.Kind.TOO_FAST,
                Finding.Kind.STUN_LOCK,
                Finding.Kind.OUTRANGES,
                Finding.Kind.PASSES_OVER,
                Finding.Kind.INFINITE);
        return Checker.check(Project.withoutArt(fighter), List.of(fighter, other), file -> other, Progress.NONE)
                .stream()
                .filter(finding -> own.contains(finding.kind()))
                .toList();
    }

    static Stream<Arguments> faults() {
        Fighter low = ENEMY.withEachAnimation(one -> one.withEachFrame(
                frame -> frame.correctBoxes(BoxKind.HURT, List.of(Box.of(new Rect(42, 70, 22, 30))))));
        return Stream.of(
                Arguments.of(
                        Finding.Kind.TOO_FAST, fighter(GameKind.ENEMY, 6, Fighters.HIT, HIT), HERO, "6 ticks (0.10 s)"),
                Arguments.of(
                        Finding.Kind.STUN_LOCK,
                        fighter(GameKind.HERO, 4, Fighters.HIT, HIT.withHitstun(30)),
                        ENEMY,
                        "never lets enemy act"),
                Arguments.of(
                        Finding.Kind.OUTRANGES,
                        fighter(GameKind.ENEMY, 20, new Rect(60, 40, 90, 10), HIT),
                        HERO,
                        "from 113 px"),
                Arguments.of(Finding.Kind.PASSES_OVER, HERO, low, "passes above by 21 px"));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("faults")
    void eachFaultIsFoundAndCanBeDismissed(Finding.Kind kind, Fighter faulty, Fighter other, String words) {
        assertThat(check(faulty, other)).extracting(Finding::kind).containsExactly(kind);
        assertThat(check(faulty, other).get(0).message()).contains(words);
        assertThat(check(check(faulty, other).get(0).dismissedIn(faulty), other))
                .isEmpty();
    }

    @Test
    void aFairPairHasNoneAndAHeroMayBeQuick() {
        assertThat(check(HERO, ENEMY)).isEmpty();
        assertThat(check(ENEMY, HERO)).isEmpty();
    }

    @Test
    void theFixGivesATelegraph() {
        Fighter quick = fighter(GameKind.ENEMY, 6, Fighters.HIT, HIT);
        assertThat(FrameData.of(check(quick, HERO)
                                .get(0)
                                .fix()
                                .change()
                                .apply(quick.animations().get(1)))
                        .startup())
                .isEqualTo(18);
    }

    @Test
    void invulnerabilityEndsAStunLock() {
        Fighter locking = fighter(GameKind.HERO, 4, Fighters.HIT, HIT.withHitstun(30));
        assertThat(check(locking, ENEMY.withTraits(ENEMY.traits().withInvulnerableAfterHit(40))))
                .isEmpty();
    }
}
