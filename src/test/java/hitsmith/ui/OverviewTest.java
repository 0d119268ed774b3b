package hitsmith.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import hitsmith.Drawings;
import hitsmith.model.Animation;
import hitsmith.model.Frame;
import hitsmith.model.geometry.Rect;
import hitsmith.ui.canvas.FrameCanvas;
import hitsmith.ui.paint.Viewport;
import hitsmith.ui.state.Mode;
import java.nio.file.Path;
import java.util.concurrent.TimeoutException;
import javafx.scene.Node;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.testfx.util.WaitForAsyncUtils;

class OverviewTest extends WindowTest {
    @BeforeEach
    void openAFighter() throws TimeoutException {
        Path art = folder.resolve("hero");
        Drawings.strip(art, "idle", 1, 2);
        Drawings.strip(art, "punch", 0, 5, 22, 6, 0);
        Drawings.strip(art, "walk", 3, 4);
        open(art);
    }

    @Test
    void onlyWhatTheFilterShowsIsAccepted() {
        clickOn("#overview-view").clickOn("#attacks-only").clickOn("#accept-shown");
        assertThat(onUi(() -> editor.fighter().animations()))
                .extracting(one -> one.frames().stream().allMatch(Frame::handWorked))
                .containsExactly(false, true, false);
    }

    @Test
    void aFrameIsChosenSwitchedAndNudgedWhereItIs() {
        clickOn("#overview-view").clickOn("#filter").write("WAL").push(KeyCode.ENTER);
        Node page = lookup("#overview").query();
        clickOn(onUi(() -> page.localToScreen(50, 36))).push(KeyCode.A).push(KeyCode.N);
        Rect before = onUi(() -> editor.work().frame().hurtboxes().get(0).bounds());
        push(KeyCode.RIGHT);

        Frame frame = onUi(() -> editor.fighter().animations().get(2).frames().get(0));
        assertThat(frame.active()).isTrue();
        assertThat(frame.hurtboxes().get(0).bounds()).isEqualTo(before.moved(1, 0));
    }

    @Test
    void pageDownStillWorksAfterATickBoxIsClicked() {
        clickOn("#frame-page").clickOn("#invulnerable-flag").push(KeyCode.PAGE_UP);
        assertThat(onUi(() -> editor.work().animation().name())).isEqualTo("walk");
    }

    @Test
    void theZoomAndTheFeetStayFromOneAnimationToTheNext() {
        FrameCanvas canvas = lookup("#canvas").query();
        Viewport before = onUi(canvas.viewport::get);
        push(KeyCode.PAGE_DOWN);
        WaitForAsyncUtils.waitForFxEvents();
        assertThat(onUi(canvas.viewport::get)).isEqualTo(before);
    }

    @Test
    void severalAnimationsAreJoinedFromTheRightClickMenu() {
        clickOn("idle").press(KeyCode.SHORTCUT).clickOn("walk").release(KeyCode.SHORTCUT);
        interact(() -> {
            Node list = lookup(".animations").query();
            list.fireEvent(new ContextMenuEvent(ContextMenuEvent.CONTEXT_MENU_REQUESTED, 0, 0, 300, 300, false, null));
        });
        clickOn("Join the selected animations");
        assertThat(onUi(() -> editor.fighter().animations()))
                .extracting(Animation::name, one -> one.frames().size())
                .containsExactly(tuple("idle", 4), tuple("punch", 5));
    }

    @Test
    void theSandboxMenuWorksFromAnotherView() {
        clickOn(from(lookup(".menu-bar").<Node>query()).lookup("Sandbox").<Node>query())
                .clickOn("Play the move");
        assertThat(onUi(editor.mode::get)).isEqualTo(Mode.SANDBOX);
    }
}
