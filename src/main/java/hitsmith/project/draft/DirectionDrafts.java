package hitsmith.project.draft;

import hitsmith.model.Animation;
import hitsmith.model.BoxKind;
import hitsmith.model.Fighter;
import hitsmith.model.Frame;
import hitsmith.model.Heading;
import hitsmith.model.Provenance;
import hitsmith.model.Review;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** A move's directions are drafted one by one, and must then strike on the same frames. */
final class DirectionDrafts {
    private DirectionDrafts() {}

    static Fighter agreed(Fighter fighter, Drafting.Scope scope) {
        if (!fighter.fromAbove()) {
            return fighter;
        }
        List<Animation> animations = fighter.animations();
        return fighter.withAnimations(IntStream.range(0, animations.size())
                .mapToObj(index -> {
                    Animation own = animations.get(index);
                    Animation leader = fighter.directionsOf(index).stream()
                            .map(animations::get)
                            .filter(one -> one.frames().size() == own.frames().size() && one.mirrorOf() == null)
                            .min(Comparator.comparingInt(one -> doubt(fighter, one)))
                            .orElse(own);
                    return leader.equals(own) || told(own)
                            ? own
                            : own.withFrames(IntStream.range(0, own.frames().size())
                                    .mapToObj(i -> scope.holds(index, i)
                                            ? like(
                                                    own.frames().get(i),
                                                    leader.frames().get(i))
                                            : own.frames().get(i))
                                    .toList());
                })
                .toList());
    }

    /** A direction that a person has set comes first, and then a side view, which is what the net knows best. */
    private static int doubt(Fighter fighter, Animation animation) {
        Heading heading = fighter.headingOf(animation);
        return told(animation)
                ? 0
                : !animation.strikes()
                        ? 9
                        : heading == null
                                ? 1
                                : 1
                                        + Math.abs(heading.direction().dy())
                                        + (heading.direction().dx() == 0 ? 1 : 0);
    }

    private static boolean told(Animation animation) {
        return DraftMerge.timedByHand(animation)
                || animation.frames().stream()
                        .anyMatch(frame -> frame.strike() != null
                                || (frame.active() && frame.timing().activeProvenance() != Provenance.DRAFTED));
    }

    private static Frame like(Frame own, Frame leader) {
        if (own.hitboxes().isEmpty()
                || own.timing().activeProvenance() != Provenance.DRAFTED
                || own.boxSet(BoxKind.HIT).provenance() != Provenance.DRAFTED) {
            return own;
        }
        boolean doubted = own.review() instanceof Review.Unsure || own.review() instanceof Review.RivalStart;
        return own.withActive(leader.active())
                .withHitboxNumbers(id -> leader.hitboxes().isEmpty()
                        ? id
                        : leader.hitboxes().get(0).hit())
                .withReview(doubted ? null : own.review());
    }
}
