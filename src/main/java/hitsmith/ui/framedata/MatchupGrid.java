package hitsmith.ui.framedata;

import static java.util.Objects.requireNonNull;

import hitsmith.combat.lab.Matchup;
import hitsmith.model.trial.Expectation;
import hitsmith.ui.control.Controls;
import hitsmith.ui.control.Form;
import hitsmith.ui.paint.Painter;
import hitsmith.ui.sandbox.Pins;
import hitsmith.ui.state.Editor;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.BorderPane;
import org.controlsfx.control.tableview2.TableView2;

/** Every move against every move, at one distance. A click, or Enter, replays a cell. */
final class MatchupGrid extends BorderPane {

    private static final Map<Matchup, String> QUESTIONS = Map.of(
            Matchup.CLASH,
            "Does the row beat the column?",
            Matchup.PUNISH,
            "Is the row punished on block?",
            Matchup.LINK,
            "Does the column combo on hit?");

    private final Editor editor;
    private final MatchupModel model;
    private final ContextMenu pinning = new ContextMenu();
    private final Pins pins;
    private final TableView2<MatchupModel.Row> table = Controls.named("matchups", new TableView2<>());

    MatchupGrid(Editor editor, MatchupModel model) {
        this.editor = editor;
        this.model = model;
        pins = new Pins(editor);
        Form form = new Form(editor);
        form.section("");
        form.row(
                form.choice(
                        "question",
                        "Question",
                        "The question that each cell answers. A cell's number is how many ticks a move would have to change by to change the answer",
                        () -> List.of(Matchup.values()),
                        one -> requireNonNull(QUESTIONS.get(one)),
                        model::question,
                        model::ask),
                form.slider(
                        "apart-px",
                        "Apart, px",
                        "Pixels between the two origins",
                        1,
                        model::furthest,
                        model::distance,
                        model::setDistance));

        table.setAccessibleText("Move against move");
        table.setPlaceholder(Controls.label("No move has an active frame.", "muted"));
        table.getSelectionModel().setCellSelectionEnabled(true);
        table.setOnKeyPressed(key -> {
            if (key.getCode() == KeyCode.ENTER) {
                model.replay(
                        table.getFocusModel().getFocusedCell().getRow(),
                        table.getFocusModel().getFocusedCell().getColumn() - 1);
            }
        });
        model.asked.on(form::refresh);
        model.measured.on(this::show);
        setTop(form);
        setCenter(table);
    }

    private void show() {
        List<String> headings =
                Stream.concat(Stream.of(""), model.columns().stream()).toList();
        if (!headings.equals(
                table.getColumns().stream().map(TableColumn::getText).toList())) {
            table.getItems().clear();
            table.getFixedColumns().clear();
            table.getColumns()
                    .setAll(IntStream.range(0, headings.size())
                            .mapToObj(i -> column(headings.get(i), i - 1))
                            .toList());
            table.getFixedColumns().add(table.getColumns().get(0));
        }
        table.getItems().setAll(model.rows());
        for (TableColumn<MatchupModel.Row, ?> column : table.getColumns()) {
            column.setPrefWidth(Math.ceil(20
                    + 1.19
                            * Stream.concat(
                                            Stream.of(column.getText() + "  "),
                                            model.rows().stream().map(row -> String.valueOf(column.getCellData(row))))
                                    .mapToDouble(Painter::width)
                                    .max()
                                    .orElse(0)));
        }
    }

    private TableColumn<MatchupModel.Row, String> column(String heading, int index) {
        TableColumn<MatchupModel.Row, String> column = new TableColumn<>(heading);
        column.setSortable(false);
        column.setReorderable(false);

        column.setCellValueFactory(cell -> new ReadOnlyStringWrapper(
                index < 0
                        ? cell.getValue().name()
                        : cell.getValue().outcomes().get(index).words()));
        column.setCellFactory(any -> {
            TableCell<MatchupModel.Row, String> cell = new TableCell<>();
            cell.textProperty().bind(cell.itemProperty());
            cell.itemProperty().addListener((property, was, words) -> {
                String word = index < 0 || words == null ? "" : words.replaceFirst("\\W.*", "");
                Controls.mark(
                        cell,
                        "good",
                        Set.of("wins", "safe", "links", "cancels", "juggles").contains(word));
                Controls.mark(cell, "bad", Set.of("loses", "punished").contains(word));
                Controls.mark(cell, "level", word.equals("trades"));
            });
            cell.setOnMouseEntered(mouse -> {
                if (index >= 0 && !cell.isEmpty()) {
                    editor.status.set(table.getItems().get(cell.getIndex()).name() + " against " + heading + ": "
                            + cell.getItem() + ". Click to replay it, or right-click to pin it");
                }
            });
            cell.setOnMouseExited(mouse -> editor.status.set(""));
            cell.setOnMouseClicked(mouse -> {
                if (mouse.getButton() == MouseButton.PRIMARY) {
                    model.replay(cell.getIndex(), index);
                }
            });
            cell.setOnContextMenuRequested(asked -> model.scenario(cell.getIndex(), index)
                    .ifPresent(scenario -> {
                        pins.fill(
                                pinning.getItems(),
                                scenario,
                                List.of(
                                        switch (model.question()) {
                                            case CLASH -> Expectation.Question.CLASH;
                                            case PUNISH -> Expectation.Question.PUNISH;
                                            case LINK -> Expectation.Question.LINK;
                                        }));
                        pinning.show(getScene().getWindow(), asked.getScreenX(), asked.getScreenY());
                    }));
            return cell;
        });
        return column;
    }
}
