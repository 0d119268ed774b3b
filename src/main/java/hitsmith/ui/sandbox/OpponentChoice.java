package hitsmith.ui.sandbox;

import hitsmith.cast.Member;
import hitsmith.ui.control.Form;
import hitsmith.ui.document.Cast;
import hitsmith.ui.state.Editor;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.layout.HBox;

/** The row that chooses which fighter of the roster is the opponent. */
public final class OpponentChoice {
    private static final String ITSELF = "(the same fighter)";

    private OpponentChoice() {}

    /** It shows only while a roster is open. {@code oppose} is given the fighter's file, or none for the fighter itself. */
    public static HBox in(Form form, String id, Editor editor, Cast cast, Consumer<List<Path>> oppose) {
        HBox choice = form.choice(
                id,
                "Opponent",
                "Whom you fight, in the sandbox and in Frame data. Right-clicking a fighter in the roster does the same",
                () -> Stream.concat(
                                Stream.of(ITSELF),
                                cast.members().stream()
                                        .filter(member -> !cast.shown(member))
                                        .map(Member::name))
                        .toList(),
                name -> name,
                () -> cast.members().stream()
                        .filter(member -> member.file().equals(editor.opponentFile()))
                        .map(Member::name)
                        .findFirst()
                        .orElse(
                                editor.opponent() == null
                                        ? ITSELF
                                        : editor.defender().fighter().name()),
                name -> oppose.accept(cast.members().stream()
                        .filter(member -> member.name().equals(name))
                        .map(Member::file)
                        .toList()));
        form.showWhen(choice, cast::isOpen);
        return choice;
    }
}
