package hitsmith.combat;

import io.soabase.recordbuilder.core.RecordBuilder;
import org.jspecify.annotations.Nullable;

/**
 * What hits have done to a fighter.
 *
 * @param damage all that it has taken
 * @param combo the hits without a chance to act between them
 * @param health what is left; null for a fighter that is never defeated
 * @param invulnerable the fight's ticks, this one included, on which nothing can touch it
 */
@RecordBuilder
public record Condition(
        long damage, int hits, int combo, @Nullable Integer health, int invulnerable) implements ConditionBuilder.With {
    Condition after(int dealt, boolean blocked) {
        int counted = blocked ? 0 : 1;
        return new Condition(
                damage + dealt,
                hits + counted,
                combo + counted,
                health == null ? null : Math.max(0, health - dealt),
                invulnerable);
    }

    /** An update on. {@code ticked} is false while the fight's tick stands still. */
    Condition older(boolean acts, boolean ticked) {
        int nextCombo = acts ? 0 : combo;
        int nextInvulnerable = ticked ? Math.max(0, invulnerable - 1) : invulnerable;
        return nextCombo == combo && nextInvulnerable == invulnerable
                ? this
                : new Condition(damage, hits, nextCombo, health, nextInvulnerable);
    }

    boolean spent() {
        return health != null && health == 0;
    }
}
