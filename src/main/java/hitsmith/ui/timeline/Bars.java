package hitsmith.ui.timeline;

import hitsmith.problem.Limits;
import hitsmith.ui.control.Controls;
import hitsmith.ui.control.KeyTaker;
import hitsmith.ui.paint.FluidCanvas;
import hitsmith.ui.paint.PanelColours;
import hitsmith.ui.state.Editor;
import hitsmith.ui.state.ViewOptions;
import java.util.Optional;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.geometry.Side;
import javafx.scene.AccessibleRole;
import javafx.scene.Cursor;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.Tooltip;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;

/** The rows' bars. With the focus, the keys work on one row. */
final class Bars extends FluidCanvas implements KeyTaker {
    static final double ROW = 18;

    private static final String KEYS =
            "Up and Down choose a row. Space puts the selected frames in it or takes them out. Enter selects, folds or opens it. H hides it, and L locks it.";

    /** The index of the row at the top. */
    final IntegerProperty first = new SimpleIntegerProperty();

    private final Editor editor;
    private final ViewOptions view;
    private final RowsModel model;
    private final TimeAxis axis;
    private final DragsModel drags;
    private final LaneMenus menus;
    private int cursor;

    Bars(Editor editor, ViewOptions view, RowsModel model, TimeAxis axis, DragsModel drags, LaneMenus menus) {
        this.editor = editor;
        this.view = view;
        this.model = model;
        this.axis = axis;
        this.drags = drags;
        this.menus = menus;
        setId("bars");
        setAccessibleRole(AccessibleRole.IMAGE_VIEW);
        setAccessibleText("The timeline's rows");
        setAccessibleHelp(KEYS);
        Tooltip.install(
                this,
                Controls.tip(
                        "Click a bar to select its box. Drag its end to change its frames, or the middle of a lane to move it. A dot marks each frame on which the box changes."));
        first.addListener((property, was, now) -> repaint());
        focusedProperty().addListener((property, was, focused) -> {
            editor.status.set(focused ? KEYS : "");
            moveCursor(0);
        });
        setOnMouseMoved(mouse -> setCursor(rowAt(mouse.getY())
                .map(row -> drags.barEndAt(row, mouse.getX()).isPresent()
                        ? Cursor.H_RESIZE
                        : drags.drawsAt(row, mouse.getX()) ? Cursor.CROSSHAIR : Cursor.DEFAULT)
                .orElse(Cursor.DEFAULT)));
        setOnMousePressed(this::press);
        addEventFilter(ContextMenuEvent.CONTEXT_MENU_REQUESTED, asked -> {
            if (rowAt(asked.getY()).orElse(null) instanceof Row.InLane in) {
                menus.of(in.lane()).show(getScene().getWindow(), asked.getScreenX(), asked.getScreenY());
                asked.consume();
            }
        });
    }

    int inView() {
        return (int) (getPrefHeight() / ROW);
    }

    private Optional<Row> rowAt(double y) {
        return model.rows().stream()
                .skip(first.get() + (long) Math.max(0, y / ROW))
                .findFirst();
    }

    private void press(MouseEvent mouse) {
        Controls.focusHome(this);
        view.playing.set(false);
        rowAt(mouse.getY()).ifPresent(row -> {
            if (!mouse.isPrimaryButtonDown()) {
                if (row instanceof Row.OfBoxes boxes) {
                    model.select(boxes, axis.frameAt(mouse.getX()), false, false);
                }
            } else if (mouse.getClickCount() == 2 && row.leadsAHit()) {
                drags.toggle(row);
            } else {
                drags.pressRow(row, mouse.getX(), mouse.isShiftDown());
            }
        });
    }

    @Override
    public void intercept(KeyEvent key) {
        Row row = cursor < model.rows().size() ? model.rows().get(cursor) : null;
        if (row == null || key.isShortcutDown() || key.isAltDown()) {
            return;
        }
        Optional<Row.OfBoxes> boxes = row instanceof Row.OfBoxes own ? Optional.of(own) : Optional.empty();
        switch (key.getCode()) {
            case UP -> moveCursor(-1);
            case DOWN -> moveCursor(1);
            case SPACE -> drags.toggle(row);
            case ENTER -> open(row);
            case H -> boxes.ifPresent(model::toggleHidden);
            case L -> boxes.ifPresent(model::toggleLocked);
            case ESCAPE -> Controls.focusHome(this);
            default -> {
                return;
            }
        }
        key.consume();
    }

    private void open(Row row) {
        if (row instanceof Row.Kind kind) {
            model.fold(kind.layer(), !kind.folded());
        } else if (row instanceof Row.InLane in) {
            menus.of(in.lane()).show(this, Side.TOP, 0, 0);
        } else {
            model.select((Row.Single) row, editor.selection().frame(), true, false);
            Controls.focusHome(this);
        }
    }

    private void moveCursor(int step) {
        cursor = Limits.clamp(cursor + step, 0, model.rows().size() - 1);
        if (isFocused() && !model.rows().isEmpty()) {
            reveal(cursor);
            setAccessibleText(model.describe(model.rows().get(cursor)));
        }
        repaint();
    }

    void reveal(int row) {
        first.set(Math.max(0, Limits.clamp(first.get(), row - inView() + 1, row)));
    }

    @Override
    protected void paint(GraphicsContext g) {
        new BarPainter(g, PanelColours.of(view), model, axis)
                .paint(
                        model.rows().stream().skip(first.get()).limit(inView()).toList(),
                        isFocused() ? cursor - first.get() : -1);
    }
}
