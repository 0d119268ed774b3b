package hitsmith.project.art;

import hitsmith.art.clip.Cel;
import hitsmith.art.clip.Clip;
import hitsmith.io.Progress;
import hitsmith.model.Animation;
import hitsmith.model.Box;
import hitsmith.model.BoxKind;
import hitsmith.model.Fighter;
import hitsmith.model.Frame;
import hitsmith.model.Lanes;
import hitsmith.model.Provenance;
import hitsmith.model.References;
import hitsmith.model.source.ArtSource;
import hitsmith.model.source.NodeRole;
import hitsmith.project.Project;
import hitsmith.project.draft.Drafting;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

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
                if ((clip == null || clip.spare()) && untouched(project, was)) {
                    dropped.add(index);
                }
            }
        }
        Fighter changed = GameFacts.taken(
                read.with(withClipsNoLongerSpare(project, read, source, fighter.withAnimations(animations))),
                animations.size());
        return Drafting.redraft(read.with(changed.withoutAnimations(dropped).withKindsListed()), progress);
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

    private static boolean untouched(Project project, Animation animation) {
        return animation.hits().isEmpty()
                && animation.fields().isEmpty()
                && !References.inUse(project.fighter()).contains(animation.id())
                && animation
                        .allFrames()
                        .allMatch(frame -> !withoutOwnBoxesOf(project.cel(animation, frame), frame)
                                .withLanes(lanes ->
                                        lanes.equals(GameFacts.lanesOf(project, animation, frame)) ? Lanes.NONE : lanes)
                                .handWorked());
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
        Frame next = withoutOwnBoxesOf(old == null ? null : before.cel(was, old), frame);
        for (BoxKind kind : BoxKind.FIGHTING) {
            next = next.boxSet(kind).provenance() == Provenance.FROM_ART
                    ? next.withBoxes(kind, List.of(), Provenance.DRAFTED)
                    : next;
        }
        if (next.timing().activeProvenance() == Provenance.FROM_ART) {
            next = next.withActive(false, Provenance.DRAFTED);
        }
        Lanes given = old == null ? Lanes.NONE : GameFacts.lanesOf(before, was, old);
        return Drafting.withArtistsBoxes(next, cel)
                .withLanes(lanes -> lanes.following(given, GameFacts.lanesOf(after, now, frame)));
    }

    /** Boxes of the user's kinds have no provenance, so they are the art's while they still lie where it put them. */
    private static Frame withoutOwnBoxesOf(@Nullable Cel cel, Frame frame) {
        Frame bare = frame;
        for (BoxKind kind : frame.content().ownBoxes().keySet()) {
            if (cel != null && Box.shapes(frame.boxes(kind)).equals(cel.boxes().get(BoxKind.named(kind.key())))) {
                bare = bare.withBoxes(kind, List.of(), Provenance.DRAFTED);
            }
        }
        return bare;
    }
}
