package hitsmith.edit;

import hitsmith.model.Animation;
import hitsmith.model.Fighter;
import hitsmith.model.Guard;
import hitsmith.model.Hit;
import hitsmith.model.Launch;
import hitsmith.model.SuitedStun;
import hitsmith.model.geometry.FinePoint;
import hitsmith.problem.Limits;
import java.util.Locale;

/** Starting points for a hit. Each is fitted to the move's length and the fighter's size. */
public enum HitPreset {
    LIGHT(5, 3, -1, 6, 10),
    MEDIUM(10, 2, -4, 9, 16),
    HEAVY(18, 1, -9, 12, 24),
    SWEEP(10, 0, -12, 10, 20),
    LAUNCHER(12, 0, -14, 12, 10),
    THROW(15, 0, 0, 14, 0);

    private final int damage;
    private final int onHit;
    private final int onBlock;
    private final int hitstop;
    /** In hundredths of the fighter's height. */
    private final int pushback;

    HitPreset(int damage, int onHit, int onBlock, int hitstop, int pushback) {
        this.damage = damage;
        this.onHit = onHit;
        this.onBlock = onBlock;
        this.hitstop = hitstop;
        this.pushback = pushback;
    }

    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** The hit keeps its number and the user's fields. */
    public Hit applied(Fighter fighter, Animation animation, Hit old) {
        int distance = Limits.clamp(fighter.height() * pushback / 100, 1, Limits.SPEED);
        Hit hit = SuitedStun.giving(
                animation,
                Hit.plain(old.number(), damage, 0, 0, hitstop, distance).withFields(old.fields()),
                onHit,
                onBlock);
        int lying =
                Math.min(Limits.FRAME_TICKS, SuitedStun.ticksAfter(animation, old.number()) + fighter.tickRate() / 5);
        return switch (this) {
            case LIGHT, MEDIUM, HEAVY ->
                fighter.forAction() ? SuitedStun.knocking(hit, Math.min(Limits.SPEED, 3 * distance)) : hit;
            case SWEEP -> hit.withGuard(Guard.LOW).withKnockdown(lying);
            // It lands before the same move could come round again, so that it does not juggle itself for ever.
            case LAUNCHER ->
                hit.withLaunch(flight(fighter, animation.totalTicks() - 2, 0.4)).withKnockdown(fighter.tickRate() / 3);
            case THROW ->
                hit.withGuard(Guard.THROW)
                        .withLaunch(flight(fighter, Math.min(animation.totalTicks() - 2, 20), 1))
                        .withKnockdown(lying);
        };
    }

    /** A launch that lasts about so many ticks, and covers so many of the fighter's heights. */
    private static Launch flight(Fighter fighter, int ticks, double heights) {
        int lasting = Limits.clamp(ticks, 4, 60);
        double up = (double) fighter.speeds().gravity() / FinePoint.UNIT * lasting / 2;
        return new Launch(tenths(heights * fighter.height() / lasting), -tenths(up));
    }

    private static double tenths(double speed) {
        return Math.min(Limits.FLIGHT_SPEED, Math.floor(10 * speed) / 10);
    }
}
