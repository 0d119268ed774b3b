package hitsmith.ui.canvas;

import hitsmith.edit.KindEdits;
import hitsmith.edit.Layer;
import hitsmith.model.BoxKind;
import hitsmith.model.Words;
import hitsmith.model.geometry.ShapeType;
import hitsmith.ui.action.Action;
import hitsmith.ui.action.Actions;
import hitsmith.ui.control.Controls;
import hitsmith.ui.dialog.Dialogs;
import hitsmith.ui.paint.Palette;
import hitsmith.ui.state.Changed;
import hitsmith.ui.state.Editor;
import hitsmith.ui.state.Mode;
import hitsmith.ui.state.ViewOptions;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ToolBar;
import javafx.scene.shape.Rectangle;
import org.kordamp.ikonli.feather.Feather;

/** The tools, and the switches for how the art is shown. The tools that few moves need are folded into a menu. */
final class ToolStrip extends ToolBar {
    private static final Map<Layer, String> KEYS = Map.of(
            Layer.of(BoxKind.HURT),
            "U",
            Layer.of(BoxKind.HIT),
            "I",
            Layer.of(BoxKind.PUSH),
            "B",
            Layer.Marker.ORIGIN,
            "O",
            Layer.Marker.POINT,
            "T",
            Layer.Marker.PROJECTILE,
            "L");

    private final Editor editor;
    private final ViewOptions view;
    private final Actions actions;
    private final Dialogs dialogs;

    ToolStrip(Editor editor, ViewOptions view, Actions actions, Dialogs dialogs) {
        this.editor = editor;
        this.view = view;
        this.actions = actions;
        this.dialogs = dialogs;
        getStyleClass().add("strip");
        addActions();
        getItems().add(actions.get("select-tool").button(Feather.MOUSE_POINTER));
        for (Layer layer :
                List.of(Layer.of(BoxKind.HURT), Layer.of(BoxKind.HIT), Layer.of(BoxKind.PUSH), Layer.Marker.ORIGIN)) {
            ButtonBase button = actions.get(layer.noun() + "-tool").button(layer.label());
            button.setGraphic(swatch(layer));
            getItems().add(button);
        }
        MenuButton more = menu("more-tools", "Points, projectiles, and kinds of box that you name", this::moreTools);
        MenuButton shape = menu(
                "shape-tool",
                "The shape that the tools draw (S)",
                () -> Stream.of(ShapeType.values())
                        .map(type -> actions.get("draw-" + type.noun() + "s").menuItem())
                        .toList());
        Runnable refresh = () -> {
            Layer tool = view.tool.get();
            boolean folded = tool != null
                    && getItems().stream()
                            .noneMatch(node -> (tool.noun() + "-tool").equals(node.getId())
                                    && Layer.builtIn().contains(tool));
            more.setText(tool != null && folded ? tool.label() : "More");
            more.setGraphic(tool != null && folded ? swatch(tool) : null);
            Controls.mark(more, "chosen", folded);
            shape.setText(Words.capitalised(view.shape.get().noun()));
        };
        view.changed.on(refresh);
        refresh.run();
        editor.on(this::dropMissingTool, Changed.FIGHTER);
        ButtonBase posture = actions.get("edit-the-posture").button("Posture");
        editor.editsPosture.addListener((property, was, on) -> actions.refresh());
        editor.on(() -> Controls.present(posture, !editor.fighter().postures().isEmpty()), Changed.FIGHTER);
        getItems().addAll(more, shape, posture);
    }

    static String keyOf(Layer layer) {
        return KEYS.getOrDefault(layer, "");
    }

    private static Node swatch(Layer layer) {
        return new Rectangle(8, 8, Palette.of(layer));
    }

    private void addActions() {
        BooleanSupplier showing = () -> editor.isOpen() && editor.mode.get().editsBoxes();
        actions.add(
                "Tools",
                showing,
                new Action("select-tool", "Select tool", "V", () -> view.tool.set(null))
                        .checkedWhen(() -> view.tool.get() == null));
        for (Layer layer : Layer.builtIn()) {
            actions.add("Tools", showing, tool(layer, Words.capitalised(layer.noun()) + " tool"));
        }
        for (ShapeType type : ShapeType.values()) {
            actions.add(
                    "Tools",
                    showing,
                    new Action("draw-" + type.noun() + "s", "Draw " + type.noun() + "s", "", () -> view.shape.set(type))
                            .checkedWhen(() -> view.shape.get() == type));
        }
        List<ShapeType> types = List.of(ShapeType.values());
        actions.add(
                "Tools",
                showing,
                new Action(
                        "next-shape",
                        "Draw the next shape",
                        "S",
                        () -> view.shape.set(types.get((types.indexOf(view.shape.get()) + 1) % types.size()))),
                new Action("new-kind", "A new kind of box…", "", this::newKind));
    }

    private Action tool(Layer layer, String name) {
        return new Action(layer.noun() + "-tool", name, keyOf(layer), () -> {
                    // The Overview shows neither the pushbox nor the origin.
                    editor.mode.set(layer.perFrame() ? editor.mode.get() : Mode.BOXES);
                    view.tool.set(layer);
                })
                .checkedWhen(() -> layer.equals(view.tool.get()));
    }

    private List<MenuItem> moreTools() {
        return Stream.of(
                        Stream.of(actions.get("point-tool"), actions.get("projectile-tool")),
                        editor.fighter().kinds().stream().map(kind -> tool(Layer.of(kind), kind.label())),
                        Stream.of(actions.get("new-kind")))
                .flatMap(group -> group)
                .map(Action::menuItem)
                .toList();
    }

    /** Its items exist only while it is open, so that their keys never fire a second time. */
    private MenuButton menu(String id, String help, Supplier<List<MenuItem>> items) {
        MenuButton button = Controls.named(id, Controls.explained(new MenuButton(), help));
        button.setFocusTraversable(false);
        button.setMnemonicParsing(false);
        button.setOnShowing(event -> button.getItems().setAll(items.get()));
        button.setOnHidden(event -> Platform.runLater(() -> {
            button.getItems().removeIf(item -> !button.isShowing());
            Controls.focusHome(button);
        }));
        return button;
    }

    private void newKind() {
        String name = dialogs.askText(
                "A new kind of box",
                "Such as pickup, grab or shield. Its boxes are exported for your game to use, and do not fight. Select one to change the kind's name or colour.",
                "");
        if (name != null) {
            editor.edit(
                    "Add the kind '" + name.strip() + "'",
                    work -> KindEdits.add(
                            work, BoxKind.own(name.strip(), work.fighter().kinds())));
            editor.fighter().kinds().stream()
                    .filter(kind -> kind.key().equals(name.strip()))
                    .forEach(kind -> view.tool.set(Layer.of(kind)));
        }
    }

    private void dropMissingTool() {
        if (view.tool.get() instanceof Layer.Boxes tool
                && tool.kind().role() == BoxKind.Role.OWN
                && !editor.fighter().kinds().contains(tool.kind())) {
            view.tool.set(null);
        }
    }
}
