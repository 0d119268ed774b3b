package hitsmith.model;

import hitsmith.model.geometry.GeometryTypes;
import hitsmith.model.geometry.Point;
import hitsmith.model.geometry.Transform;
import hitsmith.model.id.AnimationId;
import hitsmith.problem.Limits;
import hitsmith.property.Property;
import hitsmith.property.RecordType;
import hitsmith.property.Types;
import hitsmith.property.Use;
import hitsmith.property.ValueType;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A circle that a frame launches. Speeds are pixels per tick, kept to a thousandth so that combat needs no fractions.
 *
 * @param hit the number of the hit that it deals
 * @param animation the animation that draws it, if any does
 * @param leeway how far, in pixels, a server may let a claimed hit miss; null when none is stored
 */
@RecordBuilder
public record Projectile(
        Point from,
        int radius,
        double vx,
        double vy,
        double gravity,
        int life,
        boolean pierce,
        int hit,
        AnimationId animation,
        @Nullable Homing homing,
        @Nullable Integer leeway)
        implements ProjectileBuilder.With {
    private static final ValueType<Double> SPEED = Types.decimal(-Limits.SPEED - 1, Limits.SPEED + 1);
    private static final ValueType<Integer> TICKS = Types.whole(1, Limits.FRAME_TICKS);

    /** A fixed point, in the launching frame's pixels, that the shot reaches after so many ticks. */
    public record Homing(Point target, int arrival) {
        private static final Property<Homing, Point> TARGET = Property.required(
                "target",
                "target",
                GeometryTypes.INLINE_POINT,
                Homing::target,
                (homing, point) -> new Homing(point, homing.arrival));
        private static final Property<Homing, Integer> ARRIVAL = Property.<Homing, Integer>required(
                        "arrival",
                        "arrival, ticks",
                        Types.whole(1, Limits.FRAME_TICKS),
                        Homing::arrival,
                        (homing, ticks) -> new Homing(homing.target, ticks))
                .explained("Ticks from the launch to the target");
        private static final RecordType<Homing> TYPE =
                new RecordType<>(new Homing(Point.ZERO, 1), List.of(TARGET, ARRIVAL));
    }

    public static final Property<Projectile, Integer> RADIUS = Property.of(
                    "radius", "radius", Types.whole(1, Limits.SPEED), 6, Projectile::radius, Projectile::withRadius)
            .always()
            .explained("In pixels");
    private static final Property<Projectile, Double> VX = Property.of(
                    "vx", "speed", SPEED, 0.0, Projectile::vx, Projectile::withVx)
            .always();
    private static final Property<Projectile, Double> VY = Property.of(
                    "vy", "climb", SPEED, 0.0, Projectile::vy, Projectile::withVy)
            .always();
    public static final Property<Projectile, Double> GRAVITY = Property.of(
                    "gravity", "gravity", Types.decimal(-101, 101), 0.0, Projectile::gravity, Projectile::withGravity)
            .always()
            .explained("Added to the downward speed on each tick. A homing projectile ignores it");
    public static final Property<Projectile, Integer> LIFE = Property.of(
                    "life", "life", TICKS, 240, Projectile::life, Projectile::withLife)
            .always()
            .explained("Ticks for which it flies");
    public static final Property<Projectile, Boolean> PIERCE = Property.of(
                    "pierce", "pierces", Types.FLAG, false, Projectile::pierce, Projectile::withPierce)
            .always()
            .explained("It flies on after a hit, and hits each target once");
    public static final Property<Projectile, Integer> HIT = Property.of(
                    "hit", "hit no.", Hit.NUMBERS, 1, Projectile::hit, Projectile::withHit)
            .always()
            .explained("The projectile gets its damage and stun from the move's hit of this number");

    static final RecordType<Projectile> TYPE = new RecordType<>(
            ProjectileBuilder.builder()
                    .from(Point.ZERO)
                    .animation(AnimationId.NONE)
                    .build(),
            List.of(
                    Property.required(
                            "from", "projectile", GeometryTypes.INLINE_POINT, Projectile::from, Projectile::withFrom),
                    RADIUS,
                    VX,
                    VY,
                    GRAVITY,
                    LIFE,
                    PIERCE,
                    HIT,
                    Property.of(
                                    "animation",
                                    "drawn as",
                                    AnimationId.TYPE,
                                    AnimationId.NONE,
                                    Projectile::animation,
                                    Projectile::withAnimation)
                            .usedFor(Use.GAME),
                    Property.optional("homing", "homing", Homing.TYPE, Projectile::homing, Projectile::withHoming),
                    Property.optional(
                                    "leeway",
                                    "leeway",
                                    Types.whole(0, Limits.COORDINATE),
                                    Projectile::leeway,
                                    Projectile::withLeeway)
                            .usedFor(Use.GAME)));

    public Projectile {
        GeometryTypes.POINT.require("projectile", from);
        vx = Limits.toThousandth(vx);
        vy = Limits.toThousandth(vy);
        gravity = Limits.toThousandth(gravity);
    }

    public static Projectile straight(Point from, double vx) {
        return TYPE.usual().withFrom(from).withVx(vx);
    }

    public Projectile transformed(Transform by) {
        return ProjectileBuilder.builder(this)
                .from(by.of(from))
                .radius(Math.max(1, by.length(radius)))
                .vx((by.mirrors() ? -vx : vx) * by.scale())
                .vy(vy * by.scale())
                .gravity(gravity * by.scale())
                .homing(homing == null ? null : new Homing(by.of(homing.target()), homing.arrival()))
                .leeway(leeway == null ? null : by.length(leeway))
                .build();
    }

    public Projectile mirroredAbout(int axis) {
        return transformed(Transform.flip(2 * axis));
    }
}
