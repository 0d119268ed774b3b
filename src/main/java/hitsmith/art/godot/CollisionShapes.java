package hitsmith.art.godot;

import static java.util.Objects.requireNonNullElse;

import hitsmith.io.json.JsonValue;
import hitsmith.model.geometry.Capsule;
import hitsmith.model.geometry.Circle;
import hitsmith.model.geometry.Point;
import hitsmith.model.geometry.Rect;
import hitsmith.model.geometry.Shape;
import hitsmith.problem.Limits;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns Godot's collision shapes into boxes. */
record CollisionShapes(GodotFiles files, Consumer<String> warn) {
    /** {@code at} places a point of the shape on the frame. Null for a shape with no size, or one that a box cannot be. */
    @Nullable
    Shape shape(SceneState state, String box, Function<Vector, Point> at, double scale) {
        if (!state.get(box, "shape").present()) {
            return polygon(box, state.get(box, "polygon"), at);
        }
        GodotText.Section shape = files.resource(state.get(box, "shape"));
        Function<String, JsonValue> size = key -> requireNonNullElse(
                state.playing().at(box, "shape:" + key, state.time()),
                requireNonNullElse(
                        state.reset().at(box, "shape:" + key, 0),
                        shape.properties().get(key)));
        double radius = size.apply("radius").number(10);
        int scaled = (int) Math.max(1, Math.min(Limits.RADIUS, Math.round(radius * scale)));
        return switch (shape.type()) {
            case "CircleShape2D" -> radius <= 0 ? null : new Circle(at.apply(new Vector(0, 0)), scaled);
            case "CapsuleShape2D" -> {
                // Godot 3 leaves the round ends out of the height.
                double half = files.beforeGodot4(shape.properties().file())
                        ? size.apply("height").number(20) / 2
                        : Math.max(0, size.apply("height").number(30) / 2 - radius);
                yield radius <= 0
                        ? null
                        : new Capsule(at.apply(new Vector(0, -half)), at.apply(new Vector(0, half)), scaled);
            }
            case "RectangleShape2D" -> {
                Vector half = size.apply("extents").present()
                        ? Vector.of(size.apply("extents"), 0, 10)
                        : Vector.of(size.apply("size"), 0, 20).times(0.5, 0.5);
                Vector side = state.step(box, 1, 0);
                if (Math.min(Math.abs(side.x()), Math.abs(side.y())) > 0.01 * side.length()) {
                    warn.accept("'" + box + "' is turned, so its box is the upright rectangle around it");
                }
                // An animation may shrink a shape to nothing instead of switching it off.
                yield half.length() * scale == 0
                        ? null
                        : around(Stream.of(-1, 1)
                                .flatMap(x -> Stream.of(-1, 1).map(y -> at.apply(half.times(x, y))))
                                .toList());
            }
            case "ConvexPolygonShape2D" -> polygon(box, size.apply("points"), at);
            case "ConcavePolygonShape2D" -> polygon(box, size.apply("segments"), at);
            default -> {
                warn.accept("'" + box + "' is a " + shape.type() + ", which a box cannot be, and was left out");
                yield null;
            }
        };
    }

    private @Nullable Rect polygon(String box, JsonValue points, Function<Vector, Point> at) {
        List<Double> all = points.list(JsonValue::number);
        // An animation may shrink a polygon to a point instead of switching it off.
        if (IntStream.range(0, all.size() / 2)
                        .mapToObj(i -> all.subList(2 * i, 2 * i + 2))
                        .distinct()
                        .count()
                < 2) {
            return null;
        }
        warn.accept("'" + box + "' is a polygon, so its box is the rectangle around it");
        return around(IntStream.range(0, all.size() / 2)
                .mapToObj(i -> at.apply(new Vector(all.get(2 * i), all.get(2 * i + 1))))
                .toList());
    }

    private static Rect around(List<Point> corners) {
        IntSummaryStatistics x = corners.stream().mapToInt(Point::x).summaryStatistics();
        IntSummaryStatistics y = corners.stream().mapToInt(Point::y).summaryStatistics();
        return new Rect(
                x.getMin(), y.getMin(), Math.max(1, x.getMax() - x.getMin()), Math.max(1, y.getMax() - y.getMin()));
    }
}
