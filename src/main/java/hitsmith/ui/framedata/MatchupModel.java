package hitsmith.ui.framedata;

import hitsmith.combat.MoveSet;
import hitsmith.combat.Scenario;
import hitsmith.combat.lab.Matchup;
import hitsmith.combat.lab.Outcome;
import hitsmith.ui.job.LatestResult;
import hitsmith.ui.sandbox.SandboxModel;
import hitsmith.ui.state.Editor;
import hitsmith.ui.state.Signal;
import java.util.List;
import java.util.Optional;

/** Every move against every move, at one distance. */
final class MatchupModel {
    /** One of the attacker's moves, with its verdict against each column. */
    record Row(String name, List<Outcome> outcomes) {}

    final Signal asked = new Signal();
    final Signal measured = new Signal();

    private final Editor editor;
    private final SandboxModel sandbox;
    private final LatestResult measuring = new LatestResult();
    private Matchup question = Matchup.CLASH;
    private int chosenDistance;
    private List<String> columns = List.of();
    private List<Row> rows = List.of();

    MatchupModel(Editor editor, SandboxModel sandbox) {
        this.editor = editor;
        this.sandbox = sandbox;
    }

    Matchup question() {
        return question;
    }

    void ask(Matchup chosen) {
        question = chosen;
        measure();
    }

    int distance() {
        return chosenDistance > 0 && chosenDistance <= furthest()
                ? chosenDistance
                : 2 * Scenario.pointBlank(editor.moves(), editor.defender());
    }

    int furthest() {
        return sandbox.furthest();
    }

    void setDistance(int distance) {
        chosenDistance = distance;
        measure();
    }

    List<String> columns() {
        return columns;
    }

    List<Row> rows() {
        return rows;
    }

    void measure() {
        MoveSet attacker = editor.moves();
        MoveSet defender = editor.defender();
        Matchup wanted = question;
        int distance = distance();
        asked.fire();
        measuring.compute(
                progress -> wanted.rows(attacker).stream()
                        .map(first -> {
                            progress.report("", 0, 1);
                            return new Row(
                                    attacker.move(first).name(),
                                    wanted.row(
                                            attacker, first, defender, wanted.columns(attacker, defender), distance));
                        })
                        .toList(),
                found -> {
                    columns = wanted.columns(attacker, defender).stream()
                            .map(move -> wanted.columnsOf(attacker, defender)
                                    .move(move)
                                    .name())
                            .toList();
                    rows = found;
                    measured.fire();
                },
                editor::refuse);
    }

    Optional<Scenario> scenario(int row, int column) {
        return row >= 0 && row < rows.size() && column >= 0 && column < columns.size()
                ? Optional.of(rows.get(row).outcomes().get(column).scenario())
                : Optional.empty();
    }

    void replay(int row, int column) {
        scenario(row, column).ifPresent(sandbox::show);
    }
}
