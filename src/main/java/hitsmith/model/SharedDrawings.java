package hitsmith.model;

import hitsmith.model.source.Fingerprint;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The hurtboxes and points of each drawing that several frames show, measured from the drawing's own corner. A frame stores only what it has otherwise.
 *
 * @param boxes by the drawing's hash
 */
public record SharedDrawings(Map<Long, DrawingBoxes> boxes) {
    static final SharedDrawings NONE = new SharedDrawings(Map.of());

    /** {@code uses} has what each frame of a drawing has. A person's boxes come first, then the art's, and then the commonest. */
    static SharedDrawings of(Map<Long, List<DrawingBoxes>> uses) {
        Map<Long, DrawingBoxes> boxes = new HashMap<>();
        uses.forEach((hash, all) -> boxes.put(
                hash,
                new DrawingBoxes(
                        commonest(all.stream().map(DrawingBoxes::hurtboxes), SharedDrawings::rank),
                        commonest(all.stream().map(DrawingBoxes::points), points -> points.isEmpty() ? 0 : 1))));
        return new SharedDrawings(Collections.unmodifiableMap(boxes));
    }

    private static int rank(BoxSet set) {
        return set.boxes().isEmpty()
                ? 0
                : set.provenance().settled() ? 3 : set.provenance() == Provenance.FROM_ART ? 2 : 1;
    }

    private static <T> T commonest(Stream<T> values, ToIntFunction<T> rank) {
        Map<T, Integer> counts = new LinkedHashMap<>();
        values.forEach(value -> counts.merge(value, 1, Integer::sum));
        return Collections.max(
                        counts.entrySet(),
                        Comparator.<Map.Entry<T, Integer>>comparingInt(entry -> rank.applyAsInt(entry.getKey()))
                                .thenComparingInt(Map.Entry::getValue))
                .getKey();
    }

    /** In the pixels of a frame that shows the drawing there; null if the drawing is not shared. */
    public @Nullable DrawingBoxes boxesOn(@Nullable Fingerprint drawing) {
        DrawingBoxes shared = drawing == null ? null : boxes.get(drawing.hash());
        return drawing == null || shared == null ? null : shared.placedAt(drawing.corner());
    }

    /** Whether a frame's hurtboxes go along with its drawing's. Other hurtboxes that a person or the art gave it stay its own. */
    static boolean follows(BoxSet own, BoxSet drawings) {
        return own.provenance() == Provenance.DRAFTED || own.boxes().equals(drawings.boxes());
    }
}
