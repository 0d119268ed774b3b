package hitsmith.ui.paint;

import hitsmith.art.image.Sprite;
import hitsmith.edit.Handle;
import hitsmith.edit.PointerTarget;
import hitsmith.model.geometry.Rect;
import hitsmith.model.geometry.Round;
import hitsmith.model.geometry.Shape;
import hitsmith.ui.control.UiFont;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.geometry.Rectangle2D;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.paint.Paint;
import javafx.scene.shape.StrokeLineCap;
import javafx.scene.text.Font;
import javafx.scene.text.FontWeight;
import javafx.scene.text.Text;
import javafx.scene.text.TextAlignment;

/** Draws art and boxes through a viewport. An outline lies inside its box, so a miss by one pixel looks like a miss. */
public record Painter(GraphicsContext g, Viewport view) {
    public static final Font SMALL = UiFont.of(FontWeight.NORMAL, 11);
    public static final double TAG_HEIGHT = 13;
    private static final Map<String, Double> TEXT_WIDTHS = new HashMap<>();
    private static final int DASH = 6;
    private static final int MOST_PRESCALED_PIXELS = 600_000;

    public Painter through(Viewport other) {
        return new Painter(g, other);
    }

    public void clear(Color colour) {
        g.setFill(colour);
        g.fillRect(0, 0, Surface.widthOf(g), Surface.heightOf(g));
    }

    public void sprite(Sprite sprite, double opacity) {
        Rect bounds = sprite.bounds();
        if (bounds == null) {
            return;
        }
        // The software pipeline scales exactly by powers of two only, so a factor of three is applied beforehand.
        double zoom = view.pixelZoom();
        int scale = zoom < 0.5
                ? -Integer.highestOneBit((int) (1 / zoom))
                : zoom % 3 == 0 && bounds.area() <= MOST_PRESCALED_PIXELS ? 3 : 1;
        Rectangle2D at = view.of(bounds);
        g.setImageSmoothing(zoom < 1);
        g.setGlobalAlpha(opacity);
        g.drawImage(
                SpriteImages.of(sprite, bounds, scale, view.flipped()),
                at.getMinX(),
                at.getMinY(),
                at.getWidth(),
                at.getHeight());
        g.setGlobalAlpha(1);
    }

    public void fill(Shape shape, Paint paint) {
        if (shape instanceof Round round) {
            trace(round, 0);
            g.setFill(paint);
            g.fill();
            return;
        }
        Rectangle2D at = view.of(shape.bounds());
        g.setFill(paint);
        g.fillRect(at.getMinX(), at.getMinY(), at.getWidth(), at.getHeight());
    }

    /** A light fill, and a line with a dark casing, so that it shows on any art. */
    public void box(Shape shape, Color colour, double thickness, boolean dashed) {
        fill(shape, Palette.faded(colour, 0.11));
        cased(shape, colour, thickness, dashed);
    }

    public void cased(Shape shape, Color colour, double thickness, boolean dashed) {
        edge(shape, Palette.faded(Palette.INK, 0.85 * colour.getOpacity()), -1, thickness + 2, false);
        edge(shape, colour, 0, thickness, dashed);
    }

    public void outline(Shape shape, Color colour, double thickness, boolean dashed) {
        edge(shape, colour, 0, thickness, dashed);
    }

    private void edge(Shape shape, Color colour, double inset, double thickness, boolean dashed) {
        double in = Density.snap(inset);
        if (shape instanceof Round round) {
            trace(round, inset + thickness / 2);
            g.setStroke(colour);
            g.setLineWidth(thickness);
            g.setLineCap(StrokeLineCap.BUTT);
            g.setLineDashes(dashed ? new double[] {DASH, 4} : new double[0]);
            g.stroke();
            g.setLineDashes();
        } else {
            Rectangle2D at = view.of(shape.bounds());
            strips(
                    new Rectangle2D(
                            at.getMinX() + in, at.getMinY() + in, at.getWidth() - 2 * in, at.getHeight() - 2 * in),
                    colour,
                    thickness,
                    dashed);
        }
    }

    private void trace(Round round, double inset) {
        double r = Math.max(0.5, round.radius() * view.zoom() - inset);
        double x1 = view.x(round.from().x());
        double y1 = view.y(round.from().y());
        double x2 = view.x(round.to().x());
        double y2 = view.y(round.to().y());
        double angle = Math.toDegrees(Math.atan2(y1 - y2, x2 - x1));
        g.beginPath();
        g.arc(x2, y2, r, r, angle - 90, 180);
        g.arc(x1, y1, r, r, angle + 90, 180);
        g.closePath();
    }

    public void handles(Shape shape) {
        for (Handle handle : Handle.of(shape)) {
            Handle.Place place = handle.on(shape, PointerTarget.HANDLE_SPREAD / view.zoom());
            double x = Density.snap(view.x(place.x()));
            double y = Density.snap(view.y(place.y()));
            g.setFill(Palette.INK);
            g.fillRect(x - 4, y - 4, 8, 8);
            g.setFill(Palette.PAPER);
            g.fillRect(x - 3, y - 3, 6, 6);
        }
    }

    /** Filled strips are sharp, and far cheaper than strokes. */
    private void strips(Rectangle2D at, Color colour, double thickness, boolean dashed) {
        double thick =
                Density.snap(Math.max(1, Math.min(thickness, Math.floor(Math.min(at.getWidth(), at.getHeight()) / 2))));
        double right = Math.min(at.getMaxX(), Surface.widthOf(g) + DASH);
        double bottom = Math.min(at.getMaxY(), Surface.heightOf(g) + DASH);
        double length = dashed ? Density.snap(DASH) : Double.MAX_VALUE / 4;
        g.setFill(colour);
        for (double x = Math.max(at.getMinX(), -DASH); x < right; x += length + Density.snap(4)) {
            g.fillRect(x, at.getMinY(), Math.min(length, right - x), thick);
            g.fillRect(x, at.getMaxY() - thick, Math.min(length, right - x), thick);
        }
        for (double y = Math.max(at.getMinY(), -DASH); y < bottom; y += length + Density.snap(4)) {
            g.fillRect(at.getMinX(), y, thick, Math.min(length, bottom - y));
            g.fillRect(at.getMaxX() - thick, y, thick, Math.min(length, bottom - y));
        }
    }

    public void tag(double x, double y, String text, Color colour) {
        double width = width(text) + 5;
        g.setFill(colour);
        g.fillRect(Density.snap(x), Density.snap(y), width, TAG_HEIGHT);
        g.setFill(Palette.INK);
        g.setFont(SMALL);
        g.setTextAlign(TextAlignment.LEFT);
        g.fillText(text, Density.snap(x) + 2, Density.snap(y) + 10);
    }

    public static double width(String text) {
        if (TEXT_WIDTHS.size() > 1000) {
            TEXT_WIDTHS.clear();
        }
        return TEXT_WIDTHS.computeIfAbsent(text, unmeasured -> {
            Text measure = new Text(unmeasured);
            measure.setFont(SMALL);
            return Math.ceil(measure.getLayoutBounds().getWidth());
        });
    }

    public void cross(double artX, double artY, Color colour, double arm) {
        double x = Density.snap(view.x(artX));
        double y = Density.snap(view.y(artY));
        g.setFill(Palette.INK);
        g.fillRect(x - arm - 1, y - 2, 2 * arm + 2, 4);
        g.fillRect(x - 2, y - arm - 1, 4, 2 * arm + 2);
        g.setFill(colour);
        g.fillRect(x - arm, y - 1, 2 * arm, 2);
        g.fillRect(x - 1, y - arm, 2, 2 * arm);
    }

    public void circle(double artX, double artY, double radius, Color colour) {
        double r = Math.max(1, radius * view.zoom() - 1);
        g.setStroke(colour);
        g.setLineWidth(2);
        g.strokeOval(view.x(artX) - r, view.y(artY) - r, 2 * r, 2 * r);
    }

    public void dot(double artX, double artY, Color colour) {
        g.setFill(colour);
        g.fillRect(Density.snap(view.x(artX)) - 1, Density.snap(view.y(artY)) - 1, 3, 3);
    }

    public static void text(GraphicsContext g, String text, double x, double y, Color colour, TextAlignment alignment) {
        g.setFill(colour);
        g.setFont(SMALL);
        g.setTextAlign(alignment);
        g.fillText(text, Density.snap(x), Density.snap(y));
    }

    /** A small picture, which fills a canvas. Returns its painter, to draw over it. */
    public static Painter thumbnail(Surface canvas, Rect area, Sprite sprite, Color backdrop) {
        Painter painter =
                new Painter(canvas.begin(), Viewport.small(area, canvas.getPrefWidth(), canvas.getPrefHeight()));
        painter.clear(backdrop);
        painter.sprite(sprite, 1);
        return painter;
    }

    /** What a click would box. */
    public void preview(List<Shape> shapes, Color colour) {
        shapes.forEach(shape -> fill(shape, Palette.faded(colour, 0.3)));
        shapes.forEach(shape -> cased(shape, Palette.PAPER, 1, false));
    }

    /** A colour with its name. Returns where the next may begin. */
    public static double legend(GraphicsContext g, String name, Color colour, double x, double y) {
        g.setFill(colour);
        g.fillRect(Math.rint(x), y - 7, 10, 6);
        text(g, name, x + 13, y, Palette.PAPER, TextAlignment.LEFT);
        return x + width(name) + 24;
    }
}
