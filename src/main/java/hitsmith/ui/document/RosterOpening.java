package hitsmith.ui.document;

import static java.util.Objects.requireNonNull;

import hitsmith.cast.Member;
import hitsmith.cast.Roster;
import hitsmith.io.FileNames;
import hitsmith.io.FileProblem;
import hitsmith.model.DraftSettings;
import hitsmith.model.Fighter;
import hitsmith.model.GameKind;
import hitsmith.model.source.Slicing;
import hitsmith.project.Project;
import hitsmith.project.draft.Drafting;
import hitsmith.project.format.ProjectJson;
import hitsmith.project.store.OpenedProject;
import hitsmith.project.store.ProjectFile;
import hitsmith.project.store.ProjectOpener;
import hitsmith.ui.dialog.Dialogs;
import hitsmith.ui.job.Jobs;
import hitsmith.ui.state.Editor;
import hitsmith.ui.state.Notice;
import hitsmith.ui.state.Settings;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Opens a folder of projects, shows one of them, and adds another. */
public final class RosterOpening {
    private record First(List<Member> members, List<String> problems, OpenedProject opened) {}

    private final Editor editor;
    private final Document document;
    private final Cast cast;
    private final Opening opening;
    private final Dialogs dialogs;
    private final Jobs jobs;
    private final Settings settings;

    RosterOpening(
            Editor editor,
            Document document,
            Cast cast,
            Opening opening,
            Dialogs dialogs,
            Jobs jobs,
            Settings settings) {
        this.dialogs = dialogs;
        this.editor = editor;
        this.document = document;
        this.cast = cast;
        this.opening = opening;
        this.jobs = jobs;
        this.settings = settings;
    }

    public void ask() {
        opening.art
                .pickFolder("Open a folder of projects")
                .forEach(folder -> document.beforeLeaving(() -> open(folder)));
    }

    void open(Path folder) {
        open(folder, () -> {});
    }

    /** Only the first fighter's art is read. */
    void open(Path folder, Runnable then) {
        jobs.run(
                FileNames.name(folder) + " could not be opened as a roster",
                progress -> {
                    List<FileProblem> problems = new ArrayList<>();
                    progress.report("Reading " + FileNames.name(folder), 0, 1);
                    List<Member> members = Roster.read(folder, warning -> {}, problems::add);
                    if (members.isEmpty()) {
                        throw problems.get(0);
                    }
                    if (!ProjectJson.named(members.get(0).file())) {
                        throw new FileProblem(
                                folder,
                                "there is no ." + ProjectJson.EXTENSION
                                        + " project in this folder, or in those below it");
                    }
                    return new First(
                            members,
                            problems.stream()
                                    .map(problem -> problem.getMessage() + ". It is left out of the roster")
                                    .toList(),
                            ProjectOpener.openProject(members.get(0).file(), progress));
                },
                first -> {
                    document.adopt(
                            first.opened().project(),
                            first.opened().file(),
                            first.opened().baseline(),
                            first.members().get(0).file());
                    cast.open(folder, first.members());
                    settings.remember(folder);
                    opening.art.announce(first.opened(), first.problems());
                    cast.restoreOpponent();
                    then.run();
                });
    }

    /** A fighter's art is read when it is first shown. */
    public void show(Member member, Runnable then) {
        Runnable shown = () -> {
            cast.restoreOpponent();
            then.run();
        };
        if (document.resume(member.file())) {
            shown.run();
            return;
        }
        jobs.run(
                member.name() + " could not be opened",
                progress -> ProjectOpener.openProject(member.file(), progress),
                opened -> {
                    document.adoptBeside(opened.project(), opened.file(), opened.baseline(), member.file());
                    opening.art.announce(opened, List.of());
                    shown.run();
                });
    }

    /** Work that is recovered goes back into the roster that it was last opened in. */
    void rejoin() {
        Path file = document.path();
        settings.recent().stream()
                .findFirst()
                .filter(last ->
                        file != null && file.startsWith(last) && Opening.holdsACast(last) && cast.folder() == null)
                .ifPresent(folder -> {
                    cast.open(folder, List.of());
                    cast.refresh();
                });
    }

    public void askForArt() {
        add(opening.art.pickArt("Where is the new fighter's art?"));
    }

    /** Drafts a fighter, and saves it in the roster's folder. A project that is open by itself starts a roster where it is saved. */
    void add(List<Path> paths) {
        if (editor.refusesWhileReading()) {
            return;
        }
        Path file = document.path();
        if (paths.isEmpty()) {
            return;
        }
        if (cast.folder() == null && file == null) {
            editor.notices.post(Notice.of(
                    Notice.Topic.FILE,
                    "The fighters of a game share a folder, so save "
                            + editor.fighter().name() + " there first."));
            document.save(() -> add(paths));
            return;
        }
        if (cast.folder() == null) {
            cast.open(FileNames.folder(requireNonNull(file)), List.of());
            cast.refresh();
        }
        Path folder = requireNonNull(cast.folder());
        opening.settle(
                paths,
                Slicing.AUTO,
                false,
                (slicing, chosen) -> jobs.run(
                        "No fighter was added",
                        progress -> ProjectOpener.open(paths, slicing, DraftSettings.STANDARD, progress),
                        drafted -> join(drafted, paths, folder)));
    }

    /** A roster of a fighting game needs no question. In an action game that has its hero, a new fighter is most likely an enemy. */
    private Project started(Project drafted) {
        List<GameKind> kinds = cast.members().stream()
                .map(member -> GameKind.of(member.fighter()))
                .toList();
        Fighter fighter = drafted.fighter();
        return kinds.stream().allMatch(GameKind.FIGHTING::equals) || fighter.forAction()
                ? drafted
                : Drafting.startedFor(
                        drafted,
                        GameQuestion.ask(
                                dialogs, fighter, kinds.contains(GameKind.HERO) ? GameKind.ENEMY : GameKind.HERO));
    }

    private void join(OpenedProject drafted, List<Path> paths, Path folder) {
        Project project = started(drafted.project());
        jobs.run(
                "No fighter was added",
                progress -> {
                    String stem = FileNames.safe(project.fighter().name());
                    Path free = IntStream.iterate(1, n -> n + 1)
                            .mapToObj(n -> folder.resolve(stem + (n == 1 ? "" : "_" + n) + "." + ProjectJson.EXTENSION))
                            .filter(Files::notExists)
                            .findFirst()
                            .orElseThrow();
                    return new OpenedProject(
                            project,
                            ProjectFile.asItIs(free).save(project.fighter(), progress),
                            null,
                            drafted.warnings());
                },
                added -> {
                    Path file = requireNonNull(added.file()).path();
                    document.adoptBeside(added.project(), added.file(), added.baseline(), file);
                    cast.refresh();
                    cast.restoreOpponent();
                    editor.notices.post(
                            paths.stream()
                                            .allMatch(path -> FileNames.real(path)
                                                    .startsWith(FileNames.real(FileNames.folder(folder))))
                                    ? Notice.of(
                                            Notice.Topic.FILE,
                                            "Saved as " + FileNames.name(file)
                                                    + ". \"Draft like…\" on the Detect tab learns from the other fighters.")
                                    : Notice.warning(
                                            Notice.Topic.ART_PROBLEM,
                                            "Saved as " + FileNames.name(file)
                                                    + ". Its art lies far from the roster, where teammates may not have it.",
                                            new Notice.Offer("Relink…", opening.art::relink)));
                    opening.art.announce(added, List.of());
                });
    }
}
