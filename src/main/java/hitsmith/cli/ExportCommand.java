package hitsmith.cli;

import hitsmith.cast.CastExport;
import hitsmith.cast.Member;
import hitsmith.export.ExportFolder;
import hitsmith.export.Exported;
import hitsmith.export.Replacing;
import hitsmith.export.Target;
import hitsmith.export.catalog.Targets;
import hitsmith.io.FileNames;
import hitsmith.io.FileProblem;
import hitsmith.model.ExportSettings;
import hitsmith.model.Fighter;
import hitsmith.project.Project;
import hitsmith.project.art.DiskWatch;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "Writes a folder for a game.")
final class ExportCommand implements Runnable {
    private static final long POLL_NANOS = 300_000_000;

    @Mixin
    private Inputs inputs = new Inputs();

    @Mixin
    private RosterOption roster = new RosterOption();

    @Option(
            names = "--to",
            paramLabel = "TARGET",
            completionCandidates = Ids.class,
            description = "One of: ${COMPLETION-CANDIDATES}. Default: as the editor last exported the project.")
    private @Nullable String targetId;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "DIR",
            description = "The folder to write into. Default: where the editor last exported the project.")
    private @Nullable Path folder;

    @Option(
            names = "--force",
            description =
                    "Replace files that you have changed, that Hitsmith did not write, or that are another fighter's.")
    private boolean force;

    @Option(names = "--watch", description = "Keep running, and export again when the project or its art changes.")
    private boolean watch;

    @Option(names = "--demo", description = "Add a playable demo: two fighters, the keyboard, and boxes on a key.")
    private boolean demo;

    @Option(
            names = "--boxes-only",
            description = "Send boxes and timing back into a game that has its own character. No art is copied.")
    private boolean boxesOnly;

    private final Console console;

    ExportCommand(Console console) {
        this.console = console;
    }

    @Override
    public void run() {
        Target given = targetId == null ? null : named(targetId);
        List<Member> cast = roster.read(inputs, console);
        if (!cast.isEmpty()) {
            exportAll(CastExport.settled(cast), given);
            return;
        }
        DiskWatch disk = new DiskWatch();
        Project project = inputs.open(console);
        disk.poll(watched(project));
        export(project, given);
        if (watch) {
            console.note("Watching for changes. Press Ctrl+C to stop.");
            keepExporting(disk, project, given);
        }
    }

    private Target named(String id) {
        Target plain = Targets.withId(id)
                .orElseThrow(() ->
                        new UsageProblem("--to takes " + String.join(", ", Targets.ids()) + ", not '" + id + "'"));
        if (demo && boxesOnly) {
            throw new UsageProblem("give --demo or --boxes-only, not both");
        }
        return demo
                ? variant(plain, "--demo", Target::withDemo)
                : boxesOnly ? variant(plain, "--boxes-only", Target::link) : plain;
    }

    private static Target variant(Target plain, String flag, Function<Target, Optional<? extends Target>> form) {
        return form.apply(plain)
                .orElseThrow(() -> new UsageProblem(flag + " is for "
                        + Targets.ALL.stream()
                                .filter(one -> form.apply(one).isPresent())
                                .map(Target::id)
                                .collect(Collectors.joining(", "))));
    }

    private static ExportSettings remembered(Fighter fighter) {
        return Optional.ofNullable(fighter.export())
                .orElseThrow(() ->
                        new UsageProblem("give --to and -o: '" + fighter.name() + "' does not remember an export"));
    }

    private Target targetOf(Fighter fighter, @Nullable Target given) {
        return given != null
                ? given
                : Targets.of(remembered(fighter))
                        .filter(any -> !demo && !boxesOnly)
                        .orElseGet(() -> named(remembered(fighter).target()));
    }

    /** The remembered folder is used only with the remembered target. */
    private Path folderOf(Fighter fighter, Target target) {
        if (folder == null && !remembered(fighter).target().equals(target.id())) {
            throw new UsageProblem("give -o: '" + fighter.name() + "' remembers a folder for "
                    + remembered(fighter).target() + " only");
        }
        return folder != null ? folder : Path.of(remembered(fighter).folder());
    }

    private void exportAll(List<Member> cast, @Nullable Target given) {
        if (watch) {
            throw new UsageProblem("--watch takes one INPUT, and no --roster");
        }
        if (folder != null) {
            report(
                    CastExport.write(
                            cast,
                            targetOf(cast.get(0).fighter(), given),
                            folder,
                            Replacing.all(force),
                            console::warn,
                            console),
                    folder);
            return;
        }
        // Every fighter's settings are asked for before any file is written.
        List<Path> folders = cast.stream()
                .map(member -> folderOf(member.fighter(), targetOf(member.fighter(), given)))
                .toList();
        for (int i = 0; i < cast.size(); i++) {
            report(
                    CastExport.one(
                            cast.get(i),
                            targetOf(cast.get(i).fighter(), given),
                            folders.get(i),
                            Replacing.all(force),
                            console::warn),
                    folders.get(i));
        }
    }

    private List<Path> watched(Project project) {
        return Stream.concat(inputs.paths().stream().map(FileNames::absolute), project.watchedPaths().stream())
                .toList();
    }

    private void keepExporting(DiskWatch disk, Project first, @Nullable Target target) {
        Project project = first;
        while (!Thread.currentThread().isInterrupted()) {
            LockSupport.parkNanos(POLL_NANOS);
            try {
                if (!disk.poll(watched(project)).isEmpty()) {
                    project = inputs.open(console);
                    export(project, target);
                }
            } catch (FileProblem problem) {
                console.warn(problem.getMessage() + ". The last export is kept");
            }
        }
    }

    private void export(Project project, @Nullable Target given) {
        Target target = targetOf(project.fighter(), given);
        Path into = folderOf(project.fighter(), target);
        report(
                new ExportFolder(into)
                        .export(project, inputs.paths().get(0), target, Replacing.all(force), console::warn),
                into);
    }

    private void report(Exported exported, Path into) {
        console.line(exported.summary(into));
        exported.steps().forEach(step -> console.line("One step is left. " + step));
        console.flush();
    }

    static final class Ids implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Targets.ids().iterator();
        }
    }
}
