package hitsmith.ui.findings;

import hitsmith.check.Finding;
import hitsmith.model.Words;
import hitsmith.ui.action.Action;
import hitsmith.ui.action.Actions;
import hitsmith.ui.control.Controls;
import hitsmith.ui.state.Changed;
import hitsmith.ui.state.Editor;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import javafx.geometry.Insets;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.Tab;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The findings, by kind. One can be fixed or dismissed, and so can a whole kind. */
public final class FindingsTab extends Tab {
    /** One finding, or the heading of several of a kind. */
    private record Line(List<Finding> findings, boolean indented) {
        Finding first() {
            return findings.get(0);
        }
    }

    private final Editor editor;
    private final ListView<Line> list = Controls.styled(new ListView<>(), "findings");
    private final Button restore;
    private final Label placeholder = Controls.paragraph("", "muted");
    private final FindingsModel model;
    private final Set<Finding.Kind> unfolded = EnumSet.noneOf(Finding.Kind.class);

    public FindingsTab(Editor editor, FindingsModel model, Actions actions) {
        this.editor = editor;
        this.model = model;
        list.setAccessibleText("Findings");
        list.setPlaceholder(placeholder);
        list.setCellFactory(any -> new Row());
        list.getSelectionModel()
                .selectedItemProperty()
                .addListener((property, was, line) ->
                        Optional.ofNullable(line).map(Line::first).ifPresent(model::choose));
        restore = Controls.styled(
                Controls.button("", "They are reported again", model::restoreDismissed), "flat", "small");
        BooleanSupplier chosen = () -> model.chosen().isPresent();
        BooleanSupplier dismissible =
                () -> model.chosen().filter(one -> one.kind().dismissible()).isPresent();
        actions.add(
                "Frame/Findings",
                () -> editor.isOpen() && !model.findings().isEmpty(),
                new Action("next-finding", "Next finding", "E", this::next),
                new Action(
                                "fix-the-finding",
                                "Fix the finding",
                                "Shift+E",
                                () -> model.chosen().map(List::of).ifPresent(this::fix))
                        .when(chosen),
                new Action(
                                "dismiss-the-finding",
                                "Dismiss the finding",
                                "Alt+E",
                                () -> model.chosen().map(List::of).ifPresent(this::dismiss))
                        .when(dismissible),
                new Action(
                                "fix-its-kind",
                                "Fix all of its kind",
                                "",
                                () -> model.chosen().map(model::groupOf).ifPresent(this::fix))
                        .when(chosen),
                new Action(
                                "dismiss-its-kind",
                                "Dismiss all of its kind",
                                "",
                                () -> model.chosen().map(model::groupOf).ifPresent(this::dismiss))
                        .when(dismissible));
        setContent(new BorderPane(list, null, null, restore, null));
        editor.on(unfolded::clear, Changed.OPENED);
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
            list.getItems()
                    .setAll(model.groups().stream()
                            .flatMap(group -> Stream.concat(
                                    Stream.of(new Line(group, false)),
                                    group.stream()
                                            .filter(one -> group.size() > 1 && unfolded.contains(one.kind()))
                                            .map(one -> new Line(List.of(one), true))))
                            .toList());
            placeholder.setText(model.whenEmpty());
            setText(model.title());
        }
    }

    private void next() {
        model.next();
        getTabPane().getSelectionModel().select(this);
        model.chosen().ifPresent(finding -> {
            if (unfolded.add(finding.kind())) {
                refresh();
            }
            list.getSelectionModel()
                    .select(new Line(List.of(finding), model.groupOf(finding).size() > 1));
            list.scrollTo(Math.max(0, list.getSelectionModel().getSelectedIndex() - 1));
        });
        Controls.focusHome(list);
    }

    private void fix(List<Finding> some) {
        model.fix(some);
        Controls.focusHome(list);
    }

    private void dismiss(List<Finding> some) {
        model.dismiss(some);
        Controls.focusHome(list);
    }

    private void fold(Finding.Kind kind) {
        if (!unfolded.remove(kind)) {
            unfolded.add(kind);
        }
        refresh();
        Controls.focusHome(list);
    }

    private final class Row extends ListCell<Line> {
        Row() {
            setPrefWidth(0);
        }

        @Override
        protected void updateItem(@Nullable Line line, boolean empty) {
            super.updateItem(line, empty);
            if (empty || line == null) {
                setGraphic(null);
                return;
            }
            Finding first = line.first();
            boolean several = line.findings().size() > 1;
            Label title = Controls.paragraph(
                    (line.indented() ? "" : first.error() ? "Error: " : "Warning: ")
                            + (several
                                    ? first.kind().title.toLowerCase(Locale.ROOT)
                                    : first.animationName() + ", frame " + (first.frame() + 1)),
                    "heading",
                    first.error() ? "problem" : "caution");
            List<String> names = line.findings().stream()
                    .map(Finding::animationName)
                    .distinct()
                    .toList();
            Label message = Controls.paragraph(
                    several
                            ? line.findings().size() + " of them, in "
                                    + (names.size() > 3
                                            ? Words.count(names.size(), "animation")
                                            : String.join(", ", names))
                                    + "."
                            : first.message());
            VBox card = new VBox(3, title, message, buttons(line.findings()));
            card.setPadding(new Insets(0, 0, 0, line.indented() ? 14 : 0));
            card.prefWidthProperty().bind(list.widthProperty().subtract(36));
            setAccessibleText(title.getText() + ". " + message.getText());
            setGraphic(new Group(card));
        }

        private Node buttons(List<Finding> some) {
            Finding first = some.get(0);
            boolean several = some.size() > 1;
            FlowPane buttons = new FlowPane(6, 4);
            List<Finding.Fix> fixes =
                    some.stream().flatMap(one -> Stream.ofNullable(one.fix())).toList();
            if (!fixes.isEmpty()) {
                buttons.getChildren()
                        .add(Controls.button(
                                !several
                                        ? fixes.get(0).label()
                                        : fixes.size() == some.size() ? "Fix all" : "Fix " + fixes.size(),
                                several
                                        ? "As one undo step. The first is fixed by \""
                                                + fixes.get(0).label() + "\""
                                        : "Fix it, as one undo step (Shift+E)",
                                () -> fix(some)));
            }
            if (first.kind().dismissible()) {
                buttons.getChildren()
                        .add(Controls.button(
                                several ? "Dismiss all" : "Dismiss",
                                several ? "Never report these again" : "Never report this again (Alt+E)",
                                () -> dismiss(some)));
            }
            if (several) {
                buttons.getChildren()
                        .add(Controls.button(
                                unfolded.contains(first.kind()) ? "▾ Fold" : "▸ Each",
                                "Lists them one by one, or folds the list",
                                () -> fold(first.kind())));
            }
            return buttons;
        }
    }
}
