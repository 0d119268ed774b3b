package hitsmith.ui.shell;

import hitsmith.edit.Layer;
import hitsmith.model.BoxKind;
import hitsmith.model.Fighter;
import hitsmith.ui.control.Controls;
import hitsmith.ui.state.Changed;
import hitsmith.ui.state.Editor;
import hitsmith.ui.state.Mode;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.geometry.Bounds;
import javafx.geometry.Side;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Polygon;

/** Leads through one attack on fresh art: box it, time it, try it and export it. A step ends when it has been done, and the tour never takes the keyboard. */
final class Tour extends Pane {
    private static final double WIDTH = 300;
    private static final double POINT = 9;

    /** The frame on which the practice attack's sword is right out. */
    private static final int BLOW = 2;

    /** The card is at {@code control}, on that side of it. {@code done} is asked of the work as it was when the step began. */
    private record Step(String control, Side side, String title, String words, Predicate<Fighter> done) {}

    private final Services app;
    private final List<Step> steps;
    private int step;
    private Fighter before;

    Tour(Services app) {
        this.app = app;
        Editor editor = app.editor();
        before = editor.fighter();
        steps = List.of(
                new Step(
                        "#frames",
                        Side.TOP,
                        "Find the blow",
                        "The blue hurtboxes were drafted from the pixels. This stab has no hitbox yet. Click frame "
                                + (BLOW + 1) + " below, where the sword is right out.",
                        was -> editor.selection().frame() == BLOW
                                || editor.work().animation().strikes()),
                new Step(
                        "#hitbox-tool",
                        Side.RIGHT,
                        "Take the Hit tool",
                        "Click the lightning bolt, or press I.",
                        was -> Layer.of(BoxKind.HIT).equals(app.view().tool.get())
                                || editor.work().animation().strikes()),
                new Step(
                        "#hitbox-tool",
                        Side.RIGHT,
                        "Click the blade",
                        "One click boxes it, and makes the frames of the blow active.",
                        was -> editor.work().animation().strikes()),
                new Step(
                        "#frames",
                        Side.TOP,
                        "Time it",
                        "The red bar is over the frames that hit. Drag its end, or drag a thick border in the coloured ticks to make the stab faster.",
                        was -> !was.equals(editor.fighter())),
                new Step(
                        "#sandbox-view",
                        Side.BOTTOM,
                        "Try it",
                        "The Sandbox plays the stab against a dummy.",
                        was -> editor.mode.get() == Mode.SANDBOX),
                new Step(
                        "#export",
                        Side.BOTTOM,
                        "Export it",
                        "Press Enter to see on which tick it hits. Then export it, as hitboxes.json or for your engine.",
                        was -> editor.fighter().export() != null),
                new Step(
                        "#export",
                        Side.BOTTOM,
                        "That is the whole job",
                        "Now drop your own art on the window. Its attacks are drafted too, so you only correct them.",
                        was -> false));
        step = steps.size();
        setPickOnBounds(false);
        editor.on(() -> show(steps.size()), Changed.OPENED);
        editor.on(this::follow, Changed.FIGHTER, Changed.SELECTION);
        app.view().changed.on(this::follow);
        editor.mode.addListener((property, was, now) -> follow());
        layoutBoundsProperty().addListener((property, was, now) -> follow());
    }

    void start() {
        app.opening().openPractice(() -> Platform.runLater(() -> begin(0)));
    }

    private void begin(int index) {
        before = app.editor().fighter();
        step = index;
        follow();
    }

    /** The step's control may have moved, or gone with its view. */
    private void follow() {
        if (step < steps.size()) {
            Platform.runLater(() -> {
                if (step < steps.size() && steps.get(step).done().test(before)) {
                    begin(step + 1);
                } else {
                    show(step);
                }
            });
        }
    }

    private void show(int index) {
        step = index;
        getChildren().clear();
        if (index >= steps.size()) {
            return;
        }
        Step now = steps.get(index);
        boolean last = index == steps.size() - 1;
        Button next = Controls.named(
                "tour-next", Controls.button("Next", "Goes on without doing this step", () -> begin(index + 1)));
        Button stop = Controls.button(
                last ? "Done" : "End the tour", "Help > Take the tour brings it back", () -> show(steps.size()));
        Stream.of(next, stop).forEach(button -> button.setFocusTraversable(false));
        Controls.present(next, !last);
        VBox card = Controls.styled(
                new VBox(
                        Controls.label(
                                (last ? "" : (index + 1) + " of " + (steps.size() - 1) + ": ") + now.title(),
                                "heading"),
                        Controls.paragraph(now.words()),
                        new HBox(6, Controls.spacer(), stop, next)),
                "callout");
        card.setPrefWidth(WIDTH);
        getChildren().add(card);
        getScene().getRoot().applyCss();
        getScene().getRoot().layout();
        Node control = getScene().lookup(now.control());
        if (control == null) {
            card.relocate((getWidth() - WIDTH) / 2, 60);
        } else {
            place(card, sceneToLocal(control.localToScene(control.getLayoutBounds())), now.side());
        }
    }

    /** The card points at its control. */
    private void place(VBox card, Bounds at, Side side) {
        double height = card.prefHeight(WIDTH);
        double x = side == Side.RIGHT ? at.getMaxX() : side == Side.TOP ? at.getMinX() + 30 : at.getCenterX();
        double y = side == Side.RIGHT ? at.getCenterY() : side == Side.TOP ? at.getMinY() - 28 : at.getMaxY();
        double toward = side == Side.TOP ? -POINT : POINT;
        card.relocate(
                Math.max(8, Math.min(getWidth() - WIDTH - 8, side == Side.RIGHT ? x + POINT : x - WIDTH / 2)),
                side == Side.RIGHT ? y - 24 : side == Side.TOP ? y - POINT - height : y + POINT);
        getChildren()
                .add(Controls.styled(
                        side == Side.RIGHT
                                ? new Polygon(x, y, x + POINT + 1, y - POINT, x + POINT + 1, y + POINT)
                                : new Polygon(x, y, x - POINT, y + 1.1 * toward, x + POINT, y + 1.1 * toward),
                        "callout-point"));
    }
}
