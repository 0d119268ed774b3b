package hitsmith.edit;

import hitsmith.model.Animation;
import hitsmith.model.Phase;
import hitsmith.model.PhaseLengths;
import hitsmith.model.Timing;
import hitsmith.model.Words;
import hitsmith.problem.InputProblem;
import hitsmith.problem.Limits;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Sets holds from what a designer drags or types. */
public final class Retiming {
    private Retiming() {}

    /** Whether a frame is the last of its phase. A gap does not end the active one. */
    public static boolean endsPhase(List<Phase> phases, int frame) {
        Phase next = frame + 1 < phases.size() ? phases.get(frame + 1) : Phase.NONE;
        return phases.get(frame) != next && phases.get(frame) != Phase.GAP && next != Phase.GAP;
    }

    /** Moves a frame's end to a tick. That retimes the whole phase if the frame ends one, and otherwise the frame alone. */
    public static Animation moveEnd(Animation animation, int frame, int tick) {
        int more = tick - animation.ticksBefore(frame + 1);
        List<Phase> phases = Phase.of(animation);
        if (endsPhase(phases, frame)) {
            return PhaseLengths.stretchPhase(animation, phases.get(frame), more);
        }
        return more == 0
                ? animation
                : animation.withStunKept().withFrame(frame, old -> old.correctTicks(Math.max(1, old.ticks() + more)));
    }

    /** From what a person typed: a hold for each frame, such as {@code 3 3 2 6}, one hold for them all, or {@code 12 fps}. */
    public static Animation typed(Animation animation, String text, int tickRate) {
        Matcher fps =
                Pattern.compile("(?i)\\s*(\\d{1,4}(?:[.,]\\d+)?)\\s*fps\\s*").matcher(text);
        if (fps.matches()) {
            return atFps(animation, Double.parseDouble(fps.group(1).replace(',', '.')), tickRate);
        }
        if (!areHolds(text)) {
            throw new InputProblem("'" + text.strip()
                    + "' is not a list of holds. Try 3 3 2 6, one number for every frame, or 12 fps");
        }
        int[] holds = Pattern.compile("\\d+")
                .matcher(text)
                .results()
                .mapToInt(number -> Integer.parseInt(number.group()))
                .toArray();
        int frames = animation.frames().size();
        if (holds.length != 1 && holds.length != frames) {
            throw new InputProblem("'" + animation.name() + "' has " + Words.count(frames, "frame") + ", but these are "
                    + holds.length + " holds");
        }
        return FrameEdits.retimed(
                animation,
                IntStream.range(0, frames).map(i -> holds[i % holds.length]).toArray());
    }

    public static boolean areHolds(String text) {
        return Pattern.compile("[\\s,;]+").splitAsStream(text.strip()).allMatch(word -> word.matches("\\d{1,6}"))
                && text.matches("(?s).*\\d.*");
    }

    /** Times every frame evenly at that rate. */
    private static Animation atFps(Animation animation, double fps, int tickRate) {
        Limits.requireFps(fps);
        if (Timing.tooLong(1000 / fps, tickRate)) {
            throw new InputProblem("at that rate each frame would be held for " + Math.round(tickRate / fps)
                    + " ticks, and the longest hold is " + Limits.FRAME_TICKS);
        }
        return FrameEdits.retimed(
                animation.withFps(fps), Timing.ticks(animation.frames().size(), fps, tickRate));
    }
}
