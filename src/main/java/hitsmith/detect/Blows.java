package hitsmith.detect;

import hitsmith.model.Review;
import hitsmith.problem.Limits;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Decides which poses of an attack are active, and where each blow begins, from the net's log odds. */
final class Blows {
    /** A frame whose odds are this close to even is doubtful. */
    private static final float DOUBTFUL = 0.4f;

    private static final float CLEAR_START = 0.6f;
    /** Added to every pose's odds, since a missed frame costs more than a spare one. */
    private static final float EAGERNESS = 1.2f;

    private static final float CLICKED_EAGERNESS = 1.2f;
    /** How much the length of a run counts in choosing where the first blow starts. */
    private static final float RUN_WEIGHT = 0.15f;
    /** A second blow needs better odds than the first, which is known to be there. */
    private static final float LATER_BLOW = 1;
    /** A blow is less likely to go on with each pose that it has lasted, and the further its odds have dropped from their peak. */
    private static final float AGE = 0.3f;

    private static final float DROP = 0.1f;

    /** The odds that a pose is active, is the first that is, and begins a blow. */
    record Odds(float active, float first, float newBlow, boolean clicked) {
        static final Odds EMPTY = new Odds(-100, -100, -100, false);
    }

    /** Each pose's hit id; 0 when it is not active. */
    final int[] hit;

    private final List<Odds> odds;

    private final boolean clicked;
    private int start;
    private int rival = -1;
    private float lead;

    /** Where any pose is clicked, only clicks begin blows. */
    Blows(List<Odds> odds) {
        this.odds = odds;
        hit = new int[odds.size()];
        clicked = odds.stream().anyMatch(Odds::clicked);
        // The best run from each pose on, built from the end.
        float[] run = new float[hit.length + 1];
        for (int i = hit.length - 1; i >= 0; i--) {
            run[i] = eager(i) + (i + 1 < hit.length && beginsAgain(i + 1) ? 0 : Math.max(0, run[i + 1]));
        }
        chooseStart(run);
        float peak = 0;
        for (int i = 0, id = 0, since = 0; i < hit.length; i++) {
            boolean going = i > 0 && hit[i - 1] > 0;
            boolean begins = clicked
                    ? odds.get(i).clicked()
                    : i == start || (i > start && (going ? beginsAgain(i) : run[i] > LATER_BLOW && eager(i) > 0));
            id += begins ? 1 : 0;
            since = begins ? 0 : since + 1;
            peak = begins ? eager(i) : Math.max(peak, eager(i));
            float bar = AGE * (since - 1) + DROP * peak;
            hit[i] = begins || (going && run[i] > bar && eager(i) > bar - 1) ? Math.min(id, Limits.HIT_NUMBER) : 0;
        }
    }

    private float eager(int pose) {
        return odds.get(pose).active() + (clicked ? CLICKED_EAGERNESS : EAGERNESS);
    }

    private boolean beginsAgain(int pose) {
        return clicked
                ? odds.get(pose).clicked()
                : odds.get(pose).newBlow() > LATER_BLOW
                        && eager(pose) > 0
                        && odds.get(pose - 1).newBlow() > -1
                        && odds.get(pose).first() < odds.get(pose - 1).first() - 1;
    }

    private void chooseStart(float[] run) {
        float best = -Float.MAX_VALUE;
        float second = best;
        for (int i = 0; i < hit.length; i++) {
            float score = odds.get(i).first() + RUN_WEIGHT * run[i];
            if (score > best) {
                second = best;
                rival = start;
                best = score;
                start = i;
            } else if (score > second) {
                second = score;
                rival = i;
            }
        }
        lead = best - second;
    }

    /** Why a person should look at a pose, if they should. {@code frames} has the frame on which each pose starts. */
    @Nullable
    Review doubt(int pose, List<Integer> frames) {
        boolean after = pose > 0 && hit[pose - 1] > 0;
        if (!clicked && pose == start) {
            return lead < CLEAR_START ? new Review.RivalStart(frames.get(rival) + 1, sureness(lead)) : null;
        }
        if (!clicked && hit[pose] > 0 && !after && eager(pose) < 1) {
            return new Review.Unsure(Review.Doubt.STRIKE_OR_RECOVERY, sureness(eager(pose)));
        }
        if (after && pose == hit.length - 1 && hit[pose] > 0) {
            return new Review.Unsure(Review.Doubt.NO_RECOVERY, sureness(eager(pose)));
        }
        boolean atAnEnd = after
                && (hit[pose] == 0 || hit[pose + 1] == 0)
                && !odds.get(pose).clicked();
        return atAnEnd && Math.abs(eager(pose)) < DOUBTFUL
                ? new Review.Unsure(Review.Doubt.STRIKE_OR_FOLLOW_THROUGH, sureness(eager(pose)))
                : null;
    }

    /** The chance, in percent, of the likelier of two answers with these log odds. */
    static int sureness(double logOdds) {
        return Math.round(100 * Planes.chance((float) Math.abs(logOdds)));
    }
}
