package hitsmith.model.source;

import hitsmith.model.geometry.GeometryTypes;
import hitsmith.model.geometry.Rect;
import hitsmith.property.CollectionTypes;
import hitsmith.property.Property;
import hitsmith.property.RecordType;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a person has marked on a messy sheet. The other areas are measured from the region's top left.
 *
 * @param region the part of the image to use; null for all of it
 * @param figures areas that each hold one whole figure, where the islands do not show it. A later one wins
 * @param dropped areas that are left out
 */
@RecordBuilder
public record SheetMarks(@Nullable Rect region, List<Rect> figures, List<Rect> dropped)
        implements SheetMarksBuilder.With {
    public static final SheetMarks NONE = new SheetMarks(null, List.of(), List.of());

    static final RecordType<SheetMarks> TYPE = new RecordType<>(
            NONE,
            List.of(
                    Property.optional(
                            "region", "region", GeometryTypes.RECT, SheetMarks::region, SheetMarks::withRegion),
                    Property.of(
                            "figures",
                            "figures",
                            CollectionTypes.list(GeometryTypes.RECT),
                            List.of(),
                            SheetMarks::figures,
                            SheetMarks::withFigures),
                    Property.of(
                            "dropped",
                            "areas left out",
                            CollectionTypes.list(GeometryTypes.RECT),
                            List.of(),
                            SheetMarks::dropped,
                            SheetMarks::withDropped)));

    public SheetMarks {
        figures = List.copyOf(figures);
        dropped = List.copyOf(dropped);
    }
}
