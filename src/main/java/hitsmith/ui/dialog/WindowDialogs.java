package hitsmith.ui.dialog;

import hitsmith.art.ArtFormats;
import hitsmith.io.FileNames;
import hitsmith.model.Words;
import hitsmith.project.format.ProjectJson;
import hitsmith.ui.control.Controls;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.collections.FXCollections;
import javafx.scene.control.Alert;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.VBox;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import javafx.stage.Window;
import org.controlsfx.control.CheckListView;
import org.jspecify.annotations.Nullable;

/** Dialogs over the editor's window. */
public class WindowDialogs implements Dialogs {
    private final Window owner;

    public WindowDialogs(Window owner) {
        this.owner = owner;
    }

    @Override
    public void error(String headline, String detail) {
        show(new Alert(Alert.AlertType.ERROR), headline, detail);
    }

    @Override
    public <T> T ask(String headline, String detail, List<Choice<T>> answers) {
        Map<ButtonType, T> buttons = new LinkedHashMap<>();
        for (Choice<T> answer : answers) {
            ButtonBar.ButtonData role = buttons.size() == answers.size() - 1
                    ? ButtonBar.ButtonData.CANCEL_CLOSE
                    : buttons.isEmpty() ? ButtonBar.ButtonData.OK_DONE : ButtonBar.ButtonData.OTHER;
            buttons.put(new ButtonType(answer.label(), role), answer.value());
        }
        Alert alert =
                new Alert(Alert.AlertType.CONFIRMATION, "", buttons.keySet().toArray(ButtonType[]::new));
        List<Button> nodes = buttons.keySet().stream()
                .map(type -> (Button) alert.getDialogPane().lookupButton(type))
                .toList();
        nodes.forEach(button -> ButtonBar.setButtonUniformSize(button, false));
        if (answers.size() > 3 && alert.getDialogPane().lookup(".button-bar") instanceof ButtonBar bar) {
            // Some systems would put the way out among the answers.
            bar.setButtonOrder("C+UO");
        }
        if (answers.get(0).destructive()) {
            nodes.get(0).setDefaultButton(false);
            nodes.get(nodes.size() - 1).setDefaultButton(true);
            Platform.runLater(nodes.get(nodes.size() - 1)::requestFocus);
        }
        return show(alert, headline, detail)
                .map(buttons::get)
                .orElse(answers.get(answers.size() - 1).value());
    }

    @Override
    public @Nullable String askText(String headline, String detail, String start) {
        TextField field = Controls.named("answer", new TextField(start));
        Label text = Controls.paragraph(detail, "muted");
        text.setPrefWidth(440);
        Dialog<ButtonType> dialog = new Dialog<>();
        dialog.initOwner(owner);
        dialog.setTitle(headline);
        dialog.getDialogPane().setContent(new VBox(10, text, field));
        dialog.getDialogPane().getButtonTypes().addAll(ButtonType.OK, ButtonType.CANCEL);
        Platform.runLater(field::requestFocus);
        return dialog.showAndWait()
                .filter(ButtonType.OK::equals)
                .map(ok -> field.getText())
                .orElse(null);
    }

    @Override
    public <T> List<T> pickSome(
            String headline, String detail, List<Choice<T>> choices, Choice<Supplier<List<T>>> otherwise) {
        CheckListView<String> list = new CheckListView<>(FXCollections.observableArrayList(
                choices.stream().map(Choice::label).toList()));
        list.getCheckModel().checkAll();
        list.setPrefSize(440, 200);
        ButtonType other = new ButtonType(otherwise.label(), ButtonBar.ButtonData.LEFT);
        Dialog<ButtonType> dialog = new Dialog<>();
        dialog.initOwner(owner);
        dialog.setTitle(headline);
        dialog.getDialogPane().setContent(new VBox(10, Controls.paragraph(detail, "muted"), list));
        dialog.getDialogPane().getButtonTypes().addAll(other, ButtonType.OK, ButtonType.CANCEL);
        ButtonType pressed = dialog.showAndWait().orElse(ButtonType.CANCEL);
        return pressed.equals(other)
                ? otherwise.value().get()
                : pressed.equals(ButtonType.OK)
                        ? list.getCheckModel().getCheckedIndices().stream()
                                .map(index -> choices.get(index).value())
                                .toList()
                        : List.of();
    }

    @Override
    public void showText(String title, String text) {
        TextArea area = Controls.named("long-text", new TextArea(text));
        area.setEditable(false);
        area.setWrapText(true);
        area.setPrefSize(Math.min(900, owner.getWidth() - 120), Math.min(560, owner.getHeight() - 200));
        Dialog<ButtonType> dialog = new Dialog<>();
        dialog.initOwner(owner);
        dialog.setTitle(title);
        dialog.setResizable(true);
        dialog.getDialogPane().setContent(area);
        dialog.getDialogPane().getButtonTypes().add(ButtonType.CLOSE);
        dialog.showAndWait();
    }

    private Optional<ButtonType> show(Alert alert, String headline, String detail) {
        Label text = Controls.paragraph(detail.length() > 1500 ? detail.substring(0, 1500) + "…" : detail);
        text.setPrefWidth(500);
        alert.initOwner(owner);
        alert.setTitle("Hitsmith");
        alert.setHeaderText(headline);
        alert.getDialogPane().setContent(text);
        return alert.showAndWait();
    }

    @Override
    public List<Path> pickFiles(String title, @Nullable Path near) {
        FileChooser chooser = chooser(title, near);
        List<String> all = Stream.concat(
                        Stream.of(ProjectJson.EXTENSION, "json"),
                        ArtFormats.ALL.stream().flatMap(format -> format.extensions().stream()))
                .distinct()
                .toList();
        chooser.getExtensionFilters().add(filter("Projects and art", all));
        ArtFormats.ALL.forEach(format ->
                chooser.getExtensionFilters().add(filter(Words.capitalised(format.title()), format.extensions())));
        chooser.getExtensionFilters().add(new FileChooser.ExtensionFilter("All files", "*", "*.*"));
        List<File> files = chooser.showOpenMultipleDialog(owner);
        return files == null ? List.of() : files.stream().map(File::toPath).toList();
    }

    @Override
    public @Nullable Path pickFolder(String title, @Nullable Path near) {
        DirectoryChooser chooser = new DirectoryChooser();
        chooser.setTitle(title);
        chooser.setInitialDirectory(folder(near));
        File chosen = chooser.showDialog(owner);
        return chosen == null ? null : chosen.toPath();
    }

    @Override
    public @Nullable Path pickSaveFile(String title, @Nullable Path near, String name) {
        FileChooser chooser = chooser(title, near);
        chooser.setInitialFileName(name);
        String extension = FileNames.extension(Path.of(name));
        chooser.getExtensionFilters()
                .add(new FileChooser.ExtensionFilter("." + extension + " files", "*." + extension));
        File chosen = chooser.showSaveDialog(owner);
        if (chosen == null) {
            return null;
        }
        if (FileNames.extension(chosen.toPath()).equals(extension)) {
            return chosen.toPath();
        }
        // The system's dialog asked only about the name as it was typed.
        Path completed = Path.of(chosen + "." + extension);
        return Files.exists(completed)
                        && !confirm(
                                "Replace " + FileNames.name(completed) + "?",
                                "A file of that name exists.",
                                "Replace",
                                "Cancel")
                ? null
                : completed;
    }

    /** GTK's patterns heed case. */
    private static FileChooser.ExtensionFilter filter(String title, List<String> extensions) {
        return new FileChooser.ExtensionFilter(
                title,
                extensions.stream()
                        .flatMap(one -> Stream.of("*." + one, "*." + one.toUpperCase(Locale.ROOT)))
                        .toList());
    }

    private static FileChooser chooser(String title, @Nullable Path near) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle(title);
        chooser.setInitialDirectory(folder(near));
        return chooser;
    }

    private static @Nullable File folder(@Nullable Path near) {
        Path folder = near;
        while (folder != null && !Files.isDirectory(folder)) {
            folder = folder.getParent();
        }
        return folder == null ? null : folder.toFile();
    }

    @Override
    public <T> Optional<T> pickOne(String headline, String detail, List<Choice<T>> choices) {
        ListView<String> list = Controls.named(
                "choices",
                new ListView<>(FXCollections.observableArrayList(
                        choices.stream().map(Choice::label).toList())));
        list.getSelectionModel().selectFirst();
        list.setPrefSize(460, Math.min(380, 38 * choices.size() + 8));
        Dialog<ButtonType> dialog = new Dialog<>();
        dialog.initOwner(owner);
        dialog.setTitle("Hitsmith");
        dialog.setHeaderText(headline);
        dialog.getDialogPane().setContent(new VBox(8, Controls.paragraph(detail), list));
        ButtonType open = new ButtonType("Open", ButtonBar.ButtonData.OK_DONE);
        dialog.getDialogPane().getButtonTypes().addAll(open, ButtonType.CANCEL);
        list.setOnMouseClicked(click -> {
            if (click.getClickCount() == 2) {
                dialog.setResult(open);
            }
        });
        list.setOnKeyPressed(key -> {
            if (key.getCode() == KeyCode.ENTER) {
                dialog.setResult(open);
            }
        });
        dialog.setOnShown(event -> Platform.runLater(list::requestFocus));
        return dialog.showAndWait()
                .filter(open::equals)
                .map(any -> choices.get(Math.max(0, list.getSelectionModel().getSelectedIndex()))
                        .value());
    }
}
