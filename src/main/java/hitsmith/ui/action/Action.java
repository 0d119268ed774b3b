package hitsmith.ui.action;

import hitsmith.ui.control.Controls;
import hitsmith.ui.control.KeyLayouts;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCodeCombination;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;

/** One thing that the user can do. */
public final class Action {
    private final String id;
    private final String name;
    final List<KeyCombination> usualKeys;
    final ObjectProperty<List<KeyCombination>> keys = new SimpleObjectProperty<>(List.of());
    private final Runnable effect;
    /** Whether it can be done at present; {@link Actions#refresh} keeps this up to date. */
    final BooleanProperty disabled = new SimpleBooleanProperty();

    private BooleanSupplier condition = () -> true;
    private BooleanSupplier keysWork = () -> true;
    /** Its keys belong to one view, and there they come before any other action's. */
    boolean local;

    private Supplier<String> label;
    private @Nullable BooleanSupplier checked;
    final BooleanProperty on = new SimpleBooleanProperty();

    /**
     * @param id what code finds it by, whatever it is called on screen
     * @param keys a list such as {@code "Shortcut+Y Shortcut+Shift+Z"}, or empty
     */
    public Action(String id, String name, String keys, Runnable effect) {
        this.id = id;
        this.name = name;
        usualKeys = parse(keys);
        this.keys.set(usualKeys);
        this.effect = effect;
        this.label = () -> name;
    }

    static List<KeyCombination> parse(String keys) {
        return Pattern.compile(" ")
                .splitAsStream(keys)
                .filter(key -> !key.isEmpty())
                .map(key -> KeyCombination.valueOf(key.replace('_', ' ')))
                .toList();
    }

    public static Action toggle(String id, String name, String keys, BooleanProperty flag) {
        return new Action(id, name, keys, () -> flag.set(!flag.get())).checkedWhen(flag::get);
    }

    public Action when(BooleanSupplier also) {
        BooleanSupplier before = condition;
        condition = () -> before.getAsBoolean() && also.getAsBoolean();
        return this;
    }

    /** At other times its keys mean something else, and only the menu has it. */
    public Action keysWhen(BooleanSupplier state) {
        keysWork = state;
        local = true;
        return this;
    }

    public Action onNewKeys(Runnable listener) {
        keys.addListener((property, was, now) -> listener.run());
        return this;
    }

    public Action checkedWhen(BooleanSupplier state) {
        checked = state;
        return this;
    }

    public Action labelled(Supplier<String> text) {
        label = text;
        return this;
    }

    public String id() {
        return id;
    }

    public String name() {
        return name;
    }

    public boolean enabled() {
        return condition.getAsBoolean();
    }

    public void run() {
        if (enabled()) {
            effect.run();
        }
        refresh();
    }

    void refresh() {
        disabled.set(!enabled());
        on.set(checked != null && checked.getAsBoolean());
    }

    boolean matches(KeyEvent key) {
        return keysWork.getAsBoolean() && keys.get().stream().anyMatch(combination -> combination.match(key));
    }

    /** For an action that lasts while its key is down. Shift may be down too, as it is for the digits of some keyboards. */
    public boolean heldBy(KeyEvent key) {
        return keys.get().stream().anyMatch(combination -> combination.match(key))
                || (!key.isControlDown() && !key.isMetaDown() && !key.isAltDown() && letGoBy(key));
    }

    public boolean letGoBy(KeyEvent key) {
        return keys.get().stream()
                .anyMatch(combination -> combination instanceof KeyCodeCombination coded
                        && Stream.of(key, KeyLayouts.meant(key)).anyMatch(one -> one.getCode() == coded.getCode()));
    }

    public String keyWords() {
        return keys.get().stream()
                .map(key -> key.getDisplayText().replace("↵", "Enter"))
                .distinct()
                .collect(Collectors.joining("  or  "));
    }

    public MenuItem menuItem() {
        MenuItem item = checked == null ? new MenuItem() : new CheckMenuItem();
        if (item instanceof CheckMenuItem check) {
            check.setSelected(checked != null && checked.getAsBoolean());
        }
        item.setMnemonicParsing(false);
        item.setText(label.get());
        item.setDisable(!enabled());
        item.setAccelerator(keys.get().isEmpty() ? null : keys.get().get(0));
        item.setOnAction(event -> run());
        return item;
    }

    /** A button with this text, a toggle if the action has a state. */
    public ButtonBase button(String text) {
        ButtonBase button = checked == null ? new Button(text) : new ToggleButton(text);
        if (button instanceof ToggleButton toggle) {
            on.addListener((property, was, now) -> toggle.setSelected(now));
            toggle.setSelected(on.get());
        }
        button.setOnAction(event -> {
            run();
            if (button instanceof ToggleButton toggle) {
                toggle.setSelected(on.get());
            }
        });
        button.disableProperty().bind(disabled);
        button.setFocusTraversable(false);
        button.setAccessibleText(name);
        button.setId(id);
        Controls.explained(button, "")
                .accessibleHelpProperty()
                .bind(keys.map(own -> name.replace("…", "") + (own.isEmpty() ? "" : " (" + keyWords() + ")")));
        return Controls.unshrinkable(button);
    }

    public ButtonBase button(Ikon icon) {
        return Controls.iconic(button(""), icon, name);
    }
}
