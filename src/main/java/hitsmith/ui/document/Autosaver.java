package hitsmith.ui.document;

import hitsmith.io.FileProblem;
import hitsmith.model.Fighter;
import hitsmith.project.store.ProjectFile;
import hitsmith.project.store.Recovery;
import hitsmith.ui.dialog.Choice;
import hitsmith.ui.dialog.Dialogs;
import hitsmith.ui.job.Background;
import hitsmith.ui.state.Editor;
import hitsmith.ui.state.Notice;
import hitsmith.ui.state.Settings;
import java.nio.file.Path;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.FormatStyle;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/** Keeps a copy of unsaved work, written off the UI thread a moment after each change. */
public final class Autosaver implements AutoCloseable {
    private static final Duration DELAY = Duration.seconds(1.5);

    /** What to do with work that a crash has left. */
    private enum Orphaned {
        RECOVER,
        DISCARD,
        LEAVE
    }

    private record Unsaved(Fighter fighter, @Nullable ProjectFile original) {
        Optional<Path> path() {
            return Optional.ofNullable(original).map(ProjectFile::path);
        }
    }

    private final Editor editor;
    private final Document document;
    private final Path folder;

    private final ExecutorService writer = Executors.newSingleThreadExecutor(Background::thread);
    private final PauseTransition delay = new PauseTransition(DELAY);
    // These belong to the writer's thread. Each unsaved fighter has an autosave of its own.
    private final Map<Optional<Path>, Recovery> recoveries = new ConcurrentHashMap<>();
    private List<Unsaved> written = List.of();
    private boolean failing;

    public Autosaver(Editor editor, Document document, Settings settings) {
        this.editor = editor;
        this.document = document;
        folder = settings.folder().resolve("recovery");

        delay.setOnFinished(event -> flush());
        // The delay is not restarted, so that steady work cannot put the autosave off.
        document.changed.on(delay::play);
    }

    public void flush() {
        flush(() -> {});
    }

    private void flush(Runnable afterwards) {
        List<Unsaved> unsaved = document.held().stream()
                .filter(Document.Held::dirty)
                .map(held -> new Unsaved(held.fighter(), held.file()))
                .toList();
        if (!writer.isShutdown()) {
            writer.execute(() -> write(unsaved, afterwards));
        }
    }

    private void write(List<Unsaved> unsaved, Runnable afterwards) {
        try {
            unsaved.stream()
                    .filter(one -> !written.contains(one))
                    .forEach(one -> recoveries
                            .computeIfAbsent(one.path(), any -> new Recovery(folder))
                            .save(one.fighter(), one.original()));
            recoveries.forEach((path, recovery) -> {
                if (unsaved.stream().noneMatch(one -> one.path().equals(path))) {
                    recovery.clear();
                }
            });
            written = unsaved;
            failing = false;
            afterwards.run();
        } catch (FileProblem failure) {
            boolean first = !failing;
            failing = true;
            Platform.runLater(() -> {
                if (first) {
                    editor.notices.post(Notice.warning(
                            Notice.Topic.AUTOSAVE, "Autosave is not working, so save often. " + failure.getMessage()));
                }
                delay.play();
            });
        }
    }

    /** Offers what crashes have left, newest first. {@code otherwise} runs unless something is recovered. */
    public void offerRecovery(Dialogs dialogs, Opening opening, Runnable otherwise) {
        offer(new ArrayDeque<>(Recovery.orphans(folder)), dialogs, opening, otherwise);
    }

    private void offer(Deque<Recovery.Orphan> orphans, Dialogs dialogs, Opening opening, Runnable otherwise) {
        while (!orphans.isEmpty()) {
            Recovery.Orphan orphan = orphans.remove();

            String when = DateTimeFormatter.ofLocalizedDateTime(FormatStyle.MEDIUM, FormatStyle.SHORT)
                    .format(orphan.savedAt().atZone(ZoneId.systemDefault()));
            Orphaned answer = dialogs.ask(
                    "Recover unsaved work on " + orphan.name() + "?",
                    "Hitsmith stopped before it was saved. This copy is from " + when + ".",
                    List.of(
                            Choice.of("Recover", Orphaned.RECOVER),
                            Choice.of("Discard it", Orphaned.DISCARD),
                            Choice.of("Not now", Orphaned.LEAVE)));
            if (answer == Orphaned.RECOVER) {
                // The old copy goes only once this run has its own.
                opening.recover(orphan, () -> {
                    flush(orphan::discard);
                    // Only one autosave of each file can be open, so a second one is offered at the next start.
                    orphans.removeIf(next -> next.original() == null
                            || document.path() == null
                            || next.original().path().equals(document.path()));
                    Platform.runLater(() -> offer(orphans, dialogs, opening, () -> {}));
                });
                return;
            }
            if (answer == Orphaned.DISCARD) {
                orphan.discard();
            }
        }
        otherwise.run();
    }

    /** For an orderly exit, when the work has been saved or given up. */
    @Override
    public void close() {
        delay.stop();
        writer.shutdown();
        try {
            writer.awaitTermination(5, TimeUnit.SECONDS);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
        recoveries.values().forEach(Recovery::clear);
        recoveries.values().forEach(Recovery::close);
    }
}
