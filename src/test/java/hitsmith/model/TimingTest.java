package hitsmith.model;

import static org.assertj.core.api.Assertions.assertThat;

import hitsmith.Fighters;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

class TimingTest {
    @Test
    void theRunningTotalIsRoundedSoLongMovesDoNotDrift() {
        assertThat(Timing.ticks(6, 8, 60)).containsExactly(8, 7, 8, 7, 8, 7);
        assertThat(Timing.ticks(new double[] {83, 17}, 60)).containsExactly(5, 1);
        double[] many = new double[1000];
        Arrays.fill(many, 83);
        assertThat(Arrays.stream(Timing.ticks(many, 60)).sum()).isEqualTo(4980);
    }

    @Test
    void noFrameIsUnderOneTick() {
        assertThat(Timing.ticks(new double[] {1, 1, 98}, 60)).containsExactly(1, 1, 4);
    }

    @Test
    void activeTimeSpansItsGaps() {
        Animation triple = Fighters.move(
                "triple",
                Fighters.rest(12),
                Fighters.strike(3, 1),
                Fighters.rest(2),
                Fighters.strike(3, 2),
                Fighters.rest(15));
        assertThat(FrameData.of(triple)).isEqualTo(new FrameData(12, 8, 15, "3(2)3"));
        assertThat(Phase.of(triple))
                .containsExactly(Phase.STARTUP, Phase.ACTIVE, Phase.GAP, Phase.ACTIVE, Phase.RECOVERY);
    }

    @Test
    void aFrameThatIsSwitchedOffDoesNotCount() {
        assertThat(FrameData.of(Fighters.jab().withFrame(1, frame -> frame.withActive(false)))
                        .firstActive())
                .isNull();
    }
}
