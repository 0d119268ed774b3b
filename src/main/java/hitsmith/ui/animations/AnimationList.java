package hitsmith.ui.animations;

import static java.util.Objects.requireNonNullElse;

import hitsmith.art.image.Sprite;
import hitsmith.model.Animation;
import hitsmith.model.Frame;
import hitsmith.model.Words;
import hitsmith.model.geometry.Rect;
import hitsmith.ui.action.Action;
import hitsmith.ui.action.Actions;
import hitsmith.ui.action.RightClick;
import hitsmith.ui.control.Controls;
import hitsmith.ui.control.UiFont;
import hitsmith.ui.paint.Painter;
import hitsmith.ui.paint.Palette;
import hitsmith.ui.paint.Surface;
import hitsmith.ui.state.Changed;
import hitsmith.ui.state.Editor;
import hitsmith.ui.state.ViewOptions;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.Observable;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.TextField;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.scene.text.FontWeight;
import javafx.scene.text.Text;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The animations in their groups, each with its picture and with what is still unchecked. */
public final class AnimationList extends BorderPane {
    /** What a line needs beside its name. */
    private static final double BESIDE_NAME = 76;

    private final Editor editor;
    private final ViewOptions view;
    private final ListModel model;
    private final ListView<ListModel.Line> list = Controls.styled(new ListView<>(), "animations");
    private final Set<Row> rows = Collections.newSetFromMap(new WeakHashMap<>());
    private List<Object> listed = List.of();

    public AnimationList(Editor editor, ViewOptions view, Actions actions) {
        this.editor = editor;
        this.view = view;
        model = new ListModel(editor, view);
        list.setAccessibleText("Animations");
        list.setCellFactory(any -> new Row(actions));
        list.setFocusTraversable(false);
        list.setPlaceholder(Controls.label("None is found.", "muted"));
        list.getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
        list.addEventFilter(MouseEvent.MOUSE_PRESSED, mouse -> Controls.focusHome(list));
        actions.offerOn(list, () -> RightClick.ANIMATIONS);
        list.setOnMouseReleased(mouse -> Controls.focusHome(list));
        editor.on(this::update, Changed.FIGHTER, Changed.ART, Changed.SELECTION);
        Stream.<Observable>of(view.search, view.uncheckedOnly, view.ground, view.suitedGround)
                .forEach(one -> one.addListener(any -> update()));
        setTop(search(actions));
        setCenter(list);
        setBottom(Controls.styled(
                Controls.bar(
                        actions.get("new-animation-from-the-selected-frames").button(Feather.PLUS),
                        actions.get("duplicate-animation").button(Feather.COPY),
                        actions.get("raise-animation").button(Feather.ARROW_UP),
                        actions.get("lower-animation").button(Feather.ARROW_DOWN),
                        actions.get("delete-animation").button(Feather.TRASH_2)),
                "flat-icons"));
        setMinWidth(170);
    }

    private Node search(Actions actions) {
        TextField search = Controls.named("filter", Controls.filter("Search"));
        search.setAccessibleText("Find an animation");
        search.textProperty().bindBidirectional(view.search);
        search.setPrefWidth(0);
        HBox.setHgrow(search, Priority.ALWAYS);
        search.setOnKeyPressed(key -> {
            if (key.getCode() == KeyCode.ENTER) {
                model.step(0);
                Controls.focusHome(search);
            } else if (key.getCode() == KeyCode.ESCAPE) {
                search.clear();
                Controls.focusHome(search);
            } else if (key.getCode() == KeyCode.UP || key.getCode() == KeyCode.DOWN) {
                model.step(key.getCode() == KeyCode.UP ? -1 : 1);
            }
        });
        actions.add(
                "Animation",
                () -> editor.work().hasAnimation(),
                new Action("next-animation", "Next animation", "Page_Down Down", () -> model.step(1)),
                new Action("previous-animation", "Previous animation", "Page_Up Up", () -> model.step(-1)));
        actions.add(
                "Animation",
                () -> editor.isOpen() && !editor.mode.get().listsMoves(),
                new Action("filter-by-name", "Find an animation", "Shortcut+F", search::requestFocus),
                Action.toggle("unchecked-only", "List only those with unchecked drafts", "", view.uncheckedOnly));
        view.uncheckedOnly.addListener((property, was, now) -> actions.refresh());
        return Controls.styled(
                Controls.bar(search, actions.get("unchecked-only").button(Feather.FILTER)), "options");
    }

    /** The width at which no name has to wrap. */
    public double neededWidth() {
        Text measure = new Text(editor.fighter().names().stream()
                .max(Comparator.comparingInt(String::length))
                .orElse(""));
        measure.setFont(UiFont.of(FontWeight.NORMAL, 13));
        return measure.getLayoutBounds().getWidth() + BESIDE_NAME;
    }

    private void update() {
        List<Object> subject = List.of(
                editor.fighter(),
                editor.project().art(),
                editor.animations(),
                editor.selection().animation(),
                view.search.get(),
                view.uncheckedOnly.get(),
                view.backdrop());
        if (!subject.equals(listed)) {
            listed = subject;
            list();
        }
    }

    private void list() {
        List<ListModel.Line> lines = model.lines();
        if (!list.getItems().equals(lines)) {
            list.getItems().setAll(lines);
        }
        List<Integer> chosen = editor.animations().stream()
                .map(this::lineOf)
                .filter(line -> line >= 0)
                .sorted()
                .toList();
        if (!list.getSelectionModel().getSelectedIndices().equals(chosen)) {
            list.getSelectionModel().clearSelection();
            chosen.forEach(list.getSelectionModel()::select);
            // On opening, the list has not been laid out yet.
            Platform.runLater(() -> {
                int shown = lineOf(editor.selection().animation());
                if (list.lookup(".virtual-flow") instanceof VirtualFlow<?> flow && shown >= 0) {
                    flow.scrollTo(shown);
                }
            });
        }
        List.copyOf(rows).forEach(Row::show);
    }

    private int lineOf(int animation) {
        return Math.max(
                list.getItems().indexOf(new ListModel.Entry(animation, false)),
                list.getItems().indexOf(new ListModel.Entry(animation, true)));
    }

    private final class Row extends ListCell<ListModel.Line> {
        private final Surface picture = new Surface(30, 30);
        private final Label name = Controls.paragraph("");
        private final Label detail = Controls.label("", "small", "muted");
        private final HBox content = Controls.styled(new HBox(picture, new VBox(name, detail)), "form-row");
        private final Label title = Controls.label("", "small", "heading");
        private List<Object> shown = List.of();

        Row(Actions actions) {
            rows.add(this);
            setPrefWidth(0);
            Controls.explained(this, "");
            name.setMinHeight(USE_COMPUTED_SIZE);
            name.maxWidthProperty().bind(list.widthProperty().subtract(BESIDE_NAME - 14));
            addEventFilter(MouseEvent.MOUSE_PRESSED, this::press);
            setOnMouseClicked(mouse -> {
                if (mouse.getClickCount() == 2 && getItem() instanceof ListModel.Entry) {
                    actions.get("rename-animation").run();
                }
            });
        }

        /** A right click inside the selection keeps it, for the menu that follows. On a heading, it selects all that are under it. */
        private void press(MouseEvent mouse) {
            mouse.consume();
            if (getItem() instanceof ListModel.Heading heading) {
                if (mouse.isSecondaryButtonDown()) {
                    editor.selectAnimations(heading.animations().get(0), heading.animations());
                } else {
                    model.fold(heading);
                    list();
                }
            } else if (getItem() instanceof ListModel.Entry entry
                    && !(mouse.isSecondaryButtonDown() && editor.animations().contains(entry.animation()))) {
                model.press(entry.animation(), mouse.isShiftDown(), mouse.isShortcutDown());
            }
        }

        @Override
        protected void updateItem(ListModel.@Nullable Line item, boolean empty) {
            super.updateItem(item, empty);
            shown = List.of();
            show();
        }

        void show() {
            List<Animation> animations = editor.fighter().animations();
            if (getItem() instanceof ListModel.Heading heading) {
                title.setText((heading.move().isEmpty() ? "" : "  ")
                        + (heading.folded() ? "▸ " : "▾ ")
                        + (heading.move().isEmpty() ? heading.sort().title : heading.move()));
                setAccessibleText(title.getText() + ", "
                        + Words.count(heading.animations().size(), "animation"));
                setAccessibleHelp("Click to fold or unfold. Right-click to select them all");
                setGraphic(title);
            } else if (getItem() instanceof ListModel.Entry entry && entry.animation() < animations.size()) {
                content.setPadding(new Insets(0, 0, 0, entry.indented() ? 10 : 0));
                setGraphic(content);
                show(animations.get(entry.animation()));
            } else {
                setGraphic(null);
            }
        }

        private void show(Animation animation) {
            List<Object> subject = List.of(animation, editor.project().art(), model.detail(animation), view.backdrop());
            if (subject.equals(shown)) {
                return;
            }
            shown = subject;
            name.setText(animation.name());
            detail.setText(model.detail(animation));
            detail.getStyleClass().setAll("label", "small", animation.uncheckedFrames() > 0 ? "caution" : "muted");
            setAccessibleHelp(animation.name()
                    + (animation.uncheckedFrames() > 0
                            ? ". Unchecked frames have drafts that nobody has corrected or accepted. Shift+Y accepts them"
                            : "")
                    + (animation.framesToReview() > 0
                            ? ". A frame to review is one that the draft was unsure of"
                            : ""));
            setAccessibleText(animation.name() + ", " + detail.getText());
            Frame frame = animation.frames().stream()
                    .filter(Frame::strikes)
                    .findFirst()
                    .or(() -> animation.frames().stream().findFirst())
                    .orElse(Frame.blank(Frame.NO_DRAWING, 1));
            Sprite sprite = editor.project().sprite(animation, frame);
            Painter.thumbnail(
                    picture,
                    requireNonNullElse(sprite.bounds(), new Rect(0, 0, 1, 1)),
                    sprite,
                    Palette.of(view.backdrop()));
        }
    }
}
