package hitsmith.ui.export;

import hitsmith.export.Bundle;
import hitsmith.export.ExportFolder;
import hitsmith.export.ExportPlan;
import hitsmith.export.Target;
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
    private Target target;
    private @Nullable Path folder;
    private @Nullable ExportPlan plan;
    private String failure = "";

    /** {@code source} is the project's file, if it has one. */
    ExportModel(Project project, @Nullable Path source, Exporting.Destination start) {
        this.source = source;
        this.project = project;
        target = start.target();
        folder = start.folder();
        replan();
    }

    void setTarget(Target chosen) {
        target = chosen;
        replan();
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
        return folder == null || !failure.isEmpty() ? null : new Exporting.Destination(target, folder);
    }

    Target target() {
        return target;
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
