package hitsmith.ui.findings;

import hitsmith.check.Finding;
import hitsmith.model.Words;
import hitsmith.ui.action.Action;
import hitsmith.ui.action.Actions;
import hitsmith.ui.control.Controls;
import hitsmith.ui.state.Editor;
import java.util.Optional;
import javafx.scene.Group;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.Tab;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The list of findings, with a button to fix or dismiss each. */
public final class FindingsTab extends Tab {
    private final Editor editor;
    private final ListView<Finding> list = Controls.styled(new ListView<>(), "findings");
    private final Hyperlink restore = new Hyperlink();
    private final Label placeholder = Controls.paragraph("", "muted");
    private final FindingsModel model;

    public FindingsTab(Editor editor, FindingsModel model, Actions actions) {
        this.editor = editor;
        this.model = model;
        list.setAccessibleText("Findings");
        list.setPlaceholder(placeholder);
        list.setCellFactory(any -> new Row());
        list.getSelectionModel()
                .selectedIndexProperty()
                .addListener((property, was, index) -> model.choose(index.intValue()));
        restore.setOnAction(event -> model.restoreDismissed());
        actions.add(
                "Frame/Findings",
                () -> editor.isOpen() && !model.findings().isEmpty(),
                new Action("next-finding", "Next finding", "E", this::next),
                new Action(
                                "fix-the-finding",
                                "Fix the finding",
                                "Shift+E",
                                () -> model.chosen().ifPresent(this::fix))
                        .when(() -> model.chosen().isPresent()),
                new Action(
                                "dismiss-the-finding",
                                "Dismiss the finding",
                                "Alt+E",
                                () -> model.chosen().ifPresent(this::dismiss))
                        .when(() -> model.chosen()
                                .filter(one -> one.kind().dismissible())
                                .isPresent()));
        setContent(new BorderPane(list, null, null, restore, null));
        model.changed.on(this::refresh);
        refresh();
    }

    private void refresh() {
        long dismissed = Finding.dismissals(editor.fighter());
        restore.setText("Bring back " + Words.count(dismissed, "dismissed finding"));
        Controls.present(restore, dismissed > 0);
        list.setMouseTransparent(!model.fresh());
        if (model.fresh()) {
            list.getSelectionModel().clearSelection();
            list.getItems().setAll(model.findings());
            placeholder.setText(model.whenEmpty());
            setText(model.title());
        }
    }

    private void next() {
        model.next();
        getTabPane().getSelectionModel().select(this);
        list.getSelectionModel().select(model.chosenIndex());
        list.scrollTo(model.chosenIndex());
        Controls.focusHome(list);
    }

    private void fix(Finding finding) {
        model.fix(finding);
        Controls.focusHome(list);
    }

    private void dismiss(Finding finding) {
        model.dismiss(finding);
        Controls.focusHome(list);
    }

    private final class Row extends ListCell<Finding> {
        Row() {
            setPrefWidth(0);
        }

        @Override
        protected void updateItem(@Nullable Finding finding, boolean empty) {
            super.updateItem(finding, empty);
            if (empty
                    || finding == null
                    || finding.animation() >= editor.fighter().animations().size()) {
                setGraphic(null);
                return;
            }
            boolean error = finding.error();
            Label place = Controls.label(
                    (error ? "Error: " : "Warning: ")
                            + editor.fighter()
                                    .animations()
                                    .get(finding.animation())
                                    .name() + ", frame " + (finding.frame() + 1),
                    "heading",
                    error ? "problem" : "caution");
            Label message = Controls.paragraph(finding.message());
            message.prefWidthProperty().bind(list.widthProperty().subtract(40));
            message.maxWidthProperty().bind(message.prefWidthProperty());
            HBox buttons =
                    new HBox(6, Controls.button("Dismiss", "Never report this again (Alt+E)", () -> dismiss(finding)));
            Controls.present(buttons.getChildren().get(0), finding.kind().dismissible());
            Optional.ofNullable(finding.fix())
                    .ifPresent(fix -> buttons.getChildren()
                            .add(
                                    0,
                                    Controls.button(
                                            fix.label(), "Fix it, as one undo step (Shift+E)", () -> fix(finding))));
            setAccessibleText(place.getText() + ". " + finding.message());
            setGraphic(new Group(new VBox(3, place, message, buttons)));
        }
    }
}
