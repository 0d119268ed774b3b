package hitsmith.ui.timeline;

import hitsmith.combat.MoveSet;
import hitsmith.combat.lab.MoveStats;
import hitsmith.edit.Retiming;
import hitsmith.edit.Selection;
import hitsmith.model.Animation;
import hitsmith.model.Fighter;
import hitsmith.model.FrameData;
import hitsmith.model.Timing;
import hitsmith.model.Words;
import hitsmith.problem.Limits;
import hitsmith.tune.FrameDataGoal;
import hitsmith.ui.action.AnimationActions;
import hitsmith.ui.job.LatestResult;
import hitsmith.ui.state.Changed;
import hitsmith.ui.state.Editor;
import hitsmith.ui.state.Signal;
import hitsmith.ui.state.ViewOptions;
import java.util.List;
import java.util.function.IntConsumer;

/** The frame data line, the playhead, and typed goals. */
final class TimelineModel {
    /** The frame data line has changed. */
    final Signal changed = new Signal();

    /** The playhead has moved within a frame, or on to another. */
    final Signal played = new Signal();

    /** Told of each tick that is scrubbed to. */
    IntConsumer scrubbed = any -> {};

    private final Editor editor;
    private final ViewOptions view;
    private final LatestResult measuring = new LatestResult();
    private String advantage = "";
    private List<Object> measured = List.of();
    private int tick;

    TimelineModel(Editor editor, ViewOptions view) {
        this.view = view;
        view.hitTickLeads.addListener((property, was, now) -> changed.fire());
        this.editor = editor;

        editor.on(this::measure, Changed.FIGHTER, Changed.SELECTION, Changed.OPPONENT);
    }

    /** The ticks before the playhead. It is at the start of the frame on screen, unless it was played or scrubbed into that frame. */
    int tick() {
        Animation animation = editor.shown().animation();
        int frame = editor.shown().selection().frame();
        return animation.frameAfter(tick) == frame && tick < animation.totalTicks()
                ? tick
                : animation.ticksBefore(frame);
    }

    void play(int ticks) {
        Animation animation = editor.work().animation();
        tick = (tick() + ticks) % Math.max(1, animation.totalTicks());
        editor.select(editor.selection().at(animation.frameAfter(tick)));
        played.fire();
    }

    /** The frame is only previewed, so that the panels need not follow a fast scrub. */
    void scrub(int to) {
        Animation animation = editor.work().animation();
        view.playing.set(false);
        tick = Limits.clamp(to, 0, animation.totalTicks() - 1);
        Selection at = editor.selection().at(animation.frameAfter(tick));
        if (!at.frames().equals(editor.shown().selection().frames())) {
            editor.preview(editor.shown().with(at));
        }
        played.fire();
        scrubbed.accept(tick);
    }

    void endScrub() {
        editor.select(editor.selection().at(editor.shown().selection().frame()));
    }

    /** Solves goals such as "startup 7, -2 on block". Returns whether that changed anything. */
    boolean solve(String goals) {
        Fighter before = editor.fighter();
        if (Retiming.areHolds(goals)) {
            AnimationActions.retime(editor, goals);
            return !before.equals(editor.fighter());
        }
        editor.edit("Set " + goals.strip(), work -> {
            Fighter fighter = work.fighter();
            for (int move : editor.animations()) {
                for (FrameDataGoal goal : FrameDataGoal.parse(goals)) {
                    fighter = goal.solve(fighter, move, editor.opposing());
                }
            }
            return work.with(fighter);
        });
        return !before.equals(editor.fighter());
    }

    private void measure() {
        Fighter fighter = editor.fighter();
        int move = editor.selection().animation();
        MoveSet own = editor.moves();
        MoveSet defender = editor.defender();
        if (!measured.equals(List.of(fighter, move, defender, editor.showsDuel()))) {
            measured = List.of(fighter, move, defender, editor.showsDuel());
            boolean strikes = editor.showsDuel() && editor.work().animation().strikes();
            measuring.compute(
                    progress -> strikes ? advantage(own, move, defender) : "",
                    this::show,
                    failure -> show(" · " + failure));
        }
    }

    private void show(String text) {
        advantage = text;
        changed.fire();
    }

    private static String advantage(MoveSet fighter, int move, MoveSet defender) {
        MoveStats stats = MoveStats.of(fighter, move, defender);
        return " · " + MoveStats.signed(stats.onHit()) + " on hit, "
                + (stats.onBlock() == null ? "cannot be blocked" : MoveStats.signed(stats.onBlock()) + " on block")
                + (defender.equals(fighter)
                        ? ""
                        : " against " + defender.fighter().name());
    }

    String frameData() {
        FrameData data = FrameData.of(editor.shown().animation());
        if (!data.strikes()) {
            return "No active frames · " + Words.count(data.total(), "tick") + millis(data.total());
        }
        return (view.hitTickLeads.get()
                        ? "Hits on " + data.firstActive() + ", startup " + time(data.startup())
                        : "Startup " + time(data.startup()) + ", hits on " + data.firstActive())
                + " · Active " + time(data.active())
                + (data.activeRuns().contains("(") ? " as " + data.activeRuns() : "")
                + " · Recovery " + time(data.recovery()) + " · Total " + time(data.total()) + advantage;
    }

    private String time(int ticks) {
        return ticks + millis(ticks);
    }

    private String millis(int ticks) {
        return " (" + Timing.millis(ticks, editor.fighter().tickRate()) + " ms)";
    }
}
