package hitsmith.check;

import static org.assertj.core.api.Assertions.assertThat;

import hitsmith.Drawings;
import hitsmith.Fighters;
import hitsmith.art.clip.Art;
import hitsmith.art.clip.Clip;
import hitsmith.cast.Member;
import hitsmith.cast.Roster;
import hitsmith.edit.AnimationEdits;
import hitsmith.edit.EditState;
import hitsmith.edit.HitPreset;
import hitsmith.edit.Selection;
import hitsmith.io.Progress;
import hitsmith.model.Animation;
import hitsmith.model.Box;
import hitsmith.model.BoxKind;
import hitsmith.model.Cancel;
import hitsmith.model.Fighter;
import hitsmith.model.Frame;
import hitsmith.model.Hit;
import hitsmith.model.Tuning;
import hitsmith.model.geometry.Point;
import hitsmith.model.geometry.Rect;
import hitsmith.model.id.AnimationId;
import hitsmith.model.source.ClipLink;
import hitsmith.project.Project;
import hitsmith.project.store.Samples;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class CheckerTest {
    private static final Rect ARM = new Rect(34, 30, 20, 4);

    private static Frame body(int ticks) {
        return Frame.blank(0, ticks).correctBoxes(BoxKind.HURT, List.of(Box.of(Drawings.BODY)));
    }

    private static Frame hitting(Rect hitbox) {
        return body(2).correctBoxes(BoxKind.HIT, List.of(Box.of(hitbox))).withActive(true);
    }

    private static Fighter fighter(Frame... middle) {
        List<Frame> frames = Stream.of(List.of(body(6)), List.of(middle), List.of(body(25)))
                .flatMap(List::stream)
                .toList();
        return Fighter.of("test", List.of(Animation.of("punch", 64, 64, frames).withOrigin(new Point(27, 56))))
                .withPushbox(new Rect(-6, -36, 12, 36));
    }

    private static List<Finding> check(Fighter fighter) {
        Art art = Art.of(List.of(Clip.ofSprites("punch", Drawings.poses(20))));
        return Checker.check(
                new Project(
                        fighter.withEachAnimation(animation -> animation.withClip(new ClipLink(0, "punch"))),
                        List.of(art)),
                Progress.NONE);
    }

    static Stream<Arguments> faults() {
        return Stream.of(
                Arguments.of(Finding.Kind.HITBOX_ON_NOTHING, fighter(hitting(ARM), hitting(new Rect(40, 20, 5, 5)))),
                Arguments.of(Finding.Kind.HITBOX_TOO_LONG, fighter(hitting(new Rect(34, 30, 45, 4)))),
                Arguments.of(
                        Finding.Kind.HURTBOX_TOO_LARGE,
                        fighter(hitting(ARM).correctBoxes(BoxKind.HURT, List.of(Box.of(Drawings.BODY.grown(12)))))),
                Arguments.of(Finding.Kind.NO_HURTBOX, fighter(hitting(ARM).correctBoxes(BoxKind.HURT, List.of()))),
                Arguments.of(Finding.Kind.ACTIVE_WITHOUT_HITBOX, fighter(hitting(ARM), body(1).withActive(true))),
                Arguments.of(Finding.Kind.NEVER_ACTIVE, fighter(hitting(ARM).withActive(false))),
                Arguments.of(
                        Finding.Kind.SWING_GAP,
                        fighter(hitting(new Rect(30, 30, 4, 4)), hitting(new Rect(50, 30, 4, 4)))),
                Arguments.of(
                        Finding.Kind.INFINITE,
                        fighter(hitting(ARM))
                                .withAnimation(
                                        0,
                                        punch -> punch.withHit(
                                                Hit.standard(1).withHitstun(33).withPushback(0)))),
                Arguments.of(
                        Finding.Kind.DEAD_CANCEL,
                        fighter(hitting(ARM)
                                .withLanes(lanes -> lanes.withCancels(
                                        List.of(new Cancel(new AnimationId("gone"), Cancel.On.HIT)))))));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("faults")
    void eachFaultIsFoundAndCanBeFixedOrDismissed(Finding.Kind kind, Fighter faulty) {
        assertThat(check(faulty)).extracting(Finding::kind).containsExactly(kind);
        Finding finding = check(faulty).get(0);
        assertThat(check(faulty.withAnimation(0, finding.fix().change()))).isEmpty();
        assertThat(check(AnimationEdits.rename(new EditState(finding.dismissedIn(faulty), Selection.START), "jab $1")
                        .fighter()))
                .isEmpty();
    }

    @Test
    void anInvulnerableFrameIsMeant() {
        assertThat(check(fighter(hitting(ARM)
                        .correctBoxes(BoxKind.HURT, List.of())
                        .withLanes(lanes -> lanes.withInvulnerable(true)))))
                .isEmpty();
    }

    @Test
    void theSamplesHaveNone() {
        for (String name : Samples.NAMES) {
            List<Member> cast = Roster.read(Path.of("sample-sprites", name), Assertions::fail);
            assertThat(Roster.check(cast, Assertions::fail, Progress.NONE))
                    .isNotEmpty()
                    .allMatch(List::isEmpty);
            assertThat(cast).allMatch(member -> member.fighter().dismissed().isEmpty());
        }
    }

    @Test
    void aDismissedInfiniteComesBackWhenTheMoveChanges() {
        IntFunction<UnaryOperator<Animation>> stun = ticks -> punch -> punch.withHit(Hit.plain(1, 5, ticks, 9, 3, 0));
        Fighter looping = fighter(hitting(ARM)).withAnimation(0, stun.apply(33));
        Fighter changed = check(looping).get(0).dismissedIn(looping).withAnimation(0, stun.apply(34));

        assertThat(check(changed)).extracting(Finding::kind).containsExactly(Finding.Kind.INFINITE);
        assertThat(Finding.dismissals(changed)).isZero();
        Fighter again = check(changed).get(0).dismissedIn(changed);
        assertThat(again.dismissed()).hasSize(1);
        assertThat(Finding.dismissals(again)).isOne();
    }

    @Test
    void draftedStunAndEveryPresetLeaveNoInfinite() {
        for (int seed = 0; seed < 25; seed++) {
            Fighter drafted = Fighters.random(new Random(seed))
                    .withEachAnimation(one -> one.withHits(List.of())
                            .withTuning(Tuning.TYPE.usual().withStunFollows(true))
                            .withEachFrame(frame -> frame.withProjectiles(List.of())));
            assertThat(Checker.check(Project.withoutArt(drafted), Progress.NONE))
                    .as("seed %d", seed)
                    .noneMatch(finding -> finding.kind() == Finding.Kind.INFINITE);
        }
        for (HitPreset preset : HitPreset.values()) {
            Fighter plain = fighter(hitting(ARM));
            assertThat(check(
                            plain.withAnimation(0, punch -> punch.withHit(preset.applied(plain, punch, punch.hit(1))))))
                    .as(preset.word())
                    .isEmpty();
        }
    }
}
