package hitsmith.model;

import hitsmith.model.geometry.GeometryTypes;
import hitsmith.model.geometry.Rect;
import hitsmith.model.geometry.Shape;
import hitsmith.model.geometry.Transform;
import hitsmith.problem.Limits;
import hitsmith.property.Property;
import hitsmith.property.RecordType;
import hitsmith.property.Types;
import hitsmith.property.Use;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Map;

/**
 * One box on a frame.
 *
 * @param id tells it from the frame's other boxes of its kind. The same id on another frame is the same box at another time
 * @param name the part of the body that it is, in every animation; empty for none
 * @param hit the number of the hit that it deals; 1 and unused where its kind deals none
 * @param fields the user's own keys and values
 */
@RecordBuilder
public record Box(int id, String name, Shape shape, int hit, Map<String, String> fields) implements BoxBuilder.With {
    /** A box gets its id when it joins a {@link BoxSet}. */
    public static final int NO_ID = 0;

    public static final Property<Box, Integer> HIT = Property.of(
                    "hit", "hit number", Hit.NUMBERS, 1, Box::hit, Box::withHit)
            .always()
            .explained(
                    "Boxes that have the same number are one hit, which strikes a target once each time that the move is used");

    public static final Property<Box, String> NAME = Property.of(
                    "name", "name", Types.TEXT, "", Box::name, Box::withName)
            .explained("The part of the body, such as head. Your game is told the name of the hurtbox that was hit");

    private static final Property<Box, Shape> SHAPE = Property.<Box, Shape>of(
                    "shape", "shape", GeometryTypes.INLINE_SHAPE, new Rect(0, 0, 1, 1), Box::shape, Box::withShape)
            .always();
    private static final Property<Box, Map<String, String>> FIELDS = Fields.property(Box::fields, Box::withFields);
    private static final Property<Box, Integer> ID = Property.of(
                    "id", "box id", Types.whole(NO_ID, Limits.BOX_ID), NO_ID, Box::id, Box::withId)
            .usedFor(Use.PROJECT);

    /** For the kinds that deal no hit. */
    static final RecordType<Box> TYPE = new RecordType<>(of(new Rect(0, 0, 1, 1)), List.of(NAME, SHAPE, FIELDS, ID));

    private static final RecordType<Box> HITBOX_TYPE = new RecordType<>(TYPE.usual(), List.of(SHAPE, HIT, FIELDS, ID));

    public Box {

        shape.bounds().requireStorable();

        fields = Sorted.copy(fields);
    }

    public static Box of(Shape shape) {
        return new Box(NO_ID, "", shape, 1, Map.of());
    }

    public static RecordType<Box> typeOf(BoxKind kind) {
        return kind.dealsHits() ? HITBOX_TYPE : TYPE;
    }

    public Box transformed(Transform by) {
        return withShape(by.of(shape));
    }

    public Rect bounds() {
        return shape.bounds();
    }

    public static List<Rect> rects(List<Box> boxes) {
        return boxes.stream().map(Box::bounds).toList();
    }

    public static List<Shape> shapes(List<Box> boxes) {
        return boxes.stream().map(Box::shape).toList();
    }
}
