package hitsmith.model;

import hitsmith.model.id.AnimationId;
import hitsmith.property.Property;
import hitsmith.property.RecordType;
import hitsmith.property.Types;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.Comparator;
import java.util.List;

/**
 * A finding that a person has waved away.
 *
 * @param kind the finding's id, such as {@code no-hurtbox}
 * @param subject what it was about: a drawing's hash, a frame's id, a cancel, or the digests of an infinite's moves
 */
@RecordBuilder
public record Dismissal(String kind, AnimationId animation, String subject)
        implements DismissalBuilder.With, Comparable<Dismissal> {
    /** The subject of a finding about a whole move. */
    public static final String WHOLE_MOVE = "all";

    static final RecordType<Dismissal> TYPE = new RecordType<>(
            new Dismissal("", AnimationId.NONE, ""),
            List.of(
                    Property.required("kind", "kind", Types.TEXT, Dismissal::kind, Dismissal::withKind),
                    Property.of(
                            "animation",
                            "animation",
                            AnimationId.TYPE,
                            AnimationId.NONE,
                            Dismissal::animation,
                            Dismissal::withAnimation),
                    Property.of("subject", "subject", Types.TEXT, "", Dismissal::subject, Dismissal::withSubject)));

    private static final Comparator<Dismissal> ORDER = Comparator.comparing(Dismissal::animation)
            .thenComparing(Dismissal::kind)
            .thenComparing(Dismissal::subject);

    @Override
    public int compareTo(Dismissal other) {
        return ORDER.compare(this, other);
    }
}
