package hitsmith.ui.sandbox;

import hitsmith.ui.action.Action;
import hitsmith.ui.action.Actions;
import hitsmith.ui.control.Controls;
import hitsmith.ui.paint.Ticker;
import hitsmith.ui.state.Editor;
import hitsmith.ui.state.Mode;
import hitsmith.ui.state.ViewOptions;
import java.util.function.BooleanSupplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The stage, its transport and the frame meter. */
public final class SandboxView extends BorderPane {
    public final StageCanvas stage;

    public SandboxView(Editor editor, ViewOptions view, SandboxModel model, FightKeys keys, Actions actions) {
        stage = new StageCanvas(editor, view, model, keys);
        Ticker ticker = new Ticker(() -> editor.fighter().tickRate(), model.slowdown::get, model::advance);
        Runnable pace = () -> ticker.runWhile(editor.mode.get() == Mode.SANDBOX && !model.paused.get());
        editor.mode.addListener((property, was, now) -> pace.run());
        model.paused.addListener((property, was, now) -> {
            pace.run();
            actions.refresh();
        });
        BooleanSupplier showing = () -> editor.mode.get() == Mode.SANDBOX;
        // From another view, the menu goes to the sandbox first.
        UnaryOperator<Runnable> there = step -> () -> {
            editor.mode.set(Mode.SANDBOX);
            step.run();
        };
        actions.add(
                "Sandbox",
                () -> editor.work().hasAnimation(),
                Stream.of(
                                new Action("play-the-move", "Play the move", "Enter", there.apply(model::replay)),
                                new Action(
                                        "use-the-move-from-here",
                                        "Use the move from here",
                                        "Shift+Enter",
                                        there.apply(() -> {
                                            model.controller.start(
                                                    editor.selection().animation());
                                            model.paused.set(false);
                                        })),
                                new Action(
                                                "pause",
                                                "Pause",
                                                "Space",
                                                there.apply(() -> model.paused.set(!model.paused.get())))
                                        .checkedWhen(() -> showing.getAsBoolean() && model.paused.get()),
                                new Action("record", "Record a sequence", "R", there.apply(() -> {
                                            model.toggleTake();
                                            stage.requestFocus();
                                        }))
                                        .checkedWhen(model.taking::get),
                                new Action(
                                                "clear-the-sequence",
                                                "Clear the sequence",
                                                "Shift+R",
                                                there.apply(model::letGo))
                                        .when(model::holding),
                                new Action(
                                        "step-one-tick", "Step one tick", "Period", there.apply(() -> model.step(1))),
                                new Action(
                                        "step-back-one-tick",
                                        "Step back one tick",
                                        "Comma",
                                        there.apply(() -> model.step(-1))),
                                new Action(
                                        "flip-sides",
                                        "Flip sides",
                                        "Shift+F",
                                        there.apply(() -> model.change(old ->
                                                old.withFacing(old.facing().opposite())))))
                        .map(action -> action.keysWhen(showing))
                        .toArray(Action[]::new));
        keys.addTo(actions);
        ComboBox<Integer> speed = Controls.named(
                "speed",
                Controls.choices("Speed", slowdown -> slowdown == 1 ? "Full speed" : "1/" + slowdown + " speed"));
        speed.getItems().setAll(1, 2, 4, 10);
        speed.setValue(1);
        speed.setOnHidden(event -> stage.requestFocus());
        model.slowdown.bind(speed.valueProperty());
        Label outcome = Controls.named("outcome", Controls.label("", "heading"));
        model.moved.on(() -> outcome.setText(model.outcome()));
        ButtonBase play = actions.get("play-the-move").button("Play the move");
        play.setGraphic(new FontIcon(Feather.PLAY));
        Label sequence = Controls.named(
                "sequence",
                Controls.explained(Controls.label(""), "It is played again on every edit, whichever move is chosen"));
        HBox held = Controls.bar(sequence, actions.get("clear-the-sequence").button("Clear"));
        model.rebuilt.on(() -> {
            play.setText(model.holding() ? "Replay" : "Play the move");
            sequence.setText(
                    model.taking.get() ? model.sequence() + ". Press R to stop" : "Sequence: " + model.sequence());
            Controls.present(held, model.holding());
            actions.refresh();
        });
        setTop(new VBox(
                Controls.bar(
                        play,
                        actions.get("pause").button(Feather.PAUSE),
                        actions.get("step-back-one-tick").button(Feather.CHEVRON_LEFT),
                        actions.get("step-one-tick").button(Feather.CHEVRON_RIGHT),
                        speed,
                        Controls.divider(),
                        actions.get("record").button("Record"),
                        actions.get("flip-sides").button("Flip sides")),
                held));
        setCenter(stage);
        setBottom(new VBox(
                Controls.bar(outcome, Controls.spacer(), new Pins(editor).button(model)), new MeterCanvas(model)));
    }
}
