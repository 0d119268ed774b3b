package hitsmith.ui.document;

import hitsmith.edit.Selection;
import hitsmith.io.Progress;
import hitsmith.model.DraftSettings;
import hitsmith.model.Fighter;
import hitsmith.model.GameKind;
import hitsmith.model.source.Slicing;
import hitsmith.project.Project;
import hitsmith.project.draft.Drafting;
import hitsmith.project.format.ProjectJson;
import hitsmith.project.merge.ProjectMerge;
import hitsmith.project.store.OpenedProject;
import hitsmith.project.store.ProjectOpener;
import hitsmith.ui.dialog.Dialogs;
import hitsmith.ui.job.Jobs;
import hitsmith.ui.state.Editor;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/** One opening of a project or of art. Large art goes on screen as soon as one animation is ready, and the rest joins it while that is being edited. */
final class Loading {
    private static final Duration PATIENCE = Duration.millis(200);

    private final Editor editor;
    private final Document document;
    private final Dialogs dialogs;
    private final Opening opening;
    private final Jobs jobs;
    private final List<Path> paths;
    private final Slicing slicing;
    private final boolean chosen;
    private volatile boolean over;
    /** The first part as it went on screen, and what of it counted as saved. */
    private @Nullable Fighter part;

    private @Nullable Fighter partSaved;
    private @Nullable GameKind kind;
    /** What has arrived while a question is on screen. */
    private @Nullable Runnable afterAsking;

    private boolean asking;

    /** A draft can be made again from its art, so it is unsaved work only when a person has {@code chosen} how to cut that. */
    Loading(
            Editor editor,
            Document document,
            Dialogs dialogs,
            Jobs jobs,
            Opening opening,
            List<Path> paths,
            Slicing slicing,
            boolean chosen) {
        this.editor = editor;
        this.document = document;
        this.dialogs = dialogs;
        this.opening = opening;
        this.jobs = jobs;
        this.paths = paths;
        this.slicing = slicing;
        this.chosen = chosen;
    }

    void start(Consumer<OpenedProject> done) {
        jobs.run(
                Opening.failure(paths),
                progress -> ProjectOpener.open(
                        paths,
                        slicing,
                        DraftSettings.STANDARD,
                        watched(progress),
                        early -> Platform.runLater(() -> show(early, progress))),
                opened -> finish(opened, done),
                this::end);
    }

    private Progress watched(Progress progress) {
        AtomicInteger shown = new AtomicInteger();
        return (doing, done, total) -> {
            if (over) {
                throw new CancellationException();
            }
            progress.report(doing, done, total);
            int percent = 100 * done / Math.max(1, total);
            if (shown.getAndSet(percent) != percent) {
                Platform.runLater(() -> {
                    editor.readingStep.set(doing);
                    editor.shareRead.set(percent / 100.0);
                });
            }
        };
    }

    private void show(OpenedProject early, Progress progress) {
        if (over) {
            return;
        }
        if (part != null) {
            editor.supply(early.project().art());
            return;
        }
        asking = true;
        Project project = started(early, early.project());
        asking = false;
        if (!over) {
            partSaved = chosen ? null : project.fighter();

            document.adopt(project, early.file(), partSaved, paths.get(0).toAbsolutePath());
            part = project.fighter();
            opening.whenLeft(this::end);
            editor.reading.set(true);
            editor.select(Selection.firstBlow(part, animation -> project.clip(animation) != null));
            progress.stepAside();
            Optional.ofNullable(afterAsking).ifPresent(Runnable::run);
        }
    }

    /** Fresh art is started for a kind of game, which is asked once. */
    private Project started(OpenedProject opened, Project project) {
        if (!fresh(opened)) {
            return project;
        }
        kind = kind != null ? kind : GameQuestion.ask(dialogs, project.fighter(), GameKind.guess(project.fighter()));
        return Drafting.startedFor(project, kind);
    }

    private boolean fresh(OpenedProject opened) {
        return opened.file() == null && ProjectOpener.isArt(paths.get(0));
    }

    private void finish(OpenedProject opened, Consumer<OpenedProject> done) {
        if (asking) {
            afterAsking = () -> finish(opened, done);
        } else if (part != null && !over && (editor.previewing() || jobs.busy())) {
            // A drag or another job would put the first part back when it ends.
            PauseTransition wait = new PauseTransition(PATIENCE);
            wait.setOnFinished(event -> Platform.runLater(() -> finish(opened, done)));
            wait.play();
        } else if (!over) {
            Optional<Project> confirmed = opened.file() == null
                    ? opening.art.confirmed(opened.project(), 0, "Open")
                    : Optional.of(opened.project());
            confirmed.ifPresent(project -> take(opened, project));
            end();
            confirmed
                    .map(project -> project.equals(opened.project())
                            ? opened
                            : new OpenedProject(project, null, null, opened.warnings()))
                    .ifPresent(done);
        }
    }

    private void take(OpenedProject opened, Project confirmed) {
        Project whole = started(opened, confirmed);
        Fighter saved = chosen || !confirmed.equals(opened.project())
                ? null
                : fresh(opened) ? whole.fighter() : opened.baseline();
        Fighter first = part;
        if (first == null) {
            document.adopt(whole, opened.file(), saved, paths.get(0).toAbsolutePath());
            return;
        }
        document.complete(partSaved, saved);
        if (first.equals(whole.fighter())) {
            editor.supply(whole.art());
        } else {
            editor.complete(
                    whole,
                    first.equals(editor.fighter())
                            ? whole.fighter()
                            : ProjectMerge.of(
                                            new ProjectJson.Read(first, true),
                                            new ProjectJson.Read(editor.fighter(), true),
                                            new ProjectJson.Read(whole.fighter(), opened.file() != null))
                                    .fighter());
        }
    }

    private void end() {
        if (!over && part != null) {
            editor.reading.set(false);
        }
        over = true;
    }
}
