package hitsmith.model;

import hitsmith.model.geometry.FinePoint;
import hitsmith.problem.Limits;
import hitsmith.property.Property;
import hitsmith.property.RecordType;
import hitsmith.property.Types;
import hitsmith.property.ValueType;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** How a fighter moves, in pixels per tick. A null follows its height, so that art of any scale moves alike. */
@RecordBuilder
public record Physics(
        @Nullable Double walk,
        @Nullable Double jump,
        @Nullable Double gravity) implements PhysicsBuilder.With {
    public static final Physics BY_HEIGHT = new Physics(null, null, null);

    private static final ValueType<Double> SPEED = Types.decimal(0, Limits.FLIGHT_SPEED);

    public static final Property<Physics, Optional<Double>> WALK = Property.optional(
                    "walk", "walk", SPEED, Physics::walk, Physics::withWalk)
            .explained("Pixels per tick, on the ground and in a jump");
    public static final Property<Physics, Optional<Double>> JUMP = Property.optional(
                    "jump", "jump", SPEED, Physics::jump, Physics::withJump)
            .explained("Pixels per tick upward, as a jump begins");
    public static final Property<Physics, Optional<Double>> GRAVITY = Property.optional(
                    "gravity", "gravity", SPEED, Physics::gravity, Physics::withGravity)
            .explained(
                    "How much faster the fighter falls on each tick, in pixels per tick. It applies to jumps and to launches");
    static final RecordType<Physics> TYPE = new RecordType<>(BY_HEIGHT, List.of(WALK, JUMP, GRAVITY));

    /** The values in force, in thousandths of a pixel. */
    public record Speeds(int walk, int jump, int gravity) {}

    public Physics {
        walk = scaled(walk, 1);
        jump = scaled(jump, 1);
        gravity = scaled(gravity, 1);
    }

    private static @Nullable Double scaled(@Nullable Double speed, double scale) {
        return speed == null ? null : Limits.toThousandth(speed * scale);
    }

    Physics scaled(double scale) {
        return new Physics(scaled(walk, scale), scaled(jump, scale), scaled(gravity, scale));
    }

    /** Left to itself, a jump clears the fighter's own height and lasts 35 ticks. */
    public Speeds speeds(int height) {
        return new Speeds(
                thousandths(walk, Math.max(1, (2L * height + 30) / 60) * FinePoint.UNIT),
                thousandths(jump, 135L * height),
                thousandths(gravity, 15L * height / 2));
    }

    private static int thousandths(@Nullable Double set, long usual) {
        return (int)
                (set == null
                        ? Math.min(usual, (long) Limits.FLIGHT_SPEED * FinePoint.UNIT)
                        : Math.round(set * FinePoint.UNIT));
    }
}
