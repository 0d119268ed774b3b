package hitsmith.model;

import hitsmith.model.geometry.Transform;
import hitsmith.problem.Limits;
import hitsmith.property.Property;
import hitsmith.property.Types;
import hitsmith.property.ValueType;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * How a fighter takes hits, and meets other bodies.
 *
 * @param health null for one that is never defeated
 * @param depth null for half of the pushbox's width
 */
@RecordBuilder
public record Traits(
        @Nullable Integer health,
        int invulnerableAfterHit,
        boolean solid,
        boolean flinches,
        @Nullable Integer depth) implements TraitsBuilder.With {
    public static final Traits USUAL = new Traits(null, 0, true, true, null);

    static final ValueType<Integer> DEPTHS = Types.whole(0, Limits.COORDINATE);

    static final Property<Traits, Optional<Integer>> HEALTH = Property.optional(
                    "health", "health", Types.whole(1, Limits.DAMAGE), Traits::health, Traits::withHealth)
            .explained("How much damage defeats the fighter. If this is empty, it is never defeated");
    static final Property<Traits, Integer> INVULNERABLE = Property.of(
                    "invulnerableAfterHit",
                    "invulnerable after a hit",
                    Types.whole(0, Limits.FRAME_TICKS),
                    0,
                    Traits::invulnerableAfterHit,
                    Traits::withInvulnerableAfterHit)
            .explained(
                    "For how many ticks nothing can touch the fighter after it is hit. A blocked hit does not count");
    static final Property<Traits, Boolean> SOLID = Property.of(
                    "solid", "solid", Types.FLAG, true, Traits::solid, Traits::withSolid)
            .explained("Whether other fighters bump into it. Walls always stop it");
    static final Property<Traits, Boolean> FLINCHES = Property.of(
                    "flinches", "flinches", Types.FLAG, true, Traits::flinches, Traits::withFlinches)
            .explained("Whether a hit stuns it and knocks it back. If not, every frame has armour");
    static final Property<Traits, Optional<Integer>> DEPTH = Property.optional(
                    "depth", "depth", DEPTHS, Traits::depth, Traits::withDepth)
            .explained(
                    "In a brawler, how many pixels nearer or further another fighter may stand and still be hit or pushed. If this is empty, it is half of the pushbox's width");

    Traits scaled(Transform by) {
        return depth == null ? this : withDepth(by.length(depth));
    }
}
