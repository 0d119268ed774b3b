package hitsmith.ui;

import static org.assertj.core.api.Assertions.assertThat;

import hitsmith.Fighters;
import hitsmith.ui.canvas.FrameCanvas;
import hitsmith.ui.paint.Viewport;
import hitsmith.ui.shell.FinderEvents;
import hitsmith.ui.state.Mode;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import javafx.event.Event;
import javafx.event.EventType;
import javafx.scene.Node;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.input.ZoomEvent;
import javafx.stage.WindowEvent;
import org.junit.jupiter.api.Test;
import org.testfx.api.FxRobotInterface;

/** Keys, the wheel and the system's own events, as other keyboards, displays and systems send them. */
class KeysTest extends WindowTest {
    private void openAJab() throws TimeoutException {
        open(Fighters.save(Fighters.with(Fighters.jab()), folder.resolve("hero.hitsmith"))
                .path());
    }

    private FxRobotInterface findAction(String name) {
        return push(KeyCode.SHORTCUT, KeyCode.K).clickOn("#action-search").write(name);
    }

    private void send(Event event) {
        interact(() -> Event.fireEvent(lookup("#canvas").<Node>query(), event));
    }

    private void key(KeyCode code, String text, boolean shift) {
        send(new KeyEvent(KeyEvent.KEY_PRESSED, "", text, code, shift, false, false, false));
    }

    private Viewport view() {
        return onUi(lookup("#canvas").queryAs(FrameCanvas.class).viewport::get);
    }

    private void scroll(EventType<ScrollEvent> type, double dx, double dy) {
        send(new ScrollEvent(
                type,
                300,
                300,
                300,
                300,
                false,
                false,
                false,
                false,
                false,
                false,
                dx,
                dy,
                dx,
                dy,
                10,
                10,
                ScrollEvent.HorizontalTextScrollUnits.NONE,
                0,
                ScrollEvent.VerticalTextScrollUnits.NONE,
                0,
                0,
                null));
    }

    @Test
    void azertyHasTheDigitsAndTheFullStop() throws TimeoutException {
        openAJab();
        key(KeyCode.UNDEFINED, "é", false);
        assertThat(view().zoom()).isEqualTo(2);
        key(KeyCode.QUOTEDBL, "3", true);
        assertThat(view().zoom()).isEqualTo(4);
        key(KeyCode.SEMICOLON, ".", true);
        assertThat(onUi(() -> editor.selection().frame())).isEqualTo(2);
        key(KeyCode.COMMA, ",", false);
        assertThat(onUi(() -> editor.selection().frame())).isEqualTo(1);
    }

    @Test
    void theSmallestNotchZoomsTwoFingersPanAndAPinchZooms() throws TimeoutException {
        openAJab();
        key(KeyCode.DIGIT1, "1", false);
        scroll(ScrollEvent.SCROLL, 0, 1);
        Viewport zoomed = view();
        assertThat(zoomed.zoom()).isEqualTo(2);

        scroll(ScrollEvent.SCROLL_STARTED, 0, 0);
        scroll(ScrollEvent.SCROLL, 0, 50);
        assertThat(view()).isEqualTo(zoomed.panned(0, 50));

        send(new ZoomEvent(
                ZoomEvent.ZOOM, 300, 300, 300, 300, false, false, false, false, false, false, 1.4, 1.4, null));
        assertThat(view().zoom()).isEqualTo(3);
    }

    @Test
    void anActionIsFoundByNameAndItsNewKeyOutlivesARestart() throws TimeoutException {
        openAJab();
        findAction("sandbox view").push(KeyCode.ENTER);
        await(() -> editor.mode.get() == Mode.SANDBOX);

        findAction("frame data view").clickOn("#change-key").push(KeyCode.SHORTCUT, KeyCode.DIGIT2);
        awaitText(".label", "\"Sandbox view\" has lost it");
        clickOn("Close");
        interact(window::close);
        interact(() -> start(null));
        openAJab();
        push(KeyCode.SHORTCUT, KeyCode.DIGIT2);
        await(() -> editor.mode.get() == Mode.DATA);
    }

    @Test
    void theFightingKeysCanBeChanged() throws TimeoutException {
        openAJab();
        push(KeyCode.SHORTCUT, KeyCode.DIGIT2);
        findAction("attack 1").clickOn("#change-key").push(KeyCode.J);
        awaitText(".label", "\"Attack 1\" has J");
        clickOn("Close");
        awaitText(".label", "J\u00a0jab");

        clickOn("#stage").push(KeyCode.R);
        awaitText("#sequence", "Recording");
        push(KeyCode.J);
        awaitText("#outcome", "Hit on tick");
        push(KeyCode.R);
        awaitText("#sequence", "jab");
    }

    @Test
    void anActionsLetterIsNotTypedIntoTheTable() throws TimeoutException {
        openAJab();
        push(KeyCode.SHORTCUT, KeyCode.DIGIT3);
        await(() -> !lookup("#move-table").queryAs(TableView.class).getItems().isEmpty());
        clickOn(from(lookup("#move-table").<Node>query()).lookup("jab").<Node>query())
                .push(KeyCode.W)
                .write("startup 7")
                .push(KeyCode.ENTER);
        await(() -> editor.moves().move(1).frameData().startup() == 7);
        assertThat(onUi(() -> editor.fighter().names())).containsExactly("idle", "jab");
    }

    @Test
    void theFinderOpensAFileAndQuittingTwiceAsksOnce() throws TimeoutException {
        Path file = Fighters.save(Fighters.with(Fighters.jab()), folder.resolve("hero.hitsmith"))
                .path();
        interact(() -> {
            FinderEvents.onOpen(window::openFromTheSystem);
            com.sun.glass.ui.Application.GetApplication()
                    .getEventHandler()
                    .handleOpenFilesAction(null, 0, new String[] {"hitsmith.Main", file.toString()});
        });
        await(editor::isOpen);
        push(KeyCode.SHIFT, KeyCode.U).push(KeyCode.SHORTCUT, KeyCode.Q);
        awaitText(".label", "Save the changes");
        interact(() -> stage.fireEvent(new WindowEvent(stage, WindowEvent.WINDOW_CLOSE_REQUEST)));
        clickOn("Cancel");
        await(() -> listWindows().size() == 1);
        assertThat(onUi(stage::isShowing)).isTrue();
    }

    @Test
    void noKeyOfTheEditorDoesTwoThings() throws TimeoutException {
        openAJab();
        List<String> keys = onUi(() -> window.actions().shortcuts().entrySet().stream()
                .filter(group -> List.of("File", "Edit", "View", "Frame", "Animation", "Tools")
                        .contains(group.getKey()))
                .flatMap(group -> group.getValue().values().stream())
                .flatMap(words -> Stream.of(words.split("  or  ")))
                .toList());
        assertThat(keys).hasSizeGreaterThan(100).doesNotHaveDuplicates();
    }
}
