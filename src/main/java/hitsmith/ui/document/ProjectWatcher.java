package hitsmith.ui.document;

import static java.util.Objects.requireNonNull;

import hitsmith.cast.Roster;
import hitsmith.io.FileNames;
import hitsmith.io.FileProblem;
import hitsmith.project.art.DiskWatch;
import hitsmith.project.store.OpenedProject;
import hitsmith.project.store.ProjectFile;
import hitsmith.project.store.ProjectOpener;
import hitsmith.ui.dialog.Dialogs;
import hitsmith.ui.job.Background;
import hitsmith.ui.job.LatestResult;
import hitsmith.ui.state.Changed;
import hitsmith.ui.state.Editor;
import hitsmith.ui.state.Notice;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import javafx.application.Platform;
import org.jspecify.annotations.Nullable;

/** Follows project files that change on disk, as they do in a checkout or a pull. */
public final class ProjectWatcher implements AutoCloseable {
    private static final long POLL_MILLIS = 500;

    private final Editor editor;
    private final Document document;
    private final Cast cast;
    private final Opening opening;
    private final Dialogs dialogs;
    private final BooleanSupplier busy;
    private final DiskWatch watch = new DiskWatch();
    private final LatestResult reading = new LatestResult();
    private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor(Background::thread);
    private final ScheduledFuture<?> polling;
    private volatile @Nullable Path shown;
    private volatile @Nullable Path folder;
    private List<Path> listed = List.of();
    private final Set<ProjectFile> declined = new HashSet<>();
    private boolean doubtful;
    private boolean inFlight;

    /** Nothing is loaded or asked while {@code busy}. */
    public ProjectWatcher(
            Editor editor, Document document, Cast cast, Opening opening, Dialogs dialogs, BooleanSupplier busy) {
        this.editor = editor;
        this.document = document;
        this.cast = cast;
        this.opening = opening;
        this.dialogs = dialogs;
        this.busy = busy;
        cast.changed.on(() -> {
            shown = document.path();
            folder = cast.folder();
        });
        editor.on(() -> doubtful = true, Changed.OPENED);
        polling = timer.scheduleWithFixedDelay(this::poll, POLL_MILLIS, POLL_MILLIS, TimeUnit.MILLISECONDS);
    }

    private void poll() {
        List<Path> before = listed;
        try {
            listed = Optional.ofNullable(folder).map(Roster::projects).orElse(List.of());
        } catch (FileProblem | UncheckedIOException ignored) {
            // A checkout takes folders away for a moment.
        }
        boolean moved = !watch.poll(Stream.concat(listed.stream(), Stream.ofNullable(shown))
                                .toList())
                        .isEmpty()
                || !listed.equals(before);
        Platform.runLater(() -> {
            if (moved) {
                cast.refresh();
            }
            doubtful |= moved;
            if (doubtful && !inFlight && !busy.getAsBoolean()) {
                check();
            }
        });
    }

    private void check() {
        doubtful = false;
        ProjectFile known = document.file();
        if (known == null) {
            return;
        }
        if (Files.notExists(known.path()) && !document.dirty()) {
            document.orphan();
            editor.notices.post(Notice.warning(
                    Notice.Topic.FILE, FileNames.name(known.path()) + " is no longer on disk. Saving puts it back."));
        }
        inFlight = true;
        reading.compute(
                progress -> known.changedByOthers()
                        ? Optional.of(ProjectOpener.openProject(known.path(), progress))
                        : Optional.<OpenedProject>empty(),
                found -> {
                    if (!known.equals(document.file()) || busy.getAsBoolean()) {
                        doubtful = true;
                    } else {
                        found.ifPresent(theirs -> take(FileNames.name(known.path()), theirs));
                    }
                    inFlight = false;
                },
                failure -> {
                    inFlight = false;
                    editor.notices.post(Notice.warning(
                            Notice.Topic.FILE, "The project changed on disk, and was not loaded. " + failure));
                });
    }

    private void take(String name, OpenedProject theirs) {
        if (document.dirty() && declined.contains(theirs.file())) {
            return;
        }
        if (!document.dirty()
                || dialogs.confirm(
                        name + " has changed on disk",
                        "You have unsaved changes too. If you load the file, Undo brings yours back. If you keep yours, saving asks before it replaces the file.",
                        "Load the file",
                        "Keep mine")) {
            document.reload(theirs);
            editor.notices.post(Notice.of(Notice.Topic.FILE, name + " changed on disk, and was loaded again."));
            opening.art.announce(theirs, List.of());
        } else {
            declined.add(requireNonNull(theirs.file()));
        }
    }

    @Override
    public void close() {
        polling.cancel(false);
        timer.shutdown();
        reading.cancel();
    }
}
