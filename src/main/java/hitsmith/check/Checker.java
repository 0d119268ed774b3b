package hitsmith.check;

import hitsmith.combat.MoveSet;
import hitsmith.io.Progress;
import hitsmith.model.Animation;
import hitsmith.model.Dismissal;
import hitsmith.model.Fighter;
import hitsmith.model.Stance;
import hitsmith.model.Words;
import hitsmith.model.id.AnimationId;
import hitsmith.model.trial.Entrant;
import hitsmith.problem.InputProblem;
import hitsmith.project.Project;
import hitsmith.project.store.ProjectOpener;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/** Looks over a fighter. */
public final class Checker {
    private Checker() {}

    /** In the order of the animations, without those that were dismissed. */
    public static List<Finding> check(Project project, Progress progress) {
        return check(project, List.of(), file -> ProjectOpener.withoutArt(file, warning -> {}), progress);
    }

    /** {@code cast} is the roster, and {@code opponents} gives the fighter that a file holds, for expectations against another. */
    public static List<Finding> check(
            Project project, List<Fighter> cast, Function<Path, Fighter> opponents, Progress progress) {
        Fighter fighter = project.fighter();
        MoveSet moves = new MoveSet(fighter);
        List<MoveSet> rivals = rivals(fighter, cast, opponents);
        Consumer<AnimationFindings> ofItsGame = fighter.forAction()
                ? own -> ActionChecks.run(own, moves, rivals)
                : new Infinites(moves, progress)::report;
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
                ofItsGame.accept(own);
            }
        }
        // Nothing can touch a fighter who shows its death.
        List<Integer> deaths =
                fighter.stance(Stance.DEATH) < 0 ? List.of() : fighter.directionsOf(fighter.stance(Stance.DEATH));
        findings.removeIf(finding -> finding.kind() == Finding.Kind.NO_HURTBOX && deaths.contains(finding.animation()));
        findings.removeIf(
                finding -> finding.kind().dismissible() && fighter.dismissed().contains(finding.dismissal()));
        sayOnce(findings, fighter);
        findings.addAll(Expectations.broken(moves, opponents));
        return findings;
    }

    /** The other side of an action game, from the roster and from the fighter's encounters. */
    private static List<MoveSet> rivals(Fighter fighter, List<Fighter> cast, Function<Path, Fighter> opponents) {
        Stream<Fighter> met = fighter.encounters().stream()
                .flatMap(encounter -> encounter.entrants().stream())
                .map(Entrant::file)
                .filter(file -> !file.isEmpty())
                .distinct()
                .flatMap(file -> {
                    try {
                        return Stream.of(opponents.apply(Path.of(file)));
                    } catch (InputProblem unreadable) {
                        // The encounter reports this when it is run.
                        return Stream.empty();
                    }
                });
        return Stream.concat(cast.stream(), met)
                .filter(fighter::rivals)
                .distinct()
                .map(MoveSet::new)
                .toList();
    }

    /** Whole animations with no hurtbox are one finding for the fighter, and not one for each frame. */
    private static void sayOnce(List<Finding> findings, Fighter fighter) {
        List<Finding> bare = findings.stream()
                .filter(finding -> finding.kind() == Finding.Kind.NO_HURTBOX
                        && fighter.animations().get(finding.animation()).frames().stream()
                                .allMatch(frame -> frame.hurtboxes().isEmpty()))
                .toList();
        if (bare.size() < 2) {
            return;
        }
        Finding first = bare.get(0);
        List<Integer> animations =
                bare.stream().map(Finding::animation).distinct().toList();
        Dismissal all = new Dismissal(
                first.kind().id(),
                first.dismissal().animation(),
                Integer.toHexString(animations.stream()
                        .map(fighter.ids()::get)
                        .map(AnimationId::key)
                        .toList()
                        .hashCode()));
        int place = findings.indexOf(first);
        findings.removeAll(Set.copyOf(bare));
        if (!fighter.dismissed().contains(all)) {
            findings.add(
                    place,
                    new Finding(
                            first.kind(),
                            first.error(),
                            first.animation(),
                            first.frame(),
                            fighter.names().get(first.animation()),
                            all,
                            "No frame of it has a hurtbox"
                                    + (animations.size() > 1
                                            ? ", nor of " + Words.count(animations.size() - 1, "other animation")
                                            : "")
                                    + ", so nothing can hit the fighter there.",
                            null));
        }
    }
}
