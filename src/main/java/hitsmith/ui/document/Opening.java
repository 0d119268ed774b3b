package hitsmith.ui.document;

import hitsmith.art.ArtReader;
import hitsmith.art.GameCharacters;
import hitsmith.art.image.Bitmap;
import hitsmith.art.sheet.GridGuess;
import hitsmith.art.sheet.Sheet;
import hitsmith.art.sheet.SheetName;
import hitsmith.cast.Roster;
import hitsmith.edit.Selection;
import hitsmith.io.FileNames;
import hitsmith.model.source.Grid;
import hitsmith.model.source.Slicing;
import hitsmith.project.format.HitboxesJson;
import hitsmith.project.format.ProjectJson;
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
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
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

    public final RosterOpening roster;
    public final ArtChanges art;

    private final Editor editor;
    private final Cast cast;
    private final Document document;
    private final Dialogs dialogs;
    private final Jobs jobs;
    private final Settings settings;
    private final SheetQuestion question;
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
        this.cast = cast;
        this.editor = editor;
        this.document = document;
        this.dialogs = dialogs;
        this.jobs = jobs;
        this.settings = settings;
        this.question = question;
        art = new ArtChanges(editor, document, dialogs, jobs, question, scenes, this);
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
        boolean isArt = paths.stream()
                .noneMatch(path -> ProjectJson.named(path)
                        || holdsACast(path)
                        || FileNames.name(path).equalsIgnoreCase(HitboxesJson.FILE_NAME));
        Dropped answer = !editor.isOpen() || !isArt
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
            art.add(paths);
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
        new Loading(editor, document, dialogs, jobs, this, paths, slicing, chosen).start(opened -> {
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
                        new Notice.Offer("Change the grid or names…", art::recut)));
            }
            art.announce(opened, List.of());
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
                    art.announce(opened.warnings());
                    roster.rejoin();
                    recovered.run();
                });
    }
}
