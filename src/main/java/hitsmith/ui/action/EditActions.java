package hitsmith.ui.action;

import static java.util.Objects.requireNonNull;

import hitsmith.edit.CopiedItems;
import hitsmith.edit.EditState;
import hitsmith.edit.Item;
import hitsmith.edit.ItemEdits;
import hitsmith.edit.Layer;
import hitsmith.edit.RangeEdits;
import hitsmith.edit.Selection;
import hitsmith.model.BoxKind;
import hitsmith.model.geometry.Point;
import hitsmith.model.geometry.Rect;
import hitsmith.ui.state.Editor;
import hitsmith.ui.state.ViewOptions;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The Edit menu, and the keys that work on the selected boxes. */
public final class EditActions {
    private final Editor editor;
    private final ViewOptions view;
    private @Nullable CopiedItems clipboard;

    public EditActions(Editor editor, ViewOptions view) {
        this.editor = editor;
        this.view = view;
    }

    public void addTo(Actions actions) {
        BooleanSupplier onFrame =
                () -> editor.mode.get().editsBoxes() && editor.work().hasFrame();
        BooleanSupplier onItems =
                () -> onFrame.getAsBoolean() && !editor.selection().items().isEmpty();
        actions.add(
                "Edit",
                editor::isOpen,
                new Action("undo", "Undo", "Shortcut+Z", editor::undo)
                        .when(() -> !editor.undoLabel().isEmpty())
                        .labelled(() -> "Undo " + editor.undoLabel()),
                new Action("redo", "Redo", "Shortcut+Y Shortcut+Shift+Z", editor::redo)
                        .when(() -> !editor.redoLabel().isEmpty())
                        .labelled(() -> "Redo " + editor.redoLabel()));
        actions.add(
                "Edit",
                onFrame,
                new Action("cut", "Cut", "Shortcut+X", this::cut).when(onItems),
                new Action("copy", "Copy", "Shortcut+C", this::copy),
                new Action(
                                "paste",
                                "Paste",
                                "Shortcut+V",
                                () -> editor.editFrames("Paste", requireNonNull(clipboard)::pasteInto))
                        .when(() -> clipboard != null),
                new Action("delete", "Delete", "Delete Backspace", () -> onItems("Delete", ItemEdits::delete))
                        .when(onItems));
        actions.add(
                "Edit/Select",
                () -> editor.work().hasFrame(),
                new Action(
                        "select-all-boxes",
                        "Select all boxes",
                        "Shortcut+A",
                        () -> select(editable().stream()
                                .filter(item -> item.layer().perFrame())
                                .toList())),
                new Action("select-the-next-box", "Select the next box", "Close_Bracket N", () -> cycle(1)),
                new Action(
                        "select-the-previous-box", "Select the previous box", "Open_Bracket Shift+N", () -> cycle(-1)),
                new Action("deselect", "Deselect", "Shortcut+D Esc", this::deselect));
        actions.add(
                "Edit/Add",
                onFrame,
                new Action("add-a-hurtbox", "Add a hurtbox", "Shift+U", () -> add(BoxKind.HURT)),
                new Action("add-a-hitbox", "Add a hitbox", "Shift+I", () -> add(BoxKind.HIT)),
                new Action(
                        "add-a-point",
                        "Add a point",
                        "Shift+T",
                        () -> editor.editFrames("Add point", work -> ItemEdits.addPoint(work, inFront(work)))),
                new Action(
                        "add-a-projectile",
                        "Add a projectile",
                        "Shift+L",
                        () -> editor.editFrames("Add projectile", work -> ItemEdits.addShot(work, inFront(work)))));
        actions.add(
                "Edit",
                onFrame,
                new Action(
                        "copy-from-the-previous-frame",
                        "Copy from the previous frame",
                        "C",
                        () -> editor.editFrames("Copy from the previous frame", RangeEdits::copyFromPrevious)),
                new Action(
                        "hold-over-the-range",
                        "Keep it the same through the frames",
                        "K",
                        () -> editor.edit(
                                "Keep " + editor.selection().itemWords() + " as on frame "
                                        + (editor.selection().frame() + 1),
                                RangeEdits::hold)),
                new Action(
                        "tween-across-the-range",
                        "Tween across the range",
                        "Shift+K",
                        () -> editor.editFrames("Tween", RangeEdits::tween)),
                new Action(
                        "mirror", "Mirror the selected boxes", "Shift+H", () -> onItems("Mirror", ItemEdits::mirror)));
        actions.add(
                "Edit",
                onFrame,
                new Action(
                        "use-this-hurtbox-for-the-animation",
                        "Use this hurtbox for the animation",
                        "J",
                        () -> editor.edit(
                                "Use one hurtbox for the whole animation",
                                work -> RangeEdits.shareHurtboxes(work, false))),
                new Action(
                        "use-this-hurtbox-for-the-fighter",
                        "Use this hurtbox for the fighter",
                        "Shift+J",
                        () -> editor.edit(
                                "Use one hurtbox for every animation", work -> RangeEdits.shareHurtboxes(work, true))),
                new Action(
                        "use-this-origin-for-the-fighter",
                        "Use this origin for the fighter",
                        "Shift+O",
                        () -> editor.edit("Use one origin for every animation of this size", RangeEdits::shareOrigin)));
    }

    private void onItems(String doing, UnaryOperator<EditState> change) {
        editor.edit(
                doing + " " + editor.selection().itemWords() + " on "
                        + editor.work().reachWords(),
                change);
    }

    private void copy() {
        clipboard = CopiedItems.from(editor.work());
        editor.status.set("Copied "
                + (editor.selection().items().isEmpty()
                        ? "the frame's boxes"
                        : editor.selection().itemWords()));
    }

    private void cut() {
        copy();
        onItems("Cut", ItemEdits::delete);
    }

    private void add(BoxKind kind) {
        view.shown(Layer.of(kind)).set(true);
        editor.editFrames(
                "Add " + kind.key(),
                work -> ItemEdits.addBox(
                        work, kind, view.shape.get().filling(work.fighter().usualPlace(work.animation(), kind))));
    }

    private static Point inFront(EditState work) {
        Rect place = work.fighter().usualPlace(work.animation(), BoxKind.HIT);
        return new Point(place.x() + place.w() / 2, place.y() + place.h() / 2);
    }

    private List<Item> editable() {
        return Item.on(editor.work().frame()).stream()
                .filter(item -> view.editable(item, editor.work().frame()))
                .toList();
    }

    private void select(List<Item> items) {
        editor.select(editor.selection().with(items));
    }

    private void cycle(int step) {
        List<Item> all = editable();
        List<Item> chosen = editor.selection().items();
        if (!all.isEmpty()) {
            int from = chosen.isEmpty() ? Math.min(0, -step) : all.indexOf(chosen.get(0));
            select(List.of(all.get(Math.floorMod(from + step, all.size()))));
        }
    }

    /** One step back at a time: the boxes, then the range of frames and the tool. */
    private void deselect() {
        Selection selection = editor.selection();
        view.eyedropper.set(null);
        if (selection.items().isEmpty()) {
            view.tool.set(null);
        }
        editor.select(selection.items().isEmpty() ? selection.at(selection.frame()) : selection.with(List.of()));
    }
}
