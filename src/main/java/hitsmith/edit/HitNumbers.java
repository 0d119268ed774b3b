package hitsmith.edit;

import hitsmith.model.Animation;
import hitsmith.model.Box;
import hitsmith.model.BoxKind;
import hitsmith.model.Frame;
import hitsmith.model.Hit;
import hitsmith.model.Names;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Keeps a move's separate blows as separate hits, numbered in the order that they land. */
public final class HitNumbers {
    private HitNumbers() {}

    /** After an edit of which frames strike. Blows that a person had given one number across a gap keep it. */
    static Animation separated(Animation before, Animation after) {
        Set<Integer> joined = new HashSet<>();
        Set<Integer> seen = new HashSet<>();
        for (int start : starts(before)) {
            Frame frame = before.frames().get(start);
            if (!seen.add(number(frame))
                    && frame.boxSet(BoxKind.HIT).provenance().settled()) {
                joined.add(number(frame));
            }
        }
        seen.clear();
        Animation parted = after;
        for (int start : simple(after) ? starts(after) : List.<Integer>of()) {
            int number = number(after.frames().get(start));
            parted = seen.add(number) || joined.contains(number) ? parted : withNewHit(parted, start);
        }
        return parted.equals(after) ? after : inOrder(parted);
    }

    /** Whether the frame strikes with another hit than the last one that struck before it. */
    public static boolean startsAHit(Animation animation, int frame) {
        return earlier(animation, frame)
                .map(last -> number(last) != number(animation.frames().get(frame)))
                .orElse(true);
    }

    /** Whether that is open to choice: the frame strikes, and is not the first that does. */
    public static boolean followsAHit(Animation animation, int frame) {
        return frame < animation.frames().size()
                && number(animation.frames().get(frame)) > 0
                && earlier(animation, frame).isPresent();
    }

    /** Makes the rest of the frame's blow a hit of its own, or part of the hit before. */
    public static Animation toggled(Animation animation, int frame) {
        int last = number(earlier(animation, frame).orElseThrow());
        Animation changed = startsAHit(animation, frame)
                ? animation.withFrames(blowFrom(animation, frame), one -> one.withHitboxNumbers(number -> last))
                : withNewHit(animation, frame);
        return inOrder(
                changed.withFrames(blowFrom(animation, frame), one -> one.correctBoxes(BoxKind.HIT, one.hitboxes())));
    }

    private static Optional<Frame> earlier(Animation animation, int frame) {
        return animation.frames().subList(0, frame).stream()
                .filter(one -> number(one) > 0)
                .reduce((earlier, later) -> later);
    }

    /** 0 for a frame that does not strike. */
    private static int number(Frame frame) {
        return frame.live(BoxKind.HIT).stream().mapToInt(Box::hit).min().orElse(0);
    }

    /** Only a person puts several hits or a projectile on one frame, so such a move is not renumbered. */
    private static boolean simple(Animation animation) {
        return animation.frames().stream()
                .allMatch(frame ->
                        frame.hitNumbers().size() < 2 && frame.projectiles().isEmpty());
    }

    private static List<Integer> starts(Animation animation) {
        List<Frame> frames = animation.frames();
        return IntStream.range(0, frames.size())
                .filter(i ->
                        number(frames.get(i)) > 0 && (i == 0 || number(frames.get(i - 1)) != number(frames.get(i))))
                .boxed()
                .toList();
    }

    private static List<Integer> blowFrom(Animation animation, int start) {
        List<Frame> frames = animation.frames();
        return IntStream.range(start, frames.size())
                .takeWhile(i -> number(frames.get(i)) == number(frames.get(start)))
                .boxed()
                .toList();
    }

    /** The new hit starts with the tuning of the one that it was part of. */
    private static Animation withNewHit(Animation animation, int start) {
        int old = number(animation.frames().get(start));
        int fresh = animation.hitNumbers().last() + 1;
        Animation tuned = animation.hits().contains(animation.hit(old))
                ? animation.withHit(animation.hit(old).withNumber(fresh))
                : animation;
        // It is named after the frame that it starts on, so that two people who each add a hit do not add the same one.
        String hitId = Names.unique(
                "at-" + animation.frames().get(start).id(),
                animation.tuning().hitIds().values());
        return tuned.withTuning(tuned.tuning().withHitId(fresh, hitId))
                .withFrames(
                        blowFrom(animation, start),
                        frame -> frame.withHitboxNumbers(number -> number == old ? fresh : number));
    }

    /** Hits that no frame deals keep their tuning, under the last numbers. */
    private static Animation inOrder(Animation animation) {
        List<Integer> order = Stream.of(
                        animation.frames().stream().flatMap(frame -> frame.hitNumbers().stream()),
                        animation.hits().stream().map(Hit::number),
                        animation.hitNumbers().stream())
                .flatMap(ids -> ids)
                .distinct()
                .toList();
        return animation.withHitNumbers(number -> order.indexOf(number) + 1);
    }
}
