package hitsmith.project.art;

import hitsmith.art.clip.Art;
import hitsmith.art.clip.Clip;
import hitsmith.io.FileProblem;
import hitsmith.io.Progress;
import hitsmith.model.Animation;
import hitsmith.model.Fighter;
import hitsmith.model.Frame;
import hitsmith.model.Review;
import hitsmith.model.source.ArtSource;
import hitsmith.project.Project;
import hitsmith.project.draft.Drafting;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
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
        IntPredicate used = used(before, source);
        Regrouping grouped = stored.readerVersion() < ArtSource.READER_VERSION
                ? OlderReading.followed(before, source, paths, given, progress)
                : Regrouping.none(stored, given, successors(stored, paths, given, used), used);
        SourceChange change = new SourceChange(
                before,
                source,
                ArtImport.source(paths, grouped.slicing(), grouped.art()),
                grouped.art(),
                grouped.pairing());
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

    /** By its index, whether an animation shows a clip of the source. */
    static IntPredicate used(Fighter fighter, int source) {
        return clip -> !SourceChange.users(
                        fighter, source, fighter.sources().get(source).clips().get(clip))
                .isEmpty();
    }

    static int[] successors(ArtSource old, List<Path> paths, Art read, IntPredicate used) {
        return ClipMatch.afterChange(
                old.clips(),
                read.clips().stream().map(Clip::fingerprint).toList(),
                used,
                paths.size() == 1 && !Files.isDirectory(paths.get(0)));
    }
}
