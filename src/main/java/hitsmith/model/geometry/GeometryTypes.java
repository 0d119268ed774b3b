package hitsmith.model.geometry;

import hitsmith.io.json.JsonObject;
import hitsmith.io.json.JsonValue;
import hitsmith.problem.Limits;
import hitsmith.property.Encoding;
import hitsmith.property.InlineType;
import hitsmith.property.ValueType;
import java.util.List;
import java.util.stream.Stream;

/** Points and shapes as files hold them. */
public final class GeometryTypes {
    public static final ValueType<Point> POINT = new PointType();
    public static final ValueType<Rect> RECT = new RectType();

    /** A point whose {@code x} and {@code y} are keys of its owner. */
    public static final ValueType<Point> INLINE_POINT = new InlinePoint();

    /** Every shape is written with its bounds, so that a reader of rectangles gets one. */
    public static final ValueType<Shape> INLINE_SHAPE = new InlineShape();

    private GeometryTypes() {}

    public static JsonObject json(Point point) {
        return JsonObject.line().put("x", point.x()).put("y", point.y());
    }

    public static JsonObject json(Shape shape) {
        Rect rect = shape.bounds();
        JsonObject json = JsonObject.line()
                .put("x", rect.x())
                .put("y", rect.y())
                .put("w", rect.w())
                .put("h", rect.h());
        if (shape instanceof Circle circle) {
            json.put("circle", json(circle.centre()).put("radius", circle.radius()));
        } else if (shape instanceof Capsule capsule) {
            json.put(
                    "capsule",
                    JsonObject.line()
                            .put("x1", capsule.from().x())
                            .put("y1", capsule.from().y())
                            .put("x2", capsule.to().x())
                            .put("y2", capsule.to().y())
                            .put("radius", capsule.radius()));
        }
        return json;
    }

    public static Rect rect(JsonValue json) {
        return Rect.given(
                json.get("x").whole(),
                json.get("y").whole(),
                json.get("w").whole(),
                json.get("h").whole());
    }

    /** The schema of an object of whole numbers. A width, a height or a radius is at least 1. */
    private static JsonObject wholes(String... keys) {
        JsonObject members = JsonObject.line();
        for (String key : keys) {
            members.put(
                    key,
                    JsonObject.line()
                            .put("type", "integer")
                            .putUnlessEmpty("minimum", key.matches("w|h|radius") ? 1 : null));
        }
        return JsonObject.line()
                .put("type", "object")
                .put("properties", members)
                .put("required", List.of(keys))
                .put("additionalProperties", false);
    }

    private static class PointType implements ValueType<Point> {
        @Override
        public JsonObject write(Point point, Encoding encoding) {
            return json(point);
        }

        @Override
        public Point read(JsonValue json, Encoding encoding) {
            return new Point(json.get("x").whole(), json.get("y").whole());
        }

        @Override
        public JsonObject schema() {
            return wholes("x", "y");
        }

        @Override
        public void require(String what, Point point) {
            Limits.requireCoordinate("the x of the " + what, point.x());
            Limits.requireCoordinate("the y of the " + what, point.y());
        }

        @Override
        public String words(Point point) {
            return point.x() + "," + point.y();
        }
    }

    private static final class InlinePoint extends PointType implements InlineType<Point> {}

    private static final class RectType implements ValueType<Rect> {
        @Override
        public JsonObject write(Rect rect, Encoding encoding) {
            return json(rect);
        }

        @Override
        public Rect read(JsonValue json, Encoding encoding) {
            return rect(json);
        }

        @Override
        public JsonObject schema() {
            return wholes("x", "y", "w", "h");
        }

        @Override
        public String words(Rect rect) {
            return rect.w() + "x" + rect.h() + " at " + rect.x() + "," + rect.y();
        }
    }

    private static final class InlineShape implements InlineType<Shape> {
        @Override
        public JsonObject write(Shape shape, Encoding encoding) {
            return json(shape);
        }

        /** A round shape wins over its bounds, which may be absent. */
        @Override
        public Shape read(JsonValue json, Encoding encoding) {
            JsonValue circle = json.get("circle");
            JsonValue capsule = json.get("capsule");
            json.ignore("x", "y", "w", "h");
            if (circle.present() && capsule.present()) {
                throw json.problem("a box is a circle or a capsule, and this one is both");
            }
            if (circle.present()) {
                return circle.as(one ->
                        new Circle(corner(one, "x", "y"), one.get("radius").whole()));
            }
            return capsule.present()
                    ? capsule.as(one -> new Capsule(
                            corner(one, "x1", "y1"),
                            corner(one, "x2", "y2"),
                            one.get("radius").whole()))
                    : rect(json);
        }

        private static Point corner(JsonValue json, String x, String y) {
            Stream.of(x, y)
                    .forEach(key -> Limits.requireCoordinate(key, json.get(key).whole()));
            return new Point(json.get(x).whole(), json.get(y).whole());
        }

        @Override
        public JsonObject schema() {
            JsonObject schema = wholes("x", "y", "w", "h");
            schema.child("properties")
                    .put("circle", wholes("x", "y", "radius"))
                    .put("capsule", wholes("x1", "y1", "x2", "y2", "radius"));
            return schema;
        }
    }
}
