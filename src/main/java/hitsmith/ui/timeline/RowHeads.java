package hitsmith.ui.timeline;

import hitsmith.edit.Track;
import hitsmith.io.json.JsonObject;
import hitsmith.ui.control.Controls;
import hitsmith.ui.state.Editor;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The name of each row that is in view, with its switches to hide, lock and fold it. */
final class RowHeads extends VBox {
    private final Editor editor;
    private final RowsModel model;
    private final LaneMenus menus;

    RowHeads(Editor editor, RowsModel model, LaneMenus menus) {
        this.editor = editor;
        this.model = model;
        this.menus = menus;
        setMinHeight(0);
    }

    void show(int first, int count) {
        List<Row> rows = model.rows().stream().skip(first).limit(count).toList();
        while (getChildren().size() < rows.size()) {
            getChildren().add(new Head());
        }
        getChildren().remove(rows.size(), getChildren().size());
        for (int i = 0; i < rows.size(); i++) {
            ((Head) getChildren().get(i)).show(rows.get(i));
        }
    }

    private final class Head extends HBox {
        private final Button eye = switchFor(model::toggleHidden);
        private final Button lock = switchFor(model::toggleLocked);
        private final Label name = Controls.explained(Controls.label("", "small"), "");
        private Row row = new Row.Single(Track.FIRST_HIT, true);

        Head() {
            getStyleClass().add("row-head");
            setMinHeight(Bars.ROW);
            setMaxHeight(Bars.ROW);
            name.setMaxWidth(Double.MAX_VALUE);
            HBox.setHgrow(name, Priority.ALWAYS);
            name.setOnMousePressed(this::press);
            getChildren().addAll(eye, lock, name);
        }

        private Button switchFor(Consumer<Row.OfBoxes> toggle) {
            return Controls.styled(
                    Controls.iconic(Controls.button("", "", () -> toggle.accept((Row.OfBoxes) row)), Feather.EYE, ""),
                    "flat");
        }

        private void press(MouseEvent mouse) {
            Controls.focusHome(this);
            if (row instanceof Row.Kind kind) {
                model.fold(kind.layer(), !kind.folded());
            } else if (row instanceof Row.Single single) {
                model.select(single, editor.selection().frame(), true, mouse.isShiftDown());
            } else {
                menus.of(((Row.InLane) row).lane())
                        .show(getScene().getWindow(), mouse.getScreenX(), mouse.getScreenY());
            }
        }

        void show(Row shown) {
            row = shown;
            String words = model.words(row);
            name.setId("row-" + words.replaceAll("\\W+", "-"));
            name.setText(
                    row instanceof Row.Kind kind
                            ? (kind.folded() ? "▸ " : "▾ ") + words
                            : row instanceof Row.InLane in
                                    ? JsonObject.word(in.lane().sort())
                                    : (((Row.Single) row).alone() ? "" : "     ") + words);
            name.setAccessibleHelp(model.describe(row)
                    + (row instanceof Row.Kind
                            ? ". Click to fold or unfold"
                            : row instanceof Row.Single ? ". Click to select" : ". Click for its menu"));
            Controls.mark(this, "chosen", model.selected(row));
            Stream.of(eye, lock).forEach(button -> button.setVisible(row instanceof Row.OfBoxes));
            if (row instanceof Row.OfBoxes boxes) {
                state(
                        eye,
                        model.hidden(boxes),
                        model.hidden(boxes) ? Feather.EYE_OFF : Feather.EYE,
                        (model.hidden(boxes) ? "Show " : "Hide ") + words);
                state(
                        lock,
                        model.locked(boxes),
                        model.locked(boxes) ? Feather.LOCK : Feather.UNLOCK,
                        (model.locked(boxes) ? "Unlock " : "Lock ") + words);
            }
        }

        private void state(Button button, boolean on, Ikon icon, String doing) {
            ((FontIcon) button.getGraphic()).setIconCode(icon);
            button.setAccessibleText(doing);
            button.setAccessibleHelp(doing);
            Controls.mark(button, "on", on);
        }
    }
}
