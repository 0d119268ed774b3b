package hitsmith.combat.net;

import static java.util.Objects.requireNonNullElse;

import hitsmith.combat.Arena;
import hitsmith.combat.Body;
import hitsmith.model.Stance;
import hitsmith.model.geometry.Rect;
import hitsmith.model.geometry.Shape;
import hitsmith.problem.Limits;

/** The predict mode: one body hurtbox for each fighter, placed ahead along its velocity. */
public final class Prediction {
    private static final int LEAST_MILLIS = 75;
    private static final int MOST_MILLIS = 180;

    /**
     * A fighter as the server knows it.
     *
     * @param velocity what its client claims, in pixels per tick, capped by the top speed
     * @param box around its body
     * @param solid around that and its pushbox
     */
    public record Mover(int velocity, Rect box, Rect solid) {
        public Mover(Body body, int claimed) {
            this(body, claimed, bodyBox(body));
        }

        private Mover(Body body, int claimed, Rect box) {
            this(Limits.clamp(claimed, -topSpeed(body), topSpeed(body)), box, box.union(body.pushbox()));
        }
    }

    private Prediction() {}

    /** Where the server takes its body to be. */
    public static Rect hurtbox(Mover mover, int ping, int lookAhead, Arena arena) {
        return mover.box().moved(lead(mover, ping, lookAhead, 0, arena), 0);
    }

    /** The distance ahead, over the look-ahead and so many more ticks. It stops at walls. */
    static int lead(Mover mover, int ping, int lookAhead, int moreTicks, Arena arena) {
        int lead = (int) (mover.velocity()
                * ((long) lookAhead * Limits.clamp(2 * ping, LEAST_MILLIS, MOST_MILLIS)
                        + (long) moreTicks * LEAST_MILLIS)
                / LEAST_MILLIS);
        return Limits.clamp(
                lead,
                Math.min(0, arena.left() - mover.solid().x()),
                Math.max(0, arena.right() - mover.solid().right()));
    }

    /** The fastest that the rules let this fighter move at this moment. */
    static int topSpeed(Body body) {
        int own = body.attacking()
                ? (Math.abs(body.pose().travel().x()) + body.pose().ticks() - 1)
                        / body.pose().ticks()
                : body.stunned() || body.state().guards() ? 0 : body.moves().walkSpeed();
        return Math.abs(body.motion().slide().left().x()) + own;
    }

    private static Rect bodyBox(Body body) {
        return body.motion()
                .place(requireNonNullElse(
                        Shape.around(body.moves().stance(Stance.IDLE).at(1).hurtboxes()),
                        body.moves().pushbox()))
                .bounds();
    }
}
