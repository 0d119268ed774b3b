package hitsmith.detect;

import hitsmith.model.Names;

/** What an animation's name says about whether it is an attack, as a shift in the log odds. */
final class NameHint {

    static final float CERTAIN = 100;
    /** Names such as {@code standkick} run their words together, but so does {@code sidekick}. */
    private static final float RUN_TOGETHER = 3;

    private NameHint() {}

    static float shift(String name) {
        if (Names.soundsLikeAnAttack(name)) {
            return CERTAIN;
        }
        if (Names.deniesAnAttack(name)) {
            return -CERTAIN;
        }
        return Names.seldomAttacks(name) ? -1 : Names.holdsAnAttackWord(name) ? RUN_TOGETHER : 0;
    }
}
