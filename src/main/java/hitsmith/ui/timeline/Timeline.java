package hitsmith.ui.timeline;

import hitsmith.ui.action.Action;
import hitsmith.ui.action.Actions;
import hitsmith.ui.action.RightClick;
import hitsmith.ui.control.Controls;
import hitsmith.ui.dialog.Dialogs;
import hitsmith.ui.paint.Ticker;
import hitsmith.ui.state.Changed;
import hitsmith.ui.state.Editor;
import hitsmith.ui.state.Mode;
import hitsmith.ui.state.ViewOptions;
import javafx.application.Platform;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The transport, the frame data line, the frames and the tick bar. */
public final class Timeline extends VBox {
    private static final double ROOM_FOR_MILLIS = 1400;
    /** More lanes than this scroll. */
    private static final int MOST_LANES = 4;

    /** In a lower window, the sandbox needs the room more. The tick bar still chooses a frame. */
    private static final double ROOM_FOR_FRAMES = 800;

    private final Editor editor;
    private final Label readout = Controls.named("frame-data", Controls.label(""));
    private final TimelineModel model;

    public Timeline(Editor editor, ViewOptions view, Actions actions, Dialogs dialogs) {
        this.editor = editor;
        model = new TimelineModel(editor, view);
        Ticker player = new Ticker(() -> editor.fighter().tickRate(), () -> 1, model::play);
        ButtonBase play = actions.get("play").button(Feather.PLAY);
        HBox transport = new HBox(
                4,
                actions.get("previous-frame").button(Feather.SKIP_BACK),
                play,
                actions.get("next-frame").button(Feather.SKIP_FORWARD));
        view.playing.addListener((property, was, playing) -> {
            play.setGraphic(new FontIcon(playing ? Feather.PAUSE : Feather.PLAY));
            model.startPlaying();
            player.runWhile(playing);
            actions.refresh();
        });
        editor.mode.addListener((property, was, mode) -> {
            view.playing.set(false);
            Controls.present(transport, mode.editsBoxes());
        });
        editor.on(() -> view.playing.set(false), Changed.OPENED);
        // Where the line would be cut short, the milliseconds go first.
        Runnable show = () -> readout.setText(
                getWidth() < ROOM_FOR_MILLIS
                        ? model.frameData().replaceAll(" \\(\\d+ ms\\)(?=.*Total)", "")
                        : model.frameData());
        model.changed.on(show);
        widthProperty().addListener((property, was, now) -> show.run());
        Controls.explained(
                readout,
                "Startup counts the ticks before the first active one; frame-data wikis quote the tick that it hits on. "
                        + "Advantage is how many ticks sooner than the target the attacker can act.");
        HBox line = Controls.bar(transport, readout, Controls.spacer(), goalField(actions));
        line.setSpacing(10);
        line.setMinHeight(34);
        FrameStrip strip = new FrameStrip(editor, model);
        actions.offerOn(strip, () -> RightClick.FRAMES);
        Node ticks = ticksAndLanes(dialogs);
        editor.mode.addListener((property, was, mode) -> {
            Controls.present(
                    strip,
                    mode == Mode.BOXES || (mode == Mode.SANDBOX && getScene().getHeight() >= ROOM_FOR_FRAMES));
            Controls.present(ticks, mode != Mode.OVERVIEW);
        });
        getChildren().addAll(line, strip, ticks);
    }

    private Node ticksAndLanes(Dialogs dialogs) {
        TickBar ticks = new TickBar(editor);
        LanesModel lanes = new LanesModel(editor);
        LaneMenus menus = new LaneMenus(editor, lanes, dialogs);
        ScrollPane rows = Controls.scrolling(new LaneBars(editor, lanes, ticks, menus));
        editor.on(
                () -> {
                    rows.setPrefHeight(LaneBars.ROW * Math.min(MOST_LANES, lanes.rows()));
                    rows.setMinHeight(rows.getPrefHeight());
                },
                Changed.FIGHTER);
        HBox.setHgrow(ticks, Priority.ALWAYS);
        HBox top = new HBox(ticks, menus.adding());
        top.setPadding(new Insets(0, 8, 0, 0));
        top.setAlignment(Pos.CENTER);
        return new VBox(top, rows);
    }

    private TextField goalField(Actions actions) {
        TextField field = Controls.named(
                "goal",
                Controls.explained(
                        new TextField(),
                        "Type the timing that you want, such as startup 7, recovery 12 or -2 on block, and the holds or the stun are solved. Or type every hold: 3 3 2 6 (W)"));
        editor.on(
                () -> field.setPromptText(editor.showsDuel() ? "startup 7, -2 on block" : "startup 7, recovery 12"),
                Changed.FIGHTER,
                Changed.OPPONENT);
        field.setAccessibleText("Timing to solve for");
        field.setMinWidth(160);
        field.setPrefWidth(190);
        field.setOnAction(event -> {
            if (model.solve(field.getText())) {
                field.clear();
                Controls.focusHome(field);
            }
        });
        field.setOnKeyPressed(key -> {
            if (key.getCode() == KeyCode.ESCAPE) {
                Controls.focusHome(field);
            }
        });
        editor.on(() -> field.setDisable(!editor.work().hasFrame()), Changed.FIGHTER, Changed.SELECTION);
        actions.add(
                "Animation",
                () -> editor.work().hasFrame(),
                new Action("type-the-timing", "Type the timing", "W", () -> Platform.runLater(field::requestFocus)));
        return field;
    }
}
