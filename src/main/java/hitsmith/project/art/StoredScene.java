package hitsmith.project.art;

import hitsmith.art.clip.Art;
import hitsmith.art.clip.ScenePart;
import hitsmith.model.Animation;
import hitsmith.model.BoxKind;
import hitsmith.model.Fighter;
import hitsmith.model.Frame;
import hitsmith.model.Provenance;
import hitsmith.model.source.ArtSource;
import hitsmith.model.source.NodeRole;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/**
 * Gives roles to the parts of a scene that a project read before it stored any. The roles are those that the project shows it to have had,
 * so that opening it adds no boxes and changes no drawing. A person can then choose others.
 */
final class StoredScene {
    private StoredScene() {}

    static Map<String, NodeRole> roles(
            Fighter fighter, int source, Art read, Function<Map<String, NodeRole>, Art> reading) {
        ArtSource old = fighter.sources().get(source);
        List<Frame> frames = fighter.animations().stream()
                .filter(one -> one.clip() != null && one.clip().source() == source)
                .flatMap(Animation::allFrames)
                .toList();
        Map<String, NodeRole> roles = new HashMap<>(old.slicing().nodes());
        for (ScenePart part : read.parts()) {
            BoxKind kind = part.kind();
            boolean had = kind != null
                    && !part.frames().isEmpty()
                    && frames.stream().anyMatch(frame -> frame.boxSet(kind).provenance() == Provenance.FROM_ART);
            if (part.sort() == ScenePart.Sort.AREA && !had) {
                roles.putIfAbsent(part.path(), NodeRole.NONE);
            }
        }
        List<ScenePart> sprites = read.parts().stream()
                .filter(part -> part.is(NodeRole.Type.SPRITE))
                .sorted(Comparator.comparing(part -> -part.frames().size()))
                .toList();
        Map<String, NodeRole> alone = new HashMap<>(roles);
        sprites.stream().skip(1).forEach(part -> alone.putIfAbsent(part.path(), NodeRole.NONE));
        return (sprites.size() > 1 && known(old, reading.apply(alone)) > known(old, read)) ? alone : roles;
    }

    private static long known(ArtSource old, Art art) {
        Set<Long> hashes = ClipMatch.hashes(art.ownClips().stream()
                .flatMap(clip -> clip.fingerprint().drawings().stream())
                .toList());
        return old.clips().stream()
                .flatMap(clip -> clip.present().stream())
                .filter(drawing -> hashes.contains(drawing.hash()))
                .count();
    }
}
