package hitsmith.ui.timeline;

import hitsmith.ui.action.Action;
import hitsmith.ui.action.Actions;
import hitsmith.ui.control.Controls;
import hitsmith.ui.paint.Ticker;
import hitsmith.ui.state.Changed;
import hitsmith.ui.state.Editor;
import hitsmith.ui.state.Mode;
import hitsmith.ui.state.ViewOptions;
import javafx.application.Platform;
import javafx.geometry.Pos;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The line over the timeline: the buttons that play it, the frame data, and the field for typed timing. */
final class Transport extends HBox {
    private static final double ROOM_FOR_MILLIS = 1200;

    private final Editor editor;
    private final TimelineModel model;
    private final Label readout = Controls.named("frame-data", Controls.label(""));

    Transport(Editor editor, ViewOptions view, Actions actions, TimelineModel model) {
        this.editor = editor;
        this.model = model;
        getStyleClass().addAll("strip", "transport");
        Ticker player = new Ticker(() -> editor.fighter().tickRate(), () -> 1, model::play);
        ButtonBase play = actions.get("play").button(Feather.PLAY);
        HBox buttons = new HBox(
                2,
                actions.get("previous-frame").button(Feather.SKIP_BACK),
                play,
                actions.get("next-frame").button(Feather.SKIP_FORWARD));
        buttons.setAlignment(Pos.CENTER);
        view.playing.addListener((property, was, playing) -> {
            play.setGraphic(new FontIcon(playing ? Feather.PAUSE : Feather.PLAY));
            // The Overview plays its rows itself.
            player.runWhile(playing && editor.mode.get() == Mode.BOXES);
            actions.refresh();
        });
        editor.mode.addListener((property, was, mode) -> {
            view.playing.set(false);
            Controls.present(buttons, mode.editsBoxes());
        });
        editor.on(() -> view.playing.set(false), Changed.OPENED);
        model.changed.on(this::refresh);
        widthProperty().addListener((property, was, now) -> refresh());
        Controls.explained(
                readout,
                "These figures are ticks. Startup is the time before the move can hit, and recovery is the time after. Active 6(4)6 means two blows of 6 ticks, with 4 between them. On hit and on block say how much sooner than the target the attacker can act.");
        TextField goal = goalField(actions);
        Label label = Controls.unshrinkable(Controls.label("Set timing", "muted"));
        label.setLabelFor(goal);
        getChildren().addAll(Controls.unshrinkable(buttons), readout, Controls.spacer(), label, goal);
    }

    /** Where the line would be cut short, the milliseconds go first. */
    void refresh() {
        readout.setText(
                getWidth() < ROOM_FOR_MILLIS
                        ? model.frameData().replaceAll(" \\(\\d+ ms\\)(?=.*(Total|on hit))", "")
                        : model.frameData());
    }

    private TextField goalField(Actions actions) {
        TextField field = Controls.named(
                "goal",
                Controls.explained(
                        new TextField(),
                        "Type the timing that you want, such as startup 7, recovery 12 or -2 on block, and Hitsmith changes the holds or the stun to match. Or type every hold: 3 3 2 6 (W)"));
        editor.on(
                () -> field.setPromptText(editor.showsDuel() ? "e.g. -2 on block" : "e.g. startup 7"),
                Changed.FIGHTER,
                Changed.OPPONENT);
        field.setAccessibleText("Set timing");
        field.setMinWidth(110);
        field.setPrefWidth(160);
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
