package hitsmith.ui.framedata;

import hitsmith.export.report.ReportFormat;
import hitsmith.io.json.JsonObject;
import hitsmith.ui.action.Action;
import hitsmith.ui.action.Actions;
import hitsmith.ui.control.AnimationChoice;
import hitsmith.ui.control.Controls;
import hitsmith.ui.control.Form;
import hitsmith.ui.document.Cast;
import hitsmith.ui.sandbox.OpponentChoice;
import hitsmith.ui.state.Editor;
import hitsmith.ui.state.Mode;
import hitsmith.ui.state.ViewOptions;
import java.util.List;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.SplitPane;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;

/** The table above, and below it the chosen move's spacing, the grid, or when to press. */
public final class FrameDataView extends BorderPane {
    public FrameDataView(Editor editor, ViewOptions view, FrameDataModel model, Cast cast, Actions actions) {
        MoveTable table = new MoveTable(editor, view, model);
        SpacingChart spacing = new SpacingChart(model::replayAt);
        Tab spacingTab = new Tab("Spacing", spacing);
        Tab matchups = new Tab("Move against move", new MatchupGrid(editor, model.matchups));
        Tab windows = new Tab("When to press", whenToPress(editor, model, cast));
        TabPane below = Controls.styled(new TabPane(spacingTab, matchups, windows), "side");
        below.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
        below.setMinHeight(180);
        SplitPane split = new SplitPane(table, below);
        split.setOrientation(Orientation.VERTICAL);
        split.setMinHeight(0);
        split.setDividerPositions(0.42);
        Label against = Controls.named(
                "against",
                Controls.explained(
                        Controls.label("", "heading"),
                        "Every figure in this view is against this opponent. The sandbox's Setup chooses it"));
        actions.add(
                "View",
                editor::isOpen,
                Action.toggle(
                        "hit-tick-leads",
                        "Quote the tick that a move hits on first, as wikis do",
                        "",
                        view.hitTickLeads));
        editor.mode.addListener((property, was, now) -> {
            if (now == Mode.DATA) {
                editor.status.set("Times are ticks. Double-click a figure to change it.");
            }
        });
        HBox bar = Controls.bar(
                against,
                actions.get("hit-tick-leads").button("Hits on first"),
                Controls.spacer(),
                Controls.unshrinkable(Controls.label("Save as")));
        for (ReportFormat format : ReportFormat.values()) {
            String word = format == ReportFormat.MARKDOWN ? "Markdown" : format.name();
            Action action = new Action(
                    "save-frame-data-as-" + JsonObject.word(format),
                    "Save frame data as " + word + "…",
                    "",
                    () -> model.save(format));
            actions.add("File/Frame data", editor::isOpen, action);
            bar.getChildren().add(action.button(word));
        }
        Action gif = new Action("save-the-move-as-a-gif", "Save the move as a GIF…", "", model::saveGif);
        actions.add("File/Frame data", () -> editor.work().hasFrame(), gif);
        bar.getChildren().add(gif.button("GIF"));
        setTop(bar);
        setCenter(split);
        model.measured.on(() -> {
            spacingTab.setText("Spacing of " + editor.work().animation().name());
            against.setText("Against "
                    + (editor.opponent() == null
                            ? "itself"
                            : editor.defender().fighter().name()) + "  ");
            table.show(model.moves());
            spacing.show(model.spacing(), editor.showsDuel());
            List<Tab> wanted = !editor.fighter().forAction()
                    ? List.of(spacingTab, matchups, windows)
                    : editor.showsDuel() ? List.of(windows, spacingTab, matchups) : List.of(windows, spacingTab);
            if (!below.getTabs().equals(wanted)) {
                below.getTabs().setAll(wanted);
                below.getSelectionModel().selectFirst();
            }
        });
    }

    private static Node whenToPress(Editor editor, FrameDataModel model, Cast cast) {
        WindowsModel windows = model.windows;
        Form form = new Form(editor);
        form.section("");
        form.row(
                AnimationChoice.in(
                        form,
                        "press",
                        "Press",
                        "Your attack, dodge or jump",
                        "",
                        windows::presses,
                        windows::press,
                        windows::choosePress),
                OpponentChoice.in(form, "windows-opponent", editor, cast, paths -> cast.oppose(paths, () -> {})),
                AnimationChoice.in(
                        form,
                        "threat",
                        "Against",
                        "The opponent's attack, which starts on tick 1",
                        "",
                        windows::threats,
                        windows::threat,
                        windows::chooseThreat));
        model.measured.on(form::refresh);
        return new BorderPane(new WindowsChart(windows), form, null, null, null);
    }
}
