package hitsmith.ui.inspector;

import hitsmith.edit.Item;
import hitsmith.model.FighterProperties;
import hitsmith.model.GameKind;
import hitsmith.ui.control.Controls;
import hitsmith.ui.control.Form;
import hitsmith.ui.state.Changed;
import hitsmith.ui.state.Editor;
import java.util.List;
import javafx.animation.PauseTransition;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.BorderPane;
import javafx.util.Duration;

/** Every value of the project that can be typed. */
public final class Inspector extends BorderPane {
    private final Editor editor;
    private final Form form;
    private final ItemSections items;
    private final FrameSection frames;
    private List<Item> selected = List.of();

    public Inspector(Editor editor) {
        this.editor = editor;
        form = new Form(editor::refuse);
        items = new ItemSections(editor, form);
        items.add();
        new ProjectileSection(editor, form).add();
        frames = new FrameSection(editor, form);
        frames.add();
        new HitSection(editor, form).add();
        HealthSection health = new HealthSection(editor, form);
        health.add();
        new AnimationSection(editor, form).add();
        addFighter(health);
        new PhysicsSection(editor, form).add();
        new StancesSection(editor, form).add();
        setCenter(Controls.scrolling(form));
        editor.on(form::refresh, Changed.EDIT_ENDED, Changed.OPPONENT);
        editor.on(this::revealSelection, Changed.SELECTION);
        // Laying out text costs more than drawing a box, and nobody reads a number that changes on every frame.
        PauseTransition readable = new PauseTransition(Duration.millis(100));
        readable.setOnFinished(event -> items.followDrag());
        editor.on(readable::play, Changed.PREVIEW);
        form.refresh();
    }

    public void focusHold() {
        focus(frames.holdField());
    }

    /** Puts the keyboard in the first of the selected item's numbers. */
    public void focusPlace() {
        items.firstNumber().ifPresent(this::focus);
    }

    private void focus(Node field) {
        field.requestFocus();
        ((ScrollPane) getCenter())
                .setVvalue(
                        form.sceneToLocal(field.localToScene(0, 0)).getY() / Math.max(1, form.getHeight()) > 0.5
                                ? 1
                                : 0);
    }

    private void addFighter(HealthSection health) {
        form.section("Fighter");
        form.row(form.text(
                FighterProperties.NAME.key(),
                "Character",
                FighterProperties.NAME.help(),
                () -> editor.fighter().name(),
                name -> editor.edit(
                        "Rename fighter", work -> work.with(work.fighter().withName(name.strip())))));
        form.row(form.choice(
                "game",
                "For",
                "It chooses what the editor shows and which findings apply, and changes no rule",
                () -> List.of(GameKind.values()),
                GameKind::description,
                () -> GameKind.of(editor.fighter()),
                kind -> editor.edit("Set the kind of game", work -> work.with(kind.chosenFor(work.fighter())))));
        health.addLink();
        form.row(form.field(
                        FighterProperties.VIEW.explained(FighterProperties.VIEW.help()
                                + ". After a change to or from above, press D to draft again"),
                        editor::fighter,
                        (label, change) -> editor.edit("Set the view", work -> work.with(change.apply(work.fighter()))))
                .orElseThrow());
        form.row(form.field(
                        FighterProperties.TICK_RATE.explained(
                                FighterProperties.TICK_RATE.help() + ". Holds keep their number of ticks"),
                        editor::fighter,
                        (label, change) -> editor.edit(
                                "Set the tick rate (holds keep their ticks, so moves change speed)",
                                work -> work.with(change.apply(work.fighter()))))
                .orElseThrow());
    }

    /** A selected box's numbers are at the top. */
    private void revealSelection() {
        if (!editor.selection().items().isEmpty() && !editor.selection().items().equals(selected)) {
            ((ScrollPane) getCenter()).setVvalue(0);
        }
        selected = editor.selection().items();
    }
}
