package hitsmith.ui.job;

import hitsmith.io.Progress;
import hitsmith.ui.control.Controls;
import hitsmith.ui.dialog.Dialogs;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.concurrent.Task;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.util.Duration;

/** Holds input back while a job runs, and shows its progress and a Cancel button if it takes a while. */
public final class JobOverlay extends StackPane implements Jobs {
    private static final Duration PATIENCE = Duration.millis(250);

    private final Dialogs dialogs;
    private final Label doing = Controls.label("");
    private final ProgressBar progress = new ProgressBar();
    private final StackPane shade = Controls.styled(new StackPane(), "veil");
    private final PauseTransition wait = new PauseTransition(PATIENCE);
    private final Map<Task<?>, Cancellation> running = new HashMap<>();

    public JobOverlay(Dialogs dialogs) {
        this.dialogs = dialogs;
        progress.setPrefWidth(340);
        doing.setMaxWidth(340);
        VBox card = Controls.styled(
                new VBox(doing, progress, Controls.button("Cancel", "Stop, and change nothing (Esc)", this::cancel)),
                "card");
        card.setMaxSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
        card.setAlignment(Pos.CENTER);
        shade.getChildren().add(card);
        getChildren().add(shade);
        wait.setOnFinished(event -> shade.setVisible(true));
        setId("busy");
        setVisible(false);
    }

    @Override
    public boolean busy() {
        return !running.isEmpty();
    }

    /** A job that has begun its last step runs on, and reports as usual. */
    public void cancel() {
        Map.copyOf(running).forEach((task, cancellation) -> {
            if (cancellation.cancel()) {
                task.cancel(false);
            }
        });
    }

    @Override
    public <T> void run(String failureHeadline, Function<Progress, T> work, Consumer<T> done, Runnable otherwise) {
        Cancellation cancellation = new Cancellation();
        Task<T> task = new Task<>() {
            @Override
            protected T call() {
                updateMessage("Working…");
                return work.apply(new Progress() {
                    @Override
                    public void report(String what, int count, int total) {
                        cancellation.check();
                        updateMessage(what);
                        updateProgress(count, total);
                    }

                    @Override
                    public void commit() {
                        cancellation.commit();
                    }

                    @Override
                    public void stepAside() {
                        Platform.runLater(() -> release(cancellation));
                    }
                });
            }
        };
        doing.textProperty().bind(task.messageProperty());
        progress.progressProperty().bind(task.progressProperty());
        task.setOnCancelled(event -> {
            release(cancellation);
            otherwise.run();
        });
        task.setOnSucceeded(event -> {
            release(cancellation);
            done.accept(task.getValue());
        });
        task.setOnFailed(event -> {
            release(cancellation);
            otherwise.run();
            if (!(task.getException() instanceof CancellationException)) {
                Background.advice(task.getException()).ifPresent(advice -> dialogs.error(failureHeadline, advice));
            }
        });
        running.put(task, cancellation);
        shade.setVisible(false);
        setVisible(true);
        wait.playFromStart();
        Background.start(task);
    }

    private void release(Cancellation job) {
        running.values().remove(job);
        if (running.isEmpty()) {
            wait.stop();
            // An indeterminate bar would keep the window redrawing.
            progress.progressProperty().unbind();
            progress.setProgress(0);
            setVisible(false);
        }
    }
}
