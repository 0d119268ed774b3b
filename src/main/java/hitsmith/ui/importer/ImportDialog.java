package hitsmith.ui.importer;

import static java.util.Objects.requireNonNullElse;

import hitsmith.art.clip.Cel;
import hitsmith.art.image.Bitmap;
import hitsmith.art.image.Sprite;
import hitsmith.io.FileNames;
import hitsmith.model.Animation;
import hitsmith.model.Fighter;
import hitsmith.model.Words;
import hitsmith.model.geometry.Rect;
import hitsmith.model.geometry.Shape;
import hitsmith.model.source.Backdrop;
import hitsmith.model.source.Grid;
import hitsmith.model.source.Slicing;
import hitsmith.problem.InputProblem;
import hitsmith.ui.control.CommitField;
import hitsmith.ui.control.Controls;
import hitsmith.ui.control.Form;
import hitsmith.ui.dialog.WindowDialogs;
import hitsmith.ui.paint.Painter;
import hitsmith.ui.paint.Palette;
import hitsmith.ui.paint.Surface;
import hitsmith.ui.paint.Ticker;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.event.ActionEvent;
import javafx.event.Event;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.stage.Window;
import javafx.stage.WindowEvent;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Shows how a sheet will be cut, live, and takes corrections. */
public final class ImportDialog extends Dialog<@Nullable Slicing> {
    private static final List<String> GRID_FIELDS =
            List.of("cell-width", "cell-height", "margin-x", "margin-y", "spacing-x", "spacing-y");

    private static final Map<Slicing.Layout, String> LAYOUTS = Map.of(
            Slicing.Layout.ROWS,
            "One in each row",
            Slicing.Layout.COLUMNS,
            "One in each column",
            Slicing.Layout.SINGLE,
            "One over the whole sheet",
            Slicing.Layout.PICKED,
            "Cells that I pick",
            Slicing.Layout.ISLANDS,
            "No grid: cut by islands");

    private final ImportModel model;
    private final SheetCanvas sheet;
    private final Label problem = Controls.paragraph("", "problem");
    private final Form form = new Form(problem::setText);
    private final VBox names = new VBox(4);
    private final HBox guesses = new HBox(6);
    private final Surface player = new Surface(150, 110);
    private final ButtonType accept = new ButtonType("Import", ButtonBar.ButtonData.OK_DONE);
    private int ticks;

    private ImportDialog(Window owner, Path file, Bitmap image, Slicing start, Map<String, String> renamed) {
        model = new ImportModel(file, image, start, renamed);
        sheet = new SheetCanvas(model);
        initOwner(owner);
        setTitle("Import " + FileNames.name(file));
        setResizable(true);
        addGrid();
        addAnimations();
        ScrollPane side = Controls.scrolling(form);
        side.setPrefWidth(350);
        Label verdict = Controls.paragraph("");
        VBox below = new VBox(6, verdict, guesses, problem);
        HBox.setHgrow(below, Priority.ALWAYS);
        HBox footer = new HBox(10, player, below);
        footer.setPadding(new Insets(8, 0, 0, 0));
        BorderPane content = new BorderPane(
                new BorderPane(sheet, new SheetTools(model), null, footer, null), null, side, null, null);
        content.setPrefSize(Math.min(1400, owner.getWidth() - 120), Math.min(800, owner.getHeight() - 170));
        getDialogPane().setContent(content);
        getDialogPane().getButtonTypes().addAll(accept, ButtonType.CANCEL);
        setResultConverter(button -> accept.equals(button) ? model.result() : null);
        Ticker ticker = new Ticker(() -> Fighter.DEFAULT_TICK_RATE, () -> 1, due -> play(ticks += due));
        showingProperty().addListener((property, was, showing) -> ticker.runWhile(showing));
        getDialogPane().lookupButton(ButtonType.CANCEL).addEventFilter(ActionEvent.ACTION, this::confirmLeaving);
        getDialogPane().getScene().getWindow().addEventFilter(WindowEvent.WINDOW_CLOSE_REQUEST, this::confirmLeaving);
        getDialogPane().getScene().addEventFilter(KeyEvent.KEY_PRESSED, this::undoOrRedo);
        model.changed.on(() -> refresh(verdict));
        model.animated.on(() -> offerName(side));
        refresh(verdict);
    }

    /** What is being typed becomes a step first, so that there is one history. */
    private void undoOrRedo(KeyEvent key) {
        if (!key.isShortcutDown() || (key.getCode() != KeyCode.Z && key.getCode() != KeyCode.Y)) {
            return;
        }
        key.consume();
        if (key.getTarget() instanceof CommitField field) {
            field.commit();
        }
        if (key.getCode() == KeyCode.Y || key.isShiftDown()) {
            model.redo();
        } else {
            model.undo();
        }
    }

    public static Optional<Slicing> ask(
            Window owner, Path file, Bitmap image, Slicing start, Map<String, String> renamed) {
        return new ImportDialog(owner, file, image, start, renamed).showAndWait();
    }

    /** Escape closes a dialog, and is also what people press to leave a field. */
    private void confirmLeaving(Event leaving) {
        if (model.holdsWork()
                && !new WindowDialogs(getDialogPane().getScene().getWindow())
                        .confirm(
                                "Discard the cells and names that you chose?",
                                "They have not been imported.",
                                "Discard them",
                                "Keep editing")) {
            leaving.consume();
        }
    }

    private void addGrid() {
        form.section(() -> "Grid", () -> model.slicing().layout() != Slicing.Layout.ISLANDS);
        List<String> labels = List.of("Cell width", "Cell height", "Margin x", "Margin y", "Spacing x", "Spacing y");
        List<String> help =
                List.of("The size of one frame, in pixels", "Pixels before the first cell", "Pixels between cells");
        for (int row = 0; row < help.size(); row++) {
            form.row(
                    gridField(labels.get(2 * row), help.get(row), 2 * row),
                    gridField(labels.get(2 * row + 1), help.get(row), 2 * row + 1));
        }
        form.section("Background");
        ToggleButton eyedropper = Controls.unshrinkable(Controls.explained(
                new ToggleButton("Pick", new FontIcon(Feather.DROPLET)),
                "Click the sheet to take the colour that counts as empty"));
        eyedropper.selectedProperty().bindBidirectional(sheet.eyedropper);
        form.row(
                form.text(
                        "colour",
                        "Colour",
                        "auto, none or #rrggbb",
                        () -> model.slicing().backdrop().text(),
                        text -> change(old -> old.withBackdrop(Backdrop.parse(text)))),
                eyedropper);
        form.note(
                () -> Optional.ofNullable(model.preview())
                        .map(preview -> preview.sheet().backdrop())
                        .filter(found -> found.mode() == Backdrop.Mode.COLOUR)
                        .map(found -> found.text() + " counts as empty.")
                        .orElse(""),
                "muted");
    }

    private HBox gridField(String name, String help, int index) {
        HBox field = form.whole(
                GRID_FIELDS.get(index),
                name,
                help,
                () -> numbers()[index],
                value -> change(old -> {
                    int[] all = numbers();
                    all[index] = value;
                    return old.withGrid(new Grid(all[0], all[1], all[2], all[3], all[4], all[5]));
                }));
        // The grid follows each keystroke that makes a number.
        CommitField entry = (CommitField) field.getChildren().get(1);
        entry.setOnKeyReleased(key -> {
            if (key.getCode().isDigitKey() && entry.getText().matches("\\d+")) {
                entry.commit();
            }
        });
        return field;
    }

    private int[] numbers() {
        Grid grid = model.grid();
        return new int[] {
            grid.frameWidth(), grid.frameHeight(), grid.marginX(), grid.marginY(), grid.spacingX(), grid.spacingY()
        };
    }

    private void addAnimations() {
        form.section("Animations");
        form.row(form.choice(
                "layout",
                "Layout",
                "Which cells make an animation",
                () -> Stream.of(Slicing.Layout.values())
                        .filter(LAYOUTS::containsKey)
                        .toList(),
                layout -> LAYOUTS.getOrDefault(layout, ""),
                () -> model.slicing().layout(),
                layout -> change(old -> old.withLayout(layout).withPicks(List.of()))));
        form.row(
                form.decimal(
                        "fps",
                        "Fps",
                        "Frames per second. Each frame's hold can be changed later",
                        this::fps,
                        fps -> change(old -> old.withFps(fps))),
                form.blank());
        form.note(
                () ->
                        "Names such as idle and walk tell the draft what is not an attack. \"walk: up left down right\" names four rows.",
                "muted");
        form.add(names, this::refreshNames);
        form.showWhen(
                form.row(Controls.button(
                        "Pick another animation",
                        "The next cells that you click make a new animation",
                        () -> model.choose(model.clips().size()))),
                () -> model.slicing().layout() == Slicing.Layout.PICKED);
    }

    private double fps() {
        return model.slicing().fps() == 0
                ? Animation.DEFAULT_FPS
                : model.slicing().fps();
    }

    private void change(UnaryOperator<Slicing> change) {
        try {
            model.change(change);
        } catch (InputProblem refused) {
            problem.setText(Words.sentence(refused.getMessage()));
        }
    }

    /** The new animation's name can be typed at once. */
    private void offerName(ScrollPane side) {
        Node name = names.lookup("#name-" + (model.chosen() + 1));
        if (name != null) {
            side.applyCss();
            side.layout();
            name.requestFocus();
            double view = side.getViewportBounds().getHeight();
            side.setVvalue((form.sceneToLocal(name.localToScene(0, 0)).getY() - view / 2)
                    / Math.max(1, form.getHeight() - view));
        }
    }

    private void refreshNames() {
        int count = Math.min(model.clips().size(), 200);
        while (names.getChildren().size() < count) {
            int index = names.getChildren().size();
            CommitField name = Controls.named(
                    "name-" + (index + 1),
                    new CommitField(
                            "Name of animation " + (index + 1),
                            () -> model.name(index),
                            typed -> model.rename(index, typed)));
            name.focusedProperty()
                    .addListener((property, was, focused) -> model.choose(focused ? index : model.chosen()));
            Label frames = Controls.label("", "muted");
            frames.setMinWidth(70);
            names.getChildren()
                    .add(Controls.styled(
                            new HBox(
                                    name,
                                    frames,
                                    Controls.named(
                                            "skip-" + (index + 1),
                                            Controls.iconic(
                                                    Controls.button(
                                                            "",
                                                            "Leave this animation out",
                                                            () -> model.edit(edits -> edits.skip(index))),
                                                    Feather.X,
                                                    "Leave out"))),
                            "form-row"));
        }
        names.getChildren().remove(count, names.getChildren().size());
        for (int i = 0; i < count; i++) {
            List<Node> row = ((HBox) names.getChildren().get(i)).getChildren();
            ((CommitField) row.get(0)).refresh();
            row.get(2).setDisable(count == 1);
            ((Label) row.get(1)).setText(Words.count(model.clips().get(i).cels().size(), "frame"));
        }
    }

    private void refresh(Label verdict) {
        ImportModel.Preview preview = model.preview();
        form.refresh();
        Node ok = getDialogPane().lookupButton(accept);
        ok.setDisable(!model.ready());
        problem.setText(model.problem());
        if (preview != null && guesses.getChildren().isEmpty()) {
            ok.requestFocus();
        }
        if (preview == null) {
            return;
        }

        boolean islands = model.slicing().layout() == Slicing.Layout.ISLANDS;
        Controls.present(guesses, !islands);
        verdict.setText(
                islands
                        ? "Each figure is a frame, lined up at its feet. If the sheet has a grid after all, choose another layout."
                        : preview.guess().sure()
                                ? "The grid was found from the pixels."
                                : "The grid is uncertain. Try the likeliest ones, and keep the one that plays steadily.");
        guesses.getChildren()
                .setAll(preview.guess().grids().stream()
                        .limit(preview.guess().sure() ? 1 : 4)
                        .map(grid -> {
                            ToggleButton button = Controls.explained(
                                    new ToggleButton(grid.frameWidth() + "x" + grid.frameHeight()
                                            + (grid.equals(Grid.of(grid.frameWidth(), grid.frameHeight()))
                                                    ? ""
                                                    : ", offset")),
                                    grid.describe());
                            button.setSelected(grid.equals(model.grid()));
                            button.setOnAction(event -> change(old -> old.withGrid(grid)));
                            return button;
                        })
                        .toList());
    }

    private void play(int tick) {
        List<Cel> cels = model.chosen() < model.clips().size()
                ? model.clips().get(model.chosen()).cels()
                : List.of(Cel.of(Sprite.empty(1, 1)));
        Sprite sprite = cels.get((int) (tick * fps() / Fighter.DEFAULT_TICK_RATE) % cels.size())
                .sprite();
        Rect area = Shape.around(cels.stream()
                .map(cel -> cel.sprite().bounds())
                .filter(Objects::nonNull)
                .toList());
        Painter.thumbnail(player, requireNonNullElse(area, new Rect(0, 0, 1, 1)), sprite, Palette.of(model.backdrop()));
    }
}
