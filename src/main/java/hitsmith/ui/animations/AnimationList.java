package hitsmith.ui.animations;

import static java.util.Objects.requireNonNullElse;

import hitsmith.art.image.Sprite;
import hitsmith.model.Animation;
import hitsmith.model.Frame;
import hitsmith.model.FrameData;
import hitsmith.model.Words;
import hitsmith.model.geometry.Rect;
import hitsmith.model.id.AnimationId;
import hitsmith.ui.action.Actions;
import hitsmith.ui.action.RightClick;
import hitsmith.ui.control.Controls;
import hitsmith.ui.paint.Painter;
import hitsmith.ui.paint.Surface;
import hitsmith.ui.state.Changed;
import hitsmith.ui.state.Editor;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.ScrollBar;
import javafx.scene.control.SelectionMode;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** Each animation with its picture, its timing and the number of frames that need review. */
public final class AnimationList extends BorderPane {
    private final Editor editor;
    private final ListView<Integer> list = Controls.styled(new ListView<>(), "animations");
    private final Set<Row> rows = Collections.newSetFromMap(new WeakHashMap<>());

    public AnimationList(Editor editor, Actions actions) {
        this.editor = editor;
        list.setAccessibleText("Animations");
        list.setCellFactory(view -> new Row());
        list.setFocusTraversable(false);
        list.getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
        list.addEventFilter(MouseEvent.MOUSE_PRESSED, mouse -> Controls.focusHome(list));
        actions.offerOn(list, () -> RightClick.ANIMATIONS);
        list.setOnMouseReleased(mouse -> Controls.focusHome(list));
        list.setOnMouseClicked(mouse -> {
            if (mouse.getClickCount() == 2
                    && mouse.getTarget() instanceof Node node
                    && !(node.getParent() instanceof ScrollBar)) {
                actions.get("rename-animation").run();
            }
        });

        editor.on(this::update, Changed.FIGHTER, Changed.ART, Changed.SELECTION);
        setTop(Controls.bar(Controls.label("Animations", "heading")));
        ((HBox) getTop()).setMinHeight(34);
        setCenter(list);
        setBottom(Controls.bar(
                actions.get("new-animation-from-the-selected-frames").button(Feather.PLUS),
                actions.get("duplicate-animation").button(Feather.COPY),
                actions.get("raise-animation").button(Feather.ARROW_UP),
                actions.get("lower-animation").button(Feather.ARROW_DOWN),
                actions.get("delete-animation").button(Feather.TRASH_2)));
        setMinWidth(180);
    }

    private void update() {

        int count = editor.fighter().animations().size();
        if (list.getItems().size() != count) {
            list.getItems().setAll(IntStream.range(0, count).boxed().toList());
        }
        int chosen = editor.selection().animation();
        if (!list.getSelectionModel().getSelectedIndices().equals(editor.animations()) && chosen < count) {
            list.getSelectionModel().clearSelection();
            list.getSelectionModel()
                    .selectIndices(
                            chosen,
                            editor.animations().stream()
                                    .mapToInt(Integer::intValue)
                                    .toArray());
            // On opening, the list has not been laid out yet.
            Platform.runLater(() -> {
                if (list.lookup(".virtual-flow") instanceof javafx.scene.control.skin.VirtualFlow<?> flow
                        && chosen < list.getItems().size()) {
                    flow.scrollTo(chosen);
                }
            });
        }
        List.copyOf(rows).forEach(Row::show);
    }

    private final class Row extends ListCell<Integer> {
        private final Surface picture = new Surface(36, 36);
        private final Label name = Controls.label("");
        private final Label detail = Controls.label("", "small", "muted");
        private final HBox content = Controls.styled(new HBox(picture, new VBox(name, detail)), "form-row");
        private List<Object> shown = List.of();

        Row() {
            rows.add(this);
            setPrefWidth(0);
            ((VBox) name.getParent()).setAlignment(Pos.CENTER_LEFT);
            Controls.explained(this, "");
            addEventFilter(MouseEvent.MOUSE_PRESSED, this::press);
        }

        /** A right click inside the selection keeps it, for the menu that follows. */
        private void press(MouseEvent mouse) {
            mouse.consume();
            int index = getIndex();
            int shown = editor.selection().animation();
            List<Integer> chosen = new ArrayList<>(editor.animations());
            if (isEmpty() || (mouse.isSecondaryButtonDown() && chosen.contains(index))) {
                return;
            }
            if (mouse.isShiftDown()) {
                editor.selectAnimations(
                        shown,
                        IntStream.rangeClosed(Math.min(shown, index), Math.max(shown, index))
                                .boxed()
                                .toList());
            } else if (mouse.isShortcutDown() && chosen.size() > 1 && chosen.remove(Integer.valueOf(index))) {
                editor.selectAnimations(chosen.contains(shown) ? shown : chosen.get(0), chosen);
            } else {
                editor.selectAnimations(index, mouse.isShortcutDown() ? chosen : List.of());
            }
        }

        @Override
        protected void updateItem(Integer item, boolean empty) {
            super.updateItem(item, empty);
            show();
        }

        void show() {
            List<Animation> animations = editor.fighter().animations();
            setGraphic(isEmpty() || getIndex() < 0 || getIndex() >= animations.size() ? null : content);
            if (getGraphic() == null) {
                return;
            }
            Animation animation = animations.get(getIndex());
            List<Object> subject = List.of(
                    animation,
                    editor.project().art(),
                    editor.fighter().nameOf(requireNonNullElse(animation.mirrorOf(), AnimationId.NONE)));
            if (subject.equals(shown)) {
                return;
            }
            shown = subject;
            long review = animation.framesToReview();
            FrameData data = FrameData.of(animation);
            name.setText(animation.name());
            detail.setText(
                    animation.mirrorOf() != null
                            ? "mirror of " + editor.fighter().nameOf(animation.mirrorOf())
                            : review > 0
                                    ? review + " to review"
                                    : data.strikes()
                                            ? "hits on tick " + data.firstActive()
                                            : Words.count(animation.frames().size(), "frame"));
            detail.getStyleClass().setAll("label", "small", review > 0 ? "caution" : "muted");
            setAccessibleHelp(animation.name());
            setAccessibleText(animation.name() + ", " + detail.getText());
            Frame frame = animation.frames().stream()
                    .filter(Frame::strikes)
                    .findFirst()
                    .or(() -> animation.frames().stream().findFirst())
                    .orElse(Frame.blank(Frame.NO_DRAWING, 1));
            Sprite sprite = editor.project().sprite(animation, frame);
            Rect bounds = sprite.bounds();
            Painter.thumbnail(
                    picture,
                    bounds != null ? bounds : editor.project().usedArea(animation),
                    sprite,
                    bounds == null ? frame : Frame.blank(0, 1));
        }
    }
}
