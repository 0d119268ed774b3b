package hitsmith.combat.lab;

import hitsmith.combat.Body;
import hitsmith.combat.Contact;
import hitsmith.combat.FightState;
import hitsmith.combat.Move;
import hitsmith.combat.Shot;
import hitsmith.model.Facing;
import hitsmith.model.Guard;
import hitsmith.model.Hit;
import hitsmith.model.Lane;
import hitsmith.model.Phase;
import hitsmith.model.Threat;
import hitsmith.model.Words;
import hitsmith.model.geometry.Direction;
import hitsmith.model.geometry.FinePoint;
import hitsmith.model.geometry.Overlap;
import hitsmith.model.geometry.Rect;
import hitsmith.model.geometry.Round;
import hitsmith.model.geometry.Shape;
import hitsmith.model.id.AnimationId;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;

/** Says why one fighter's move did not touch the other. With several dummies, the first is meant. */
public final class MissReason {
    public static final String ABOVE = "passes above";

    private static final String SHORT = " px short";

    private final SortedSet<Integer> bareTicks = new TreeSet<>();
    private long shortBy = Long.MAX_VALUE;
    private long above = Long.MAX_VALUE;
    private long below = Long.MAX_VALUE;
    private long beside = Long.MAX_VALUE;
    private boolean behind;
    private boolean struck;

    private int interrupted;
    private boolean touched;
    private boolean started;
    private boolean cutOff;
    /** The rule that spared a target whom a strike did reach. */
    private String spared = "";

    private MissReason() {}

    /** Such as "3 px short"; empty if the attacker made contact. The first state is the calm before the exchange. */
    public static String why(List<FightState> states) {
        MissReason miss = of(states, 0);
        return miss.touched ? "" : miss.reason();
    }

    static MissReason of(List<FightState> states, int by) {
        MissReason miss = new MissReason();
        FightState start = states.get(0);
        for (FightState state : states.subList(1, states.size())) {
            int tick = state.tick() - start.tick();
            for (Contact contact : state.contacts()) {
                miss.touched |= contact.by() == by;
                miss.interrupted = miss.interrupted == 0 && contact.target() == by ? tick : miss.interrupted;
            }
            Body striker = state.body(by);
            Body target = state.body(1 - by);
            miss.started |= striker.attacking();
            miss.cutOff |= striker.attacking() && striker.pose().phase() != Phase.NONE;
            // On the tick that it is struck, a fighter's pose still shows what it was doing.
            boolean armed = striker.armed()
                    || (miss.interrupted == tick
                            && striker.state().age() == 0
                            && striker.pose().phase() != Phase.NONE);
            for (Move.Hitbox strike : armed ? striker.pose().hitboxes() : List.<Move.Hitbox>of()) {
                miss.consider(
                        striker.motion().place(strike.shape()),
                        strike.hit().guard() == Guard.THROW ? Threat.THROW : Threat.STRIKE,
                        strike.hit(),
                        striker,
                        target,
                        tick);
            }
            for (List<Shot> shots : List.of(state.shots(), state.spent())) {
                for (Shot shot : shots) {
                    if (shot.owner() == by && shot.id() > start.launched()) {
                        miss.consider(
                                around(shot, shot.previous()).union(around(shot, shot.position())),
                                Threat.PROJECTILE,
                                shot.flight().hit(),
                                striker,
                                target,
                                tick);
                    }
                }
            }
        }
        return miss;
    }

    /** For a grid's cell. */
    String briefly() {
        String reason = reason();
        return reason.endsWith(SHORT) ? "out of range by " + shortBy + " px" : reason;
    }

    private static String spared(Threat threat, Hit hit, Body striker, Body target) {
        if (target.down() || target.defeated()) {
            return "the target is " + (target.down() ? "down" : "defeated");
        }
        if (target.condition().invulnerable() > 0) {
            return "the target is invulnerable after a hit";
        }
        if (target.pose().immune().contains(threat)) {
            return new Lane.Immune(threat).words(AnimationId::key);
        }
        int apart =
                Math.abs(target.z() - striker.z()) - striker.moves().fighter().depthOf(hit);
        if (apart > 0) {
            return "passes " + (target.z() > striker.z() ? "in front of" : "behind") + " the target by " + apart
                    + " px";
        }
        if (threat != Threat.THROW) {
            return "";
        }
        return target.airborne()
                ? "no throw in the air"
                : target.stunned() ? "no throw in stun" : striker.stunned() ? "a strike beats a throw" : "";
    }

    private static Rect around(Shot shot, FinePoint centre) {
        return new Rect(
                (int) (centre.x() / FinePoint.UNIT) - shot.radius(),
                (int) (centre.y() / FinePoint.UNIT) - shot.radius(),
                2 * shot.radius(),
                2 * shot.radius());
    }

    private void consider(Shape swing, Threat threat, Hit hit, Body striker, Body target, int tick) {
        struck = true;
        List<Shape> hurtboxes = target.hurtboxes();
        if (target.down() || target.defeated()) {
            spared = spared(threat, hit, striker, target);
        } else if (hurtboxes.isEmpty()) {
            bareTicks.add(tick);
        }
        boolean rightward = striker.facing() == Facing.RIGHT;
        for (Shape shape : hurtboxes) {
            if (swing.overlaps(shape)) {
                spared = spared.isEmpty() ? spared(threat, hit, striker, target) : spared;
                continue;
            }
            Rect hurtbox = shape.bounds();
            Rect strike = swing.bounds();
            boolean level = strike.bottom() > hurtbox.y() && strike.y() < hurtbox.bottom();
            if (target.moves().fromAbove() || (level && (swing instanceof Round || shape instanceof Round))) {
                approach(swing, shape, striker.facing().turn(striker.moves().direction()));
                continue;
            }
            long gap = rightward ? hurtbox.x() - strike.right() : strike.x() - hurtbox.right();
            boolean past = rightward ? strike.x() >= hurtbox.right() : strike.right() <= hurtbox.x();
            if (strike.bottom() <= hurtbox.y()) {
                above = Math.min(
                        above, hurtbox.y() - strike.bottom() + 1L + (gap >= 0 || past ? Integer.MAX_VALUE : 0));
            } else if (strike.y() >= hurtbox.bottom()) {
                below = Math.min(
                        below, strike.y() - hurtbox.bottom() + 1L + (gap >= 0 || past ? Integer.MAX_VALUE : 0));
            } else if (past) {
                behind = true;
            } else {
                shortBy = Math.min(shortBy, Math.max(1, gap + 1));
            }
        }
    }

    /** Bounds would mislead here, so the strike is moved on until it touches. */
    private void approach(Shape strike, Shape hurtbox, Direction direction) {
        long furthest = Math.min(
                shortBy, direction.furthest(hurtbox) + direction.opposite().furthest(strike));
        if (furthest <= 0) {
            behind = true;
            return;
        }
        for (int by = Math.max(1, Overlap.gap(strike, hurtbox) - 1); by <= furthest; by++) {
            if (strike.moved(direction.along(by).x(), direction.along(by).y()).overlaps(hurtbox)) {
                shortBy = by;
                return;
            }
        }
        beside = Math.min(beside, Overlap.gap(strike, hurtbox));
    }

    private String reason() {
        if (!struck) {
            return interrupted > 0
                    ? "interrupted on tick " + interrupted
                    : cutOff
                            ? "it lands, or is cancelled, before it is active"
                            : started ? "the move has no active frame" : "the move never started";
        }
        if (!spared.isEmpty()) {
            return spared;
        }
        long vertical = Math.min(above, below);
        if (!bareTicks.isEmpty()) {
            return "no hurtbox on " + Words.span("tick", bareTicks.first(), bareTicks.last());
        }
        // A strike that is right over the target missed by height, even if an earlier part of it fell short.
        if (vertical < Integer.MAX_VALUE && vertical < shortBy) {
            return (above <= below ? ABOVE : "passes below") + " by " + vertical + " px";
        }
        if (shortBy != Long.MAX_VALUE) {
            return shortBy + SHORT;
        }
        if (beside != Long.MAX_VALUE) {
            return "passes the target by " + beside + " px";
        }
        return behind ? "passes behind the target" : above <= below ? ABOVE : "passes below";
    }
}
