package hitsmith.edit;

import static java.util.Objects.requireNonNull;

import hitsmith.model.Box;
import hitsmith.model.Hit;
import hitsmith.model.Launch;
import hitsmith.model.geometry.Point;
import hitsmith.model.geometry.Rect;
import hitsmith.model.geometry.Shape;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The launch of the frame's hit, as an arrow on the art.
 *
 * @param feet where a victim would stand, in the frame's pixels
 * @param sign 1 if away from the attacker is right on the art, and -1 if it is left
 */
public record LaunchArrow(Hit hit, Launch launch, Point feet, int sign) {
    /** The arrow is as long as this many ticks at the launch's speed. */
    private static final int TICKS = 6;

    /** Null unless the frame has a hitbox that launches. Seen from above, a launch has no height to show. */
    public static @Nullable LaunchArrow on(EditState work) {
        Stream<Box> selected = work.selection().items().stream()
                .filter(Item::dealsHits)
                .map(item -> requireNonNull(item.boxOn(work.frame())));
        for (Box box : Stream.concat(selected, work.frame().hitboxes().stream()).toList()) {
            Hit hit = work.animation().hit(box.hit());
            if (hit.launch() != null && work.frame().active() && !work.fighter().fromAbove()) {
                Rect all = requireNonNull(Shape.around(Box.shapes(work.frame().hitboxes().stream()
                        .filter(other -> other.hit() == hit.number())
                        .toList())));
                Point origin = work.animation().origin();
                int middle = all.x() + all.w() / 2;
                int sign =
                        middle == origin.x() ? work.fighter().artFacing().sign() : Integer.signum(middle - origin.x());
                return new LaunchArrow(
                        hit, hit.launch(), new Point(sign > 0 ? all.right() : all.x(), origin.y()), sign);
            }
        }
        return null;
    }

    public double tipX() {
        return feet.x() + sign * launch.x() * TICKS;
    }

    public double tipY() {
        return feet.y() + launch.y() * TICKS;
    }

    /** With its tip here, to a tenth of a pixel a tick. */
    Hit aimedAt(double x, double y) {
        return hit.withLaunch(new Launch(
                Math.round(10 * sign * (x - feet.x()) / TICKS) / 10.0, Math.round(10 * (y - feet.y()) / TICKS) / 10.0));
    }
}
