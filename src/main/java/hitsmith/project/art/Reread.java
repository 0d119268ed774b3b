package hitsmith.project.art;

import static java.util.Objects.requireNonNull;

import hitsmith.art.clip.Art;
import hitsmith.art.clip.Cel;
import hitsmith.art.clip.Clip;
import hitsmith.io.Progress;
import hitsmith.model.Animation;
import hitsmith.model.BoxKind;
import hitsmith.model.Fighter;
import hitsmith.model.Frame;
import hitsmith.model.Lanes;
import hitsmith.model.Provenance;
import hitsmith.model.source.ArtSource;
import hitsmith.model.source.NodeRole;
import hitsmith.project.Project;
import hitsmith.project.draft.DraftMerge;
import hitsmith.project.draft.Drafting;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Reads a scene again with other roles for its parts. What the old roles gave is withdrawn, and a person's work stays. */
public final class Reread {
    private Reread() {}

    public static Project of(Project project, int source, Map<String, NodeRole> nodes, Progress progress) {
        ArtSource old = project.fighter().sources().get(source);
        Project read = ArtReload.reload(
                project.with(project.fighter()
                        .withSource(source, old.withSlicing(old.slicing().withNodes(nodes)))),
                source,
                project.paths(source),
                progress);
        Fighter fighter = read.fighter();
        List<Animation> animations = new ArrayList<>(fighter.animations());
        Set<Integer> dropped = new HashSet<>();
        for (int index = 0; index < project.fighter().animations().size(); index++) {
            Animation was = project.fighter().animations().get(index);
            Animation now = animations.get(index);
            Clip clip = read.clip(now);
            if (now.clip() != null && now.clip().source() == source) {
                animations.set(index, now.withEachFrame(frame -> reread(project, was, read, now, frame)));
                if ((clip == null || clip.spare())
                        && !HandWork.on(
                                project,
                                was,
                                requireNonNull(
                                        old.clip(requireNonNull(was.clip()).name())))) {
                    dropped.add(index);
                }
            }
        }
        Fighter changed = GameFacts.taken(
                read.with(withClipsNoLongerSpare(project, read, source, fighter.withAnimations(animations))),
                animations.size());
        return Drafting.redraft(
                read.with(withoutEmptiedKinds(
                                changed.withoutAnimations(dropped),
                                project.art().get(source))
                        .withKindsListed()),
                progress);
    }

    private static Fighter withoutEmptiedKinds(Fighter fighter, Art was) {
        return fighter.withKinds(fighter.kinds().stream()
                .filter(kind -> was.parts().stream()
                                .noneMatch(part -> part.is(NodeRole.Type.KIND)
                                        && requireNonNull(part.kind()).key().equals(kind.key()))
                        || fighter.animations().stream()
                                .flatMap(Animation::allFrames)
                                .anyMatch(frame -> !frame.boxes(kind).isEmpty()))
                .toList());
    }

    private static Fighter withClipsNoLongerSpare(Project before, Project read, int source, Fighter fighter) {
        return ArtImport.withClips(
                fighter,
                source,
                read.art().get(source).ownClips().stream()
                        .filter(clip -> before.art().get(source).clips().stream()
                                .anyMatch(old -> old.spare() && old.name().equals(clip.name())))
                        .filter(clip -> SourceChange.users(fighter, source, clip.fingerprint())
                                .isEmpty())
                        .toList());
    }

    private static Frame reread(Project before, Animation was, Project after, Animation now, Frame frame) {
        Cel cel = after.cel(now, frame);
        Frame old = was.frames().stream()
                .filter(one -> one.id().equals(frame.id()))
                .findFirst()
                .orElse(null);
        if (cel == null) {
            return frame;
        }
        Frame next = GameFacts.withoutOwnBoxesOf(old == null ? null : before.cel(was, old), frame);
        for (BoxKind kind : BoxKind.FIGHTING) {
            next = next.boxSet(kind).provenance() == Provenance.FROM_ART
                    ? next.withBoxes(kind, List.of(), Provenance.DRAFTED)
                    : next;
        }
        // A hitbox that a person has corrected stays on.
        if (next.timing().activeProvenance() == Provenance.FROM_ART
                && !next.boxSet(BoxKind.HIT).provenance().settled()) {
            next = next.withActive(false, Provenance.DRAFTED);
        }
        Lanes given = old == null ? Lanes.NONE : GameFacts.lanesOf(before, was, old);
        return DraftMerge.withArtistsBoxes(next, cel)
                .withLanes(lanes -> lanes.following(given, GameFacts.lanesOf(after, now, frame)));
    }
}
