package hitsmith.combat;

import static java.util.Objects.requireNonNullElse;

import hitsmith.model.Guard;
import hitsmith.model.Hit;
import hitsmith.model.Threat;
import hitsmith.model.geometry.Direction;
import hitsmith.model.geometry.FinePoint;
import hitsmith.model.geometry.Overlap;
import hitsmith.model.geometry.Rect;
import hitsmith.model.geometry.Shape;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Finds every hit that reaches a fighter on a tick, before any is applied. */
final class HitDetection {
    private HitDetection() {}

    /** Whether a hit from a depth of {@code z} can touch a fighter at all, wherever its shape lands. */
    private static boolean open(Body owner, int z, Body target, Hit hit, Threat usual) {
        boolean grabs = hit.guard() == Guard.THROW;
        return owner.opposes(target)
                && Math.abs(target.z() - z) <= owner.moves().fighter().depthOf(hit)
                && !target.down()
                && !target.defeated()
                && target.condition().invulnerable() == 0
                && !target.pose().immune().contains(grabs ? Threat.THROW : usual)
                && !(grabs && (target.airborne() || target.stunned()));
    }

    static void ofHitboxes(int by, Body[] bodies, List<PendingHit> pendingHits) {
        Body striker = bodies[by];
        for (Move.Hitbox strike : striker.pose().hitboxes()) {
            Hit hit = strike.hit();
            Shape hitbox = striker.motion().place(strike.shape());
            for (int target = 0; target < bodies.length; target++) {
                Rect overlap = target != by
                                && open(striker, striker.z(), bodies[target], hit, Threat.STRIKE)
                                && striker.swing().mayStrike(hit, target, striker.tick())
                                && !has(pendingHits, by, target, hit)
                        ? largestOverlap(hitbox, bodies[target])
                        : null;
                if (overlap != null) {
                    Direction push = striker.facing().turn(striker.pose().move().direction());
                    int side = bodies[target].x() - striker.x();
                    Direction away = side == 0 || striker.moves().fromAbove()
                            ? push
                            : side > 0 ? Direction.RIGHT : Direction.LEFT;
                    pendingHits.add(new PendingHit(
                            by,
                            target,
                            striker.pose().move().name(),
                            hit,
                            push,
                            away,
                            overlap,
                            firstTouched(bodies[target], hitbox::overlaps),
                            striker.swing().number(),
                            0));
                }
            }
        }
    }

    private static boolean has(List<PendingHit> pendingHits, int by, int target, Hit hit) {
        for (PendingHit pending : pendingHits) {
            if (pending.by() == by
                    && pending.target() == target
                    && pending.hit().number() == hit.number()) {
                return true;
            }
        }
        return false;
    }

    private static @Nullable Rect largestOverlap(Shape hitbox, Body target) {
        Rect largest = null;
        for (Shape hurtbox : target.pose().hurtboxes()) {
            Rect shared = Overlap.shared(hitbox, target.motion().place(hurtbox));
            largest = shared != null && (largest == null || shared.area() > largest.area()) ? shared : largest;
        }
        return largest;
    }

    private static String firstTouched(Body target, Predicate<Shape> touches) {
        List<Shape> hurtboxes = target.pose().hurtboxes();
        for (int i = 0; i < hurtboxes.size(); i++) {
            if (touches.test(target.motion().place(hurtboxes.get(i)))) {
                return target.pose().hurtboxNames().get(i);
            }
        }
        return "";
    }

    static void ofShot(Shot shot, Body[] bodies, List<PendingHit> pendingHits) {
        Hit hit = shot.flight().hit();
        int first = pendingHits.size();
        long nearest = Long.MAX_VALUE;
        for (int target = 0; target < bodies.length; target++) {
            FinePoint struck = target != shot.owner()
                            && shot.swing().mayStrike(hit, target, shot.age())
                            && open(bodies[shot.owner()], shot.z(), bodies[target], hit, Threat.PROJECTILE)
                    ? firstPointStruck(shot, bodies[target])
                    : null;
            if (struck == null) {
                continue;
            }
            // A shot that does not pierce ends on the first body along its path.
            long distance = shot.flight().projectile().pierce() ? 0 : distance(shot.previous(), struck);
            if (distance < nearest) {
                pendingHits.subList(first, pendingHits.size()).clear();
                nearest = distance;
            }
            if (distance == nearest) {
                Direction push = pushOf(shot, bodies[target]);
                pendingHits.add(new PendingHit(
                        shot.owner(),
                        target,
                        shot.flight().move(),
                        hit,
                        push,
                        push,
                        new Rect(struck.whole().x() - 1, struck.whole().y() - 1, 2, 2),
                        firstTouched(
                                bodies[target],
                                hurtbox -> Overlap.along(shot.previous(), shot.position(), shot.radius(), hurtbox)),
                        shot.swing().number(),
                        shot.id()));
            }
        }
    }

    /** Seen from above, a shot pushes the way that it was launched. */
    private static Direction pushOf(Shot shot, Body target) {
        Direction launched = target.moves().fromAbove()
                ? Direction.of(shot.flight().vx(), shot.flight().vy())
                : null;
        return shot.facing().turn(requireNonNullElse(launched, Direction.RIGHT));
    }

    /** On the bounds of the hurtboxes that it meets, the point nearest to where this tick's path began. */
    private static @Nullable FinePoint firstPointStruck(Shot shot, Body target) {
        FinePoint from = shot.previous();
        FinePoint best = null;
        for (Shape local : target.pose().hurtboxes()) {
            Shape hurtbox = target.motion().place(local);
            if (Overlap.along(from, shot.position(), shot.radius(), hurtbox)) {
                FinePoint point = Overlap.nearest(from, hurtbox.bounds());
                best = best == null || distance(from, point) < distance(from, best) ? point : best;
            }
        }
        return best;
    }

    private static long distance(FinePoint a, FinePoint b) {
        return Math.abs(a.x() - b.x()) + Math.abs(a.y() - b.y());
    }
}
