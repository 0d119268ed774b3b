package hitsmith.project.draft;

import hitsmith.art.clip.Cel;
import hitsmith.detect.Draft;
import hitsmith.detect.FrameDraft;
import hitsmith.model.Animation;
import hitsmith.model.AnimationSet;
import hitsmith.model.Box;
import hitsmith.model.BoxKind;
import hitsmith.model.DraftSettings;
import hitsmith.model.DrawingBoxes;
import hitsmith.model.Fighter;
import hitsmith.model.Frame;
import hitsmith.model.Postures;
import hitsmith.model.Provenance;
import hitsmith.model.Review;
import hitsmith.model.StoredFrame;
import hitsmith.model.geometry.Shape;
import hitsmith.project.Project;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Puts a draft's boxes into frames, around whatever a person or the art has set. */
public final class DraftMerge {
    private DraftMerge() {}

    static Project withoutUnusedPostures(Project project) {
        Fighter fighter = project.fighter();
        return project.with(fighter.withPostures(fighter.postures().stream()
                .filter(one -> one.handWorked() || Postures.followers(fighter, one.name()) > 0)
                .toList()));
    }

    static Project merge(Project project, Draft found, Drafting.Scope scope, boolean whole) {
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
    static Fighter consistent(Project project, Drafting.Scope scope) {
        return DirectionDrafts.agreed(withDrawingsBoxes(project, scope), scope);
    }

    /** A frame that is still a draft has no hurtboxes of its own where other frames show its drawing, unless the art gave it some. */
    private static Fighter withDrawingsBoxes(Project project, Drafting.Scope scope) {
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
}
