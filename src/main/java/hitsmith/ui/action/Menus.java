package hitsmith.ui.action;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;

/** The menu bar. Its items are made afresh each time that a menu opens. */
public final class Menus {
    private static final List<String> NAMES = List.of("File", "Edit", "View", "Frame", "Animation", "Sandbox", "Help");

    private Menus() {}

    /**
     * Keys go through {@link Actions#press}, so an item's own must never fire. In the window, items exist only while their menu is open.
     * The system's bar acts on an item after its menu has closed, so there they stay, with their keys as plain text.
     */
    public static MenuBar bar(Actions actions, boolean systemBar) {
        MenuBar bar = new MenuBar();
        bar.setUseSystemMenuBar(systemBar);
        for (String name : NAMES) {
            Menu menu = new Menu(name, null, new MenuItem());
            menu.setOnShowing(event ->
                    menu.getItems().setAll(items(actions, name, systemBar ? Menus::withKeysAsText : Action::menuItem)));
            menu.setOnHidden(event -> Platform.runLater(() -> {
                if (!systemBar && !menu.isShowing()) {
                    menu.getItems().setAll(List.of(new MenuItem()));
                }
            }));
            bar.getMenus().add(menu);
        }
        return bar;
    }

    private static MenuItem withKeysAsText(Action action) {
        MenuItem item = action.menuItem();
        if (item.getAccelerator() != null) {
            item.setText(item.getText() + "   " + item.getAccelerator().getDisplayText());
        }
        item.setAccelerator(null);
        return item;
    }

    private static List<MenuItem> items(Actions actions, String menu, Function<Action, MenuItem> item) {
        List<MenuItem> items = new ArrayList<>();
        // Quit stays last, whichever panels have added to the File menu since.
        for (Actions.Group group : actions.groups().stream()
                .filter(one -> one.menu().equals(menu))
                .sorted(Comparator.comparing(one -> one.actions().contains(actions.get("quit"))))
                .toList()) {
            List<MenuItem> own = group.actions().stream().map(item).toList();
            if (group.submenu().isEmpty()) {
                if (!items.isEmpty()) {
                    items.add(new SeparatorMenuItem());
                }
                items.addAll(own);
            } else {
                Menu submenu = new Menu(group.submenu(), null, own.toArray(MenuItem[]::new));
                submenu.setDisable(own.stream().allMatch(MenuItem::isDisable));
                items.add(submenu);
            }
        }
        return items;
    }
}
