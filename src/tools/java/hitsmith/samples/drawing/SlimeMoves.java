package hitsmith.samples.drawing;

import java.util.List;
import java.util.Map;

/** A small enemy. It hurts on contact, and crouches and reddens before it leaps. */
final class SlimeMoves {
    private SlimeMoves() {}

    /** A dome of this size, whose top leans forward by so many pixels. */
    private record Blob(double halfWidth, double height, double lean, double lift) {
        Shape shape() {
            return point -> {
                double up = (point.y() - 1 - lift) / height;
                double across = (point.x() - lean * up) / halfWidth;
                double down = up < 0.25 ? (0.25 - up) / 0.36 : (up - 0.25) / 0.75;
                return up >= 0 && across * across + down * down <= 1;
            };
        }

        Vec at(double across, double up) {
            return new Vec(
                    StrictMath.rint(across * halfWidth + lean * up) + 0.5,
                    StrictMath.rint(1 + lift + up * height) + 0.5);
        }
    }

    static List<DrawnAnimation> all() {
        return List.of(
                new DrawnAnimation(
                        "idle",
                        true,
                        List.of(calm(10, 13, 22, 0), calm(10, 14, 20, 0), calm(10, 15, 19, 0), calm(10, 14, 21, 0))),
                new DrawnAnimation(
                        "walk",
                        true,
                        List.of(calm(7, 14, 20, -1), calm(7, 12, 23, 2), calm(7, 14, 21, 5), calm(7, 16, 18, 2))),
                new DrawnAnimation(
                        "leap",
                        false,
                        List.of(
                                frame(8, new Blob(15, 19, -3, 0), Ramp.JADE, Face.FIERCE, false, 0),
                                frame(8, new Blob(17, 15, -6, 0), Ramp.SAFFRON, Face.FIERCE, false, 0),
                                frame(14, new Blob(18, 13, -8, 0), Ramp.CRIMSON, Face.FIERCE, false, 0),
                                frame(5, new Blob(13, 23, 12, 5), Ramp.CRIMSON, Face.FIERCE, true, 26),
                                frame(5, new Blob(16, 18, 6, 9), Ramp.CRIMSON, Face.FIERCE, true, 24),
                                frame(14, new Blob(19, 12, 2, 0), Ramp.JADE, Face.PAINED, false, 6),
                                frame(14, new Blob(15, 18, 0, 0), Ramp.JADE, Face.CALM, false, 0))),
                new DrawnAnimation(
                        "hurt",
                        false,
                        List.of(
                                frame(4, new Blob(11, 25, -7, 0), Ramp.LINEN, Face.PAINED, false, 0),
                                frame(12, new Blob(15, 18, -4, 0), Ramp.JADE, Face.PAINED, false, 0))),
                new DrawnAnimation(
                        "death",
                        false,
                        List.of(
                                frame(6, new Blob(11, 26, -5, 0), Ramp.LINEN, Face.PAINED, false, 0),
                                frame(6, new Blob(17, 13, -2, 0), Ramp.JADE, Face.PAINED, false, 0),
                                frame(6, new Blob(20, 7, 0, 0), Ramp.JADE.dimmed(), Face.PAINED, false, 0),
                                frame(12, new Blob(22, 3, 0, 0), Ramp.JADE.dimmed(), Face.PAINED, false, 0))));
    }

    private static DrawnFrame calm(int ticks, double halfWidth, double height, double lean) {
        return frame(ticks, new Blob(halfWidth, height, lean, 0), Ramp.JADE, Face.CALM, false, 0);
    }

    private static DrawnFrame frame(int ticks, Blob blob, Ramp ramp, Face face, boolean strikes, int forward) {
        PixelCanvas canvas = new PixelCanvas();
        canvas.shaded(blob.shape(), ramp);
        if (blob.height() > 10) {
            canvas.flat(Shape.capsule(blob.at(-0.5, 0.62), 0.9, blob.at(-0.3, 0.78), 0.9), ramp.light());
            for (double across : List.of(0.15, 0.6)) {
                eye(canvas, blob.at(across, 0.5), face, across < 0.5 ? 1 : -1);
            }
        }
        canvas.outline();
        Area body = Cell.boundsOf(blob.shape()).orElseThrow();
        Area inner = new Area(body.x() + 2, body.y() + 1, body.w() - 4, body.h());
        return new DrawnFrame(
                canvas.image(),
                ticks,
                List.of(inner),
                strikes ? List.of(inner) : List.of(),
                strikes ? 1 : 0,
                forward,
                Map.of());
    }

    /** {@code inward} is the way toward the other eye. */
    private static void eye(PixelCanvas canvas, Vec centre, Face face, int inward) {
        if (face == Face.PAINED) {
            canvas.flat(Shape.capsule(centre.plus(-1, 0), 0.5, centre.plus(1, 0), 0.5), PixelCanvas.INK);
            return;
        }
        canvas.flat(Shape.capsule(centre.plus(0, -1), 1, centre.plus(0, 1), 1), PixelCanvas.INK);
        canvas.flat(Shape.disc(centre.plus(0, face == Face.FIERCE ? 0 : 1), 0.5), Ramp.LINEN.light());
        if (face == Face.FIERCE) {
            canvas.flat(
                    Shape.capsule(centre.plus(-2 * inward, 3), 0.6, centre.plus(2 * inward, 1), 0.6), PixelCanvas.INK);
        }
    }
}
