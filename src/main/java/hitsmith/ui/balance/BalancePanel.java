package hitsmith.ui.balance;

import static java.util.Objects.requireNonNullElse;

import hitsmith.cast.Comparison;
import hitsmith.edit.Selection;
import hitsmith.model.Animation;
import hitsmith.ui.control.Controls;
import hitsmith.ui.document.Cast;
import hitsmith.ui.document.RosterOpening;
import hitsmith.ui.state.Editor;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.geometry.Pos;
import javafx.geometry.Side;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TitledPane;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Expectations and changes, under the side panel in every view. It takes no room until there are some. */
public final class BalancePanel extends VBox {
    private final Editor editor;
    private final Cast cast;
    private final RosterOpening roster;

    public BalancePanel(
            Editor editor, Cast cast, RosterOpening roster, ExpectationsModel expected, CompareModel compared) {
        this.editor = editor;
        this.cast = cast;
        this.roster = roster;
        getStyleClass().add("balance");
        setMinHeight(USE_PREF_SIZE);
        TitledPane pins = section("expectations");
        TitledPane changes = section("changes");
        expected.changed.on(() -> {
            long broken = expected.rows().stream().filter(row -> !row.holds()).count();
            show(
                    pins,
                    !expected.rows().isEmpty(),
                    broken == 0
                            ? "Expectations: "
                                    + (expected.rows().size() == 1
                                            ? "it holds"
                                            : "all " + expected.rows().size() + " hold")
                            : "Expectations: " + broken + " of "
                                    + expected.rows().size() + " broken",
                    expected.rows().stream().map(row -> row(row, expected)));
            Controls.mark(pins, "good", broken == 0);
            Controls.mark(pins, "bad", broken > 0);
        });
        compared.changed.on(() -> {
            List<Comparison.Line> lines = compared.comparison().lines();
            show(
                    changes,
                    compared.comparing(),
                    lines.isEmpty() ? "No changes" : "Changes (" + lines.size() + ")",
                    Stream.concat(
                            lines.stream().map(this::line),
                            Stream.of(
                                    Controls.paragraph(
                                            "Against " + compared.source() + ". The old boxes are white dashes.",
                                            "muted",
                                            "small"),
                                    new HBox(
                                            4,
                                            Controls.styled(
                                                    Controls.button(
                                                            "Copy as patch notes",
                                                            "Copies the list as Markdown",
                                                            () -> {
                                                                Clipboard.getSystemClipboard()
                                                                        .setContent(Map.of(
                                                                                DataFormat.PLAIN_TEXT,
                                                                                compared.comparison()
                                                                                        .markdown()));
                                                                editor.status.set("Copied the patch notes");
                                                            }),
                                                    "small"),
                                            Controls.styled(
                                                    Controls.button(
                                                            "Stop comparing",
                                                            "Hides the list and the old boxes",
                                                            compared::stop),
                                                    "small")))));
        });
    }

    /** One section is open at a time. */
    private TitledPane section(String id) {
        TitledPane pane = Controls.named(id, new TitledPane());
        VBox rows = Controls.styled(new VBox(), "rows");
        ScrollPane scroll = Controls.scrolling(rows);
        // Wrapped text has a height only once it has a width.
        rows.heightProperty()
                .addListener((property, was, now) ->
                        Platform.runLater(() -> scroll.setPrefViewportHeight(now.doubleValue())));
        scroll.maxHeightProperty()
                .bind(sceneProperty()
                        .flatMap(Scene::heightProperty)
                        .map(height -> height.doubleValue() / 5)
                        .orElse(140.0));
        pane.setContent(scroll);
        pane.setAnimated(false);
        pane.setExpanded(false);
        pane.setFocusTraversable(false);
        pane.expandedProperty()
                .addListener((property, was, open) -> getChildren().stream()
                        .filter(other -> open && !other.equals(pane))
                        .forEach(other -> ((TitledPane) other).setExpanded(false)));
        Controls.present(pane, false);
        getChildren().add(pane);
        return pane;
    }

    private static void show(TitledPane pane, boolean wanted, String title, Stream<? extends Node> rows) {
        pane.setExpanded(wanted && (pane.isExpanded() || !pane.isVisible()));
        Controls.present(pane, wanted);
        pane.setText(title);
        ((VBox) ((ScrollPane) pane.getContent()).getContent()).getChildren().setAll(rows.toList());
    }

    private static Node row(ExpectationsModel.Row row, ExpectationsModel model) {
        Label words = Controls.paragraph(
                row.words() + (row.holds() ? "" : "\nNow: " + row.answer().words()), row.holds() ? "holds" : "problem");
        words.setGraphic(new FontIcon(row.holds() ? Feather.CHECK : Feather.ALERT_TRIANGLE));
        HBox line = new HBox(2, words, Controls.spacer());
        if (ExpectationsModel.acceptable(row)) {
            line.getChildren().add(button(Feather.REFRESH_CW, "Expect the new result", () -> model.accept(row)));
        }
        if (row.lost() != null) {
            line.getChildren().add(repointer(row, row.lost(), model));
        }
        line.getChildren()
                .addAll(
                        button(Feather.PLAY, "Watch it", () -> model.watch(row)),
                        button(Feather.X, "Remove the expectation", () -> model.remove(row)));
        line.setAlignment(Pos.CENTER_LEFT);
        return line;
    }

    private static Button repointer(
            ExpectationsModel.Row row, ExpectationsModel.LostMove lost, ExpectationsModel model) {
        ContextMenu menu = new ContextMenu();
        for (Animation move : lost.others()) {
            MenuItem item = new MenuItem("'" + lost.id().key() + "' is now '" + move.name() + "'");
            item.setMnemonicParsing(false);
            item.setOnAction(event -> model.repoint(row, lost.id(), move));
            menu.getItems().add(item);
        }
        Button button = button(
                Feather.LINK,
                "Choose the move that took the place of '" + lost.id().key() + "'",
                () -> {});
        button.setOnAction(event -> menu.show(button, Side.TOP, 0, 0));
        return Controls.named("repoint", button);
    }

    private static Button button(Ikon icon, String name, Runnable action) {
        return Controls.styled(Controls.iconic(Controls.button("", name, action), icon, name), "flat");
    }

    private Node line(Comparison.Line line) {
        String subject = Stream.of(cast.isOpen() ? line.fighter() : null, line.animation())
                .filter(Objects::nonNull)
                .collect(Collectors.joining("'s "));
        Label label = Controls.paragraph((subject.isEmpty() ? "" : subject + ": ") + line.words());
        Runnable select = () -> {
            int index = editor.fighter().indexOf(requireNonNullElse(line.animation(), ""));
            if (index >= 0) {
                editor.select(Selection.of(index, 0));
            }
        };
        label.setCursor(Cursor.HAND);
        label.setOnMouseClicked(mouse -> cast.members().stream()
                .filter(member -> member.name().equals(line.fighter()))
                .findFirst()
                .ifPresentOrElse(member -> roster.show(member, select), select));
        return label;
    }
}
