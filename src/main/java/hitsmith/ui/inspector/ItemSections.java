package hitsmith.ui.inspector;

import static java.util.Objects.requireNonNullElse;

import hitsmith.edit.EditState;
import hitsmith.edit.Handle;
import hitsmith.edit.Item;
import hitsmith.edit.ItemEdits;
import hitsmith.edit.KindEdits;
import hitsmith.edit.Layer;
import hitsmith.edit.PostureEdits;
import hitsmith.edit.PushboxScope;
import hitsmith.model.Box;
import hitsmith.model.BoxKind;
import hitsmith.model.Frame;
import hitsmith.model.Words;
import hitsmith.model.geometry.Capsule;
import hitsmith.model.geometry.Circle;
import hitsmith.model.geometry.Rect;
import hitsmith.model.geometry.Round;
import hitsmith.model.geometry.Shape;
import hitsmith.model.geometry.ShapeType;
import hitsmith.ui.action.ShapeActions;
import hitsmith.ui.control.CommitField;
import hitsmith.ui.control.Controls;
import hitsmith.ui.control.Form;
import hitsmith.ui.control.Several;
import hitsmith.ui.paint.Palette;
import hitsmith.ui.state.Editor;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ColorPicker;
import javafx.scene.control.TitledPane;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The selected box, point, pushbox or origin. */
final class ItemSections {
    private final Editor editor;
    private final Form form;
    private final Form extras;
    private final Several<Placed> placed;
    private final List<CommitField> geometry = new ArrayList<>();

    /** One item on one frame. */
    private record Placed(Item item, Frame frame) {}

    /** {@code form} always has the same three rows, and {@code extras} takes the folds. */
    ItemSections(Editor editor, Form form, Form extras) {
        this.editor = editor;
        this.form = form;
        this.extras = extras;
        placed = new Several<>(
                () -> new Placed(first(), editor.shown().frame()),
                () -> editor.shown().selection().frames().stream()
                        .map(editor.shown().animation().frames()::get)
                        .flatMap(frame -> editor.selection().items().stream()
                                .filter(Item.on(frame)::contains)
                                .map(item -> new Placed(item, frame))));
    }

    void add() {
        form.section(
                () -> !any()
                        ? "Click a box, or press N"
                        : Words.capitalised(editor.selection().itemWords())
                                + (editor.work().reachesFar() || (hurtbox() && editor.editingAPosture())
                                        ? ""
                                        : " on " + editor.selection().frameWords()),
                () -> true);
        form.over(placed, () -> {
            addPlace();
            addDetail();
        });
        extras.section(() -> "", () -> first().boxOn(editor.work().frame()) != null);
        extras.over(placed, () -> {
            TitledPane round = extras.fold("round", () -> "Centre and radius", this::addRound);
            extras.showWhen(round, () -> shape() instanceof Round);
        });
        extras.fold(
                "box-fields",
                "The box's own fields",
                () -> !box().fields().isEmpty(),
                () -> FieldsEditor.add(
                        extras,
                        "box",
                        () -> box().fields(),
                        (label, change) -> editor.edit(
                                label,
                                work -> ItemEdits.changeBoxes(
                                        work, (frame, box) -> box.withFields(change.apply(box.fields()))))));
    }

    private boolean any() {
        return !editor.selection().items().isEmpty();
    }

    private void addPlace() {
        HBox width = number("w", "Width in pixels", Rect::w, (rect, w) -> Rect.given(rect.x(), rect.y(), w, rect.h()));
        HBox height =
                number("h", "Height in pixels", Rect::h, (rect, h) -> Rect.given(rect.x(), rect.y(), rect.w(), h));
        HBox corner = form.row(
                number("x", "Pixels from the frame's left edge (X)", Rect::x, (rect, x) -> rect.moved(x - rect.x(), 0)),
                number("y", "Pixels from the frame's top edge", Rect::y, (rect, y) -> rect.moved(0, y - rect.y())),
                width,
                height);
        form.enableWhen(corner, this::any);
        Stream.of(width, height).forEach(size -> form.enableWhen(size, () -> first().sized()));
        form.enableWhen(
                form.row(form.choice(
                        "shape",
                        "Shape",
                        "A capsule can lie at any angle",
                        () -> List.of(ShapeType.values()),
                        type -> Words.capitalised(type.noun()),
                        () -> shape().type(),
                        type -> ShapeActions.convert(editor, type))),
                () -> first().boxOn(editor.work().frame()) != null);
    }

    /** One row, which depends on what is selected. */
    private void addDetail() {
        form.showWhen(
                form.row(form.choice(
                        "used-for",
                        "Used for",
                        "A crouch or a slide can have a pushbox of its own",
                        () -> Stream.of(PushboxScope.values())
                                .filter(scope -> scope.suits(editor.work()) || scope == PushboxScope.of(editor.work()))
                                .toList(),
                        PushboxScope::title,
                        () -> PushboxScope.of(editor.work()),
                        scope -> ShapeActions.choose(editor, scope))),
                () -> first().equals(Item.PUSHBOX));
        HBox part = form.row(form.text(
                "hurtbox-name",
                "Name",
                "Such as head, body, legs or tail. Your game is told this name when the box is hit. Renaming it renames it on every frame",
                () -> box().name(),
                name -> editor.edit("Name the hurtbox", work -> PostureEdits.named(work, box(), name.strip()))));
        form.showWhen(part, () -> hurtbox() || !(first().sized() || first().layer() == Layer.Marker.POINT));
        form.enableWhen(part, this::hurtbox);
        addKind();
        form.showWhen(
                form.row(form.text(
                        "point-name",
                        "Point name",
                        "Such as hand or muzzle. It is renamed on every frame",
                        () -> first().name(),
                        name -> editor.edit(
                                "Rename point", work -> ItemEdits.renamePoint(work, first().name(), name.strip())))),
                () -> first().layer() == Layer.Marker.POINT);
        form.showWhen(
                form.row(form.field(
                                Box.HIT,
                                this::box,
                                (label, change) -> editor.editFrames(
                                        label,
                                        work -> ItemEdits.changeBoxes(
                                                work.selecting(hitboxes(work)), (frame, box) -> change.apply(box))))
                        .orElseThrow()),
                () -> first().dealsHits());
    }

    private Shape shape() {
        return requireNonNullElse(
                placed.get()
                        .item()
                        .shape(
                                editor.shown().fighter(),
                                editor.shown().animation(),
                                placed.get().frame()),
                new Rect(0, 0, 1, 1));
    }

    private void addRound() {
        HBox centre = extras.row(
                round(
                        "centre-x",
                        "Centre x",
                        shape -> shape.from().x(),
                        (shape, x) -> shape.moved(x - shape.from().x(), 0)),
                round(
                        "centre-y",
                        "Centre y",
                        shape -> shape.from().y(),
                        (shape, y) -> shape.moved(0, y - shape.from().y())));
        extras.showWhen(centre, () -> shape() instanceof Circle);
        HBox start = extras.row(
                round(
                        "start-x",
                        "Start x",
                        shape -> shape.from().x(),
                        (shape, x) -> Handle.START.drag(shape, x - shape.from().x(), 0)),
                round(
                        "start-y",
                        "Start y",
                        shape -> shape.from().y(),
                        (shape, y) ->
                                Handle.START.drag(shape, 0, y - shape.from().y())));
        HBox end = extras.row(
                round(
                        "end-x",
                        "End x",
                        shape -> shape.to().x(),
                        (shape, x) -> Handle.END.drag(shape, x - shape.to().x(), 0)),
                round(
                        "end-y",
                        "End y",
                        shape -> shape.to().y(),
                        (shape, y) -> Handle.END.drag(shape, 0, y - shape.to().y())));
        Stream.of(start, end).forEach(row -> extras.showWhen(row, () -> shape() instanceof Capsule));
        extras.showWhen(
                extras.row(round("radius-px", "Radius, px", Round::radius, Round::withRadius)),
                () -> shape() instanceof Round);
    }

    private HBox round(String id, String name, ToIntFunction<Round> value, BiFunction<Round, Integer, Shape> change) {
        HBox field = extras.whole(
                id,
                name,
                "In the frame's pixels, from its top left",
                () -> shape() instanceof Round round ? value.applyAsInt(round) : 0,
                number -> editor.editFrames(
                        "Set " + name.toLowerCase(Locale.ROOT),
                        work -> ItemEdits.changeShapes(
                                work, shape -> shape instanceof Round round ? change.apply(round, number) : shape)));
        geometry.add((CommitField) field.getChildren().get(1));
        return field;
    }

    private BoxKind kind() {
        return first().layer() instanceof Layer.Boxes boxes ? boxes.kind() : BoxKind.HURT;
    }

    private void addKind() {
        ColorPicker colour = Controls.named(
                "kind-colour", Controls.explained(new ColorPicker(), "The colour of every box of this kind"));
        colour.setStyle("-fx-color-label-visible: false");
        colour.setOnAction(event ->
                changeKind("Colour", () -> BoxKind.own(kind().key(), Palette.rgb(colour.getValue()))));
        Button remove = Controls.iconic(
                Controls.button("", "Remove this kind, and all of its boxes", () -> changeKind("Remove", () -> null)),
                Feather.TRASH_2,
                "Remove kind");
        HBox row = Controls.styled(
                new HBox(
                        form.text(
                                "kind",
                                "Kind",
                                "The name that the game asks for. It is renamed on every frame",
                                () -> kind().key(),
                                name -> changeKind("Rename", () -> BoxKind.own(name.strip(), kind().colour()))),
                        colour,
                        remove),
                "form-row");
        form.add(row, () -> {
            Controls.present(row, kind().role() == BoxKind.Role.OWN);
            colour.setValue(Palette.of(Layer.of(kind())));
        });
    }

    private void changeKind(String doing, Supplier<@Nullable BoxKind> changed) {
        BoxKind old = kind();
        if (old.role() == BoxKind.Role.OWN) {
            editor.edit(doing + " the kind '" + old.key() + "'", work -> KindEdits.replace(work, old, changed.get()));
        }
    }

    private static List<Item> hitboxes(EditState work) {
        return work.selection().items().stream()
                .filter(item -> item.dealsHits())
                .toList();
    }

    Node firstNumber() {
        return form.lookup("#x-field");
    }

    /** Only these numbers change during a drag. */
    void followDrag() {
        geometry.forEach(CommitField::refresh);
    }

    private HBox number(String name, String help, ToIntFunction<Rect> value, BiFunction<Rect, Integer, Rect> change) {
        HBox field = form.whole(
                name,
                name,
                help,
                () -> value.applyAsInt(shape().bounds()),
                number -> editor.edit(
                        "Change the box's " + name + " on " + editor.work().reachWords(),
                        work -> ItemEdits.reshape(work, rect -> change.apply(rect, number))));
        field.setSpacing(3);
        geometry.add((CommitField) field.getChildren().get(1));
        return field;
    }

    private boolean hurtbox() {
        return first().layer().equals(Layer.of(BoxKind.HURT));
    }

    private Item first() {
        return editor.selection().items().isEmpty()
                ? Item.ORIGIN
                : editor.selection().items().get(0);
    }

    private Box box() {
        return requireNonNullElse(placed.get().item().boxOn(placed.get().frame()), Box.of(new Rect(0, 0, 1, 1)));
    }
}
