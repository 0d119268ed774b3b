package hitsmith.ui.control;

import java.util.function.Function;
import javafx.css.PseudoClass;
import javafx.geometry.Insets;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Separator;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.util.Duration;
import javafx.util.StringConverter;
import org.controlsfx.control.textfield.TextFields;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;

/** Short ways to make the controls that every panel uses. */
public final class Controls {
    private Controls() {}

    public static <T extends Node> T styled(T node, String... classes) {
        node.getStyleClass().addAll(classes);
        return node;
    }

    public static <T extends Node> T named(String id, T node) {
        node.setId(id);
        return node;
    }

    /** A label that shows users' text as it is: an underscore is not a mnemonic. */
    public static Label label(String text, String... classes) {
        Label label = styled(new Label(text), classes);
        label.setMnemonicParsing(false);
        return label;
    }

    /** A label that wraps rather than clips. */
    public static Label paragraph(String text, String... classes) {
        Label label = label(text, classes);
        label.setWrapText(true);
        label.setMinHeight(Region.USE_PREF_SIZE);
        return label;
    }

    public static <T extends Region> T unshrinkable(T region) {
        region.setMinWidth(Region.USE_PREF_SIZE);
        return region;
    }

    public static <T extends Control> T explained(T control, String help) {
        control.setAccessibleHelp(help);
        // A tooltip is a whole window, so it is made only once the pointer comes near.
        control.addEventHandler(MouseEvent.MOUSE_ENTERED, entered -> {
            if (control.getTooltip() == null) {
                Tooltip tip = tip("");
                tip.textProperty().bind(control.accessibleHelpProperty());
                control.setTooltip(tip);
            }
        });
        return control;
    }

    public static Tooltip tip(String text) {
        Tooltip tip = new Tooltip(text);
        tip.setWrapText(true);
        tip.setMaxWidth(340);
        tip.setShowDelay(Duration.millis(450));
        tip.setShowDuration(Duration.seconds(20));
        return tip;
    }

    public static Button button(String text, String help, Runnable action) {
        Button button = unshrinkable(explained(new Button(text), help));
        button.setMnemonicParsing(false);
        button.setOnAction(event -> action.run());
        return button;
    }

    /** A button with a picture and no text. It leaves the keyboard focus where it is. */
    public static <T extends ButtonBase> T iconic(T button, Ikon icon, String name) {
        button.setText("");
        button.setGraphic(new FontIcon(icon));
        button.setAccessibleText(name);
        button.setFocusTraversable(false);
        return unshrinkable(styled(button, "icon"));
    }

    public static <T> ComboBox<T> choices(String name, Function<T, String> words) {
        ComboBox<T> box = new ComboBox<>();
        box.setAccessibleText(name);
        box.setConverter(new StringConverter<>() {
            @Override
            public String toString(@Nullable T value) {
                return value == null ? "" : words.apply(value);
            }

            @Override
            public @Nullable T fromString(String text) {
                return null;
            }
        });
        return box;
    }

    /** A field that narrows a list, with a button that clears it. */
    public static TextField filter(String prompt) {
        TextField field = TextFields.createClearableTextField();
        field.setPromptText(prompt);
        field.setAccessibleText(prompt);
        return field;
    }

    public static Region spacer() {
        Region spacer = new Region();
        HBox.setHgrow(spacer, Priority.ALWAYS);
        return spacer;
    }

    public static HBox bar(Node... children) {
        return styled(new HBox(children), "strip");
    }

    public static Separator divider() {
        Separator separator = new Separator(Orientation.VERTICAL);
        separator.setPadding(new Insets(0, 3, 0, 3));
        return separator;
    }

    public static ScrollPane scrolling(Node content) {
        ScrollPane pane = new ScrollPane(content);
        pane.setFitToWidth(true);
        pane.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        return pane;
    }

    /** Shows a node, or hides it and gives its room to others. */
    public static void present(Node node, boolean present) {
        node.setVisible(present);
        node.setManaged(present);
    }

    public static void mark(Node node, String pseudoClass, boolean on) {
        node.pseudoClassStateChanged(PseudoClass.getPseudoClass(pseudoClass), on);
    }

    /** Hands the keyboard back to the canvas or stage, whichever is on screen. */
    public static void focusHome(Node from) {
        Node home = from.getScene() == null ? null : from.getScene().lookup(".keyboard-home");
        if (home != null) {
            home.requestFocus();
        }
    }
}
