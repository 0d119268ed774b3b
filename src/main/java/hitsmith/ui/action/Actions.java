package hitsmith.ui.action;

import static java.util.Objects.requireNonNull;

import hitsmith.ui.control.CommitField;
import hitsmith.ui.control.KeyLayouts;
import hitsmith.ui.state.Settings;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Control;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.TableView;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;

/** Every action, in groups. It sends keys to their actions. */
public final class Actions {
    record Group(String menu, String submenu, List<Action> actions) {}

    private static final Set<KeyCode> TEXT_SHORTCUTS = Set.of(
            KeyCode.A,
            KeyCode.C,
            KeyCode.V,
            KeyCode.X,
            KeyCode.Z,
            KeyCode.Y,
            KeyCode.LEFT,
            KeyCode.RIGHT,
            KeyCode.HOME,
            KeyCode.END,
            KeyCode.BACK_SPACE,
            KeyCode.DELETE);

    private final List<Group> groups = new ArrayList<>();
    private final Map<String, Action> byId = new LinkedHashMap<>();
    private final Map<String, Supplier<List<Action>>> changing = new HashMap<>();
    private final KeyBindings bindings;

    public Actions(Settings settings) {
        bindings = new KeyBindings(settings);
    }

    /** Adds a group to a menu such as {@code "View"} or {@code "View/Backdrop"}. Any other heading is on the sheet alone. */
    public void add(String place, BooleanSupplier condition, Action... actions) {
        int slash = place.indexOf('/');
        String menu = slash < 0 ? place : place.substring(0, slash);
        String submenu = slash < 0 ? "" : place.substring(slash + 1);
        Group group = groups.stream()
                .filter(old ->
                        slash >= 0 && old.menu().equals(menu) && old.submenu().equals(submenu))
                .findFirst()
                .orElseGet(() -> {
                    groups.add(new Group(menu, submenu, new ArrayList<>()));
                    return groups.get(groups.size() - 1);
                });
        group.actions().addAll(List.of(actions));
        for (Action action : actions) {
            if (byId.putIfAbsent(action.id(), action.when(condition)) != null) {
                throw new IllegalArgumentException("two actions have the id " + action.id());
            }
            bindings.restore(action);
            action.refresh();
        }
    }

    /** A submenu whose items are made each time that it is shown. */
    public void addChanging(String menu, String submenu, Supplier<List<Action>> actions) {
        groups.add(new Group(menu, submenu, List.of()));
        changing.put(submenu, actions);
    }

    public Action get(String id) {
        return requireNonNull(byId.get(id), id);
    }

    public void refresh() {
        byId.values().forEach(Action::refresh);
    }

    /** As they are now, with the submenus that change. */
    List<Group> groups() {
        return groups.stream()
                .map(group -> new Group(
                        group.menu(),
                        group.submenu(),
                        changing.getOrDefault(group.submenu(), group::actions).get()))
                .toList();
    }

    /** Returns the actions that have lost one of these keys. */
    List<Action> bind(Action action, List<KeyCombination> keys) {
        return bindings.bind(action, keys, byId.values());
    }

    boolean bindable(Action action) {
        return byId.containsValue(action);
    }

    /** Gives a node a right-click menu of those actions that can be done at the time. Each text is a group of ids. */
    public void offerOn(Node node, Supplier<List<String>> groups) {
        ContextMenu menu = new ContextMenu();
        menu.setOnHidden(event -> Platform.runLater(() -> {
            if (!menu.isShowing()) {
                menu.getItems().clear();
            }
        }));
        node.setOnContextMenuRequested(asked -> {
            List<MenuItem> items = new ArrayList<>();
            for (String ids : groups.get()) {
                List<MenuItem> own = Pattern.compile(" ")
                        .splitAsStream(ids)
                        .map(this::get)
                        .filter(Action::enabled)
                        .map(Action::menuItem)
                        .toList();
                if (!items.isEmpty() && !own.isEmpty()) {
                    items.add(new SeparatorMenuItem());
                }
                items.addAll(own);
            }
            menu.getItems().setAll(items);
            // Owned by the window, it closes on a click on the node too.
            menu.show(node.getScene().getWindow(), asked.getScreenX(), asked.getScreenY());
            asked.consume();
        });
    }

    /** Runs the key's action, unless the focused control has its own use for the key. */
    public void press(KeyEvent key, @Nullable Node focused) {
        if (focused != null && belongsTo(focused, key)) {
            return;
        }
        List<Action> inOrder = byId.values().stream()
                .sorted(Comparator.comparing(one -> !one.local))
                .toList();
        Stream.of(key, KeyLayouts.meant(key))
                .flatMap(press -> inOrder.stream().filter(action -> action.matches(press) && action.enabled()))
                .findFirst()
                .ifPresent(action -> {
                    if (focused instanceof CommitField entry) {
                        entry.commit();
                    }
                    key.consume();
                    action.run();
                });
    }

    private static boolean belongsTo(Node focused, KeyEvent key) {
        KeyCode code = key.getCode();
        if (focused instanceof TextInputControl) {
            return !code.isFunctionKey() && (!key.isShortcutDown() || TEXT_SHORTCUTS.contains(code));
        }
        boolean steers = code.isNavigationKey() || code == KeyCode.ENTER || code == KeyCode.SPACE;
        // A button or a tick box has no use for the arrows or Page Down.
        boolean steered = focused instanceof Control && !(focused instanceof ButtonBase && code.isNavigationKey());
        return (steers && steered) || (code == KeyCode.F2 && focused instanceof TableView);
    }

    /** The actions that have keys, under their headings, as name and keys. */
    public Map<String, Map<String, String>> shortcuts() {
        Map<String, Map<String, String>> sheet = new LinkedHashMap<>();
        groups.forEach(group -> group.actions().stream()
                .filter(action -> !action.keyWords().isEmpty())
                .forEach(action -> sheet.computeIfAbsent(group.menu(), any -> new LinkedHashMap<>())
                        .put(action.name().replace("…", ""), action.keyWords())));
        return sheet;
    }
}
