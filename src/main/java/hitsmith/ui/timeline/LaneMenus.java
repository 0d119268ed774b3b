package hitsmith.ui.timeline;

import hitsmith.model.Cancel;
import hitsmith.model.Lane;
import hitsmith.model.Threat;
import hitsmith.model.Words;
import hitsmith.ui.dialog.Dialogs;
import hitsmith.ui.state.Editor;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;

/** The menu that adds a lane, and each lane's own. */
record LaneMenus(Editor editor, LanesModel model, Dialogs dialogs) {
    ContextMenu adding() {
        return new ContextMenu(
                submenu(
                        "Cancel into",
                        model.cancelTargets().stream()
                                .map(move -> item(
                                        move.name(),
                                        () -> model.add(new Lane.Cancels(new Cancel(
                                                move.id(),
                                                editor.work().animation().strikes()
                                                        ? Cancel.On.CONTACT
                                                        : Cancel.On.ALWAYS)))))),
                submenu(
                        "Immune to",
                        Stream.concat(
                                Stream.of(Threat.values())
                                        .map(threat -> item(
                                                Words.capitalised(Words.plural(threat.word())),
                                                () -> model.add(new Lane.Immune(threat)))),
                                Stream.of(item("Everything", () -> model.add(Lane.Switch.INVULNERABLE))))),
                item("Armour", () -> model.add(Lane.Switch.ARMOUR)),
                item("Movement", () -> model.add(Lane.Switch.MOVEMENT)),
                item("Event…", () -> askEvent("", model::add)));
    }

    ContextMenu of(Lane lane) {
        ContextMenu menu = new ContextMenu();
        if (lane instanceof Lane.Cancels cancels) {
            for (Cancel.On on : Cancel.On.values()) {
                CheckMenuItem item = new CheckMenuItem(
                        Words.capitalised(on.words()) + (on == Cancel.On.CONTACT ? " (hit or block)" : ""));
                item.setSelected(on == cancels.cancel().on());
                item.setOnAction(event -> model.replace(
                        lane, new Lane.Cancels(new Cancel(cancels.cancel().into(), on))));
                menu.getItems().add(item);
            }
        } else if (lane instanceof Lane.Event event) {
            menu.getItems().add(item("Rename…", () -> askEvent(event.name(), other -> model.replace(lane, other))));
        } else if (lane == Lane.Switch.MOVEMENT) {
            menu.getItems()
                    .add(item(
                            "Set the distance…",
                            () -> Optional.ofNullable(dialogs.askText(
                                            "How far does it move?",
                                            "Pixels forward, and then up if it rises: 30, or 30 12.",
                                            ""))
                                    .ifPresent(model::travel)));
        }
        menu.getItems().add(item("Remove the lane", () -> model.remove(lane)));
        return menu;
    }

    private void askEvent(String name, Consumer<Lane> then) {
        String typed = dialogs.askText(
                "Name the event", "The game is told this name on the first tick of each frame in the lane.", name);
        if (typed != null && !typed.isBlank()) {
            then.accept(new Lane.Event(typed.strip()));
        }
    }

    private static Menu submenu(String text, Stream<MenuItem> items) {
        return new Menu(text, null, items.toArray(MenuItem[]::new));
    }

    private static MenuItem item(String text, Runnable action) {
        MenuItem item = new MenuItem(text);
        item.setMnemonicParsing(false);
        item.setOnAction(event -> action.run());
        return item;
    }
}
