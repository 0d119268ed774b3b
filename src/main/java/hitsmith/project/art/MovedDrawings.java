package hitsmith.project.art;

import static java.util.Objects.requireNonNull;

import hitsmith.model.Animation;
import hitsmith.model.Fighter;
import hitsmith.model.Frame;
import hitsmith.model.Hit;
import hitsmith.model.SetAside;
import hitsmith.model.geometry.Point;
import hitsmith.model.source.ClipFingerprint;
import hitsmith.model.source.DrawingFingerprint;
import hitsmith.model.source.Fingerprint;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Takes a person's work along with a drawing that has left one clip for another, as when tags or a sheet's layout change. */
final class MovedDrawings {
    /**
     * A drawing that is no longer in its clip, as one animation showed it.
     *
     * @param place its index in its clip's new print
     * @param frame null where the animation had dropped it
     * @param moves false where the drawing went earlier, or with its whole clip. It may yet come back, so its work is only copied
     */
    private record Departure(
            int animation,
            int place,
            Fingerprint drawing,
            @Nullable Frame frame,
            boolean moves) {
        boolean worked() {
            return frame != null && frame.handWorked();
        }
    }

    private final Map<Long, List<Departure>> departures = new HashMap<>();
    private final boolean recut;

    MovedDrawings(boolean recut) {
        this.recut = recut;
    }

    /** A drawing may have been recoloured on its way. */
    private static long key(Fingerprint drawing) {
        return drawing.outline() == 0 ? drawing.hash() : drawing.outline();
    }

    private static Set<Long> keys(List<DrawingFingerprint> drawings) {
        return drawings.stream()
                .map(DrawingFingerprint::fingerprint)
                .flatMap(print -> Stream.of(print.hash(), print.outline()))
                .filter(key -> key != 0)
                .collect(Collectors.toSet());
    }

    /** The hashes of the drawings that one clip has lost and another has gained. */
    static Set<Long> hashes(List<ClipFingerprint> before, List<ClipFingerprint> now, int[] successor) {
        List<Fingerprint> lost = new ArrayList<>();
        Map<Integer, Set<Long>> had = new HashMap<>();
        for (int old = 0; old < successor.length; old++) {
            Set<Long> has =
                    successor[old] < 0 ? Set.of() : keys(now.get(successor[old]).drawings());
            before.get(old).drawings().stream()
                    .map(DrawingFingerprint::fingerprint)
                    .filter(print -> !print.blank() && !has.contains(key(print)))
                    .forEach(lost::add);
            had.put(successor[old], keys(before.get(old).present()));
        }
        Map<Long, List<Fingerprint>> lostByKey = lost.stream().collect(Collectors.groupingBy(MovedDrawings::key));
        Set<Long> moved = new HashSet<>();
        for (int clip = 0; clip < now.size(); clip++) {
            for (DrawingFingerprint drawing : now.get(clip).drawings()) {
                Set<Long> keys = keys(List.of(drawing));
                if (Collections.disjoint(had.getOrDefault(clip, Set.of()), keys)) {
                    keys.stream()
                            .flatMap(key -> lostByKey.getOrDefault(key, List.of()).stream())
                            .forEach(print -> Collections.addAll(moved, print.hash(), drawing.hash()));
                }
            }
        }
        return moved;
    }

    /** Notes what a clip lacks, from the animations that showed it before the change. */
    void depart(ClipChange change, Fighter fighter, List<Integer> users) {
        ClipFingerprint before = change.match().before();
        if (users.isEmpty() || change.fingerprint().drawings().stream().allMatch(DrawingFingerprint::present)) {
            return;
        }
        Map<Integer, Departure> shown = new HashMap<>();
        for (int user : users) {
            for (Frame frame : ClipChange.allFrames(fighter.animations().get(user), before)) {
                if (frame.drawing() != Frame.NO_DRAWING) {
                    shown.merge(
                            frame.drawing(),
                            departure(change, user, frame.drawing(), frame),
                            (first, other) -> first.worked() || !other.worked() ? first : other);
                }
            }
        }
        for (int old = 0; old < before.drawings().size(); old++) {
            DrawingFingerprint drawing = before.drawings().get(old);
            Departure departure = shown.getOrDefault(old, departure(change, users.get(0), old, null));
            if (change.match().partnerOf(old) == DrawingMatch.NONE
                    && !drawing.fingerprint().blank()
                    && (drawing.present() || departure.worked())) {
                departures
                        .computeIfAbsent(key(drawing.fingerprint()), any -> new ArrayList<>())
                        .add(departure);
            }
        }
    }

    private Departure departure(ClipChange change, int animation, int old, @Nullable Frame frame) {
        DrawingFingerprint drawing = change.match().before().drawings().get(old);
        return new Departure(
                animation,
                change.placeOf(old),
                drawing.fingerprint(),
                frame,
                recut || (drawing.present() && !change.match().now().drawings().isEmpty()));
    }

    /** The drawing that left just now comes before one that left earlier, and the same pixels before the same outline. */
    private @Nullable Departure take(Fingerprint drawing) {
        Departure found = Stream.of(drawing.hash(), drawing.outline())
                .flatMap(key -> departures.getOrDefault(key, List.of()).stream())
                .min(Comparator.comparing((Departure one) -> !one.moves())
                        .thenComparing(one -> one.drawing().hash() != drawing.hash()))
                .orElse(null);
        if (found != null) {
            requireNonNull(departures.get(key(found.drawing()))).remove(found);
        }
        return found;
    }

    /** Gives the frames that are new to an animation, and so still bare, the work that their drawings had elsewhere. */
    void arrive(List<Animation> animations, int index, List<DrawingFingerprint> clip, Predicate<Frame> bare) {
        Animation animation = animations.get(index);
        List<Frame> frames = new ArrayList<>();
        for (Frame frame : animation.frames()) {
            Fingerprint drawing = bare.test(frame) ? clip.get(frame.drawing()).fingerprint() : null;
            Departure from = drawing == null ? null : take(drawing);
            if (drawing == null || from == null) {
                frames.add(frame);
                continue;
            }
            Frame work = from.frame();
            if (work != null && from.worked()) {
                Point shift = drawing.shiftFrom(from.drawing());
                frames.add(work.moved(shift.x(), shift.y()).withId(frame.id()).withDrawing(frame.drawing()));
                animation = withHits(animation, animations.get(from.animation()), work);
            } else if (work != null || !recut) {
                frames.add(frame);
            }
            if (from.moves()) {
                animations.set(from.animation(), emptied(animations.get(from.animation()), from));
            }
        }
        animations.set(index, animations.get(index).withFrames(frames).withHits(animation.hits()));
    }

    /** Tuned hits come along, where they would not replace others. */
    private static Animation withHits(Animation to, Animation from, Frame work) {
        Animation tuned = to;
        for (Hit hit : from.hits()) {
            if (work.hitNumbers().contains(hit.number())
                    && to.hits().stream().noneMatch(own -> own.number() == hit.number())) {
                tuned = tuned.withHit(hit);
            }
        }
        return tuned;
    }

    private static Animation emptied(Animation animation, Departure from) {
        List<SetAside> setAside = new ArrayList<>(animation.setAside());
        IntStream.range(0, setAside.size())
                .filter(i -> setAside.get(i).frame().drawing() == from.place()
                        && setAside.get(i).frame().handWorked() == from.worked())
                .findFirst()
                .ifPresent(i -> setAside.set(i, setAside.get(i).emptied()));
        return animation.withSetAside(setAside);
    }
}
