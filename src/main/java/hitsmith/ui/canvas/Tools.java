package hitsmith.ui.canvas;

import hitsmith.edit.KindEdits;
import hitsmith.edit.Layer;
import hitsmith.model.BoxKind;
import hitsmith.model.Words;
import hitsmith.model.geometry.ShapeType;
import hitsmith.ui.action.Action;
import hitsmith.ui.action.Actions;
import hitsmith.ui.dialog.Dialogs;
import hitsmith.ui.state.Changed;
import hitsmith.ui.state.Editor;
import hitsmith.ui.state.Mode;
import hitsmith.ui.state.ViewOptions;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;

/** The tools' actions, and how each tool looks. */
final class Tools {
    /** {@code hint} says in a few words how it is used. */
    record Look(String key, Ikon icon, String hint) {}

    static final Look SELECT = new Look("V", Feather.MOUSE_POINTER, "Drag a box, or one of its sides");

    private static final Look OWN_KIND = new Look("", Feather.TAG, "Drag a box");
    private static final Map<Layer, Look> LOOKS = Map.of(
            Layer.of(BoxKind.HURT),
            new Look("U", Feather.USER, "Click a limb, or drag a box"),
            Layer.of(BoxKind.HIT),
            new Look("I", Feather.ZAP, "Click a fist or a blade, or drag a box"),
            Layer.of(BoxKind.PUSH),
            new Look("B", Feather.SQUARE, "Drag the box that keeps bodies apart"),
            Layer.Marker.ORIGIN,
            new Look("O", Feather.CROSSHAIR, "Click between the feet"),
            Layer.Marker.DRAWING,
            new Look("Z", Feather.MOVE, "Drag the drawing"),
            Layer.Marker.POINT,
            new Look("T", Feather.MAP_PIN, "Click a hand, a muzzle or another place"),
            Layer.Marker.PROJECTILE,
            new Look("L", Feather.NAVIGATION, "Click where it is launched"));

    private final Editor editor;
    private final ViewOptions view;
    private final Dialogs dialogs;

    Tools(Editor editor, ViewOptions view, Dialogs dialogs) {
        this.editor = editor;
        this.view = view;
        this.dialogs = dialogs;
        editor.on(this::dropMissingTool, Changed.FIGHTER);
        editor.mode.addListener((property, was, mode) -> {
            if (mode == Mode.OVERVIEW
                    && view.tool.get() != null
                    && !view.tool.get().perFrame()) {
                view.tool.set(null);
            }
        });
    }

    static Look lookOf(Layer layer) {
        return LOOKS.getOrDefault(layer, OWN_KIND);
    }

    static String nameOf(Layer layer) {
        return layer == Layer.Marker.DRAWING ? layer.label() : Words.capitalised(layer.noun());
    }

    void addTo(Actions actions) {
        BooleanSupplier showing = () -> editor.isOpen() && editor.mode.get().editsBoxes();
        actions.add(
                "Tools",
                showing,
                new Action("select-tool", "Select tool", SELECT.key(), () -> view.tool.set(null))
                        .checkedWhen(() -> view.tool.get() == null));
        Stream.concat(Layer.builtIn().stream(), Stream.of(Layer.Marker.DRAWING))
                .forEach(layer -> actions.add("Tools", showing, tool(layer)));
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
        actions.addChanging(
                "Edit",
                "Draw a kind of your own",
                () -> editor.fighter().kinds().stream()
                        .map(kind -> tool(Layer.of(kind)))
                        .toList());
    }

    Action tool(Layer layer) {
        return new Action(
                        layer.noun() + "-tool",
                        nameOf(layer) + " tool",
                        lookOf(layer).key(),
                        () -> {
                            // The Overview shows neither the pushbox nor the origin.
                            editor.mode.set(
                                    layer.perFrame() && editor.mode.get().editsBoxes()
                                            ? editor.mode.get()
                                            : Mode.BOXES);
                            view.tool.set(layer);
                        })
                .checkedWhen(() -> layer.equals(view.tool.get()));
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
