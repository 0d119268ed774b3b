package hitsmith.ui.inspector;

import hitsmith.edit.ContactDamage;
import hitsmith.model.Fighter;
import hitsmith.model.FighterProperties;
import hitsmith.model.Traits;
import hitsmith.model.Words;
import hitsmith.property.Property;
import hitsmith.ui.control.Form;
import hitsmith.ui.state.Changed;
import hitsmith.ui.state.Editor;
import javafx.scene.control.TitledPane;
import javafx.scene.layout.Region;

/** How the fighter takes hits, and meets others. A fighting game has it folded away. */
final class HealthSection {
    private final Editor editor;
    private final Form form;

    HealthSection(Editor editor, Form form) {
        this.editor = editor;
        this.form = form;
    }

    void add() {
        TitledPane fold = form.fold("health", () -> "Health and taking hits", this::addRows);
        editor.on(
                () -> fold.setExpanded(editor.fighter().forAction()
                        || editor.fighter().onABelt()
                        || !editor.fighter().traits().equals(Traits.USUAL)),
                Changed.OPENED);
    }

    private void addRows() {
        form.row(form.optional("health", FighterProperties.HEALTH, () -> "none", editor::fighter, editor::editFighter));
        form.row(field(FighterProperties.INVULNERABLE));
        form.note(
                () -> editor.fighter().traits().invulnerableAfterHit() == 0
                        ? ""
                        : "Nothing can hit it for "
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
                        "Touching this fighter hurts while it stands or walks. To set that damage, choose its idle or its walk",
                        () -> ContactDamage.of(editor.fighter()),
                        on -> editor.editFighter(
                                on ? "Add contact damage" : "Remove contact damage",
                                fighter -> ContactDamage.set(fighter, on))));
        form.showWhen(
                form.row(form.optional(
                        "fighter-depth",
                        FighterProperties.DEPTH,
                        () -> editor.fighter().depth() + ", half of the pushbox",
                        editor::fighter,
                        editor::editFighter)),
                () -> editor.fighter().onABelt());
    }

    private Region field(Property<Fighter, ?> property) {
        return form.field(property, editor::fighter, editor::editFighter).orElseThrow();
    }
}
