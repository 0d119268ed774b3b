package hitsmith.ui.detect;

import static org.assertj.core.api.Assertions.assertThat;

import hitsmith.io.Progress;
import hitsmith.model.Box;
import hitsmith.model.BoxKind;
import hitsmith.model.DraftSettings;
import hitsmith.model.Fighter;
import hitsmith.model.FrameData;
import hitsmith.model.geometry.Rect;
import hitsmith.model.source.Slicing;
import hitsmith.project.art.ArtImport;
import hitsmith.tune.FrameDataGoal;
import hitsmith.ui.ModelTest;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeoutException;
import org.junit.jupiter.api.Test;

class LearningModelTest extends ModelTest {
    @Test
    void followingCorrectionsLeavesTypedTimingAlone() throws TimeoutException {
        LearningModel model = new LearningModel(editor, offer -> true);
        open(ArtImport.create(
                List.of(Path.of("sample-sprites/monk/jab_strip4.png"), Path.of("sample-sprites/monk/kick_strip7.png")),
                Slicing.AUTO,
                DraftSettings.STANDARD,
                Progress.NONE));
        onUi(() -> editor.edit(
                "Type",
                work -> work.with(
                        FrameDataGoal.of(FrameDataGoal.Measure.STARTUP, "11").solve(work.fighter(), 1, null))));
        FrameData typed = FrameData.of(editor.fighter().animations().get(1));

        // Every frame of the jab is made active, which would teach a draft to begin early and end late.
        onUi(() -> editor.edit(
                "Correct",
                work -> work.with(work.fighter()
                        .withAnimation(
                                0,
                                jab -> jab.withEachFrame(frame -> frame.correctBoxes(
                                                BoxKind.HURT,
                                                List.of(Box.of(frame.hurtboxes()
                                                        .get(0)
                                                        .bounds()
                                                        .grown(6))))
                                        .correctBoxes(BoxKind.HIT, List.of(Box.of(new Rect(60, 40, 20, 12))))
                                        .correctActive(true))))));
        await(model::offering);
        Fighter before = editor.fighter();
        onUi(model::apply);

        assertThat(editor.fighter()).isNotEqualTo(before);
        assertThat(FrameData.of(editor.fighter().animations().get(1))).isEqualTo(typed);
    }
}
