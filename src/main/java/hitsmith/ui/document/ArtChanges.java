package hitsmith.ui.document;

import static java.util.Objects.requireNonNull;

import hitsmith.art.ArtReader;
import hitsmith.edit.Selection;
import hitsmith.io.FileNames;
import hitsmith.io.Progress;
import hitsmith.model.Animation;
import hitsmith.model.source.ClipLink;
import hitsmith.model.source.Slicing;
import hitsmith.project.Project;
import hitsmith.project.art.ArtReload;
import hitsmith.project.art.ArtWarnings;
import hitsmith.project.art.Recut;
import hitsmith.project.store.OpenedProject;
import hitsmith.project.store.ProjectOpener;
import hitsmith.ui.dialog.Choice;
import hitsmith.ui.dialog.Dialogs;
import hitsmith.ui.job.Jobs;
import hitsmith.ui.state.Editor;
import hitsmith.ui.state.Notice;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Adds art to the open project, relinks it or reads it another way, and says what is wrong with it. */
public final class ArtChanges {
    private record Result(Project project, List<String> warnings) {}

    private final Editor editor;
    private final Document document;
    private final Dialogs dialogs;
    private final Jobs jobs;
    private final SheetQuestion question;
    private final SceneQuestion scenes;
    private final Opening opening;

    ArtChanges(
            Editor editor,
            Document document,
            Dialogs dialogs,
            Jobs jobs,
            SheetQuestion question,
            SceneQuestion scenes,
            Opening opening) {
        this.editor = editor;
        this.document = document;
        this.dialogs = dialogs;
        this.jobs = jobs;
        this.question = question;
        this.scenes = scenes;
        this.opening = opening;
    }

    /** What can be done about art that is not there. */
    List<Notice.Offer> remedies() {
        if (sourceLackingArt().isPresent()) {
            return List.of(new Notice.Offer("Relink…", this::relink));
        }
        return editor.project().hasArt()
                ? List.of()
                : List.of(new Notice.Offer("Add the art…", () -> add(pickArt("Where is the art?"))));
    }

    private Optional<Integer> sourceLackingArt() {
        Project project = editor.project();
        return project.missingSource() >= 0
                ? Optional.of(project.missingSource())
                : project.fighter().animations().stream()
                        .filter(project::lacksArt)
                        .map(animation -> requireNonNull(animation.clip()).source())
                        .findFirst();
    }

    void announce(OpenedProject opened, List<String> others) {
        if (opened.followed()) {
            editor.notices.post(ArtNotices.changed(editor, opened.baseline()));
        }
        announce(Stream.concat(others.stream(), opened.warnings().stream()).toList());
    }

    void announce(List<String> warnings) {
        List<Notice.Offer> offers = remedies();
        if (!warnings.isEmpty()) {
            editor.notices.post(ArtNotices.warning(editor, dialogs, warnings, offers));
        } else if (!offers.isEmpty()) {
            editor.notices.post(
                    new Notice(Notice.Topic.ART_PROBLEM, "These boxes are open without their art.", false, offers));
        }
    }

    List<Path> pickArt(String title) {
        return dialogs.<Supplier<List<Path>>>ask(
                        title,
                        "Choose one or more files, or a whole folder.",
                        List.of(
                                Choice.of("Files…", () -> dialogs.pickFiles(title, document.near())),
                                Choice.of("A folder…", () -> pickFolder(title)),
                                Choice.of("Cancel", List::of)))
                .get();
    }

    public List<Path> pickFolder(String title) {
        return Stream.ofNullable(dialogs.pickFolder(title, document.near())).toList();
    }

    public void add(List<Path> paths) {
        if (!paths.isEmpty() && !editor.refusesWhileReading()) {
            opening.settle(
                    paths,
                    Slicing.AUTO,
                    false,
                    (slicing, chosen) -> change(
                            "Add art",
                            Opening.failure(paths),
                            (project, progress, warnings) ->
                                    ProjectOpener.bringIn(project, paths, slicing, progress, warnings)));
        }
    }

    /** Points the missing art, or else the current animation's, at other files. */
    public void relink() {
        if (editor.refusesWhileReading()) {
            return;
        }
        int source = sourceLackingArt().orElseGet(this::currentSource);
        List<Path> paths = pickArt(
                "Where is " + FileNames.name(editor.project().paths(source).get(0)) + " now?");
        if (!paths.isEmpty()) {
            change(
                    "Relink art",
                    Opening.failure(paths),
                    (project, progress, warnings) -> ArtReload.reload(project, source, paths, progress));
        }
    }

    private int currentSource() {
        ClipLink clip = editor.work().animation().clip();
        return clip == null ? 0 : clip.source();
    }

    /** A source that is an engine's scene is shown first, for correcting. Empty when that is cancelled. */
    Optional<Project> confirmed(Project project, int source, String accept) {
        return (source >= project.art().size()
                        || project.art().get(source).parts().isEmpty())
                ? Optional.of(project)
                : scenes.ask(project, source, accept);
    }

    public boolean showsAScene() {
        return currentSource() < editor.project().art().size()
                && !editor.project().art().get(currentSource()).parts().isEmpty();
    }

    /** Shows how the current animation's scene is read, for correcting. */
    public void reread() {
        if (editor.refusesWhileReading()) {
            return;
        }
        scenes.ask(editor.project(), currentSource(), "Apply")
                .ifPresent(project -> editor.replace("Change how the scene is read", project));
    }

    /** Shows the current animation's sheet for cutting again. */
    public void recut() {
        if (editor.refusesWhileReading()) {
            return;
        }
        int source = currentSource();
        List<Path> paths = editor.project().paths(source);
        Map<String, String> renamed = new HashMap<>();
        for (Animation animation : editor.fighter().animations()) {
            if (animation.clip() != null && animation.clip().source() == source) {
                renamed.putIfAbsent(animation.clip().name(), animation.name());
            }
        }
        Slicing old = editor.fighter().sources().get(source).slicing();
        jobs.run(Opening.failure(paths), progress -> Optional.ofNullable(ArtReader.loneSheet(paths, old)), sheet -> {
            if (sheet.isEmpty()) {
                editor.refuse("this animation's art is not a single sheet, so it has no grid to change");
                return;
            }
            question.ask(paths.get(0), sheet.get(), old, renamed)
                    .ifPresent(slicing -> change(
                            "Cut the sheet again",
                            Opening.failure(paths),
                            (project, progress, warnings) -> Recut.of(
                                    project,
                                    source,
                                    paths,
                                    slicing,
                                    ArtReader.read(paths, slicing, progress),
                                    progress)));
        });
    }

    @FunctionalInterface
    private interface Change {
        Project apply(Project project, Progress progress, Consumer<String> warnings);
    }

    private void change(String label, String failure, Change change) {
        Project before = editor.project();
        jobs.run(
                failure,
                progress -> {
                    List<String> warnings = new ArrayList<>();
                    Project changed = change.apply(before, progress, warnings::add);
                    warnings.addAll(ArtWarnings.of(changed));
                    return new Result(changed, warnings);
                },
                result -> {
                    Project project = confirmed(result.project(), before.art().size(), "Add")
                            .orElse(null);
                    if (project == null) {
                        return;
                    }
                    editor.notices.withdraw(Notice.Topic.ART_PROBLEM, Notice.Topic.GRID);
                    editor.replace(label, project);
                    if (result.project().art().size() > before.art().size()
                            && result.project().fighter().animations().size()
                                    > before.fighter().animations().size()) {
                        editor.select(Selection.of(before.fighter().animations().size(), 0));
                    }
                    announce(result.warnings());
                });
    }
}
