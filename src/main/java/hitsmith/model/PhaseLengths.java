package hitsmith.model;

import hitsmith.problem.InputProblem;
import hitsmith.problem.Limits;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.PriorityQueue;
import java.util.stream.IntStream;

/** Solves holds from the lengths of a move's phases. Drawings keep their order and their proportions. */
public final class PhaseLengths {
    private PhaseLengths() {}

    /** The frames of a phase; gaps belong to the active one. */
    private static List<Integer> framesOf(Animation animation, Phase phase) {
        List<Phase> phases = Phase.of(animation);
        return IntStream.range(0, phases.size())
                .filter(i -> phases.get(i) == phase || (phase == Phase.ACTIVE && phases.get(i) == Phase.GAP))
                .boxed()
                .toList();
    }

    /** Sets a phase's length, as far as its drawings allow. */
    private static Animation nearly(Animation animation, Phase phase, int ticks) {
        int drawings = framesOf(animation, phase).size();
        return setPhase(animation, phase, drawings == 0 ? 0 : Math.max(drawings, ticks));
    }

    public static Animation setPhase(Animation animation, Phase phase, int ticks) {
        if (!animation.strikes()) {
            throw new InputProblem(
                    "'" + animation.name() + "' has no active frame, so it has no phases. Switch a frame active first");
        }
        return spread(animation, framesOf(animation, phase), ticks, phase.name().toLowerCase(Locale.ROOT));
    }

    public static Animation setTotal(Animation animation, int ticks) {
        return spread(
                animation, IntStream.range(0, animation.frames().size()).boxed().toList(), ticks, "the move");
    }

    private static Animation spread(Animation animation, List<Integer> frames, int total, String what) {
        if (frames.isEmpty() && total != 0) {
            throw new InputProblem(
                    what + " has no drawing to hold. Switch a frame inactive, or repeat one, to give it one");
        }
        if (total < frames.size()) {
            throw new InputProblem(what + " has " + Words.count(frames.size(), "drawing")
                    + " and each needs a tick, so it cannot be under " + frames.size());
        }
        Limits.require(what, total, 0, Math.min(Limits.ANIMATION_TICKS, (long) frames.size() * Limits.FRAME_TICKS));
        int[] old =
                frames.stream().mapToInt(i -> animation.frames().get(i).ticks()).toArray();
        int[] shares = apportion(old, total);
        List<Frame> retimed = new ArrayList<>(animation.frames());
        for (int i = 0; i < shares.length; i++) {
            retimed.set(frames.get(i), retimed.get(frames.get(i)).correctTicks(shares[i]));
        }
        return Arrays.equals(old, shares) ? animation : animation.withStunKept().withFrames(retimed);
    }

    /** Everyone gets one tick, and each further tick goes to the frame that is furthest below its share. */
    private static int[] apportion(int[] weights, int total) {
        int[] shares = new int[weights.length];
        Arrays.fill(shares, 1);
        PriorityQueue<Integer> neediest =
                new PriorityQueue<>(Comparator.<Integer>comparingDouble(i -> (shares[i] + 0.5) / weights[i])
                        .thenComparing(i -> i));
        IntStream.range(0, weights.length).forEach(neediest::add);
        for (int left = total - weights.length; left > 0; left--) {
            int next = neediest.remove();
            if (++shares[next] < Limits.FRAME_TICKS) {
                neediest.add(next);
            }
        }
        return shares;
    }

    /** Lengthens or shortens a phase, as far as one tick for each drawing. */
    public static Animation stretchPhase(Animation animation, Phase phase, int more) {
        List<Integer> frames = framesOf(animation, phase);
        int ticks =
                frames.stream().mapToInt(i -> animation.frames().get(i).ticks()).sum();
        return nearly(animation, phase, ticks + more);
    }

    /** The phases last as long as another animation's, as far as each drawing can have a tick. */
    static Animation like(Animation own, Animation other) {
        FrameData wanted = FrameData.of(other);
        if (!own.strikes() || !wanted.strikes()) {
            return own.frames().isEmpty()
                    ? own
                    : setTotal(own, Math.max(own.frames().size(), wanted.total()));
        }
        return nearly(
                nearly(nearly(own, Phase.STARTUP, wanted.startup()), Phase.ACTIVE, wanted.active()),
                Phase.RECOVERY,
                wanted.recovery());
    }
}
