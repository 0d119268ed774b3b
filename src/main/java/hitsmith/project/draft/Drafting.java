package hitsmith.project.draft;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import hitsmith.art.clip.Cel;
import hitsmith.art.clip.Clip;
import hitsmith.detect.BoxingStyle;
import hitsmith.detect.Draft;
import hitsmith.detect.FrameDraft;
import hitsmith.io.Progress;
import hitsmith.model.Animation;
import hitsmith.model.AnimationSet;
import hitsmith.model.BodyStyle;
import hitsmith.model.Box;
import hitsmith.model.BoxKind;
import hitsmith.model.DraftSettings;
import hitsmith.model.DrawingBoxes;
import hitsmith.model.Facing;
import hitsmith.model.Fighter;
import hitsmith.model.Frame;
import hitsmith.model.GameKind;
import hitsmith.model.Postures;
import hitsmith.model.Provenance;
import hitsmith.model.Review;
import hitsmith.model.Stance;
import hitsmith.model.StoredFrame;
import hitsmith.model.geometry.Point;
import hitsmith.model.geometry.Rect;
import hitsmith.model.geometry.Shape;
import hitsmith.problem.Limits;
import hitsmith.project.Project;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Puts a draft into a project, around whatever a person has set. */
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
        Project drafted = withoutUnusedPostures(
                merge(withPushboxAndFacing(withOrigins(project, draft, index -> true), draft), draft, Scope.ALL, true));
        return draft.facingSure() ? drafted : drafted.with(withFacingInDoubt(drafted.fighter()));
    }

    /** Drafts some frames, and leaves where the fighter stands and faces as it is. */
    public static Project redraft(Project project, Scope scope, Progress progress) {
        return merge(project, detect(project, scope, progress), scope, false);
    }

    /** Drafts some animations whole, origins included, and any other frames in scope. */
    public static Project redraft(Project project, IntPredicate whole, Scope others, Progress progress) {
        if (IntStream.range(0, project.fighter().animations().size()).allMatch(whole)) {
            return redraft(project, progress);
        }
        Scope scope = (animation, frame) -> whole.test(animation) || others.holds(animation, frame);
        Draft draft = detect(project, scope, progress);
        return merge(withOrigins(project, draft, whole), draft, scope, false);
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

    private static Project withOrigins(Project project, Draft draft, IntPredicate placed) {
        List<Animation> animations = new ArrayList<>();
        for (Animation animation : project.fighter().animations()) {
            // For an animation with its own canvas size the guess is poor, so its present origin is kept.
            boolean keeps = !animation.origin().equals(animation.bottomCentre())
                    && project.clip(animation) != null
                    && DraftInput.pivot(project, animation) == null
                    && !sharesCanvas(project.fighter(), animation);
            Point origin = keeps ? null : draft.origins().get(animations.size());
            animations.add(
                    origin != null
                                    && placed.test(animations.size())
                                    && !animation.originProvenance().settled()
                            ? animation
                                    .withOrigin(origin)
                                    .withOriginProvenance(
                                            DraftInput.pivot(project, animation) == null
                                                    ? Provenance.DRAFTED
                                                    : Provenance.FROM_ART)
                            : animation);
        }
        Animation resting = animations.isEmpty() ? null : animations.get(resting(project.fighter()));
        for (int index = 0; resting != null && index < animations.size(); index++) {
            animations.set(
                    index,
                    placed.test(index) ? linedUp(project, animations.get(index), resting) : animations.get(index));
        }
        return project.with(project.fighter().withAnimations(animations));
    }

    /** An engine keeps each clip's anchor in one place, so the feet lie the same way from it in all of them. */
    private static Animation linedUp(Project project, Animation animation, Animation resting) {
        Clip own = project.clip(animation);
        Clip rest = project.clip(resting);
        if (own == null
                || rest == null
                || own.anchor() == null
                || rest.anchor() == null
                || animation.originProvenance() != Provenance.DRAFTED
                || requireNonNull(animation.clip()).source()
                        != requireNonNull(resting.clip()).source()) {
            return animation;
        }
        return animation.withOrigin(resting.origin()
                .plus(
                        own.anchor().x() - rest.anchor().x(),
                        own.anchor().y() - rest.anchor().y()));
    }

    static int resting(Fighter fighter) {
        return Math.max(
                0,
                fighter.stances().containsKey(Stance.IDLE)
                        ? fighter.stance(Stance.IDLE)
                        : Stance.IDLE.findIn(fighter.names(), index -> true));
    }

    private static boolean sharesCanvas(Fighter fighter, Animation animation) {
        Animation resting = fighter.animations().get(resting(fighter));
        return animation.width() == resting.width() && animation.height() == resting.height();
    }

    private static Project withPushboxAndFacing(Project project, Draft draft) {
        Fighter fighter = project.fighter();
        Rect drawn = null;
        for (Animation animation : fighter.animations()) {
            Clip clip = project.clip(animation);
            if (drawn == null && clip != null && clip.pushbox() != null) {
                drawn = clip.pushbox()
                        .moved(-animation.origin().x(), -animation.origin().y());
            }
        }
        Rect pushbox = drawn != null
                ? drawn
                : withinContactHit(project, fighter.fromAbove() ? footprint(draft.pushbox()) : draft.pushbox());
        if (pushbox != null && !fighter.pushboxProvenance().settled()) {
            fighter = fighter.withPushbox(pushbox)
                    .withPushboxProvenance(drawn == null ? Provenance.DRAFTED : Provenance.FROM_ART);
        }
        return project.with(project.hasArt() ? fighter.withArtFacing(draft.facing()) : fighter);
    }

    /** A pushbox as wide as a hitbox that is always on would keep every target out of its reach. */
    private static @Nullable Rect withinContactHit(Project project, @Nullable Rect pushbox) {
        Fighter fighter = project.fighter();
        Animation resting =
                fighter.animations().isEmpty() ? null : fighter.animations().get(resting(fighter));
        Clip clip = resting == null ? null : project.clip(resting);
        Rect hit = clip == null ? null : Shape.around(clip.cels().get(0).boxes().getOrDefault(BoxKind.HIT, List.of()));
        if (pushbox == null || resting == null || hit == null) {
            return pushbox;
        }
        Rect middle = new Rect(
                hit.x() + hit.w() / 4 - resting.origin().x(), pushbox.y(), Math.max(1, hit.w() / 2), pushbox.h());
        return requireNonNullElse(pushbox.intersection(middle), pushbox);
    }

    /** Seen from above, only the ground that a fighter stands on keeps others away. */
    private static @Nullable Rect footprint(@Nullable Rect body) {
        int depth = body == null ? 0 : Limits.clamp(body.h() / 3, 1, body.w());
        return body == null ? null : new Rect(body.x(), body.bottom() - depth, body.w(), depth);
    }

    private static Project withoutUnusedPostures(Project project) {
        Fighter fighter = project.fighter();
        return project.with(fighter.withPostures(fighter.postures().stream()
                .filter(one -> one.handWorked() || Postures.followers(fighter, one.name()) > 0)
                .toList()));
    }

    private static Project merge(Project project, Draft found, Scope scope, boolean whole) {
        PostureDrafts draft = PostureDrafts.of(project.fighter(), found.frames(), whole);
        List<Animation> animations = new ArrayList<>();
        for (Animation animation : project.fighter().animations()) {
            int index = animations.size();
            List<Frame> frames = new ArrayList<>();
            boolean timed =
                    timedByHand(animation) && animation.frames().stream().allMatch(frame -> frame.strike() == null);
            for (Frame frame : animation.frames()) {
                Cel cel = project.cel(animation, frame);
                frames.add(
                        cel != null && !draft.frames().get(index).isEmpty() && scope.holds(index, frames.size())
                                ? merge(
                                        frame,
                                        draft.frames().get(index).get(frames.size()),
                                        cel,
                                        project.fighter().draft(),
                                        timed)
                                : frame);
            }
            animations.add(frames.equals(animation.frames()) ? animation : animation.withFrames(frames));
        }
        return project.with(consistent(project.with(draft.fighter().withAnimations(animations)), scope));
    }

    /** Drafts of one drawing, and of one move's directions, are made to agree. */
    static Fighter consistent(Project project, Scope scope) {
        return DirectionDrafts.agreed(withDrawingsBoxes(project, scope), scope);
    }

    /** A frame that is still a draft has no hurtboxes of its own where other frames show its drawing, unless the art gave it some. */
    private static Fighter withDrawingsBoxes(Project project, Scope scope) {
        AnimationSet set = project.fighter().animationSet();
        List<Animation> animations = new ArrayList<>(set.views());
        for (int index = 0; index < animations.size(); index++) {
            Animation animation = animations.get(index);
            List<StoredFrame> stored = set.stored().get(index).frames();
            List<Frame> frames = new ArrayList<>(animation.frames());
            for (int i = 0; i < stored.size(); i++) {
                Frame frame = frames.get(i);
                DrawingBoxes shared = set.drawings().boxesOn(stored.get(i).shared());
                Cel cel = shared == null ? null : project.cel(animation, frame);
                if (shared != null
                        && scope.holds(index, i)
                        && frame.boxSet(BoxKind.HURT).provenance() == Provenance.DRAFTED
                        && (cel == null || !cel.boxes().containsKey(BoxKind.HURT))) {
                    // Boxes in the art are that frame's own, so another frame has them only as a draft.
                    Provenance provenance = shared.hurtboxes().provenance().settled()
                            ? shared.hurtboxes().provenance()
                            : Provenance.DRAFTED;
                    frames.set(
                            i,
                            frame.withBoxes(BoxKind.HURT, shared.hurtboxes().boxes(), provenance)
                                    .withPosture(shared.hurtboxes().posture())
                                    .withPoints(frame.points().isEmpty() ? shared.points() : frame.points()));
                }
            }
            animations.set(index, frames.equals(animation.frames()) ? animation : animation.withFrames(frames));
        }
        return project.fighter().withAnimations(animations);
    }

    /** Startup, active and recovery that a person has typed or dragged would change if a draft switched a frame on or off. */
    static boolean timedByHand(Animation animation) {
        return animation.strikes()
                && !Boolean.FALSE.equals(animation.attack())
                && animation.frames().stream()
                        .anyMatch(frame -> frame.timing().ticksProvenance() == Provenance.CORRECTED);
    }

    /** With {@code timed}, the frame stays active or not, and deals the hit that it did. */
    static Frame merge(Frame frame, FrameDraft draft, Cel cel, DraftSettings settings, boolean timed) {
        Frame merged = frame.boxSet(BoxKind.HURT).provenance().settled()
                ? frame
                : frame.withBoxes(
                                BoxKind.HURT,
                                settings.round() ? RoundDraft.hurtboxes(draft, cel.sprite()) : draft.hurtboxes(),
                                Provenance.DRAFTED)
                        .withPosture(draft.posture());
        // A frame that a person switched on keeps its hitbox when the draft has none.
        if (!draft.hitboxes().isEmpty()
                || !frame.active()
                || !(timed || frame.timing().activeProvenance().settled())) {
            merged = withDraftedHitboxes(
                    merged,
                    settings.round()
                            ? RoundDraft.hitboxes(draft, cel.sprite(), settings.hitDetail())
                            : draft.hitboxes(),
                    timed && !frame.hitboxes().isEmpty()
                            ? frame.hitboxes().get(0).hit()
                            : draft.hit());
        }
        boolean decided = frame.timing().activeProvenance().settled()
                || frame.boxSet(BoxKind.HIT).provenance().settled()
                || cel.boxes().containsKey(BoxKind.HIT);
        if (!decided && !timed) {
            merged = merged.withActive(
                    draft.active() && (frame.projectiles().isEmpty() || frame.strike() != null), Provenance.DRAFTED);
        }
        if (!cel.whenActive().isEmpty()
                && !merged.hitboxes().isEmpty()
                && !frame.boxSet(BoxKind.HIT).provenance().settled()) {
            int hit = merged.hitboxes().get(0).hit();
            merged = merged.withBoxes(
                    BoxKind.HIT,
                    cel.whenActive().stream()
                            .map(shape -> Box.of(shape).withHit(hit))
                            .toList(),
                    Provenance.FROM_ART);
        }
        if (!(frame.review() instanceof Review.ArtChange || frame.review() instanceof Review.Note)) {
            merged = merged.withReview(decided ? null : draft.doubt());
        }
        return withArtistsBoxes(merged, cel);
    }

    private static Frame withDraftedHitboxes(Frame frame, List<? extends Shape> shapes, int hit) {
        return frame.boxSet(BoxKind.HIT).provenance().settled()
                ? frame
                : frame.withBoxes(
                        BoxKind.HIT,
                        shapes.stream().map(shape -> Box.of(shape).withHit(hit)).toList(),
                        Provenance.DRAFTED);
    }

    /** Boxes drawn in the art file hold until someone changes them in the editor. */
    public static Frame withArtistsBoxes(Frame frame, Cel cel) {
        Frame boxed = frame;
        for (Map.Entry<BoxKind, List<Shape>> drawn : cel.boxes().entrySet()) {
            boolean has = frame.boxSets().entrySet().stream()
                    .anyMatch(set -> set.getKey().key().equals(drawn.getKey().key())
                            && set.getValue().provenance().settled());
            if (!has) {
                boxed = boxed.withBoxes(
                        drawn.getKey(), drawn.getValue().stream().map(Box::of).toList(), Provenance.FROM_ART);
                if (drawn.getKey().dealsHits()
                        && !frame.timing().activeProvenance().settled()) {
                    boolean active = !drawn.getValue().isEmpty();
                    boxed = boxed.withActive(active, active ? Provenance.FROM_ART : Provenance.DRAFTED);
                }
            }
        }
        return boxed;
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
        return merge(project, detect(project, Scope.ALL, progress), Scope.ALL, true);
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
