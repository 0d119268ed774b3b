package hitsmith.model;

import hitsmith.model.id.AnimationId;
import hitsmith.property.Property;
import hitsmith.property.RecordType;
import hitsmith.property.Types;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Locale;

/** Lets another move cut this one short. */
@RecordBuilder
public record Cancel(AnimationId into, On on) implements CancelBuilder.With {
    public static final RecordType<Cancel> TYPE = new RecordType<>(
            new Cancel(AnimationId.NONE, On.CONTACT),
            List.of(
                    Property.required("into", "move", AnimationId.TYPE, Cancel::into, Cancel::withInto),
                    Property.of("on", "condition", Types.choice(On.class), On.CONTACT, Cancel::on, Cancel::withOn)
                            .always()));

    /** What the swing must have done first. */
    public enum On {
        HIT,
        BLOCK,
        CONTACT,
        ALWAYS;

        public boolean met(boolean hit, boolean blocked) {
            return switch (this) {
                case HIT -> hit;
                case BLOCK -> blocked;
                case CONTACT -> hit || blocked;
                case ALWAYS -> true;
            };
        }

        public String words() {
            return this == ALWAYS ? "always" : "on " + name().toLowerCase(Locale.ROOT);
        }
    }
}
