package hitsmith.model;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import hitsmith.io.FileContents;
import hitsmith.model.geometry.Perspective;
import hitsmith.model.geometry.Rect;
import hitsmith.model.geometry.Transform;
import hitsmith.model.id.AnimationId;
import hitsmith.model.source.ArtSource;
import hitsmith.model.trial.Encounter;
import hitsmith.model.trial.Expectation;
import hitsmith.problem.InputProblem;
import hitsmith.problem.Limits;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Everything that a project stores.
 *
 * @param id tells its exports from another fighter's, whatever either is called
 * @param role in an action game; null until it is chosen
 * @param pushbox relative to the origin, wherever an animation or a frame has none of its own
 * @param axisPixel whether distances are measured to the pixel just ahead of its origin, as MUGEN's are
 * @param kinds the user's own kinds of box
 * @param stances the animation for each stance that has been chosen, which may be none. Names suggest the rest
 * @param unknownKeys what its file held that is not Hitsmith's, as JSON text by its place
 */
@RecordBuilder
public record Fighter(
        String id,
        String name,
        int tickRate,
        Game game,
        @Nullable Role role,
        Perspective perspective,
        Facing artFacing,
        Provenance facingProvenance,
        Rect pushbox,
        Provenance pushboxProvenance,
        Physics physics,
        Traits traits,
        boolean axisPixel,
        List<BoxKind> kinds,
        Map<Stance, AnimationId> stances,
        List<Posture> postures,
        AnimationSet animationSet,
        List<ArtSource> sources,
        DraftSettings draft,
        Set<Dismissal> dismissed,
        List<Expectation> expectations,
        List<Encounter> encounters,
        @Nullable ExportSettings export,
        Map<String, String> unknownKeys)
        implements FighterBuilder.With {
    public static final int DEFAULT_TICK_RATE = 60;

    static final Rect USUAL_PUSHBOX = new Rect(-8, -32, 16, 32);

    public Fighter {
        Limits.require("the tick rate", tickRate, 1, Limits.TICK_RATE);
        pushbox.requireStorable();
        kinds = List.copyOf(kinds);
        if (kinds.stream().map(BoxKind::key).distinct().count() < kinds.size()) {
            throw new InputProblem("two kinds of box have the same name");
        }
        stances = Sorted.copy(stances);
        postures = List.copyOf(postures);
        if (postures.stream().map(Posture::name).distinct().count() < postures.size()) {
            throw new InputProblem("two postures have the same name");
        }
        sources = List.copyOf(sources);
        animationSet = animationSet.within(perspective == Perspective.ABOVE, sources);
        dismissed = Sorted.copy(dismissed);
        expectations = List.copyOf(expectations);
        encounters = List.copyOf(encounters);
        if (encounters.stream().map(Encounter::name).distinct().count() < encounters.size()) {
            throw new InputProblem("two encounters have the same name");
        }
        unknownKeys = Sorted.copy(unknownKeys);
    }

    public static Fighter of(String name, List<Animation> animations) {
        return FighterBuilder.builder()
                .id("")
                .name(name)
                .tickRate(DEFAULT_TICK_RATE)
                .game(Game.FIGHTING)
                .perspective(Perspective.SIDE)
                .artFacing(Facing.RIGHT)
                .facingProvenance(Provenance.DRAFTED)
                .pushbox(USUAL_PUSHBOX)
                .pushboxProvenance(Provenance.DRAFTED)
                .physics(Physics.BY_HEIGHT)
                .traits(Traits.USUAL)
                .kinds(List.of())
                .stances(Map.of())
                .postures(List.of())
                .animationSet(AnimationSet.of(animations, false, List.of()))
                .sources(List.of())
                .draft(DraftSettings.STANDARD)
                .dismissed(Set.of())
                .expectations(List.of())
                .encounters(List.of())
                .unknownKeys(Map.of())
                .build();
    }

    /** A fighter that has no id gets one from its name and its drawings, so that everyone who makes it from the same file gets the same. */
    public Fighter identified() {
        if (!id.isEmpty()) {
            return this;
        }
        Stream<String> drawings = sources.stream()
                .flatMap(source -> source.clips().stream())
                .flatMap(clip -> clip.drawings().stream())
                .map(drawing -> Long.toHexString(drawing.hash()));
        String seed = Stream.concat(Stream.of(name), sources.isEmpty() ? names().stream() : drawings)
                .collect(Collectors.joining("\n"));
        return withId(FileContents.digest(seed.getBytes(UTF_8)).substring(0, 12));
    }

    public List<Animation> animations() {
        return animationSet.views();
    }

    /** Or -1. */
    public int indexOf(AnimationId animation) {
        return ids().indexOf(animation);
    }

    public List<AnimationId> ids() {
        return animations().stream().map(Animation::id).toList();
    }

    /** For an animation that is gone, the name that it first had. */
    public String nameOf(AnimationId animation) {
        return animations().stream()
                .filter(one -> one.id().equals(animation))
                .map(Animation::name)
                .findFirst()
                .orElse(animation.key());
    }

    /** The index of the animation that shows a stance, or -1. */
    public int stance(Stance stance) {
        AnimationId chosen = stances.get(stance);
        if (chosen == null) {
            return stance.suggestedBy(animations());
        }
        int index = indexOf(chosen);
        return index < 0 || animations().get(index).frames().isEmpty() ? -1 : index;
    }

    /** The id of that animation, or none. */
    public AnimationId stanceId(Stance stance) {
        int index = stance(stance);
        return index < 0 ? AnimationId.NONE : animations().get(index).id();
    }

    /** The stances that names suggest are stored, so that no later name changes them. */
    public Fighter withStancesKept() {
        Map<Stance, AnimationId> all = new EnumMap<>(Stance.class);
        for (Stance stance : Stance.values()) {
            int index = stances.containsKey(stance) ? -1 : stance(stance);
            if (index >= 0) {
                all.put(stance, animations().get(index).id());
            }
        }
        all.putAll(stances);
        return withStances(all);
    }

    public Fighter withStance(Stance stance, AnimationId animation) {
        Map<Stance, AnimationId> all = new HashMap<>(stances);
        all.put(stance, animation);
        return withStances(all);
    }

    /** The index of the animation with exactly that name, or -1. */
    public int indexOf(String animationName) {
        return names().indexOf(animationName);
    }

    public List<String> names() {
        return animations().stream().map(Animation::name).toList();
    }

    /** The animations that draw projectiles rather than the fighter. */
    public Set<AnimationId> shotAnimations() {
        return animations().stream()
                .flatMap(animation -> animation.frames().stream())
                .flatMap(frame -> frame.projectiles().stream())
                .map(Projectile::animation)
                .collect(Collectors.toSet());
    }

    public long framesToReview() {
        return animations().stream().mapToLong(Animation::framesToReview).sum();
    }

    public long workSetAside() {
        return animations().stream().mapToLong(Animation::workSetAside).sum();
    }

    public Fighter correctFacing(Facing facing) {
        return withArtFacing(facing).withFacingProvenance(Provenance.CORRECTED);
    }

    /** Renames animations by their indexes, all at once, so that two can swap names. The stances stay as they are. */
    public Fighter withNames(Map<Integer, String> names) {
        List<Animation> renamed = new ArrayList<>(animations());
        names.forEach((index, to) -> renamed.set(index, renamed.get(index).withName(to)));
        return withStancesKept().withAnimations(renamed);
    }

    /** A mirror that has no art of its own goes with its source. So do the cancels into them, and their stances. */
    public Fighter withoutAnimations(Collection<Integer> indexes) {
        return References.removing(this, indexes);
    }

    /** Adds a pin. It replaces an older pin that asks the same question. */
    public Fighter expecting(Expectation pinned) {
        return withExpectations(
                expectations.stream().anyMatch(pinned::asksTheSameAs)
                        ? expectations.stream()
                                .map(old -> old.asksTheSameAs(pinned) ? pinned : old)
                                .toList()
                        : Stream.concat(expectations.stream(), Stream.of(pinned))
                                .toList());
    }

    public Optional<Encounter> encounter(String named) {
        return encounters.stream().filter(one -> one.name().equals(named)).findFirst();
    }

    /** Replaces the encounter of a name. Its pins follow a new name. */
    public Fighter withEncounter(String named, Encounter changed) {
        return withEncounters(encounters.stream()
                        .map(one -> one.name().equals(named) ? changed : one)
                        .toList())
                .withExpectations(expectations.stream()
                        .map(pin -> pin.encounter().equals(named) ? pin.withEncounter(changed.name()) : pin)
                        .toList());
    }

    public Physics.Speeds speeds() {
        return physics.speeds(height());
    }

    /** About how tall it is. Seen from above, the pushbox is only its footprint. */
    public int height() {
        return pushbox.h() * (fromAbove() ? 3 : 1);
    }

    public boolean forAction() {
        return game == Game.ACTION;
    }

    /** In an action game, whether the player fights it. Until a role is chosen, its name and what it can do suggest one. */
    public boolean enemy() {
        return (role != null ? role : Role.suggestedBy(this)) == Role.ENEMY;
    }

    /** Whether one is an action game's hero, and the other its enemy. */
    public boolean rivals(Fighter other) {
        return forAction() && other.forAction() && enemy() != other.enemy() && fromAbove() == other.fromAbove();
    }

    /** On a belt, how far nearer or further its pushbox reaches. */
    public int depth() {
        return requireNonNullElse(traits.depth(), pushbox.w() / 2);
    }

    /** The same for one of its hits. */
    public int depthOf(Hit hit) {
        return requireNonNullElse(hit.depth(), depth());
    }

    /** What a drafted hit pushes by in an action game; 0 in a fighting game. */
    public int usualKnockback() {
        return forAction() ? Limits.clamp(height() / 2, 4, Limits.SPEED) : 0;
    }

    public boolean onABelt() {
        return perspective == Perspective.BELT;
    }

    public boolean fromAbove() {
        return perspective == Perspective.ABOVE;
    }

    /** Null in a side-on game, and for an animation that has no direction. */
    public @Nullable Heading headingOf(Animation animation) {
        return fromAbove() ? animation.givenHeading() : null;
    }

    /** The indexes of an animation and of the same move's other directions. */
    public List<Integer> directionsOf(int index) {
        Heading own = headingOf(animations().get(index));
        return own == null
                ? List.of(index)
                : IntStream.range(0, animations().size())
                        .filter(i -> {
                            Heading other = headingOf(animations().get(i));
                            return other != null && other.move().equals(own.move());
                        })
                        .boxed()
                        .toList();
    }

    /** What replaces the fighter's pushbox on a frame, if anything does: the frame's, the animation's, or else its posture's. */
    public @Nullable Rect ownPushbox(Animation animation, Frame frame) {
        Rect own = animation.ownPushbox(frame);
        Posture posture = own == null ? Postures.named(this, frame.posture()) : null;
        Rect postures = posture == null ? null : Postures.pushbox(this, posture);
        return postures == null
                ? own
                : Postures.onto(this, animation).withoutShift().of(postures);
    }

    /** The pushbox on a frame, in its animation's own pixels. */
    public Rect pushboxOn(Animation animation, Frame frame) {
        return requireNonNullElse(ownPushbox(animation, frame), pushbox)
                .moved(animation.origin().x(), animation.origin().y());
    }

    /** The fighter's own pushbox, in an animation's pixels. */
    public Rect pushboxIn(Animation animation) {
        return pushbox.moved(animation.origin().x(), animation.origin().y());
    }

    /** Takes animations just as they are given, as from a file, a draft or changed art. No other animation changes, but for mirrors. */
    public Fighter withAnimations(List<Animation> animations) {
        return withAnimationSet(AnimationSet.of(animations, fromAbove(), sources));
    }

    /** Edits an animation. What it shares with other directions, or with other frames of its drawings, changes there too. */
    public Fighter withAnimation(int index, UnaryOperator<Animation> change) {
        return withAnimationsEdited(List.of(index), change);
    }

    /** The same for several at once. */
    public Fighter withAnimationsEdited(Collection<Integer> indexes, UnaryOperator<Animation> change) {
        List<Animation> changed = new ArrayList<>(animations());
        indexes.forEach(index -> changed.set(index, change.apply(animations().get(index))));
        List<Integer> edited = indexes.stream()
                .filter(index -> !changed.get(index).equals(animations().get(index)))
                .toList();
        return edited.isEmpty()
                ? this
                : OtherDirections.adjusted(this, withAnimationSet(animationSet.edited(changed)), edited);
    }

    /** Puts an animation's frames in a new order, given as their old indexes, in each of its directions that has as many. Repeats get new ids. */
    public Fighter withFramesArranged(int index, List<Integer> order) {
        Animation arranged = animations().get(index);
        List<Animation> changed = new ArrayList<>(animations());
        for (int direction : arranged.mirrorOf() == null ? directionsOf(index) : List.<Integer>of()) {
            List<Frame> frames = changed.get(direction).frames();
            if (frames.size() == arranged.frames().size()) {
                changed.set(
                        direction,
                        changed.get(direction)
                                .withFrames(order.stream().map(frames::get).toList()));
            }
        }
        return withAnimations(changed);
    }

    /** Where a box goes when nobody has drawn it: on the body, or at arm's length before it. */
    public Rect usualPlace(Animation animation, BoxKind kind) {
        Rect body = pushboxIn(animation);
        Heading heading = headingOf(animation);
        if (heading != null && kind.dealsHits()) {
            return body.moved(
                    heading.direction().dx() * body.w(), heading.direction().dy() * body.w() - body.h());
        }
        int x = artFacing == Facing.RIGHT ? body.right() : body.x() - body.w();
        return kind.dealsHits() ? new Rect(x, body.y() + body.h() / 5, body.w(), Math.max(1, body.h() / 4)) : body;
    }

    /** A frame that is switched on without a hitbox borrows those of the frame nearest to that index, so that something shows at once. */
    public Frame withSomeHitbox(Animation animation, int near, Frame frame) {
        List<Frame> frames = animation.frames();
        return !frame.hitboxes().isEmpty()
                ? frame
                : frame.withBoxes(
                        BoxKind.HIT,
                        IntStream.range(0, frames.size())
                                .boxed()
                                .filter(i -> !frames.get(i).hitboxes().isEmpty())
                                .min(Comparator.comparingInt(i -> Math.abs(i - near)))
                                .map(i -> frames.get(i).hitboxes())
                                .orElse(List.of(Box.of(usualPlace(animation, BoxKind.HIT)))),
                        Provenance.DRAFTED);
    }

    public Fighter withSource(int index, ArtSource source) {
        List<ArtSource> changed = new ArrayList<>(sources);
        changed.set(index, source);
        return withSources(changed);
    }

    /** Changes each animation by itself, as {@link #withAnimations} does. */
    public Fighter withEachAnimation(UnaryOperator<Animation> change) {
        return withAnimations(animations().stream().map(change).toList());
    }

    /** Every box of the user's kinds has its kind as {@link #kinds} lists it. A kind that is used but not listed is added, in a free colour. */
    public Fighter withKindsListed() {
        Map<String, BoxKind> listed = new LinkedHashMap<>();
        Stream.concat(
                        kinds.stream(),
                        animations().stream()
                                .flatMap(Animation::allFrames)
                                .flatMap(frame -> frame.content().ownBoxes().keySet().stream()))
                .forEach(kind -> listed.putIfAbsent(kind.key(), kind.coloured(List.copyOf(listed.values()))));
        return listed.isEmpty()
                ? this
                : withKinds(List.copyOf(listed.values()))
                        .withEachAnimation(animation -> animation.withAllFrames(frame -> {
                            Map<BoxKind, BoxSet> sets = new HashMap<>();
                            frame.content()
                                    .ownBoxes()
                                    .forEach((kind, set) -> sets.put(requireNonNull(listed.get(kind.key())), set));
                            return frame.withContent(frame.content().withOwnBoxes(sets));
                        }));
    }

    /** For art that is drawn again at another size. Its animations follow their own art. */
    public Fighter withBodyScaled(Transform by) {
        return withPushbox(by.of(pushbox))
                .withPhysics(physics.scaled(by.scale()))
                .withTraits(traits.scaled(by))
                .withPostures(postures.stream().map(one -> one.transformed(by)).toList());
    }
}
