package hitsmith.ui.timeline;

import hitsmith.edit.EditState;
import hitsmith.edit.Layer;
import hitsmith.model.BoxKind;
import hitsmith.model.id.AnimationId;
import hitsmith.problem.Limits;
import hitsmith.ui.action.Action;
import hitsmith.ui.action.Actions;
import hitsmith.ui.action.RightClick;
import hitsmith.ui.control.Controls;
import hitsmith.ui.dialog.Dialogs;
import hitsmith.ui.state.Changed;
import hitsmith.ui.state.Editor;
import hitsmith.ui.state.Mode;
import hitsmith.ui.state.Signal;
import hitsmith.ui.state.ViewOptions;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.IntConsumer;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.geometry.Orientation;
import javafx.geometry.Point2D;
import javafx.geometry.Side;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.ScrollBar;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** Frames, ticks, boxes and lanes on one time axis, under the transport. */
public final class Timeline extends VBox {
    private static final double HEADS = 136;
    private static final double ZOOM_STEP = 1.5;
    private static final int LEAST_ROWS = 3;

    /** In a lower window, the pictures are small and the hurtboxes start folded. */
    private static final double TALL_WINDOW = 850;

    private final Editor editor;
    private final TimelineModel model;
    private final RowsModel rows;
    private final TimeAxis axis = new TimeAxis();
    private final DragsModel drags;
    private final Transport transport;
    private final Ruler ruler;
    private final Bars bars;
    private final RowHeads heads;
    private final Playhead playhead = new Playhead();
    private final HBox framesHead = Controls.styled(new HBox(), "row-head");
    private final ScrollBar across = new ScrollBar();
    private final ScrollBar down = new ScrollBar();

    /** What the rows were last made from, and what was selected when they were last painted. */
    private List<Object> subject = List.of();

    private List<Object> marked = List.of();
    private AnimationId animation = AnimationId.NONE;

    /** How many rows a person has made room for, or 0. */
    private int wantedRows;

    private boolean tall = true;
    private IntSupplier staged = () -> 0;

    public Timeline(Editor editor, ViewOptions view, Actions actions, Dialogs dialogs) {
        this.editor = editor;
        model = new TimelineModel(editor, view);
        rows = new RowsModel(editor, view);
        drags = new DragsModel(editor, model, rows, axis);
        LaneMenus menus = new LaneMenus(editor, rows.lanes, dialogs);
        transport = new Transport(editor, view, actions, model);
        ruler = new Ruler(editor, view, axis, drags);
        bars = new Bars(editor, view, rows, axis, drags, menus);
        heads = new RowHeads(editor, rows, menus);
        setId("timeline");
        addActions(actions, menus);
        actions.offerOn(ruler, () -> RightClick.FRAMES);
        actions.offerOn(bars, () -> RightClick.onArt(editor));
        Node body = body(actions);
        Node grip = grip();
        getChildren().addAll(grip, transport, body);
        setMinHeight(USE_PREF_SIZE);

        editor.on(this::follow, Changed.EDIT_ENDED, Changed.ART);
        // A drag on the canvas changes no row until it ends.
        editor.on(
                () -> {
                    if (drags.dragging() || !editor.previewing()) {
                        follow();
                    }
                },
                Changed.PREVIEW);
        editor.on(() -> Platform.runLater(this::resize), Changed.OPENED);
        editor.mode.addListener((property, was, mode) -> {
            Stream.of(grip, body).forEach(node -> Controls.present(node, mode != Mode.OVERVIEW && mode != Mode.CAST));
            resize();
        });
        sceneProperty().flatMap(Scene::heightProperty).addListener((property, was, now) -> resize());
        Stream.of(view.changed, rows.changed).forEach(signal -> signal.on(this::repaint));
        rows.refolded.on(this::resize);
        axis.moved.on(this::repaintBars);
        Stream.of(model.played, drags.dropMoved).forEach(signal -> signal.on(this::showPlayhead));
        bars.first.addListener((property, was, now) -> repaint());
        ruler.widthProperty().addListener((property, was, now) -> axis.setWidth(now.doubleValue()));
    }

    private void addActions(Actions actions, LaneMenus menus) {
        BooleanSupplier showing = () -> editor.work().hasFrame() && editor.mode.get() != Mode.OVERVIEW;
        actions.add(
                "View/Timeline",
                showing,
                new Action(
                        "timeline-zoom-in",
                        "Zoom the timeline in",
                        "Shortcut+Equals Shortcut+Add",
                        () -> axis.zoomBy(ZOOM_STEP, axis.x(model.tick()))),
                new Action(
                        "timeline-zoom-out",
                        "Zoom the timeline out",
                        "Shortcut+Minus Shortcut+Subtract",
                        () -> axis.zoomBy(1 / ZOOM_STEP, axis.x(model.tick()))),
                new Action("timeline-fit", "Fit the timeline", "", axis::fit),
                new Action("timeline-rows", "Go to the timeline's rows", "F6", bars::requestFocus));
        actions.add(
                "Frame",
                showing,
                new Action(
                        "add-lane",
                        "Add a lane, such as a cancel or an event…",
                        "F7",
                        () -> menus.adding().show(ruler, Side.TOP, 0, 0)));
    }

    private Node body(Actions actions) {
        framesHead
                .getChildren()
                .addAll(
                        Controls.label("frames", "small"),
                        Controls.spacer(),
                        Controls.styled(actions.get("timeline-zoom-out").button(Feather.ZOOM_OUT), "flat"),
                        Controls.styled(actions.get("timeline-zoom-in").button(Feather.ZOOM_IN), "flat"));
        HBox ticksHead = Controls.styled(
                new HBox(
                        Controls.label("ticks", "small"),
                        Controls.spacer(),
                        Controls.styled(actions.get("add-lane").button("Add lane"), "small")),
                "row-head");
        fix(ticksHead, Ruler.TICKS);
        VBox left = new VBox(framesHead, ticksHead, heads);
        left.setMinSize(HEADS, 0);
        left.setPrefSize(HEADS, 0);
        VBox canvases = new VBox(new StackPane(new VBox(ruler, bars), playhead), across);
        canvases.setMinWidth(0);
        canvases.setPrefWidth(0);
        Stream.of(ruler, bars).forEach(canvas -> {
            canvas.setOnMouseDragged(mouse -> drags.drag(mouse.getX()));
            canvas.setOnMouseReleased(mouse -> {
                drags.drag(mouse.getX());
                drags.release();
            });
        });
        across.setAccessibleText("Scroll the timeline");
        across.valueProperty().addListener((property, was, now) -> {
            if (now.doubleValue() != axis.scroll()) {
                axis.scrollTo(now.doubleValue());
            }
        });
        down.setAccessibleText("Scroll the rows");
        down.setOrientation(Orientation.VERTICAL);
        down.setMinHeight(0);
        down.setPrefHeight(0);
        down.valueProperty().addListener((property, was, now) -> bars.first.set(Math.round(now.floatValue())));
        HBox.setHgrow(canvases, Priority.ALWAYS);
        HBox body = Controls.styled(new HBox(left, canvases, down), "timeline");
        body.setOnScroll(turn -> scroll(turn, ruler.sceneToLocal(turn.getSceneX(), turn.getSceneY())));
        return body;
    }

    /** The wheel zooms over the frames or with Ctrl, goes sideways with Shift, and otherwise goes through the rows. */
    private void scroll(ScrollEvent turn, Point2D at) {
        if (turn.isShiftDown() || Math.abs(turn.getDeltaX()) > Math.abs(turn.getDeltaY())) {
            axis.scrollTo(axis.scroll() - turn.getDeltaX() - turn.getDeltaY());
        } else if (turn.isShortcutDown() || ruler.contains(at)) {
            axis.zoomBy(Math.pow(ZOOM_STEP, Math.signum(turn.getDeltaY()) / 2), at.getX());
        } else {
            down.setValue(Math.max(0, Math.min(down.getMax(), bars.first.get() - Math.signum(turn.getDeltaY()))));
        }
    }

    /** The top edge, which is dragged to make room for more rows or fewer. */
    private Node grip() {
        Region grip = Controls.styled(new Region(), "grip");
        grip.setCursor(Cursor.V_RESIZE);
        grip.setOnMouseDragged(mouse -> {
            wantedRows =
                    Math.max(1, (int) ((bars.localToScene(0, bars.getHeight()).getY()
                                    - mouse.getSceneY()
                                    - transport.getHeight()
                                    - ruler.getHeight())
                            / Bars.ROW));
            resize();
        });
        return grip;
    }

    /** Its height does not follow the animation or an edit, or the canvas would zoom under the pointer. */
    private void resize() {
        if (getScene() == null) {
            return;
        }
        double window = getScene().getHeight();
        if (tall != (window >= TALL_WINDOW)) {
            tall = !tall;
            rows.fold(Layer.of(BoxKind.HURT), !tall);
        }
        boolean pictures = editor.mode.get() == Mode.BOXES || (tall && editor.mode.get() == Mode.SANDBOX);
        double frames = !pictures ? 0 : tall ? 64 : 40;
        int usual = Limits.clamp(rows.usualCount(), editor.mode.get().editsBoxes() ? LEAST_ROWS : 1, (int)
                (window / (tall ? 6 : 7) / Bars.ROW));
        fix(ruler, frames + Ruler.TICKS);
        fix(framesHead, frames);
        framesHead.setVisible(pictures);
        fix(
                bars,
                Bars.ROW
                        * (wantedRows > 0 && editor.mode.get() == Mode.BOXES
                                ? Math.min(wantedRows, (int) (window / 2 / Bars.ROW))
                                : usual));
        rows.update();
    }

    private static void fix(Region region, double height) {
        region.setMinHeight(height);
        region.setPrefHeight(height);
        region.setMaxHeight(height);
    }

    /** While frames are played or scrubbed, only the playhead moves. */
    private void follow() {
        EditState shown = editor.shown();
        List<Object> now = List.of(
                shown.fighter(),
                shown.selection().animation(),
                editor.project().art(),
                editor.previewing() && !shown.fighter().equals(editor.fighter()));
        List<Integer> frames = editor.selection().frames();
        List<Object> marks = List.of(editor.selection().items(), frames.size() > 1 ? frames : List.of());
        if (!now.equals(subject)) {
            subject = now;
            axis.show(shown.animation(), !editor.previewing());
            if (!shown.animation().id().equals(animation)) {
                animation = shown.animation().id();
                axis.fit();
            }
            rows.update();
            transport.refresh();
        }
        if (!marks.equals(marked)) {
            marked = marks;
            IntStream.range(0, rows.rows().size())
                    .filter(row -> rows.selected(rows.rows().get(row)))
                    .findFirst()
                    .ifPresent(bars::reveal);
            repaint();
        }
        if (!drags.dragging()) {
            axis.reveal(model.tick());
        }
        showPlayhead();
    }

    private void repaint() {
        int beyond = Math.max(0, rows.rows().size() - bars.inView());
        bars.first.set(Math.min(bars.first.get(), beyond));
        down.setVisible(beyond > 0);
        down.setMax(beyond);
        down.setVisibleAmount(
                (double) beyond * bars.inView() / Math.max(1, rows.rows().size()));
        down.setValue(bars.first.get());
        heads.show(bars.first.get(), bars.inView());
        repaintBars();
    }

    private void repaintBars() {
        ruler.repaint();
        bars.repaint();
        across.setVisible(axis.furthest() > 0);
        across.setMax(Math.max(axis.furthest(), across.getValue()));
        across.setValue(axis.scroll());
        across.setMax(axis.furthest());
        across.setVisibleAmount(axis.furthest() * axis.width() / Math.max(1, axis.furthest() + axis.width()));
        across.setBlockIncrement(axis.width());
        across.setUnitIncrement(40);
        showPlayhead();
    }

    private void showPlayhead() {
        playhead.show(
                axis,
                editor.shown().selection().frame(),
                editor.mode.get() == Mode.SANDBOX ? staged.getAsInt() : model.tick(),
                drags.dropBefore(),
                ruler.ticksTop(),
                ruler.getPrefHeight() + bars.getPrefHeight());
    }

    /** In the sandbox, the playhead is where the stage has the move, and a scrub moves the stage. Ticks count from 0. */
    public void followSandbox(Signal moved, IntSupplier staged, IntConsumer seek) {
        this.staged = staged;
        moved.on(this::showPlayhead);
        model.scrubbed = tick -> {
            if (editor.mode.get() == Mode.SANDBOX) {
                seek.accept(tick);
            }
        };
    }

    /** Escape gives up a drag, and no other key counts during one. */
    public void intercept(KeyEvent key) {
        if (drags.dragging()) {
            if (key.getCode() == KeyCode.ESCAPE) {
                drags.abort();
            }
            key.consume();
        }
    }

    /** Where the middle of a frame is on the screen, at the height of a row; -1 is the row of frames. */
    public Point2D onScreen(int frame, int row) {
        double x = axis.border(frame) + axis.widthOf(frame) / 2;
        return row < 0
                ? ruler.localToScreen(x, ruler.ticksTop() / 2)
                : bars.localToScreen(x, (row - bars.first.get() + 0.5) * Bars.ROW);
    }
}
