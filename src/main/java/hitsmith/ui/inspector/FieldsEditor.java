package hitsmith.ui.inspector;

import hitsmith.model.Names;
import hitsmith.problem.InputProblem;
import hitsmith.ui.control.CommitField;
import hitsmith.ui.control.Controls;
import hitsmith.ui.control.Form;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import javafx.application.Platform;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The user's own keys and values. Clearing a key removes its field. */
final class FieldsEditor extends VBox {
    /** Makes one undo step, in which each thing that is selected has its fields changed. */
    @FunctionalInterface
    interface Editing {
        void edit(String label, UnaryOperator<Map<String, String>> change);
    }

    private final String owner;
    private final Supplier<Map<String, String>> fields;
    private final Editing change;
    private final List<CommitField> entries = new ArrayList<>();

    private FieldsEditor(String owner, Supplier<Map<String, String>> fields, Editing change) {
        super(4);

        this.owner = owner;
        this.fields = fields;
        this.change = change;
        Button add = Controls.explained(
                new Button("Add your own " + owner + " field", new FontIcon(Feather.PLUS)),
                "A key and a value for your game, such as sound = clang. It is saved and exported");
        add.setId("add-" + owner + "-field");
        add.setOnAction(event -> {
            String key = Names.unique("key", fields.get().keySet());
            edit(map -> map.putIfAbsent(key, ""));

            entries.stream()
                    .filter(entry -> entry.getText().equals(key))
                    .findFirst()
                    .ifPresent(CommitField::requestFocus);
        });
        getChildren().add(Controls.styled(add, "small"));
    }

    static void add(Form form, String owner, Supplier<Map<String, String>> fields, Editing change) {
        FieldsEditor added = new FieldsEditor(owner, fields, change);
        form.add(added, added::refresh);
    }

    private void edit(Consumer<Map<String, String>> mutation) {
        change.edit("Change the " + owner + "'s fields", old -> {
            Map<String, String> copy = new HashMap<>(old);
            mutation.accept(copy);
            return copy;
        });
    }

    private String key(int row) {
        return fields.get().keySet().stream().skip(row).findFirst().orElse("");
    }

    private void refresh() {
        while (entries.size() < 2 * fields.get().size()) {
            addRow(entries.size() / 2);
        }
        for (int row = 0; row < entries.size() / 2; row++) {
            Controls.present(getChildren().get(row), row < fields.get().size());
        }
        entries.forEach(CommitField::refresh);
    }

    private void addRow(int row) {
        CommitField key = new CommitField("Key", () -> key(row), typed -> rename(row, typed.strip()));
        CommitField value = new CommitField(
                "Value", () -> fields.get().getOrDefault(key(row), ""), typed -> edit(map -> map.put(key(row), typed)));
        value.setPromptText("value");
        entries.addAll(List.of(key, value));
        Button remove = Controls.iconic(
                Controls.button("", "Remove this field", () -> rename(row, "")), Feather.X, "Remove field");
        getChildren().add(row, Controls.styled(new HBox(key, value, remove), "form-row"));
    }

    private void rename(int row, String name) {
        String old = key(row);
        edit(map -> {
            String value = map.remove(old);
            if (value != null && !name.isEmpty() && map.putIfAbsent(name, value) != null) {
                throw new InputProblem("there is already a field named '" + name + "'");
            }
        });
        // Fields are kept in order of their keys, so the value to type next may now be on another row.
        int now = List.copyOf(fields.get().keySet()).indexOf(name);
        if (now >= 0 && now != row) {
            Platform.runLater(entries.get(2 * now + 1)::requestFocus);
        }
    }
}
