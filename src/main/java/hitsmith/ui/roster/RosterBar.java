package hitsmith.ui.roster;

import hitsmith.cast.Member;
import hitsmith.io.FileNames;
import hitsmith.ui.action.Action;
import hitsmith.ui.action.Actions;
import hitsmith.ui.control.Controls;
import hitsmith.ui.document.Cast;
import hitsmith.ui.document.RosterOpening;
import hitsmith.ui.state.Editor;
import hitsmith.ui.state.Mode;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToolBar;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;

/** A button for each fighter. It takes no room while a project is open by itself. */
public final class RosterBar extends HBox {
    private final Editor editor;
    private final Cast cast;
    private final RosterOpening roster;
    private final ToolBar fighters = Controls.styled(new ToolBar(), "roster");
    private List<Path> listed = List.of();

    public RosterBar(Editor editor, Cast cast, RosterOpening roster, Actions actions) {
        this.editor = editor;
        this.cast = cast;
        this.roster = roster;
        actions.add(
                "File/Roster",
                cast::isOpen,
                new Action("next-fighter", "Next fighter", "Ctrl+Tab", () -> step(1)),
                new Action("previous-fighter", "Previous fighter", "Ctrl+Shift+Tab", () -> step(-1)));
        HBox.setHgrow(fighters, Priority.ALWAYS);
        fighters.setPrefWidth(0);
        getChildren()
                .addAll(
                        fighters,
                        Controls.styled(
                                Controls.bar(
                                        actions.get("add-a-fighter").button("Add a fighter…"),
                                        actions.get("save-all").button("Save all"),
                                        actions.get("cast-view").button(Mode.CAST.title())),
                                "roster"));
        cast.changed.on(this::refresh);
        refresh();
    }

    private void step(int by) {
        List<Member> members = cast.members();
        int shown = IntStream.range(0, members.size())
                .filter(i -> cast.shown(members.get(i)))
                .findFirst()
                .orElse(0);
        roster.show(members.get(Math.floorMod(shown + by, members.size())), () -> {});
    }

    private void refresh() {
        Controls.present(this, cast.isOpen());
        List<Member> members = cast.isOpen() ? cast.members() : List.of();
        if (!members.stream().map(Member::file).toList().equals(listed)) {
            listed = members.stream().map(Member::file).toList();
            fighters.getItems().setAll(members.stream().map(this::button).toList());
        }
        for (int i = 0; i < members.size(); i++) {
            Member member = members.get(i);
            ToggleButton button = (ToggleButton) fighters.getItems().get(i);
            button.setText(member.name()
                    + (cast.dirty(member) ? " *" : "")
                    + (member.file().equals(editor.opponentFile()) ? " (opponent)" : ""));
            button.setSelected(cast.shown(member));
        }
    }

    private ToggleButton button(Member member) {
        ToggleButton button = Controls.named(
                "fighter-" + FileNames.safe(member.name()),
                Controls.explained(
                        new ToggleButton(), member.file() + "\nA star means unsaved changes. Right-click to fight it"));
        button.setMnemonicParsing(false);
        button.setFocusTraversable(false);
        button.setOnAction(event -> {
            refresh();
            roster.show(member, this::refresh);
        });
        MenuItem fight = new MenuItem("Use as the opponent");
        fight.setOnAction(event -> cast.oppose(List.of(member.file()), () -> {}));
        button.setContextMenu(new ContextMenu(fight));
        return button;
    }
}
