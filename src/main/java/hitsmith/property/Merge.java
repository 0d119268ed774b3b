package hitsmith.property;

import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One value as two people left it.
 *
 * @param base what both began from; null if both added it
 * @param place says where the value is, in a conflict
 */
public record Merge<V>(@Nullable V base, V ours, V theirs, String place, Consumer<String> conflicts) {
    /** The side that changed it, or else what {@code both} makes of the two changes. */
    public V result(Function<Merge<V>, V> both) {
        if (ours.equals(theirs) || theirs.equals(base)) {
            return ours;
        }
        return ours.equals(base) ? theirs : both.apply(this);
    }

    /** The same merge, of one part of the value. An empty name leaves the place as it is. */
    public <P> Merge<P> part(String name, Function<V, P> part) {
        return new Merge<>(
                base == null ? null : part.apply(base), part.apply(ours), part.apply(theirs), below(name), conflicts);
    }

    /** The same merge, with other values in place of these. */
    public <P> Merge<P> with(String name, @Nullable P otherBase, P otherOurs, P otherTheirs) {
        return new Merge<>(otherBase, otherOurs, otherTheirs, below(name), conflicts);
    }

    private String below(String name) {
        return place.isEmpty() || name.isEmpty() || name.startsWith("[") ? place + name : place + "." + name;
    }

    /** Reports a conflict, and keeps our side. Either description may be empty. */
    public V conflict(String oursIs, String theirsIs) {
        conflicts.accept(place
                + (oursIs.isEmpty() || theirsIs.isEmpty()
                        ? ""
                        : " (ours is " + oursIs + ", theirs is " + theirsIs + ")"));
        return ours;
    }
}
