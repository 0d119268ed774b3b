package hitsmith.ui.export;

import hitsmith.export.Target;
import hitsmith.export.catalog.Targets;
import hitsmith.project.Project;
import hitsmith.ui.control.Controls;
import hitsmith.ui.dialog.Dialogs;
import java.nio.file.Path;
import java.util.Optional;
import javafx.application.Platform;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** Takes a target and a folder, and lists what will be written and what the target cannot hold. */
final class ExportDialog extends Dialog<Exporting.@Nullable Destination> {
    private final ComboBox<Target> target = Controls.named("export-target", Controls.choices("Target", Target::title));
    private final TextField folder = Controls.named("export-folder", new TextField());
    private final Label summary = Controls.paragraph("", "muted");
    private final ListView<String> files = new ListView<>();
    private final Label losses = Controls.paragraph("");
    private final ButtonType accept = new ButtonType("Export", ButtonBar.ButtonData.OK_DONE);
    private final CheckBox demo = Controls.named(
            "export-demo",
            Controls.explained(
                    new CheckBox("Export a playable demo"),
                    "Adds a minimal project: two fighters, the keyboard, and boxes on a key"));
    private final ExportModel model;

    ExportDialog(Window owner, Project project, @Nullable Path source, Exporting.Destination start, Dialogs dialogs) {
        model = new ExportModel(project, source, start);
        initOwner(owner);

        target.getItems().setAll(Targets.ALL);
        target.setVisibleRowCount(Targets.ALL.size());
        target.setValue(Targets.withId(start.target().id()).orElseThrow());
        target.valueProperty().addListener((property, was, chosen) -> choose());
        demo.setSelected(start.target().demo());
        demo.setOnAction(event -> choose());
        folder.setText(start.folder().toString());
        folder.textProperty().addListener((property, was, typed) -> model.setFolder(typed));
        folder.setAccessibleText("Folder");
        HBox.setHgrow(folder, Priority.ALWAYS);
        Button browse = Controls.button(
                "Browse…",
                "Choose the folder",
                () -> Optional.ofNullable(dialogs.pickFolder("Export into", start.folder()))
                        .ifPresent(chosen -> folder.setText(chosen.toString())));
        files.setPrefHeight(150);
        files.setMinHeight(100);
        files.setFixedCellSize(24);
        files.setAccessibleText("Files to be written");
        ScrollPane lost = Controls.scrolling(losses);
        lost.setPrefHeight(80);
        VBox content = new VBox(
                8,
                Controls.label("Target", "heading"),
                target,
                summary,
                demo,
                Controls.label("Folder", "heading"),
                new HBox(6, folder, browse),
                Controls.label("Files", "heading"),
                files,
                lost);
        content.setPrefWidth(620);
        getDialogPane().setContent(content);
        getDialogPane().getButtonTypes().addAll(accept, ButtonType.CANCEL);
        Controls.named("confirm-export", getDialogPane().lookupButton(accept));
        model.changed.on(this::refresh);
        refresh();
        setOnShown(event -> Platform.runLater(target::requestFocus));
        setResultConverter(button -> accept.equals(button) ? model.choice() : null);
    }

    private void choose() {
        model.setTarget(
                target.getValue().withDemo().filter(any -> demo.isSelected()).orElse(target.getValue()));
    }

    private void refresh() {
        demo.setVisible(model.target().withDemo().isPresent());
        summary.setText(model.target().summary());
        files.getItems().setAll(model.files());
        files.setPlaceholder(Controls.label(model.working() ? "Working…" : "Nothing", "muted"));
        losses.setText(
                model.warnings().isEmpty() && !model.files().isEmpty()
                        ? "This target holds everything that it needs."
                        : String.join("\n", model.warnings()));
        losses.getStyleClass().setAll("label", model.warnings().isEmpty() ? "muted" : "caution");
        getDialogPane().lookupButton(accept).setDisable(model.choice() == null);
    }
}
