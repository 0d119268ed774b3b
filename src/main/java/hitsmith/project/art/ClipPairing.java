package hitsmith.project.art;

import hitsmith.model.source.ClipFingerprint;
import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;

/**
 * How a source's clips as they were relate to its clips as they are.
 *
 * @param successor the index of each old clip's successor, or -1
 * @param foreign the hashes of drawings that have come from another clip or gone to one, and so are no redrawing of anything
 * @param recut whether a person has cut the source another way, so that what is gone will not come back
 * @param passedOver says of a clip and one of its drawings that it is not new art, and gets no frame. A clip that is all such gets no animation
 */
record ClipPairing(
        List<Integer> successor, Set<Long> foreign, boolean recut, BiPredicate<ClipFingerprint, Integer> passedOver) {
    static ClipPairing of(List<ClipFingerprint> before, List<ClipFingerprint> now, int[] successor, boolean recut) {
        return new ClipPairing(
                IntStream.of(successor).boxed().toList(),
                MovedDrawings.hashes(before, now, successor),
                recut,
                (clip, drawing) -> false);
    }
}
