package hitsmith.project.art;

import hitsmith.art.ArtReader;
import hitsmith.art.clip.Art;
import hitsmith.art.clip.ReadMemo;
import hitsmith.io.Progress;
import hitsmith.model.Fighter;
import hitsmith.model.source.ArtSource;
import hitsmith.model.source.NodeRole;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntPredicate;

/** How a source that older readers last read is carried to today's, so that its animations keep their drawings and boxes. */
final class OlderReading {
    private OlderReading() {}

    /** {@code given} is what today's readers make of the source as it is stored. */
    static Regrouping followed(Fighter fighter, int source, List<Path> paths, Art given, Progress progress) {
        ArtSource stored = fighter.sources().get(source);
        Map<Map<String, NodeRole>, Art> readings =
                new HashMap<>(Map.of(stored.slicing().nodes(), given));
        Function<Map<String, NodeRole>, Art> reading = roles -> readings.computeIfAbsent(
                roles,
                nodes -> ArtReader.read(
                        paths, stored.slicing().withNodes(nodes), stored.clips(), new ReadMemo(), progress));
        ArtSource old =
                stored.withSlicing(stored.slicing().withNodes(StoredScene.roles(fighter, source, given, reading)));
        Art read = reading.apply(old.slicing().nodes());
        IntPredicate used = ArtReload.used(fighter, source);
        int[] successor = ArtReload.successors(old, paths, read, used);
        Regrouping grouped = old.readerVersion() <= Regrouping.LAST_TO_GROUP_OTHERWISE
                ? Regrouping.of(old, read, successor, used)
                : Regrouping.none(old, read, successor, used);
        return new Regrouping(grouped.slicing(), grouped.art(), withoutNewRepeats(grouped.pairing(), old));
    }

    /** Newer readers may play a clip's drawings more often, as a tag's repeats ask. A stored animation keeps the frames that it has. */
    private static ClipPairing withoutNewRepeats(ClipPairing pairing, ArtSource old) {
        return new ClipPairing(
                pairing.successor(),
                pairing.foreign(),
                pairing.recut(),
                (clip, drawing) -> pairing.passedOver().test(clip, drawing)
                        || Optional.ofNullable(old.clip(clip.name()))
                                .filter(was -> ClipMatch.hashes(was.drawings())
                                        .contains(clip.drawings().get(drawing).hash()))
                                .isPresent());
    }
}
