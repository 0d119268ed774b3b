package hitsmith.export.report;

import hitsmith.export.Bundle;
import hitsmith.export.Target;
import hitsmith.io.FileNames;
import hitsmith.io.Progress;
import hitsmith.model.Animation;
import hitsmith.project.Project;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Frame data for people: CSV, Markdown, a web page, and a GIF of each move. In a cast, the page links back to the cast's. */
public record ReportsExport(boolean inACast) implements Target {
    @Override
    public String id() {
        return "report";
    }

    @Override
    public String title() {
        return "Frame data report";
    }

    @Override
    public String summary() {
        return "CSV, Markdown, a web page, and a GIF of each move.";
    }

    @Override
    public Bundle bundle(Project project, String folder) {
        List<Bundle.Entry> entries = new ArrayList<>();
        Stream.of(ReportFormat.values())
                .forEach(format -> entries.add(Bundle.Entry.data(
                        format.fileName(project.fighter()), format.content(project, inACast, Progress.NONE))));
        List<String> names = FileNames.safeAndDistinct(project.fighter().names());
        for (int i = 0; i < names.size(); i++) {
            Animation animation = project.fighter().animations().get(i);
            if (!animation.frames().isEmpty()) {
                entries.add(Bundle.Entry.data(names.get(i) + ".gif", MoveGif.of(project, animation)));
            }
        }
        return new Bundle(entries, List.of());
    }

    @Override
    public boolean sharesItsFolder() {
        return false;
    }
}
