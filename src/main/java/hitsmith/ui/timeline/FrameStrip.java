package hitsmith.ui.timeline;

import hitsmith.model.Animation;
import hitsmith.model.Frame;
import hitsmith.model.Words;
import hitsmith.model.geometry.Rect;
import hitsmith.ui.control.Controls;
import hitsmith.ui.paint.Painter;
import hitsmith.ui.paint.Palette;
import hitsmith.ui.paint.Surface;
import hitsmith.ui.paint.Viewport;
import hitsmith.ui.state.Changed;
import hitsmith.ui.state.Editor;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.stream.IntStream;
import javafx.geometry.Orientation;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** A thumbnail and an active switch for each frame. Only those on screen exist, so a long animation costs nothing more. */
final class FrameStrip extends ListView<Integer> {
    private final Editor editor;
    private final TimelineModel model;
    private final Set<Card> cards = Collections.newSetFromMap(new WeakHashMap<>());
    private Rect area = new Rect(0, 0, 1, 1);

    FrameStrip(Editor editor, TimelineModel model) {
        this.model = model;
        this.editor = editor;
        getStyleClass().add("frames");
        setAccessibleText("Frames");
        setOrientation(Orientation.HORIZONTAL);
        setFocusTraversable(false);
        setPrefHeight(108);
        setMinHeight(108);
        setCellFactory(list -> new Card());
        editor.on(
                () -> {
                    if (!editor.previewing()) {
                        update();
                    }
                },
                Changed.FIGHTER,
                Changed.ART,
                Changed.SELECTION,
                Changed.PREVIEW);
    }

    private void update() {
        Animation animation = editor.work().animation();
        area = editor.project().usedArea(animation).grown(1);
        if (getItems().size() != animation.frames().size()) {
            getItems()
                    .setAll(IntStream.range(0, animation.frames().size())
                            .boxed()
                            .toList());
        }
        List.copyOf(cards).forEach(Card::show);
        if (lookup(".virtual-flow") instanceof javafx.scene.control.skin.VirtualFlow<?> flow
                && editor.work().hasFrame()) {
            flow.scrollTo(editor.selection().frame());
        }
    }

    private final class Card extends ListCell<Integer> {
        private final Surface picture = new Surface(72, 54);
        private final Label number = Controls.label("", "small", "heading");
        private final Label hold = Controls.label("", "small", "muted");
        private final Label shared = Controls.explained(Controls.label("", "small", "muted"), "");
        private final CheckBox active =
                Controls.explained(new CheckBox("active"), "Whether this frame's hitboxes hit (A)");
        private final VBox card = Controls.styled(
                new VBox(
                        new HBox(number, Controls.spacer(), hold),
                        picture,
                        new HBox(Controls.unshrinkable(active), Controls.spacer(), shared)),
                "frame-card");

        Card() {
            cards.add(this);
            visibleProperty().addListener((property, was, now) -> show());
            card.setMaxHeight(USE_PREF_SIZE);
            active.setFocusTraversable(false);
            active.setOnAction(event -> model.switchFrame(getIndex(), active.isSelected()));
            addEventFilter(MouseEvent.MOUSE_PRESSED, this::press);
            setOnMouseClicked(mouse -> {
                if (!isEmpty()
                        && !onSwitch(mouse)
                        && mouse.getButton() == MouseButton.PRIMARY
                        && mouse.isStillSincePress()
                        && !mouse.isShiftDown()
                        && !mouse.isShortcutDown()) {
                    editor.select(editor.selection().at(getIndex()));
                }
            });
            setOnDragDetected(mouse -> startFullDrag());
            setOnMouseDragReleased(drop -> {
                if (!isEmpty() && drop.getGestureSource() instanceof Card) {
                    model.dropFramesOn(getIndex());
                }
            });
        }

        private boolean onSwitch(MouseEvent mouse) {
            return active.contains(active.sceneToLocal(mouse.getSceneX(), mouse.getSceneY()));
        }

        private void press(MouseEvent mouse) {
            Controls.focusHome(this);
            if (!isEmpty() && onSwitch(mouse)) {
                return;
            }
            mouse.consume();
            if (!isEmpty()) {
                model.pressFrame(getIndex(), mouse.isShiftDown(), mouse.isShortcutDown());
            }
        }

        @Override
        protected void updateItem(Integer item, boolean empty) {
            super.updateItem(item, empty);
            show();
        }

        void show() {
            Animation animation = editor.shown().animation();
            int index = getIndex();
            setGraphic(
                    isEmpty()
                                    || !isVisible()
                                    || index < 0
                                    || index >= animation.frames().size()
                            ? null
                            : card);
            if (getGraphic() == null) {
                return;
            }
            Frame frame = animation.frames().get(index);
            card.setId("frame-" + (index + 1));
            number.setText(" " + (index + 1));
            hold.setText(Words.count(frame.ticks(), "tick") + " ");
            int uses = index < editor.work().animation().frames().size()
                    ? editor.sharing().uses(editor.selection().animation(), index)
                    : 1;
            shared.setText(uses < 2 || editor.sharing().apart(editor.selection().animation(), index) ? "" : "×" + uses);
            shared.setAccessibleHelp(
                    "This drawing is used " + uses + " times. Those frames share their hurtboxes and points");
            active.setSelected(frame.active());
            active.setText(frame.projectiles().isEmpty() ? "active" : "shoots");
            active.setAccessibleText("Frame " + (index + 1) + " active");
            Controls.mark(
                    card, "chosen", Collections.binarySearch(editor.selection().frames(), index) >= 0);
            Controls.mark(card, "current", editor.selection().frame() == index);
            Painter.thumbnail(picture, area, editor.project().sprite(animation, frame), frame);
            if (frame.needsReview()) {
                new Painter(picture.graphics(), new Viewport(1, 0, 0, false)).tag(0, 0, "review", Palette.PUSH);
            }
        }
    }
}
