package hitsmith.model;

import static java.util.Objects.requireNonNull;

import hitsmith.model.id.AnimationId;
import hitsmith.model.source.ArtSource;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A fighter's animations, with each fact stored once: in a move, a drawing, or the one animation that has it.
 * Each {@link Animation} is a view that is made from those, and a mirror is made from its source.
 */
public final class AnimationSet {
    static final AnimationSet NONE = of(List.of(), false, List.of());

    private final boolean fromAbove;
    private final List<ArtSource> sources;
    private final Map<String, SharedMove> moves;
    private final SharedDrawings drawings;
    private final List<StoredAnimation> stored;
    private final List<Animation> views;

    /** {@code completed} has each stored animation's view, so that those which an edit left alone are not made again. Mirrors are made here. */
    private AnimationSet(
            boolean fromAbove,
            List<ArtSource> sources,
            Map<String, SharedMove> moves,
            SharedDrawings drawings,
            List<StoredAnimation> stored,
            List<Animation> completed) {
        this.fromAbove = fromAbove;
        this.sources = sources;
        this.moves = Sorted.copy(moves);
        this.drawings = drawings;
        this.stored = List.copyOf(stored);
        Map<AnimationId, Animation> byId = new HashMap<>();
        completed.forEach(one -> byId.put(one.id(), one));
        views = IntStream.range(0, stored.size())
                .mapToObj(i -> {
                    Animation given = completed.get(i);
                    Animation image = given.mirrorOf() == null
                            ? given
                            : stored.get(i).mirroring(requireNonNull(byId.get(given.mirrorOf())));
                    // An unchanged animation stays the same object, which undo's snapshots share.
                    return image.equals(given) ? given : image;
                })
                .toList();
    }

    /** Stores animations just as they are given. What several of them have alike is stored once. */
    static AnimationSet of(List<Animation> given, boolean fromAbove, List<ArtSource> sources) {
        List<Animation> animations = AnimationIds.settled(given);
        Map<String, SharedMove> moves = new HashMap<>();
        animations.stream()
                .filter(one -> moveOf(one, fromAbove) != null)
                .collect(Collectors.groupingBy(one -> requireNonNull(moveOf(one, fromAbove))))
                .forEach((name, directions) -> {
                    if (directions.size() > 1) {
                        moves.put(name, SharedMove.of(name, directions));
                    }
                });
        ShownDrawings shown = new ShownDrawings(animations, sources);
        SharedDrawings drawings = SharedDrawings.of(shown.boxesOfRepeats());
        return new AnimationSet(
                fromAbove,
                sources,
                moves,
                drawings,
                animations.stream()
                        .map(one ->
                                StoredAnimation.of(one, moves.get(moveOf(one, fromAbove)), shown.shared(one), drawings))
                        .toList(),
                animations);
    }

    private static @Nullable String moveOf(Animation animation, boolean fromAbove) {
        Heading heading = fromAbove && animation.mirrorOf() == null ? animation.givenHeading() : null;
        return heading == null ? null : heading.move();
    }

    /** The same animations, stored for another camera or other art. */
    AnimationSet within(boolean above, List<ArtSource> art) {
        return above == fromAbove && art.equals(sources) ? this : of(views, above, art);
    }

    /** Makes a person's edit of some of the animations. What belongs to a move or a drawing is changed there, so every view of it changes. */
    AnimationSet edited(List<Animation> changed) {
        SharedEdit edit = new SharedEdit(this, changed);
        List<Animation> completed =
                IntStream.range(0, stored.size()).mapToObj(edit::result).toList();
        if (IntStream.range(0, stored.size()).anyMatch(i -> !sameStructure(views.get(i), completed.get(i)))) {
            return of(completed, fromAbove, sources);
        }
        List<StoredAnimation> restored = IntStream.range(0, stored.size())
                .mapToObj(i -> {
                    StoredAnimation old = stored.get(i);
                    if (edit.reaches(i)
                            && !edit.inherits(old)
                            && completed.get(i).mirrorOf() == null) {
                        return old.withOwnChanges(views.get(i), completed.get(i), edit.move(old), drawings);
                    }
                    return edit.reaches(i)
                            ? StoredAnimation.of(
                                    completed.get(i),
                                    edit.move(old),
                                    frame -> old.frames().get(frame).shared(),
                                    edit.drawings())
                            : old;
                })
                .toList();
        return new AnimationSet(fromAbove, sources, edit.moves(), edit.drawings(), restored, completed);
    }

    /** Whether it still belongs to the same move, and its frames to the same drawings. */
    private static boolean sameStructure(Animation was, Animation now) {
        return was.equals(now)
                || (was.id().equals(now.id())
                        && was.name().equals(now.name())
                        && Animation.MIRRORS_OWN.stream().noneMatch(property -> property.differs(was, now))
                        && was.frames().size() == now.frames().size()
                        && IntStream.range(0, was.frames().size())
                                .allMatch(i -> sameDrawing(
                                        was.frames().get(i), now.frames().get(i))));
    }

    static boolean sameDrawing(Frame was, Frame now) {
        return was.drawing() == now.drawing()
                && was.unlinked() == now.unlinked()
                && was.offset().equals(now.offset());
    }

    public List<Animation> views() {
        return views;
    }

    public List<StoredAnimation> stored() {
        return stored;
    }

    /** By name, the moves that have several directions. */
    public Map<String, SharedMove> moves() {
        return moves;
    }

    public SharedDrawings drawings() {
        return drawings;
    }

    /** Two sets are equal when they give the same animations. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof AnimationSet set && views.equals(set.views);
    }

    @Override
    public int hashCode() {
        return views.hashCode();
    }

    @Override
    public String toString() {
        return views.toString();
    }
}
