package hitsmith.ui;

import static org.assertj.core.api.Assertions.assertThat;

import hitsmith.Drawings;
import hitsmith.edit.EditState;
import hitsmith.edit.Selection;
import hitsmith.model.Box;
import hitsmith.model.BoxKind;
import hitsmith.model.Frame;
import hitsmith.model.geometry.Rect;
import hitsmith.ui.state.Notice;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeoutException;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class DraftingTest extends WindowTest {
    @BeforeEach
    void openAFighter() throws TimeoutException {
        Path art = folder.resolve("hero");
        Drawings.strip(art, "idle", 1, 2);
        Drawings.strip(art, "punch", 0, 5, 22, 6, 24, 0);
        Drawings.strip(art, "walk", 3, 4);
        open(art);
        interact(() -> editor.notices.withdraw(Notice.Topic.values()));
    }

    private List<Frame> punch() {
        return onUi(() -> editor.fighter().animations().get(1).frames());
    }

    @Test
    void aClickOnAFistBoxesItAsOneUndoStep() throws TimeoutException {
        List<Frame> before = punch();
        clickOn(onTimeline(4, -1)).push(KeyCode.I).clickOn(onCanvas(55.5, 31.5));
        await(() -> editor.undoLabel().equals("Box the blow on frame 5"));

        assertThat(punch()).extracting(Frame::strikes).containsExactly(false, false, true, false, true, false);
        assertThat(punch().get(4).hitboxes()).anyMatch(box -> box.bounds().overlaps(new Rect(55, 31, 1, 1)));
        push(KeyCode.Q);
        await(() -> editor.undoLabel().equals("Read the click as this blow alone"));
        assertThat(punch()).extracting(Frame::strikes).containsExactly(false, false, false, false, true, false);

        push(KeyCode.SHORTCUT, KeyCode.Z).push(KeyCode.SHORTCUT, KeyCode.Z);
        assertThat(punch()).isEqualTo(before);
    }

    @Test
    void aClickWithTheHurtToolBoxesTheLimb() throws TimeoutException {
        interact(() -> editor.edit(
                "One box",
                work -> new EditState(
                        work.fighter()
                                .withAnimation(
                                        1,
                                        one -> one.withFrame(
                                                4,
                                                frame -> frame.correctBoxes(
                                                        BoxKind.HURT, List.of(Box.of(Drawings.BODY))))),
                        Selection.of(1, 4))));
        push(KeyCode.U).clickOn(onCanvas(46.5, 31.5));
        await(() -> editor.undoLabel().equals("Box the limb on frame 5"));

        assertThat(punch().get(4).hurtboxes())
                .extracting(Box::bounds)
                .hasSize(2)
                .anyMatch(box -> box.y() == 30 && box.h() == 4 && box.right() == 58);
    }

    @Test
    void correctionsAreOfferedToTheOtherDraftsAndNothingMovesUntilTheyAreTaken() throws TimeoutException {
        List<Frame> before = punch();
        List<Box> low = List.of(Box.of(new Rect(20, 34, 14, 22)));
        interact(() -> editor.edit(
                "Correct",
                work -> new EditState(
                        work.fighter()
                                .withAnimationsEdited(
                                        List.of(0, 2),
                                        idle -> idle.withEachFrame(frame -> frame.correctBoxes(BoxKind.HURT, low))),
                        work.selection())));
        awaitText(".label", "Your corrections can improve the hurtboxes");
        assertThat(punch()).isEqualTo(before);

        clickOn("Before and after…");
        awaitText(".label", "frame 1");
        clickOn(lookup(".dialog-pane .button")
                .<Button>match(node -> ((Button) node).isDefaultButton())
                .<Node>query());
        await(() -> editor.undoLabel().endsWith("in your style"));

        assertThat(punch().get(0).hurtboxes()).allMatch(box -> box.bounds().y() > 25);
        assertThat(onUi(() -> editor.fighter().animations().get(0).frames()))
                .allMatch(frame -> Box.shapes(frame.hurtboxes()).equals(Box.shapes(low)));
        push(KeyCode.SHORTCUT, KeyCode.Z);
        assertThat(punch()).isEqualTo(before);
        awaitText(".label", "Your corrections can improve the hurtboxes");
    }
}
