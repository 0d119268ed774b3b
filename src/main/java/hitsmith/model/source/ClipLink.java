package hitsmith.model.source;

import hitsmith.property.Property;
import hitsmith.property.RecordType;
import hitsmith.property.Types;
import hitsmith.property.ValueType;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;

/** Names one clip of one of the fighter's art sources. */
@RecordBuilder
public record ClipLink(int source, String name) implements ClipLinkBuilder.With {
    public static final ValueType<ClipLink> TYPE = Types.indivisible(
            new RecordType<>(
                    new ClipLink(0, ""),
                    List.of(
                            Property.required(
                                    "art",
                                    "the index into \"art\"",
                                    Types.whole(0, Integer.MAX_VALUE),
                                    ClipLink::source,
                                    ClipLink::withSource),
                            Property.required("name", "name", Types.TEXT, ClipLink::name, ClipLink::withName))),
            ClipLink::name);
}
