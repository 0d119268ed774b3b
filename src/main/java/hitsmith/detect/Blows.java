package hitsmith.detect;

import hitsmith.io.FileContents;
import hitsmith.model.Review;
import hitsmith.problem.Limits;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Decides which poses of an attack are active, by choosing each blow's whole range at once. */
final class Blows {
    /** What each kind of evidence counts for, as {@code fit_blows.py} found. */
    static final List<Double> FITTED = FileContents.resourceText("detect/blows.txt")
            .lines()
            .map(Double::valueOf)
            .toList();

    /** A choice is doubtful when another scores within this of it. */
    private static final double DOUBTFUL = 0.35;

    /** Added for each pose that a blow lasts, since a missed frame costs more than a spare one. */
    private static final double EAGERNESS = 0.15;

    private static final double CLICKED_EAGERNESS = 0.4;

    /** The odds that a further blow needs: of being active, and of being a new blow. */
    private static final double FURTHER_ACTIVE = 1;

    private static final double FURTHER_NEW = 0.5;

    /** Each pose's hit id; 0 when it is not active. */
    final int[] hit;

    private final List<BlowSigns> signs;
    private final List<Double> weights;
    private final BlowRanges ranges;
    private final boolean clicked;
    private final Map<Integer, Review> doubts = new HashMap<>();

    /** Where any pose is clicked, only clicks begin blows. {@code frames} has the frame on which each pose starts. */
    Blows(List<BlowSigns> signs, List<Double> weights, IntUnaryOperator frames) {
        this.signs = signs;
        this.weights = weights;
        ranges = new BlowRanges(signs);
        hit = new int[signs.size()];
        clicked = signs.stream().anyMatch(BlowSigns::clicked);
        int likeliest = clicked ? -1 : likeliestStart(frames);
        int id = 0;
        for (int pose = 0; pose < hit.length; pose++) {
            if (clicked ? signs.get(pose).clicked() : pose == likeliest || isFurtherBlow(pose, likeliest)) {
                Arrays.fill(hit, pose, hit.length, 0);
                Arrays.fill(hit, pose, end(pose) + 1, Math.min(++id, Limits.HIT_NUMBER));
            }
        }
    }

    /** That of the best range of all; -1 if nothing is drawn. */
    private int likeliestStart(IntUnaryOperator frames) {
        double[] scores = IntStream.range(0, hit.length)
                .mapToDouble(start -> ranges.from(start).stream()
                        .mapToDouble(range -> range.score(weights))
                        .max()
                        .orElse(Double.NEGATIVE_INFINITY))
                .toArray();
        List<Integer> starts = IntStream.range(0, hit.length)
                .filter(pose -> signs.get(pose).drawn())
                .boxed()
                .sorted(Comparator.comparingDouble(pose -> -scores[pose]))
                .limit(2)
                .toList();
        double lead = starts.size() < 2 ? Double.MAX_VALUE : scores[starts.get(0)] - scores[starts.get(1)];
        if (lead < 2 * DOUBTFUL && !isFurtherBlow(starts.get(1), starts.get(0))) {
            doubts.put(starts.get(0), new Review.RivalStart(frames.applyAsInt(starts.get(1)) + 1, sureness(lead)));
        }
        return starts.isEmpty() ? -1 : starts.get(0);
    }

    /** Next to another blow, a pose begins its own only if both are plainly beginnings. */
    private boolean isFurtherBlow(int pose, int likeliest) {
        BlowSigns own = signs.get(pose);
        BlowSigns before = signs.get(Math.max(0, pose - 1));
        boolean strikes = own.drawn() && own.active() > FURTHER_ACTIVE && own.newBlow() > FURTHER_NEW;
        if (pose == likeliest - 1) {
            return strikes
                    && signs.get(likeliest).newBlow() > 1
                    && signs.get(likeliest).first() < own.first() - 1;
        }
        boolean follows = pose > 0 && (hit[pose - 1] > 0 || pose == likeliest + 1);
        return strikes
                && (!follows || (own.newBlow() > 1 && before.newBlow() > -1 && own.first() < before.first() - 1));
    }

    private int end(int start) {
        ToDoubleFunction<BlowRanges.Range> score =
                range -> range.score(weights) + (clicked ? CLICKED_EAGERNESS : EAGERNESS) * range.end();
        List<BlowRanges.Range> best = ranges.from(start).stream()
                .sorted(Comparator.comparingDouble(range -> -score.applyAsDouble(range)))
                .limit(2)
                .toList();
        int end = best.get(0).end();
        double lead = best.size() < 2
                ? Double.MAX_VALUE
                : score.applyAsDouble(best.get(0)) - score.applyAsDouble(best.get(1));
        if (end > start && end == hit.length - 1) {
            doubts.putIfAbsent(end, new Review.Unsure(Review.Doubt.NO_RECOVERY, sureness(lead)));
        } else if (lead < DOUBTFUL) {
            doubts.putIfAbsent(
                    Math.min(end, best.get(1).end()) + 1,
                    new Review.Unsure(Review.Doubt.STRIKE_OR_FOLLOW_THROUGH, sureness(lead)));
        }
        if (!clicked
                && signs.get(start).active() < FURTHER_ACTIVE + 1
                && IntStream.range(0, start).anyMatch(pose -> hit[pose] > 0)) {
            doubts.putIfAbsent(
                    start,
                    new Review.Unsure(
                            Review.Doubt.STRIKE_OR_RECOVERY,
                            sureness(signs.get(start).active())));
        }
        return end;
    }

    /** Why a person should look at a pose, if they should. */
    @Nullable
    Review doubt(int pose) {
        return doubts.get(pose);
    }

    /** The chance, in percent, of the likelier of two answers with these log odds. */
    static int sureness(double logOdds) {
        return Math.round(100 * Planes.chance((float) Math.abs(logOdds)));
    }
}
