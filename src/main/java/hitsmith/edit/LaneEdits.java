package hitsmith.edit;

import hitsmith.model.Animation;
import hitsmith.model.Frame;
import hitsmith.model.Lane;
import hitsmith.model.Lanes;
import hitsmith.model.geometry.Point;
import hitsmith.problem.InputProblem;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Puts frames in a lane, and takes them out. */
public final class LaneEdits {
    private LaneEdits() {}

    /** The lane gains the selected frames. A first movement goes forward by the pushbox's width. */
    public static EditState add(EditState work, Lane lane) {
        List<Frame> frames = work.animation().frames();
        IntPredicate covered =
                i -> lane.covers(frames.get(i)) || work.selection().frames().contains(i);
        return work.withAnimation(animation ->
                lane == Lane.Switch.MOVEMENT && distance(animation).equals(Point.ZERO)
                        ? spread(
                                animation,
                                covered,
                                new Point(
                                        work.fighter().pushbox().w()
                                                * work.fighter().artFacing().sign(),
                                        0))
                        : covering(animation, lane, covered));
    }

    /** The lane covers just those frames. Movement keeps its whole distance. */
    public static Animation covering(Animation animation, Lane lane, IntPredicate covered) {
        List<Frame> frames = animation.frames();
        if (IntStream.range(0, frames.size()).allMatch(i -> covered.test(i) == lane.covers(frames.get(i)))) {
            return animation;
        }
        return lane == Lane.Switch.MOVEMENT
                ? spread(animation, covered, distance(animation))
                : animation.withFrames(IntStream.range(0, frames.size())
                        .mapToObj(i -> set(frames.get(i), lane, covered.test(i)))
                        .toList());
    }

    /** The same frames, under another cancel or event. */
    public static Animation replaced(Animation animation, Lane lane, Lane other) {
        return animation.withEachFrame(frame -> lane.covers(frame) ? set(set(frame, lane, false), other, true) : frame);
    }

    private static Frame set(Frame frame, Lane lane, boolean on) {
        return lane.covers(frame) == on ? frame : frame.withLanes(lanes -> set(lanes, lane, on));
    }

    private static Lanes set(Lanes lanes, Lane lane, boolean on) {
        if (lane instanceof Lane.Cancels cancels) {
            return lanes.withCancels(set(lanes.cancels(), cancels.cancel(), on));
        }
        if (lane instanceof Lane.Immune immune) {
            return lanes.withImmune(Set.copyOf(set(lanes.immune(), immune.threat(), on)));
        }
        if (lane instanceof Lane.Event event) {
            return lanes.withEvents(set(lanes.events(), event.name(), on));
        }
        return lane == Lane.Switch.ARMOUR ? lanes.withArmour(on) : lanes.withInvulnerable(on);
    }

    private static <T> List<T> set(Collection<T> all, T one, boolean on) {
        return Stream.concat(
                        all.stream().filter(other -> !other.equals(one)),
                        Stream.of(one).filter(any -> on))
                .toList();
    }

    /** How far the whole move travels, on the art. */
    public static Point distance(Animation animation) {
        return animation.frames().stream()
                .map(Frame::move)
                .reduce(Point.ZERO, (sum, move) -> sum.plus(move.x(), move.y()));
    }

    /** The frames that move share a new distance. */
    public static Animation travelling(Animation animation, Point distance) {
        return spread(
                animation, i -> Lane.Switch.MOVEMENT.covers(animation.frames().get(i)), distance);
    }

    /** Each frame takes its share of the running total, by its ticks. A move that comes back to where it began cannot be spread. */
    private static Animation spread(Animation animation, IntPredicate covered, Point distance) {
        List<Frame> frames = new ArrayList<>(animation.frames());
        long whole = IntStream.range(0, frames.size())
                .filter(covered)
                .map(i -> frames.get(i).ticks())
                .sum();
        if (whole > 0
                && (frames.stream().anyMatch(frame -> frame.move().y() < 0)
                        && frames.stream().anyMatch(frame -> frame.move().y() > 0))) {
            throw new InputProblem(
                    "this move goes up and down again, which a lane cannot spread. Set each frame's movement in the Inspector");
        }
        long passed = 0;
        Point given = Point.ZERO;
        for (int i = 0; i < frames.size(); i++) {
            passed += covered.test(i) ? frames.get(i).ticks() : 0;
            Point due = whole == 0
                    ? Point.ZERO
                    : new Point((int) (distance.x() * passed / whole), (int) (distance.y() * passed / whole));
            frames.set(i, frames.get(i).withMove(due.plus(-given.x(), -given.y())));
            given = due;
        }
        return animation.withFrames(frames);
    }
}
