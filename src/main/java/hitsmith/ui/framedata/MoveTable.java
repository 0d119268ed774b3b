package hitsmith.ui.framedata;

import static java.util.Objects.requireNonNullElse;

import hitsmith.combat.lab.Kill;
import hitsmith.combat.lab.MoveStats;
import hitsmith.edit.Selection;
import hitsmith.export.report.FrameDataTable;
import hitsmith.io.FileNames;
import hitsmith.tune.FrameDataGoal;
import hitsmith.ui.control.Controls;
import hitsmith.ui.paint.Painter;
import hitsmith.ui.state.Editor;
import hitsmith.ui.state.ViewOptions;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.collections.FXCollections;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.cell.TextFieldTableCell;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import org.controlsfx.control.tableview2.TableView2;
import org.jspecify.annotations.Nullable;

/** Every move's figures. Typing into a cell solves the holds or the stun. */
final class MoveTable extends TableView2<MoveStats> {
    private static final List<FrameDataGoal.Measure> SOLVED = List.of(FrameDataGoal.Measure.values());
    private static final List<Function<MoveStats, @Nullable Number>> ORDER = List.of(
            move -> move.data().startup(),
            move -> move.data().startup(),
            move -> move.data().active(),
            move -> move.data().recovery(),
            move -> move.data().total(),
            MoveStats::onHit,
            MoveStats::onBlock,
            MoveStats::damage,
            MoveStats::reach);

    private final Editor editor;
    private final FrameDataModel model;
    private final List<TableColumn<MoveStats, ?>> rules = new ArrayList<>();
    private boolean updating;

    MoveTable(Editor editor, ViewOptions view, FrameDataModel model) {
        this.model = model;
        this.editor = editor;
        setId("move-table");
        getStyleClass().add("keyboard-home");
        setAccessibleText("Frame data");
        // One click on the chosen cell would start an edit, and the next shortcut would be typed over the move's name.
        addEventFilter(
                MouseEvent.MOUSE_PRESSED, mouse -> setEditable(mouse.getClickCount() > 1 || getEditingCell() != null));
        addEventFilter(KeyEvent.KEY_PRESSED, key -> setEditable(true));

        getSelectionModel().setCellSelectionEnabled(true);
        setPlaceholder(Controls.label("Measuring…", "muted"));
        TableColumn<MoveStats, String> name =
                column("Move", MoveStats::name, Comparator.comparing(MoveStats::name, FileNames.NATURAL));

        name.setOnEditCommit(edit -> model.rename(edit.getRowValue(), edit.getNewValue()));
        for (int i = 0; i < ORDER.size(); i++) {
            addFigure(i);
        }
        for (int i = ORDER.size(); i < FrameDataTable.HEADINGS.size() - 1; i++) {
            int index = i;
            addRule(
                    FrameDataTable.HEADINGS.get(index + 1),
                    move -> FrameDataTable.figures(move).get(index));
        }
        addRule(
                "Telegraph",
                move -> editor.fighter().forAction()
                                && move.data().strikes()
                                && move.data().startup() > 0
                        ? String.format(
                                Locale.ROOT,
                                "%.2f s",
                                (double) move.data().startup()
                                        / editor.fighter().tickRate())
                        : "-");
        addRule("Hits to kill", move -> model.kill(move).map(Kill::hitWords).orElse("-"));
        addRule("Time to kill", move -> model.kill(move).map(Kill::timeWords).orElse("-"));
        addRule("Acts between", move -> model.kill(move).map(Kill::freeWords).orElse("-"));
        getFixedColumns().add(name);
        List<TableColumn<MoveStats, ?>> startups = List.copyOf(getColumns().subList(1, 3));
        Runnable lead = () -> {
            TableColumn<MoveStats, ?> second = startups.get(view.hitTickLeads.get() ? 0 : 1);
            getColumns().remove(second);
            getColumns().add(2, second);
        };
        view.hitTickLeads.addListener((property, was, now) -> lead.run());
        lead.run();
        widthProperty().addListener((property, was, now) -> fitColumns());
        // Moves that never strike have no figures, and stay at the bottom whichever way a column is sorted.
        setSortPolicy(table -> {
            FXCollections.sort(
                    getItems(),
                    getSortOrder().isEmpty()
                            ? Comparator.comparing(
                                            (MoveStats move) -> !move.data().strikes())
                                    .thenComparingInt(MoveStats::index)
                            : order(getSortOrder().get(0)));
            return true;
        });
        getSelectionModel().selectedItemProperty().addListener((property, was, move) -> {
            if (!updating && move != null && move.index() != editor.selection().animation()) {
                editor.select(Selection.of(move.index(), 0));
            }
        });
    }

    private record Sorting(Comparator<MoveStats> ascending) {}

    private static Comparator<MoveStats> order(TableColumn<MoveStats, ?> column) {
        Comparator<MoveStats> ascending = ((Sorting) column.getUserData()).ascending();
        return Comparator.comparing((MoveStats move) -> !move.data().strikes())
                .thenComparing(
                        column.getSortType() == TableColumn.SortType.ASCENDING ? ascending : ascending.reversed())
                .thenComparingInt(MoveStats::index);
    }

    private TableColumn<MoveStats, String> column(
            String heading, Function<MoveStats, String> text, Comparator<MoveStats> ascending) {
        TableColumn<MoveStats, String> column = new TableColumn<>(heading);
        column.setCellValueFactory(cell -> new ReadOnlyStringWrapper(text.apply(cell.getValue())));
        column.setCellFactory(TextFieldTableCell.forTableColumn());
        column.setUserData(new Sorting(ascending));
        column.setReorderable(false);
        getColumns().add(column);
        return column;
    }

    private void addFigure(int index) {
        String heading = FrameDataTable.HEADINGS.get(index + 1);
        TableColumn<MoveStats, String> column = column(
                heading,
                move -> FrameDataTable.figures(move).get(index),
                Comparator.comparingLong(move ->
                        requireNonNullElse(ORDER.get(index).apply(move), 0).longValue()));
        if (heading.startsWith("On ")) {
            column.setCellFactory(any -> {
                TableCell<MoveStats, String> cell =
                        TextFieldTableCell.<MoveStats>forTableColumn().call(any);
                cell.itemProperty().addListener((property, was, text) -> {
                    Controls.mark(cell, "good", text != null && text.startsWith("+"));
                    Controls.mark(cell, "bad", text != null && text.matches("-\\d+"));
                });
                return cell;
            });
        }
        column.setEditable(index < SOLVED.size());
        column.setOnEditCommit(edit -> {
            if (!edit.getNewValue().equals(edit.getOldValue())) {
                model.solve(edit.getRowValue(), SOLVED.get(index), heading, edit.getNewValue());
            }
            // A refused value must not stay in its cell.
            refresh();
            requestFocus();
        });
    }

    private void addRule(String heading, Function<MoveStats, String> text) {
        TableColumn<MoveStats, String> column = column(heading, text, Comparator.comparing(text, FileNames.NATURAL));
        column.setEditable(false);
        rules.add(column);
    }

    /** A column of rules appears once some move has something to say in it. Each is as wide as its text, and they share what is left. */
    private void fitColumns() {
        Map<TableColumn<MoveStats, ?>, Double> needs = new LinkedHashMap<>();
        for (TableColumn<MoveStats, ?> column : getColumns()) {
            List<String> texts = getItems().stream()
                    .map(move -> String.valueOf(column.getCellData(move)))
                    .toList();
            column.setVisible((editor.showsDuel() || !FrameDataTable.OF_DUELS.contains(column.getText()))
                    && (!rules.contains(column) || !Set.of("-", "mid").containsAll(texts)));
            if (column.isVisible()) {
                needs.put(
                        column,
                        Math.max(
                                1.25 * Painter.width(column.getText()) + 12,
                                1.19
                                                * texts.stream()
                                                        .mapToDouble(Painter::width)
                                                        .max()
                                                        .orElse(0)
                                        + 18));
            }
        }
        double spare = Math.max(
                        0,
                        getWidth()
                                - 14
                                - needs.values().stream()
                                        .mapToDouble(Double::doubleValue)
                                        .sum())
                / needs.size();
        needs.forEach((column, need) -> column.setPrefWidth(Math.floor(need + spare)));
    }

    void show(List<MoveStats> moves) {
        updating = true;
        TableColumn<MoveStats, ?> column = getVisibleLeafColumn(
                Math.max(0, getFocusModel().getFocusedCell().getColumn()));
        if (!Set.copyOf(moves).equals(Set.copyOf(getItems()))) {
            getItems().setAll(moves);
            sort();
        }
        // What it takes to defeat the opponent can change while the moves do not.
        if (getEditingCell() == null) {
            refresh();
        }
        fitColumns();
        IntStream.range(0, getItems().size())
                .filter(row -> getItems().get(row).index() == editor.selection().animation())
                .filter(row -> row != getSelectionModel().getSelectedIndex())
                .findFirst()
                .ifPresent(row -> getSelectionModel().clearAndSelect(row, column));
        updating = false;
    }
}
