package hitsmith.ui.canvas;

import hitsmith.edit.Layer;
import hitsmith.model.BoxKind;
import hitsmith.ui.action.Action;
import hitsmith.ui.action.Actions;
import hitsmith.ui.paint.Palette;
import hitsmith.ui.state.Changed;
import hitsmith.ui.state.Editor;
import hitsmith.ui.state.ViewOptions;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Orientation;
import javafx.geometry.Pos;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToolBar;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Rectangle;
import org.kordamp.ikonli.feather.Feather;

/** An icon for each tool, down the left of the canvas. */
final class ToolStrip extends ToolBar {
    private List<BoxKind> kinds = List.of();

    ToolStrip(Editor editor, ViewOptions view, Actions actions, Tools tools) {
        getStyleClass().add("tools");
        setAccessibleText("Tools");
        setOrientation(Orientation.VERTICAL);
        setMinHeight(0);
        getItems().add(actions.get("select-tool").button(Tools.SELECT.icon()));
        Stream.of(
                        Layer.of(BoxKind.HIT),
                        Layer.of(BoxKind.HURT),
                        Layer.of(BoxKind.PUSH),
                        Layer.Marker.ORIGIN,
                        Layer.Marker.DRAWING,
                        Layer.Marker.POINT,
                        Layer.Marker.PROJECTILE)
                .forEach(layer -> getItems().add(button(actions.get(layer.noun() + "-tool"), layer)));
        int first = getItems().size();
        getItems().add(actions.get("new-kind").button(Feather.PLUS));
        editor.on(
                () -> {
                    if (!kinds.equals(editor.fighter().kinds())) {
                        getItems().remove(first, first + kinds.size());
                        kinds = editor.fighter().kinds();
                        getItems()
                                .addAll(
                                        first,
                                        kinds.stream()
                                                .map(Layer::of)
                                                .map(layer -> button(tools.tool(layer), layer))
                                                .toList());
                    }
                },
                Changed.FIGHTER);
        // The user's own kinds have no lasting action, which would keep their buttons up to date.
        view.changed.on(() -> IntStream.range(0, kinds.size())
                .forEach(i -> ((ToggleButton) getItems().get(first + i))
                        .setSelected(Layer.of(kinds.get(i)).equals(view.tool.get()))));
    }

    /** A stripe in the colour of its boxes lies under the icon. */
    private static ButtonBase button(Action action, Layer layer) {
        ButtonBase button = action.button(Tools.lookOf(layer).icon());
        if (layer != Layer.Marker.DRAWING) {
            VBox both = new VBox(2, button.getGraphic(), new Rectangle(16, 3, Palette.of(layer)));
            both.setAlignment(Pos.CENTER);
            button.setGraphic(both);
        }
        return button;
    }
}
