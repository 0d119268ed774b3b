package hitsmith.model;

import hitsmith.model.geometry.GeometryTypes;
import hitsmith.model.geometry.Point;
import hitsmith.model.geometry.Transform;
import hitsmith.property.CollectionTypes;
import hitsmith.property.Property;
import hitsmith.property.RecordType;
import hitsmith.property.Types;
import hitsmith.property.Use;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The part of a frame that its drawing owns, so that every frame which shows the drawing has it. */
@RecordBuilder
public record DrawingBoxes(BoxSet hurtboxes, Map<String, Point> points) implements DrawingBoxesBuilder.With {
    static final Property<DrawingBoxes, Sourced<List<Box>>> HURTBOXES =
            BoxSet.property(BoxKind.HURT, DrawingBoxes::hurtboxes, DrawingBoxes::withHurtboxes);
    static final Property<DrawingBoxes, String> POSTURE = Property.<DrawingBoxes, String>of(
                    "posture",
                    "posture",
                    Types.TEXT,
                    "",
                    one -> one.hurtboxes.posture(),
                    (one, posture) -> one.withHurtboxes(one.hurtboxes.following(posture)))
            .usedFor(Use.PROJECT);
    static final Property<DrawingBoxes, Map<String, Point>> POINTS = Property.of(
                    "points",
                    "points",
                    CollectionTypes.map(GeometryTypes.POINT),
                    Map.<String, Point>of(),
                    DrawingBoxes::points,
                    DrawingBoxes::withPoints)
            .usedFor(Use.GAME);

    public static final RecordType<DrawingBoxes> TYPE =
            new RecordType<>(new DrawingBoxes(BoxSet.NONE, Map.of()), List.of(POSTURE, HURTBOXES, POINTS));

    public DrawingBoxes {
        points.values().forEach(point -> GeometryTypes.POINT.require("point", point));
        points = Sorted.copy(points);
    }

    DrawingBoxes transformed(Transform by) {
        Map<String, Point> placed = new HashMap<>(points);
        placed.replaceAll((name, point) -> by.of(point));
        return new DrawingBoxes(hurtboxes.transformed(by), placed);
    }

    /** Converts from the drawing's own pixels to those of a frame that has the drawing's corner at that point. */
    public DrawingBoxes placedAt(Point corner) {
        return transformed(Transform.shift(corner.x(), corner.y()));
    }

    DrawingBoxes measuredFrom(Point corner) {
        return transformed(Transform.shift(-corner.x(), -corner.y()));
    }
}
