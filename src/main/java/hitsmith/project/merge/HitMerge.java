package hitsmith.project.merge;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import hitsmith.model.Animation;
import hitsmith.model.Hit;
import hitsmith.property.Merge;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Hits are renumbered when a blow is added or joined. Before they are merged, each gets one number on all sides, by its id. */
final class HitMerge {
    private HitMerge() {}

    static Merge<Animation> withSameNumbers(Merge<Animation> merge) {
        Merge<Map<String, Integer>> sides = merge.part("hits", HitMerge::numbers);
        Map<String, Integer> base = requireNonNullElse(sides.base(), Map.of());
        Map<String, Integer> numbers = new LinkedHashMap<>();
        // Where two hits want one number, the hit that a side renumbered gets it.
        Stream<Map.Entry<String, Integer>> given = Stream.of(sides.ours(), sides.theirs())
                .flatMap(side -> side.entrySet().stream())
                .sorted(Comparator.comparing(hit -> hit.getValue().equals(base.get(hit.getKey()))));
        Stream.concat(given, base.entrySet().stream())
                .forEach(hit -> numbers.putIfAbsent(
                        hit.getKey(),
                        IntStream.iterate(hit.getValue(), next -> next + 1)
                                .filter(free -> !numbers.containsValue(free))
                                .findFirst()
                                .orElseThrow()));
        return withTunedHitsListed(merge.part(
                "",
                one -> one.withHitNumbers(
                        number -> requireNonNull(numbers.get(one.tuning().hitId(number))))));
    }

    private static Map<String, Integer> numbers(Animation animation) {
        Map<String, Integer> numbers = new LinkedHashMap<>();
        animation.hitNumbers().forEach(number -> numbers.put(animation.tuning().hitId(number), number));
        return numbers;
    }

    /** Where both have tuned a hit for the first time, the base gets the values that it had by default, so that only real changes count. */
    private static Merge<Animation> withTunedHitsListed(Merge<Animation> merge) {
        Animation base = merge.base();
        if (base == null) {
            return merge;
        }
        Animation listed = base;
        for (Hit hit : merge.ours().hits()) {
            if (merge.theirs().hits().stream().anyMatch(other -> other.number() == hit.number())) {
                listed = listed.withHit(base.hit(hit.number()));
            }
        }
        return merge.with("", listed, merge.ours(), merge.theirs());
    }
}
