package hitsmith.edit;

import static org.assertj.core.api.Assertions.assertThat;

import hitsmith.Fighters;
import hitsmith.model.Animation;
import hitsmith.model.Facing;
import hitsmith.model.Lane;
import hitsmith.model.Launch;
import hitsmith.model.Phase;
import hitsmith.model.PhaseLengths;
import hitsmith.model.Tuning;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class LaneEditsTest {
    private static final Animation JAB = Fighters.jab();

    @Test
    void aLaneFollowsARetiming() {
        Animation armoured = LaneEdits.covering(JAB, Lane.Switch.ARMOUR, frame -> frame < 2);

        assertThat(Lane.Switch.ARMOUR.runs(armoured))
                .extracting(Lane.Run::ticks)
                .containsExactly("1-6");
        assertThat(Lane.Switch.ARMOUR.runs(PhaseLengths.setPhase(armoured, Phase.STARTUP, 9)))
                .extracting(Lane.Run::ticks)
                .containsExactly("1-11");
        assertThat(LaneEdits.covering(armoured, Lane.Switch.ARMOUR, frame -> false))
                .isEqualTo(JAB);
    }

    @Test
    void movementKeepsItsDistanceOverOtherFrames() {
        Animation lunge = LaneEdits.add(new EditState(Fighters.with(JAB), Selection.of(1, 1)), Lane.Switch.MOVEMENT)
                .animation();

        assertThat(LaneEdits.covering(lunge, Lane.Switch.MOVEMENT, frame -> frame < 2)
                        .frames())
                .extracting(frame -> frame.move().x())
                .containsExactly(10, 6, 0);
    }

    @ParameterizedTest
    @EnumSource(Facing.class)
    void theArrowAimsAwayFromTheAttackerWhicheverWayTheArtFaces(Facing facing) {
        Animation drawn = JAB.withHit(JAB.hit(1).withLaunch(new Launch(1, -5)))
                .withEachFrame(frame -> facing == Facing.RIGHT ? frame : frame.moved(-50, 0));
        EditState work = new EditState(Fighters.with(drawn).withArtFacing(facing), Selection.of(1, 1));
        LaunchArrow arrow = LaunchArrow.on(work);

        assertThat(new Gesture.Aim(work, arrow)
                        .to(arrow.tipX() + 6 * facing.sign(), arrow.tipY() - 3, Snap.OFF)
                        .animation()
                        .hit(1)
                        .launch())
                .isEqualTo(new Launch(2, -5.5));
    }

    @Test
    void draftedStunFollowsTheActiveFramesUntilTheMoveIsRetimed() {
        Animation drafted = JAB.withTuning(Tuning.TYPE.usual().withStunFollows(true));

        assertThat(drafted.hit(1).hitstun()).isEqualTo(19);
        assertThat(drafted.withFrame(0, frame -> Fighters.strike(4, 1)).hit(1).hitstun())
                .isEqualTo(21);
        assertThat(PhaseLengths.setPhase(drafted, Phase.RECOVERY, 30).hit(1).hitstun())
                .isEqualTo(19);
    }
}
