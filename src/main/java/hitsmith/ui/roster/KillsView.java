package hitsmith.ui.roster;

import hitsmith.cast.KillTable;
import hitsmith.io.FileNames;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;

/** The cast at a glance: for each attacker and each target, how soon one defeats the other. A click goes to that move. */
final class KillsView extends TableView<KillTable.Row> {
    KillsView(Consumer<KillTable.Row> go) {
        setId("kill-table");
        setAccessibleText("Hits to kill, for each attacker and each target");
        setColumnResizePolicy(CONSTRAINED_RESIZE_POLICY_FLEX_LAST_COLUMN);
        for (String heading : KillTable.HEADINGS) {
            TableColumn<KillTable.Row, String> column = new TableColumn<>(heading);
            column.setCellValueFactory(cell ->
                    new ReadOnlyStringWrapper(cell.getValue().cells().get(KillTable.HEADINGS.indexOf(heading))));
            column.setComparator(FileNames.NATURAL);
            column.setReorderable(false);
            column.setPrefWidth(40 + 8 * Math.max(10, heading.length()));
            getColumns().add(column);
        }
        setRowFactory(any -> {
            TableRow<KillTable.Row> row = new TableRow<>();
            row.setOnMouseClicked(mouse -> Optional.ofNullable(row.getItem()).ifPresent(go));
            return row;
        });
    }
}
