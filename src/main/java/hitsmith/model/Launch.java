package hitsmith.model;

import hitsmith.io.json.JsonObject;
import hitsmith.problem.Limits;
import hitsmith.property.Property;
import hitsmith.property.RecordType;
import hitsmith.property.Types;
import hitsmith.property.ValueType;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;

/** The speed at which a hit sends its victim flying, in pixels per tick: x away from the attacker, and y down. */
@RecordBuilder
public record Launch(double x, double y) implements LaunchBuilder.With {
    private static final ValueType<Double> SPEED = Types.decimal(-Limits.FLIGHT_SPEED, Limits.FLIGHT_SPEED);

    static final ValueType<Launch> TYPE = Types.indivisible(
            new RecordType<>(
                    new Launch(0, 0),
                    List.of(
                            Property.of("x", "the launch's x", SPEED, 0.0, Launch::x, Launch::withX)
                                    .always(),
                            Property.of("y", "the launch's y", SPEED, 0.0, Launch::y, Launch::withY)
                                    .always())),
            launch -> JsonObject.plain(launch.x) + " away and " + JsonObject.plain(-launch.y) + " up");

    public Launch {
        SPEED.require("the launch's x", x);
        SPEED.require("the launch's y", y);
        x = Limits.toThousandth(x);
        y = Limits.toThousandth(y);
    }
}
