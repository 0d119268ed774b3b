package hitsmith.ui.overview;

import hitsmith.edit.Layer;
import hitsmith.edit.Selection;
import hitsmith.model.BoxKind;
import hitsmith.model.geometry.Rect;
import hitsmith.problem.Limits;
import hitsmith.ui.action.RightClick;
import hitsmith.ui.canvas.CanvasModel;
import hitsmith.ui.canvas.ClickModel;
import hitsmith.ui.control.KeyTaker;
import hitsmith.ui.paint.FluidCanvas;
import hitsmith.ui.paint.Painter;
import hitsmith.ui.paint.Palette;
import hitsmith.ui.paint.Viewport;
import hitsmith.ui.state.Changed;
import hitsmith.ui.state.Editor;
import hitsmith.ui.state.Mode;
import hitsmith.ui.state.ViewOptions;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.geometry.Rectangle2D;
import javafx.scene.Cursor;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.shape.Rectangle;
import org.jspecify.annotations.Nullable;

/** The Overview's page. Only what is on screen is drawn. In a picture, the pointer works as it does on the big canvas. */
public final class OverviewCanvas extends FluidCanvas implements KeyTaker {
    /** How far the page is scrolled, in pixels. */
    public final DoubleProperty scrolled = new SimpleDoubleProperty();

    private final Editor editor;
    private final ViewOptions view;
    private final OverviewModel model;
    private final ClickModel clicks;
    private final CanvasModel pointer;
    private final RowPlayers players;
    private @Nullable Viewport held;
    private @Nullable Selection revealed;
    private OverviewModel.Part pressed = OverviewModel.Part.PICTURE;
    private String explained = "";

    OverviewCanvas(Editor editor, ViewOptions view, OverviewModel model, ClickModel clicks) {
        this.editor = editor;
        this.view = view;
        this.model = model;
        this.clicks = clicks;
        pointer = new CanvasModel(
                editor,
                view,
                clicks,
                layer -> layer.perFrame()
                        && (!layer.equals(Layer.of(BoxKind.HIT))
                                || editor.work().frame().active()));
        players = new RowPlayers(editor, view);
        getChildren().add(players);
        Rectangle edge = new Rectangle();
        edge.widthProperty().bind(widthProperty());
        edge.heightProperty().bind(heightProperty());
        players.setClip(edge);
        setId("overview");
        getStyleClass().add("keyboard-home");
        setAccessibleText("Every animation, as rows of frames. The arrow keys move between them.");
        setFocusTraversable(true);
        model.width.bind(widthProperty());
        model.changed.on(this::reveal);
        model.filtered.on(() -> scrollTo(0));
        heightProperty().addListener((property, was, now) -> Platform.runLater(this::reveal));
        editor.mode.addListener((property, was, now) -> {
            revealed = null;
            Platform.runLater(this::reveal);
        });
        editor.on(this::repaint, Changed.FIGHTER, Changed.ART, Changed.SELECTION, Changed.PREVIEW);
        Stream.of(view.changed, clicks.previewChanged).forEach(signal -> signal.on(this::repaint));
        scrolled.addListener((property, was, now) -> repaint());
        setOnScroll(turn -> scrollTo(scrolled.get() - 2 * turn.getDeltaY()));
        setOnMousePressed(this::press);
        setOnMouseDragged(this::drag);
        setOnMouseReleased(this::release);
        setOnMouseMoved(this::hover);
        setOnMouseExited(mouse -> clicks.leave());
    }

    double furthest() {
        return Math.max(0, model.layout().height() - getHeight());
    }

    private void scrollTo(double y) {
        if (held == null) {
            scrolled.set(Math.rint(Math.max(0, Math.min(furthest(), y))));
        }
    }

    /** A frame that is reached by the keys comes into view. */
    private void reveal() {
        Selection now =
                Selection.of(editor.selection().animation(), editor.selection().frame());
        double y = scrolled.get();
        OverviewLayout.Row row = model.layout().rowOf(now.animation()).orElse(null);
        if (!now.equals(revealed) && row != null && !row.cells().isEmpty() && getHeight() > 0) {
            Rectangle2D cell = row.cell(now.frame());
            y = Math.min(
                    cell.getMinY() - OverviewLayout.HEADING,
                    Math.max(y, cell.getMaxY() + OverviewLayout.MARGIN - getHeight()));
            revealed = now;
        }
        scrollTo(y);
        repaint();
    }

    List<String> menu() {
        return pressed != OverviewModel.Part.PICTURE && pressed != OverviewModel.Part.ACTIVE
                ? RightClick.ANIMATIONS
                : editor.selection().items().isEmpty() ? RightClick.FRAMES : RightClick.onArt(editor);
    }

    @Override
    protected void paint(GraphicsContext g) {
        if (editor.mode.get() != Mode.OVERVIEW) {
            return;
        }
        new OverviewPainter(g, editor, view, model, clicks, Math.rint(scrolled.get())).paint();
        players.show(
                model.layout()
                        .between(scrolled.get(), scrolled.get() + getHeight())
                        .toList(),
                Math.rint(scrolled.get()));
        Rect band = pointer.band();
        if (band != null && held != null) {
            new Painter(g, held).outline(band, Palette.PAPER, 1, true);
        }
    }

    private Optional<OverviewModel.Spot> spot(MouseEvent mouse) {
        return model.at(mouse.getX(), mouse.getY() + scrolled.get());
    }

    private Viewport viewport(OverviewModel.Spot spot) {
        return spot.row().viewport(spot.frame(), Math.rint(scrolled.get()), view.flipped.get());
    }

    private void press(MouseEvent mouse) {
        requestFocus();
        spot(mouse).ifPresent(spot -> {
            Viewport at = viewport(spot);
            boolean extending =
                    mouse.isShiftDown() && spot.frame() != editor.selection().frame();
            // The page must not move under the pointer.
            revealed = spot.selection();
            pressed = spot.part();
            model.press(spot, extending);
            if (spot.part() != OverviewModel.Part.PICTURE) {
                model.use(mouse.isPrimaryButtonDown() ? spot.part() : OverviewModel.Part.HEADING);
            } else if (mouse.isSecondaryButtonDown()) {
                pointer.point(at.artX(mouse.getX()), at.artY(mouse.getY()), at.zoom());
            } else if (mouse.getClickCount() == 2 && view.tool.get() == null) {
                editor.mode.set(Mode.BOXES);
            } else if (mouse.isPrimaryButtonDown() && !extending) {
                held = at;
                pointer.press(at.artX(mouse.getX()), at.artY(mouse.getY()), at.zoom(), mouse.isShiftDown());
            }
        });
    }

    private void drag(MouseEvent mouse) {
        if (held != null) {
            pointer.drag(held.artX(mouse.getX()), held.artY(mouse.getY()), held.zoom(), !mouse.isShortcutDown());
        }
    }

    private void release(MouseEvent mouse) {
        if (held != null && mouse.getButton() == MouseButton.PRIMARY) {
            if (!mouse.isStillSincePress()) {
                drag(mouse);
            }
            held = null;
            pointer.release();
        }
    }

    private void hover(MouseEvent mouse) {
        OverviewModel.Spot spot = spot(mouse).orElse(null);
        boolean picture = spot != null && spot.part() == OverviewModel.Part.PICTURE;
        setCursor(
                spot == null || spot.part() == OverviewModel.Part.HEADING
                        ? Cursor.DEFAULT
                        : !picture ? Cursor.HAND : view.tool.get() == null ? Cursor.DEFAULT : Cursor.CROSSHAIR);
        String words = spot == null ? "" : model.explain(spot);
        if (!words.equals(explained)) {
            explained = words;
            editor.status.set(words);
        }
        if (spot != null && picture) {
            Viewport at = viewport(spot);
            clicks.hover(spot.selection(), at.artX(mouse.getX()), at.artY(mouse.getY()), at.zoom());
        } else {
            clicks.leave();
        }
    }

    /** From row to row, the keys pass over the animations that the filter hides. */
    @Override
    public void intercept(KeyEvent key) {
        pointer.intercept(key);
        int step = switch (key.getCode()) {
            case DOWN, PAGE_DOWN -> 1;
            case UP, PAGE_UP -> -1;
            default -> 0;
        };
        List<Integer> shown = model.layout().rows().stream()
                .map(OverviewLayout.Row::animation)
                .toList();
        if (step != 0 && !key.isConsumed() && !key.isShortcutDown() && !shown.isEmpty()) {
            editor.select(Selection.of(
                    shown.get(Limits.clamp(shown.indexOf(editor.selection().animation()) + step, 0, shown.size() - 1)),
                    0));
            key.consume();
        }
    }
}
