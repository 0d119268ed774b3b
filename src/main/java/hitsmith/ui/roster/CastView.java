package hitsmith.ui.roster;

import hitsmith.cast.CastTable;
import hitsmith.cast.KillTable;
import hitsmith.cast.Member;
import hitsmith.edit.Selection;
import hitsmith.export.report.FrameDataTable;
import hitsmith.io.FileNames;
import hitsmith.ui.action.Actions;
import hitsmith.ui.control.Controls;
import hitsmith.ui.document.Cast;
import hitsmith.ui.document.RosterOpening;
import hitsmith.ui.job.LatestResult;
import hitsmith.ui.paint.Painter;
import hitsmith.ui.state.Changed;
import hitsmith.ui.state.Editor;
import hitsmith.ui.state.Mode;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.collections.transformation.FilteredList;
import javafx.collections.transformation.SortedList;
import javafx.geometry.Orientation;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.SplitPane;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.BorderPane;

/** Every attack of the roster in one table, to sort and filter. A click goes to the move. */
public final class CastView extends BorderPane {
    private static final double MOST_ROW_HEIGHT = 48;
    private static final String PUNISHERS = "Punished by";
    private static final List<String> LEADING = List.of("Fighter", "Move", "Hits on", "On block", PUNISHERS, "Reach");

    private final Editor editor;
    private final Cast cast;
    private final LatestResult measuring = new LatestResult();
    private final ObservableList<CastTable.Row> rows = FXCollections.observableArrayList();
    private final TableView<CastTable.Row> table =
            Controls.styled(Controls.named("cast-table", new TableView<>()), "keyboard-home", "dense");
    private final KillsView kills;
    private final SplitPane split = new SplitPane(table);
    private List<Member> measured = List.of();

    public CastView(Editor editor, Cast cast, RosterOpening roster, Actions actions) {
        this.editor = editor;
        this.cast = cast;
        TextField filter = Controls.named("cast-filter", Controls.filter("Filter by fighter, move or guard"));
        filter.setPrefWidth(260);
        CheckBox unsafe = Controls.unshrinkable(Controls.explained(
                new CheckBox("Unsafe only"), "Moves that someone can punish when they are blocked at point blank"));
        FilteredList<CastTable.Row> kept = new FilteredList<>(rows);
        kept.predicateProperty()
                .bind(Bindings.<Predicate<CastTable.Row>>createObjectBinding(
                        () -> row ->
                                (!unsafe.isSelected() || !row.punishers().isEmpty()) && matches(row, filter.getText()),
                        filter.textProperty(),
                        unsafe.selectedProperty()));
        SortedList<CastTable.Row> sorted = new SortedList<>(kept);
        sorted.comparatorProperty().bind(table.comparatorProperty());
        table.setItems(sorted);
        table.setAccessibleText("Every attack of the roster");

        // What is unsafe, and who punishes it, stay in sight in a narrow window.
        LEADING.forEach(heading -> addColumn(CastTable.HEADINGS.indexOf(heading)));
        CastTable.HEADINGS.stream()
                .filter(heading -> !LEADING.contains(heading))
                .forEach(heading -> addColumn(CastTable.HEADINGS.indexOf(heading)));
        table.widthProperty().addListener((property, was, now) -> fitColumns());
        Runnable go = () -> Optional.ofNullable(table.getSelectionModel().getSelectedItem())
                .ifPresent(row -> roster.show(
                        row.member(),
                        () -> editor.select(Selection.of(row.stats().index(), 0))));
        table.setRowFactory(any -> {
            TableRow<CastTable.Row> row = new TableRow<>();
            row.setOnMouseClicked(mouse -> go.run());
            return row;
        });
        table.setOnKeyPressed(key -> {
            if (key.getCode() == KeyCode.ENTER) {
                go.run();
            }
        });
        setTop(Controls.bar(
                filter,
                unsafe,
                Controls.spacer(),
                actions.get("save-the-site").button("Save as a site…"),
                actions.get("export-all").button("Export all")));
        kills = new KillsView(row -> roster.show(
                row.attacker(),
                () -> Optional.ofNullable(row.kill()).ifPresent(kill -> editor.select(Selection.of(kill.move(), 0)))));
        split.setOrientation(Orientation.VERTICAL);
        setCenter(split);
        editor.on(
                () -> {
                    Controls.present(unsafe, editor.showsDuel());
                    fitColumns();
                },
                Changed.FIGHTER,
                Changed.OPPONENT);
        cast.changed.on(this::measure);
        editor.mode.addListener((property, was, now) -> measure());
    }

    private static boolean matches(CastTable.Row row, String typed) {
        String text = String.join(
                        " ",
                        row.member().name(),
                        row.stats().name(),
                        row.stats().rules().guardWords())
                .toLowerCase(Locale.ROOT);
        return Pattern.compile("\\s+")
                .splitAsStream(typed.toLowerCase(Locale.ROOT))
                .allMatch(text::contains);
    }

    private void addColumn(int index) {
        TableColumn<CastTable.Row, String> column = new TableColumn<>(CastTable.HEADINGS.get(index));
        column.setCellValueFactory(
                cell -> new ReadOnlyStringWrapper(cell.getValue().cells().get(index)));
        column.setComparator(Comparator.comparingLong(
                        (String cell) -> cell.matches("[-+]?\\d{1,18}") ? Long.parseLong(cell) : Long.MAX_VALUE)
                .thenComparing(FileNames.NATURAL));
        column.setCellFactory(any -> {
            TableCell<CastTable.Row, String> cell = new TableCell<>();
            if (!column.getText().equals(PUNISHERS)) {
                cell.textProperty().bind(cell.itemProperty());
            } else {
                Label wrapped = Controls.paragraph("", "small");
                wrapped.textProperty().bind(cell.itemProperty());
                wrapped.prefWidthProperty().bind(column.widthProperty().subtract(16));
                wrapped.setMinHeight(0);
                wrapped.setMaxHeight(MOST_ROW_HEIGHT);
                cell.setGraphic(new Group(wrapped));
            }
            cell.itemProperty().addListener((property, was, text) -> {
                Controls.mark(cell, "good", text != null && text.matches("\\+\\d+"));
                Controls.mark(cell, "bad", text != null && text.matches("-\\d+"));
            });
            // The punishers can outgrow any column.
            cell.setOnMouseEntered(
                    mouse -> editor.status.set(cell.isEmpty() ? "" : column.getText() + ": " + cell.getItem()));
            return cell;
        });
        column.setReorderable(false);
        table.getColumns().add(column);
    }

    private void measure() {
        List<Member> members = cast.members();
        if (editor.mode.get() != Mode.CAST || members.equals(measured)) {
            return;
        }
        measured = members;
        table.setPlaceholder(Controls.label("Measuring…", "muted"));
        measuring.compute(
                progress -> Map.entry(CastTable.rows(members, progress), KillTable.rows(members, progress)),
                found -> {
                    show(found.getKey());
                    kills.getItems().setAll(found.getValue());
                    kills.sort();
                    List<Node> wanted = found.getValue().isEmpty() ? List.of(table) : List.of(kills, table);
                    if (!split.getItems().equals(wanted)) {
                        split.getItems().setAll(wanted);
                    }
                },
                editor::refuse);
    }

    private void show(List<CastTable.Row> found) {
        Optional<CastTable.Attack> chosen =
                Optional.ofNullable(table.getSelectionModel().getSelectedItem()).map(CastTable.Row::attack);
        rows.setAll(found);
        chosen.flatMap(attack -> found.stream()
                        .filter(row -> row.attack().equals(attack))
                        .findFirst())
                .ifPresent(table.getSelectionModel()::select);
        table.setPlaceholder(Controls.label("No attack matches.", "muted"));
        fitColumns();
    }

    /** Each is as wide as its text, and the punishers get the rest. */
    private void fitColumns() {
        double rest = table.getWidth() - 16;
        for (TableColumn<CastTable.Row, ?> column : table.getColumns()) {
            column.setVisible(editor.showsDuel() || !FrameDataTable.OF_DUELS.contains(column.getText()));
            if (!column.getText().equals(PUNISHERS)) {
                column.setPrefWidth(Math.ceil(Math.max(
                        1.25 * Painter.width(column.getText()) + 22,
                        1.19
                                        * rows.stream()
                                                .map(row -> String.valueOf(column.getCellData(row)))
                                                .mapToDouble(Painter::width)
                                                .max()
                                                .orElse(0)
                                + 18)));
                rest -= column.getPrefWidth();
            }
        }
        table.getColumns().get(LEADING.indexOf(PUNISHERS)).setPrefWidth(Math.max(180, rest));
    }
}
