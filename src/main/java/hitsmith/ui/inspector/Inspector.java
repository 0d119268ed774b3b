package hitsmith.ui.inspector;

import static java.util.Objects.requireNonNull;

import hitsmith.edit.Item;
import hitsmith.edit.Layer;
import hitsmith.io.json.JsonObject;
import hitsmith.model.Words;
import hitsmith.ui.control.Controls;
import hitsmith.ui.control.Form;
import hitsmith.ui.state.Changed;
import hitsmith.ui.state.Editor;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.util.Duration;

/** Every value of the project that can be typed, on a page each for the box, the frame, the move and the fighter. */
public final class Inspector extends BorderPane {
    /** Each is a tab. */
    public enum Page {
        BOX,
        FRAME,
        MOVE,
        FIGHTER
    }

    private final Editor editor;
    private final Map<Page, List<Form>> forms = new EnumMap<>(Page.class);
    private final Map<Page, ToggleButton> tabs = new EnumMap<>(Page.class);
    private final VBox content = Controls.styled(new VBox(), "inspector");
    private final Form hit;
    private final ItemSections items;
    private final FrameSection frames;
    private Page page = Page.BOX;
    /** The page that was open when boxes were last edited. */
    private Page withBoxes = Page.BOX;

    private List<Item> selected = List.of();

    public Inspector(Editor editor) {
        this.editor = editor;
        Form box = new Form(editor);
        Form extras = new Form(editor);
        items = new ItemSections(editor, box, extras);
        new ProjectileSection(editor, extras).add();
        items.add();
        Form frame = new Form(editor);
        frames = new FrameSection(editor, frame);
        frames.add();
        hit = new Form(editor);
        new HitSection(editor, hit).add();
        Form move = new Form(editor);
        Form moveExtras = new Form(editor);
        new AnimationSection(editor, move, moveExtras).add();
        Form fighter = new Form(editor);
        new FighterSection(editor, fighter).add();
        // A hit belongs to its move, and is looked for with its box.
        forms.putAll(Map.of(
                Page.BOX,
                List.of(box, hit, extras),
                Page.FRAME,
                List.of(frame),
                Page.MOVE,
                List.of(move, hit, moveExtras),
                Page.FIGHTER,
                List.of(fighter)));
        setTop(tabs());
        setCenter(Controls.scrolling(content));
        editor.on(this::revealSelection, Changed.SELECTION);
        editor.on(() -> show(page), Changed.EDIT_ENDED, Changed.OPPONENT);
        editor.mode.addListener((property, was, now) -> {
            if (was.editsBoxes() && !now.editsBoxes()) {
                withBoxes = page;
                show(page == Page.BOX ? Page.MOVE : page);
            } else if (!was.editsBoxes() && now.editsBoxes()) {
                show(withBoxes);
            }
        });
        // Laying out text costs more than drawing a box, and nobody reads a number that changes on every frame.
        PauseTransition readable = new PauseTransition(Duration.millis(100));
        readable.setOnFinished(event -> items.followDrag());
        editor.on(readable::play, Changed.PREVIEW);
        show(page);
    }

    private Node tabs() {
        HBox bar = Controls.styled(new HBox(), "pages");
        for (Page one : Page.values()) {
            ToggleButton tab = Controls.named(
                    JsonObject.word(one) + "-page", new ToggleButton(Words.capitalised(JsonObject.word(one))));
            tab.setMaxWidth(Double.MAX_VALUE);
            tab.setPrefWidth(1);
            HBox.setHgrow(tab, Priority.ALWAYS);
            tab.setOnAction(event -> show(one));
            tab.setOnMouseReleased(mouse -> Platform.runLater(() -> Controls.focusHome(tab)));
            tabs.put(one, tab);
            bar.getChildren().add(tab);
        }
        return bar;
    }

    private void show(Page wanted) {
        page = wanted;
        tabs.forEach((one, tab) -> tab.setSelected(one == page));
        if (!content.getChildren().equals(shown())) {
            content.getChildren().setAll(shown());
        }
        shown().forEach(Form::refresh);
    }

    private List<Form> shown() {
        List<Item> chosen = editor.selection().items();
        boolean hitless = page == Page.BOX
                && !chosen.isEmpty()
                && chosen.stream().noneMatch(one -> one.dealsHits() || one.layer() == Layer.Marker.PROJECTILE);
        return requireNonNull(forms.get(page)).stream()
                .filter(form -> !(hitless && form.equals(hit)))
                .toList();
    }

    /** Tab then goes through the page's fields. */
    public void focus(Page wanted) {
        focus(wanted, requireNonNull(tabs.get(wanted)));
    }

    public void focusHold() {
        focus(Page.FRAME, frames.holdField());
    }

    /** Puts the keyboard in the first of the selected item's numbers. */
    public void focusPlace() {
        focus(Page.BOX, items.firstNumber());
    }

    private void focus(Page wanted, Node field) {
        show(wanted);
        ((ScrollPane) getCenter()).setVvalue(0);
        field.requestFocus();
    }

    private void revealSelection() {
        if (!editor.selection().items().isEmpty() && !editor.selection().items().equals(selected) && page != Page.BOX) {
            show(Page.BOX);
        }
        selected = editor.selection().items();
    }
}
