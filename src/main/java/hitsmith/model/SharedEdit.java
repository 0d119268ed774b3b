package hitsmith.model;

import static java.util.Objects.requireNonNull;

import hitsmith.model.source.Fingerprint;
import hitsmith.property.Merge;
import hitsmith.property.Patch;
import hitsmith.property.RecordType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Takes an edit of some animations apart, and makes each change where its value is stored: in a move, a drawing, or the animation itself. */
final class SharedEdit {
    /** One edit of a move, by way of one of its directions. */
    private record MoveChange(Animation was, Animation now) {}

    private final AnimationSet before;
    private final List<Animation> changed;
    private final Map<String, SharedMove> moves;
    private final Map<String, List<MoveChange>> moveChanges = new HashMap<>();
    private final Map<Long, DrawingBoxes> drawingChanges = new HashMap<>();
    /** Hurtboxes that a person gave a drafted frame, where its drawing already has others of a person's. Only its other drafts take them. */
    private final Map<Long, DrawingBoxes> draftChanges = new HashMap<>();

    private final SharedDrawings drawings;

    /** {@code changed} has every animation in its place, changed or not. */
    SharedEdit(AnimationSet before, List<Animation> changed) {
        this.before = before;
        this.changed = changed;
        moves = new HashMap<>(before.moves());
        for (int index = 0; index < changed.size(); index++) {
            Animation was = before.views().get(index);
            Animation now = changed.get(index);
            if (was.mirrorOf() == null && now.mirrorOf() == null && !was.equals(now)) {
                changeMove(before.stored().get(index), new MoveChange(was, now));
                changeDrawings(before.stored().get(index), was, now);
            }
        }
        Map<Long, DrawingBoxes> all = new HashMap<>(
                drawingChanges.isEmpty() ? Map.of() : before.drawings().boxes());
        all.putAll(drawingChanges);
        drawings = drawingChanges.isEmpty() ? before.drawings() : new SharedDrawings(Collections.unmodifiableMap(all));
    }

    Map<String, SharedMove> moves() {
        return moves;
    }

    SharedDrawings drawings() {
        return drawings;
    }

    @Nullable
    SharedMove move(StoredAnimation direction) {
        return moves.get(direction.move());
    }

    private void changeMove(StoredAnimation direction, MoveChange change) {
        SharedMove move = move(direction);
        if (move != null) {
            Map<Integer, List<FrameTiming>> timelines = new HashMap<>(move.timelines());
            timelines.replaceAll((length, timeline) -> IntStream.range(0, length)
                    .mapToObj(i -> retimed(timeline.get(i), length, i, change))
                    .toList());
            moves.put(move.name(), new SharedMove(move.name(), retuned(move.tuning(), change), timelines));
            moveChanges.computeIfAbsent(move.name(), any -> new ArrayList<>()).add(change);
        }
    }

    private static Tuning retuned(Tuning tuning, MoveChange change) {
        return alsoChanged(Tuning.TYPE, change.was().tuning(), change.now().tuning(), tuning);
    }

    private static FrameTiming retimed(FrameTiming timing, int length, int frame, MoveChange change) {
        List<Frame> was = change.was().frames();
        List<Frame> now = change.now().frames();
        if (was.size() != length
                || now.size() != length
                || !was.get(frame).id().equals(now.get(frame).id())) {
            return timing;
        }
        FrameTiming old = was.get(frame).timing();
        FrameTiming next = now.get(frame).timing();
        // Accepting one direction's draft does not switch a frame of another.
        boolean onlyAccepted = next.activeProvenance() == Provenance.ACCEPTED
                && next.active() == old.active()
                && next.active() != timing.active();
        return alsoChanged(
                FrameTiming.TYPE, old, onlyAccepted ? next.withActiveProvenance(old.activeProvenance()) : next, timing);
    }

    /** Makes the change from {@code was} to {@code now} in a value that may differ from both. Where they clash, the change wins. */
    private static <R> R alsoChanged(RecordType<R> type, R was, R now, R value) {
        return new Merge<>(was, now, value, "", conflict -> {}).result(type::merged);
    }

    private void changeDrawings(StoredAnimation animation, Animation was, Animation now) {
        // Most edits leave the frames in their places, and a drag makes one on every screen refresh.
        boolean inPlace = was.frames().size() == now.frames().size()
                && IntStream.range(0, was.frames().size())
                        .allMatch(i -> was.frames()
                                .get(i)
                                .id()
                                .equals(now.frames().get(i).id()));
        Map<String, Frame> frames = inPlace ? Map.of() : byId(now);
        for (int i = 0; i < was.frames().size() && Objects.equals(was.clip(), now.clip()); i++) {
            Fingerprint drawing = animation.frames().get(i).shared();
            Frame old = was.frames().get(i);
            Frame frame = inPlace ? now.frames().get(i) : frames.get(old.id());
            if (drawing != null
                    && frame != null
                    && AnimationSet.sameDrawing(old, frame)
                    && !old.drawingBoxes().equals(frame.drawingBoxes())) {
                changeDrawing(
                        drawing.hash(),
                        old.drawingBoxes().measuredFrom(drawing.corner()),
                        frame.drawingBoxes().measuredFrom(drawing.corner()));
            }
        }
    }

    /** The first frame to change a drawing decides it. A draft never replaces a person's boxes. */
    private void changeDrawing(long hash, DrawingBoxes was, DrawingBoxes now) {
        DrawingBoxes shared = requireNonNull(before.drawings().boxes().get(hash));
        boolean hurtboxes = !was.hurtboxes().equals(now.hurtboxes())
                && SharedDrawings.follows(shared.hurtboxes(), was.hurtboxes())
                && (now.hurtboxes().provenance() != Provenance.DRAFTED
                        || shared.hurtboxes().provenance() == Provenance.DRAFTED);
        DrawingBoxes next = alsoChanged(DrawingBoxes.TYPE, was, now, shared)
                .withHurtboxes(hurtboxes ? now.hurtboxes() : shared.hurtboxes());
        if (!next.equals(shared)) {
            drawingChanges.putIfAbsent(hash, next);
        }
        if (!hurtboxes
                && was.hurtboxes().provenance() == Provenance.DRAFTED
                && now.hurtboxes().provenance().settled()) {
            draftChanges.putIfAbsent(hash, now);
            drawingChanges.putIfAbsent(hash, shared);
        }
    }

    private static Map<String, Frame> byId(Animation animation) {
        return animation.frames().stream().collect(Collectors.toMap(Frame::id, frame -> frame));
    }

    /** Whether the edit has changed the animation, its move or one of its drawings. */
    boolean reaches(int index) {
        return !changed.get(index).equals(before.views().get(index))
                || inherits(before.stored().get(index));
    }

    /** Whether the edit has changed its move or one of its drawings. */
    boolean inherits(StoredAnimation animation) {
        return moveChanges.containsKey(animation.move())
                || (!drawingChanges.isEmpty()
                        && animation.frames().stream()
                                .anyMatch(frame -> frame.shared() != null
                                        && drawingChanges.containsKey(
                                                frame.shared().hash())));
    }

    /** An animation after the edit: what it now inherits, with whatever the edit set on it directly. */
    Animation result(int index) {
        StoredAnimation stored = before.stored().get(index);
        Animation was = before.views().get(index);
        Animation now = changed.get(index);
        if (!inherits(stored) || now.mirrorOf() != null) {
            return now;
        }
        Animation inherited = withOwnValuesChanged(stored).completed(move(stored), drawings);
        Map<String, Frame> old = byId(was);
        Map<String, Frame> fresh = byId(inherited);
        Animation result = now.withTuning(
                        Patch.between(Tuning.TYPE, was.tuning(), now.tuning()).over(inherited.tuning()))
                .withEachFrame(frame -> {
                    Frame earlier = old.get(frame.id());
                    Frame next = earlier == null || !AnimationSet.sameDrawing(earlier, frame)
                            ? frame
                            : Patch.between(Frame.TYPE, earlier, frame).over(fresh.get(frame.id()));
                    return next.equals(frame) ? frame : next;
                });
        return result.equals(now) ? now : result;
    }

    /** What a direction has in place of its move's values takes the edit too. A frame gives up hurtboxes that were only a draft. */
    private StoredAnimation withOwnValuesChanged(StoredAnimation stored) {
        Patch<Tuning> tuning = stored.tuning();
        List<StoredFrame> frames = new ArrayList<>(stored.frames());
        for (MoveChange change : moveChanges.getOrDefault(stored.move(), List.of())) {
            tuning = tuning.changed(values -> retuned(values, change));
            for (int i = 0; i < frames.size(); i++) {
                int index = i;
                StoredFrame frame = frames.get(i);
                frames.set(
                        i,
                        frame.with(
                                frame.timing().changed(values -> retimed(values, frames.size(), index, change)),
                                frame.boxes()));
            }
        }
        frames.replaceAll(frame -> frame.with(frame.timing(), withoutOutdated(frame)));
        return new StoredAnimation(stored.own(), stored.move(), tuning, frames);
    }

    private Patch<DrawingBoxes> withoutOutdated(StoredFrame frame) {
        DrawingBoxes was = before.drawings().boxesOn(frame.shared());
        DrawingBoxes now = drawings.boxesOn(frame.shared());
        if (was == null || now == null || frame.boxes().isEmpty()) {
            return frame.boxes();
        }
        return frame.boxes()
                .only(property -> property.equals(DrawingBoxes.POINTS)
                        || was.hurtboxes().equals(now.hurtboxes())
                        || !SharedDrawings.follows(frame.boxes().values().hurtboxes(), was.hurtboxes()))
                .changed(own -> withDraftReplaced(frame, own)
                        .withPoints(
                                alsoChanged(DrawingBoxes.TYPE, was, now, own).points()));
    }

    private DrawingBoxes withDraftReplaced(StoredFrame frame, DrawingBoxes own) {
        DrawingBoxes given = new SharedDrawings(draftChanges).boxesOn(frame.shared());
        return given != null && own.hurtboxes().provenance() == Provenance.DRAFTED
                ? own.withHurtboxes(given.hurtboxes())
                : own;
    }
}
