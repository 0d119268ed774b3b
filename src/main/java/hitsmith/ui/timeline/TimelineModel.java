package hitsmith.ui.timeline;

import hitsmith.combat.MoveSet;
import hitsmith.combat.lab.MoveStats;
import hitsmith.edit.FrameEdits;
import hitsmith.edit.Retiming;
import hitsmith.edit.Selection;
import hitsmith.model.Animation;
import hitsmith.model.Fighter;
import hitsmith.model.FrameData;
import hitsmith.model.Timing;
import hitsmith.model.Words;
import hitsmith.tune.FrameDataGoal;
import hitsmith.ui.action.AnimationActions;
import hitsmith.ui.action.FrameActions;
import hitsmith.ui.job.LatestResult;
import hitsmith.ui.state.Changed;
import hitsmith.ui.state.Editor;
import hitsmith.ui.state.Signal;
import hitsmith.ui.state.ViewOptions;
import java.util.List;

/** The frame data line, playback, typed goals, and what clicks and drags on the frames do. */
final class TimelineModel {
    /** The frame data line has changed. */
    final Signal changed = new Signal();

    private final Editor editor;
    private final ViewOptions view;
    private final LatestResult measuring = new LatestResult();
    private String advantage = "";
    private List<Object> measured = List.of();
    private int played;

    TimelineModel(Editor editor, ViewOptions view) {
        this.view = view;
        view.hitTickLeads.addListener((property, was, now) -> changed.fire());
        this.editor = editor;
        editor.on(changed::fire, Changed.FIGHTER, Changed.SELECTION, Changed.PREVIEW);
        editor.on(this::measure, Changed.FIGHTER, Changed.SELECTION, Changed.OPPONENT);
    }

    void startPlaying() {
        played = editor.work().animation().ticksBefore(editor.selection().frame());
    }

    void play(int ticks) {
        Animation animation = editor.work().animation();
        played = (played + ticks) % Math.max(1, animation.totalTicks());
        editor.select(editor.selection().at(animation.frameAfter(played)));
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

    /** A plain press inside the selection keeps it, since it may be about to drag it. */
    void pressFrame(int index, boolean extend, boolean toggle) {
        Selection selection = editor.selection();
        editor.select(
                extend
                        ? selection.extendedTo(index)
                        : toggle
                                ? selection.toggledFrame(index)
                                : selection.frames().contains(index) ? selection : selection.at(index));
    }

    /** A switch inside the selection sets all of it; any other sets its own frame. */
    void switchFrame(int index, boolean active) {
        pressFrame(index, false, false);
        FrameActions.setActive(editor, active);
    }

    void dropFramesOn(int index) {
        List<Integer> frames = editor.selection().frames();
        if (!frames.contains(index)) {
            editor.edit(
                    "Move " + editor.selection().frameWords(),
                    work -> FrameEdits.moveTo(work, index > frames.get(0) ? index - frames.size() + 1 : index));
        }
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
