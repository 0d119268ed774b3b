package hitsmith.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import hitsmith.art.exported.ExportRecord;
import hitsmith.io.FileContents;
import hitsmith.io.FileNames;
import hitsmith.io.FileProblem;
import hitsmith.io.Progress;
import hitsmith.io.WriteLock;
import hitsmith.model.Animation;
import hitsmith.model.Fighter;
import hitsmith.model.Words;
import hitsmith.problem.InputProblem;
import hitsmith.project.Project;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A folder that fighters are exported into, each with a folder of its own where the target has those. */
public record ExportFolder(Path folder) {
    /** With its suffix, a second name is still short enough for GameMaker's sprites. */
    private static final int SUFFIXED_LENGTH = 13;

    /** {@code source} is the file or folder that the project was opened from, if it has one. */
    public ExportPlan plan(Project project, @Nullable Path source, Target target) {
        return plan(project, Exporter.of(project.fighter(), source), target);
    }

    private ExportPlan plan(Project project, Exporter by, Target target) {
        List<String> losses = new ArrayList<>();
        requireBlows(project.fighter());
        List<String> lacking = project.namesLackingArt();
        if (!lacking.isEmpty()) {
            String missing = "the art of " + quoted(lacking) + " is missing or damaged";
            if (target.holdsArt()) {
                throw new InputProblem(missing
                        + ", so nothing was exported. Bring the art back, relink it, or delete those animations");
            }
            losses.add(Words.sentence(missing + ". The boxes are exported as they stand"));
        }
        Map<String, ExportRecord.Written> written = ExportRecord.in(folder).files();
        String own = ownFolder(written, by, target);
        Bundle bundle = target.bundle(project, own);
        Set<Path> art = project.artFiles();
        new RecordedFolder(folder).requireNotArt(bundle.entries(), art);
        List<Obstacle> obstacles = new RecordedFolder(folder).obstacles(bundle.entries(), by);
        // A demo's file names are those of a game's own files, so it never replaces them, even when forced.
        obstacles.stream()
                .filter(file -> target.demo() && !file.needed() && !written.containsKey(file.name()))
                .findFirst()
                .ifPresent(file -> {
                    throw new FileProblem(
                            folder.resolve(file.name()),
                            "this is not Hitsmith's, and the demo would replace it. Export the demo into a folder of its own");
                });
        if (!own.equals(FileNames.safe(by.name()))
                && bundle.entries().stream().anyMatch(entry -> entry.name().startsWith(own + "/"))) {
            owner(written, target, FileNames.safe(by.name()))
                    .ifPresent(other -> losses.add((other.by().equals(by.name()) ? "Another fighter named '" : "'")
                            + other.by() + "' already has a folder of that name here, so '" + by.name() + "' goes in "
                            + own + "."));
        }
        losses.addAll(bundle.losses());
        return new ExportPlan(project, by, target, own, new Bundle(bundle.entries(), losses), obstacles);
    }

    /** An attack whose active drawing has left the art would reach the game without that blow. */
    public static void requireBlows(Fighter fighter) {
        List<String> lacking = fighter.animations().stream()
                .filter(Animation::lacksABlow)
                .map(Animation::name)
                .toList();
        if (!lacking.isEmpty()) {
            throw new InputProblem("the drawing of an active frame of " + quoted(lacking)
                    + " has left the art, so nothing was exported."
                    + " Put the drawing back, or discard that frame in Findings or with detect --discard-set-aside");
        }
    }

    private static String quoted(List<String> names) {
        return names.stream().collect(Collectors.joining("', '", "'", "'"));
    }

    /** The first fighter to want a name gets it, and each keeps the folder that it has. */
    private String ownFolder(Map<String, ExportRecord.Written> written, Exporter by, Target target) {
        String plain = FileNames.safe(by.name());
        Supplier<Stream<String>> names = () -> Stream.concat(
                Stream.of(plain),
                Stream.iterate(by.name(), seed -> seed + "+")
                        .map(seed -> plain.substring(0, Math.min(plain.length(), SUFFIXED_LENGTH)) + "_"
                                + FileContents.digest(seed.getBytes(UTF_8)).substring(0, 6)));
        long fighters = written.keySet().stream()
                .map(name -> name.replaceFirst("/.*", ""))
                .distinct()
                .count();
        return names.get()
                .limit(fighters + 2)
                .filter(name -> owner(written, target, name)
                        .filter(other -> by.wrote(other, folder))
                        .isPresent())
                .findFirst()
                .orElseGet(() -> names.get()
                        .filter(name -> owner(written, target, name).isEmpty())
                        .findFirst()
                        .orElseThrow());
    }

    private static Optional<ExportRecord.Written> owner(
            Map<String, ExportRecord.Written> written, Target target, String own) {
        return written.entrySet().stream()
                .filter(file -> file.getKey().contains("/"))
                .filter(file ->
                        target.clashKey(file.getKey().replaceFirst("/.*", "")).equals(target.clashKey(own)))
                .min(Comparator.comparing(file -> !file.getKey().startsWith(own + "/")))
                .map(Map.Entry::getValue);
    }

    /** What is left to do in the game, if this would be a link's first export here. */
    public Optional<String> lastStep(ExportPlan plan) {
        List<Bundle.Entry> entries = plan.bundle().entries();
        return (plan.target() instanceof Link link
                        && !Files.exists(
                                folder.resolve(entries.get(entries.size() - 1).name())))
                ? Optional.of(link.lastStep(plan.ownFolder()))
                : Optional.empty();
    }

    /** Writes all of the plan or none of it. {@code replaced} chooses, by name, the obstacles to replace. */
    public List<Path> write(ExportPlan planned, Predicate<String> replaced, Progress progress) {
        // Another fighter may have been exported here since the plan was made, so exports into one folder take turns.
        try (WriteLock turn = WriteLock.on(folder.resolve(ExportRecord.FILE_NAME), progress)) {
            ExportPlan plan = ownFolder(ExportRecord.in(folder).files(), planned.by(), planned.target())
                            .equals(planned.ownFolder())
                    ? planned
                    : plan(planned.project(), planned.by(), planned.target());
            return new RecordedFolder(folder)
                    .write(
                            plan.bundle().entries(),
                            plan.by(),
                            replaced,
                            plan.project().artFiles(),
                            progress);
        }
    }

    /** Plans and writes. Of the files in the way that are not chosen, a script is kept, and any other stops the export. */
    public Exported export(
            Project project, Path source, Target target, Replacing replacing, Consumer<String> warnings) {
        ExportPlan plan = FileProblem.blaming(source, () -> plan(project, source, target));
        Set<String> replaced = replacing.chosen(folder, plan.obstacles());
        new RecordedFolder(folder).requireClear(plan.obstacles(), replaced::contains);
        plan.bundle().losses().forEach(warnings);
        plan.obstacles().stream()
                .filter(file -> !replaced.contains(file.name()))
                .forEach(file -> warnings.accept(
                        folder.resolve(file.name()) + ": " + file.reason() + ", so it was kept. --force replaces it"));
        Optional<String> step = lastStep(plan);
        return new Exported(
                write(plan, replaced::contains, Progress.NONE), step.stream().toList());
    }
}
