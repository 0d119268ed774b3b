package hitsmith.ui.latency;

import static java.util.Objects.requireNonNull;

import hitsmith.combat.net.LagSurvey;
import hitsmith.combat.net.Network;
import hitsmith.ui.control.Controls;
import hitsmith.ui.control.Form;
import hitsmith.ui.state.Editor;
import java.util.List;
import java.util.Map;
import javafx.scene.control.TitledPane;

/** The latency settings, folded away until they are wanted. */
public final class LatencyPanel extends TitledPane {
    private static final Map<Network.Server, String> MODES = Map.of(
            Network.Server.NONE, "The server tests the target where it is now, which is not where the attacker saw it.",
            Network.Server.PREDICT, "The server tests one body box, moved ahead to where the target is going.",
            Network.Server.REWIND,
                    "The server looks back to the moment that the attacker saw, so the defender can be hit after escaping.");

    public LatencyPanel(Editor editor, LatencyModel model) {
        setText("Latency");
        setId("latency");
        setAnimated(false);
        getStyleClass().add("fold");
        expandedProperty().bindBidirectional(model.shown);
        Form form = new Form(editor);
        form.section("");
        form.row(form.slider(
                "attacker",
                "Attacker",
                "The attacker's ping, in milliseconds",
                0,
                () -> Network.MOST_PING,
                () -> model.network().attackerPing(),
                ping -> model.change(old -> old.withAttackerPing(ping))));
        form.row(form.slider(
                "defender",
                "Defender",
                "The defender's ping, in milliseconds",
                0,
                () -> Network.MOST_PING,
                () -> model.network().defenderPing(),
                ping -> model.change(old -> old.withDefenderPing(ping))));
        form.note(() -> "Pings and jitter are in milliseconds.", "muted");
        form.row(
                form.whole(
                        "jitter",
                        "Jitter",
                        "The most that a message is early or late",
                        () -> model.network().jitter(),
                        jitter -> model.change(old -> old.withJitter(jitter))),
                form.whole(
                        "seed",
                        "Seed",
                        "The same seed gives the same jitter",
                        () -> model.network().seed(),
                        seed -> model.change(old -> old.withSeed(seed))));
        form.row(form.choice(
                "target",
                "Target",
                "How the target on the stage moves",
                () -> List.of(LatencyModel.Walk.values()),
                walk -> walk.words,
                model::walk,
                model::setWalk));
        form.row(form.choice(
                "server",
                "Server",
                "Which position of the target the server tests",
                () -> List.of(Network.Server.values()),
                Network.Server::word,
                () -> model.network().server(),
                server -> model.change(old -> old.withServer(server))));
        form.note(() -> requireNonNull(MODES.get(model.network().server())), "muted");
        form.section(() -> "", () -> model.network().server() == Network.Server.PREDICT);
        form.row(form.whole(
                "look-ahead-ticks",
                "Look-ahead, ticks",
                "How many ticks ahead the server looks at low ping. It looks up to 2.4 times as far at high ping",
                () -> model.network().lookAhead(),
                ticks -> model.change(old -> old.withLookAhead(ticks))));
        form.row(form.flag(
                "draw-the-target-there-too",
                "Draw the target there too",
                "Eases the target toward the predicted place, so that what you aim at is what you hit",
                () -> model.network().drawsPrediction(),
                on -> model.change(old -> old.withDrawsPrediction(on))));
        addProjectile(form, model);
        model.changed.on(form::refresh);
        model.surveyed.on(form::refresh);
        setContent(form);
    }

    private static void addProjectile(Form form, LatencyModel model) {
        form.section(() -> "Projectile claims", () -> model.shot().isPresent());
        form.row(form.whole(
                "leeway-px",
                "Leeway, px",
                "How far a claimed hit may miss on the server",
                () -> model.network().leeway(),
                leeway -> model.change(old -> old.withLeeway(leeway))));
        form.row(form.flag(
                "add-speed-times-latency",
                "Add speed times latency",
                "Adds the distance that the target can move during the attacker's ping to the leeway",
                () -> model.network().leewayGrows(),
                on -> model.change(old -> old.withLeewayGrows(on))));
        form.row(form.flag(
                "subtract-travel-time",
                "Subtract travel time",
                "The server judges a claim at the time that it was sent",
                () -> model.network().subtractsTravel(),
                on -> model.change(old -> old.withSubtractsTravel(on))));
        form.note(
                () -> model.leastLeeway() == null
                        ? ""
                        : "A fixed leeway of " + model.leastLeeway()
                                + " px refuses no honest hit in this mode, up to this ping.",
                "heading");
        form.showWhen(
                form.row(Controls.button(
                        "Store it with the projectile", "It is saved and exported", model::storeLeeway)),
                () -> model.leastLeeway() != null);
        form.note(() -> model.shot().map(LagSurvey::traffic).orElse(""), "muted");
    }
}
