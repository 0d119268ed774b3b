package hitsmith.model;

import hitsmith.model.geometry.Transform;
import hitsmith.problem.Limits;
import hitsmith.property.Property;
import hitsmith.property.RecordType;
import hitsmith.property.Types;
import hitsmith.property.ValueType;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a strike does on contact. Stun, hitstop and knockdown are ticks, and pushback is pixels.
 *
 * @param depth null for the fighter's
 * @param number what boxes, people and games call it. {@link Tuning#hitId} gives the identity that outlasts renumbering
 */
@RecordBuilder
public record Hit(
        int number,
        int damage,
        int hitstun,
        int blockstun,
        int hitstop,
        int pushback,
        int pushbackTicks,
        Guard guard,
        int chip,
        int counter,
        int rehit,
        @Nullable Launch launch,
        int knockdown,
        @Nullable Integer depth,
        Map<String, String> fields)
        implements HitBuilder.With {
    static final ValueType<Integer> NUMBERS = Types.whole(1, Limits.HIT_NUMBER);
    private static final ValueType<Integer> TICKS = Types.whole(0, Limits.FRAME_TICKS);
    private static final ValueType<Integer> HEALTH = Types.whole(0, Limits.DAMAGE);

    public static final Property<Hit, Integer> NUMBER = Property.of(
                    "id", "hit number", NUMBERS, 1, Hit::number, Hit::withNumber)
            .always();
    public static final Property<Hit, Integer> DAMAGE = Property.of(
                    "damage", "damage", HEALTH, 10, Hit::damage, Hit::withDamage)
            .always()
            .explained("The health that the target loses, unless it blocks");
    public static final Property<Hit, Integer> HITSTUN = Property.of(
                    "hitstun", "hitstun", TICKS, 24, Hit::hitstun, Hit::withHitstun)
            .always()
            .explained("For how many ticks the target cannot act after it is hit");
    public static final Property<Hit, Integer> BLOCKSTUN = Property.of(
                    "blockstun", "blockstun", TICKS, 18, Hit::blockstun, Hit::withBlockstun)
            .always()
            .explained("For how many ticks the target cannot act after it blocks");
    public static final Property<Hit, Integer> HITSTOP = Property.of(
                    "hitstop", "hitstop", TICKS, 8, Hit::hitstop, Hit::withHitstop)
            .always()
            .explained(
                    "For how many ticks both fighters freeze when the hit lands. No other figure counts these ticks");
    public static final Property<Hit, Integer> PUSHBACK = Property.of(
                    "pushback",
                    "pushback",
                    Types.whole(-Limits.SPEED, Limits.SPEED),
                    6,
                    Hit::pushback,
                    Hit::withPushback)
            .always()
            .explained("How many pixels the target slides away. If a wall stops it, the attacker slides back instead");
    public static final Property<Hit, Integer> PUSHBACK_TICKS = Property.of(
                    "pushbackTicks", "pushback ticks", TICKS, 0, Hit::pushbackTicks, Hit::withPushbackTicks)
            .explained(
                    "How many ticks the target takes to slide to a stop. With 0, it covers half of the remaining distance on each tick");
    public static final Property<Hit, Optional<Integer>> DEPTH = Property.optional(
                    "depth", "depth", Traits.DEPTHS, Hit::depth, Hit::withDepth)
            .explained(
                    "In a brawler, how many pixels nearer or further a target may stand and still be hit. If this is empty, the fighter's depth is used");
    public static final Property<Hit, Guard> GUARD = Property.of(
                    "guard", "guard", Types.choice(Guard.class), Guard.MID, Hit::guard, Hit::withGuard)
            .explained("How it is blocked");
    public static final Property<Hit, Optional<Launch>> LAUNCH = Property.optional(
                    "launch", "launch", Launch.TYPE, Hit::launch, Hit::withLaunch)
            .explained("The target is thrown into the air instead of sliding");

    public static final RecordType<Hit> TYPE = new RecordType<>(
            HitBuilder.builder().number(1).guard(Guard.MID).fields(Map.of()).build(),
            List.of(
                    NUMBER,
                    DAMAGE,
                    HITSTUN,
                    BLOCKSTUN,
                    HITSTOP,
                    PUSHBACK,
                    PUSHBACK_TICKS,
                    GUARD,
                    Property.of("chip", "chip", HEALTH, 0, Hit::chip, Hit::withChip)
                            .explained("Damage taken when the hit is blocked"),
                    Property.of("counter", "counter", TICKS, 0, Hit::counter, Hit::withCounter)
                            .explained(
                                    "Extra ticks of hitstun if the target is hit while its own attack is starting up"),
                    Property.of("rehit", "rehit", TICKS, 0, Hit::rehit, Hit::withRehit)
                            .explained(
                                    "After how many ticks this hit may strike the same target again. With 0, it never does"),
                    LAUNCH,
                    Property.of("knockdown", "knockdown", TICKS, 0, Hit::knockdown, Hit::withKnockdown)
                            .explained("For how many ticks the target lies on the floor, where nothing can hit it"),
                    DEPTH,
                    Fields.property(Hit::fields, Hit::withFields)));

    public Hit {
        fields = Sorted.copy(fields);
    }

    public static Hit standard(int number) {
        return TYPE.usual().withNumber(number);
    }

    public static Hit plain(int number, int damage, int hitstun, int blockstun, int hitstop, int pushback) {
        return standard(number)
                .withDamage(damage)
                .withHitstun(hitstun)
                .withBlockstun(blockstun)
                .withHitstop(hitstop)
                .withPushback(pushback);
    }

    /** Whether it uses none of the rules beyond damage, stun and pushback. */
    public boolean isPlain() {
        return equals(
                plain(number, damage, hitstun, blockstun, hitstop, pushback).withFields(fields));
    }

    Hit scaled(Transform by) {
        return withPushback(by.length(pushback))
                .withDepth(depth == null ? null : by.length(depth))
                .withLaunch(launch == null ? null : new Launch(launch.x() * by.scale(), launch.y() * by.scale()));
    }
}
