package hitsmith.edit;

import static java.util.Objects.requireNonNull;

import hitsmith.model.Animation;
import hitsmith.model.Box;
import hitsmith.model.BoxKind;
import hitsmith.model.Frame;
import hitsmith.model.Postures;
import hitsmith.model.geometry.Capsule;
import hitsmith.model.geometry.Circle;
import hitsmith.model.geometry.Point;
import hitsmith.model.geometry.Rect;
import hitsmith.model.geometry.Round;
import hitsmith.model.geometry.Shape;
import hitsmith.model.id.AnimationId;
import hitsmith.problem.InputProblem;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Carries boxes from one frame to others. */
public final class RangeEdits {
    private RangeEdits() {}

    /** The frame before the selection gives the selected kinds of box, or with none selected, all that it has. */
    public static EditState copyFromPrevious(EditState work) {
        if (!work.hasFrame() || work.selection().frames().get(0) == 0) {
            throw new InputProblem("there is no frame before the first");
        }
        int previous = work.selection().frames().get(0) - 1;
        Set<Layer> layers = work.selection().items().stream()
                .map(Item::layer)
                .filter(Layer::perFrame)
                .collect(Collectors.toSet());
        List<Item> items = Item.on(work.animation().frames().get(previous)).stream()
                .filter(item -> layers.contains(item.layer()))
                .toList();
        if (items.isEmpty() && !layers.isEmpty()) {
            throw new InputProblem(
                    "the frame before has no " + layers.iterator().next().noun());
        }
        return CopiedItems.from(work.with(work.selection().at(previous).with(items)))
                .pasteInto(work);
    }

    /** The frames that the selected items are carried over: the selected ones, or else the rest of the animation, or of a hitbox's blow. */
    public static List<Integer> reach(EditState work) {
        Selection selection = work.selection();
        if (selection.items().stream().noneMatch(item -> item.layer().perFrame())) {
            throw new InputProblem("select the box or point to carry first");
        }
        List<Frame> frames = work.animation().frames();
        boolean blow = selection.items().stream().anyMatch(Item::dealsHits);
        List<Integer> range = selection.frames().size() > 1
                ? selection.frames()
                : IntStream.range(selection.frame(), frames.size())
                        .takeWhile(i -> i == selection.frame()
                                || !blow
                                || (frames.get(i).active()
                                        && frames.get(i)
                                                .hitNumbers()
                                                .equals(work.frame().hitNumbers())))
                        .boxed()
                        .toList();
        if (range.size() < 2) {
            throw new InputProblem((blow ? "the blow ends on this frame" : "this is the last frame")
                    + ". Shift+click the frames to carry it over");
        }
        return range;
    }

    /** The selected items stay as they are over the range. Nothing else there changes. */
    public static EditState hold(EditState work) {
        List<Integer> range = reach(work);
        Frame source = work.frame();
        return work.withAnimation(animation -> HitNumbers.separated(animation, animation.withFrames(range, frame -> {
            Frame held = frame;
            for (Item item : work.selection().items()) {
                Box box = item.boxOn(source);
                if (box != null && item.layer() instanceof Layer.Boxes layer) {
                    held = CarriedBox.onto(held, layer.kind(), box, source);
                } else if (item.layer() == Layer.Marker.POINT) {
                    held = ItemEdits.withPoints(
                            held,
                            points -> points.put(
                                    item.name(), requireNonNull(source.points().get(item.name()))));
                }
            }
            return held;
        })));
    }

    /** Fills the frames between the first and last selected ones, in proportion to time. */
    public static EditState tween(EditState work) {
        List<Integer> frames = work.selection().frames();
        if (frames.isEmpty() || frames.get(frames.size() - 1) - frames.get(0) < 2) {
            throw new InputProblem("select two frames with at least one between them");
        }
        Animation animation = work.animation();
        int first = frames.get(0);
        int last = frames.get(frames.size() - 1);
        Set<Layer> layers = work.selection().items().stream().map(Item::layer).collect(Collectors.toSet());
        List<Frame> tweened = new ArrayList<>(animation.frames());
        double elapsed = 0;
        int span = animation.ticksBefore(last) - animation.ticksBefore(first);
        for (int i = first + 1; i < last; i++) {
            elapsed += tweened.get(i - 1).ticks();
            tweened.set(
                    i,
                    between(
                            tweened.get(i),
                            tweened.get(first),
                            tweened.get(last),
                            elapsed / span,
                            layer -> layers.isEmpty() || layers.contains(layer)));
        }
        return work.withAnimation(old -> old.withFrames(tweened));
    }

    private static Frame between(Frame frame, Frame from, Frame to, double share, Predicate<Layer> wanted) {
        Frame result = frame;
        for (BoxKind kind : from.boxSets().keySet()) {
            List<Box> starts = from.live(kind);
            List<Box> ends = to.live(kind);
            if (wanted.test(Layer.of(kind)) && !starts.isEmpty() && !ends.isEmpty()) {
                List<Box> boxes = starts.stream()
                        .map(start -> start.withShape(between(
                                start.shape(), endOf(start, starts, ends).shape(), share)))
                        .toList();
                result = result.correctBoxes(kind, boxes).withReview(null);
                result = kind.dealsHits() ? result.correctActive(true) : result;
            }
        }
        return ItemEdits.withPoints(
                result,
                points -> from.points().forEach((name, start) -> {
                    Point end = to.points().get(name);
                    if (end != null && wanted.test(Layer.Marker.POINT)) {
                        points.put(name, between(start, end, share));
                    }
                }));
    }

    /** The box with the same id; failing that, the boxes without partners pair up in order. */
    private static Box endOf(Box start, List<Box> starts, List<Box> ends) {
        return ends.stream().filter(end -> end.id() == start.id()).findFirst().orElseGet(() -> {
            List<Box> spare = unpaired(ends, starts);
            int place = unpaired(starts, ends).indexOf(start);
            return place < spare.size()
                    ? spare.get(place)
                    : ends.stream()
                            .filter(end -> end.shape().type() == start.shape().type())
                            .reduce((earlier, later) -> later)
                            .orElse(start);
        });
    }

    private static List<Box> unpaired(List<Box> boxes, List<Box> others) {
        return boxes.stream()
                .filter(box -> others.stream().noneMatch(other -> other.id() == box.id()))
                .toList();
    }

    /** A capsule turns rather than shrinks on its way, as a blade does. */
    private static Shape between(Shape a, Shape b, double share) {
        if (!(a instanceof Round start && b instanceof Round end)) {
            return a.fittedTo(between(a.bounds(), b.bounds(), share));
        }
        int radius = between(start.radius(), end.radius(), share);
        if (start instanceof Circle && end instanceof Circle) {
            return new Circle(between(start.from(), end.from(), share), radius);
        }
        // The end that moves less is the one that is held.
        boolean back = length(start.to(), end.to()) < length(start.from(), end.from());
        Round first = back ? new Capsule(start.to(), start.from(), radius) : start;
        Round last = back ? new Capsule(end.to(), end.from(), radius) : end;
        double angle = angle(first) + share * Math.IEEEremainder(angle(last) - angle(first), 2 * Math.PI);
        double length = (1 - share) * first.length() + share * last.length();
        Point held = between(first.from(), last.from(), share);
        Point free = held.plus(
                (int) Math.round(length * StrictMath.cos(angle)), (int) Math.round(length * StrictMath.sin(angle)));
        return back ? new Capsule(free, held, radius) : new Capsule(held, free, radius);
    }

    private static double angle(Round shape) {
        return StrictMath.atan2(
                shape.to().y() - shape.from().y(), shape.to().x() - shape.from().x());
    }

    private static double length(Point a, Point b) {
        return Math.hypot(b.x() - a.x(), b.y() - a.y());
    }

    private static Point between(Point a, Point b, double share) {
        return new Point(between(a.x(), b.x(), share), between(a.y(), b.y(), share));
    }

    private static Rect between(Rect a, Rect b, double share) {
        return new Rect(
                between(a.x(), b.x(), share),
                between(a.y(), b.y(), share),
                between(a.w(), b.w(), share),
                between(a.h(), b.h(), share));
    }

    private static int between(int a, int b, double share) {
        return (int) Math.round(a + (b - a) * share);
    }

    /** The selected hurtboxes, or else all of this frame's, become those of every frame. */
    public static EditState shareHurtboxes(EditState work, boolean wholeFighter) {
        List<Box> chosen = work.frame().hurtboxes().stream()
                .filter(box -> work.selection().items().contains(Item.box(BoxKind.HURT, box.id())))
                .toList();
        Frame source = chosen.isEmpty() ? work.frame() : work.frame().correctBoxes(BoxKind.HURT, chosen);
        if (source.hurtboxes().isEmpty()) {
            throw new InputProblem("this frame has no hurtbox to share");
        }
        Point from = work.animation().origin();
        Set<AnimationId> shotArt = work.fighter().shotAnimations();
        UnaryOperator<Animation> share = animation -> {
            List<Box> boxes = source.moved(
                            animation.origin().x() - from.x(),
                            animation.origin().y() - from.y())
                    .hurtboxes();
            return animation.withEachFrame(frame -> frame.correctBoxes(BoxKind.HURT, boxes));
        };
        return wholeFighter
                ? work.with(
                        work.fighter().withEachAnimation(one -> shotArt.contains(one.id()) ? one : share.apply(one)))
                : work.withAnimation(share);
    }

    /** Gives this origin to every animation whose frames are the same size. */
    public static EditState shareOrigin(EditState work) {
        Animation source = work.animation();
        return work.with(Postures.stayingOnTheArt(
                work.fighter(),
                work.fighter()
                        .withEachAnimation(animation ->
                                animation.width() == source.width() && animation.height() == source.height()
                                        ? animation.correctOrigin(source.origin())
                                        : animation)));
    }
}
