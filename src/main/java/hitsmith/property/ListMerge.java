package hitsmith.property;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** Merges two people's changes to a list whose items each have an identity. */
public final class ListMerge {
    private ListMerge() {}

    /**
     * An item that one side deleted and the other changed is kept, and is a conflict.
     *
     * @param ordered whether it is a conflict when both sides have rearranged the items
     * @param name says which item a conflict is in
     */
    public static <T, K> List<T> of(
            Merge<List<T>> merge,
            boolean ordered,
            Function<T, K> key,
            Function<T, String> name,
            Function<Merge<T>, T> both) {
        Map<K, T> base = byKey(requireNonNullElse(merge.base(), List.of()), key);
        Map<K, T> ours = byKey(merge.ours(), key);
        Map<K, T> theirs = byKey(merge.theirs(), key);
        boolean oursMoved = !sameOrder(base, ours);
        if (ordered && oursMoved && !sameOrder(base, theirs) && !sameOrder(ours, theirs)) {
            merge.conflicts().accept("the order of " + merge.place());
        }
        List<T> merged = new ArrayList<>();
        for (K id :
                oursMoved ? interleaved(ours.keySet(), theirs.keySet()) : interleaved(theirs.keySet(), ours.keySet())) {
            T was = base.get(id);
            T our = ours.get(id);
            T their = theirs.get(id);
            if (our != null && their != null) {
                merged.add(merge.with(name.apply(our), was, our, their).result(both));
                continue;
            }
            T kept = requireNonNull(our != null ? our : their);
            if (was != null && !kept.equals(was)) {
                merge.with(name.apply(kept), was, kept, kept)
                        .conflict(our == null ? "deleted" : "changed", our == null ? "changed" : "deleted");
            }
            if (!kept.equals(was)) {
                merged.add(kept);
            }
        }
        return merged;
    }

    private static <T, K> Map<K, T> byKey(List<T> items, Function<T, K> key) {
        Map<K, T> keyed = new LinkedHashMap<>();
        items.forEach(item -> keyed.put(key.apply(item), item));
        return keyed;
    }

    private static <K> boolean sameOrder(Map<K, ?> one, Map<K, ?> other) {
        return one.keySet().stream()
                .filter(other::containsKey)
                .toList()
                .equals(other.keySet().stream().filter(one::containsKey).toList());
    }

    /** What only the second has goes after the item that it follows there. */
    private static <K> List<K> interleaved(Set<K> first, Set<K> second) {
        List<K> order = new ArrayList<>();
        Map<K, List<K>> followers = new HashMap<>();
        List<K> run = order;
        for (K id : second) {
            if (first.contains(id)) {
                run = followers.computeIfAbsent(id, any -> new ArrayList<>());
            } else {
                run.add(id);
            }
        }
        for (K id : first) {
            order.add(id);
            order.addAll(followers.getOrDefault(id, List.of()));
        }
        return order;
    }
}
