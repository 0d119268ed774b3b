package hitsmith.project.draft;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import hitsmith.art.clip.Clip;
import hitsmith.detect.Draft;
import hitsmith.model.Animation;
import hitsmith.model.BoxKind;
import hitsmith.model.Fighter;
import hitsmith.model.Provenance;
import hitsmith.model.Stance;
import hitsmith.model.geometry.Point;
import hitsmith.model.geometry.Rect;
import hitsmith.model.geometry.Shape;
import hitsmith.problem.Limits;
import hitsmith.project.Project;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Takes a draft's origins, pushbox and facing, where neither a person nor the art has given them. */
final class Placement {
    private Placement() {}

    static Project withOrigins(Project project, Draft draft, IntPredicate placed) {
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
                    placed.test(index) ? anchored(project, animations.get(index), resting) : animations.get(index));
        }
        return project.with(project.fighter().withAnimations(animations));
    }

    /** An engine keeps each clip's anchor in one place, so the feet lie the same way from it in all of them. */
    private static Animation anchored(Project project, Animation animation, Animation resting) {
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

    static Project withPushboxAndFacing(Project project, Draft draft) {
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
}
