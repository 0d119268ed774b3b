package hitsmith.edit;

import hitsmith.model.Box;
import hitsmith.model.Frame;
import hitsmith.model.geometry.Capsule;
import hitsmith.model.geometry.Circle;
import hitsmith.model.geometry.Point;
import hitsmith.model.geometry.Rect;
import hitsmith.model.geometry.Shape;
import java.util.ArrayList;
import java.util.List;

/** Carries the selected boxes and points through other frames, along the pixels under them. */
public final class Following {
    /** Says how far a patch of one frame's drawing has moved on another. */
    @FunctionalInterface
    public interface Tracking {
        Point shift(Frame from, Frame to, Rect patch);
    }

    private Following() {}

    /** It starts from the frame on screen, and goes both ways. */
    public static EditState follow(EditState work, Tracking tracking) {
        List<Integer> range = RangeEdits.reach(work);
        int start = work.selection().frame();
        List<Frame> frames = new ArrayList<>(work.animation().frames());
        for (int step : new int[] {1, -1}) {
            for (int at = range.indexOf(start) + step; at >= 0 && at < range.size(); at += step) {
                for (Item item : work.selection().items()) {
                    frames.set(
                            range.get(at),
                            followed(item, frames.get(range.get(at - step)), frames.get(range.get(at)), tracking));
                }
            }
        }
        return work.withAnimation(animation -> HitNumbers.separated(animation, animation.withFrames(frames)));
    }

    private static Frame followed(Item item, Frame from, Frame to, Tracking tracking) {
        Box box = item.boxOn(from);
        Point point = item.layer() == Layer.Marker.POINT ? from.points().get(item.name()) : null;
        if (point != null) {
            return ItemEdits.withPoints(to, points -> points.put(item.name(), moved(point, 1, from, to, tracking)));
        }
        if (box == null || !(item.layer() instanceof Layer.Boxes layer)) {
            return to;
        }
        Shape shape;
        if (box.shape() instanceof Capsule capsule) {
            // A capsule's ends are tracked separately, so that a blade can turn.
            shape = new Capsule(
                    moved(capsule.from(), capsule.radius(), from, to, tracking),
                    moved(capsule.to(), capsule.radius(), from, to, tracking),
                    capsule.radius());
        } else {
            Point shift = tracking.shift(from, to, box.bounds());
            shape = box.shape().moved(shift.x(), shift.y());
        }
        return CarriedBox.onto(to, layer.kind(), box.withShape(shape), from).withReview(null);
    }

    private static Point moved(Point point, int radius, Frame from, Frame to, Tracking tracking) {
        Point shift = tracking.shift(from, to, new Circle(point, radius).bounds());
        return point.plus(shift.x(), shift.y());
    }
}
