package hitsmith.check;

import hitsmith.model.Animation;
import hitsmith.model.Dismissal;
import hitsmith.model.SetAside;
import hitsmith.model.Words;
import hitsmith.project.Project;
import java.util.List;

/** Looks for art that is not all there. */
final class ArtChecks {
    private static final int MOST_LISTED = 8;

    private ArtChecks() {}

    static void run(AnimationFindings findings, Project project) {
        Animation animation = findings.animation();
        if (project.lacksArt(animation)) {
            findings.onMove(
                    Finding.Kind.ART_MISSING,
                    0,
                    "Its art is missing or damaged, so its boxes cannot be checked against it. Bring the art back, relink it, or delete the animation.",
                    null);
        } else if (animation.workSetAside() > 0) {
            findings.add(
                    Finding.Kind.WORK_SET_ASIDE,
                    animation.lacksABlow(),
                    0,
                    Dismissal.WHOLE_MOVE,
                    (animation.lacksABlow() ? "The blow on " : "Your work on ") + places(animation)
                            + " is set aside, because that drawing is no longer in the art. Your work comes back when the drawing does."
                            + (animation.lacksABlow()
                                    ? " Until then, or until you discard it, the fighter cannot be exported."
                                    : ""),
                    new Finding.Fix("Discard that work", Animation::withoutWorkSetAside));
        }
    }

    private static String places(Animation animation) {
        List<String> drawings = animation.setAside().stream()
                .map(SetAside::frame)
                .filter(frame -> frame.handWorked() || frame.strikes())
                .map(frame -> String.valueOf(frame.drawing() + 1))
                .distinct()
                .toList();
        return drawings.size() > MOST_LISTED
                ? Words.count(drawings.size(), "drawing")
                : (drawings.size() == 1 ? "drawing " : "drawings ") + String.join(", ", drawings);
    }
}
