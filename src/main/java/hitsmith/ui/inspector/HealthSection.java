package hitsmith.ui.inspector;

import hitsmith.edit.ContactDamage;
import hitsmith.model.Fighter;
import hitsmith.model.FighterProperties;
import hitsmith.model.Traits;
import hitsmith.model.Words;
import hitsmith.property.Property;
import hitsmith.ui.control.Controls;
import hitsmith.ui.control.Form;
import hitsmith.ui.state.Editor;
import java.util.function.UnaryOperator;
import javafx.scene.control.Hyperlink;
import javafx.scene.layout.Region;

/** How the fighter takes hits, and meets others. A fighting game has it folded away. */
final class HealthSection {
    private final Editor editor;
    private final Form form;
    private boolean asked;

    HealthSection(Editor editor, Form form) {
        this.editor = editor;
        this.form = form;
    }

    void add() {
        form.section(() -> "How " + editor.fighter().name() + " takes hits", this::shown);
        form.row(form.optional("health", FighterProperties.HEALTH, () -> "none", editor::fighter, this::change));
        form.row(field(FighterProperties.INVULNERABLE));
        form.note(
                () -> editor.fighter().traits().invulnerableAfterHit() == 0
                        ? ""
                        : "Beyond reach for "
                                + Words.time(
                                        editor.fighter().traits().invulnerableAfterHit(),
                                        editor.fighter().tickRate())
                                + ".",
                "muted");
        form.row(
                field(FighterProperties.SOLID),
                field(FighterProperties.FLINCHES),
                form.flag(
                        "contact-damage",
                        "Hurts on contact",
                        "Gives its idle and its walk hitboxes where they have hurtboxes. Choose one of them to tune that hit",
                        () -> ContactDamage.of(editor.fighter()),
                        on -> change(
                                on ? "Add contact damage" : "Remove contact damage",
                                fighter -> ContactDamage.set(fighter, on))));
        form.showWhen(
                form.row(form.optional(
                        "fighter-depth",
                        FighterProperties.DEPTH,
                        () -> editor.fighter().depth() + ", half of the pushbox",
                        editor::fighter,
                        this::change)),
                () -> editor.fighter().onABelt());
    }

    private boolean shown() {
        return asked
                || editor.fighter().forAction()
                || editor.fighter().onABelt()
                || !editor.fighter().traits().equals(Traits.USUAL);
    }

    /** A link that unfolds it, for another section. */
    void addLink() {
        Hyperlink open =
                Controls.named("health-fold", Controls.styled(new Hyperlink("Health and invulnerability…"), "small"));
        open.setOnAction(event -> {
            asked = true;
            form.refresh();
            form.lookup("#health-field").requestFocus();
        });
        form.add(open, () -> Controls.present(open, !shown()));
    }

    private Region field(Property<Fighter, ?> property) {
        return form.field(property, editor::fighter, this::change).orElseThrow();
    }

    private void change(String label, UnaryOperator<Fighter> change) {
        editor.edit(label, work -> work.with(change.apply(work.fighter())));
    }
}
