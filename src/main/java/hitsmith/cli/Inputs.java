package hitsmith.cli;

import hitsmith.art.GameCharacters;
import hitsmith.combat.MoveSet;
import hitsmith.io.FileProblem;
import hitsmith.io.HomeFolder;
import hitsmith.io.Progress;
import hitsmith.model.DraftSettings;
import hitsmith.model.Fighter;
import hitsmith.model.source.Slicing;
import hitsmith.project.Project;
import hitsmith.project.art.ArtWarnings;
import hitsmith.project.art.Reread;
import hitsmith.project.format.ProjectJson;
import hitsmith.project.store.OpenedProject;
import hitsmith.project.store.ProjectOpener;
import hitsmith.project.store.UnchangedArt;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The INPUT of a command, with the flags that say how to read it. */
final class Inputs {
    static final String DESCRIPTION = "A project, a hitboxes.json, or art (files or a folder).";

    @Parameters(paramLabel = "INPUT", arity = "0..*", description = DESCRIPTION)
    private List<Path> paths = List.of();

    @Option(
            names = "--method",
            paramLabel = "auto|classic",
            description = "How boxes are drafted from art. Default: auto.")
    private DraftSettings.@Nullable Method method;

    @Mixin
    private ArtOptions art = new ArtOptions();

    List<Path> paths() {
        if (paths.isEmpty()) {
            throw new UsageProblem("Missing required parameter: 'INPUT'");
        }
        return paths;
    }

    boolean given() {
        return !paths.isEmpty();
    }

    ArtOptions art() {
        return art;
    }

    DraftSettings over(DraftSettings base) {
        return method == null ? base : base.withMethod(method);
    }

    /** For a command that needs no pixels. */
    Fighter fighter(Console console) {
        return fighter(paths(), console);
    }

    private Fighter fighter(List<Path> which, Console console) {
        UnchangedArt unchanged = new UnchangedArt(HomeFolder.usual().resolve("unchanged-art"));
        boolean plain = which.size() == 1
                && ProjectJson.named(which.get(0))
                && art.over(Slicing.AUTO).nodes().isEmpty();
        return (plain ? unchanged.fighter(which.get(0), console::warn) : Optional.<Fighter>empty()).orElseGet(() -> {
            Instant begun = Instant.now();
            OpenedProject opened = open(which, over(DraftSettings.STANDARD), console);
            unchanged.note(opened, begun);
            return opened.project().fighter();
        });
    }

    Project open(Console console) {
        return open(paths(), over(DraftSettings.STANDARD), console).project();
    }

    OpenedProject open(List<Path> which, DraftSettings settings, Console console) {
        OpenedProject opened = ProjectOpener.open(character(which, console), art.over(Slicing.AUTO), settings, console);
        opened.warnings().forEach(console::warn);
        if (opened.file() == null) {
            ArtWarnings.leftOut(opened.project()).forEach(console::warn);
        }
        return opened.file() == null
                ? opened
                : new OpenedProject(
                        withRoles(opened.project(), console), opened.file(), opened.stored(), opened.warnings());
    }

    /** A game's folder or project file stands for its character, if it has just one. */
    private static List<Path> character(List<Path> which, Console console) {
        List<GameCharacters.Found> found = which.size() == 1 ? GameCharacters.in(which.get(0)) : List.of();
        String choice = "Name the files of one: "
                + found.stream().limit(12).map(GameCharacters.Found::name).collect(Collectors.joining(", "));
        if (GameCharacters.isGodotProject(which.get(0)) && which.size() == 1) {
            if (found.size() != 1) {
                throw new FileProblem(
                        which.get(0),
                        found.isEmpty()
                                ? "no scene of this game has an animated sprite"
                                : "this game has several characters. " + choice);
            }
            return found.get(0).paths();
        }
        if (found.size() == 1 && Files.isRegularFile(found.get(0).paths().get(0))) {
            return found.get(0).paths();
        }
        if (found.size() > 1) {
            console.warn(which.get(0) + ": this game has several characters, which are read here as one. " + choice);
        }
        return which;
    }

    /** A saved project, with its scenes read as {@code --node} says. */
    Project withRoles(Project saved, Console console) {
        Project project = saved;
        for (int source = 0; source < project.art().size(); source++) {
            Slicing stored = project.fighter().sources().get(source).slicing();
            if (!project.art().get(source).parts().isEmpty()
                    && !art.over(stored).nodes().equals(stored.nodes())) {
                project = Reread.of(project, source, art.over(stored).nodes(), Progress.NONE);
                project.art().get(source).warnings().forEach(console::warn);
            }
        }
        return project;
    }

    /** The index of a named animation, or an error that lists the names. */
    static int move(Fighter fighter, String name, Path file) {
        int index = fighter.indexOf(name);
        if (index < 0) {
            throw new FileProblem(
                    file, "there is no animation named '" + name + "'. It has: " + String.join(", ", fighter.names()));
        }
        return index;
    }

    /** The fighter of {@code --against}, or else the attacker. */
    MoveSet opponent(@Nullable Path against, MoveSet attacker, Console console) {
        if (against == null) {
            return attacker;
        }
        Fighter defender = fighter(List.of(against), console);
        if (defender.tickRate() != attacker.fighter().tickRate()) {
            console.warn("the two fighters have different tick rates; both are run tick for tick");
        }
        return new MoveSet(defender);
    }
}
