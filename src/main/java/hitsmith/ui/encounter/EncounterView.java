package hitsmith.ui.encounter;

import hitsmith.model.Fighter;
import hitsmith.model.id.AnimationId;
import hitsmith.ui.action.Action;
import hitsmith.ui.action.Actions;
import hitsmith.ui.control.Controls;
import hitsmith.ui.paint.Ticker;
import hitsmith.ui.sandbox.FightKeys;
import hitsmith.ui.state.Editor;
import hitsmith.ui.state.Mode;
import hitsmith.ui.state.ViewOptions;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** An encounter's stage, its transport and its time line. */
public final class EncounterView extends BorderPane {
    public EncounterView(Editor editor, ViewOptions view, EncounterModel model, FightKeys keys, Actions actions) {
        BooleanSupplier showing = () -> editor.mode.get() == Mode.ENCOUNTER;
        Ticker ticker = new Ticker(
                () -> model.showing().map(one -> one.bout().tickRate()).orElse(Fighter.DEFAULT_TICK_RATE),
                () -> 1,
                model::advance);
        Runnable pace = () -> ticker.runWhile(showing.getAsBoolean() && !model.paused.get());
        editor.mode.addListener((property, was, now) -> pace.run());
        model.paused.addListener((property, was, now) -> {
            pace.run();
            actions.refresh();
        });
        actions.add(
                "In an encounter",
                () -> showing.getAsBoolean() && model.showing().isPresent(),
                Stream.of(
                                new Action("replay-the-encounter", "Replay the encounter", "Enter", model::replay),
                                new Action(
                                                "pause-the-encounter",
                                                "Pause the encounter",
                                                "Space",
                                                () -> model.paused.set(!model.paused.get()))
                                        .checkedWhen(model.paused::get),
                                new Action("end-the-try", "End the try", "Esc", model::stop).when(model::live),
                                new Action(
                                        "step-the-encounter-back",
                                        "Step the encounter back",
                                        "Comma",
                                        () -> model.seek(model.cursor() - 1)),
                                new Action(
                                        "step-the-encounter",
                                        "Step the encounter",
                                        "Period",
                                        () -> model.seek(model.cursor() + 1)),
                                new Action("keep-the-keys", "Keep the keys", "", model::saveKeys)
                                        .when(() -> model.own() && model.unsaved()),
                                new Action("clear-the-keys", "Clear the keys", "", model::forgetKeys)
                                        .when(() -> model.unsaved()
                                                || (model.own()
                                                        && model.encounter()
                                                                .filter(one -> !one.keys()
                                                                        .isEmpty())
                                                                .isPresent())))
                        .map(action -> action.keysWhen(showing))
                        .toArray(Action[]::new));

        ButtonBase play = actions.get("replay-the-encounter").button("Replay");
        play.setGraphic(new FontIcon(Feather.PLAY));

        HBox bar = Controls.bar(
                play,
                actions.get("pause-the-encounter").button(Feather.PAUSE),
                actions.get("step-the-encounter-back").button(Feather.CHEVRON_LEFT),
                actions.get("step-the-encounter").button(Feather.CHEVRON_RIGHT),
                Controls.divider());
        for (String id : List.of("end-the-try", "keep-the-keys", "clear-the-keys")) {
            ButtonBase button = actions.get(id).button(actions.get(id).name());
            button.visibleProperty().bind(button.disabledProperty().not());
            button.managedProperty().bind(button.visibleProperty());
            bar.getChildren().add(button);
        }
        Label outcome = Controls.named("encounter-outcome", Controls.label("", "heading"));
        MenuButton pin = pin(editor, model);
        model.rebuilt.on(() -> {
            outcome.setText(model.showing().map(one -> words(model, one)).orElse(""));
            pin.setDisable(!model.own() || model.showing().isEmpty());
            actions.refresh();
        });
        setTop(bar);
        setCenter(new EncounterCanvas(view, model, keys));
        setBottom(new VBox(Controls.bar(outcome, Controls.spacer(), pin), new EncounterMeter(model)));
    }

    private static String words(EncounterModel model, Showing showing) {
        int player = showing.encounter().player();
        if (model.live()) {
            return "You are playing " + showing.name(player);
        }
        return player >= 0 && !model.unsaved() && showing.encounter().keys().isEmpty()
                ? "Press an arrow key to play " + showing.name(player)
                : showing.outcome();
    }

    private static MenuButton pin(Editor editor, EncounterModel model) {
        MenuButton button = Controls.named(
                "pin-the-encounter",
                Controls.explained(
                        new MenuButton("Pin"),
                        "Keeps this result and your keys as an expectation, which turns red if a later edit changes the result"));
        button.setFocusTraversable(false);
        button.getItems().add(new MenuItem());
        button.setOnShowing(event -> {
            model.stop();
            button.getItems()
                    .setAll(model.pins().stream()
                            .map(pinned -> {
                                MenuItem item = new MenuItem(
                                        "Pin: " + pinned.words(editor.fighter()::nameOf, AnimationId::key));
                                item.setMnemonicParsing(false);
                                item.setOnAction(chosen -> model.pin(pinned));
                                return item;
                            })
                            .toList());
        });
        return Controls.unshrinkable(Controls.styled(button, "compact"));
    }
}
