package hitsmith.project.art;

import hitsmith.art.clip.Clip;
import hitsmith.model.Animation;
import hitsmith.model.Timing;
import hitsmith.model.Words;
import hitsmith.model.source.ClipLink;
import hitsmith.model.source.NodeRole;
import hitsmith.problem.Limits;
import hitsmith.project.Project;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** What a person should know about art that is not all there. */
public final class ArtWarnings {
    private static final int MOST_NAMED = 12;

    private ArtWarnings() {}

    /** One warning for each scene whose parts a guess has left out. Once a person has seen them, the project holds their roles. */
    public static List<String> leftOut(Project project) {
        List<String> warnings = new ArrayList<>();
        for (int source = 0; source < project.art().size(); source++) {
            Map<String, NodeRole> stored =
                    project.fighter().sources().get(source).slicing().nodes();
            List<String> left = project.art().get(source).parts().stream()
                    .filter(part -> part.is(NodeRole.Type.NONE) && !stored.containsKey(part.path()))
                    .map(part -> "'" + part.path() + "' (" + part.reason() + ")")
                    .toList();
            if (!left.isEmpty()) {
                warnings.add(project.paths(source).get(0) + ": these parts are left out: "
                        + String.join(", ", left.subList(0, Math.min(MOST_NAMED, left.size())))
                        + (left.size() > MOST_NAMED ? " and " + (left.size() - MOST_NAMED) + " more" : ""));
            }
        }
        return warnings;
    }

    /** Each starts with a file. A source that cannot be read at all has its own reason, and is left out. */
    public static List<String> of(Project project) {
        List<String> warnings = new ArrayList<>();
        for (Animation animation : project.fighter().animations()) {
            ClipLink link = animation.clip();
            if (link == null || project.art().get(link.source()).missing()) {
                continue;
            }
            Path file = project.paths(link.source()).get(0);
            Clip clip = project.clip(animation);
            if (clip != null
                    && animation.frames().stream().anyMatch(frame -> frame.ticks() == Limits.FRAME_TICKS)
                    && ArtTiming.cutDown(
                            animation,
                            clip.fingerprint(),
                            project.fighter()
                                    .sources()
                                    .get(link.source())
                                    .slicing()
                                    .fps(),
                            project.fighter().tickRate())) {
                warnings.add(file + ": " + Timing.cutDown(animation.name()));
            }
            if (project.clip(animation) == null && project.lacksArt(animation)) {
                warnings.add(file + ": the art of '" + animation.name()
                        + "' is gone. Its boxes are kept until it comes back, or you delete the animation");
            } else if (animation.workSetAside() > 0) {
                warnings.add(file + ": '" + animation.name() + "' has lost the art of "
                        + Words.count(animation.workSetAside(), "frame")
                        + (animation.lacksABlow() ? ", and a blow with it" : " that you worked on")
                        + ". The work is set aside, and comes back with the art");
            } else if (project.clip(animation) == null) {
                warnings.add(
                        file + ": '" + animation.name()
                                + "' has no drawings as the sheet is now cut. It is kept for its name and settings, until you delete it");
            }
        }
        project.art()
                .forEach(art -> art.skipped()
                        .values()
                        .forEach(problem -> warnings.add(problem.getMessage() + ". It was skipped")));
        return warnings;
    }
}
