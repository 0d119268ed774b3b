package hitsmith.edit;

import hitsmith.model.Animation;
import hitsmith.model.Box;
import hitsmith.model.BoxKind;
import hitsmith.model.Frame;
import hitsmith.model.geometry.Point;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.IntPredicate;
import java.util.stream.Stream;

/** Carries a box to more frames, or takes it from some, as a drag on its bar does. */
public final class TrackEdits {
    private TrackEdits() {}

    /** The track leaves the frames of one run that are not in the other, and gains the rest. */
    public static EditState stretched(EditState work, Track track, Track.Run from, Track.Run to) {
        return changed(work, track, from::holds, to::holds);
    }

    /** Puts the track on the selected frames, or takes it from them. */
    public static EditState covering(EditState work, Track track, boolean on) {
        IntPredicate selected = work.selection().frames()::contains;
        return changed(work, track, selected, frame -> on && selected.test(frame));
    }

    private static EditState changed(EditState work, Track track, IntPredicate from, IntPredicate to) {
        Animation before = work.animation();
        NavigableSet<Integer> had = new TreeSet<>(Track.shapesIn(work.fighter(), before)
                .getOrDefault(track, new TreeMap<>())
                .keySet());
        List<Frame> frames = new ArrayList<>(before.frames());
        for (int i = 0; i < frames.size(); i++) {
            Frame frame = frames.get(i);
            if (to.test(i) && !had.contains(i)) {
                int near = nearest(had, i);
                frames.set(
                        i,
                        (track.leadsAHit()
                                        ? striking(work, track.hit(), frame, near)
                                        : carried(track, before.frames().get(near), frame))
                                .withReview(null));
            } else if (from.test(i) && !to.test(i)) {
                frames.set(i, without(track, frame).withReview(null));
            }
        }
        return work.withAnimation(animation -> HitNumbers.separated(before, animation.withFrames(frames)));
    }

    private static int nearest(NavigableSet<Integer> frames, int frame) {
        return Stream.of(frames.floor(frame), frames.ceiling(frame))
                .filter(Objects::nonNull)
                .min(Comparator.comparingInt(other -> Math.abs(other - frame)))
                .orElse(frame);
    }

    /** A frame's own switched-off hitboxes fit its drawing, so they come before a copy. A frame of another hit stays as it is. */
    private static Frame striking(EditState work, int hit, Frame frame, int near) {
        return !frame.live(BoxKind.HIT).isEmpty()
                ? frame
                : work.fighter()
                        .withSomeHitbox(work.animation(), near, frame)
                        .withHitboxNumbers(any -> hit)
                        .correctActive(true);
    }

    private static Frame carried(Track track, Frame source, Frame frame) {
        Item item = track.itemOn(source);
        Box box = item == null ? null : item.boxOn(source);
        if (box != null && track.layer() instanceof Layer.Boxes layer) {
            return box.hit() == track.hit() && !frame.hitNumbers().contains(track.hit())
                    ? frame
                    : frame.correctBoxes(
                            layer.kind(),
                            Stream.concat(frame.boxes(layer.kind()).stream(), Stream.of(box))
                                    .toList());
        }
        Point point = source.points().get(track.name());
        return point == null || track.layer() != Layer.Marker.POINT
                ? frame
                : ItemEdits.withPoints(frame, points -> points.put(track.name(), point));
    }

    /** The last hit of a frame is only switched off, so that its boxes come back with the bar. */
    private static Frame without(Track track, Frame frame) {
        if (!(track.layer() instanceof Layer.Boxes layer)) {
            return ItemEdits.withPoints(frame, points -> points.remove(track.name()));
        }
        Item item = track.itemOn(frame);
        List<Box> kept = frame.boxes(layer.kind()).stream()
                .filter(box -> track.leadsAHit() ? box.hit() != track.hit() : item == null || box.id() != item.id())
                .toList();
        return track.leadsAHit() && kept.isEmpty()
                ? frame.correctActive(false)
                : frame.correctBoxes(layer.kind(), kept);
    }
}
