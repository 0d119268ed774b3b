package hitsmith.ui;

import static org.assertj.core.api.Assertions.assertThat;

import hitsmith.Drawings;
import hitsmith.edit.FrameEdits;
import hitsmith.model.Frame;
import hitsmith.model.geometry.Point;
import hitsmith.ui.paint.FluidCanvas;
import hitsmith.ui.state.Mode;
import hitsmith.ui.state.Notice;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import javafx.scene.AccessibleAttribute;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBoxBase;
import javafx.scene.control.Labeled;
import javafx.scene.control.ListView;
import javafx.scene.control.Slider;
import javafx.scene.control.TableView;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The timeline, the Inspector and the export's first lines, by mouse and keys. */
class EditorWindowTest extends WindowTest {
    @BeforeEach
    void openAFighter() throws TimeoutException {
        Path art = folder.resolve("hero");
        Drawings.strip(art, "idle", 1, 2);
        Drawings.strip(art, "punch", 0, 5, 22, 6, 0);
        open(art);
    }

    private List<Frame> punch() {
        return onUi(() -> editor.fighter().animations().get(1).frames());
    }

    private double top(String query) {
        return onUi(() -> lookup(query).query().localToScene(0, 0).getY());
    }

    @Test
    void aLongNoticeIsShownWholeAndMovesNothing() {
        double timeline = top("#timeline");
        String words = "The changed art could not be read. ".repeat(7).strip();
        interact(() -> editor.notices.post(Notice.warning(Notice.Topic.REFUSAL, words)));
        interact(() -> stage.getScene().getRoot().applyCss());
        interact(() -> stage.getScene().getRoot().layout());

        assertThat(onUi(() -> lookup("#notice .label .text").queryText().getText()))
                .isEqualTo(words);
        assertThat(top("#timeline")).isEqualTo(timeline);
    }

    @Test
    void aRowSelectsItsBoxAndTheInspectorsRowsStayPut() {
        double damage = top("#damage-field");
        double place = top("#x-field");
        for (String row : List.of("#row-pushbox", "#row-hit-1", "#row-head")) {
            clickOn(row);
            assertThat(onUi(() -> editor.selection().items())).hasSize(1);
            if (row.equals("#row-hit-1")) {
                assertThat(top("#damage-field")).isEqualTo(damage);
            } else {
                assertThat(lookup("#damage-field").tryQuery()).as(row).isEmpty();
            }
            assertThat(top("#x-field")).as(row).isEqualTo(place);
        }
        assertThat(onUi(() -> editor.selection()
                        .items()
                        .get(0)
                        .boxOn(editor.work().frame())
                        .name()))
                .isEqualTo("head");
    }

    @Test
    void aDraggedNumberIsOneUndoStep() {
        clickOn("#row-hit-1");
        List<Frame> before = punch();
        drag("#w-field").moveBy(20, 0).dropBy(20, 0);
        assertThat(punch().get(2).hitboxes().get(0).bounds().w())
                .isEqualTo(before.get(2).hitboxes().get(0).bounds().w() + 10);
        push(KeyCode.SHORTCUT, KeyCode.Z);
        assertThat(punch()).isEqualTo(before);
    }

    @Test
    void severalFramesShowWhatTheyShareAndAreEditedTogether() {
        push(KeyCode.SHORTCUT, KeyCode.UP).push(KeyCode.SHIFT, KeyCode.PERIOD).clickOn("#frame-page");
        assertThat(lookup("#ticks-field").queryTextInputControl().getText()).isEmpty();
        assertThat(lookup("#offset-x-field").queryTextInputControl().getText()).isEqualTo("0");
        assertThat(lookup("#active-flag").queryAs(CheckBox.class).isIndeterminate())
                .isTrue();
        enter("#ticks-field", "9");
        assertThat(punch()).extracting(Frame::ticks).containsExactly(6, 6, 9, 9, 6);
    }

    @Test
    void theLineUpToolMovesTheDrawingWithItsBoxes() {
        Frame before = punch().get(2);
        push(KeyCode.Z).drag(onCanvas(25, 40)).dropTo(onCanvas(28, 40)).push(KeyCode.UP);
        assertThat(punch().get(2)).isEqualTo(before.offsetTo(new Point(3, -1)));
    }

    @Test
    void theRowsWorkFromTheKeyboard() {
        push(KeyCode.F6).push(KeyCode.RIGHT).push(KeyCode.SPACE);
        assertThat(punch()).extracting(Frame::strikes).containsExactly(false, false, true, true, false);
        push(KeyCode.L).push(KeyCode.SPACE);
        assertThat(punch().get(3).strikes()).as("a locked row").isTrue();
    }

    @Test
    void theExportSaysWhatIsUncheckedAndWhatHasChangedAndLeadsThere() throws TimeoutException {
        push(KeyCode.SHORTCUT, KeyCode.E);
        awaitText("#ready-unchecked", "7 frames, in idle, punch");
        clickOn("#confirm-export");
        awaitText(".status-label", "Exported");
        push(KeyCode.SHIFT, KeyCode.Y).push(KeyCode.SHORTCUT, KeyCode.E);
        awaitText("#ready-changes", "Nothing has changed");
        clickOn("#go-to-unchecked");
        await(() -> editor.mode.get() == Mode.OVERVIEW);
        interact(() -> editor.editFrames("Hold", work -> FrameEdits.setTicks(work, any -> 2)));
        push(KeyCode.SHORTCUT, KeyCode.E);
        awaitText("#ready-changes", "Changed since the last export: punch");
        clickOn("#go-to-changes");
        awaitText("#changes", "Changes (1)");
    }

    @Test
    void everyControlInEveryViewHasAName() {
        for (Mode mode : List.of(Mode.BOXES, Mode.OVERVIEW, Mode.SANDBOX, Mode.ENCOUNTER, Mode.DATA)) {
            interact(() -> editor.mode.set(mode));
            List<String> nameless = onUi(() -> {
                stage.getScene().getRoot().applyCss();
                return stage.getScene().getRoot().lookupAll("*").stream()
                        .filter(EditorWindowTest::takesInput)
                        .filter(node ->
                                WindowTest.shown(node) && !(node.getParent() instanceof ComboBoxBase) && !named(node))
                        .map(Node::toString)
                        .toList();
            });
            assertThat(nameless).as(mode.title()).isEmpty();
        }
    }

    private static boolean takesInput(Node node) {
        return Stream.of(
                        ButtonBase.class,
                        TextInputControl.class,
                        ComboBoxBase.class,
                        Slider.class,
                        ListView.class,
                        TableView.class,
                        FluidCanvas.class)
                .anyMatch(type -> type.isInstance(node));
    }

    private static boolean named(Node node) {
        return node.queryAccessibleAttribute(AccessibleAttribute.LABELED_BY) != null
                || Stream.of(node.getAccessibleText(), node instanceof Labeled labeled ? labeled.getText() : null)
                        .anyMatch(text -> text != null && !text.isBlank());
    }
}
