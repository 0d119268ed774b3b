package hitsmith.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** What a move's other directions must redo for themselves when it is edited, since each has its own boxes and may have its own number of frames. */
final class OtherDirections {
    private OtherDirections() {}

    /** {@code edited} are the indexes of the animations that a person changed. */
    static Fighter adjusted(Fighter before, Fighter after, List<Integer> edited) {
        List<Animation> animations = new ArrayList<>(after.animations());
        for (int index : edited) {
            Animation was = before.animations().get(index);
            Animation now = after.animations().get(index);
            for (int other : was.mirrorOf() == null
                            && was.frames().size() == now.frames().size()
                    ? after.directionsOf(index)
                    : List.<Integer>of()) {
                Animation own = animations.get(other);
                if (!edited.contains(other) && own.mirrorOf() == null) {
                    animations.set(
                            other,
                            own.frames().size() == now.frames().size()
                                    ? withHitboxes(after, before.animations().get(other), own, was, now)
                                    : FrameData.of(was).equals(FrameData.of(now)) ? own : PhaseLengths.like(own, now));
                }
            }
        }
        return animations.equals(after.animations()) ? after : after.withAnimations(animations);
    }

    /** A frame that has become active needs a hitbox, and its hitboxes deal the hit that the move deals there. */
    private static Animation withHitboxes(
            Fighter fighter, Animation earlier, Animation own, Animation was, Animation now) {
        return own.withFrames(IntStream.range(0, own.frames().size())
                .mapToObj(i -> {
                    Frame frame = own.frames().get(i);
                    if (frame.active() != earlier.frames().get(i).active()) {
                        frame = (frame.active() ? fighter.withSomeHitbox(own, i, frame) : frame).withStrike(null);
                    }
                    Set<Integer> dealt = now.frames().get(i).hitNumbers();
                    return dealt.size() == 1
                                    && !dealt.equals(was.frames().get(i).hitNumbers())
                            ? frame.withHitboxNumbers(any -> dealt.iterator().next())
                            : frame;
                })
                .toList());
    }
}
