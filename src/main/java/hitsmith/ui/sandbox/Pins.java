package hitsmith.ui.sandbox;

import hitsmith.combat.Scenario;
import hitsmith.combat.lab.Answer;
import hitsmith.model.trial.Expectation;
import hitsmith.ui.control.Controls;
import hitsmith.ui.job.LatestResult;
import hitsmith.ui.state.Editor;
import java.util.List;
import java.util.Objects;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;

/** Offers results to be pinned as expectations, each in the words that it would have. */
public final class Pins {
    private final Editor editor;
    private final LatestResult asking = new LatestResult();

    public Pins(Editor editor) {
        this.editor = editor;
    }

    MenuButton button(SandboxModel model) {
        MenuButton button = Controls.named(
                "pin",
                Controls.explained(
                        new MenuButton("Pin"),
                        "Keeps this result as an expectation, which turns red if a later edit changes the result"));
        button.setFocusTraversable(false);
        button.getItems().add(new MenuItem());
        button.setOnShowing(event -> {
            Scenario staged = model.staged();
            boolean several = staged.cues().stream().filter(cue -> !cue.jumps()).count() > 1;
            fill(
                    button.getItems(),
                    staged,
                    !editor.showsDuel()
                            ? List.of(Expectation.Question.CONTACT, Expectation.Question.REACH)
                            : several
                                    ? List.of(
                                            Expectation.Question.COMBO,
                                            Expectation.Question.ADVANTAGE,
                                            Expectation.Question.CONTACT)
                                    : List.of(
                                            Expectation.Question.CONTACT,
                                            Expectation.Question.ADVANTAGE,
                                            Expectation.Question.SAFETY,
                                            Expectation.Question.REACH));
        });
        return Controls.unshrinkable(Controls.styled(button, "compact"));
    }

    public void fill(List<MenuItem> menu, Scenario scenario, List<Expectation.Question> questions) {
        menu.clear();
        MenuItem waiting = new MenuItem(
                editor.opponent() != null && editor.opponentFile() == null
                        ? "Save the opponent as a project first"
                        : "Working…");
        waiting.setDisable(true);
        menu.add(waiting);
        String against = Objects.toString(editor.opponentFile(), "");
        if (editor.opponent() == null || !against.isEmpty()) {
            asking.compute(
                    progress -> questions.stream()
                            .flatMap(question -> Answer.pin(question, scenario, against).stream())
                            .toList(),
                    found -> {
                        menu.addAll(found.stream().map(this::item).toList());
                        menu.remove(waiting);
                    },
                    editor::refuse);
        }
    }

    private MenuItem item(Expectation pinned) {
        String words = pinned.words(editor.fighter()::nameOf, editor.defender().fighter()::nameOf);
        MenuItem item = new MenuItem("Pin: " + words);
        item.setMnemonicParsing(false);
        item.setOnAction(event -> editor.replace(
                "Pin \"" + words + "\"", editor.project().with(editor.fighter().expecting(pinned))));
        return item;
    }
}
