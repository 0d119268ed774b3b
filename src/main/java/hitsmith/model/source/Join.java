package hitsmith.model.source;

import hitsmith.model.geometry.GeometryTypes;
import hitsmith.model.geometry.Point;
import hitsmith.problem.Limits;
import hitsmith.property.CollectionTypes;
import hitsmith.property.Property;
import hitsmith.property.RecordType;
import hitsmith.property.Types;
import java.util.List;

/** A clip that is made of others of the same source, one after another. */
public record Join(String name, List<Part> parts) {
    private static final RecordType<Part> PART = new RecordType<>(
            new Part("", Point.ZERO),
            List.of(
                    Property.<Part, Point>required(
                            "at", "part", GeometryTypes.INLINE_POINT, Part::at, (part, at) -> new Part(part.clip, at)),
                    Property.<Part, String>required(
                            "clip", "clip", Types.TEXT, Part::clip, (part, clip) -> new Part(clip, part.at))));

    static final RecordType<Join> TYPE = new RecordType<>(
            new Join("", List.of()),
            List.of(
                    Property.<Join, String>required(
                            "name", "name", Types.TEXT, Join::name, (join, name) -> new Join(name, join.parts)),
                    Property.<Join, List<Part>>required(
                            "parts",
                            "parts",
                            CollectionTypes.list(PART),
                            Join::parts,
                            (join, parts) -> new Join(join.name, parts))));

    /** A clip's name, and where its top left corner lies on the joined frame. */
    public record Part(String clip, Point at) {
        public Part {
            Limits.require("a part's x", at.x(), 0, Limits.IMAGE_SIDE);
            Limits.require("a part's y", at.y(), 0, Limits.IMAGE_SIDE);
        }
    }

    public Join {
        parts = List.copyOf(parts);
    }
}
