package hitsmith.check;

import hitsmith.combat.MoveSet;
import hitsmith.io.Progress;
import hitsmith.model.Animation;
import hitsmith.model.Fighter;
import hitsmith.model.id.AnimationId;
import hitsmith.project.Project;
import hitsmith.project.store.ProjectOpener;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** Looks over a fighter. */
public final class Checker {
    private Checker() {}

    /** In the order of the animations, without those that were dismissed. */
    public static List<Finding> check(Project project, Progress progress) {
        return check(project, file -> ProjectOpener.withoutArt(file, warning -> {}), progress);
    }

    /** {@code opponents} gives the fighter that a file holds, for expectations against another. */
    public static List<Finding> check(Project project, Function<Path, Fighter> opponents, Progress progress) {
        Fighter fighter = project.fighter();
        MoveSet moves = new MoveSet(fighter);
        Infinites infinites = new Infinites(moves, progress);
        Set<AnimationId> shotArt = fighter.shotAnimations();
        List<Finding> findings = new ArrayList<>();
        for (int index = 0; index < fighter.animations().size(); index++) {
            Animation animation = fighter.animations().get(index);
            progress.report(
                    "Checking " + animation.name(), index, fighter.animations().size());
            AnimationFindings own = new AnimationFindings(index, animation, project.sprites(animation), findings);
            ArtChecks.run(own, project);
            // A mirror would only repeat its source's findings.
            if (!shotArt.contains(animation.id()) && animation.mirrorOf() == null) {
                BoxChecks.run(own, fighter.height());
                MoveChecks.run(own, moves);
                infinites.report(own);
            }
        }
        findings.removeIf(
                finding -> finding.kind().dismissible() && fighter.dismissed().contains(finding.dismissal()));
        findings.addAll(Expectations.broken(moves, opponents));
        return findings;
    }
}
