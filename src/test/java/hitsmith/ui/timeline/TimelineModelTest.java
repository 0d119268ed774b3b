package hitsmith.ui.timeline;

import static org.assertj.core.api.Assertions.assertThat;

import hitsmith.Fighters;
import hitsmith.edit.FrameEdits;
import hitsmith.model.Fighter;
import hitsmith.model.FrameData;
import hitsmith.ui.ModelTest;
import java.util.concurrent.TimeoutException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class TimelineModelTest extends ModelTest {
    private TimelineModel model;

    @BeforeEach
    void openAJab() {
        model = new TimelineModel(editor, view);
        open(Fighters.with(Fighters.jab()));
    }

    @Test
    void typedGoalsAreSolvedAndMeasured() throws TimeoutException {
        assertThat(read(() -> model.solve("startup 7, -2 on block"))).isTrue();

        await(() -> model.frameData().contains("on block"));
        assertThat(FrameData.of(editor.work().animation()).startup()).isEqualTo(7);
        await(() -> model.frameData().matches(".*[-−]2 on block"));
    }

    @Test
    void aHoldPastTheLimitIsRefusedInWords() {
        Fighter before = editor.fighter();

        onUi(() -> model.solve("4 2 5000"));
        assertThat(notice()).contains("3600");
        onUi(() -> editor.editFrames("Hold", work -> FrameEdits.setTicks(work, any -> 5000)));
        assertThat(notice()).contains("3600");

        assertThat(editor.fighter()).isEqualTo(before);
    }
}
