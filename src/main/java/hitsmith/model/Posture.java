package hitsmith.model;

import static java.util.Objects.requireNonNullElse;

import hitsmith.model.geometry.GeometryTypes;
import hitsmith.model.geometry.Rect;
import hitsmith.model.geometry.Transform;
import hitsmith.problem.InputProblem;
import hitsmith.problem.Limits;
import hitsmith.property.CollectionTypes;
import hitsmith.property.Property;
import hitsmith.property.RecordType;
import hitsmith.property.Types;
import hitsmith.property.ValueType;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A way of holding the body, with the hurtboxes that its frames start from. They are measured from the origin.
 *
 * @param pushbox set by a person; null leaves it to the fighter's pushbox and the posture's height
 * @param found where the draft finds the parts, once a person has changed them; until then null
 */
@RecordBuilder
public record Posture(
        String name,
        List<Box> hurtboxes,
        @Nullable Rect pushbox,
        @Nullable List<Box> found) implements PostureBuilder.With {
    public static final String STANDING = "standing";
    public static final String CROUCHING = "crouching";
    public static final String AIR = "in the air";
    public static final String LYING = "lying";

    /** Those that a draft finds. */
    public static final List<String> USUAL = List.of(STANDING, CROUCHING, AIR, LYING);

    private static final ValueType<List<Box>> BOXES = CollectionTypes.list(Box.TYPE);

    static final RecordType<Posture> TYPE = new RecordType<>(
            drafted(STANDING, List.of()),
            List.of(
                    Property.required("name", "name", Types.TEXT, Posture::name, Posture::withName),
                    Property.of("hurtboxes", "hurtboxes", BOXES, List.of(), Posture::hurtboxes, Posture::withHurtboxes),
                    Property.optional("pushbox", "pushbox", GeometryTypes.RECT, Posture::pushbox, Posture::withPushbox),
                    Property.optional("found", "drafted parts", BOXES, Posture::found, Posture::withFound)));

    public Posture {
        if (name.isBlank()) {
            throw new InputProblem("a posture needs a name");
        }
        Limits.require("the number of a posture's hurtboxes", hurtboxes.size(), 0, Limits.BOXES_PER_FRAME);
        hurtboxes = new BoxSet(hurtboxes, Provenance.DRAFTED).boxes();
        found = found == null ? null : List.copyOf(found);
        if (pushbox != null) {
            pushbox.requireStorable();
        }
    }

    public static Posture drafted(String name, List<Box> parts) {
        return new Posture(name, parts, null, null);
    }

    /** The parts as the draft has them, whatever a person has made of them. */
    public List<Box> asDrafted() {
        return requireNonNullElse(found, hurtboxes);
    }

    /** With a new draft's parts. A person's hurtboxes stay. */
    public Posture redrafted(List<Box> parts) {
        return found == null ? withHurtboxes(parts) : withFound(parts);
    }

    public Posture correctHurtboxes(List<Box> boxes) {
        return new Posture(name, boxes, pushbox, asDrafted());
    }

    public boolean handWorked() {
        return found != null || pushbox != null;
    }

    /** How far its hurtboxes reach above the origin. */
    int height() {
        return -hurtboxes.stream().mapToInt(box -> box.bounds().y()).min().orElse(0);
    }

    Posture transformed(Transform by) {
        return new Posture(
                name,
                Parts.transformed(hurtboxes, by),
                pushbox == null ? null : by.of(pushbox),
                found == null ? null : Parts.transformed(found, by));
    }
}
