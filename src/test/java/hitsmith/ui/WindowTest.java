package hitsmith.ui;

import hitsmith.model.source.Slicing;
import hitsmith.ui.canvas.FrameCanvas;
import hitsmith.ui.dialog.Choice;
import hitsmith.ui.dialog.WindowDialogs;
import hitsmith.ui.shell.MainWindow;
import hitsmith.ui.state.Editor;
import hitsmith.ui.state.Settings;
import hitsmith.ui.timeline.Timeline;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Labeled;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.stage.Stage;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.api.FxRobot;
import org.testfx.framework.junit5.ApplicationTest;
import org.testfx.robot.Motion;
import org.testfx.util.WaitForAsyncUtils;

/** The real window, with only the system's file choosers replaced. */
abstract class WindowTest extends ApplicationTest {
    @TempDir
    Path folder;

    MainWindow window;
    Editor editor;
    Stage stage;
    volatile Path picked;
    volatile boolean asksTheKindOfGame;

    @Override
    public void start(Stage ignored) {
        stage = new Stage();
        Settings settings = new Settings(folder.resolve("home"));
        settings.put("toured", true);
        window = new MainWindow(stage, settings, new WindowDialogs(stage) {
            @Override
            public List<Path> pickFiles(String title, Path near) {
                return List.of(picked);
            }

            @Override
            public Path pickFolder(String title, Path near) {
                return picked;
            }

            @Override
            public Path pickSaveFile(String title, Path near, String name) {
                return picked;
            }

            @Override
            public <T> T ask(String headline, String detail, List<Choice<T>> answers) {
                return headline.startsWith("What kind of game") && !asksTheKindOfGame
                        ? answers.get(answers.size() - 1).value()
                        : super.ask(headline, detail, answers);
            }
        });
        editor = window.editor();
        window.show(List.of(), Slicing.AUTO);
    }

    @Override
    public void stop() {
        window.close();
    }

    /** TestFX would also click a node whose parent is hidden, such as the idle job overlay's Cancel. */
    @Override
    public FxRobot clickOn(String query, Motion motion, MouseButton... buttons) {
        return clickOn(lookup(query).match(WindowTest::shown).<Node>query(), motion, buttons);
    }

    static boolean shown(Node node) {
        return node == null || (node.isVisible() && shown(node.getParent()));
    }

    <T> T onUi(Callable<T> reading) {
        return WaitForAsyncUtils.waitFor(WaitForAsyncUtils.asyncFx(reading));
    }

    void await(Callable<Boolean> condition) throws TimeoutException {
        WaitForAsyncUtils.waitFor(30, TimeUnit.SECONDS, () -> onUi(condition));
        WaitForAsyncUtils.waitForFxEvents();
    }

    void awaitText(String query, String part) throws TimeoutException {
        await(() -> lookup(query).queryAll().stream()
                .anyMatch(node ->
                        node instanceof Labeled labeled && labeled.getText().contains(part)));
    }

    void open(Path file) throws TimeoutException {
        picked = file;
        push(KeyCode.SHORTCUT, KeyCode.O);
        await(editor::isOpen);
    }

    void enter(String query, String text) {
        clickOn(query).push(KeyCode.SHORTCUT, KeyCode.A).write(text).push(KeyCode.ENTER);
    }

    /** Where a place on the art is on the screen. */
    Point2D onCanvas(double x, double y) {
        FrameCanvas canvas = lookup("#canvas").query();
        return onUi(() -> canvas.localToScreen(
                canvas.viewport.get().x(x), canvas.viewport.get().y(y)));
    }

    /** Where a frame is in the timeline, at the height of a row; -1 is the row of frames. */
    Point2D onTimeline(int frame, int row) {
        return onUi(() -> lookup("#timeline").queryAs(Timeline.class).onScreen(frame, row));
    }
}
