package hitsmith.export.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import hitsmith.combat.MoveSet;
import hitsmith.combat.lab.MoveStats;
import hitsmith.io.FileNames;
import hitsmith.io.Progress;
import hitsmith.model.Fighter;
import hitsmith.project.Project;

/** Frame data as a file for people. */
public enum ReportFormat {
    CSV("csv"),
    MARKDOWN("md"),
    HTML("html");

    private final String extension;

    ReportFormat(String extension) {
        this.extension = extension;
    }

    public String fileName(Fighter fighter) {
        return FileNames.safe(fighter.name()) + "-frame-data." + extension;
    }

    public byte[] content(Project project, Progress progress) {
        return content(project, false, progress);
    }

    byte[] content(Project project, boolean inACast, Progress progress) {
        MoveSet fighter = new MoveSet(project.fighter());
        return (switch (this) {
                    // Without the byte-order mark, Excel garbles accents.
                    case CSV -> "\uFEFF" + FrameDataTable.csv(MoveStats.all(fighter, fighter));
                    case MARKDOWN -> FrameDataTable.markdown(MoveStats.all(fighter, fighter));
                    case HTML -> FrameDataPage.html(project, inACast, progress);
                })
                .getBytes(UTF_8);
    }
}
