package hitsmith.ui.control;

import hitsmith.io.json.JsonObject;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.DoubleSupplier;
import java.util.function.IntConsumer;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;

/** A text field that commits on Enter or when it is left, and goes back on Escape. */
public final class CommitField extends TextField {
    static final String MIXED = "mixed";

    private final Supplier<String> value;
    private final Consumer<String> commit;
    private BooleanSupplier mixed = () -> false;
    /** Typing the value that is shown still counts, since others that are selected may have another. */
    private boolean typed;

    public CommitField(String name, Supplier<String> value, Consumer<String> commit) {
        this.value = value;
        this.commit = commit;
        setAccessibleText(name);
        setPrefColumnCount(3);
        setMinWidth(40);
        HBox.setHgrow(this, Priority.ALWAYS);
        focusedProperty().addListener((property, was, focused) -> {
            if (focused) {
                Platform.runLater(this::selectAll);
            } else {
                commit();
            }
        });
        addEventFilter(KeyEvent.KEY_PRESSED, this::press);
        disabledProperty().addListener((property, was, now) -> refresh());
        textProperty().addListener((property, was, now) -> typed = true);
    }

    /** Up and Down step a whole number, and a value that is not one is explained through {@code refused}. */
    public static CommitField whole(String name, IntSupplier value, IntConsumer commit, Consumer<String> refused) {
        CommitField entry = decimal(
                name,
                value::getAsInt,
                number -> {
                    if (number == Math.rint(number) && Math.abs(number) < 1e9) {
                        commit.accept((int) number);
                    } else {
                        refused.accept(
                                name + (number == Math.rint(number) ? " is too large" : " must be a whole number"));
                    }
                },
                refused);
        entry.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if ((key.getCode() == KeyCode.UP || key.getCode() == KeyCode.DOWN) && !entry.mixed()) {
                entry.commit();
                commit.accept(value.getAsInt() + (key.getCode() == KeyCode.UP ? 1 : -1) * (key.isShiftDown() ? 10 : 1));
                entry.refresh();
                key.consume();
            }
        });
        return entry;
    }

    public static CommitField decimal(
            String name, DoubleSupplier value, DoubleConsumer commit, Consumer<String> refused) {
        return new CommitField(name, () -> JsonObject.plain(value.getAsDouble()), text -> {
            String number = text.strip().replace(',', '.').replace('−', '-');
            if (number.matches("[+-]?(\\d{1,12}\\.?\\d*|\\.\\d+)")) {
                commit.accept(Double.parseDouble(number));
            } else {
                refused.accept(name + " must be a number, not '" + text + "'");
            }
        });
    }

    /** Shows the present value, unless the user is in the middle of typing another. */
    public void refresh() {
        if (!isFocused() || !typed) {
            show();
        }
    }

    /** It is left empty while the things that are selected have different values. */
    void over(Several<?> selected) {
        mixed = () -> selected.differIn(value);
    }

    boolean mixed() {
        return mixed.getAsBoolean();
    }

    private void show() {
        boolean differs = mixed();
        String shown = differs || isDisabled() ? "" : value.get();
        if (differs || MIXED.equals(getPromptText())) {
            setPromptText(differs ? MIXED : "");
        }
        if (!shown.equals(getText())) {
            setText(shown);
        }
        typed = false;
    }

    public void commit() {
        if (typed) {
            typed = false;
            commit.accept(getText());
            show();
        }
    }

    private void press(KeyEvent key) {
        if (key.getCode() == KeyCode.ENTER) {
            commit();
        } else if (key.getCode() == KeyCode.ESCAPE) {
            show();
        } else {
            return;
        }
        // In a dialog the key goes on to its buttons.
        if (getScene().lookup(".keyboard-home") != null) {
            Controls.focusHome(this);
            key.consume();
        }
    }
}
