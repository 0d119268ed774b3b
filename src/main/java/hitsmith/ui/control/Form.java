package hitsmith.ui.control;

import hitsmith.model.Words;
import hitsmith.problem.Limits;
import hitsmith.property.Described;
import hitsmith.property.Property;
import hitsmith.ui.state.Editor;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.control.TitledPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;

/** Sections of labelled fields, each of which reads its value afresh on {@link #refresh}. A field has an id of its own, so its label can change. */
public final class Form extends VBox {
    private static final double LABEL_WIDTH = 66;

    private static final Several<Boolean> ONE = new Several<>(() -> true, Stream::empty);

    private final Consumer<String> refused;
    private final Consumer<Boolean> dragging;
    private final List<Runnable> sections = new ArrayList<>();
    private List<Runnable> fields = new ArrayList<>();
    private VBox section = new VBox();
    private Several<?> selected = ONE;
    private boolean refreshing;

    public Form(Editor editor) {
        this(editor::refuse, editor::draggingANumber);
    }

    /** For values that are no part of the project. */
    public Form(Consumer<String> refused) {
        this(refused, dragging -> {});
    }

    private Form(Consumer<String> refused, Consumer<Boolean> dragging) {
        this.refused = refused;
        this.dragging = dragging;
        getStyleClass().add("form");
    }

    /** Starts a section. Its fields are read only while it is shown. */
    public void section(Supplier<String> title, BooleanSupplier shown) {
        Label heading = Controls.paragraph("", "heading");
        VBox box = Controls.styled(new VBox(heading), "form-section");
        List<Runnable> own = new ArrayList<>();
        sections.add(() -> {
            Controls.present(box, shown.getAsBoolean());
            if (box.isVisible()) {
                heading.setText(title.get());
                Controls.present(heading, !heading.getText().isEmpty());
                own.forEach(Runnable::run);
            }
        });
        section = box;
        fields = own;
        getChildren().add(box);
    }

    public void section(String title) {
        section(() -> title, () -> true);
    }

    /** Rows that few moves need, folded away. The title says so when {@code inUse} holds. */
    public void fold(String id, String title, BooleanSupplier inUse, Runnable rows) {
        fold(id, () -> title + (inUse.getAsBoolean() ? " (in use)" : ""), rows);
    }

    public TitledPane fold(String id, Supplier<String> title, Runnable rows) {
        VBox outer = section;
        List<Runnable> outerFields = fields;
        List<Runnable> own = new ArrayList<>();
        section = Controls.styled(new VBox(), "form-section");
        TitledPane pane = Controls.named(id + "-fold", Controls.styled(new TitledPane("", section), "fold"));
        pane.setMnemonicParsing(false);
        pane.setAnimated(false);
        pane.setExpanded(false);
        pane.setMinWidth(0);
        pane.expandedProperty().addListener((property, was, open) -> refresh());
        pane.setOnMouseClicked(mouse -> {
            if (pane.isFocused()) {
                Controls.focusHome(pane);
            }
        });
        outer.getChildren().add(pane);
        outerFields.add(() -> {
            pane.setText(title.get());
            if (pane.isExpanded()) {
                own.forEach(Runnable::run);
            }
        });
        fields = own;
        rows.run();
        section = outer;
        fields = outerFields;
        return pane;
    }

    /** The fields that these rows add show what the selected things share. */
    public void over(Several<?> things, Runnable rows) {
        Several<?> outer = selected;
        selected = things;
        rows.run();
        selected = outer;
    }

    public HBox row(Node... nodes) {
        HBox row = Controls.styled(new HBox(nodes), "form-row");
        section.getChildren().add(row);
        return row;
    }

    public void add(Node node, Runnable refresh) {
        section.getChildren().add(node);
        fields.add(refresh);
    }

    public void showWhen(Node node, BooleanSupplier shown) {
        fields.add(() -> Controls.present(node, shown.getAsBoolean()));
    }

    /** A row that does not apply is greyed, so that those under it stay where they are. */
    public void enableWhen(Node node, BooleanSupplier applies) {
        fields.add(() -> node.setDisable(!applies.getAsBoolean()));
    }

    public Label note(Supplier<String> text, String style) {
        Label note = Controls.paragraph("", style, "small");
        add(note, () -> {
            note.setText(text.get());
            Controls.present(note, !note.getText().isEmpty());
        });
        return note;
    }

    /** A control after its label. Two of these share a row evenly. */
    public HBox labelled(String id, String name, String help, Control control) {
        Label label = Controls.explained(Controls.label(name), help);
        label.setLabelFor(Controls.explained(control, help));
        label.setMinWidth(Region.USE_PREF_SIZE);
        if (name.length() > 2) {
            label.setPrefWidth(
                    name.length() > 9
                                    || (name.length() > 7
                                            && new Text(name).getLayoutBounds().getWidth() > LABEL_WIDTH)
                            ? Region.USE_COMPUTED_SIZE
                            : LABEL_WIDTH);
        }
        control.setId(id + "-field");
        control.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(control, Priority.ALWAYS);
        HBox pair = Controls.styled(new HBox(label, control), "form-row");
        pair.setPrefWidth(1);
        HBox.setHgrow(pair, Priority.ALWAYS);
        return pair;
    }

    /** Takes the room of a labelled control. */
    public Region blank() {
        Region blank = Controls.spacer();
        blank.setPrefWidth(LABEL_WIDTH + 46);
        return blank;
    }

    public HBox whole(String id, String name, String help, IntSupplier value, IntConsumer commit) {
        return draggable(
                entry(id, name, help, CommitField.whole(name, value, commit, refused)),
                value::getAsInt,
                number -> commit.accept((int) number),
                1);
    }

    public HBox decimal(String id, String name, String help, DoubleSupplier value, DoubleConsumer commit) {
        return draggable(entry(id, name, help, CommitField.decimal(name, value, commit, refused)), value, commit, 0.1);
    }

    private HBox draggable(HBox pair, DoubleSupplier value, DoubleConsumer commit, double step) {
        new NumberDrag((CommitField) pair.getChildren().get(1), value, commit, step, dragging)
                .on(pair.getChildren().get(0));
        return pair;
    }

    public HBox text(String id, String name, String help, Supplier<String> value, Consumer<String> commit) {
        return entry(id, name, help, new CommitField(name, value, commit));
    }

    /** A whole number that may be left empty. {@code none} says what that means. */
    public <R> HBox optional(
            String id,
            Property<R, Optional<Integer>> property,
            Supplier<String> none,
            Supplier<R> shown,
            BiConsumer<String, UnaryOperator<R>> edit) {
        String name = Words.capitalised(property.label());
        CommitField entry = new CommitField(
                name, () -> property.get(shown.get()).map(String::valueOf).orElse(""), text -> {
                    if (text.strip().matches("\\d{0,9}")) {
                        edit.accept(
                                "Set " + property.label(),
                                old -> property.set(
                                        old,
                                        Optional.of(text.strip())
                                                .filter(typed -> !typed.isEmpty())
                                                .map(Integer::valueOf)));
                    } else {
                        refused.accept(name + " must be a whole number or empty, not '" + text + "'");
                    }
                });
        fields.add(() -> entry.setPromptText(none.get()));
        return entry(id, name, property.help(), entry);
    }

    private HBox entry(String id, String name, String help, CommitField entry) {
        entry.over(selected);
        fields.add(entry::refresh);
        return labelled(id, name, help, entry);
    }

    public CheckBox flag(String id, String name, String help, BooleanSupplier value, Consumer<Boolean> commit) {
        CheckBox box = Controls.unshrinkable(Controls.explained(new CheckBox(name), help));
        box.setId(id + "-flag");
        box.setOnAction(event -> {
            commit.accept(box.isSelected());
            refresh();
        });
        Several<?> things = selected;
        fields.add(() -> {
            box.setIndeterminate(things.differIn(value::getAsBoolean));
            box.setSelected(value.getAsBoolean() && !box.isIndeterminate());
        });
        return box;
    }

    public <T> HBox choice(
            String id,
            String name,
            String help,
            Supplier<List<T>> options,
            Function<T, String> words,
            Supplier<T> value,
            Consumer<T> commit) {
        ComboBox<T> box = Controls.choices(name, words);
        box.setMinWidth(50);
        box.setPrefWidth(50);
        box.valueProperty().addListener((property, was, chosen) -> {
            if (!refreshing && chosen != null) {
                commit.accept(chosen);
            }
        });
        box.setOnHidden(event -> Controls.focusHome(box));
        box.setPromptText(CommitField.MIXED);
        Several<?> things = selected;
        fields.add(() -> {
            if (!box.getItems().equals(options.get())) {
                box.getItems().setAll(options.get());
            }
            box.setValue(things.differIn(value) ? null : value.get());
        });
        return labelled(id, name, help, box);
    }

    public HBox slider(
            String id, String name, String help, int min, IntSupplier max, IntSupplier value, IntConsumer commit) {
        Slider slider = new Slider(min, min + 1, min);
        slider.setAccessibleText(name);
        slider.setBlockIncrement(1);
        slider.setMinWidth(40);
        slider.valueProperty().addListener((property, was, now) -> {
            if (!refreshing && Math.round(now.floatValue()) != value.getAsInt()) {
                commit.accept(Math.round(now.floatValue()));
            }
        });
        slider.setOnMouseReleased(event -> Controls.focusHome(slider));
        fields.add(() -> {
            slider.setMax(max.getAsInt());
            slider.setValue(value.getAsInt());
        });
        HBox pair = labelled(id, name, help, slider);
        slider.setId(slider.getId().replace("-field", "-slider"));
        CommitField number = CommitField.whole(
                name, value, typed -> commit.accept(Limits.clamp(typed, min, max.getAsInt())), refused);
        number.setId(slider.getId().replace("-slider", "-field"));
        number.setMinWidth(46);
        number.setMaxWidth(46);
        fields.add(number::refresh);
        pair.getChildren().add(number);
        return pair;
    }

    /** A field for a property that is a number, a flag or a choice, with the property's own label, help and limits; empty for any other. */
    public <R> Optional<Region> field(
            Property<R, ?> property, Supplier<R> shown, BiConsumer<String, UnaryOperator<R>> edit) {
        String id = property.key();
        String name = Words.capitalised(property.label());
        String step = "Set " + property.label();
        return Stream.<Supplier<Optional<? extends Region>>>of(
                        () -> property.holding(Integer.class)
                                .map(whole -> whole(
                                        id,
                                        name,
                                        whole.help(),
                                        () -> whole.get(shown.get()),
                                        value -> edit.accept(step, old -> whole.set(old, value)))),
                        () -> property.holding(Double.class)
                                .map(decimal -> decimal(
                                        id,
                                        name,
                                        decimal.help(),
                                        () -> decimal.get(shown.get()),
                                        value -> edit.accept(step, old -> decimal.set(old, value)))),
                        () -> property.holding(Boolean.class)
                                .map(flag -> flag(
                                        id,
                                        name,
                                        flag.help(),
                                        () -> flag.get(shown.get()),
                                        value -> edit.accept(step, old -> flag.set(old, value)))),
                        () -> choiceOf(property, shown, change -> edit.accept(step, change)))
                .<Region>flatMap(field -> field.get().stream())
                .findFirst();
    }

    private <R, V> Optional<HBox> choiceOf(
            Property<R, V> property, Supplier<R> shown, Consumer<UnaryOperator<R>> edit) {
        List<V> options = property.type().choices();
        return options.isEmpty()
                ? Optional.empty()
                : Optional.of(choice(
                        property.key(),
                        Words.capitalised(property.label()),
                        property.help(),
                        () -> options,
                        value -> value instanceof Described described
                                ? described.description()
                                : Words.capitalised(property.type().words(value)),
                        () -> property.get(shown.get()),
                        value -> edit.accept(old -> property.set(old, value))));
    }

    public void refresh() {
        boolean nested = refreshing;
        refreshing = true;
        try {
            sections.forEach(Runnable::run);
        } finally {
            refreshing = nested;
        }
    }
}
