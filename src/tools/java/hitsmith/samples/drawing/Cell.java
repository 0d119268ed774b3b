package hitsmith.samples.drawing;

import java.util.Optional;

/** The size of a sprite cell, and the mapping between its pixels and the rig's space. */
final class Cell {
    static final int WIDTH = 128;
    static final int HEIGHT = 96;
    static final Spot ORIGIN = new Spot(56, 88);

    private Cell() {}

    static Vec centreOf(int x, int y) {
        return new Vec(x + 0.5 - ORIGIN.x(), ORIGIN.y() - y - 0.5);
    }

    static Spot spotAt(Vec point) {
        return new Spot(ORIGIN.x() + (int) StrictMath.round(point.x()), ORIGIN.y() - (int) StrictMath.round(point.y()));
    }

    /** The tightest box round the pixels a shape covers, if it covers any. */
    static Optional<Area> boundsOf(Shape shape) {
        int left = WIDTH;
        int top = HEIGHT;
        int right = -1;
        int bottom = -1;
        for (int y = 0; y < HEIGHT; y++) {
            for (int x = 0; x < WIDTH; x++) {
                if (shape.covers(centreOf(x, y))) {
                    left = Math.min(left, x);
                    top = Math.min(top, y);
                    right = Math.max(right, x);
                    bottom = Math.max(bottom, y);
                }
            }
        }
        return right < 0 ? Optional.empty() : Optional.of(new Area(left, top, right - left + 1, bottom - top + 1));
    }
}
