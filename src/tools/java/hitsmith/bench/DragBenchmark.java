package hitsmith.bench;

import hitsmith.Drawings;
import hitsmith.art.image.Sprite;
import hitsmith.edit.Selection;
import hitsmith.edit.Track;
import hitsmith.model.Animation;
import hitsmith.model.Box;
import hitsmith.model.BoxKind;
import hitsmith.model.geometry.Rect;
import hitsmith.project.Project;
import hitsmith.ui.canvas.FrameCanvas;
import hitsmith.ui.dialog.WindowDialogs;
import hitsmith.ui.overview.RowPlayers;
import hitsmith.ui.paint.Painter;
import hitsmith.ui.paint.Palette;
import hitsmith.ui.shell.MainWindow;
import hitsmith.ui.state.Editor;
import hitsmith.ui.state.Mode;
import hitsmith.ui.state.Settings;
import java.nio.file.Files;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.canvas.Canvas;
import javafx.scene.control.ButtonBase;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.stage.Stage;

/** Times a frame of a box drag, of a scrub and of a playing Overview in the real window, from the mouse event to the pixels, with the frame rate unlimited. */
public final class DragBenchmark {
    private static final int FRAMES = 300;
    private static final int ROUNDS = 5;

    private DragBenchmark() {}

    public static void main(String[] args) throws Exception {
        System.setProperty("javafx.animation.fullspeed", "true");
        System.setProperty("prism.vsync", "false");
        Platform.startup(() -> Platform.setImplicitExit(false));
        Project knight = Drawings.sample("knight");
        Settings settings = new Settings(Files.createTempDirectory("hitsmith-bench"));
        settings.put("toured", true);
        Stage stage = onUi(Stage::new);
        MainWindow window = onUi(() -> new MainWindow(stage, settings, new WindowDialogs(stage)));
        double[][] millis = new double[5][ROUNDS];
        for (int round = 0; round < ROUNDS; round++) {
            millis[0][round] = drag(window, stage, lengthened(knight, 50));
            millis[1][round] = drag(window, stage, lengthened(knight, 5000));
            millis[2][round] = bare(window.editor(), stage);
            millis[3][round] = scrub(window, stage, withRows(lengthened(knight, 500), 12));
            millis[4][round] = play(window, stage, knight);
        }
        Timings.compare("Drag", Timings.median(millis[0]), "a bare canvas", Timings.median(millis[2]));
        Timings.compare("Drag with 5,000 frames", Timings.median(millis[1]), "50 frames", Timings.median(millis[0]));
        Timings.compare(
                "Scrubbing 500 frames with 12 rows", Timings.median(millis[3]), "the drag", Timings.median(millis[0]));
        Timings.compare("Playing the Overview", Timings.median(millis[4]), "the drag", Timings.median(millis[0]));
        System.exit(0);
    }

    /** All the frames are in the animation being edited, which is the worst case. */
    private static Project lengthened(Project knight, int frames) {
        Animation slash = knight.fighter().animations().get(knight.fighter().indexOf("slash"));
        return knight.with(knight.fighter()
                .withAnimations(List.of(slash.withFrames(IntStream.range(0, frames)
                        .mapToObj(i -> slash.frames().get(i % slash.frames().size()))
                        .toList()))));
    }

    /** Hurtboxes are added until each frame has that many boxes and points. */
    private static Project withRows(Project project, int rows) {
        return project.with(project.fighter()
                .withEachAnimation(animation -> animation.withEachFrame(frame -> frame.correctBoxes(
                        BoxKind.HURT,
                        Stream.concat(
                                        frame.hurtboxes().stream(),
                                        IntStream.range(Track.on(frame).size(), rows)
                                                .mapToObj(i -> Box.of(
                                                        new Rect(30 + 3 * i, 30 + 2 * i + frame.drawing(), 12, 12))))
                                .toList()))));
    }

    private static void show(MainWindow window, Stage stage, Project project, Mode mode) {
        onUi(() -> {
            stage.show();
            window.editor().open(project);
            window.editor().mode.set(mode);
            window.editor().select(Selection.of(0, 3));
            return stage;
        });
        timePulses(20, frame -> {});
    }

    /** Every step of the scrub lands on another frame. */
    private static double scrub(MainWindow window, Stage stage, Project project) {
        show(window, stage, project, Mode.BOXES);
        Region ruler = (Region) onUi(() -> stage.getScene().lookup("#frames"));
        return timePulses(FRAMES, frame -> mouse(ruler, frame, 10 + 3 * frame, ruler.getHeight() - 10));
    }

    /** Every row shows another frame on each pulse, which is about ten times as often as in use. */
    private static double play(MainWindow window, Stage stage, Project project) {
        show(
                window,
                stage,
                project.with(
                        project.fighter().withEachAnimation(one -> one.withEachFrame(frame -> frame.withTicks(60)))),
                Mode.OVERVIEW);
        onUi(() -> {
            ((ButtonBase) stage.getScene().lookup("#play")).fire();
            return stage;
        });
        timePulses(20, frame -> {});
        RowPlayers players = (RowPlayers) onUi(() -> stage.getScene().lookup("#players"));
        return timePulses(FRAMES, frame -> players.advance(60));
    }

    private static void mouse(Node node, int step, double x, double y) {
        Point2D at = node.localToScene(x, y);
        node.fireEvent(new MouseEvent(
                step == 0
                        ? MouseEvent.MOUSE_PRESSED
                        : step == FRAMES - 1 ? MouseEvent.MOUSE_RELEASED : MouseEvent.MOUSE_DRAGGED,
                at.getX(),
                at.getY(),
                0,
                0,
                MouseButton.PRIMARY,
                1,
                false,
                false,
                false,
                false,
                true,
                false,
                false,
                false,
                false,
                false,
                null));
    }

    private static double drag(MainWindow window, Stage stage, Project project) {
        show(window, stage, project, Mode.BOXES);
        FrameCanvas canvas = (FrameCanvas) onUi(() -> stage.getScene().lookup("#canvas"));
        Rect box = window.editor().work().frame().hitboxes().get(0).bounds();
        double millis = timePulses(
                FRAMES,
                frame -> mouse(
                        canvas,
                        frame,
                        canvas.viewport.get().x(box.x() + box.w() / 2.0 - frame % 20),
                        canvas.viewport.get().y(box.y() + box.h() / 2.0 - frame % 7)));
        if (!onUi(window.editor()::undoLabel).startsWith("Move hitbox")) {
            throw new IllegalStateException("the drag moved no box");
        }
        return millis;
    }

    /** A canvas of the same size, in a window of the same size, that draws the same sprite at the same zoom. */
    private static double bare(Editor editor, Stage editorStage) {
        FrameCanvas real = (FrameCanvas) onUi(() -> editorStage.getScene().lookup("#canvas"));
        Canvas canvas = new Canvas(real.getWidth(), real.getHeight());
        Painter painter = new Painter(canvas.getGraphicsContext2D(), real.viewport.get());
        Sprite sprite =
                editor.project().sprite(editor.work().animation(), editor.work().frame());
        Stage stage = onUi(() -> {
            Stage bare = new Stage();
            bare.setScene(new Scene(
                    new StackPane(canvas),
                    editorStage.getScene().getWidth(),
                    editorStage.getScene().getHeight()));
            bare.show();
            return bare;
        });
        double millis = timePulses(FRAMES, frame -> {
            painter.g().setFill(Palette.STAGE);
            painter.g().fillRect(0, 0, canvas.getWidth(), canvas.getHeight());
            painter.sprite(sprite, 1);
        });
        Platform.runLater(stage::hide);
        return millis;
    }

    static double timePulses(int frames, IntConsumer eachFrame) {
        CompletableFuture<Double> mean = new CompletableFuture<>();
        Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> {
            // The toolkit's thread would keep a broken benchmark running for ever.
            failure.printStackTrace();
            System.exit(1);
        });
        Platform.runLater(() -> new AnimationTimer() {
            private final long start = System.nanoTime();
            private int frame;

            @Override
            public void handle(long now) {
                eachFrame.accept(frame);
                if (++frame == frames) {
                    stop();
                    mean.complete((System.nanoTime() - start) / 1e6 / frames);
                }
            }
        }.start());
        return mean.join();
    }

    static <T> T onUi(Supplier<T> work) {
        return CompletableFuture.supplyAsync(work, Platform::runLater).join();
    }
}
