package hitsmith.project.draft;

import static java.util.Objects.requireNonNullElse;

import hitsmith.detect.BoxingStyle;
import hitsmith.detect.Draft;
import hitsmith.io.Progress;
import hitsmith.model.Animation;
import hitsmith.model.BodyStyle;
import hitsmith.model.BoxKind;
import hitsmith.model.DraftSettings;
import hitsmith.model.Facing;
import hitsmith.model.Fighter;
import hitsmith.model.Frame;
import hitsmith.model.GameKind;
import hitsmith.model.Provenance;
import hitsmith.model.Review;
import hitsmith.project.Project;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Drafts a project, or some of its frames, and keeps whatever a person has set. */
public final class Drafting {
    /** Chooses frames, by the index of their animation and their own. */
    @FunctionalInterface
    public interface Scope {
        Scope ALL = (animation, frame) -> true;
        Scope NONE = (animation, frame) -> false;

        boolean holds(int animation, int frame);
    }

    private static final Review FACING_IN_DOUBT = new Review.Unsure(Review.Doubt.FACING, 0);

    private Drafting() {}

    /** Drafts every frame, and the origins, pushbox and facing too. */
    public static Project redraft(Project project, Progress progress) {
        Fighter fighter = project.fighter();
        Draft draft = fighter.facingProvenance().settled() || fighter.fromAbove()
                ? detect(project, Scope.ALL, progress)
                : DraftInput.detector(project).draft(DraftInput.facingOfHitboxes(project), progress);
        Project drafted = DraftMerge.withoutUnusedPostures(DraftMerge.merge(
                Placement.withPushboxAndFacing(Placement.withOrigins(project, draft, index -> true), draft),
                draft,
                Scope.ALL,
                true));
        return draft.facingSure() ? drafted : drafted.with(withFacingInDoubt(drafted.fighter()));
    }

    /** Drafts some frames, and leaves where the fighter stands and faces as it is. */
    public static Project redraft(Project project, Scope scope, Progress progress) {
        return DraftMerge.merge(project, detect(project, scope, progress), scope, false);
    }

    /** Drafts some animations whole, origins included, and any other frames in scope. */
    public static Project redraft(Project project, IntPredicate whole, Scope others, Progress progress) {
        if (IntStream.range(0, project.fighter().animations().size()).allMatch(whole)) {
            return redraft(project, progress);
        }
        Scope scope = (animation, frame) -> whole.test(animation) || others.holds(animation, frame);
        Draft draft = detect(project, scope, progress);
        return DraftMerge.merge(Placement.withOrigins(project, draft, whole), draft, scope, false);
    }

    /** Gives up all that a person set and that a draft can replace. Timing is never drafted, so it stays theirs. */
    public static Project released(Project project) {
        if (!project.hasArt()) {
            return project;
        }
        return project.with(project.fighter()
                .withFacingProvenance(Provenance.DRAFTED)
                .withPushboxProvenance(Provenance.DRAFTED)
                .withPostures(List.of())
                .withEachAnimation(animation -> project.clip(animation) == null
                        ? animation
                        : released(project, animation)
                                .withOrigin(animation.bottomCentre())
                                .withOriginProvenance(Provenance.DRAFTED)));
    }

    /** The same for one animation's frames. A frame without art keeps its boxes, since nothing could replace them. */
    public static Animation released(Project project, Animation animation) {
        return animation.withEachFrame(frame -> {
            if (project.cel(animation, frame) == null) {
                return frame;
            }
            Frame free = frame.withActive(false, Provenance.DRAFTED).withStrike(null);
            for (BoxKind kind : BoxKind.FIGHTING) {
                free = free.withBoxes(kind, frame.boxes(kind), Provenance.DRAFTED);
            }
            return free;
        });
    }

    /** An animation is looked at only if a draft could change something in it. */
    private static Draft detect(Project project, Scope scope, Progress progress) {
        List<Animation> animations = project.fighter().animations();
        IntPredicate open = index -> animations.get(index).mirrorOf() == null
                && IntStream.range(0, animations.get(index).frames().size())
                        .anyMatch(frame -> scope.holds(index, frame)
                                && !finished(animations.get(index).frames().get(frame)));
        return DraftInput.detector(project).draft(project.fighter().artFacing(), open, progress);
    }

    static boolean finished(Frame frame) {
        return BoxKind.FIGHTING.stream()
                .allMatch(kind -> frame.boxSet(kind).provenance().settled());
    }

    /** The mark goes on the first active frame, where a wrong facing is plainest. */
    private static Fighter withFacingInDoubt(Fighter fighter) {
        for (int index = 0; index < fighter.animations().size(); index++) {
            List<Frame> frames = fighter.animations().get(index).frames();
            OptionalInt first = IntStream.range(0, frames.size())
                    .filter(i -> frames.get(i).strikes() && !frames.get(i).handWorked())
                    .findFirst();
            if (first.isPresent()) {
                return fighter.withAnimation(
                        index,
                        animation -> animation.withFrame(first.getAsInt(), frame -> frame.withReview(FACING_IN_DOUBT)));
            }
        }
        return fighter;
    }

    /** Whether the draft could not tell which way the art faces, and nobody has said. */
    public static boolean facingInDoubt(Fighter fighter) {
        return !fighter.facingProvenance().settled()
                && fighter.animations().stream()
                        .flatMap(animation -> animation.frames().stream())
                        .anyMatch(frame -> FACING_IN_DOUBT.equals(frame.review()));
    }

    /** Takes every lesson of the fighter's finished frames that helps. No frame changes until it is drafted again. */
    public static Project taught(Project project, Progress progress) {
        Fighter fighter = project.fighter();
        if (fighter.draft().method() == DraftSettings.Method.CLASSIC) {
            return project;
        }
        Facing facing = fighter.facingProvenance().settled()
                ? fighter.artFacing()
                : requireNonNullElse(DraftInput.facingOfHitboxes(project), fighter.artFacing());
        BoxingStyle learned = DraftInput.detector(project).learn(facing, progress);
        boolean helps = !BoxingStyle.of(fighter.draft().withTaught(null))
                .differences(learned)
                .isEmpty();
        return project.with(fighter.withDraft(fighter.draft().withTaught(helps ? learned.stored(List.of()) : null)));
    }

    /** Drafts every frame and the postures, and leaves where the fighter stands and faces as it is. */
    static Project redraftedInPlace(Project project, Progress progress) {
        return DraftMerge.merge(project, detect(project, Scope.ALL, progress), Scope.ALL, true);
    }

    /** A fighter that has just been drafted, started for a kind of game. Most action games have one hurtbox for each posture. */
    public static Project startedFor(Project project, GameKind kind) {
        Fighter fighter = kind.started(project.fighter());
        return project.with(
                fighter.forAction()
                                && !fighter.postures().isEmpty()
                                && fighter.draft().body() == BodyStyle.PARTS
                        ? PostureDrafts.inOneBox(fighter)
                        : fighter);
    }
}
