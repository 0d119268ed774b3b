package hitsmith.ui.export;

import hitsmith.export.Bundle;
import hitsmith.export.ExportFolder;
import hitsmith.export.ExportPlan;
import hitsmith.export.Link;
import hitsmith.export.Target;
import hitsmith.export.catalog.Targets;
import hitsmith.model.Words;
import hitsmith.project.Project;
import hitsmith.ui.job.LatestResult;
import hitsmith.ui.state.Signal;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The target and folder being tried in the Export dialog, and what they would write. */
final class ExportModel {
    final Signal changed = new Signal();

    private final Project project;
    private final @Nullable Path source;
    private final LatestResult planning = new LatestResult();
    private final Path usual;
    private Target engine;
    private Way way;
    private boolean demo;
    private boolean onSave;
    private @Nullable Path folder;
    private @Nullable ExportPlan plan;
    private String failure = "";

    /** {@code source} is the project's file, if it has one. {@code usual} is the folder for a target that has no place of its own. */
    ExportModel(Project project, @Nullable Path source, Exporting.Destination start, Path usual) {
        this.usual = usual;
        this.source = source;
        this.project = project;
        engine = Targets.withId(start.target().id()).orElseThrow();
        way = Way.of(start.target());
        demo = start.target().demo();
        onSave = start.onSave();
        folder = start.folder();
        replan();
    }

    void setEngine(Target chosen) {
        retarget(() -> engine = chosen);
    }

    void setWay(Way chosen) {
        retarget(() -> way = chosen);
    }

    void setDemo(boolean wanted) {
        retarget(() -> demo = wanted);
    }

    void setOnSave(boolean wanted) {
        onSave = wanted;
    }

    /** A folder that was filled in follows the target, and one that a person gave stays. */
    private void retarget(Runnable change) {
        boolean filledIn = home().equals(folder);
        change.run();
        folder = filledIn ? home() : folder;
        replan();
    }

    private Path home() {
        return target() instanceof Link link ? link.home(project).orElse(usual) : usual;
    }

    Target engine() {
        return engine;
    }

    Way way() {
        return way.offeredBy(engine) ? way : Way.FIGHTER;
    }

    boolean offersDemo() {
        return way() == Way.FIGHT && engine.withDemo().isPresent();
    }

    @Nullable
    Path folder() {
        return folder;
    }

    void setFolder(String typed) {
        try {
            String text =
                    typed.strip().replaceFirst("^~(?=/|$)", Matcher.quoteReplacement(System.getProperty("user.home")));
            folder = text.isEmpty() ? null : Path.of(text).toAbsolutePath();
        } catch (InvalidPathException notAPath) {
            folder = null;
        }
        replan();
    }

    /** Null while there is no folder, or the target has refused. A person need not wait for the list of files. */
    Exporting.@Nullable Destination choice() {
        return folder == null || !failure.isEmpty() ? null : new Exporting.Destination(target(), folder, onSave);
    }

    Target target() {
        return way() == Way.LINK
                ? engine.link().orElseThrow()
                : (demo && offersDemo()) ? engine.withDemo().orElseThrow() : engine;
    }

    boolean working() {
        return plan == null && choice() != null;
    }

    List<String> files() {
        return plan == null
                ? List.of()
                : plan.bundle().entries().stream().map(Bundle.Entry::name).toList();
    }

    List<String> warnings() {
        return plan != null
                ? Stream.concat(
                                Stream.of(plan.obstacles())
                                        .filter(all -> !all.isEmpty())
                                        .map(ReplaceQuestion::listed),
                                plan.bundle().losses().stream())
                        .toList()
                : failure.isEmpty() ? List.of() : List.of(Words.sentence(failure));
    }

    private void replan() {
        plan = null;
        failure = "";
        planning.cancel();
        Exporting.Destination asked = choice();
        if (asked != null) {
            planning.compute(
                    progress -> new ExportFolder(asked.folder()).plan(project, source, asked.target()),
                    made -> {
                        plan = made;
                        changed.fire();
                    },
                    words -> {
                        failure = words;
                        changed.fire();
                    });
        }
        changed.fire();
    }
}
