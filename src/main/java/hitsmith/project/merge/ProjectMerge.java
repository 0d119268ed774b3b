package hitsmith.project.merge;

import hitsmith.model.Animation;
import hitsmith.model.BoxKind;
import hitsmith.model.Fighter;
import hitsmith.model.FighterProperties;
import hitsmith.model.Frame;
import hitsmith.model.Names;
import hitsmith.model.References;
import hitsmith.model.id.AnimationId;
import hitsmith.project.Counterparts;
import hitsmith.project.format.ProjectJson;
import hitsmith.property.Merge;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Merges two people's changes to one project, property by property. */
public final class ProjectMerge {
    /** {@code conflicts} name the places that both changed in different ways. There, the fighter has ours. */
    public record Result(Fighter fighter, List<String> conflicts) {
        public String content() {
            return ProjectJson.write(fighter, null).text();
        }
    }

    private ProjectMerge() {}

    /** Paths are left as they are written, since git's copies do not lie where the project does. An empty base means that both added the file. */
    public static Result of(Path base, Path ours, Path theirs) {
        return of(base.toFile().length() == 0 && Files.exists(base) ? null : read(base), read(ours), read(theirs));
    }

    private static ProjectJson.Read read(Path file) {
        return ProjectJson.read(file, null, warning -> {});
    }

    public static Result of(ProjectJson.@Nullable Read base, ProjectJson.Read ours, ProjectJson.Read theirs) {
        Set<String> conflicts = new LinkedHashSet<>();
        ArtMerge art = new ArtMerge(new Merge<>(
                base == null ? null : base.fighter(), ours.fighter(), theirs.fighter(), "", conflicts::add));
        Merge<Fighter> level = art.caughtUp();
        Fighter was = level.base();
        Merge<Fighter> sides = withSameKinds(
                was == null || base == null
                        ? level
                        : level.with(
                                "",
                                was,
                                withIdsOf(base, was, ours, level.ours()),
                                withIdsOf(base, was, theirs, level.theirs())));
        requireOneTickRate(sides);
        // An id that was made while reading an older file is not a change, so it cannot conflict.
        Fighter fighter = FighterProperties.TYPE.merged(sides.part(
                "",
                one -> one.withId(
                        ours.storedIds() && theirs.storedIds() && base != null && base.storedIds()
                                ? one.id()
                                : idOf(ours, theirs))));
        fighter = FighterProperties.UNKNOWN_KEYS.merged(sides, fighter);
        List<Animation> animations = AnimationMerge.all(sides);
        fighter = art.withSources(fighter, withThoseInUse(sides, art.withSources(fighter, animations), animations))
                .withKindsListed();
        return new Result(fighter, List.copyOf(conflicts));
    }

    /** Where both files store ids, animations and frames are matched by those alone. */
    private static Fighter withIdsOf(ProjectJson.Read baseFile, Fighter base, ProjectJson.Read sideFile, Fighter side) {
        return baseFile.storedIds() && sideFile.storedIds()
                ? side
                : Counterparts.withIdsOf(base, side, sideFile.storedIds());
    }

    private static String idOf(ProjectJson.Read ours, ProjectJson.Read theirs) {
        return (theirs.storedIds() && !ours.storedIds() ? theirs : ours)
                .fighter()
                .id();
    }

    /** A box's kind has its colour, which must not make a recoloured kind's boxes look changed. */
    private static Merge<Fighter> withSameKinds(Merge<Fighter> sides) {
        List<BoxKind> merged =
                FighterProperties.KINDS.merged(sides, sides.ours()).kinds();
        return sides.part(
                "",
                one -> one.withKinds(one.kinds().stream()
                                .map(kind -> merged.stream()
                                        .filter(other -> other.key().equals(kind.key()))
                                        .findFirst()
                                        .orElse(kind))
                                .toList())
                        .withKindsListed());
    }

    /** Ticks that one side set were meant at the rate that it had, and the other side may have converted its own. */
    private static void requireOneTickRate(Merge<Fighter> sides) {
        Fighter base = sides.base();
        if (base == null || sides.ours().tickRate() == sides.theirs().tickRate()) {
            return;
        }
        Fighter unchanged = sides.ours().tickRate() == base.tickRate() ? sides.ours() : sides.theirs();
        Set<Object> before =
                base.animations().stream().map(ProjectMerge::timing).collect(Collectors.toSet());
        unchanged.animations().stream()
                .filter(one -> one.mirrorOf() == null && !before.contains(timing(one)))
                .forEach(one -> sides.conflicts()
                        .accept("the timing of animations." + one.name() + " (one side set it at "
                                + unchanged.tickRate() + " ticks a second, and the other changed that rate)"));
    }

    private static Object timing(Animation animation) {
        return List.of(
                animation.id(),
                animation.frames().stream().map(Frame::ticks).toList(),
                animation.hits(),
                animation.frames().stream()
                        .flatMap(frame -> frame.projectiles().stream())
                        .toList());
    }

    /** An animation that one side has deleted and the other has made use of is kept, and is a conflict. A pin that the deleting side kept is neither. */
    private static List<Animation> withThoseInUse(Merge<Fighter> sides, Fighter merged, List<Animation> animations) {
        List<Animation> all = new ArrayList<>(animations);
        for (AnimationId id :
                used(merged).stream().filter(one -> merged.indexOf(one) < 0).toList()) {
            Fighter keeper = sides.ours().indexOf(id) >= 0 ? sides.ours() : sides.theirs();
            Fighter deleter = sides.ours().indexOf(id) >= 0 ? sides.theirs() : sides.ours();
            if (keeper.indexOf(id) >= 0 && !used(deleter).contains(id)) {
                sides.conflicts()
                        .accept("animations." + keeper.nameOf(id) + " (one side deleted it, and the other uses it)");
                Animation kept = keeper.animations().get(keeper.indexOf(id));
                all.add(
                        Math.min(keeper.indexOf(id), all.size()),
                        kept.withName(Names.unique(
                                        kept.name(),
                                        all.stream().map(Animation::name).toList()))
                                .withMirrorOf(
                                        kept.mirrorOf() != null && merged.indexOf(kept.mirrorOf()) >= 0
                                                ? kept.mirrorOf()
                                                : null));
            }
        }
        return all;
    }

    private static Set<AnimationId> used(Fighter fighter) {
        Set<AnimationId> used = new TreeSet<>(References.inUse(fighter));
        used.addAll(fighter.stances().values());
        return used;
    }
}
