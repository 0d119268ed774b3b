package hitsmith.model;

import hitsmith.model.geometry.GeometryTypes;
import hitsmith.model.geometry.Point;
import hitsmith.property.Property;
import hitsmith.property.RecordType;
import hitsmith.property.Use;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a person has told detection about a frame, and what detection or changed art asks of them.
 *
 * @param strike the pixel at which a person has said that a blow begins. In an animation that has any, drafts make no other blow active
 */
@RecordBuilder
public record DraftNotes(@Nullable Point strike, @Nullable Review review) implements DraftNotesBuilder.With {
    public static final RecordType<DraftNotes> TYPE = new RecordType<>(
            new DraftNotes(null, null),
            List.of(
                    Property.optional(
                                    "strike",
                                    "clicked blow",
                                    GeometryTypes.POINT,
                                    DraftNotes::strike,
                                    DraftNotes::withStrike)
                            .usedFor(Use.PROJECT),
                    Property.optional(
                                    "review",
                                    "review mark",
                                    new ReviewType(),
                                    DraftNotes::review,
                                    DraftNotes::withReview)
                            .usedFor(Use.PROJECT)));
}
