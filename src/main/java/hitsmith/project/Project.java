package hitsmith.project;

import hitsmith.art.clip.Art;
import hitsmith.art.clip.Cel;
import hitsmith.art.clip.Clip;
import hitsmith.art.image.Sprite;
import hitsmith.io.FileNames;
import hitsmith.model.Animation;
import hitsmith.model.Box;
import hitsmith.model.Fighter;
import hitsmith.model.Frame;
import hitsmith.model.geometry.Rect;
import hitsmith.model.geometry.Shape;
import hitsmith.model.id.AnimationId;
import hitsmith.model.source.ArtSource;
import hitsmith.model.source.ClipLink;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A fighter, and the art that was read for each of its sources. */
public record Project(Fighter fighter, List<Art> art) {
    public Project {
        art = List.copyOf(art);
    }

    public static Project withoutArt(Fighter fighter) {
        return new Project(fighter, Collections.nCopies(fighter.sources().size(), Art.MISSING));
    }

    public Project with(Fighter changed) {
        return new Project(changed, art);
    }

    /** For a mirror that has no art of its own, this is its source's clip, whose pictures {@link #cel} turns round. */
    public @Nullable Clip clip(Animation animation) {
        return borrowsArt(animation) ? ownClip(source(animation)) : ownClip(animation);
    }

    private @Nullable Clip ownClip(Animation animation) {
        ClipLink link = animation.clip();
        return link == null ? null : art.get(link.source()).clip(link.name());
    }

    private Animation source(Animation mirror) {
        return fighter.animations().stream()
                .filter(one -> one.id().equals(mirror.mirrorOf()))
                .findFirst()
                .orElse(mirror);
    }

    /** A mirror shows its own art only where that has the same frames as its source's. */
    private boolean borrowsArt(Animation animation) {
        if (animation.mirrorOf() == null) {
            return false;
        }
        Clip own = ownClip(animation);
        Clip sources = ownClip(source(animation));
        return own == null
                || (sources != null
                        && !(own.width() == sources.width()
                                && own.height() == sources.height()
                                && own.cels().size() == sources.cels().size()));
    }

    public @Nullable Cel cel(Animation animation, Frame frame) {
        Clip clip = clip(animation);
        if (clip == null
                || frame.drawing() < 0
                || frame.drawing() >= clip.cels().size()) {
            return null;
        }
        Cel cel = clip.cels().get(frame.drawing());
        return (borrowsArt(animation) ? Cel.timed(cel.sprite().mirrored(), cel.millis()) : cel)
                .offsetBy(frame.offset());
    }

    /** The frame's picture, at its offset; an empty one where there is no art. */
    public Sprite sprite(Animation animation, Frame frame) {
        Cel cel = cel(animation, frame);
        return cel == null ? Sprite.empty(animation.width(), animation.height()) : cel.sprite();
    }

    public List<Sprite> sprites(Animation animation) {
        return animation.frames().stream()
                .map(frame -> sprite(animation, frame))
                .toList();
    }

    /** The part of the frame that an animation's art uses; its boxes, or else the whole frame, where there is none. */
    public Rect usedArea(Animation animation) {
        Rect art = Shape.around(sprites(animation).stream()
                .map(Sprite::bounds)
                .filter(Objects::nonNull)
                .toList());
        Rect cell = new Rect(0, 0, animation.width(), animation.height());
        return art != null
                ? art
                : animation.frames().stream()
                        .flatMap(frame -> frame.boxSets().values().stream())
                        .flatMap(set -> set.boxes().stream())
                        .map(Box::bounds)
                        .reduce(Rect::union)
                        .orElse(cell);
    }

    /** Around the origin, the room that the fighter's animations take. Projectiles, and art far larger than the rest, are left out. */
    public Rect usualArea() {
        Set<AnimationId> shots = fighter.shotAnimations();
        List<Rect> areas = fighter.animations().stream()
                .filter(one -> !one.frames().isEmpty() && !shots.contains(one.id()))
                .map(one -> usedArea(one).moved(-one.origin().x(), -one.origin().y()))
                .sorted(Comparator.comparingLong(Rect::area))
                .toList();
        return areas.stream()
                .filter(area -> area.area() <= 3 * areas.get(areas.size() / 2).area())
                .reduce(fighter.pushbox(), Rect::union);
    }

    public boolean hasArt() {
        return art.stream().anyMatch(one -> !one.missing());
    }

    /** The index of the first source that could not be read, or -1. */
    public int missingSource() {
        return IntStream.range(0, art.size())
                .filter(i -> art.get(i).missing())
                .findFirst()
                .orElse(-1);
    }

    /** Whether an animation has art that is gone, or that a damaged file has cut short. Boxes that never had art lack none. */
    public boolean lacksArt(Animation animation) {
        Clip clip = clip(animation);
        return clip == null
                ? animation.clip() != null && !animation.frames().isEmpty()
                : clip.incomplete() && !animation.setAside().isEmpty();
    }

    public List<String> namesLackingArt() {
        return fighter.animations().stream()
                .filter(this::lacksArt)
                .map(Animation::name)
                .toList();
    }

    public List<Path> paths(int source) {
        return fighter.sources().get(source).paths().stream().map(Path::of).toList();
    }

    /** The paths whose change means new art, less those that lie in a folder among them. */
    public Set<Path> watchedPaths(int source) {
        Set<Path> watched = new TreeSet<>(paths(source));
        art.get(source).files().stream()
                .filter(file -> paths(source).stream().noneMatch(file::startsWith))
                .forEach(watched::add);
        return watched;
    }

    public Set<Path> watchedPaths() {
        return IntStream.range(0, art.size())
                .mapToObj(this::watchedPaths)
                .flatMap(Set::stream)
                .collect(Collectors.toSet());
    }

    /** Every file and folder that the art was read from, with links followed. */
    public Set<Path> artFiles() {
        Set<Path> files = new TreeSet<>();
        for (int i = 0; i < art.size(); i++) {
            files.addAll(paths(i));
            files.addAll(art.get(i).files());
        }
        return files.stream().map(FileNames::real).collect(Collectors.toSet());
    }

    public Project withArt(int source, Art read) {
        List<Art> all = new ArrayList<>(art);
        all.set(source, read);
        return new Project(fighter, all);
    }

    public Project withNewSource(ArtSource source, Art read) {
        return new Project(
                fighter.withSources(Stream.concat(fighter.sources().stream(), Stream.of(source))
                        .toList()),
                Stream.concat(art.stream(), Stream.of(read)).toList());
    }
}
