package hitsmith.export;

import hitsmith.project.Project;
import java.util.List;

/** An export that has been made in memory and compared with its folder, so that a person can be asked before it is written. */
public record ExportPlan(
        Project project, Exporter by, Target target, String ownFolder, Bundle bundle, List<Obstacle> obstacles) {}
