package hitsmith.detect;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import hitsmith.art.image.Sprite;
import hitsmith.model.geometry.Point;
import hitsmith.model.geometry.Rect;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;

/** Finds the shifts that stand an animation's drawings on one ground line, and on one spot. */
public final class Footing {
    /** The share of a figure's height that counts as its feet. */
    private static final double FEET = 0.15;
    /** A blow leans and lunges over planted feet, so they count this many times more than the rest. A loop's feet move, and do not. */
    private static final int PLANTED = 8;
    /** A pixel of the same colour counts this many times more than one that is merely solid. */
    private static final int SAME_COLOUR = 3;
    /** A drawing stays where it is unless another place fits this much better. */
    private static final double CLEARLY = 1.15;
    /** About how many pixels of a drawing are compared. */
    private static final int SAMPLES = 3000;

    private Footing() {}

    /** {@code rest} is the resting pose, placed where it stands in this animation's pixels, and {@code ground} is the row under its feet. */
    public static List<Point> shifts(List<Sprite> sprites, Sprite rest, int ground, boolean loops) {
        List<Point> shifts = new ArrayList<>();
        Sprite previous = rest;
        for (Sprite sprite : sprites) {
            Point feet = StandingPlace.feet(sprite);
            if (feet == null) {
                shifts.add(Point.ZERO);
                continue;
            }
            Sprite stood = sprite.moved(0, ground - feet.y());
            int across = across(
                    stood,
                    List.of(previous, rest),
                    ground,
                    loops ? 1 : PLANTED,
                    shifts.isEmpty() ? 0 : shifts.get(shifts.size() - 1).x());
            shifts.add(new Point(across, ground - feet.y()));
            previous = stood.moved(across, 0);
        }
        return shifts;
    }

    private static int across(Sprite sprite, List<Sprite> guides, int ground, int feetWeight, int last) {
        Rect own = requireNonNull(sprite.bounds());
        Rect guide = requireNonNullElse(guides.get(0).bounds(), own);
        int step = Math.max(1, (int) Math.sqrt((double) own.area() / SAMPLES));
        int ankles = ground - (int) Math.ceil(FEET * guide.h());
        List<Point> solid = new ArrayList<>();
        for (int y = own.bottom() - 1; y >= own.y(); y -= step) {
            for (int x = own.x(); x < own.right(); x += step) {
                if (sprite.solid(x, y)) {
                    solid.add(new Point(x, y));
                }
            }
        }
        IntUnaryOperator fit = dx -> {
            int sum = 0;
            for (Sprite other : guides) {
                for (Point at : solid) {
                    int like = !other.solid(at.x() + dx, at.y())
                            ? 0
                            : other.get(at.x() + dx, at.y()) == sprite.get(at.x(), at.y()) ? SAME_COLOUR : 1;
                    sum += like * (at.y() >= ankles ? feetWeight : 1);
                }
            }
            return sum;
        };
        int usual = fit.applyAsInt(last) > fit.applyAsInt(0) ? last : 0;
        int best = usual;
        double bestFit = CLEARLY * fit.applyAsInt(usual);
        for (int dx = guide.x() - own.right(); dx < guide.right() - own.x(); dx++) {
            int found = fit.applyAsInt(dx);
            if (found > bestFit) {
                best = dx;
                bestFit = found;
            }
        }
        return best;
    }
}
