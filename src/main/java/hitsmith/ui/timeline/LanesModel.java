package hitsmith.ui.timeline;

import static java.util.Objects.requireNonNullElse;

import hitsmith.edit.EditState;
import hitsmith.edit.LaneEdits;
import hitsmith.edit.Track;
import hitsmith.model.Animation;
import hitsmith.model.Cancel;
import hitsmith.model.Frame;
import hitsmith.model.Lane;
import hitsmith.model.Words;
import hitsmith.model.geometry.Point;
import hitsmith.problem.InputProblem;
import hitsmith.problem.Limits;
import hitsmith.ui.state.Editor;
import java.util.Comparator;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The lanes of the move on screen, and what drags and menus do to them. */
final class LanesModel {
    private final Editor editor;
    private @Nullable Lane held;
    /** The run that was pressed, or null if the press was beside the lane's runs. */
    private Lane.@Nullable Run run;

    private int pressed;
    private boolean slides;
    private boolean dragged;

    LanesModel(Editor editor) {
        this.editor = editor;
    }

    /** They stay in their rows during a drag, even one that empties a lane. */
    List<Lane> lanes() {
        return Lane.of(editor.work().animation());
    }

    String words(Lane lane) {
        if (lane != Lane.Switch.MOVEMENT) {
            return lane.words(editor.fighter()::nameOf);
        }
        Point distance = LaneEdits.distance(editor.shown().animation());
        int forward = distance.x() * editor.fighter().artFacing().sign();
        return "moves " + Math.abs(forward) + " px " + (forward < 0 ? "back" : "forward")
                + (distance.y() == 0 ? "" : ", " + Math.abs(distance.y()) + (distance.y() < 0 ? " up" : " down"));
    }

    void press(Lane lane, int frame, boolean atAnEnd) {
        slides = !atAnEnd;
        held = lane;
        pressed = frame;
        dragged = false;
        run = lane.runs(editor.work().animation()).stream()
                .filter(one -> one.firstFrame() <= frame && frame <= one.lastFrame())
                .findFirst()
                .orElse(null);
    }

    /** A drag slides a run by its middle, and stretches it by an end. From outside, it covers what it passes over. */
    void drag(int frame) {
        dragged |= frame != pressed;
        Lane lane = held;
        if (lane == null || !dragged) {
            return;
        }
        Lane.Run taken = run;
        List<Frame> frames = editor.work().animation().frames();
        Track.Run wanted = wanted(frame, frames.size());
        try {
            editor.preview(editor.work()
                    .withAnimation(animation -> LaneEdits.covering(
                            animation,
                            lane,
                            i -> wanted.holds(i)
                                    || (lane.covers(frames.get(i))
                                            && (taken == null || i < taken.firstFrame() || i > taken.lastFrame())))));
        } catch (InputProblem refused) {
            editor.status.set(Words.sentence(refused.getMessage()));
        }
    }

    private Track.Run wanted(int frame, int frames) {
        Lane.Run taken = run;
        if (taken != null && slides) {
            int by = Limits.clamp(frame - pressed, -taken.firstFrame(), frames - 1 - taken.lastFrame());
            return new Track.Run(taken.firstFrame() + by, taken.lastFrame() + by);
        }
        int anchor = taken == null ? pressed : pressed == taken.firstFrame() ? taken.lastFrame() : taken.firstFrame();
        return new Track.Run(Math.min(anchor, frame), Math.max(anchor, frame));
    }

    /** A click puts one frame in the lane, or takes it out. */
    void release() {
        Lane lane = held;
        held = null;
        EditState result = editor.shown();
        if (lane != null) {
            editor.edit(
                    "Change the lane: " + lane.words(editor.fighter()::nameOf),
                    work -> dragged
                            ? result
                            : work.withAnimation(animation -> LaneEdits.covering(
                                    animation,
                                    lane,
                                    i -> lane.covers(animation.frames().get(i)) != (i == pressed))));
        }
    }

    /** A cancel that waits for contact starts no earlier than the first active frame. */
    void add(Lane lane) {
        int active = editor.work().animation().frames().stream()
                .map(Frame::strikes)
                .toList()
                .indexOf(true);
        boolean early = lane instanceof Lane.Cancels cancels
                && cancels.cancel().on() != Cancel.On.ALWAYS
                && editor.selection().frames().stream().allMatch(frame -> frame < active);
        editor.edit(
                "Add the lane: " + lane.words(editor.fighter()::nameOf),
                work -> LaneEdits.add(early ? work.with(work.selection().at(active)) : work, lane));
    }

    /** Puts the selected frames in the lane, or takes them out. */
    void cover(Lane lane, boolean on) {
        change(
                "Change the lane: " + lane.words(editor.fighter()::nameOf),
                animation -> LaneEdits.covering(
                        animation,
                        lane,
                        i -> editor.selection().frames().contains(i)
                                ? on
                                : lane.covers(animation.frames().get(i))));
    }

    void remove(Lane lane) {
        change(
                "Remove the lane: " + lane.words(editor.fighter()::nameOf),
                animation -> LaneEdits.covering(animation, lane, frame -> false));
    }

    void replace(Lane lane, Lane other) {
        change(
                "Change the lane: " + other.words(editor.fighter()::nameOf),
                animation -> LaneEdits.replaced(animation, lane, other));
    }

    /** From "30", or "30 12" for forward and up. */
    void travel(String typed) {
        change("Set the movement", animation -> {
            Matcher numbers = Pattern.compile("\\s*([+-]?\\d{1,6})(?:[\\s,]+([+-]?\\d{1,6}))?\\s*")
                    .matcher(typed.replace('−', '-'));
            if (!numbers.matches()) {
                throw new InputProblem("'" + typed + "' is not a distance. Try 30, or 30 12 for forward and up");
            }
            return LaneEdits.travelling(
                    animation,
                    new Point(
                            Integer.parseInt(numbers.group(1))
                                    * editor.fighter().artFacing().sign(),
                            -Integer.parseInt(requireNonNullElse(numbers.group(2), "0"))));
        });
    }

    /** The attacks first. */
    List<Animation> cancelTargets() {
        return editor.fighter().animations().stream()
                .filter(one -> !one.frames().isEmpty()
                        && !editor.fighter().shotAnimations().contains(one.id()))
                .sorted(Comparator.comparing(one -> !one.strikes()))
                .toList();
    }

    private void change(String label, UnaryOperator<Animation> change) {
        editor.edit(label, work -> work.withAnimation(change));
    }
}
