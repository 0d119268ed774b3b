package hitsmith.ui.canvas;

import static java.util.Objects.requireNonNull;

import hitsmith.art.image.Sprite;
import hitsmith.edit.EditState;
import hitsmith.edit.Item;
import hitsmith.model.geometry.Rect;
import hitsmith.model.geometry.Shape;
import hitsmith.project.Project;
import hitsmith.ui.paint.Density;
import hitsmith.ui.paint.Painter;
import hitsmith.ui.paint.Surface;
import hitsmith.ui.paint.Viewport;
import hitsmith.ui.state.ViewOptions;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.geometry.Rectangle2D;
import org.jspecify.annotations.Nullable;

/** A small canvas that holds only what moves, so that a drag or a scrub redraws little more than that covers. */
final class DragLayer extends Surface {
    /** Room for handles. */
    private static final double MARGIN = 20;

    /** Sizes go in steps and only grow during a drag, since each new one costs a new texture. */
    private static final double STEP = 32;

    DragLayer() {
        super(0, 0);
        setManaged(false);
        setMouseTransparent(true);
        setVisible(false);
    }

    void showSelection(Project project, EditState work, ViewOptions view, Viewport at, double width, double height) {
        List<Item> items = work.selection().items();
        new FramePainter(over(items.stream().map(work::rect), at, width, height), project, work, view)
                .paintItems(items::contains);
    }

    /** The art and its boxes, without their labels. */
    void showFrame(Project project, EditState work, ViewOptions view, Viewport at, double width, double height) {
        Sprite sprite = project.sprite(work.animation(), work.frame());
        Painter painter = over(
                Stream.concat(
                        Stream.ofNullable(sprite.bounds()),
                        Item.on(work.frame()).stream()
                                .filter(item -> item.equals(Item.ORIGIN) || view.visible(item, work.frame()))
                                .map(work::rect)),
                at,
                width,
                height);
        painter.sprite(sprite, 1);
        new FramePainter(painter, project, work, view).paintItems(item -> true);
    }

    private Painter over(Stream<@Nullable Rect> areas, Viewport at, double width, double height) {
        Rectangle2D box =
                at.of(requireNonNull(Shape.around(areas.filter(Objects::nonNull).toList())));
        double left = Density.snap(Math.max(0, Math.min(width - 1, box.getMinX() - MARGIN)));
        double top = Density.snap(Math.max(0, Math.min(height - 1, box.getMinY() - MARGIN)));
        setPrefWidth(Math.min(
                width - left,
                Math.max(isVisible() ? getPrefWidth() : 0, STEP * Math.ceil((box.getWidth() + 2 * MARGIN) / STEP))));
        setPrefHeight(Math.min(
                height - top,
                Math.max(isVisible() ? getPrefHeight() : 0, STEP * Math.ceil((box.getHeight() + 2 * MARGIN) / STEP))));
        setTranslateX(left);
        setTranslateY(top);
        setVisible(true);

        return new Painter(begin(), at.panned(-left, -top));
    }
}
