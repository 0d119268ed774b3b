package hitsmith.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import hitsmith.io.SafeWriter;
import hitsmith.project.merge.ProjectMerge;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        description =
                "Merges two people's changes to a project into OURS, as a git merge driver. Exits with 1 if both changed one value.")
final class MergeCommand implements Callable<Integer> {
    @Parameters(index = "0", paramLabel = "BASE", description = "The version that both began from.")
    private Path base = Path.of("");

    @Parameters(index = "1", paramLabel = "OURS", description = "It is replaced by the result.")
    private Path ours = Path.of("");

    @Parameters(index = "2", paramLabel = "THEIRS")
    private Path theirs = Path.of("");

    private final Console console;

    MergeCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() {
        ProjectMerge.Result merged = ProjectMerge.of(base, ours, theirs);
        SafeWriter.write(ours, merged.content().getBytes(UTF_8));
        merged.conflicts()
                .forEach(
                        place -> console.fail(
                                "both changed " + place
                                        + ". The file now has your value there, keeps any work that only one side deleted, and has all the other changes of both"));
        return merged.conflicts().isEmpty() ? 0 : 1;
    }
}
