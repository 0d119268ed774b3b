package hitsmith.ui.export;

import hitsmith.export.Target;
import hitsmith.export.catalog.Targets;
import hitsmith.io.json.JsonObject;
import hitsmith.project.Project;
import hitsmith.ui.control.Controls;
import hitsmith.ui.dialog.Dialogs;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.geometry.Insets;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.RadioButton;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleGroup;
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
    private final CheckBox onSave = Controls.named(
            "export-on-save",
            Controls.explained(new CheckBox("Export on every save"), "Saving the project then does this export too"));
    private final Map<Way, RadioButton> ways = new EnumMap<>(Way.class);
    private final ExportModel model;

    ExportDialog(
            Window owner,
            Project project,
            @Nullable Path source,
            Exporting.Destination start,
            Path usual,
            Dialogs dialogs,
            ReadinessPanel readiness) {
        model = new ExportModel(project, source, start, usual);
        initOwner(owner);

        target.getItems().setAll(Targets.ALL);
        target.setVisibleRowCount(Targets.ALL.size());
        target.setValue(model.engine());
        target.valueProperty().addListener((property, was, chosen) -> retarget(() -> model.setEngine(chosen)));
        demo.setSelected(start.target().demo());
        demo.setOnAction(event -> model.setDemo(demo.isSelected()));
        onSave.setSelected(start.onSave());
        onSave.setOnAction(event -> model.setOnSave(onSave.isSelected()));
        folder.setText(start.folder().toString());
        folder.textProperty().addListener((property, was, typed) -> model.setFolder(typed));
        folder.setAccessibleText("Folder");
        HBox.setHgrow(folder, Priority.ALWAYS);
        Button browse = Controls.button(
                "Browse…",
                "Choose the folder",
                () -> Optional.ofNullable(dialogs.pickFolder("Export into", start.folder()))
                        .ifPresent(chosen -> folder.setText(chosen.toString())));
        files.setPrefHeight(100);
        files.setMinHeight(52);
        VBox.setVgrow(files, Priority.ALWAYS);
        files.setFixedCellSize(24);
        files.setAccessibleText("Files to be written");
        ScrollPane lost = Controls.scrolling(losses);
        lost.setPrefHeight(64);
        lost.setMinHeight(44);
        VBox content = new VBox(
                8,
                readiness,
                new HBox(12, Controls.unshrinkable(target), summary),
                ways(),
                Controls.label("Folder", "heading"),
                new HBox(6, folder, browse),
                new HBox(24, onSave, demo),
                files,
                lost);
        content.setPrefSize(720, 520);
        readiness.open(this::close);
        getDialogPane().setContent(content);
        getDialogPane().getButtonTypes().addAll(accept, ButtonType.CANCEL);
        Controls.named("confirm-export", getDialogPane().lookupButton(accept));
        model.changed.on(this::refresh);
        refresh();
        setOnShown(event -> Platform.runLater(target::requestFocus));
        setResultConverter(button -> accept.equals(button) ? model.choice() : null);
    }

    private VBox ways() {
        VBox all = new VBox(6);
        ToggleGroup group = new ToggleGroup();
        for (Way way : Way.values()) {
            RadioButton button = Controls.named(
                    "export-" + JsonObject.word(way), Controls.explained(new RadioButton(way.title), way.sentence));
            button.setToggleGroup(group);
            button.selectedProperty().addListener((property, was, selected) -> {
                if (selected && way != model.way()) {
                    retarget(() -> model.setWay(way));
                }
            });
            ways.put(way, button);
            Label sentence = Controls.label(way.sentence, "muted");
            VBox.setMargin(sentence, new Insets(0, 0, 0, 24));
            all.getChildren().add(new VBox(1, button, sentence));
        }
        return all;
    }

    private void retarget(Runnable change) {
        Path before = model.folder();
        change.run();
        if (!Objects.equals(before, model.folder())) {
            folder.setText(String.valueOf(model.folder()));
        }
    }

    private void refresh() {
        demo.setVisible(model.offersDemo());
        boolean choice = Stream.of(Way.values())
                        .filter(way -> way.offeredBy(model.engine()))
                        .count()
                > 1;
        ways.forEach((way, button) -> {
            button.setSelected(way == model.way());
            Controls.present(button.getParent(), choice && way.offeredBy(model.engine()));
        });
        summary.setText(model.target().summary());
        files.getItems().setAll(model.files());
        files.setPlaceholder(Controls.label(model.working() ? "Working…" : "Nothing", "muted"));
        losses.setText(
                model.warnings().isEmpty() && !model.files().isEmpty()
                        ? "Nothing of your work is left out."
                        : String.join("\n", model.warnings()));
        losses.getStyleClass().setAll("label", model.warnings().isEmpty() ? "muted" : "caution");
        getDialogPane().lookupButton(accept).setDisable(model.choice() == null);
    }
}
