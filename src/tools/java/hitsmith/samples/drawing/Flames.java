package hitsmith.samples.drawing;

import java.util.ArrayList;
import java.util.List;

/** The monk's fire, in the hand and in flight. */
final class Flames {
    private static final List<Integer> COLD_TO_HOT = List.of(0xc92a3a, 0xff7a24, 0xffd04a, 0xfffbe0);

    private Flames() {}

    /** A round head with tongues that trail off at {@code degrees} and flicker with the phase. */
    static Effect ball(Vec centre, double radius, double degrees, double tail, double phase) {
        Axes axes = new Axes(centre, Vec.heading(degrees));
        List<Effect.Layer> layers = new ArrayList<>();
        double heat = 0;
        for (int colour : COLD_TO_HOT) {
            double girth = radius * (1 - (0.19 * heat));
            Shape flame = Shape.disc(axes.at(-0.07 * radius * heat, 0), girth);
            for (int side = -1; side <= 1; side++) {
                double flicker = Vec.heading(360 * (phase + (side / 3.0))).y();
                double length = tail * (1 - (0.25 * heat)) * ((side == 0 ? 0.9 : 0.62) + (0.12 * flicker));
                flame = flame.plus(tongue(axes, side * girth * 0.55, girth, length, phase + (side * 0.3)));
            }
            layers.add(new Effect.Layer(flame, colour));
            heat++;
        }
        Shape embers = Shape.disc(axes.at(tail * (0.75 + (0.4 * phase)), radius * 0.7), 1)
                .plus(Shape.disc(axes.at(tail * (0.8 + (0.4 * ((phase + 0.5) % 1))), -radius * 0.6), 1));
        layers.add(new Effect.Layer(embers, COLD_TO_HOT.get(1)));
        return new Effect(layers, true);
    }

    /** The fan of fire that leaves the palms as the ball is thrown. */
    static Effect burst(Vec centre, double reach) {
        List<Effect.Layer> layers = new ArrayList<>();
        double size = reach;
        for (int colour : COLD_TO_HOT) {
            Shape rays = Shape.NOTHING;
            for (int degrees = -100; degrees <= 100; degrees += 40) {
                Axes ray = new Axes(centre, Vec.heading(degrees));
                rays = rays.plus(ray.polygon(0, 0, size * 0.45, size * 0.17, size, 0, size * 0.45, -size * 0.17));
            }
            layers.add(new Effect.Layer(rays, colour));
            size -= reach * 0.18;
        }
        return new Effect(layers, false);
    }

    private static Shape tongue(Axes axes, double across, double girth, double length, double phase) {
        return point -> {
            Vec offset = point.minus(axes.root());
            double t = offset.dot(axes.direction()) / length;
            double sway = Vec.heading(360 * ((1.2 * t) - phase)).y() * t * girth * 0.25;
            double off = Math.abs(offset.dot(axes.direction().turned()) - across - sway);
            return t >= 0 && t <= 1 && off <= girth * 0.44 * (1 - (t * t));
        };
    }
}
