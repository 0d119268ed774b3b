package hitsmith.cast;

import static org.assertj.core.api.Assertions.assertThat;

import hitsmith.Fighters;
import hitsmith.io.Progress;
import hitsmith.model.Animation;
import hitsmith.model.Box;
import hitsmith.model.BoxKind;
import hitsmith.model.Fighter;
import hitsmith.model.Guard;
import hitsmith.model.Hit;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class ComparisonTest {
    private static Arguments jab(UnaryOperator<Animation> change, String words) {
        UnaryOperator<Fighter> edit = fighter -> fighter.withAnimation(1, change);
        return Arguments.of(edit, "jab: " + words);
    }

    private static Arguments fighter(UnaryOperator<Fighter> change, String words) {
        return Arguments.of(change, words);
    }

    static Stream<Arguments> edits() {
        return Stream.of(
                jab(
                        move -> move.withFrame(
                                1,
                                frame -> frame.correctBoxes(
                                        BoxKind.HIT,
                                        List.of(Box.of(Fighters.HIT.moved(3, 0)).withHit(1)))),
                        "reach +3 px; hitboxes changed on frame 2"),
                jab(move -> move.withHit(move.hit(1).withDamage(12)), "damage 10 → 12"),
                jab(move -> move.withHit(move.hit(1).withBlockstun(15)), "on block -3 → -2; blockstun 14 → 15"),
                jab(move -> move.withHit(move.hit(1).withGuard(Guard.LOW)), "guard mid → low"),
                fighter(one -> one.withNames(Map.of(1, "poke")), "poke: renamed from jab"),
                fighter(one -> one.withoutAnimations(List.of(1)), "jab: removed"),
                fighter(one -> one.withTickRate(30), "ticks per second 60 → 30"));
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource("edits")
    void anEditIsToldInADesignersWords(UnaryOperator<Fighter> edit, String words) {
        Member before = new Member("ann", Path.of("ann.hitsmith"), Fighters.with(Fighters.jab()));
        assertThat(Comparison.of(List.of(before), List.of(before.with(edit.apply(before.fighter()))), Progress.NONE)
                        .text())
                .isEqualTo("ann\n  " + words + "\n");
    }

    @Test
    void aChangeToOneHitOfSeveralIsNamed() {
        Fighter before =
                Fighters.with(Fighters.move("flurry", Fighters.strike(2, 1), Fighters.rest(2), Fighters.strike(2, 2))
                        .withHit(Hit.standard(1))
                        .withHit(Hit.standard(2)));
        Fighter after = before.withAnimation(
                1,
                one -> one.withHit(one.hit(1).withDamage(15))
                        .withHit(one.hit(2).withDamage(5).withGuard(Guard.LOW).withFields(Map.of("sound", "thud"))));
        Member member = new Member("hero", Path.of("hero.hitsmith"), before);

        assertThat(Comparison.of(List.of(member), List.of(member.with(after)), Progress.NONE)
                        .text())
                .contains("hit 1's damage 10 → 15", "hit 2's damage 10 → 5", "hit 2's guard mid → low", "sound = thud");
    }
}
