package hitsmith.cli;

import hitsmith.cast.Comparison;
import hitsmith.cast.Member;
import hitsmith.cast.Roster;
import hitsmith.io.Build;
import hitsmith.model.Fighter;
import hitsmith.project.format.ProjectJson;
import hitsmith.project.store.ProjectOpener;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Says what changed between two projects, hitboxes.json files or rosters, in a designer's words.")
final class DiffCommand implements Runnable {
    @Parameters(
            paramLabel = "OLD NEW",
            hideParamSyntax = true,
            arity = "1..*",
            description = "Two files, or two folders of them.")
    private List<String> given = List.of();

    @Option(names = "--json", description = "Print JSON.")
    private boolean json;

    @Option(names = "--markdown", description = "Print patch notes.")
    private boolean markdown;

    @Option(names = "--git", description = "Take the arguments that git gives a diff command.")
    private boolean git;

    private final Console console;

    DiffCommand(Console console) {
        this.console = console;
    }

    @Override
    public void run() {
        if (json && markdown) {
            throw new UsageProblem("choose one of --json and --markdown");
        }
        if (git && given.size() == 1) {
            console.line(given.get(0) + " is not merged yet");
            return;
        }
        if (git ? given.size() < 7 : given.size() != 2) {
            throw new UsageProblem("diff takes two files, or two folders: OLD and NEW");
        }
        Comparison comparison = Comparison.of(cast(given.get(git ? 1 : 0)), cast(given.get(git ? 4 : 1)), console);
        console.print(
                json
                        ? comparison.json().text()
                        : markdown
                                ? comparison.markdown()
                                : Build.system() == Build.Os.WINDOWS && console.onATerminal()
                                        ? comparison.text().replace("→", "->")
                                        : comparison.text());
    }

    /** Git names the side that a new or deleted file lacks in this way, on every system. */
    private List<Member> cast(String name) {
        if (git && name.equals("/dev/null")) {
            return List.of();
        }
        Path path = Path.of(name);
        if (Files.isDirectory(path)) {
            return Roster.read(path, console::warn);
        }
        // Git's copy of a project lies elsewhere, and its paths start from where the project really is.
        Path home = git ? Path.of(given.get(0)) : path;
        Fighter fighter = ProjectJson.named(path) && Files.exists(path)
                ? ProjectJson.read(path, home, console::warn).fighter()
                : ProjectOpener.withoutArt(path, console::warn);
        return List.of(new Member(fighter.name(), home, fighter));
    }
}
