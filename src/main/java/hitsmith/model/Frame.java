package hitsmith.model;

import hitsmith.model.geometry.Point;
import hitsmith.model.geometry.Rect;
import hitsmith.model.geometry.Transform;
import hitsmith.model.id.AnimationId;
import hitsmith.model.source.DrawingFingerprint;
import hitsmith.problem.Limits;
import hitsmith.property.Property;
import hitsmith.property.RecordType;
import hitsmith.property.Types;
import hitsmith.property.Use;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntUnaryOperator;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One drawing, held for some ticks, with its boxes. Its timing belongs to its move, and its hurtboxes and points to its drawing.
 *
 * @param id tells it from the animation's other frames, wherever it is moved to. An animation gives one to a frame that has none
 * @param drawing the index of its picture in the animation's clip, or {@link #NO_DRAWING}
 * @param unlinked whether its hurtboxes and points are its own, though other frames show the same drawing
 */
@RecordBuilder
public record Frame(
        String id,
        int drawing,
        FrameTiming timing,
        DrawingBoxes drawingBoxes,
        FrameContent content,
        DraftNotes notes,
        boolean unlinked)
        implements FrameBuilder.With {
    public static final int NO_DRAWING = -1;

    public static final Property<Frame, String> ID =
            Property.of("id", "id", Types.TEXT, "", Frame::id, Frame::withId).usedFor(Use.PROJECT);
    public static final Property<Frame, Integer> DRAWING = Property.of(
                    "drawing",
                    "drawing",
                    Types.whole(NO_DRAWING, Integer.MAX_VALUE),
                    NO_DRAWING,
                    Frame::drawing,
                    Frame::withDrawing)
            .usedFor(Use.PROJECT);
    public static final Property<Frame, Boolean> UNLINKED = Property.of(
                    "unlinked", "sharing", Types.FLAG, false, Frame::unlinked, Frame::withUnlinked)
            .usedFor(Use.PROJECT);

    public static final RecordType<Frame> TYPE = new RecordType<>(
            blank(NO_DRAWING, 1),
            Stream.of(
                            List.<Property<Frame, ?>>of(ID, DRAWING, UNLINKED),
                            FrameTiming.TYPE.within(Frame::timing, Frame::withTiming),
                            DrawingBoxes.TYPE.within(Frame::drawingBoxes, Frame::withDrawingBoxes),
                            FrameContent.TYPE.within(Frame::content, Frame::withContent),
                            DraftNotes.TYPE.within(Frame::notes, Frame::withNotes))
                    .flatMap(List::stream)
                    .toList());

    public Frame {
        long count = (long) drawingBoxes.hurtboxes().boxes().size()
                + content.hitboxes().boxes().size()
                + content.projectiles().size();
        for (BoxSet set : content.ownBoxes().values()) {
            count += set.boxes().size();
        }
        Limits.require("the number of boxes and projectiles on a frame", count, 0, Limits.BOXES_PER_FRAME);
    }

    public static Frame blank(int drawing, int ticks) {
        return new Frame(
                "",
                drawing,
                FrameTiming.TYPE.usual().withTicks(ticks),
                DrawingBoxes.TYPE.usual(),
                FrameContent.TYPE.usual(),
                DraftNotes.TYPE.usual(),
                false);
    }

    /** A blank frame of a drawing. Its id comes from the pixels, so that everyone who reads the same art gives it the same one. */
    public static Frame of(int drawing, DrawingFingerprint art, int ticks) {
        return blank(drawing, ticks).withId(idOf(art.hash()));
    }

    public static String idOf(long drawingHash) {
        return HexFormat.of().toHexDigits(drawingHash).substring(12);
    }

    public int ticks() {
        return timing.ticks();
    }

    public Frame withTicks(int ticks) {
        return withTiming(timing.withTicks(ticks));
    }

    public boolean active() {
        return timing.active();
    }

    public Frame withActive(boolean active) {
        return withTiming(timing.withActive(active));
    }

    public Lanes lanes() {
        return timing.lanes();
    }

    public Frame withLanes(UnaryOperator<Lanes> change) {
        return withTiming(timing.withLanes(change.apply(lanes())));
    }

    public Frame withTicks(int ticks, Provenance provenance) {
        return withTiming(timing.withTicks(ticks).withTicksProvenance(provenance));
    }

    public Frame withActive(boolean active, Provenance provenance) {
        return withTiming(timing.withActive(active).withActiveProvenance(provenance));
    }

    public Map<String, Point> points() {
        return drawingBoxes.points();
    }

    public Frame withPoints(Map<String, Point> points) {
        return withDrawingBoxes(drawingBoxes.withPoints(points));
    }

    public List<Projectile> projectiles() {
        return content.projectiles();
    }

    public Frame withProjectiles(List<Projectile> projectiles) {
        return withContent(content.withProjectiles(projectiles));
    }

    public Point move() {
        return content.move();
    }

    public Frame withMove(Point move) {
        return withContent(content.withMove(move));
    }

    public Point offset() {
        return content.offset();
    }

    /** Shows its drawing at another offset. Everything on the frame goes with it. */
    public Frame offsetTo(Point offset) {
        Frame moved = moved(offset.x() - offset().x(), offset.y() - offset().y());
        return moved.withContent(moved.content.withOffset(offset));
    }

    public @Nullable Rect pushbox() {
        return content.pushbox();
    }

    public Frame withPushbox(@Nullable Rect pushbox) {
        return withContent(content.withPushbox(pushbox));
    }

    public Map<String, String> fields() {
        return content.fields();
    }

    public Frame withFields(Map<String, String> fields) {
        return withContent(content.withFields(fields));
    }

    public @Nullable Point strike() {
        return notes.strike();
    }

    public Frame withStrike(@Nullable Point strike) {
        return withNotes(notes.withStrike(strike));
    }

    public @Nullable Review review() {
        return notes.review();
    }

    public Frame withReview(@Nullable Review review) {
        return withNotes(notes.withReview(review));
    }

    /** The kinds that it has, in order. A kind has an empty set only where a person wants it empty. */
    public Map<BoxKind, BoxSet> boxSets() {
        Map<BoxKind, BoxSet> sets = new LinkedHashMap<>();
        for (BoxKind kind : BoxKind.FIGHTING) {
            if (!boxSet(kind).equals(BoxSet.NONE)) {
                sets.put(kind, boxSet(kind));
            }
        }
        sets.putAll(content.ownBoxes());
        return sets;
    }

    public BoxSet boxSet(BoxKind kind) {
        return switch (kind.role()) {
            case HURT -> drawingBoxes.hurtboxes();
            case HIT -> content.hitboxes();
            case PUSH, OWN -> content.ownBoxes().getOrDefault(kind, BoxSet.NONE);
        };
    }

    public List<Box> boxes(BoxKind kind) {
        return boxSet(kind).boxes();
    }

    public List<Box> hurtboxes() {
        return boxes(BoxKind.HURT);
    }

    /** The name of the posture that its hurtboxes follow; empty for none. */
    public String posture() {
        return drawingBoxes.hurtboxes().posture();
    }

    public Frame withPosture(String posture) {
        return withDrawingBoxes(
                drawingBoxes.withHurtboxes(drawingBoxes.hurtboxes().following(posture)));
    }

    public List<Box> hitboxes() {
        return boxes(BoxKind.HIT);
    }

    /** Nothing drafts the user's own kinds, so those are always a person's. */
    public Frame withBoxes(BoxKind kind, List<Box> boxes, Provenance provenance) {
        if (kind.drafted()) {
            BoxSet set = BoxSet.of(kind, boxes, provenance);
            return kind.dealsHits()
                    ? withContent(content.withHitboxes(set))
                    : withDrawingBoxes(drawingBoxes.withHurtboxes(
                            set.following(boxes.isEmpty() || provenance == Provenance.FROM_ART ? "" : posture())));
        }
        Map<BoxKind, BoxSet> sets = new HashMap<>(content.ownBoxes());
        sets.compute(kind, (any, old) -> boxes.isEmpty() ? null : new BoxSet(boxes, Provenance.CORRECTED));
        return withContent(content.withOwnBoxes(sets));
    }

    /** Sets boxes on a person's behalf. With its last hitbox gone, a frame is no longer active. */
    public Frame correctBoxes(BoxKind kind, List<Box> boxes) {
        Frame corrected = withBoxes(kind, boxes, Provenance.CORRECTED);
        return kind.dealsHits() && boxes.isEmpty() ? corrected.withActive(false).withStrike(null) : corrected;
    }

    public Frame correctTicks(int held) {
        return withTicks(held, Provenance.CORRECTED);
    }

    public Frame correctActive(boolean on) {
        return withActive(on, Provenance.CORRECTED).withStrike(on ? strike() : null);
    }

    /** A blow begins here. Its hitboxes are for the draft to find, whoever set them before. */
    public Frame struckAt(Point pixel) {
        return withBoxes(BoxKind.HIT, hitboxes(), Provenance.DRAFTED)
                .withActive(active(), Provenance.DRAFTED)
                .withStrike(pixel);
    }

    /** Switches a kind's boxes on or off, on a person's behalf. */
    public Frame correctSwitch(BoxKind kind, boolean on) {
        return switch (kind.role()) {
            case HURT -> withLanes(lanes -> lanes.withInvulnerable(!on));
            case HIT -> correctActive(on);
            case PUSH, OWN -> this;
        };
    }

    public boolean switchedOn(BoxKind kind) {
        return switch (kind.role()) {
            case HURT -> !lanes().invulnerable();
            case HIT -> active();
            case PUSH, OWN -> true;
        };
    }

    /** The boxes that the sandbox and exports see. */
    public List<Box> live(BoxKind kind) {
        return switchedOn(kind) ? boxes(kind) : List.of();
    }

    /** A person has looked at the draft and kept it. */
    public Frame accepted() {
        Frame kept = withActive(active(), timing.activeProvenance().accepted()).withReview(null);
        for (BoxKind kind : BoxKind.FIGHTING) {
            kept = boxes(kind).isEmpty()
                    ? kept
                    : kept.withBoxes(
                            kind, boxes(kind), boxSet(kind).provenance().accepted());
        }
        return kept;
    }

    /** Whether it holds anything that a new draft could not make again. */
    public boolean handWorked() {
        return timing.ticksProvenance().settled()
                || timing.activeProvenance().settled()
                || BoxKind.FIGHTING.stream()
                        .anyMatch(kind -> boxSet(kind).provenance().settled())
                || strike() != null
                || unlinked
                || !lanes().equals(Lanes.NONE)
                || !points().isEmpty()
                || !content.withHitboxes(BoxSet.NONE).equals(FrameContent.TYPE.usual());
    }

    /** Whether a game would get a draft of it that nobody has corrected or accepted. */
    public boolean unchecked() {
        return needsReview()
                || BoxKind.FIGHTING.stream()
                        .anyMatch(kind -> !live(kind).isEmpty() && boxSet(kind).provenance() == Provenance.DRAFTED);
    }

    public boolean needsReview() {
        return review() != null;
    }

    /** Whether the frame counts as active in frame data. */
    public boolean strikes() {
        return !live(BoxKind.HIT).isEmpty() || !projectiles().isEmpty();
    }

    /** The numbers of the hits that this frame can deal. */
    public Set<Integer> hitNumbers() {
        Set<Integer> numbers = new TreeSet<>();
        live(BoxKind.HIT).forEach(box -> numbers.add(box.hit()));
        projectiles().forEach(shot -> numbers.add(shot.hit()));
        return numbers;
    }

    /** Everything on the frame, shifted. */
    public Frame moved(int dx, int dy) {
        return transformed(Transform.shift(dx, dy));
    }

    public Frame transformed(Transform by) {
        Point strike = strike();
        return by.equals(Transform.NONE)
                ? this
                : new Frame(
                        id,
                        drawing,
                        timing,
                        drawingBoxes.transformed(by),
                        content.transformed(by),
                        strike == null ? notes : notes.withStrike(by.ofPixel(strike)),
                        unlinked);
    }

    /** Its hitboxes deal other hits, and are otherwise as they were. */
    public Frame withHitboxNumbers(IntUnaryOperator change) {
        return withBoxes(
                BoxKind.HIT,
                hitboxes().stream()
                        .map(box -> box.withHit(change.applyAsInt(box.hit())))
                        .toList(),
                boxSet(BoxKind.HIT).provenance());
    }

    /** Points its cancels and projectiles at other animations. A cancel into none is dropped. */
    Frame withReferences(UnaryOperator<AnimationId> change) {
        return lanes().cancels().isEmpty() && projectiles().isEmpty()
                ? this
                : withLanes(lanes -> lanes.withCancels(lanes.cancels().stream()
                                .map(cancel -> cancel.withInto(change.apply(cancel.into())))
                                .filter(cancel -> !cancel.into().isNone())
                                .toList()))
                        .withProjectiles(projectiles().stream()
                                .map(shot -> shot.withAnimation(change.apply(shot.animation())))
                                .toList());
    }
}
