package hitsmith.ui.inspector;

import hitsmith.model.FighterProperties;
import hitsmith.model.GameKind;
import hitsmith.ui.control.Form;
import hitsmith.ui.state.Editor;
import java.util.List;

/** The settings that belong to the whole fighter. */
record FighterSection(Editor editor, Form form) {
    void add() {
        form.section("");
        form.row(form.text(
                FighterProperties.NAME.key(),
                "Character",
                FighterProperties.NAME.help(),
                () -> editor.fighter().name(),
                name -> editor.editFighter("Rename fighter", fighter -> fighter.withName(name.strip()))));
        form.row(form.choice(
                "game",
                "For",
                "It chooses what the editor shows and which findings apply, and changes no rule",
                () -> List.of(GameKind.values()),
                GameKind::description,
                () -> GameKind.of(editor.fighter()),
                kind -> editor.editFighter("Set the kind of game", kind::chosenFor)));
        form.row(form.field(
                        FighterProperties.VIEW.explained(FighterProperties.VIEW.help()
                                + ". After a change to or from above, press D to draft again"),
                        editor::fighter,
                        editor::editFighter)
                .orElseThrow());
        form.row(form.field(
                        FighterProperties.TICK_RATE.explained(
                                FighterProperties.TICK_RATE.help() + ". Holds keep their number of ticks"),
                        editor::fighter,
                        (label, change) -> editor.editFighter(
                                "Set the tick rate (holds keep their ticks, so moves change speed)", change))
                .orElseThrow());
        new HealthSection(editor, form).add();
        new PhysicsSection(editor, form).add();
        new StancesSection(editor, form).add();
    }
}
