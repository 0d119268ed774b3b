package hitsmith.ui.paint;

import hitsmith.model.geometry.Point;
import hitsmith.model.geometry.Rect;
import hitsmith.problem.Limits;
import java.util.List;
import javafx.geometry.Rectangle2D;

/** Maps the art's pixels to the screen's. Its offsets and zoom steps are whole in the screen's own pixels, so that edges stay sharp. */
public record Viewport(double zoom, double left, double top, boolean flipped) {
    private static final List<Double> ZOOMS = List.of(
            1 / 64.0, 1 / 32.0, 0.0625, 0.125, 0.25, 0.375, 0.5, 0.75, 1.0, 2.0, 3.0, 4.0, 6.0, 8.0, 12.0, 16.0, 24.0,
            32.0, 48.0, 64.0);

    public Viewport {
        left = Density.snap(left);
        top = Density.snap(top);
    }

    /** The largest zoom step that is no larger than this. */
    public static double stepBelow(double zoom) {
        return ZOOMS.get(indexBelow(zoom)) / Density.get();
    }

    private static int indexBelow(double zoom) {
        return (int) Math.max(
                0,
                ZOOMS.stream()
                                .filter(step -> step <= zoom * Density.get() + 1e-9)
                                .count()
                        - 1);
    }

    /** How many of the screen's own pixels lie along one of the art's. */
    public double pixelZoom() {
        return Math.rint(zoom * Density.get() * 4096) / 4096;
    }

    /** An area, centred, as large as fits. */
    public static Viewport fitting(Rect area, double width, double height, boolean flipped) {
        return centred(area, stepBelow(Math.min(width / area.w(), height / area.h())), width, height, flipped);
    }

    /** The same for a thumbnail. */
    public static Viewport small(Rect area, double width, double height) {
        return centred(area, thumbnailZoom(Math.min(width / area.w(), height / area.h())), width, height, false);
    }

    /** Art that is enlarged keeps whole pixels, and art that is shrunk takes any zoom. */
    public static double thumbnailZoom(double wanted) {
        return wanted * Density.get() < 1 ? wanted : stepBelow(wanted);
    }

    public static Viewport centred(Rect area, double zoom, double width, double height, boolean flipped) {
        return new Viewport(
                zoom,
                width / 2 - (flipped ? -1 : 1) * (area.x() + area.w() / 2.0) * zoom,
                height / 2 - (area.y() + area.h() / 2.0) * zoom,
                flipped);
    }

    public double x(double artX) {
        return left + (flipped ? -artX : artX) * zoom;
    }

    public double y(double artY) {
        return top + artY * zoom;
    }

    public double artX(double screenX) {
        return (flipped ? left - screenX : screenX - left) / zoom;
    }

    public double artY(double screenY) {
        return (screenY - top) / zoom;
    }

    public Rectangle2D of(Rect rect) {
        double x = Density.snap(x(flipped ? rect.right() : rect.x()));
        double y = Density.snap(y(rect.y()));
        return new Rectangle2D(
                x,
                y,
                Math.max(1, Density.snap(x(flipped ? rect.x() : rect.right())) - x),
                Math.max(1, Density.snap(y(rect.bottom())) - y));
    }

    public Viewport panned(double dx, double dy) {
        return new Viewport(zoom, left + dx, top + dy, flipped);
    }

    /** The pixel under a point of the screen stays under it. */
    public Viewport zoomedTo(double next, double screenX, double screenY) {
        return new Viewport(
                next, screenX - (screenX - left) * next / zoom, screenY - (screenY - top) * next / zoom, flipped);
    }

    public double zoomStep(int steps) {
        return ZOOMS.get(Limits.clamp(indexBelow(zoom) + steps, 0, ZOOMS.size() - 1)) / Density.get();
    }

    /** The view of a frame whose origin stands at a point of this one, mirrored or not. */
    public Viewport placing(Point origin, double atX, double atY, boolean mirrored) {
        boolean flip = flipped != mirrored;
        return new Viewport(zoom, x(atX) - (flip ? -1 : 1) * origin.x() * zoom, y(atY) - origin.y() * zoom, flip);
    }
}
