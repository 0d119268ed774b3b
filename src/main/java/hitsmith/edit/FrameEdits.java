package hitsmith.edit;

import hitsmith.model.Animation;
import hitsmith.model.Fighter;
import hitsmith.model.Frame;
import hitsmith.model.Review;
import hitsmith.model.Timing;
import hitsmith.model.geometry.Point;
import hitsmith.problem.Limits;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Changes the selected frames' timing, order and switches. */
public final class FrameEdits {
    private FrameEdits() {}

    public static EditState setActive(EditState work, boolean active) {
        return work.withFrames(frame -> (active
                                ? work.fighter()
                                        .withSomeHitbox(
                                                work.animation(),
                                                work.selection().frame(),
                                                frame)
                                : frame)
                        .correctActive(active))
                .withAnimation(changed -> HitNumbers.separated(work.animation(), changed));
    }

    public static EditState setTicks(EditState work, IntUnaryOperator ticks) {
        return work.withAnimation(animation -> animation
                .withStunKept()
                .withFrames(work.selection().frames(), frame -> frame.correctTicks(ticks.applyAsInt(frame.ticks()))));
    }

    /** Gives every frame of an animation its hold. */
    public static Animation retimed(Animation animation, int[] ticks) {
        List<Frame> frames = new ArrayList<>();
        animation.frames().forEach(frame -> frames.add(frame.correctTicks(ticks[frames.size()])));
        return animation.withStunKept().withFrames(frames);
    }

    /** Puts a copy of the selected frames after them. An animation with no frames gets its first drawing back. */
    public static EditState repeat(EditState work) {
        List<Integer> chosen = work.selection().frames();
        if (chosen.isEmpty()) {
            Frame first = Frame.blank(
                    work.animation().clip() == null ? Frame.NO_DRAWING : 0,
                    Timing.ticks(1, work.animation().fps(), work.fighter().tickRate())[0]);
            return work.withAnimation(animation -> animation.withFrames(List.of(first)));
        }
        List<Integer> order = IntStream.range(0, work.animation().frames().size())
                .boxed()
                .collect(Collectors.toCollection(ArrayList::new));
        int at = chosen.get(chosen.size() - 1) + 1;
        order.addAll(at, chosen);
        return withOrder(work, order, at, chosen.size());
    }

    public static EditState drop(EditState work) {
        return work.hasFrame()
                ? withOrder(work, unselected(work), work.selection().frames().get(0), 1)
                : work;
    }

    /** Moves the selected frames, together, so that the first of them has this index. */
    public static EditState moveTo(EditState work, int index) {
        List<Integer> order = new ArrayList<>(unselected(work));
        int at = Limits.clamp(index, 0, order.size());
        order.addAll(at, work.selection().frames());
        return work.hasFrame()
                ? withOrder(work, order, at, work.selection().frames().size())
                : work;
    }

    private static List<Integer> unselected(EditState work) {
        Set<Integer> chosen = Set.copyOf(work.selection().frames());
        return IntStream.range(0, work.animation().frames().size())
                .filter(i -> !chosen.contains(i))
                .boxed()
                .toList();
    }

    private static EditState withOrder(EditState work, List<Integer> order, int first, int count) {
        Fighter arranged = work.fighter().withFramesArranged(work.selection().animation(), order);
        return work.animation().mirrorOf() != null
                ? work
                : new EditState(arranged, work.selection().range(first + count - 1, first));
    }

    /** Moves the selected frames' drawings, with all that is on them. */
    public static EditState offset(EditState work, int dx, int dy) {
        return setOffset(work, old -> old.plus(dx, dy));
    }

    public static EditState setOffset(EditState work, UnaryOperator<Point> offset) {
        return work.withAnimation(animation ->
                animation.withFrames(work.selection().frames(), frame -> frame.offsetTo(offset.apply(frame.offset()))));
    }

    public static EditState markReviewed(EditState work) {
        return work.withFrames(Frame::accepted);
    }

    /** The least sure frame that has a review mark, or from such a frame, the next least sure; null if there is none. */
    public static @Nullable Selection nextToReview(EditState work) {
        record Marked(int sure, int animation, int frame) {}
        List<Marked> marked = new ArrayList<>();
        List<Animation> animations = work.fighter().animations();
        for (int index = 0; index < animations.size(); index++) {
            for (int frame = 0; frame < animations.get(index).frames().size(); frame++) {
                Review review = animations.get(index).frames().get(frame).review();
                if (review != null) {
                    marked.add(new Marked(review.sure(), index, frame));
                }
            }
        }
        List<Selection> order = marked.stream()
                .sorted(Comparator.comparingInt(Marked::sure))
                .map(one -> Selection.of(one.animation(), one.frame()))
                .toList();
        return order.isEmpty()
                ? null
                : order.get((order.indexOf(Selection.of(
                                        work.selection().animation(),
                                        work.selection().frame()))
                                + 1)
                        % order.size());
    }

    /** Accepts every frame of these animations. */
    public static EditState accept(EditState work, List<Integer> animations) {
        return AnimationEdits.each(work, animations, animation -> animation.withEachFrame(Frame::accepted));
    }
}
