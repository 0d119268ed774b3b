package hitsmith.ui.framedata;

import hitsmith.export.report.ReportFormat;
import hitsmith.io.json.JsonObject;
import hitsmith.ui.action.Action;
import hitsmith.ui.action.Actions;
import hitsmith.ui.control.Controls;
import hitsmith.ui.state.Editor;
import hitsmith.ui.state.Mode;
import hitsmith.ui.state.ViewOptions;
import javafx.geometry.Orientation;
import javafx.scene.control.Label;
import javafx.scene.control.SplitPane;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;

/** The table above, and the chosen move's spacing or the grid below. */
public final class FrameDataView extends BorderPane {
    public FrameDataView(Editor editor, ViewOptions view, FrameDataModel model, Actions actions) {
        MoveTable table = new MoveTable(editor, view, model);
        SpacingChart spacing = new SpacingChart(model::replayAt);
        Tab spacingTab = new Tab("Spacing", spacing);
        TabPane below = Controls.styled(
                new TabPane(spacingTab, new Tab("Move against move", new MatchupGrid(editor, model.matchups))), "side");
        below.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
        below.setMinHeight(180);
        SplitPane split = new SplitPane(table, below);
        split.setOrientation(Orientation.VERTICAL);
        split.setMinHeight(0);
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
            spacing.show(model.spacing());
        });
    }
}
