package hitsmith.ui.canvas;

import hitsmith.edit.EditState;
import hitsmith.edit.Handle;
import hitsmith.edit.Item;
import hitsmith.edit.LaunchArrow;
import hitsmith.edit.Layer;
import hitsmith.edit.PointerTarget;
import hitsmith.model.Animation;
import hitsmith.model.BoxKind;
import hitsmith.model.geometry.Point;
import hitsmith.model.geometry.Rect;
import hitsmith.model.source.ArtSource;
import hitsmith.ui.control.KeyTaker;
import hitsmith.ui.paint.Density;
import hitsmith.ui.paint.FluidCanvas;
import hitsmith.ui.paint.Painter;
import hitsmith.ui.paint.Palette;
import hitsmith.ui.paint.PanAndZoom;
import hitsmith.ui.paint.Viewport;
import hitsmith.ui.state.Changed;
import hitsmith.ui.state.Editor;
import hitsmith.ui.state.ViewOptions;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.geometry.Point2D;
import javafx.scene.AccessibleRole;
import javafx.scene.Cursor;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.text.TextAlignment;
import org.jspecify.annotations.Nullable;

/** The canvas: it pans and zooms, and passes everything else to its model. */
public final class FrameCanvas extends FluidCanvas implements KeyTaker {

    private static final double FIT_MARGIN = 20;
    /** Kept clear for the label that says what is being edited. */
    private static final double LABEL_ROOM = 30;

    public final ObjectProperty<Viewport> viewport = new SimpleObjectProperty<>(new Viewport(1, 0, 0, false));
    /** The pixel under the pointer, in words. */
    public final StringProperty pointer = new SimpleStringProperty("");

    private final Editor editor;
    private final ViewOptions view;
    final CanvasModel model;
    private final ClickModel clicks;
    /** What the view was last fitted to. It is fitted again when that changes, until the user takes over. */
    private List<Object> fitted = List.of();

    private final DragLayer dragLayer = new DragLayer();
    /** What the main canvas showed when the drag layer took over; empty while it has not. */
    private List<Object> beneath = List.of();

    private Point origin = Point.ZERO;
    private int animationShown;
    private boolean userMoved;
    private boolean spaceHeld;
    private @Nullable Point2D panFrom;
    private @Nullable Point hovered;

    public FrameCanvas(Editor editor, ViewOptions view, ClickModel clicks) {
        this.clicks = clicks;
        this.editor = editor;
        this.view = view;
        this.model = new CanvasModel(editor, view, clicks, layer -> true);
        clicks.previewChanged.on(this::repaint);
        setId("canvas");
        getStyleClass().add("keyboard-home");
        setAccessibleRole(AccessibleRole.IMAGE_VIEW);
        setAccessibleText("The frame and its boxes. N selects the next box, and the arrow keys move it.");
        setFocusTraversable(true);
        getChildren().add(dragLayer);
        editor.on(this::follow, Changed.FIGHTER, Changed.ART, Changed.SELECTION, Changed.PREVIEW);
        editor.on(this::fit, Changed.OPENED);
        view.changed.on(this::repaint);
        viewport.addListener((property, was, now) -> repaint());
        view.flipped.addListener((property, was, flipped) ->
                viewport.set(new Viewport(at().zoom(), getWidth() - at().left(), at().top(), flipped)));
        setOnMousePressed(this::press);
        setOnMouseDragged(this::drag);
        setOnMouseReleased(this::release);
        setOnMouseMoved(this::hover);
        setOnMouseExited(event -> {
            pointer.set("");
            clicks.leave();
            hoverOn(null);
        });
        PanAndZoom.on(this, this::at, this::move);
        setOnKeyReleased(key -> spaceHeld &= key.getCode() != KeyCode.SPACE);
        focusedProperty().addListener((property, was, now) -> spaceHeld = false);
    }

    private Viewport at() {
        return viewport.get();
    }

    public void fit() {
        userMoved = false;
        fitted = List.of();
        repaint();
    }

    public void zoomTo(double zoom) {
        move(at().zoomedTo(zoom, getWidth() / 2, getHeight() / 2));
    }

    private void move(Viewport next) {
        userMoved = true;
        viewport.set(next);
    }

    private void follow() {
        if (beneath.isEmpty() || !beneath.equals(unmoving())) {
            repaint();
        } else if (scrubbing()) {
            dragLayer.showFrame(editor.project(), editor.shown(), view, at(), getWidth(), getHeight());
        } else {
            dragLayer.showSelection(editor.project(), editor.shown(), view, at(), getWidth(), getHeight());
        }
    }

    /** Whether only the frame is being previewed, with nothing on the canvas that would have to follow it. */
    private boolean scrubbing() {
        return editor.previewing()
                && !model.dragging()
                && !view.onionSkin.get()
                && view.ghosts.get() == null
                && editor.shown().fighter().equals(editor.fighter());
    }

    /** All that decides the picture apart from what moves; empty unless that is some boxes alone, or a frame that is scrubbed. */
    private List<Object> unmoving() {
        EditState work = editor.shown();
        if (scrubbing()) {
            return List.of(work.selection().animation());
        }
        List<Item> items = work.selection().items();
        boolean boxesOnly = editor.previewing()
                && model.dragging()
                && model.band() == null
                && !model.aiming()
                && !items.isEmpty()
                && items.stream().allMatch(item -> item.sized());
        return boxesOnly
                ? List.of(work.selection(), Item.on(work.frame()), work.frame().active())
                : List.of();
    }

    @Override
    protected void paint(GraphicsContext g) {
        EditState work = editor.shown();
        beneath = unmoving();
        dragLayer.setVisible(false);
        fitIfDue(editor.work().animation());
        Painter painter = new Painter(g, at());
        if (!work.hasFrame()) {
            painter.clear(Palette.OUTSIDE);
            Painter.text(
                    g,
                    work.hasAnimation()
                            ? "This animation has no frames. Frame > Repeat frames adds one."
                            : "There are no animations. File > Add art brings some.",
                    getWidth() / 2,
                    getHeight() / 2,
                    Palette.PAPER,
                    TextAlignment.CENTER);
            return;
        }
        FramePainter frame = new FramePainter(painter, editor.project(), work, view);
        frame.paintBackdrop();
        if (scrubbing()) {
            follow();
            return;
        }
        frame.paintArt();
        if (hovered != null && view.eyedropper.get() != null) {
            frame.paintAlike(hovered);
        }
        Predicate<Item> still =
                item -> beneath.isEmpty() || !work.selection().items().contains(item);
        // Labels lie over other boxes' lines, and under the selection's handles.
        frame.paintItems(still.and(item -> !work.selection().items().contains(item)));
        frame.paintTags(still);
        frame.paintItems(still.and(work.selection().items()::contains));
        LaunchArrow arrow = LaunchArrow.on(work);
        if (arrow != null && view.shown(Layer.of(BoxKind.HIT)).get()) {
            new LaunchPainter(painter, arrow, editor.defender()).paint();
        }
        if (!beneath.isEmpty()) {
            follow();
        }
        Layer tool = view.tool.get();
        if (tool != null) {
            painter.preview(
                    clicks.previewOn(
                            work.selection().animation(), work.selection().frame()),
                    Palette.of(tool));
        }
        Rect band = model.band();
        if (band != null) {
            painter.outline(band, Palette.PAPER, 1, true);
        }
    }

    /** One zoom serves all but the largest animations, and the feet stay where they are from one to the next. */
    private void fitIfDue(Animation animation) {

        List<Object> subject = List.of(
                Density.get(),
                getWidth(),
                getHeight(),
                editor.project().art().size(),
                editor.fighter().sources().stream().map(ArtSource::slicing).toList());
        if (fitted.isEmpty()
                || (!userMoved
                        && (!fitted.equals(subject)
                                || animationShown != editor.selection().animation()))) {
            Rect area = editor.project()
                    .usualArea()
                    .moved(animation.origin().x(), animation.origin().y())
                    .union(editor.project().usedArea(animation));
            double height = getHeight() - LABEL_ROOM;
            double zoom = Viewport.stepBelow(
                    Math.min((getWidth() - FIT_MARGIN) / area.w(), (height - FIT_MARGIN) / area.h()));
            fitted = subject;
            viewport.set(Viewport.centred(area, zoom, getWidth(), height, view.flipped.get())
                    .panned(0, LABEL_ROOM));
        } else if (animationShown != editor.selection().animation()) {
            viewport.set(at().placing(animation.origin(), origin.x(), origin.y(), false));
        }
        if (animationShown != editor.selection().animation()
                && !at().of(editor.project().usedArea(animation)).intersects(0, 0, getWidth(), getHeight())) {
            viewport.set(Viewport.centred(
                    editor.project().usedArea(animation), at().zoom(), getWidth(), getHeight(), view.flipped.get()));
        }
        origin = animation.origin();
        animationShown = editor.selection().animation();
    }

    private void press(MouseEvent mouse) {
        requestFocus();
        if (mouse.getButton() == MouseButton.MIDDLE || (spaceHeld && mouse.getButton() == MouseButton.PRIMARY)) {
            panFrom = new Point2D(mouse.getX(), mouse.getY());
            setCursor(Cursor.CLOSED_HAND);
        } else if (mouse.getButton() == MouseButton.PRIMARY) {
            model.press(at().artX(mouse.getX()), at().artY(mouse.getY()), at().zoom(), mouse.isShiftDown());
        } else if (mouse.getButton() == MouseButton.SECONDARY && !model.dragging()) {
            model.point(at().artX(mouse.getX()), at().artY(mouse.getY()), at().zoom());
        }
    }

    private void drag(MouseEvent mouse) {
        if (panFrom != null) {
            move(at().panned(mouse.getX() - panFrom.getX(), mouse.getY() - panFrom.getY()));
            panFrom = new Point2D(mouse.getX(), mouse.getY());
        } else {
            model.drag(at().artX(mouse.getX()), at().artY(mouse.getY()), at().zoom(), !mouse.isShortcutDown());
        }
    }

    private void release(MouseEvent mouse) {
        panFrom = null;
        if (mouse.getButton() == MouseButton.PRIMARY) {
            // A busy window can miss the last moves of a quick drag.
            if (!mouse.isStillSincePress()) {
                drag(mouse);
            }
            model.release();
        }
    }

    private void hover(MouseEvent mouse) {
        model.hover(at().artX(mouse.getX()), at().artY(mouse.getY()), at().zoom());
        showPointer(mouse);
    }

    private void hoverOn(@Nullable Point pixel) {
        boolean moved = !Objects.equals(pixel, hovered);
        hovered = pixel;
        if (moved && view.eyedropper.get() != null) {
            repaint();
        }
    }

    private void showPointer(MouseEvent mouse) {
        double x = at().artX(mouse.getX());
        double y = at().artY(mouse.getY());
        Point pixel = new Point((int) Math.floor(x), (int) Math.floor(y));
        pointer.set("x " + pixel.x() + "  y " + pixel.y());
        hoverOn(pixel);
        PointerTarget pick = model.pick(x, y, at().zoom());
        setCursor(
                spaceHeld
                        ? Cursor.OPEN_HAND
                        : model.arrowAt(x, y, at().zoom()) != null
                                ? Cursor.HAND
                                : pick != null
                                        ? cursor(pick.handle())
                                        : view.tool.get() == null && view.eyedropper.get() == null
                                                ? Cursor.DEFAULT
                                                : Cursor.CROSSHAIR);
    }

    private Cursor cursor(Handle handle) {
        int across = at().flipped() ? -handle.across() : handle.across();
        String compass =
                (handle.down() < 0 ? "N" : handle.down() > 0 ? "S" : "") + (across < 0 ? "W" : across > 0 ? "E" : "");
        return handle == Handle.MIDDLE
                ? Cursor.MOVE
                : compass.isEmpty() ? Cursor.HAND : Cursor.cursor(compass + "_RESIZE");
    }

    @Override
    public void intercept(KeyEvent key) {
        model.intercept(key);
        if (!key.isConsumed() && key.getCode() == KeyCode.SPACE) {
            spaceHeld = true;
            setCursor(panFrom == null ? Cursor.OPEN_HAND : Cursor.CLOSED_HAND);
            key.consume();
        }
    }
}
