package hitsmith.model;

import hitsmith.problem.Limits;

/** Stun that suits a move's length, for a hit that nobody has tuned. */
public final class SuitedStun {
    private static final int ACTION_STUN = 18;
    private static final int KNOCKBACK_TICKS = 12;

    private SuitedStun() {}

    /** Level or a little ahead on hit, and behind on block by more the longer the move lasts. */
    static Hit drafted(Animation animation, int number) {
        Hit hit = giving(animation, Hit.standard(number), 2, -2 - ticksAfter(animation, number) / 4);
        return animation.tuning().knockback() > 0
                ? knocking(hit, animation.tuning().knockback())
                : hit;
    }

    /** An action game's hit: a short stun, and a knockback that slows to a stop within it. */
    public static Hit knocking(Hit hit, int pixels) {
        return hit.withHitstun(Math.min(hit.hitstun(), ACTION_STUN))
                .withHitstop(hit.hitstop() / 2)
                .withPushback(pixels)
                .withPushbackTicks(KNOCKBACK_TICKS);
    }

    /**
     * The hit with the stun that leaves these advantages when it lands at once.
     * The advantage on hit is held below the tick that the move hits on, so no set of such moves links for ever.
     */
    public static Hit giving(Animation animation, Hit hit, int onHit, int onBlock) {
        boolean shot = animation.frames().stream()
                .flatMap(frame -> frame.projectiles().stream())
                .anyMatch(one -> one.hit() == hit.number());
        // A projectile's owner does not freeze.
        int level = ticksAfter(animation, hit.number()) - (shot ? hit.hitstop() : 0);
        return hit.withHitstun(Limits.clamp(
                        level + Math.min(onHit, FrameData.of(animation).startup()), 0, Limits.FRAME_TICKS))
                .withBlockstun(Limits.clamp(level + onBlock, 0, Limits.FRAME_TICKS));
    }

    /** What is left of the move after the hit's first tick. */
    public static int ticksAfter(Animation animation, int number) {
        int before = animation.frames().stream()
                .takeWhile(frame -> !frame.hitNumbers().contains(number))
                .mapToInt(Frame::ticks)
                .sum();
        return Math.max(0, animation.totalTicks() - before - 1);
    }
}
