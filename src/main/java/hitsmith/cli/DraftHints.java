package hitsmith.cli;

import hitsmith.art.image.Sprite;
import hitsmith.io.FileProblem;
import hitsmith.io.Progress;
import hitsmith.model.Animation;
import hitsmith.model.DraftSettings;
import hitsmith.model.Fighter;
import hitsmith.model.geometry.Point;
import hitsmith.model.geometry.Rect;
import hitsmith.model.source.Backdrop;
import hitsmith.problem.InputProblem;
import hitsmith.problem.Limits;
import hitsmith.project.Project;
import hitsmith.project.draft.FinishedWork;
import hitsmith.project.format.ProjectJson;
import hitsmith.project.store.OpenedProject;
import hitsmith.project.store.ProjectOpener;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags by which a person helps a draft. */
final class DraftHints {
    private static final Pattern STRIKE = Pattern.compile("(?s)(.+):(\\d{1,6}):\\s*(-?\\d{1,6})\\s*,\\s*(-?\\d{1,6})");

    @Option(
            names = "--strike",
            paramLabel = "ANIMATION:FRAME:X,Y",
            description =
                    "A blow begins on this frame (from 1), at this pixel. In that animation only such blows are active. Repeatable.")
    private List<String> strikes = new ArrayList<>();

    @Option(
            names = "--keep",
            paramLabel = "FILE",
            description =
                    "A hitboxes.json or a project. Its finished animations are kept, and the rest learn from them.")
    private @Nullable Path keep;

    @Option(
            names = "--like",
            paramLabel = "PROJECT",
            description = "A finished fighter of the same game, to learn from. Repeatable.")
    private List<Path> like = new ArrayList<>();

    @Option(
            names = "--not-body",
            paramLabel = "#rrggbb",
            description = "A colour that gets no hurtbox, such as a cape's. Repeatable.")
    private List<String> notBody = new ArrayList<>();

    Optional<Path> kept() {
        return Optional.ofNullable(keep);
    }

    boolean any() {
        return !strikes.isEmpty() || keep != null || !like.isEmpty() || !notBody.isEmpty();
    }

    /** {@code input} is blamed for a strike that it has no place for. */
    Fighter applyTo(Project project, Path input, Console console) {
        Fighter fighter = keep == null
                ? project.fighter()
                : FinishedWork.keep(project, finished(keep, console), keep, console::warn);
        for (String strike : strikes) {
            fighter = struck(project.with(fighter), strike, input, console);
        }
        DraftSettings settings = fighter.draft();
        try {
            settings = settings.withNotBody(
                    Stream.concat(settings.notBody().stream(), notBody.stream().map(Backdrop::colour))
                            .toList());
        } catch (InputProblem refused) {
            throw new UsageProblem("--not-body: " + refused.getMessage());
        }
        if (settings.method() == DraftSettings.Method.CLASSIC && (!like.isEmpty() || !notBody.isEmpty())) {
            throw new UsageProblem("--like and --not-body need --method auto");
        }
        Map<Path, Project> teachers = new LinkedHashMap<>();
        like.forEach(file -> teachers.put(file, open(file, console).project()));
        return fighter.withDraft(
                teachers.isEmpty() ? settings : settings.startingFrom(FinishedWork.styleOf(teachers, Progress.NONE)));
    }

    /** A project's own art is not needed, and following it could set frames aside. */
    private static Fighter finished(Path file, Console console) {
        return ProjectJson.named(file)
                ? ProjectJson.read(file, console::warn)
                : open(file, console).project().fighter();
    }

    private static OpenedProject open(Path file, Console console) {
        OpenedProject opened = ProjectOpener.openFinished(file, Progress.NONE);
        opened.warnings().forEach(console::warn);
        return opened;
    }

    private static Fighter struck(Project project, String strike, Path input, Console console) {
        Matcher parts = STRIKE.matcher(strike);
        if (!parts.matches()) {
            throw new UsageProblem("--strike takes ANIMATION:FRAME:X,Y, such as jab:3:52,31, not '" + strike + "'");
        }
        int index = Inputs.move(project.fighter(), parts.group(1), input);
        Animation animation = project.fighter().animations().get(index);
        int frame = Integer.parseInt(parts.group(2));
        Point pixel = new Point(Integer.parseInt(parts.group(3)), Integer.parseInt(parts.group(4)));
        return FileProblem.blaming(input, () -> "--strike " + strike, () -> {
            Limits.require("the frame", frame, 1, animation.frames().size());
            Limits.require("x", pixel.x(), 0, animation.width() - 1);
            Limits.require("y", pixel.y(), 0, animation.height() - 1);
            if (project.cel(animation, animation.frames().get(frame - 1)) == null) {
                throw new InputProblem("that frame has no art to find a blow in");
            }
            Sprite sprite = project.sprite(animation, animation.frames().get(frame - 1));
            if (sprite.solidWithin(new Rect(pixel.x(), pixel.y(), 1, 1).grown(Math.max(2, animation.height() / 20)))
                    == null) {
                console.warn(input + ": --strike " + strike + ": nothing is drawn there, so its hitbox is in the air");
            }
            if (animation.frames().stream()
                    .anyMatch(other -> other.strikes()
                            && other.strike() == null
                            && other.timing().activeProvenance().settled())) {
                console.warn(
                        input + ": --strike " + strike + ": the frames that were set active by hand stay active too");
            }
            return project.fighter().withAnimation(index, one -> one.withFrame(frame - 1, old -> old.struckAt(pixel)));
        });
    }
}
