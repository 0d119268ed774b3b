package hitsmith.ui.control;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.DoubleSupplier;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.input.MouseEvent;

/** Lets a number be changed by a drag to the left or right, on its label or on its field. */
final class NumberDrag {
    private static final double PIXELS_PER_STEP = 4;

    private final CommitField field;
    private final DoubleSupplier value;
    private final DoubleConsumer commit;
    private final double step;
    private final Consumer<Boolean> dragging;
    private double pressX;
    private double start;
    private long steps;
    private boolean held;
    private boolean moved;

    /** {@code dragging} is told when a drag begins and when it ends. */
    NumberDrag(
            CommitField field, DoubleSupplier value, DoubleConsumer commit, double step, Consumer<Boolean> dragging) {
        this.field = field;
        this.value = value;
        this.commit = commit;
        this.step = step;
        this.dragging = dragging;
    }

    void on(Node label) {
        label.setCursor(Cursor.H_RESIZE);
        for (Node node : List.of(label, field)) {
            node.addEventFilter(MouseEvent.MOUSE_PRESSED, this::press);
            node.addEventFilter(MouseEvent.MOUSE_DRAGGED, this::drag);
            node.addEventFilter(MouseEvent.MOUSE_RELEASED, mouse -> release());
        }
    }

    /** In a field that is being typed in, a drag selects text. Numbers that differ would all be given one value. */
    private void press(MouseEvent mouse) {
        held = mouse.isPrimaryButtonDown()
                && !(field.isFocused() && mouse.getSource().equals(field))
                && !field.mixed();
        if (held) {
            field.commit();
        }
        pressX = mouse.getScreenX();
        start = value.getAsDouble();
        steps = 0;
    }

    private void drag(MouseEvent mouse) {
        long now = (long) ((mouse.getScreenX() - pressX) / PIXELS_PER_STEP);
        if (held && now != steps) {
            if (!moved) {
                moved = true;
                dragging.accept(true);
            }
            steps = now;
            commit.accept(Math.rint(1000 * (start + steps * step)) / 1000);
            field.refresh();
        }
        if (moved) {
            mouse.consume();
        }
    }

    private void release() {
        if (moved) {
            dragging.accept(false);
            Controls.focusHome(field);
        }
        held = false;
        moved = false;
    }
}
