package hitsmith.art.unity;

import static java.util.Objects.requireNonNullElse;

import hitsmith.io.json.JsonValue;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** The numbers that a clip keys, such as a collider's size or whether its object is active. */
final class Curves {
    /** {@code type} is Unity's number for the component's class. */
    record Target(String path, int type, String attribute) {}

    private record Key(double value, boolean holds) {}

    static final int OBJECT = 1;
    static final int TRANSFORM = 4;
    static final int SCRIPT = 114;
    static final int RENDERER = 212;

    static final Curves NONE = new Curves();

    private final Map<Target, NavigableMap<Double, Key>> curves = new LinkedHashMap<>();

    private Curves() {}

    Curves(JsonValue clip) {
        for (JsonValue curve : clip.get("m_FloatCurves").items()) {
            add(
                    new Target(
                            curve.get("path").text(""),
                            curve.get("classID").whole(0),
                            curve.get("attribute").text("")),
                    curve,
                    value -> value);
        }
        Map.of("m_PositionCurves", "m_LocalPosition.", "m_ScaleCurves", "m_LocalScale.")
                .forEach((key, attribute) -> clip.get(key)
                        .items()
                        .forEach(curve -> Stream.of("x", "y")
                                .forEach(axis -> add(
                                        new Target(curve.get("path").text(""), TRANSFORM, attribute + axis),
                                        curve,
                                        value -> value.get(axis)))));
    }

    private void add(Target target, JsonValue curve, UnaryOperator<JsonValue> part) {
        for (JsonValue key : curve.get("curve").get("m_Curve").items()) {
            curves.computeIfAbsent(target, any -> new TreeMap<>())
                    .put(
                            exact(key.get("time").number()),
                            new Key(
                                    part.apply(key.get("value")).number(0),
                                    part.apply(key.get("outSlope")).isText()));
        }
    }

    /** Times are single floats, so those of one sample differ in their last digits. */
    static double exact(double seconds) {
        return Math.round(seconds * 10_000) / 10_000.0;
    }

    Set<Target> targets() {
        return curves.keySet();
    }

    Stream<Double> times(Predicate<Target> wanted) {
        return curves.entrySet().stream()
                .filter(curve -> wanted.test(curve.getKey()))
                .flatMap(curve -> curve.getValue().keySet().stream());
    }

    /** A curve that slides between two keys is taken as straight. Switches and keys with an infinite slope hold. */
    OptionalDouble at(Target target, double time) {
        NavigableMap<Double, Key> keys = curves.get(target);
        if (keys == null) {
            return OptionalDouble.empty();
        }
        Map.Entry<Double, Key> last = requireNonNullElse(keys.floorEntry(time), keys.firstEntry());
        Map.Entry<Double, Key> next = keys.higherEntry(last.getKey());
        double value = last.getValue().value;
        return OptionalDouble.of(
                (next == null || time <= last.getKey() || last.getValue().holds || isSwitch(target))
                        ? value
                        : value
                                + (next.getValue().value - value)
                                        * (time - last.getKey())
                                        / (next.getKey() - last.getKey()));
    }

    boolean isSwitch(Target target) {
        return target.attribute.matches("m_Enabled|m_IsActive|m_Flip.")
                || (target.type == SCRIPT
                        && curves.getOrDefault(target, new TreeMap<>()).values().stream()
                                .allMatch(key -> key.value == 0 || key.value == 1));
    }
}
