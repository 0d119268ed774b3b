package hitsmith.combat;

import hitsmith.model.Guard;
import hitsmith.model.Hit;
import hitsmith.model.Launch;
import hitsmith.model.Stance;
import hitsmith.model.geometry.Direction;
import hitsmith.model.geometry.FinePoint;
import hitsmith.model.geometry.Point;
import hitsmith.model.geometry.Rect;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * What one tick's hits do to one defender. Every rule about that belongs here.
 * Each is judged against the defender as it was, and they add up or take the most, so their order cannot matter.
 */
final class HitResolution {
    private final Body defender;
    private final List<PendingHit> pushing = new ArrayList<>(1);
    private Condition condition;
    private int hitstop;
    private int pushbackTicks;
    private int hitstun = -1;
    private int blockstun = -1;
    private int knockdown;
    private boolean low;
    private boolean launched;
    private Point ground = Point.ZERO;
    private int down;

    HitResolution(Body defender) {
        this.defender = defender;
        condition = defender.condition();
    }

    Contact take(PendingHit pending, int tick) {
        Hit hit = pending.hit();
        boolean blocked = defender.state().block().stops(hit.guard());
        boolean armoured = !blocked && !pending.isThrow() && !defender.stunned() && defender.armoured();
        boolean counter = defender.state() instanceof State.Attacking going
                && going.move().frameData().strikes()
                && going.age() <= going.move().frameData().startup();
        int damage = blocked ? hit.chip() : hit.damage();
        condition = condition.after(damage, blocked);
        hitstop = Math.max(hitstop, hit.hitstop());
        if (blocked) {
            blockstun = Math.max(blockstun, hit.blockstun());
            low |= hit.guard() == Guard.LOW;
        } else if (!armoured) {
            hitstun = Math.max(hitstun, hit.hitstun() + (counter ? hit.counter() : 0));
            knockdown = Math.max(knockdown, hit.knockdown());
            launch(hit.launch(), pending.away());
        }
        if (!armoured) {
            pushing.add(pending);
            pushbackTicks = Math.max(pushbackTicks, hit.pushbackTicks());
        }
        return new Contact(
                tick,
                pending.by(),
                pending.target(),
                pending.move(),
                hit,
                blocked ? Contact.Result.BLOCKED : armoured ? Contact.Result.ARMOURED : Contact.Result.HIT,
                damage,
                blocked ? 0 : condition.combo(),
                condition.health(),
                counter,
                pending.overlap(),
                pending.hurtbox(),
                pending.shot());
    }

    private void launch(@Nullable Launch launch, Direction away) {
        if (launch != null) {
            Point speed = away.along((int) Math.round(launch.x() * FinePoint.UNIT));
            launched = true;
            ground = ground.plus(speed.x(), speed.y());
            down += (int) Math.round(launch.y() * FinePoint.UNIT);
        }
    }

    /** The defender, once it has taken them all. */
    Body defender() {
        int invulnerable = defender.moves().fighter().traits().invulnerableAfterHit();
        boolean hurt = condition.hits() > defender.condition().hits();
        // The count takes in the rest of this tick.
        Body reeling = reeling()
                .withCondition(hurt && invulnerable > 0 ? condition.withInvulnerable(invulnerable + 1) : condition);
        return condition.spent()
                ? reeling.withState(new State.Defeated(0, reeling.motion().flightLeft()))
                : reeling;
    }

    private Body reeling() {
        Body struck = defender.withMotion(defender.motion().frozenFor(hitstop));
        if (pushing.isEmpty()) {
            return struck;
        }
        Motion pushed = struck.motion().withSlide(new Slide(slide(), launched ? 0 : pushbackTicks, 0));
        if (hitstun < 0) {
            Stance held = defender.state() instanceof State.Stunned stun
                    ? stun.stance()
                    : ((State.Free) defender.state()).stance();
            return struck.withMotion(pushed)
                    .withState(new State.Stunned(
                            low ? Stance.CROUCH_BLOCK : held, defender.state().block(), 0, blockstun, 0, 0));
        }
        Arc arc = defender.motion().arc();
        int lying = knockdown;
        int gravity = defender.moves().speeds().gravity();
        int height = defender.moves().fromAbove() ? 0 : defender.y();
        if (launched) {
            arc = Arc.of(ground, down, gravity, height);
        } else if (arc != null && defender.state() instanceof State.Stunned stun) {
            // A juggle that does not launch leaves the flight, and what follows it, as they were.
            lying = Math.max(lying, stun.knockdown());
        } else if (arc != null
                || (defender.airborne() && (lying > 0 || defender.moves().hasOwnGravity()))) {
            arc = Arc.of(Point.ZERO, 0, gravity, height);
        }
        Motion flying = pushed.withArc(arc);
        int lands = flying.flightLeft();
        return struck.withMotion(flying)
                .withState(
                        new State.Stunned(Stance.HURT, Block.NONE, 0, Math.max(hitstun, lands + lying), lands, lying));
    }

    /** A launch replaces pushback. */
    private Point slide() {
        Point slide = Point.ZERO;
        for (PendingHit pending : launched ? List.<PendingHit>of() : pushing) {
            Point push = pending.push().along(pending.hit().pushback());
            slide = slide.plus(push.x(), push.y());
        }
        return slide;
    }

    /** Gives melee attackers the pushback that a wall will stop, each in proportion to its own. */
    void recoil(Body[] bodies, Arena stage) {
        int slide = slide().x();
        if (slide == 0) {
            return;
        }
        int way = Integer.signum(slide);
        Body struck = bodies[pushing.get(0).target()];
        Rect box = struck.withPose(struck.poseIn(struck.state())).pushbox();
        long stopped = Math.abs(slide)
                - Math.max(0, way > 0 ? (long) stage.right() - box.right() : (long) box.x() - stage.left());
        if (stopped <= 0) {
            return;
        }
        ToIntFunction<PendingHit> share = pending ->
                Math.max(0, way * pending.push().along(pending.hit().pushback()).x());
        long whole = pushing.stream().mapToInt(share).sum();
        for (PendingHit pending : pushing) {
            if (pending.shot() == 0) {
                Motion motion = bodies[pending.by()].motion();
                bodies[pending.by()] = bodies[pending.by()].withMotion(motion.withSlide(motion.slide()
                        .plus(-way * (int) (stopped * share.applyAsInt(pending) / whole), pushbackTicks)));
            }
        }
    }
}
