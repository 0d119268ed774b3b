package hitsmith.ui.canvas;

import static java.util.Objects.requireNonNull;

import hitsmith.art.image.Sprite;
import hitsmith.edit.EditState;
import hitsmith.edit.FrameEdits;
import hitsmith.edit.Gesture;
import hitsmith.edit.Handle;
import hitsmith.edit.Item;
import hitsmith.edit.ItemEdits;
import hitsmith.edit.LaunchArrow;
import hitsmith.edit.Layer;
import hitsmith.edit.PointerTarget;
import hitsmith.edit.Selection;
import hitsmith.edit.Snap;
import hitsmith.model.BoxKind;
import hitsmith.model.Review;
import hitsmith.model.geometry.Point;
import hitsmith.model.geometry.Rect;
import hitsmith.problem.InputProblem;
import hitsmith.ui.action.FrameActions;
import hitsmith.ui.state.Changed;
import hitsmith.ui.state.Editor;
import hitsmith.ui.state.ViewOptions;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.function.Predicate;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;

/** Turns the pointer and the arrow keys into edits. Places are in the frame's pixels. */
public final class CanvasModel {
    /** Screen pixels that the pointer must travel before a press becomes a drag. */
    private static final double DRAG_THRESHOLD = 3;

    private static final int BIG_NUDGE = 8;
    private static final double SNAP_REACH = 5;
    private static final double TIP_REACH = 10;

    private final Editor editor;
    private final ViewOptions view;
    private final ClickModel clicks;
    private final Predicate<Item> pickable;
    private final boolean showsArrow;
    private @Nullable Gesture gesture;
    private @Nullable Rect band;
    private List<Rect> snapTargets = List.of();
    private double pressX;
    private double pressY;
    private double pressZoom;
    private boolean dragged;

    /** Only the layers that are {@code offered} can be picked. */
    public CanvasModel(Editor editor, ViewOptions view, ClickModel clicks, Predicate<Layer> offered) {
        pickable = item ->
                offered.test(item.layer()) && view.editable(item, editor.work().frame());
        showsArrow = offered.test(Layer.Marker.ORIGIN);
        this.clicks = clicks;
        this.editor = editor;
        this.view = view;
        // Whatever else changes the work ends the drag, whose start would be stale.
        editor.on(
                () -> {
                    gesture = null;
                    band = null;
                },
                Changed.EDIT_ENDED);
        view.changed.on(this::dropWhatIsOutOfReach);
        editor.on(this::dropWhatIsOutOfReach, Changed.FIGHTER, Changed.SELECTION);
    }

    /** A box that is hidden, locked or switched off must not be nudged unseen. */
    private void dropWhatIsOutOfReach() {
        List<Item> kept = editor.selection().items().stream()
                .filter(item -> view.editable(item, editor.work().frame()))
                .toList();
        if (!kept.equals(editor.selection().items())) {
            editor.select(editor.selection().with(kept));
        }
    }

    /** Says at all times whether an edit will touch one frame or many. */
    String scope() {
        if (editor.proposing()) {
            return "Preview of a new draft";
        }
        if (view.eyedropper.get() != null) {
            return "Click the colour that is not body";
        }
        if (editor.work().animation().mirrorOf() != null) {
            return "The mirror of '"
                    + editor.fighter().nameOf(editor.work().animation().mirrorOf()) + "'. Edit that one";
        }
        if (editor.reading.get() && editor.project().lacksArt(editor.work().animation())) {
            return "This animation's art is still being read";
        }
        if (view.liningUp()) {
            Point offset = editor.work().frame().offset();
            return "Lining up " + editor.selection().frameWords() + "  ·  Offset " + offset.x() + ", " + offset.y();
        }
        Review review = editor.work().frame().review();
        if (editor.editingAPosture()) {
            return "Hurtboxes: editing " + editor.postureWords();
        }
        return "Editing " + editor.work().reachWords()
                + (reachesMany()
                                || FrameActions.shares(editor)
                                || !editor.work().hasFrame()
                        ? ""
                        : " only") + sharing()
                + (review == null ? "" : "  ·  Review: " + review.describe());
    }

    private String sharing() {
        int uses = FrameActions.uses(editor);
        return FrameActions.shares(editor)
                ? "  ·  Its hurtboxes are shared by " + uses + " frames"
                : uses < 2 ? "" : "  ·  Drawing used " + uses + " times, unlinked here";
    }

    boolean reachesMany() {
        return editor.proposing()
                || editor.editingAPosture()
                || editor.selection().frames().size() > 1
                || editor.work().reachesFar();
    }

    public boolean dragging() {
        return gesture != null;
    }

    public @Nullable Rect band() {
        return band;
    }

    boolean aiming() {
        return gesture instanceof Gesture.Aim;
    }

    /** The launch whose arrow has its tip here. The Overview, which offers no origin, shows none. */
    @Nullable
    LaunchArrow arrowAt(double x, double y, double zoom) {
        LaunchArrow arrow = showsArrow
                        && view.shown(Layer.of(BoxKind.HIT)).get()
                        && !view.locked(Layer.of(BoxKind.HIT)).get()
                ? LaunchArrow.on(editor.work())
                : null;
        return arrow != null && Math.hypot(x - arrow.tipX(), y - arrow.tipY()) * zoom <= TIP_REACH ? arrow : null;
    }

    /** What a press here would take hold of. A drawing tool still resizes the box that it has just drawn. */
    public @Nullable PointerTarget pick(double x, double y, double zoom) {
        return view.liningUp()
                ? null
                : view.tool.get() == null
                        ? PointerTarget.at(editor.work(), x, y, zoom, pickable)
                        : PointerTarget.handleAt(editor.work(), x, y, zoom);
    }

    public void press(double x, double y, double zoom, boolean adding) {
        if (!editor.work().hasFrame()) {
            return;
        }
        if (editor.proposing()) {
            editor.refuse("this is a preview of a new draft. Apply or discard it in the Detect tab before you edit");
            return;
        }
        view.playing.set(false);
        if (editor.refusesMirror()) {
            return;
        }
        if (view.eyedropper.get() != null) {
            takeColour(view.eyedropper.get(), x, y);
            return;
        }
        pressZoom = zoom;
        pressX = x;
        pressY = y;
        dragged = false;
        PointerTarget pick = pick(x, y, zoom);
        Layer tool = view.tool.get();
        LaunchArrow arrow = arrowAt(x, y, zoom);
        if (arrow != null) {
            gesture = new Gesture.Aim(editor.work(), arrow);
        } else if (pick != null) {
            hold(pick, adding);
        } else if (tool == null) {
            if (PointerTarget.at(
                            editor.work(),
                            x,
                            y,
                            zoom,
                            item -> view.visible(item, editor.work().frame())
                                    && !view.editable(item, editor.work().frame()))
                    != null) {
                editor.status.set("That is locked. Click its lock in the timeline to change it");
            }
            editor.select(adding ? editor.selection() : editor.selection().with(List.of()));
            gesture = new Gesture.Band(editor.work(), pickable, x, y);
        } else if (view.locked(tool).get()) {
            editor.refuse("the " + tool.noun() + " layer is locked. Click its lock in the timeline");
        } else {
            view.shown(tool).set(true);
            view.hiddenTracks.removeIf(track -> track.layer().equals(tool)
                    && (track.hit() > 0 || track.itemOn(editor.work().frame()) == null));
            use(tool);
        }
        snapTargets = snapTargets();
    }

    /** Before a menu opens, it is what lies under the pointer that gets selected. */
    public void point(double x, double y, double zoom) {
        PointerTarget pick = PointerTarget.at(editor.work(), x, y, zoom, pickable);
        if (pick == null || !editor.selection().items().contains(pick.item())) {
            editor.select(editor.selection().with(pick == null ? List.of() : List.of(pick.item())));
        }
    }

    private void takeColour(IntConsumer taker, double x, double y) {
        int colour = editor.project()
                .sprite(editor.work().animation(), editor.work().frame())
                .get((int) Math.floor(x), (int) Math.floor(y));
        if (colour == 0) {
            editor.status.set("Click a pixel of the art, or press Esc");
        } else {
            view.eyedropper.set(null);
            taker.accept(colour & 0xffffff);
        }
    }

    void hover(double x, double y, double zoom) {
        if (gesture == null && view.eyedropper.get() == null && pick(x, y, zoom) == null) {
            clicks.hover(editor.selection(), x, y, zoom);
        } else {
            clicks.leave();
        }
    }

    private void hold(PointerTarget pick, boolean adding) {
        Selection selection = editor.selection();
        if (adding && pick.handle() == Handle.MIDDLE) {
            editor.select(selection.toggledItem(pick.item()));
        } else if (!selection.items().contains(pick.item())) {
            editor.select(selection.with(List.of(pick.item())));
        }
        gesture = editor.selection().items().contains(pick.item())
                ? new Gesture.Drag(editor.work(), pick, pressX, pressY)
                : null;
    }

    private void use(Layer tool) {
        if (tool instanceof Layer.Boxes boxes) {
            gesture = new Gesture.Draw(editor.work(), boxes, view.shape.get(), pressX, pressY);
            return;
        }
        // A place is set by the press itself, and a drag goes on to adjust it in the same step.
        gesture = new Gesture.Place(editor.work(), (Layer.Marker) tool, pressX, pressY);
        dragged = true;
        drag(pressX, pressY, 1, false);
    }

    private List<Rect> snapTargets() {
        EditState work = editor.work();
        Sprite sprite = editor.project().sprite(work.animation(), work.frame());
        List<Rect> targets = new ArrayList<>();
        for (Item item : Item.on(work.frame())) {
            Rect rect = requireNonNull(work.rect(item));
            boolean moving =
                    gesture instanceof Gesture.Drag && work.selection().items().contains(item);
            // The art's edges near a box are those of the limb under it, not of the whole figure.
            Rect target = moving ? sprite.solidWithin(rect.grown(2)) : rect;
            if (target != null && item.boxOn(work.frame()) != null && view.visible(item, work.frame())) {
                targets.add(target);
            }
        }
        Optional.ofNullable(sprite.bounds()).ifPresent(targets::add);
        return targets;
    }

    public void drag(double x, double y, double zoom, boolean snapping) {
        dragged |= Math.hypot(x - pressX, y - pressY) * zoom >= DRAG_THRESHOLD;
        if (gesture == null || !dragged) {
            return;
        }
        clicks.leave();
        band = gesture instanceof Gesture.Band ? Gesture.spanned(pressX, pressY, x, y, Snap.OFF) : null;
        try {
            editor.preview(gesture.to(
                    x, y, snapping && view.snapping.get() ? new Snap(snapTargets, SNAP_REACH / zoom) : Snap.OFF));
        } catch (InputProblem pastTheLimits) {
            editor.status.set(pastTheLimits.getMessage());
        }
    }

    public void release() {
        Gesture finished = gesture;
        EditState result = editor.shown();
        gesture = null;
        if (finished != null && dragged) {
            editor.edit(finished.label(), work -> result);
        } else if (finished instanceof Gesture.Draw draw && draw.layer().perFrame()) {
            clicks.click(pressX, pressY, pressZoom);
        }
    }

    public void abort() {
        gesture = null;
        band = null;
        editor.preview(null);
    }

    /** Takes the keys that mean something else while dragging, or while a box is selected. */
    public void intercept(KeyEvent key) {
        KeyCode code = key.getCode();
        if (dragging()) {
            if (code == KeyCode.ESCAPE) {
                abort();
            }
            key.consume();
        } else if (code.isArrowKey()
                && !key.isShortcutDown()
                && (view.liningUp() || !editor.selection().items().isEmpty())) {
            int step = key.isShiftDown() ? BIG_NUDGE : 1;
            nudge(
                    code == KeyCode.LEFT ? -step : code == KeyCode.RIGHT ? step : 0,
                    code == KeyCode.UP ? -step : code == KeyCode.DOWN ? step : 0,
                    key.isAltDown());
            key.consume();
        }
    }

    /** Moves the selection, or its right and bottom edges. The Line up tool moves the drawing. */
    public void nudge(int dx, int dy, boolean resize) {
        Selection selection = editor.selection();
        if (view.liningUp()) {
            editor.repeatable(
                    "Offset " + selection.frameWords(),
                    work -> FrameEdits.offset(work, view.flipped.get() ? -dx : dx, dy));
            return;
        }
        if (resize && !selection.items().stream().allMatch(item -> item.sized())) {
            return;
        }
        Handle handle = !resize ? Handle.MIDDLE : view.flipped.get() ? Handle.SW : Handle.SE;
        editor.repeatable(
                (resize ? "Resize " : "Nudge ") + selection.itemWords() + " on "
                        + editor.work().reachWords(),
                work -> ItemEdits.reshape(work, rect -> handle.drag(rect, view.flipped.get() ? -dx : dx, dy)));
    }
}
