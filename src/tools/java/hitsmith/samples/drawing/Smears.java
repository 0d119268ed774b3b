package hitsmith.samples.drawing;

import java.util.List;

/** The trails that stand in for motion too fast to draw. */
record Smears(int edge, int body, int core) {
    static final Smears COLD = new Smears(0x4a8fe0, 0xa5e0ff, 0xffffff);
    static final Smears WARM = new Smears(0xf28c28, 0xffdf80, 0xfffbec);

    /** A crescent on an ellipse: a hairline at {@code from} degrees, fullest just before {@code to}. */
    Effect crescent(Vec centre, Vec radii, double from, double to, double thickness) {
        return layered(
                arc(centre, radii, from, to, thickness),
                arc(centre, radii, from + ((to - from) * 0.08), to, thickness * 0.75),
                arc(centre, radii, from + ((to - from) * 0.2), to, thickness * 0.45));
    }

    /** A spearhead of air round a straight thrust, with speed lines behind it. */
    Effect thrust(Vec tip, double length, double halfWidth) {
        Axes axes = new Axes(tip, Vec.heading(180));
        Shape lines = speedLine(axes, length * 0.6, length, halfWidth - 0.5)
                .plus(speedLine(axes, length * 0.7, length * 1.05, 0.5 - halfWidth));
        return layered(
                spearhead(axes, length, halfWidth).plus(lines),
                spearhead(axes, length * 0.85, halfWidth * 0.8),
                spearhead(axes, length * 0.6, halfWidth * 0.55));
    }

    /** A four-pointed star, for the flash on a raised blade or a struck guard. */
    Effect glint(Vec centre, double radius) {
        return new Effect(
                List.of(
                        new Effect.Layer(star(centre, radius), body),
                        new Effect.Layer(star(centre, radius * 0.6), core)),
                true);
    }

    private Effect layered(Shape outer, Shape middle, Shape inner) {
        return new Effect(
                List.of(new Effect.Layer(outer, edge), new Effect.Layer(middle, body), new Effect.Layer(inner, core)),
                false);
    }

    private static Shape arc(Vec centre, Vec radii, double from, double to, double thickness) {
        return point -> {
            Vec offset = point.minus(centre);
            Vec round = new Vec(offset.x() / radii.x(), offset.y() / radii.y());
            double t = (StrictMath.toDegrees(StrictMath.atan2(round.y(), round.x())) - from) / (to - from);
            double depth = (1 - round.length()) * radii.x();
            double swell = StrictMath.sin(StrictMath.PI * 0.72 * StrictMath.pow(t, 1.5));
            return t >= 0 && t <= 1 && depth >= 0 && depth <= 0.7 + (thickness * swell);
        };
    }

    private static Shape spearhead(Axes axes, double length, double halfWidth) {
        return axes.polygon(0, 0, length * 0.4, halfWidth, length, 0, length * 0.4, -halfWidth);
    }

    private static Shape speedLine(Axes axes, double from, double to, double across) {
        return axes.polygon(from, across - 0.5, to, across - 0.5, to, across + 0.5, from, across + 0.5);
    }

    private static Shape star(Vec centre, double radius) {
        Spot spot = Cell.spotAt(centre);
        Vec pixel = Cell.centreOf(spot.x(), spot.y());
        return point -> {
            Vec offset = point.minus(pixel);
            return StrictMath.sqrt(Math.abs(offset.x())) + StrictMath.sqrt(Math.abs(offset.y()))
                    <= StrictMath.sqrt(radius);
        };
    }
}
