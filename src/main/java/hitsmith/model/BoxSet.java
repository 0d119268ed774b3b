package hitsmith.model;

import hitsmith.model.geometry.Transform;
import hitsmith.property.CollectionTypes;
import hitsmith.property.Property;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A frame's boxes of one kind. They are drafted and corrected together, so they have one provenance.
 *
 * @param posture names the {@link Posture} that hurtboxes follow; empty for none
 */
public record BoxSet(List<Box> boxes, Provenance provenance, String posture) {
    public static final BoxSet NONE = new BoxSet(List.of(), Provenance.DRAFTED);

    /** A box that has no id, or one that is taken, gets the next free one. */
    public BoxSet {
        Set<Integer> taken = new HashSet<>(Set.of(Box.NO_ID));
        int next = nextId(boxes);
        List<Box> numbered = new ArrayList<>(boxes.size());
        for (Box box : boxes) {
            numbered.add(taken.add(box.id()) ? box : box.withId(next++));
        }
        boxes = List.copyOf(numbered);
    }

    public BoxSet(List<Box> boxes, Provenance provenance) {
        this(boxes, provenance, "");
    }

    public BoxSet following(String other) {
        return other.equals(posture) ? this : new BoxSet(boxes, provenance, other);
    }

    /** An id that none of these boxes has. */
    public static int nextId(Collection<Box> boxes) {
        int most = Box.NO_ID;
        for (Box box : boxes) {
            most = Math.max(most, box.id());
        }
        return most + 1;
    }

    public @Nullable Box box(int id) {
        return boxes.stream().filter(box -> box.id() == id).findFirst().orElse(null);
    }

    /** An empty set is kept only where a person has removed the boxes that a draft would add again. */
    static BoxSet of(BoxKind kind, List<Box> boxes, Provenance provenance) {
        return boxes.isEmpty() && !(provenance.settled() && kind.drafted()) ? NONE : new BoxSet(boxes, provenance);
    }

    static <R> Property<R, Sourced<List<Box>>> property(
            BoxKind kind, Function<R, BoxSet> getter, BiFunction<R, BoxSet, R> wither) {
        return Sourced.property(
                kind.listKey(),
                kind.listKey(),
                CollectionTypes.list(Box.typeOf(kind)),
                new Sourced<>(List.of(), Provenance.DRAFTED),
                getter.andThen(set -> new Sourced<>(set.boxes, set.provenance)),
                (owner, boxes) -> wither.apply(
                        owner, of(kind, boxes.value(), boxes.provenance()).following(getter.apply(owner).posture)));
    }

    BoxSet transformed(Transform by) {
        return boxes.isEmpty()
                ? this
                : new BoxSet(boxes.stream().map(box -> box.transformed(by)).toList(), provenance, posture);
    }
}
