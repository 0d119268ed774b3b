package hitsmith.cli;

import static java.util.Objects.requireNonNullElse;

import hitsmith.export.Bundle;
import hitsmith.export.ExportFolder;
import hitsmith.export.Exporter;
import hitsmith.export.RecordedFolder;
import hitsmith.io.FileNames;
import hitsmith.io.FileProblem;
import hitsmith.io.Progress;
import hitsmith.io.WriteLock;
import hitsmith.io.json.JsonFile;
import hitsmith.io.json.JsonObject;
import hitsmith.io.json.JsonValue;
import hitsmith.model.Animation;
import hitsmith.model.BodyStyle;
import hitsmith.model.DraftSettings;
import hitsmith.model.Fighter;
import hitsmith.model.Frame;
import hitsmith.model.Words;
import hitsmith.problem.InputProblem;
import hitsmith.project.Project;
import hitsmith.project.art.ArtWarnings;
import hitsmith.project.draft.Drafting;
import hitsmith.project.draft.FinishedWork;
import hitsmith.project.format.HitboxesJson;
import hitsmith.project.format.ProjectJson;
import hitsmith.project.store.OpenedProject;
import hitsmith.project.store.ProjectFile;
import hitsmith.project.store.ProjectOpener;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "Drafts boxes. An existing project keeps whatever was set by hand.")
final class DetectCommand implements Runnable {
    @Mixin
    private Inputs inputs = new Inputs();

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "FILE",
            description = "A .json or a .hitsmith.")
    private Path output = Path.of("");

    @Mixin
    private DraftHints hints = new DraftHints();

    @Option(names = "--overwrite", description = "Replace hand-set boxes and active frames too.")
    private boolean overwrite;

    @Option(
            names = "--force",
            description =
                    "Replace a .json that you have changed, that Hitsmith did not write, or that is another fighter's.")
    private boolean force;

    @Option(names = "--discard-set-aside", description = "Give up the work on frames whose art has gone.")
    private boolean discardSetAside;

    @Option(
            names = "--body",
            paramLabel = "one|parts|tight",
            description =
                    "One hurtbox for each posture; head, body and legs; or tight to each drawing. Default: parts.")
    private @Nullable BodyStyle body;

    @Option(
            names = "--hurt-detail",
            paramLabel = "1-4",
            description = "The most hurtboxes on a frame, which are then tight to each drawing. Default: 3.")
    private @Nullable Integer hurtDetail;

    @Option(names = "--hit-detail", paramLabel = "1-4", description = "The most hitboxes on a frame. Default: 2.")
    private @Nullable Integer hitDetail;

    @Option(names = "--inset", paramLabel = "PX", description = "Pixels taken off each side of a box. Default: 0.")
    private @Nullable Integer inset;

    @Mixin
    private FighterOptions corrections = new FighterOptions();

    @Option(
            names = "--round",
            negatable = true,
            description = "Draft circles and capsules, which fit a slanted blade or an arc closely.")
    private @Nullable Boolean round;

    private final Console console;

    DetectCommand(Console console) {
        this.console = console;
    }

    @Override
    public void run() {
        boolean toProject = ProjectJson.named(output);
        if (!toProject && !FileNames.extension(output).equals("json")) {
            throw new UsageProblem("the output must end in .json or .hitsmith, but is '" + output + "'");
        }
        Fighter fighter = toProject ? intoProject() : intoHitboxes();
        if (Drafting.facingInDoubt(fighter)) {
            console.warn(inputs.paths().get(0) + ": the art is taken to face " + JsonObject.word(fighter.artFacing())
                    + ", but it is a close call. If that is wrong, give --art-facing "
                    + JsonObject.word(fighter.artFacing().opposite()));
        }
        if (FinishedWork.styleIsStale(fighter)) {
            console.warn(output
                    + ": its style was learned by another release's detector, and is not used. Give --like again");
        }
        List<Frame> frames = fighter.animations().stream()
                .flatMap(animation -> animation.frames().stream())
                .toList();
        console.line("Wrote " + output + ": " + Words.count(fighter.animations().size(), "animation") + ", "
                + Words.count(frames.size(), "frame") + ", "
                + frames.stream().filter(Frame::strikes).count() + " active, "
                + fighter.framesToReview() + " to review");
    }

    /** A file that is also read, as an input or by {@code --keep}, has its edits in the result. */
    private Fighter intoHitboxes() {
        Project project = fresh();
        FileProblem.blaming(inputs.paths().get(0), () -> {
            ExportFolder.requireBlows(project.fighter());
            return project;
        });
        boolean read = Stream.concat(inputs.paths().stream(), hints.kept().stream())
                        .anyMatch(path -> FileNames.real(path).equals(FileNames.real(output)))
                && keepsAllKeys();
        Path source = inputs.paths().stream()
                .filter(path -> !FileNames.real(path).equals(FileNames.real(output)))
                .findFirst()
                .orElse(output);
        new RecordedFolder(requireNonNullElse(output.getParent(), Path.of("")))
                .write(
                        List.of(Bundle.Entry.data(
                                String.valueOf(output.getFileName()),
                                HitboxesJson.write(project.fighter()).bytes())),
                        Exporter.of(project.fighter(), source),
                        any -> force || read,
                        project.artFiles(),
                        Progress.NONE);
        return project.fighter();
    }

    private boolean keepsAllKeys() {
        JsonValue json = JsonFile.read(output);
        HitboxesJson.read(json, warning -> {});
        return json.unknownKeys().isEmpty();
    }

    /** Two runs on one project take turns, so that the second builds on the first. */
    private Fighter intoProject() {
        try (WriteLock turn = WriteLock.on(output, Progress.NONE)) {
            ProjectFile file = ProjectFile.asItIs(output);
            Fighter fighter = Files.exists(output) ? updated() : fresh().fighter();
            file.save(fighter, turn, Progress.NONE);
            return fighter;
        }
    }

    private Project fresh() {
        DraftSettings asked = settings(DraftSettings.STANDARD);
        boolean again = overwrite || corrections.any() || hints.any();
        // A first draft that is about to be replaced need not be a good one.
        OpenedProject opened =
                inputs.open(inputs.paths(), again ? asked.withMethod(DraftSettings.Method.CLASSIC) : asked, console);
        Project project = opened.project();
        if (opened.file() != null) {
            return redrafted(project);
        }
        return again ? redrafted(project.with(project.fighter().withDraft(asked))) : project;
    }

    private Fighter updated() {
        OpenedProject existing = ProjectOpener.openProject(output, Progress.NONE);
        Project project = existing.project();
        List<Path> art = inputs.paths().stream()
                .filter(path -> !FileNames.real(path).equals(FileNames.real(output)))
                .toList();
        for (Path path : art) {
            if (!ProjectOpener.isArt(path)) {
                throw new FileProblem(
                        output, "this project exists, and only art can be detected into it. Choose another name");
            }
        }
        if (!art.isEmpty()) {
            project = ProjectOpener.update(project, art, inputs.art()::over, Progress.NONE, console::warn);
        } else {
            project = inputs.withRoles(project, console);
        }
        Project drafted = redrafted(project);
        // The inputs may have supplied art that was missing, so the warnings are worked out again.
        if (existing.project().missingSource() < 0 || drafted.missingSource() >= 0) {
            existing.warnings().stream()
                    .filter(warning -> !ArtWarnings.of(existing.project()).contains(warning))
                    .forEach(console::warn);
        }
        ArtWarnings.of(drafted).forEach(console::warn);
        ArtWarnings.leftOut(drafted).stream()
                .filter(warning -> !ArtWarnings.leftOut(existing.project()).contains(warning))
                .forEach(console::warn);
        return drafted.fighter();
    }

    private Project redrafted(Project project) {
        Fighter fighter = (overwrite ? Drafting.released(project) : project).fighter();
        fighter = corrections.applyTo(fighter, inputs.paths().get(0));
        fighter = discardSetAside ? fighter.withEachAnimation(Animation::withoutWorkSetAside) : fighter;
        fighter = hints.applyTo(
                project.with(fighter.withDraft(settings(fighter.draft()))),
                inputs.paths().get(0),
                console);
        return Drafting.redraft(Drafting.taught(project.with(fighter), Progress.NONE), Progress.NONE);
    }

    private DraftSettings settings(DraftSettings base) {
        if (hurtDetail != null && body != null && body != BodyStyle.TIGHT) {
            throw new UsageProblem("--hurt-detail needs --body tight");
        }
        try {
            return inputs.over(
                    base.withBody(requireNonNullElse(body, hurtDetail == null ? base.body() : BodyStyle.TIGHT))
                            .withHurtDetail(requireNonNullElse(hurtDetail, base.hurtDetail()))
                            .withHitDetail(requireNonNullElse(hitDetail, base.hitDetail()))
                            .withInset(requireNonNullElse(inset, base.inset()))
                            .withRound(requireNonNullElse(round, base.round())));
        } catch (InputProblem refused) {
            throw new UsageProblem(refused.getMessage());
        }
    }
}
