package hitsmith.ui.action;

import hitsmith.ui.control.KeyLayouts;
import hitsmith.ui.state.Settings;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCodeCombination;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;

/** The keys that a user has given to actions, kept in the settings. */
final class KeyBindings {
    private final Settings settings;

    KeyBindings(Settings settings) {
        this.settings = settings;
    }

    void restore(Action action) {
        try {
            String stored = settings.text("keys." + action.id(), "usual");
            action.keys.set(stored.equals("usual") ? action.usualKeys : Action.parse(stored));
        } catch (IllegalArgumentException damaged) {
            action.keys.set(action.usualKeys);
        }
    }

    /** A key does one thing, so other actions lose it. Returns them. One view's own keys may lie over the rest. */
    List<Action> bind(Action action, List<KeyCombination> keys, Collection<Action> all) {
        List<Action> losers = all.stream()
                .filter(other -> !other.equals(action)
                        && other.local == action.local
                        && !Collections.disjoint(other.keys.get(), keys)
                        && !(keys.equals(action.usualKeys) && other.keys.get().equals(other.usualKeys)))
                .toList();
        losers.forEach(other -> keep(
                other,
                other.keys.get().stream().filter(key -> !keys.contains(key)).toList()));
        keep(action, keys);
        settings.save();
        return losers;
    }

    private void keep(Action action, List<KeyCombination> keys) {
        action.keys.set(keys);
        settings.put(
                "keys." + action.id(),
                keys.equals(action.usualKeys)
                        ? "usual"
                        : keys.stream()
                                .map(key -> key.getName().replace(' ', '_'))
                                .collect(Collectors.joining(" ")));
    }

    /** Empty for a modifier alone, and for a key that has no name. */
    static Optional<KeyCombination> of(KeyEvent pressed) {
        KeyEvent key = pressed.getCode() == KeyCode.UNDEFINED ? KeyLayouts.meant(pressed) : pressed;
        if (key.getCode().isModifierKey() || key.getCode() == KeyCode.UNDEFINED) {
            return Optional.empty();
        }
        List<KeyCombination.Modifier> held = new ArrayList<>();
        if (key.isShortcutDown()) {
            held.add(KeyCombination.SHORTCUT_DOWN);
        } else if (key.isControlDown()) {
            held.add(KeyCombination.CONTROL_DOWN);
        }
        if (key.isAltDown()) {
            held.add(KeyCombination.ALT_DOWN);
        }
        if (key.isShiftDown()) {
            held.add(KeyCombination.SHIFT_DOWN);
        }
        return Optional.of(new KeyCodeCombination(key.getCode(), held.toArray(KeyCombination.Modifier[]::new)));
    }
}
