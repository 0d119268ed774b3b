package hitsmith.cli;

import hitsmith.export.Bundle;
import hitsmith.export.ExportFolder;
import hitsmith.export.Target;
import hitsmith.io.FileProblem;
import hitsmith.project.Project;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "Writes a folder for a game.")
final class ExportCommand implements Runnable {
    @Mixin
    private Inputs inputs = new Inputs();

    @Option(names = "--to", required = true, paramLabel = "TARGET", description = "One of: ${COMPLETION-CANDIDATES}.")
    private Target target = Target.JSON;

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "DIR",
            description = "The folder to write into.")
    private Path folder = Path.of("");

    private final Console console;

    ExportCommand(Console console) {
        this.console = console;
    }

    @Override
    public void run() {
        export(inputs.open(console));
    }

    private void export(Project project) {
        Bundle bundle;
        try {
            bundle = target.bundle(project);
        } catch (IllegalArgumentException refused) {
            throw new FileProblem(inputs.paths().get(0), String.valueOf(refused.getMessage()));
        }
        bundle.losses().forEach(console::warn);
        ExportFolder.write(project, bundle, folder).forEach(file -> console.line(file.toString()));
    }
}
