package hitsmith.samples.drawing;

import java.awt.image.BufferedImage;
import java.util.function.ToIntFunction;

/** One cell being painted back to front, with the lighting and line rules all parts share. */
final class PixelCanvas {
    static final int INK = 0x140f24;

    private static final int OPAQUE = 0xff000000;
    private static final Vec TO_LIGHT = new Vec(0.62, 0.78);

    private final BufferedImage image = new BufferedImage(Cell.WIDTH, Cell.HEIGHT, BufferedImage.TYPE_INT_ARGB);

    /** Paints a lit rim toward the light and a wider shadow away from it. */
    void shaded(Shape shape, Ramp ramp) {
        part(shape, ramp.line(), point -> toneAt(point, shape, ramp));
    }

    /** Paints a part, with a line wherever its edge crosses something painted earlier. */
    void part(Shape shape, int line, ToIntFunction<Vec> colourAt) {
        // The last row above the floor belongs to the outline.
        Shape standing = shape.within(point -> point.y() > 1);
        for (int y = 0; y < Cell.HEIGHT; y++) {
            for (int x = 0; x < Cell.WIDTH; x++) {
                Vec point = Cell.centreOf(x, y);
                if (standing.covers(point)) {
                    image.setRGB(x, y, OPAQUE | colourAt.applyAsInt(point));
                } else if (isPainted(x, y) && borders(standing, point)) {
                    image.setRGB(x, y, OPAQUE | line);
                }
            }
        }
    }

    /** Paints one colour with no line, for markings and for things that glow. */
    void flat(Shape shape, int colour) {
        for (int y = 0; y < Cell.HEIGHT; y++) {
            for (int x = 0; x < Cell.WIDTH; x++) {
                if (shape.covers(Cell.centreOf(x, y))) {
                    image.setRGB(x, y, OPAQUE | colour);
                }
            }
        }
    }

    /** Draws a one-pixel line round everything painted so far. */
    void outline() {
        Shape painted = painted();
        flat(point -> !painted.covers(point) && borders(painted, point), INK);
    }

    /** The pixels painted up to now. Later painting does not change the result. */
    Shape painted() {
        int[] pixels = image.getRGB(0, 0, Cell.WIDTH, Cell.HEIGHT, new int[Cell.WIDTH * Cell.HEIGHT], 0, Cell.WIDTH);
        return point -> {
            Spot spot = Cell.spotAt(point.plus(-0.5, 0.5));
            return spot.x() >= 0
                    && spot.x() < Cell.WIDTH
                    && spot.y() >= 0
                    && spot.y() < Cell.HEIGHT
                    && pixels[(spot.y() * Cell.WIDTH) + spot.x()] != 0;
        };
    }

    BufferedImage image() {
        return image;
    }

    private boolean isPainted(int x, int y) {
        return image.getRGB(x, y) != 0;
    }

    private static int toneAt(Vec point, Shape shape, Ramp ramp) {
        if (!shape.covers(point.along(TO_LIGHT, 1.75))) {
            return ramp.light();
        }
        return shape.covers(point.along(TO_LIGHT, -2.7)) ? ramp.base() : ramp.shade();
    }

    private static boolean borders(Shape shape, Vec point) {
        return shape.covers(point.plus(1, 0))
                || shape.covers(point.plus(-1, 0))
                || shape.covers(point.plus(0, 1))
                || shape.covers(point.plus(0, -1));
    }
}
