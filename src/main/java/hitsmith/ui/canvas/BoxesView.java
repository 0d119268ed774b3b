package hitsmith.ui.canvas;

import hitsmith.edit.Layer;
import hitsmith.io.json.JsonObject;
import hitsmith.model.Words;
import hitsmith.ui.action.Action;
import hitsmith.ui.action.Actions;
import hitsmith.ui.action.RightClick;
import hitsmith.ui.control.Controls;
import hitsmith.ui.dialog.Dialogs;
import hitsmith.ui.paint.Backdrops;
import hitsmith.ui.paint.Density;
import hitsmith.ui.state.Changed;
import hitsmith.ui.state.Editor;
import hitsmith.ui.state.Mode;
import hitsmith.ui.state.ViewOptions;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;

/** The canvas or the Overview, under their tools, and the View menu that goes with them. */
public final class BoxesView extends BorderPane {

    public final FrameCanvas canvas;

    public BoxesView(
            Editor editor, ViewOptions view, Actions actions, ClickModel clicks, Dialogs dialogs, Node overview) {
        canvas = new FrameCanvas(editor, view, clicks);
        BooleanSupplier showing = () -> editor.isOpen() && editor.mode.get().editsBoxes();
        Tools tools = new Tools(editor, view, dialogs);
        tools.addTo(actions);
        actions.offerOn(canvas, () -> RightClick.onArt(editor));
        addViewActions(view, actions, showing);
        editor.on(view::startAfresh, Changed.OPENED);
        editor.on(() -> view.suitedGround.set(Backdrops.suiting(editor.project())), Changed.ART);
        Label scope = Controls.named("scope", Controls.label("", "scope"));
        scope.setMouseTransparent(true);
        StackPane.setAlignment(scope, Pos.TOP_LEFT);
        StackPane.setMargin(scope, new Insets(6));
        Runnable showScope = () -> {
            scope.setVisible(
                    editor.shown().selection().frame() == editor.selection().frame());
            if (!editor.previewing()) {
                scope.setText(canvas.model.scope());
                Controls.mark(scope, "many", canvas.model.reachesMany());
            }
        };
        editor.on(showScope, Changed.EDIT_ENDED, Changed.FIGHTER, Changed.SELECTION, Changed.PREVIEW);
        view.changed.on(showScope);
        setTop(new ToolOptions(editor, view, actions, canvas));
        setLeft(new ToolStrip(editor, view, actions, tools));
        StackPane single = new StackPane(canvas, scope);
        setCenter(single);
        editor.mode.addListener((property, was, mode) -> setCenter(mode == Mode.OVERVIEW ? overview : single));
    }

    private void addViewActions(ViewOptions view, Actions actions, BooleanSupplier showing) {
        actions.add(
                "View",
                showing,
                Action.toggle("onion-skin", "Onion skin", "F3", view.onionSkin),
                Action.toggle("idle-ghost", "A ghost of the idle pose", "F4", view.idleGhost),
                Action.toggle("ground-line", "Ground line", "", view.groundLine),
                Action.toggle("switched-off-hitboxes", "Hitboxes that are switched off", "Shift+A", view.switchedOff),
                Action.toggle(
                        "flipped-preview", "Flip the view, as when facing the other way", "Shift+F", view.flipped),
                // The key is given by its character, because JavaFX shows the Quote key as a double quote.
                Action.toggle("pixel-grid", "Pixel grid", "Shortcut+'\\''", view.pixelGrid),
                Action.toggle("snapping", "Snap to the edges of boxes and art", "Shift+S", view.snapping));
        actions.add(
                "View/Backdrop",
                showing,
                Stream.of(ViewOptions.Ground.values())
                        .map(ground -> new Action(
                                        "backdrop-" + JsonObject.word(ground),
                                        Words.capitalised(ground.name().toLowerCase(Locale.ROOT)),
                                        "",
                                        () -> view.ground.set(ground))
                                .checkedWhen(() -> view.ground.get() == ground))
                        .toArray(Action[]::new));
        actions.add(
                "View/Show",
                showing,
                Layer.builtIn().stream()
                        .map(layer -> Action.toggle(
                                "show-" + layer.noun(),
                                "Show " + layer.noun(),
                                layerKey("Alt+", layer),
                                view.shown(layer)))
                        .toArray(Action[]::new));
        actions.add(
                "View/Lock",
                showing,
                Layer.builtIn().stream()
                        .map(layer -> Action.toggle(
                                "lock-" + layer.noun(),
                                "Lock " + layer.noun(),
                                layerKey("Alt+Shift+", layer),
                                view.locked(layer)))
                        .toArray(Action[]::new));
        List<Action> zooms = new ArrayList<>(List.of(
                new Action(
                        "zoom-in",
                        "Zoom in",
                        "Equals Shift+Equals Plus Add",
                        () -> canvas.zoomTo(canvas.viewport.get().zoomStep(1))),
                new Action(
                        "zoom-out",
                        "Zoom out",
                        "Minus Subtract",
                        () -> canvas.zoomTo(canvas.viewport.get().zoomStep(-1))),
                new Action("zoom-to-fit", "Zoom to fit", "Shortcut+0", canvas::fit)));
        IntStream.range(0, 6)
                .forEach(power -> zooms.add(new Action(
                        "zoom-" + (100 << power),
                        "Zoom " + (100 << power) + "%",
                        String.valueOf(power + 1),
                        () -> canvas.zoomTo((1 << power) / Density.get()))));
        actions.add("View/Zoom", showing, zooms.toArray(Action[]::new));
    }

    private static String layerKey(String modifiers, Layer layer) {
        return layer instanceof Layer.Boxes && !Tools.lookOf(layer).key().isEmpty()
                ? modifiers + Tools.lookOf(layer).key()
                : "";
    }
}
