package hitsmith.bench;

import hitsmith.io.HomeFolder;
import hitsmith.io.Progress;
import hitsmith.model.DraftSettings;
import hitsmith.model.source.Slicing;
import hitsmith.project.art.ArtImport;
import hitsmith.project.store.ProjectFile;
import hitsmith.ui.dialog.WindowDialogs;
import hitsmith.ui.shell.EditorLauncher;
import hitsmith.ui.shell.MainWindow;
import hitsmith.ui.state.Editor;
import hitsmith.ui.state.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.stage.Stage;

/** Times the editor from the start of its process until a frame is on screen and takes input. Give it the folder of {@link HdBenchmark}. */
public final class FirstFrameBenchmark {
    private static final int RUNS = 5;

    static final class Window {
        private Window() {}

        public static void main(String[] args) {
            Platform.startup(() -> {
                Stage stage = new Stage();
                MainWindow window = new MainWindow(stage, new Settings(HomeFolder.usual()), new WindowDialogs(stage));
                window.show(List.of(Path.of(args[0])), Slicing.AUTO);
                Editor editor = window.editor();
                new AnimationTimer() {
                    @Override
                    public void handle(long now) {
                        if (editor.project().clip(editor.work().animation()) != null
                                && !stage.getScene().lookup("#busy").isVisible()) {
                            stop();
                            EditorLauncher.haltOnceDrawn(0);
                        }
                    }
                }.start();
            });
        }
    }

    private FirstFrameBenchmark() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        Path project = Files.createTempDirectory("hitsmith-bench").resolve("hd.hitsmith");
        ProjectFile.asItIs(project)
                .save(
                        ArtImport.create(List.of(Path.of(args[0])), Slicing.AUTO, DraftSettings.STANDARD, Progress.NONE)
                                .fighter(),
                        Progress.NONE);
        double[] millis = Timings.medians(
                RUNS,
                List.of(
                        Timings.java(Window.class, project.toString()),
                        Timings.java(Window.class, "sample-sprites/knight/knight.hitsmith")));
        Timings.compare("1,500 HD frames", millis[0], "the sample knight", millis[1]);
    }
}
