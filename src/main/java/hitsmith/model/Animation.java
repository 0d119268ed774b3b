package hitsmith.model;

import hitsmith.model.geometry.Direction;
import hitsmith.model.geometry.GeometryTypes;
import hitsmith.model.geometry.Point;
import hitsmith.model.geometry.Rect;
import hitsmith.model.geometry.Round;
import hitsmith.model.geometry.Transform;
import hitsmith.model.id.AnimationId;
import hitsmith.model.source.ClipLink;
import hitsmith.problem.InputProblem;
import hitsmith.problem.Limits;
import hitsmith.property.Property;
import hitsmith.property.RecordType;
import hitsmith.property.Types;
import hitsmith.property.Use;
import hitsmith.property.ValueType;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.IntUnaryOperator;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A move, or a state such as idle, with all that it inherits from its move, its drawings or the animation that it mirrors.
 *
 * @param origin the point that stands at the fighter's position
 * @param attack a person's answer to "is this an attack?"; null leaves it to the name and the pixels
 * @param air whether it starts only in the air. Other moves start only on the ground
 * @param pushbox relative to the origin, in place of the fighter's
 * @param heading set by a person; null leaves it to the name
 * @param mirrorOf the animation that this one follows, mirrored
 * @param clip where the frames' pictures come from; null for boxes alone
 */
@RecordBuilder
public record Animation(
        AnimationId id,
        String name,
        double fps,
        int width,
        int height,
        Point origin,
        Provenance originProvenance,
        @Nullable Boolean attack,
        boolean air,
        Tuning tuning,
        List<Frame> frames,
        List<SetAside> setAside,
        Map<String, String> fields,
        @Nullable Rect pushbox,
        @Nullable Heading heading,
        @Nullable AnimationId mirrorOf,
        @Nullable ClipLink clip)
        implements AnimationBuilder.With {
    public static final double DEFAULT_FPS = 10;

    private static final ValueType<Integer> SIDE = Types.whole(1, Limits.IMAGE_SIDE);

    public static final Property<Animation, Double> FPS = Property.of(
                    "fps",
                    "fps",
                    Types.decimal(Limits.SLOWEST_FPS, Limits.TICK_RATE),
                    DEFAULT_FPS,
                    Animation::fps,
                    Animation::withFps)
            .usedFor(Use.GAME)
            .always();
    public static final Property<Animation, Integer> WIDTH = Property.required(
                    "frameWidth", "frame width", SIDE, Animation::width, Animation::withWidth)
            .usedFor(Use.GAME);
    public static final Property<Animation, Integer> HEIGHT = Property.required(
                    "frameHeight", "frame height", SIDE, Animation::height, Animation::withHeight)
            .usedFor(Use.GAME);
    public static final Property<Animation, Optional<Direction>> DIRECTION = Property.<Animation, Direction>optional(
            "direction",
            "direction",
            Types.choice(Direction.class),
            one -> one.heading == null ? null : one.heading.direction(),
            Animation::withDirection);
    public static final Property<Animation, Optional<String>> MOVE_NAME = Property.<Animation, String>optional(
            "moveName",
            "move",
            Types.TEXT,
            one -> one.heading == null ? null : one.heading.move(),
            (one, move) -> one.heading == null || move == null
                    ? one
                    : one.withHeading(new Heading(move, one.heading.direction())));
    public static final Property<Animation, Boolean> AIR = Property.of(
                    "air", "air move", Types.FLAG, false, Animation::air, Animation::withAir)
            .explained("It starts only in the air, and ends on landing. Other moves start only on the ground");
    public static final Property<Animation, Optional<AnimationId>> MIRROR_OF = Property.optional(
                    "mirrorOf", "mirror of", AnimationId.TYPE, Animation::mirrorOf, Animation::withMirrorOf)
            .usedFor(Use.PROJECT);
    public static final Property<Animation, Optional<ClipLink>> CLIP = Property.optional(
                    "clip", "art", ClipLink.TYPE, Animation::clip, Animation::withClip)
            .usedFor(Use.PROJECT);

    /** All that a mirror has of its own, besides its id and its name. */
    public static final List<Property<Animation, ?>> MIRRORS_OWN = List.of(DIRECTION, MOVE_NAME, MIRROR_OF, CLIP);

    /** All but its id, its name, its tuning and its frames. */
    public static final RecordType<Animation> TYPE = new RecordType<>(
            of("animation", 1, 1, List.of()),
            List.of(
                    FPS,
                    WIDTH,
                    HEIGHT,
                    DIRECTION,
                    MOVE_NAME,
                    AIR,
                    MIRROR_OF,
                    Sourced.<Animation, Point>property(
                                    "origin",
                                    "origin",
                                    GeometryTypes.POINT,
                                    new Sourced<>(Point.ZERO, Provenance.DRAFTED),
                                    one -> new Sourced<>(one.origin, one.originProvenance),
                                    (one, feet) -> one.withOrigin(feet.value()).withOriginProvenance(feet.provenance()))
                            .usedFor(Use.GAME)
                            .always(),
                    Property.optional(
                                    "pushbox",
                                    "pushbox",
                                    GeometryTypes.RECT,
                                    Animation::pushbox,
                                    Animation::withPushbox)
                            .usedFor(Use.PROJECT),
                    Property.optional("attack", "is an attack", Types.FLAG, Animation::attack, Animation::withAttack)
                            .usedFor(Use.PROJECT),
                    CLIP,
                    Fields.property(Animation::fields, Animation::withFields)));

    public Animation {
        if (name.isBlank()) {
            throw new InputProblem("an animation needs a name");
        }
        Limits.requireFps(fps);
        SIDE.require("the frame width", width);
        SIDE.require("the frame height", height);
        GeometryTypes.POINT.require("origin", origin);
        if (pushbox != null) {
            pushbox.requireStorable();
        }
        setAside = List.copyOf(setAside);
        frames = FrameIds.distinct(frames, setAside);
        Limits.require("an animation's length in ticks", ticksBefore(frames, frames.size()), 0, Limits.ANIMATION_TICKS);
        fields = Sorted.copy(fields);
    }

    /** An animation that stands on the bottom centre of its frame. Its name is also its id. */
    public static Animation of(String name, int width, int height, List<Frame> frames) {
        return AnimationBuilder.builder()
                .id(new AnimationId(name))
                .name(name)
                .fps(DEFAULT_FPS)
                .width(width)
                .height(height)
                .origin(new Point(width / 2, height))
                .originProvenance(Provenance.DRAFTED)
                .tuning(Tuning.TYPE.usual())
                .frames(frames)
                .setAside(List.of())
                .fields(Map.of())
                .build();
    }

    private Animation withDirection(@Nullable Direction direction) {
        Heading known = heading != null ? heading : Heading.in(name);
        return withHeading(direction == null ? null : new Heading(known == null ? name : known.move(), direction));
    }

    /** The direction that a person set, or else the one in its name. It counts only in a game that is seen from above. */
    public @Nullable Heading givenHeading() {
        return heading != null ? heading : Heading.in(name);
    }

    public boolean loop() {
        return tuning.loop();
    }

    public Animation withLoop(boolean loop) {
        return withTuning(tuning.withLoop(loop));
    }

    /** The hits that were tuned. */
    public List<Hit> hits() {
        return tuning.hits();
    }

    public Animation withHits(List<Hit> hits) {
        return withTuning(tuning.withHits(hits));
    }

    public Hit hit(int number) {
        for (Hit hit : hits()) {
            if (hit.number() == number) {
                return hit;
            }
        }
        return tuning.stunFollows() ? SuitedStun.drafted(this, number) : Hit.standard(number);
    }

    /** Drafted stun stops following the move's length, so that a change of timing changes the advantage. */
    public Animation withStunKept() {
        return tuning.stunFollows() ? dealtHits().stream().reduce(this, Animation::withHit, (a, b) -> b) : this;
    }

    /** The hits that some frame deals, by number. */
    public List<Hit> dealtHits() {
        Set<Integer> numbers = new TreeSet<>();
        frames.forEach(frame -> numbers.addAll(frame.hitNumbers()));
        return numbers.stream().map(this::hit).toList();
    }

    public Animation withHit(Hit hit) {
        return withTuning(tuning.withHit(hit));
    }

    /** Where the origin is until something places it. */
    public Point bottomCentre() {
        return new Point(width / 2, height);
    }

    public Animation correctOrigin(Point feet) {
        return withOrigin(feet).withOriginProvenance(Provenance.CORRECTED);
    }

    /** How many of the frames that are set aside hold a person's work, or a blow that the move now lacks. */
    public long workSetAside() {
        return setAside.stream().filter(this::missed).count();
    }

    private boolean missed(SetAside aside) {
        return aside.frame().handWorked()
                || (aside.frame().strikes() && lacks(aside.frame().hitNumbers()));
    }

    private boolean lacks(Set<Integer> hitNumbers) {
        return frames.stream().allMatch(frame -> Collections.disjoint(frame.hitNumbers(), hitNumbers));
    }

    /** Whether the drawing of an active frame has left the art, so that the move does not hit as it was made to. */
    public boolean lacksABlow() {
        return setAside.stream().anyMatch(aside -> aside.frame().strikes() && missed(aside));
    }

    public Animation withoutWorkSetAside() {
        return withSetAside(
                setAside.stream().map(one -> missed(one) ? one.emptied() : one).toList());
    }

    public long framesToReview() {
        return frames.stream().filter(Frame::needsReview).count();
    }

    /** A mirror has none, since its frames are checked in its source. */
    public long uncheckedFrames() {
        return mirrorOf != null ? 0 : frames.stream().filter(Frame::unchecked).count();
    }

    public boolean strikes() {
        return frames.stream().anyMatch(Frame::strikes);
    }

    /** Whether it is a loop whose hitbox is always on. */
    public boolean hurtsOnContact() {
        return loop() && !frames.isEmpty() && frames.stream().allMatch(Frame::strikes);
    }

    public int ticksBefore(int frame) {
        return ticksBefore(frames, frame);
    }

    private static int ticksBefore(List<Frame> frames, int end) {
        int ticks = 0;
        for (int i = 0; i < end; i++) {
            ticks += frames.get(i).ticks();
        }
        return ticks;
    }

    public int totalTicks() {
        return ticksBefore(frames.size());
    }

    /** The index of the frame shown after so many whole ticks; past the end, the last. */
    public int frameAfter(int ticks) {
        int left = ticks;
        for (int i = 0; i < frames.size() - 1; i++) {
            left -= frames.get(i).ticks();
            if (left < 0) {
                return i;
            }
        }
        return Math.max(0, frames.size() - 1);
    }

    public Animation withFrame(int index, UnaryOperator<Frame> change) {
        return withFrames(List.of(index), change);
    }

    /** Changes the frames at those indexes, and shares the rest with this animation. */
    public Animation withFrames(Collection<Integer> indexes, UnaryOperator<Frame> change) {
        List<Frame> changed = new ArrayList<>(frames);
        indexes.forEach(index -> changed.set(index, change.apply(frames.get(index))));
        return withFrames(changed);
    }

    public Animation withEachFrame(UnaryOperator<Frame> change) {
        return withFrames(frames.stream().map(change).toList());
    }

    /** The pushbox that replaces the fighter's on one of its frames, if any does. */
    public @Nullable Rect ownPushbox(Frame frame) {
        return frame.pushbox() != null ? frame.pushbox() : pushbox;
    }

    /** Every hit number that it mentions, switched on or not. */
    public SortedSet<Integer> hitNumbers() {
        SortedSet<Integer> numbers = new TreeSet<>();
        hits().forEach(hit -> numbers.add(hit.number()));
        allFrames().forEach(frame -> {
            frame.hitboxes().forEach(box -> numbers.add(box.hit()));
            frame.projectiles().forEach(shot -> numbers.add(shot.hit()));
        });
        return numbers;
    }

    /** Gives every hit another number, on boxes and projectiles too. Each keeps its id. */
    public Animation withHitNumbers(IntUnaryOperator change) {
        Tuning renumbered = tuning.withHitIds(Map.of())
                .withHits(hits().stream()
                        .map(hit -> hit.withNumber(change.applyAsInt(hit.number())))
                        .toList());
        for (int number : hitNumbers()) {
            renumbered = renumbered.withHitId(change.applyAsInt(number), tuning.hitId(number));
        }
        return withTuning(renumbered)
                .withAllFrames(frame -> frame.withHitboxNumbers(change)
                        .withProjectiles(frame.projectiles().stream()
                                .map(shot -> shot.withHit(change.applyAsInt(shot.hit())))
                                .toList()));
    }

    /** Its frames, and then those that are set aside. */
    public Stream<Frame> allFrames() {
        return Stream.concat(frames.stream(), setAside.stream().map(SetAside::frame));
    }

    /** Changes its frames, and those that are set aside too. */
    public Animation withAllFrames(UnaryOperator<Frame> change) {
        return AnimationBuilder.builder(this)
                .frames(frames.stream().map(change).toList())
                .setAside(setAside.stream()
                        .map(aside -> new SetAside(change.apply(aside.frame()), aside.place()))
                        .toList())
                .build();
    }

    /** Everything that is measured in pixels, but for the size of its frames. */
    public Animation transformed(Transform by) {
        return withAllFrames(frame -> frame.transformed(by))
                .withOrigin(by.of(origin))
                .withPushbox(pushbox == null ? null : by.withoutShift().of(pushbox))
                .withHits(hits().stream().map(hit -> hit.scaled(by)).toList());
    }

    public boolean hasOffsets() {
        return frames.stream().anyMatch(frame -> !frame.offset().equals(Point.ZERO));
    }

    public boolean hasRoundBoxes() {
        return frames.stream()
                .flatMap(frame -> BoxKind.FIGHTING.stream().flatMap(kind -> frame.live(kind).stream()))
                .anyMatch(box -> box.shape() instanceof Round);
    }

    /** Whether it has a pushbox of its own, or a frame has events, fields, or boxes of the user's kinds. */
    public boolean hasExtras() {
        return frames.stream()
                .anyMatch(frame -> ownPushbox(frame) != null
                        || !frame.lanes().events().isEmpty()
                        || !frame.fields().isEmpty()
                        || !frame.content().ownBoxes().isEmpty());
    }

    /** Whether it uses the air, immunity, armour, cancels, or a hit that is more than damage and stun. */
    public boolean hasRules() {
        return air
                || frames.stream().anyMatch(frame -> frame.lanes().hasRules())
                || !dealtHits().stream().allMatch(Hit::isPlain);
    }

    /** As a game is given it: every hit that is dealt and no other, no box that is switched off, and each frame's pushbox on that frame. */
    public Animation asPlayed(Fighter fighter) {
        return withHits(dealtHits()).withPushbox(null).withSetAside(List.of()).withEachFrame(frame -> {
            Frame played = frame.withPushbox(fighter.ownPushbox(this, frame)).withPosture("");
            for (BoxKind kind : BoxKind.FIGHTING) {
                played = played.withBoxes(kind, frame.live(kind), Provenance.DRAFTED);
            }
            return played.withTicks(frame.ticks(), Provenance.FROM_ART)
                    .withActive(played.strikes(), Provenance.DRAFTED);
        });
    }
}
