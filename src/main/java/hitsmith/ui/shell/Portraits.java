package hitsmith.ui.shell;

import static java.nio.charset.StandardCharsets.UTF_8;

import hitsmith.export.report.FramePicture;
import hitsmith.io.FileContents;
import hitsmith.io.FileNames;
import hitsmith.io.SafeWriter;
import hitsmith.project.Project;
import hitsmith.ui.job.LatestResult;
import hitsmith.ui.state.Settings;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The pictures of recent fighters. They are kept with the settings, so that the start screen opens no project. */
final class Portraits {
    private final Settings settings;
    private final LatestResult writing = new LatestResult();
    private List<Object> kept = List.of();

    Portraits(Settings settings) {
        this.settings = settings;
    }

    Path of(Path opened) {
        return settings.folder()
                .resolve("portraits")
                .resolve(FileContents.digest(
                                        FileNames.absolute(opened).toString().getBytes(UTF_8))
                                .substring(0, 16) + ".png");
    }

    /** {@code place} is what was opened, or where it was saved. */
    void keep(Project project, @Nullable Path place) {
        List<Object> subject = place == null ? List.of() : List.of(place, project.art());
        if (place != null && project.hasArt() && !subject.equals(kept)) {
            kept = subject;
            // The start screen works without the picture, so a failure to write it is ignored.
            writing.compute(
                    progress -> {
                        SafeWriter.write(of(place), FramePicture.portrait(project));
                        return place;
                    },
                    written -> {},
                    failure -> {});
        }
    }
}
