package hitsmith.ui.document;

import hitsmith.art.clip.Art;
import hitsmith.art.image.ImageFile;
import hitsmith.io.FileProblem;
import hitsmith.io.Progress;
import hitsmith.project.Project;
import hitsmith.project.art.ArtReload;
import hitsmith.project.art.ArtWarnings;
import hitsmith.project.art.DiskWatch;
import hitsmith.ui.dialog.Dialogs;
import hitsmith.ui.job.Background;
import hitsmith.ui.job.LatestResult;
import hitsmith.ui.state.Changed;
import hitsmith.ui.state.Editor;
import hitsmith.ui.state.Notice;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import javafx.application.Platform;

/** Reloads art that changes on disk, as one undo step. */
public final class ArtWatcher implements AutoCloseable {
    private static final long POLL_MILLIS = 350;

    private static final String WAITING = "Waiting for the art to finish saving. ";

    private record Reloaded(Project project, String failure) {}

    private final Editor editor;
    private final Dialogs dialogs;
    private final Opening opening;
    private final BooleanSupplier busy;
    private final DiskWatch watch = new DiskWatch();
    private final LatestResult reading = new LatestResult();
    private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor(Background::thread);
    private final ScheduledFuture<?> polling;
    private final Set<Path> changed = new HashSet<>();
    private volatile Project watched;
    private boolean inFlight;
    private boolean waiting;

    /** A reload waits while {@code busy}, so that it never lands under a drag or a job. */
    public ArtWatcher(Editor editor, Document document, Dialogs dialogs, Opening opening, BooleanSupplier busy) {
        this.opening = opening;
        this.dialogs = dialogs;
        this.editor = editor;
        this.busy = busy;
        watched = editor.project();
        editor.on(() -> watched = editor.project(), Changed.FIGHTER, Changed.ART);
        editor.on(
                () -> {
                    changed.clear();
                    waiting = false;
                },
                Changed.OPENED);
        document.resumed.on(() -> changed.addAll(editor.project().watchedPaths()));
        polling = timer.scheduleWithFixedDelay(this::poll, POLL_MILLIS, POLL_MILLIS, TimeUnit.MILLISECONDS);
    }

    /** Art that is missing may have come back to a place that is not watched, as an engine's image can. */
    public void lookForMissingArt() {
        if (waiting || !editor.project().namesLackingArt().isEmpty()) {
            changed.addAll(editor.project().watchedPaths());
        }
    }

    private void poll() {
        Set<Path> found = watch.poll(watched.watchedPaths());
        Platform.runLater(() -> {
            changed.addAll(found);
            if (!changed.isEmpty() && !inFlight && !busy.getAsBoolean()) {
                reload();
            }
        });
    }

    private void reload() {
        Project before = editor.project();
        Set<Path> paths = Set.copyOf(changed);
        changed.clear();
        inFlight = true;

        reading.compute(
                progress -> read(before, paths, progress),
                result -> {
                    inFlight = false;
                    if (!editor.project().equals(before) || busy.getAsBoolean()) {
                        changed.addAll(paths);
                        return;
                    }
                    take(before, result);
                },
                failure -> {
                    inFlight = false;
                    editor.notices.post(
                            Notice.warning(Notice.Topic.ART_PROBLEM, "The changed art could not be read. " + failure));
                });
    }

    private void take(Project before, Reloaded result) {
        Project project = result.project();
        waiting = !result.failure().isEmpty();
        boolean differs = !project.fighter().equals(before.fighter())
                || !project.namesLackingArt().equals(before.namesLackingArt());
        editor.replace("Reload art", project);
        if (!result.failure().isEmpty() || editor.status.get().startsWith(WAITING)) {
            editor.status.set(result.failure().isEmpty() ? "" : WAITING + result.failure());
        }
        List<String> warnings = new ArrayList<>(ArtWarnings.of(project));
        warnings.removeAll(ArtWarnings.of(before));
        if (ArtWarnings.of(project).isEmpty() && project.namesLackingArt().isEmpty() && differs) {
            editor.notices.withdraw(Notice.Topic.ART_PROBLEM);
        }
        if (!warnings.isEmpty()) {
            editor.notices.post(ArtNotices.warning(editor, dialogs, warnings, opening.art.remedies()));
        } else if (differs) {
            editor.notices.post(ArtNotices.changed(editor, before.fighter()));
        }
    }

    private static Reloaded read(Project before, Set<Path> paths, Progress progress) {
        Project project = before;
        String failure = "";
        for (int source = 0; source < before.art().size(); source++) {
            if (!Collections.disjoint(paths, before.watchedPaths(source))) {
                try {
                    Project next = ArtReload.reload(project, source, before.paths(source), progress);
                    requireWhole(before.art().get(source), next.art().get(source));
                    project = next;
                } catch (FileProblem halfWritten) {
                    // The art in hand stays, and the file's next change brings another try.
                    failure = halfWritten.getMessage();
                }
            }
        }
        return new Reloaded(project, failure);
    }

    /** A file that could be read a moment ago is being written. One whose image has gone must not hold up the rest. */
    private static void requireWhole(Art was, Art now) {
        boolean someGone = was.files().stream().anyMatch(Files::notExists);
        now.skipped().forEach((file, problem) -> {
            if (Files.exists(file)
                    && (ImageFile.named(file) || !someGone)
                    && was.files().contains(file)
                    && !was.skipped().containsKey(file)) {
                throw problem;
            }
        });
    }

    @Override
    public void close() {
        polling.cancel(false);
        timer.shutdown();
        reading.cancel();
    }
}
