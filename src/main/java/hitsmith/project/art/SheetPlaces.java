package hitsmith.project.art;

import static java.util.Objects.requireNonNull;

import hitsmith.art.clip.Art;
import hitsmith.art.clip.Cel;
import hitsmith.art.clip.Clip;
import hitsmith.model.geometry.Rect;
import hitsmith.model.geometry.Transform;
import hitsmith.model.source.ClipFingerprint;
import hitsmith.model.source.DrawingFingerprint;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds a sheet's drawings by where they lie on it, when another grid or background has changed their pixels. */
final class SheetPlaces {
    private final List<Cel> free = new ArrayList<>();
    private final Set<Long> hashes = new HashSet<>();

    /** Only the cells of the new cut that show no known drawing can be taken for a changed one. */
    SheetPlaces(Art cut, List<ClipFingerprint> known) {
        Set<Long> knownHashes = ClipMatch.hashes(
                known.stream().flatMap(clip -> clip.drawings().stream()).toList());
        cut.clips().stream().flatMap(clip -> clip.cels().stream()).forEach(cel -> {
            hashes.add(cel.sprite().fingerprint().hash());
            if (cel.cell() != null
                    && !knownHashes.contains(cel.sprite().fingerprint().hash())) {
                free.add(cel);
            }
        });
    }

    /** The clip's fingerprint, with each changed drawing under the fingerprint that it will be found by. */
    ClipFingerprint asRecut(ClipFingerprint print, @Nullable Clip clip, IntPredicate worked) {
        if (clip == null) {
            return print;
        }
        List<DrawingFingerprint> drawings = new ArrayList<>(print.drawings());
        int[] present = print.presentIndexes();
        // Where several cells become one, it goes to a drawing that holds a person's work.
        for (int i : IntStream.range(0, present.length)
                .boxed()
                .sorted(Comparator.comparing(index -> !worked.test(index)))
                .toList()) {
            Cel cel = clip.cels().get(i);
            Rect cell = cel.cell();
            Cel next = hashes.contains(cel.sprite().fingerprint().hash())
                    ? null
                    : free.stream()
                            .filter(other -> shared(cel, other) > 0)
                            .max(Comparator.comparingLong(other -> shared(cel, other)))
                            .orElse(null);
            if (cell != null && next != null) {
                free.remove(next);
                Rect to = requireNonNull(next.cell());
                drawings.set(
                        present[i],
                        drawings.get(present[i])
                                .withFingerprint(next.sprite()
                                        .fingerprint()
                                        .transformed(Transform.shift(to.x() - cell.x(), to.y() - cell.y()))));
            }
        }
        return print.withDrawings(drawings);
    }

    private static long shared(Cel one, Cel other) {
        Rect a = onSheet(one);
        Rect b = onSheet(other);
        Rect both = a == null || b == null ? null : a.intersection(b);
        return both == null ? 0 : both.area();
    }

    private static @Nullable Rect onSheet(Cel cel) {
        Rect bounds = cel.sprite().bounds();
        Rect cell = cel.cell();
        return bounds == null || cell == null ? null : bounds.moved(cell.x(), cell.y());
    }
}
