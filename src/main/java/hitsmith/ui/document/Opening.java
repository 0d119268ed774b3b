package hitsmith.ui.document;

import static java.util.Objects.requireNonNull;

import hitsmith.art.ArtReader;
import hitsmith.art.GameCharacters;
import hitsmith.art.image.Bitmap;
import hitsmith.art.sheet.GridGuess;
import hitsmith.art.sheet.Sheet;
import hitsmith.art.sheet.SheetName;
import hitsmith.cast.Roster;
import hitsmith.edit.Selection;
import hitsmith.io.FileNames;
import hitsmith.io.Progress;
import hitsmith.model.Animation;
import hitsmith.model.source.ClipLink;
import hitsmith.model.source.Grid;
import hitsmith.model.source.Slicing;
import hitsmith.project.Project;
import hitsmith.project.art.ArtReload;
import hitsmith.project.art.ArtWarnings;
import hitsmith.project.art.Recut;
import hitsmith.project.format.HitboxesJson;
import hitsmith.project.format.ProjectJson;
import hitsmith.project.store.OpenedProject;
import hitsmith.project.store.ProjectFile;
import hitsmith.project.store.ProjectOpener;
import hitsmith.project.store.Recovery;
import hitsmith.project.store.Samples;
import hitsmith.ui.dialog.Choice;
import hitsmith.ui.dialog.Dialogs;
import hitsmith.ui.job.Jobs;
import hitsmith.ui.state.Editor;
import hitsmith.ui.state.Mode;
import hitsmith.ui.state.Notice;
import hitsmith.ui.state.Settings;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Brings files into the editor. */
public final class Opening {
    /** A lone sheet's image and its likeliest grids. */
    private record Look(Bitmap sheet, GridGuess guess) {}

    /** What dropped art is for. */
    private enum Dropped {
        ADD,
        FIGHTER,
        OPEN,
        CANCEL
    }

    private record Result(Project project, List<String> warnings) {}

    public final RosterOpening roster;

    private final Editor editor;
    private final Cast cast;
    private final Document document;
    private final Dialogs dialogs;
    private final Jobs jobs;
    private final Settings settings;
    private final SheetQuestion question;
    private final SceneQuestion scenes;
    private Runnable stopLoading = () -> {};

    public Opening(
            Editor editor,
            Document document,
            Cast cast,
            Dialogs dialogs,
            Jobs jobs,
            Settings settings,
            SheetQuestion question,
            SceneQuestion scenes) {
        this.scenes = scenes;
        this.cast = cast;
        this.editor = editor;
        this.document = document;
        this.dialogs = dialogs;
        this.jobs = jobs;
        this.settings = settings;
        this.question = question;
        roster = new RosterOpening(editor, document, cast, this, dialogs, jobs, settings);
        document.left.on(() -> {
            stopLoading.run();
            stopLoading = () -> {};
        });
    }

    /** Stops the art that is still being read for the open project, if that is left first. */
    void whenLeft(Runnable stop) {
        stopLoading = stop;
    }

    /** Art that lands on an open project may be meant for it. */
    public void dropped(List<Path> paths) {
        boolean art = paths.stream()
                .noneMatch(path -> ProjectJson.named(path)
                        || holdsACast(path)
                        || FileNames.name(path).equalsIgnoreCase(HitboxesJson.FILE_NAME));
        Dropped answer = !editor.isOpen() || !art
                ? Dropped.OPEN
                : dialogs.ask(
                        "Add this art to " + editor.fighter().name() + "?",
                        FileNames.name(paths.get(0)) + " can join the open project, or start a new one.",
                        Stream.of(
                                        Choice.of("Add to this project", Dropped.ADD),
                                        Choice.of("Add as a new fighter", Dropped.FIGHTER),
                                        Choice.of("Open as new", Dropped.OPEN),
                                        Choice.of("Cancel", Dropped.CANCEL))
                                .filter(choice -> choice.value() != Dropped.OPEN || cast.folder() == null)
                                .toList());
        if (answer == Dropped.ADD) {
            add(paths);
        } else if (answer == Dropped.FIGHTER) {
            roster.add(paths);
        } else if (answer == Dropped.OPEN) {
            open(paths, Slicing.AUTO, false);
        }
    }

    /** With {@code confirmGrid}, a sheet is shown for cutting even when its grid is certain. */
    public void open(List<Path> paths, Slicing slicing, boolean confirmGrid) {
        if (!paths.isEmpty()) {
            document.beforeLeaving(() -> {
                if (paths.size() == 1 && holdsACast(paths.get(0))) {
                    roster.open(paths.get(0));
                    return;
                }
                List<Path> meant = projectInstead(paths);
                chooseACharacter(
                        meant, own -> settle(own, slicing, confirmGrid, (cut, chosen) -> load(own, cut, chosen)));
            });
        }
    }

    /** A game's whole project is seldom one fighter. */
    private void chooseACharacter(List<Path> paths, Consumer<List<Path>> then) {
        if (paths.size() > 1 || ProjectJson.named(paths.get(0))) {
            then.accept(paths);
            return;
        }
        jobs.run(failure(paths), progress -> GameCharacters.in(paths.get(0)), found -> {
            List<Path> chosen = found.size() < 2
                    ? found.stream()
                            .findFirst()
                            .map(GameCharacters.Found::paths)
                            .orElse(paths)
                    : dialogs.pickOne(
                                    "Which character?",
                                    FileNames.name(paths.get(0))
                                            + " holds a game with several characters. Choose the one to open.",
                                    found.stream()
                                            .map(one -> Choice.of(one.name(), one.paths()))
                                            .toList())
                            .orElse(List.of());
            if (!chosen.isEmpty()) {
                then.accept(chosen);
            }
        });
    }

    static boolean holdsACast(Path path) {
        return Files.isDirectory(path)
                && Files.isReadable(path)
                && Roster.projects(path).size() > 1;
    }

    /** Opening art again after boxing it would look as though the work were lost. */
    private List<Path> projectInstead(List<Path> paths) {
        File[] inside =
                paths.size() == 1 ? paths.get(0).toFile().listFiles(file -> ProjectJson.named(file.toPath())) : null;
        Optional<Path> project = inside == null
                ? Optional.empty()
                : Stream.of(inside)
                        .max(Comparator.comparingLong(File::lastModified))
                        .map(File::toPath);
        return project.filter(file -> dialogs.confirm(
                        "Open " + FileNames.name(file) + "?",
                        "This folder holds a saved project.",
                        "Open the project",
                        "Start afresh from the art"))
                .map(List::of)
                .orElse(paths);
    }

    public void openSample(String name) {
        jobs.run(
                "The sample could not be opened",
                progress -> Samples.unpack(name, settings.folder().resolve("samples")),
                file -> {
                    if (Files.isDirectory(file)) {
                        document.beforeLeaving(() -> roster.open(file, () -> editor.mode.set(Mode.ENCOUNTER)));
                    } else {
                        open(List.of(file), Slicing.AUTO, false);
                    }
                });
    }

    /** Opens the tour's art, and then goes on. */
    public void openPractice(Runnable then) {
        document.beforeLeaving(() -> jobs.run(
                "The tour's art could not be opened",
                progress -> Samples.practice(settings.folder().resolve("samples"), progress),
                project -> {
                    document.adopt(
                            project, null, project.fighter(), project.paths(0).get(0));
                    editor.select(Selection.of(project.fighter().animations().size() - 1, 0));
                    then.run();
                }));
    }

    static String failure(List<Path> paths) {
        return FileNames.name(paths.get(0)) + " could not be opened";
    }

    /** Asks how to cut a sheet where that is in doubt. {@code then} is also told whether the answer holds any choice of a person's. */
    void settle(List<Path> paths, Slicing slicing, boolean confirmGrid, BiConsumer<Slicing, Boolean> then) {
        Path first = paths.get(0);
        jobs.run(
                failure(paths),
                progress -> {
                    progress.report("Reading " + FileNames.name(first), 0, 1);
                    boolean open = (slicing.grid() == null || confirmGrid)
                            && SheetName.of(first).frames() == 0;
                    return Optional.ofNullable(open ? ArtReader.loneSheet(paths, slicing) : null)
                            .map(image -> new Look(
                                    image,
                                    Sheet.of(first, image.copy(), slicing).guess()));
                },
                found -> found.filter(look -> confirmGrid || !look.guess().sure())
                        .ifPresentOrElse(
                                look -> question.ask(first, look.sheet(), slicing, Map.of())
                                        .ifPresent(answer -> then.accept(
                                                answer,
                                                !answer.equals(slicing.withGrid(
                                                                look.guess().best())
                                                        .withLayout(
                                                                slicing.layout() == Slicing.Layout.AUTO
                                                                        ? Slicing.Layout.ROWS
                                                                        : slicing.layout())))),
                                () -> then.accept(slicing, false)));
    }

    private void load(List<Path> paths, Slicing slicing, boolean chosen) {
        new Loading(editor, document, dialogs, this, paths, slicing, chosen).start(jobs, opened -> {
            if (paths.size() == 1) {
                settings.remember(paths.get(0));
            }
            Grid grid = opened.project().art().isEmpty()
                    ? null
                    : opened.project().art().get(0).grid();
            if (opened.file() == null && grid != null && slicing.grid() == null) {
                editor.notices.post(Notice.of(
                        Notice.Topic.GRID,
                        "Cut into cells of " + grid.describe() + ".",
                        new Notice.Offer("Change the grid or names…", this::recut)));
            }
            announce(opened, List.of());
        });
    }

    /** Opens a crash's autosave as unsaved work on its original file. */
    void recover(Recovery.Orphan orphan, Runnable recovered) {
        jobs.run(
                "The unsaved work could not be opened",
                progress -> ProjectOpener.openProject(orphan.autosave(), progress),
                opened -> {
                    ProjectFile original = orphan.original();
                    document.adoptBeside(opened.project(), original, null, original == null ? null : original.path());
                    editor.notices.post(Notice.of(
                            Notice.Topic.FILE,
                            "This is the work that was unsaved when Hitsmith stopped. Save it to keep it."));
                    announce(opened.warnings());
                    roster.rejoin();
                    recovered.run();
                });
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

    private void announce(List<String> warnings) {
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
            settle(
                    paths,
                    Slicing.AUTO,
                    false,
                    (slicing, chosen) -> change(
                            "Add art",
                            failure(paths),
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
                    failure(paths),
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
        jobs.run(failure(paths), progress -> Optional.ofNullable(ArtReader.loneSheet(paths, old)), sheet -> {
            if (sheet.isEmpty()) {
                editor.refuse("this animation's art is not a single sheet, so it has no grid to change");
                return;
            }
            question.ask(paths.get(0), sheet.get(), old, renamed)
                    .ifPresent(slicing -> change(
                            "Cut the sheet again",
                            failure(paths),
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
