package hitsmith.ui.state;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import hitsmith.Drawings;
import hitsmith.edit.EditState;
import hitsmith.edit.FrameEdits;
import hitsmith.edit.ItemEdits;
import hitsmith.edit.Selection;
import hitsmith.export.StripsExport;
import hitsmith.io.Progress;
import hitsmith.model.Animation;
import hitsmith.model.Box;
import hitsmith.model.BoxKind;
import hitsmith.model.Fighter;
import hitsmith.model.Frame;
import hitsmith.model.geometry.Point;
import hitsmith.model.geometry.Rect;
import hitsmith.model.source.Slicing;
import hitsmith.project.art.ArtReload;
import hitsmith.project.draft.Drafting;
import hitsmith.project.draft.FinishedWork;
import hitsmith.ui.action.FrameActions;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SharedDrawingsTest {
    private static final Rect HEAD = new Rect(21, 20, 9, 9);

    @TempDir
    Path folder;

    private final Editor editor = new Editor();

    /** The punch's first frame is the idle's, and its last is the same drawing 3 px further on. */
    @BeforeEach
    void openAFighter() {
        Drawings.strip(folder, "idle", 0, 1);
        Drawings.row(
                folder.resolve("punch_strip3.png"),
                List.of(Drawings.pose(0), Drawings.pose(20), Drawings.pose(0).placed(64, 64, 3, 0)));
        editor.open(Drawings.open(folder, Slicing.AUTO));
    }

    private void edit(int animation, int frame, UnaryOperator<EditState> change) {
        editor.select(Selection.of(animation, frame));
        editor.edit("Edit", change);
    }

    private void box(int animation, int frame, Rect rect) {
        edit(animation, frame, work -> work.withFrames(old -> old.correctBoxes(BoxKind.HURT, List.of(Box.of(rect)))));
    }

    private List<Frame> uses() {
        List<Animation> all = editor.fighter().animations();
        return List.of(
                all.get(0).frames().get(0),
                all.get(1).frames().get(0),
                all.get(1).frames().get(2));
    }

    private List<Rect> hurtboxes() {
        return uses().stream().map(frame -> frame.hurtboxes().get(0).bounds()).toList();
    }

    @Test
    void hurtboxesAndPointsAreSharedAndActiveIsNot() {
        box(0, 0, HEAD);
        edit(1, 2, work -> FrameEdits.setActive(ItemEdits.addPoint(work, new Point(30, 30)), true));

        assertThat(editor.sharing().uses(1, 2)).isEqualTo(3);
        assertThat(hurtboxes()).containsExactly(HEAD, HEAD, HEAD.moved(3, 0));
        assertThat(uses())
                .extracting(frame -> frame.points().get("point").x(), Frame::active)
                .containsExactly(tuple(27, false), tuple(27, false), tuple(30, true));
    }

    @Test
    void anUnlinkedFrameNeitherGivesNorTakesUntilItIsLinkedAgain() {
        editor.select(Selection.of(1, 0));
        FrameActions.toggleSharing(editor);
        box(1, 0, Drawings.BODY.grown(2));
        box(0, 0, HEAD);
        assertThat(hurtboxes()).containsExactly(HEAD, Drawings.BODY.grown(2), HEAD.moved(3, 0));

        editor.select(Selection.of(1, 0));
        FrameActions.toggleSharing(editor);
        assertThat(hurtboxes()).containsExactly(HEAD, HEAD, HEAD.moved(3, 0));
    }

    @Test
    void boxesThatAPersonAlreadySetDifferentlyAreNeverReplaced() {
        editor.open(editor.project()
                .with(editor.fighter()
                        .withEachAnimation(one -> !one.name().equals("punch")
                                ? one
                                : one.withFrame(
                                        0,
                                        frame -> frame.correctBoxes(BoxKind.HURT, List.of(Box.of(HEAD.grown(1))))))));
        box(0, 0, HEAD);
        assertThat(hurtboxes()).containsExactly(HEAD, HEAD.grown(1), HEAD.moved(3, 0));
        assertThat(editor.sharing().apart(1, 0)).isTrue();
    }

    @Test
    void keptWorkReachesTheDraftsOfTheSameDrawing() {
        Fighter finished = editor.fighter()
                .withAnimation(
                        0,
                        idle -> idle.withFrame(
                                0,
                                frame -> frame.correctBoxes(BoxKind.HURT, List.of(Box.of(HEAD)))
                                        .withPoints(Map.of("hand", new Point(30, 30)))));
        editor.open(Drafting.redraft(
                editor.project().with(FinishedWork.keep(editor.project(), finished, folder, warning -> {})),
                Progress.NONE));
        assertThat(hurtboxes()).containsExactly(HEAD, HEAD, HEAD.moved(3, 0));
        assertThat(uses().get(2).points()).containsEntry("hand", new Point(33, 30));
    }

    @Test
    void aRecolourFlagsNothingForReview() {
        List<Animation> before = editor.fighter().animations();
        for (Animation animation : before) {
            Drawings.row(
                    folder.resolve(StripsExport.fileName(animation.name(), animation)),
                    editor.project().sprites(animation).stream()
                            .map(Drawings::recoloured)
                            .toList());
        }
        assertThat(ArtReload.reload(editor.project(), 0, List.of(folder), Progress.NONE)
                        .fighter()
                        .animations())
                .isEqualTo(before);
    }
}
