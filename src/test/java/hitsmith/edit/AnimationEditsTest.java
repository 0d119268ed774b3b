package hitsmith.edit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hitsmith.Drawings;
import hitsmith.Fighters;
import hitsmith.model.Animation;
import hitsmith.model.Box;
import hitsmith.model.BoxKind;
import hitsmith.model.Fighter;
import hitsmith.model.Frame;
import hitsmith.model.FrameData;
import hitsmith.model.geometry.Rect;
import hitsmith.project.Project;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AnimationEditsTest {
    private static final Fighter SCOUT = Drawings.sample("scout").fighter();

    private static EditState on(String name, int frame) {
        return new EditState(SCOUT, Selection.of(SCOUT.indexOf(name), frame));
    }

    private static List<Animation> slashes(Fighter fighter) {
        return fighter.directionsOf(fighter.indexOf("slash_up")).stream()
                .map(fighter.animations()::get)
                .toList();
    }

    @Test
    void allHoldsAreTypedAtOnce() {
        Animation jab = Fighters.jab();
        assertThat(Retiming.typed(jab, " 3, 2  6", 60).frames())
                .extracting(Frame::ticks)
                .containsExactly(3, 2, 6);
        assertThat(Retiming.typed(jab, "4", 60).frames())
                .extracting(Frame::ticks)
                .containsOnly(4);
        assertThat(Retiming.typed(jab, "12 FPS", 60).frames())
                .extracting(Frame::ticks)
                .containsOnly(5);
        assertThatThrownBy(() -> Retiming.typed(jab, "3 3", 60))
                .hasMessage("'jab' has 3 frames, but these are 2 holds");
    }

    @Test
    void timingAndHitsAreEditedOnceForEveryDirection() {
        EditState retimed = FrameEdits.setActive(on("slash_up", 4), true)
                .withAnimation(one -> Retiming.typed(one, "1 2 3 4 5 6", 60)
                        .withHit(one.hit(1).withDamage(33)));
        assertThat(slashes(retimed.fighter())).hasSize(4).allSatisfy(slash -> {
            assertThat(FrameData.of(slash)).isEqualTo(new FrameData(3, 12, 6, "12"));
            assertThat(slash.hit(1).damage()).isEqualTo(33);
        });
        assertThat(slashes(FrameEdits.drop(on("slash_down", 0)).fighter()))
                .allMatch(slash -> slash.frames().get(0).drawing() == 1);
    }

    @Test
    void aMirrorFollowsItsSourceThroughEditsRenamesAndDeletion() {
        Project scout = Drawings.sample("scout");
        EditState work = AnimationEdits.rename(
                ItemEdits.addBox(on("slash_right", 0), BoxKind.HIT, new Rect(50, 5, 10, 4)), "cut_right");
        Animation left = work.fighter().animations().get(SCOUT.indexOf("slash_left"));
        assertThat(Box.shapes(left.frames().get(0).live(BoxKind.HIT))).containsExactly(new Rect(20, 5, 10, 4));
        assertThat(scout.with(work.fighter()).sprite(left, left.frames().get(2)).bounds())
                .isEqualTo(
                        scout.sprite(work.animation(), work.animation().frames().get(2))
                                .bounds()
                                .mirroredAbout(40));
        assertThat(AnimationEdits.delete(work, List.of(work.selection().animation()))
                        .fighter()
                        .names())
                .doesNotContain("cut_right", "slash_left");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "a, b | a b",
                "old_* | old_idle_down old_idle_up",
                "rest# | rest1 rest2",
                "stand | stand_down stand_up",
                "idle_up, idle_down | idle_up idle_down"
            })
    void severalAreRenamedAtOnce(String typed, String names) {
        assertThat(AnimationEdits.rename(on("idle_down", 0), List.of(0, 1), typed)
                        .fighter()
                        .names())
                .startsWith(names.split(" ", -1));
    }
}
