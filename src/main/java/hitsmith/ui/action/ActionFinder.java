package hitsmith.ui.action;

import hitsmith.problem.Limits;
import hitsmith.ui.control.Controls;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javafx.application.Platform;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** Finds any action by its name, to do it or to give it another key. */
public final class ActionFinder extends Dialog<@Nullable Action> {
    private static final String HINT = "Enter does it. Up and Down choose.";

    private record Entry(String place, Action action) {}

    private final Actions actions;
    private final TextField search = Controls.named("action-search", Controls.filter("Type the name of an action"));
    private final ListView<Entry> list = Controls.named("actions", new ListView<>());
    private final Label hint = Controls.paragraph(HINT, "muted");
    private boolean listening;

    private ActionFinder(Window owner, Actions actions) {
        this.actions = actions;
        initOwner(owner);
        setTitle("Find an action");
        list.setCellFactory(any -> new Row());
        list.setFixedCellSize(28);
        list.setPrefSize(600, 310);
        list.setFocusTraversable(false);
        list.setPlaceholder(Controls.label("No action has that name.", "muted"));
        list.setOnMouseClicked(mouse -> {
            if (mouse.getClickCount() == 2) {
                take();
            }
        });
        search.textProperty().addListener((property, was, now) -> filter());
        HBox keys = new HBox(
                6,
                Controls.named(
                        "change-key",
                        Controls.button(
                                "Change its key…",
                                "Then press the new key",
                                () -> chosen().ifPresent(action -> {
                                    listening = true;
                                    hint.setText(
                                            "Press the new key for \"" + action.name() + "\", or Esc to leave it.");
                                }))),
                Controls.button(
                        "No key", "Leave it to the menus", () -> chosen().ifPresent(action -> bind(action, List.of()))),
                Controls.button(
                        "Usual key",
                        "The key that it came with",
                        () -> chosen().ifPresent(action -> bind(action, action.usualKeys))));
        getDialogPane().setContent(new VBox(8, search, list, keys, hint));
        getDialogPane().getButtonTypes().add(ButtonType.CLOSE);
        getDialogPane().addEventFilter(KeyEvent.KEY_PRESSED, this::press);
        setResultConverter(button -> null);
        setOnShown(event -> Platform.runLater(search::requestFocus));
        filter();
    }

    public static void show(Window owner, Actions actions) {
        new ActionFinder(owner, actions).showAndWait().ifPresent(Action::run);
    }

    /** Those that can be done now come first, and of them, the names that begin with what was typed. */
    private void filter() {
        String typed = search.getText().strip().toLowerCase(Locale.ROOT);
        list.getItems()
                .setAll(actions.groups().stream()
                        .flatMap(group -> group.actions().stream()
                                .map(action -> new Entry(
                                        group.menu() + (group.submenu().isEmpty() ? "" : " > " + group.submenu()),
                                        action)))
                        .filter(entry -> Pattern.compile("\\s+")
                                .splitAsStream(typed)
                                .allMatch(
                                        (entry.action().name() + " " + entry.place()).toLowerCase(Locale.ROOT)
                                                ::contains))
                        .sorted(Comparator.comparing(
                                        (Entry entry) -> !entry.action().enabled())
                                .thenComparing(entry -> !entry.action()
                                        .name()
                                        .toLowerCase(Locale.ROOT)
                                        .startsWith(typed)))
                        .toList());
        choose(0);
    }

    private void choose(int index) {
        list.getSelectionModel()
                .select(Limits.clamp(index, 0, Math.max(0, list.getItems().size() - 1)));
        list.scrollTo(Math.max(0, index - 5));
    }

    private Optional<Action> chosen() {
        return Optional.ofNullable(list.getSelectionModel().getSelectedItem()).map(Entry::action);
    }

    private void press(KeyEvent key) {
        if (listening) {
            key.consume();
            if (key.getCode() == KeyCode.ESCAPE) {
                listening = false;
                hint.setText(HINT);
            } else {
                KeyBindings.of(key).ifPresent(pressed -> chosen().ifPresent(action -> bind(action, List.of(pressed))));
            }
        } else if (key.getCode() == KeyCode.UP || key.getCode() == KeyCode.DOWN) {
            key.consume();
            choose(list.getSelectionModel().getSelectedIndex() + (key.getCode() == KeyCode.UP ? -1 : 1));
        } else if (key.getCode() == KeyCode.ENTER && !(key.getTarget() instanceof Button)) {
            key.consume();
            take();
        }
    }

    private void take() {
        chosen().ifPresent(action -> {
            if (action.enabled()) {
                setResult(action);
            } else {
                hint.setText("\"" + action.name() + "\" cannot be done here and now.");
            }
        });
    }

    private void bind(Action action, List<KeyCombination> keys) {
        listening = false;
        if (!actions.bindable(action)) {
            hint.setText("A recent file cannot have a key.");
            return;
        }
        List<Action> losers = actions.bind(action, keys);
        hint.setText("\"" + action.name() + "\" has " + (keys.isEmpty() ? "no key" : action.keyWords()) + "."
                + losers.stream()
                        .map(other -> " \"" + other.name() + "\" has lost it.")
                        .collect(Collectors.joining()));
        list.refresh();
    }

    private static final class Row extends ListCell<Entry> {
        @Override
        protected void updateItem(@Nullable Entry entry, boolean empty) {
            super.updateItem(entry, empty);
            setPrefWidth(0);
            if (empty || entry == null) {
                setGraphic(null);
                return;
            }
            HBox row = new HBox(
                    10,
                    Controls.label(entry.action().name()),
                    Controls.label(entry.place(), "muted", "small"),
                    Controls.spacer(),
                    Controls.unshrinkable(Controls.label(entry.action().keyWords())));
            row.setAlignment(Pos.CENTER_LEFT);
            row.setOpacity(entry.action().enabled() ? 1 : 0.55);
            setAccessibleText(entry.action().name());
            setGraphic(row);
        }
    }
}
