package hitsmith.ui.importer;

import hitsmith.model.geometry.Point;
import hitsmith.model.geometry.Rect;
import hitsmith.model.source.Backdrop;
import hitsmith.model.source.Grid;
import hitsmith.model.source.Slicing;
import hitsmith.ui.paint.FluidCanvas;
import hitsmith.ui.paint.Painter;
import hitsmith.ui.paint.Palette;
import hitsmith.ui.paint.PanAndZoom;
import hitsmith.ui.paint.Viewport;
import java.util.List;
import java.util.stream.IntStream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.geometry.Point2D;
import javafx.scene.Cursor;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.input.MouseEvent;
import javafx.scene.paint.Color;
import javafx.scene.text.TextAlignment;
import org.jspecify.annotations.Nullable;

/** The sheet with its grid drawn over it. The left button uses the tool, the others pan, and the wheel zooms. */
final class SheetCanvas extends FluidCanvas {
    private static final int MOST_DRAWN_CELLS = 6_000;

    /** While on, a click takes the backdrop's colour. */
    final BooleanProperty eyedropper = new SimpleBooleanProperty();

    private final ImportModel model;
    private @Nullable Viewport moved;
    private Point2D last = Point2D.ZERO;
    private Point pressed = Point.ZERO;
    private List<Rect> reach = List.of();
    private Rect fitted = new Rect(0, 0, 1, 1);

    SheetCanvas(ImportModel model) {
        this.model = model;
        setId("sheet");
        setAccessibleText("The sheet and its grid");
        model.changed.on(this::repaint);
        cursorProperty().bind(eyedropper.map(on -> on ? Cursor.CROSSHAIR : Cursor.DEFAULT));
        setOnMousePressed(mouse -> {
            // A name that is being typed is taken first.
            requestFocus();
            last = new Point2D(mouse.getX(), mouse.getY());
            pressed = pixel(mouse);
        });
        setOnMouseDragged(mouse -> {
            if (mouse.isPrimaryButtonDown()) {
                reach = mouse.isStillSincePress() ? List.of() : model.reach(pressed, pixel(mouse));
                repaint();
            } else {
                look(view().panned(mouse.getX() - last.getX(), mouse.getY() - last.getY()));
            }
            last = new Point2D(mouse.getX(), mouse.getY());
        });
        setOnMouseReleased(mouse -> {
            if (!reach.isEmpty()) {
                reach = List.of();
                model.drag(pressed, pixel(mouse));
            }
        });
        PanAndZoom.on(this, this::view, this::look);
        setOnMouseClicked(this::click);
    }

    private Point pixel(MouseEvent mouse) {
        return new Point((int) Math.floor(view().artX(mouse.getX())), (int) Math.floor(view().artY(mouse.getY())));
    }

    private void look(Viewport view) {
        moved = view;
        repaint();
    }

    private Viewport view() {
        moved = fitted.equals(model.size()) ? moved : null;
        fitted = model.size();
        return moved != null ? moved : Viewport.fitting(model.size().grown(2), getWidth(), getHeight(), false);
    }

    private void click(MouseEvent mouse) {
        double x = view().artX(mouse.getX());
        double y = view().artY(mouse.getY());
        if (!mouse.isStillSincePress() || !model.size().contains(x, y)) {
            return;
        }
        if (eyedropper.get()) {
            int colour = model.colourAt((int) x, (int) y);
            model.change(old -> old.withBackdrop(colour >>> 24 == 0 ? Backdrop.NONE : Backdrop.of(colour)));
            eyedropper.set(false);
        } else {
            model.click(x, y);
        }
    }

    @Override
    protected void paint(GraphicsContext g) {
        Painter painter = new Painter(g, view());
        painter.clear(Palette.OUTSIDE);
        painter.fill(model.size(), Palette.of(model.backdrop()).brighter());
        ImportModel.Preview preview = model.preview();
        if (preview == null) {
            Painter.text(
                    g, "Looking for the grid…", getWidth() / 2, getHeight() / 2, Palette.PAPER, TextAlignment.CENTER);
            return;
        }
        painter.sprite(preview.picture(), 1);
        Grid grid = preview.grid();
        int columns = grid.columns(model.size().w());
        long cells = model.slicing().layout() == Slicing.Layout.ISLANDS
                ? 0
                : (long) columns * grid.rows(model.size().h());
        for (int i = 0; cells <= MOST_DRAWN_CELLS && i < cells; i++) {
            painter.outline(grid.cell(i % columns, i / columns), Palette.faded(Palette.PAPER, 0.18), 1, false);
        }
        for (int i = 0; i < preview.areas().size(); i++) {
            List<Rect> run = preview.areas().get(i);
            // Neighbours differ, so that it shows where each one ends.
            Color colour = i == model.chosen() ? Palette.PUSH : i % 2 == 0 ? Palette.HURT : Palette.HIT;
            run.stream().limit(MOST_DRAWN_CELLS).forEach(area -> painter.outline(area, colour, 1, false));
        }
        reach.stream().limit(MOST_DRAWN_CELLS).forEach(area -> painter.fill(area, Palette.faded(Palette.PUSH, 0.3)));
        if (model.chosen() < preview.areas().size()) {
            List<Rect> run = preview.areas().get(model.chosen());
            IntStream.range(0, Math.min(run.size(), 200))
                    .filter(i -> run.get(i).w() * view().zoom() > 20)
                    .forEach(i -> painter.tag(
                            painter.view().x(run.get(i).x()),
                            painter.view().y(run.get(i).bottom()) - Painter.TAG_HEIGHT,
                            String.valueOf(i + 1),
                            Palette.PUSH));
        }
    }
}
