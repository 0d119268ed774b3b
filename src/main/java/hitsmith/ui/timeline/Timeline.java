package hitsmith.ui.timeline;

import hitsmith.combat.MoveSet;
import hitsmith.combat.lab.MoveStats;
import hitsmith.model.Animation;
import hitsmith.model.Fighter;
import hitsmith.model.FrameData;
import hitsmith.model.Timing;
import hitsmith.model.Words;
import hitsmith.ui.kit.Controls;
import hitsmith.ui.kit.Latest;
import hitsmith.ui.kit.Ticker;
import hitsmith.ui.state.Editor;
import hitsmith.ui.state.Mode;
import hitsmith.ui.state.ViewOptions;
import hitsmith.ui.verb.Verbs;
import java.util.List;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The transport, the frame data line, the frames and the tick bar. */
public final class Timeline extends VBox {
    private final Editor editor;
    private final Label readout = Controls.named("frame-data", Controls.label(""));
    private final Latest measuring = new Latest();
    private final Ticker player;
    private String advantage = "";
    private List<Object> measured = List.of();
    private int played;

    public Timeline(Editor editor, ViewOptions view, Verbs verbs) {
        this.editor = editor;
        player = new Ticker(() -> editor.fighter().tickRate(), () -> 1, this::play);
        ButtonBase play = verbs.get("Play").button(Feather.PLAY);
        HBox transport = new HBox(
                4,
                verbs.get("Previous frame").button(Feather.SKIP_BACK),
                play,
                verbs.get("Next frame").button(Feather.SKIP_FORWARD));
        view.playing.addListener((property, was, playing) -> {
            play.setGraphic(new FontIcon(playing ? Feather.PAUSE : Feather.PLAY));
            played = editor.work().animation().ticksBefore(editor.selection().frame());
            player.runWhile(playing);
            verbs.refresh();
        });
        editor.mode.addListener((property, was, mode) -> {
            view.playing.set(false);
            Controls.present(transport, mode == Mode.BOXES);
        });
        editor.opened.on(() -> view.playing.set(false));
        editor.shownChanged.on(this::describe);
        editor.committed.on(this::measure);
        Controls.explained(
                readout,
                "Startup counts the ticks before the first active one; frame-data wikis quote the tick that it hits on. "
                        + "Advantage is how many ticks sooner than the target the attacker can act.");
        HBox line = Controls.bar(transport, readout, Controls.spacer());
        line.setSpacing(10);
        line.setMinHeight(34);
        getChildren().addAll(line, new FrameStrip(editor), new TickBar(editor));
    }

    private void play(int ticks) {
        Animation animation = editor.work().animation();
        played = (played + ticks) % Math.max(1, animation.totalTicks());
        editor.select(editor.selection().at(animation.frameAfter(played)));
    }

    private void measure() {
        Fighter fighter = editor.fighter();
        int move = editor.selection().animation();
        if (!measured.equals(List.of(fighter, move))) {
            measured = List.of(fighter, move);
            boolean strikes = editor.work().animation().strikes();
            measuring.compute(progress -> strikes ? advantage(new MoveSet(fighter), move) : "", text -> {
                advantage = text;
                describe();
            });
        }
    }

    private static String advantage(MoveSet fighter, int move) {
        MoveStats stats = MoveStats.of(fighter, move, fighter);
        return " · " + MoveStats.signed(stats.onHit()) + " on hit, " + MoveStats.signed(stats.onBlock()) + " on block";
    }

    private void describe() {
        FrameData data = FrameData.of(editor.shown().animation());
        readout.setText(
                data.strikes()
                        ? "Startup " + time(data.startup()) + ", hits on " + data.firstActive() + " · Active "
                                + time(data.active()) + " · Recovery " + time(data.recovery()) + " · Total "
                                + time(data.total()) + advantage
                        : "No active frames · " + Words.count(data.total(), "tick") + " ("
                                + Timing.millis(data.total(), editor.fighter().tickRate()) + " ms)");
    }

    private String time(int ticks) {
        return ticks + " (" + Timing.millis(ticks, editor.fighter().tickRate()) + " ms)";
    }
}
