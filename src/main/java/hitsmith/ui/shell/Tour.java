package hitsmith.ui.shell;

import hitsmith.art.image.Sprite;
import hitsmith.edit.EditState;
import hitsmith.edit.Layer;
import hitsmith.model.BoxKind;
import hitsmith.model.Fighter;
import hitsmith.model.geometry.Rect;
import hitsmith.ui.canvas.FrameCanvas;
import hitsmith.ui.control.Controls;
import hitsmith.ui.state.Changed;
import hitsmith.ui.state.Editor;
import hitsmith.ui.state.Mode;
import hitsmith.ui.timeline.Timeline;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.geometry.BoundingBox;
import javafx.geometry.Bounds;
import javafx.geometry.Rectangle2D;
import javafx.geometry.Side;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Polygon;
import org.jspecify.annotations.Nullable;

/** Leads through one attack on fresh art: box it, time it, try it and export it. A step ends when it has been done, and the tour never takes the keyboard. */
final class Tour extends Pane {
    private static final double WIDTH = 300;
    private static final double POINT = 9;

    /** The frame on which the practice attack's sword is right out. */
    private static final int BLOW = 2;

    /** The card is on that side of a place in the scene, which is null while it is off screen. {@code done} is asked of the work as it was when the step began. */
    private record Step(
            Supplier<@Nullable Bounds> place, Side side, String title, String words, Predicate<Fighter> done) {}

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
                        this::blow,
                        Side.TOP,
                        "Find the blow",
                        "The blue hurtboxes were drafted from the pixels. This stab has no hitbox yet. Click frame "
                                + (BLOW + 1) + " below, where the sword is right out.",
                        was -> editor.selection().frame() == BLOW
                                || editor.work().animation().strikes()),
                new Step(
                        () -> control("#hitbox-tool"),
                        Side.RIGHT,
                        "Take the Hitbox tool",
                        "Click the lightning bolt, or press I.",
                        was -> Layer.of(BoxKind.HIT).equals(app.view().tool.get())
                                || editor.work().animation().strikes()),
                new Step(
                        this::blade,
                        Side.BOTTOM,
                        "Click the blade",
                        "One click boxes it, and makes the frames of the blow active.",
                        was -> editor.work().animation().strikes()),
                new Step(
                        this::blow,
                        Side.TOP,
                        "Time it",
                        "The red bar is over the frames that hit. Drag its end, or drag a thick border in the coloured ticks to make the stab faster.",
                        was -> !was.equals(editor.fighter())),
                new Step(
                        () -> control("#sandbox-view"),
                        Side.BOTTOM,
                        "Try it",
                        "The Sandbox plays the stab against a dummy.",
                        was -> editor.mode.get() == Mode.SANDBOX),
                new Step(
                        () -> control("#export"),
                        Side.BOTTOM,
                        "Export it",
                        "Press Enter to see on which tick it hits. Then export it, as hitboxes.json or for your engine.",
                        was -> editor.fighter().export() != null),
                new Step(
                        () -> control("#export"),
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

    private @Nullable Bounds control(String id) {
        Node control = getScene().lookup(id);
        return control == null ? null : control.localToScene(control.getLayoutBounds());
    }

    private @Nullable Bounds blow() {
        return getScene().lookup("#timeline") instanceof Timeline timeline
                        && app.editor().work().animation().frames().size() > BLOW
                ? new BoundingBox(
                        timeline.screenToLocal(timeline.onScreen(BLOW, -1)).getX()
                                + timeline.localToScene(0, 0).getX(),
                        timeline.localToScene(0, 0).getY(),
                        0,
                        0)
                : null;
    }

    /** The front of the drawing on screen. */
    private @Nullable Bounds blade() {
        EditState work = app.editor().work();
        Sprite sprite = app.editor().project().sprite(work.animation(), work.frame());
        Rect all = sprite.bounds();
        Rect front = all == null
                ? null
                : sprite.solidWithin(Rect.ofEdges(all.right() - all.w() / 5, all.y(), all.right(), all.bottom()));
        if (front == null || !(getScene().lookup("#canvas") instanceof FrameCanvas canvas)) {
            return null;
        }
        Rectangle2D at = canvas.viewport.get().of(front);
        return canvas.localToScene(new BoundingBox(at.getMinX(), at.getMinY(), at.getWidth(), at.getHeight()));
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
        Bounds at = now.place().get();
        if (at == null) {
            card.relocate((getWidth() - WIDTH) / 2, 60);
        } else {
            place(card, sceneToLocal(at), now.side());
        }
    }

    /** The card points at its control. */
    private void place(VBox card, Bounds at, Side side) {
        double height = card.prefHeight(WIDTH);
        double x = side == Side.RIGHT ? at.getMaxX() : at.getCenterX();
        double y = side == Side.RIGHT ? at.getCenterY() : side == Side.TOP ? at.getMinY() : at.getMaxY();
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
