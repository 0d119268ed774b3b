package hitsmith.ui.canvas;

import hitsmith.edit.Layer;
import hitsmith.model.BoxKind;
import hitsmith.model.geometry.ShapeType;
import hitsmith.ui.action.Actions;
import hitsmith.ui.control.Controls;
import hitsmith.ui.state.Changed;
import hitsmith.ui.state.Editor;
import hitsmith.ui.state.Mode;
import hitsmith.ui.state.ViewOptions;
import java.util.stream.Stream;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;

/** Above the canvas: the chosen tool with its options, and the switches for how the art is shown. */
final class ToolOptions extends HBox {
    ToolOptions(Editor editor, ViewOptions view, Actions actions, FrameCanvas canvas) {
        getStyleClass().addAll("strip", "options");
        Label name = Controls.unshrinkable(Controls.named("tool", Controls.label("", "heading")));
        Label hint = Controls.explained(Controls.label("", "muted", "small"), "");
        hint.accessibleHelpProperty().bind(hint.textProperty());
        hint.setMinWidth(0);
        HBox shapes = group(Stream.of(ShapeType.values())
                .map(type -> actions.get("draw-" + type.noun() + "s")
                        .button(
                                switch (type) {
                                    case RECTANGLE -> Feather.SQUARE;
                                    case CIRCLE -> Feather.CIRCLE;
                                    case CAPSULE -> Feather.TOGGLE_LEFT;
                                })));
        HBox liningUp = group(Stream.of(
                actions.get("line-up-the-feet").button("Line up the feet"),
                actions.get("clear-offsets").button("Clear")));
        ButtonBase posture = actions.get("edit-the-posture").button("Posture");
        Label zoom = Controls.unshrinkable(
                Controls.explained(Controls.label("", "muted", "small"), "Zoom. Turn the wheel, or press 1 to 6"));
        zoom.textProperty().bind(canvas.viewport.map(at -> Math.round(at.pixelZoom() * 100) + "%"));
        HBox canvasOnly = group(Stream.of(
                actions.get("onion-skin").button(Feather.LAYERS),
                actions.get("idle-ghost").button(Feather.USERS),
                actions.get("zoom-to-fit").button(Feather.MAXIMIZE),
                zoom));
        getChildren()
                .addAll(
                        name,
                        shapes,
                        liningUp,
                        posture,
                        hint,
                        Controls.spacer(),
                        group(Stream.of(
                                actions.get("snapping").button(Feather.HASH),
                                actions.get("flipped-preview").button(Feather.REPEAT),
                                canvasOnly)));
        Runnable refresh = () -> {
            Layer tool = view.tool.get();
            name.setText(tool == null ? "Select" : Tools.nameOf(tool));
            hint.setText((tool == null ? Tools.SELECT : Tools.lookOf(tool)).hint());
            Controls.present(shapes, tool instanceof Layer.Boxes && tool.perFrame());
            Controls.present(liningUp, view.liningUp());
            Controls.present(
                    posture,
                    !editor.fighter().postures().isEmpty()
                            && (tool == null || tool.equals(Layer.of(BoxKind.HURT)) || editor.editsPosture.get()));
            Controls.present(canvasOnly, editor.mode.get() != Mode.OVERVIEW);
        };
        view.changed.on(refresh);
        editor.on(refresh, Changed.FIGHTER);
        editor.mode.addListener((property, was, now) -> refresh.run());
        editor.editsPosture.addListener((property, was, on) -> {
            actions.refresh();
            refresh.run();
        });
        refresh.run();
    }

    private static HBox group(Stream<? extends Node> nodes) {
        HBox group = Controls.unshrinkable(new HBox(3, nodes.toArray(Node[]::new)));
        group.setAlignment(Pos.CENTER_LEFT);
        return group;
    }
}
