package hitsmith.ui.inspector;

import hitsmith.ui.control.Form;
import hitsmith.ui.control.StanceRows;
import hitsmith.ui.state.Editor;

/** Which animation a fight shows for each stance. */
record StancesSection(Editor editor, Form form) {
    private static final double LABEL_WIDTH = 90;

    void add() {
        form.fold("stances", "Stances", () -> false, () -> {
            form.note(
                    () ->
                            "What a fight shows while no move is playing. They stay as they are when you rename an animation.",
                    "muted");
            StanceRows.add(
                    form,
                    "stance-",
                    LABEL_WIDTH,
                    editor::fighter,
                    (stance, chosen) -> editor.edit(
                            "Set the " + stance.words() + " stance",
                            work -> work.with(work.fighter().withStance(stance, chosen))));
        });
    }
}
