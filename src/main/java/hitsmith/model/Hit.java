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
            .explained("Taken when the hit is not blocked");
    public static final Property<Hit, Integer> HITSTUN = Property.of(
                    "hitstun", "hitstun", TICKS, 24, Hit::hitstun, Hit::withHitstun)
            .always()
            .explained("Ticks after the contact on which a target that was hit cannot act");
    public static final Property<Hit, Integer> BLOCKSTUN = Property.of(
                    "blockstun", "blockstun", TICKS, 18, Hit::blockstun, Hit::withBlockstun)
            .always()
            .explained("Ticks after the contact on which a target that blocked cannot act");
    public static final Property<Hit, Integer> HITSTOP = Property.of(
                    "hitstop", "hitstop", TICKS, 8, Hit::hitstop, Hit::withHitstop)
            .always()
            .explained("Ticks for which both fighters freeze on contact. It is outside all other counts");
    public static final Property<Hit, Integer> PUSHBACK = Property.of(
                    "pushback",
                    "pushback",
                    Types.whole(-Limits.SPEED, Limits.SPEED),
                    6,
                    Hit::pushback,
                    Hit::withPushback)
            .always()
            .explained("Pixels that the target slides away. What a wall stops moves the attacker");
    public static final Property<Hit, Integer> PUSHBACK_TICKS = Property.of(
                    "pushbackTicks", "pushback ticks", TICKS, 0, Hit::pushbackTicks, Hit::withPushbackTicks)
            .explained(
                    "Ticks over which the pushback slows evenly to a stop. With 0, half of what is left goes on each tick");
    public static final Property<Hit, Optional<Integer>> DEPTH = Property.optional(
                    "depth", "depth", Traits.DEPTHS, Hit::depth, Hit::withDepth)
            .explained("On a belt, the pixels nearer or further within which it lands. With none, the fighter's");
    public static final Property<Hit, Guard> GUARD = Property.of(
                    "guard", "guard", Types.choice(Guard.class), Guard.MID, Hit::guard, Hit::withGuard)
            .explained("How it is blocked");
    public static final Property<Hit, Optional<Launch>> LAUNCH = Property.optional(
                    "launch", "launch", Launch.TYPE, Hit::launch, Hit::withLaunch)
            .explained("The target flies, in place of pushback");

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
                            .explained("Ticks of hitstun added when it lands during the target's startup"),
                    Property.of("rehit", "rehit", TICKS, 0, Hit::rehit, Hit::withRehit)
                            .explained("Ticks after which it may strike the same target again. 0 is never"),
                    LAUNCH,
                    Property.of("knockdown", "knockdown", TICKS, 0, Hit::knockdown, Hit::withKnockdown)
                            .explained("Ticks that the target spends down, and beyond reach, once it has landed"),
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
