package hitsmith.ui.action;

import hitsmith.io.Build;
import hitsmith.ui.control.Controls;
import java.util.LinkedHashMap;
import java.util.Map;
import javafx.geometry.Insets;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.stage.Window;

/** Lists every key. */
public final class ShortcutSheet {
    private static final int COLUMNS = 3;

    private ShortcutSheet() {}

    public static void show(Window owner, Actions actions) {
        Map<String, Map<String, String>> sheet = actions.shortcuts();
        Map<String, String> other = new LinkedHashMap<>();
        other.put("Nudge the selection (Shift: 8 px)", "Arrows");
        other.put("Resize the selection", "Alt+Arrows");
        String command = Build.system() == Build.Os.MAC ? "Cmd" : "Ctrl";
        other.put("Pan", "Space+drag, two fingers");
        other.put("Zoom to the pointer", "Wheel, pinch");
        other.put("Drag without snapping", command + "+drag");
        other.put("Add a box or frames", "Shift+click");
        other.put("Select several animations", "Shift+click, " + command + "+click");
        other.put("Abort a drag", "Esc");
        other.put("Offset frames, with Line up", "Arrows");
        other.put("Zoom the timeline", "Wheel over the frames");
        sheet.put("Canvas", other);
        int lines = sheet.values().stream().mapToInt(group -> group.size() + 1).sum();
        HBox columns = new HBox(28);
        int line = 0;
        GridPane column = new GridPane(14, 3);
        for (Map.Entry<String, Map<String, String>> group : sheet.entrySet()) {
            if (columns.getChildren().size() * lines <= (line + group.getValue().size() / 2) * COLUMNS) {
                column = new GridPane(14, 3);
                columns.getChildren().add(column);
            }
            column.addRow(column.getRowCount(), Controls.label(group.getKey(), "heading"));
            for (Map.Entry<String, String> shortcut : group.getValue().entrySet()) {
                column.addRow(
                        column.getRowCount(),
                        Controls.label(shortcut.getKey(), "small"),
                        Controls.label(shortcut.getValue(), "muted", "small"));
            }
            line += group.getValue().size() + 1;
        }
        ScrollPane scroll = new ScrollPane(columns);
        scroll.setPrefViewportHeight(Math.min(760, owner.getHeight() - 190));
        scroll.setMinViewportHeight(scroll.getPrefViewportHeight() / 2);
        scroll.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        columns.setPadding(new Insets(0, 16, 0, 0));
        Dialog<ButtonType> dialog = new Dialog<>();
        dialog.initOwner(owner);
        dialog.setResizable(true);
        dialog.setTitle("Keyboard shortcuts");
        dialog.getDialogPane().setContent(scroll);
        dialog.getDialogPane().getButtonTypes().add(ButtonType.CLOSE);
        dialog.show();
        scroll.requestFocus();
    }
}
