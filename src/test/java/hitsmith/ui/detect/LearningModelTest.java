package hitsmith.ui.detect;

import static org.assertj.core.api.Assertions.assertThat;

import hitsmith.io.Progress;
import hitsmith.model.Animation;
import hitsmith.model.Aspect;
import hitsmith.model.Box;
import hitsmith.model.BoxKind;
import hitsmith.model.DraftSettings;
import hitsmith.model.Fighter;
import hitsmith.model.Frame;
import hitsmith.model.FrameData;
import hitsmith.model.geometry.Shape;
import hitsmith.model.source.Slicing;
import hitsmith.project.art.ArtImport;
import hitsmith.project.draft.Drafting;
import hitsmith.project.draft.Lessons;
import hitsmith.tune.FrameDataGoal;
import hitsmith.ui.ModelTest;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeoutException;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class LearningModelTest extends ModelTest {
    private LearningModel model;

    @BeforeEach
    void openAFighter() {
        model = new LearningModel(editor, lessons -> Map.of());
        open(ArtImport.create(
                Stream.of("idle_strip6", "jab_strip4", "kick_strip7", "sweep_strip5", "uppercut_strip6")
                        .map(name -> Path.of("sample-sprites/monk", name + ".png"))
                        .toList(),
                Slicing.AUTO,
                DraftSettings.STANDARD,
                Progress.NONE));
    }

    private static Animation withWideBoxes(Animation animation) {
        return animation.withEachFrame(frame -> frame.correctBoxes(
                BoxKind.HURT,
                List.of(Box.of(Shape.around(Box.shapes(frame.hurtboxes().subList(0, 3)))
                        .grown(6)))));
    }

    private void correct(UnaryOperator<Animation> change, Integer... indexes) {
        onUi(() -> editor.edit(
                "Correct", work -> work.with(work.fighter().withAnimationsEdited(List.of(indexes), change))));
    }

    @Test
    void followingCorrectionsLeavesTypedTimingAlone() throws TimeoutException {
        onUi(() -> editor.edit(
                "Type",
                work -> work.with(
                        FrameDataGoal.of(FrameDataGoal.Measure.STARTUP, "11").solve(work.fighter(), 2, null))));
        FrameData typed = FrameData.of(editor.fighter().animations().get(2));
        correct(one -> withWideBoxes(one).withEachFrame(frame -> frame.correctActive(true)), 1, 3, 4);
        await(model::offering);
        Fighter before = editor.fighter();

        onUi(model::apply);

        assertThat(editor.fighter()).isNotEqualTo(before);
        assertThat(FrameData.of(editor.fighter().animations().get(2))).isEqualTo(typed);
    }

    @Test
    void aLessonThatIsNotTakenReachesNoLaterDraft() throws TimeoutException {
        correct(LearningModelTest::withWideBoxes, 1, 3);
        await(model::offering);

        assertThat(Drafting.redraft(editor.project(), Progress.NONE)
                        .fighter()
                        .animations()
                        .get(2))
                .isEqualTo(editor.fighter().animations().get(2));
    }

    @Test
    void onlyTheChosenSidesOfTheChosenMovesChange() {
        correct(LearningModelTest::withWideBoxes, 1, 3);
        List<Animation> before = editor.fighter().animations();
        Lessons lessons = Lessons.of(editor.project(), Progress.NONE);

        List<Animation> after =
                lessons.taking(Map.of(2, Set.of(Aspect.HURTBOXES))).animations();

        assertThat(lessons.changes()).containsKeys(2, 4);
        assertThat(Drafting.redraft(
                                editor.project().with(lessons.taking(Map.of(2, Set.of(Aspect.HURTBOXES)))),
                                Progress.NONE)
                        .fighter()
                        .animations()
                        .get(4)
                        .frames())
                .extracting(Frame::hurtboxes)
                .isEqualTo(before.get(4).frames().stream().map(Frame::hurtboxes).toList());
        assertThat(after.get(2).frames())
                .allMatch(frame -> frame.hurtboxes().size() == 1)
                .extracting(Frame::content)
                .isEqualTo(before.get(2).frames().stream().map(Frame::content).toList());
    }

    @Test
    void aLessonThatNoOtherFinishedMoveBearsOutIsNotOffered() {
        correct(LearningModelTest::withWideBoxes, 1);
        assertThat(Lessons.of(editor.project(), Progress.NONE).changes()).isEmpty();

        correct(one -> one.withEachFrame(Frame::accepted), 3);
        assertThat(Lessons.of(editor.project(), Progress.NONE).changes()).isEmpty();
    }
}
