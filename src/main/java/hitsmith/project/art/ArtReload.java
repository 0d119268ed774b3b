package hitsmith.project.art;

import hitsmith.art.ArtReader;
import hitsmith.art.clip.Art;
import hitsmith.art.clip.Clip;
import hitsmith.art.clip.ReadMemo;
import hitsmith.io.FileProblem;
import hitsmith.io.Progress;
import hitsmith.model.Animation;
import hitsmith.model.Fighter;
import hitsmith.model.Frame;
import hitsmith.model.Review;
import hitsmith.model.source.ArtSource;
import hitsmith.model.source.ClipFingerprint;
import hitsmith.model.source.NodeRole;
import hitsmith.project.Project;
import hitsmith.project.draft.Drafting;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Follows art that has changed on disk. */
public final class ArtReload {
    private ArtReload() {}

    /** Reads a source again from these paths, which are its own unless it is being relinked. */
    public static Project reload(Project project, int source, List<Path> given, Progress progress) {
        List<Path> paths = RenamedStrips.found(given);
        ArtSource old = project.fighter().sources().get(source);
        return apply(
                project,
                source,
                paths,
                GridRefit.read(paths, old, project.art().get(source).memo(), progress),
                progress);
    }

    /** Takes art that has been read as a source's new content. */
    public static Project apply(Project project, int source, List<Path> paths, Art art, Progress progress) {
        return FileProblem.blaming(paths.get(0), () -> follow(project, source, paths, art, progress));
    }

    private static Project follow(Project project, int source, List<Path> paths, Art given, Progress progress) {
        Fighter before = project.fighter();
        ArtSource stored = before.sources().get(source);
        boolean older = stored.readerVersion() < ArtSource.READER_VERSION;
        Function<Map<String, NodeRole>, Art> reading = nodes ->
                ArtReader.read(paths, stored.slicing().withNodes(nodes), stored.clips(), new ReadMemo(), progress);
        ArtSource old = (older && !given.parts().isEmpty())
                ? stored.withSlicing(stored.slicing().withNodes(StoredScene.roles(before, source, given, reading)))
                : stored;
        Art read = old.equals(stored) ? given : reading.apply(old.slicing().nodes());
        List<ClipFingerprint> clips =
                read.clips().stream().map(Clip::fingerprint).toList();
        IntPredicate used = clip ->
                !SourceChange.users(before, source, old.clips().get(clip)).isEmpty();
        int[] successor =
                ClipMatch.afterChange(old.clips(), clips, used, paths.size() == 1 && !Files.isDirectory(paths.get(0)));
        Regrouping grouped = old.readerVersion() <= Regrouping.LAST_TO_GROUP_OTHERWISE
                ? Regrouping.of(old, read, successor, used)
                : new Regrouping(old.slicing(), read, RenamedStrips.paired(old.clips(), read, successor, used));
        SourceChange change = new SourceChange(
                before,
                source,
                ArtImport.source(paths, grouped.slicing(), grouped.art()),
                grouped.art(),
                older ? withoutNewRepeats(grouped.pairing(), old) : grouped.pairing());
        int firstAdded = before.animations().size();
        List<Animation> animations = new ArrayList<>(change.fighter().animations());
        animations
                .subList(firstAdded, animations.size())
                .replaceAll(added -> added.withEachFrame(frame -> frame.withReview(Review.ArtChange.NEW_DRAWING)));
        Project carried =
                project.withArt(source, grouped.art()).with(change.fighter().withAnimations(animations));
        Project followed = carried.with(GameFacts.taken(carried, firstAdded));
        boolean needsDraft = IntStream.range(0, animations.size())
                .filter(change::changed)
                .anyMatch(i -> animations.get(i).frames().stream().anyMatch(ArtReload::artChanged));
        return !needsDraft
                ? followed
                : Drafting.redraft(
                        followed,
                        index -> index >= firstAdded,
                        (a, f) -> change.changed(a)
                                && artChanged(animations.get(a).frames().get(f)),
                        progress);
    }

    private static boolean artChanged(Frame frame) {
        return frame.review() instanceof Review.ArtChange;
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
