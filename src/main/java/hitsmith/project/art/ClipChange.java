package hitsmith.project.art;

import hitsmith.model.Animation;
import hitsmith.model.Frame;
import hitsmith.model.Names;
import hitsmith.model.Review;
import hitsmith.model.SetAside;
import hitsmith.model.Timing;
import hitsmith.model.geometry.Point;
import hitsmith.model.geometry.Transform;
import hitsmith.model.source.ClipFingerprint;
import hitsmith.model.source.DrawingFingerprint;
import hitsmith.problem.Limits;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Carries animations over a change to their clip. Frames whose drawings have left are set aside, and come back with them. */
final class ClipChange {
    private final DrawingMatch match;
    private final Transform canvas;
    /** All that is now known of the clip, and where each old and each current drawing is in that. */
    private final List<DrawingFingerprint> known = new ArrayList<>();

    private final int[] placeOfOld;
    private final int[] placeOfCurrent;

    ClipChange(DrawingMatch match) {
        this.match = match;
        canvas = match.canvasChange();
        List<DrawingFingerprint> olds = match.before().drawings();
        List<DrawingFingerprint> news = match.now().drawings();
        placeOfOld = new int[olds.size()];
        placeOfCurrent = new int[news.size()];
        // An absent drawing stays behind the one that it followed, and behind any new one with a lower number.
        Map<Integer, List<Integer>> absentBefore = new HashMap<>();
        for (int old = 0, next = 0; old < olds.size(); old++) {
            if (match.partnerOf(old) != DrawingMatch.NONE) {
                next = match.partnerOf(old) + 1;
                continue;
            }
            while (next < news.size()
                    && match.formerly(next) == null
                    && news.get(next).number() < olds.get(old).number()) {
                next++;
            }
            absentBefore.computeIfAbsent(next, any -> new ArrayList<>()).add(old);
        }
        for (int current = 0; current <= news.size(); current++) {
            for (int old : absentBefore.getOrDefault(current, List.of())) {
                placeOfOld[old] = known.size();
                known.add(olds.get(old)
                        .withPresent(false)
                        .withFingerprint(olds.get(old).fingerprint().transformed(canvas)));
            }
            if (current < news.size()) {
                placeOfCurrent[current] = known.size();
                known.add(news.get(current));
            }
        }
        IntStream.range(0, olds.size())
                .filter(old -> match.partnerOf(old) != DrawingMatch.NONE)
                .forEach(old -> placeOfOld[old] = placeOfCurrent[match.partnerOf(old)]);
    }

    DrawingMatch match() {
        return match;
    }

    ClipFingerprint fingerprint() {
        return match.now().withDrawings(known);
    }

    /** Where an old drawing is in {@link #fingerprint}. */
    int placeOf(int old) {
        return placeOfOld[old];
    }

    /** How much larger the art is now drawn. */
    double scale() {
        return canvas.scale();
    }

    /**
     * For each animation that shows the clip, the new drawings that it takes. After a split or a cut, a drawing goes where both of its neighbours are shown,
     * or else the one before it, or else the one after. With {@code homeless}, one that has no shown neighbour goes to the first.
     */
    List<List<Integer>> newDrawings(List<Animation> users, IntPredicate wanted, boolean homeless) {
        List<Set<Integer>> shown = users.stream()
                .map(user -> allFrames(user, match.before()).stream()
                        .filter(frame -> frame.drawing() != Frame.NO_DRAWING)
                        .map(frame -> placeOfOld[frame.drawing()])
                        .collect(Collectors.toSet()))
                .toList();
        NavigableSet<Integer> old = IntStream.of(placeOfOld).boxed().collect(Collectors.toCollection(TreeSet::new));
        List<List<Integer>> taken = Stream.<List<Integer>>generate(ArrayList::new)
                .limit(users.size())
                .toList();
        for (int added : match.added().stream().filter(wanted::test).toList()) {
            Integer previous = old.lower(placeOfCurrent[added]);
            Integer next = old.higher(placeOfCurrent[added]);
            int[] claims = shown.stream()
                    .mapToInt(own -> (own.contains(previous) ? 2 : 0) + (own.contains(next) ? 1 : 0))
                    .toArray();
            int best = IntStream.of(claims).max().orElse(0);
            IntStream.range(0, claims.length)
                    .filter(user -> best > 0 ? claims[user] == best : homeless && user == 0)
                    .forEach(user -> taken.get(user).add(added));
        }
        return taken;
    }

    /** {@code newDrawings} are those of the clip's that the animation gains frames for. */
    Animation carry(Animation animation, List<Integer> newDrawings, int tickRate) {
        List<Frame> frames = new ArrayList<>(allFrames(animation, match.before()));
        // Frames keep an order that a person arranged, and otherwise take the art's order.
        boolean inArtOrder = inArtOrder(animation);
        frames.replaceAll(this::carry);
        int ticks = Timing.ticks(1, animation.fps(), tickRate)[0];
        Set<String> ids = frames.stream().map(Frame::id).collect(Collectors.toCollection(HashSet::new));
        for (int added : newDrawings) {
            int drawing = placeOfCurrent[added];
            Frame frame = Frame.of(drawing, known.get(drawing), ticks).withReview(Review.ArtChange.NEW_DRAWING);
            String id = Names.unique(frame.id(), ids);
            ids.add(id);
            frames.add(inArtOrder ? frames.size() : placeFor(drawing, frames), frame.withId(id));
        }
        if (inArtOrder) {
            frames.sort(Comparator.comparingInt(Frame::drawing));
        }
        List<Frame> shown = new ArrayList<>();
        List<SetAside> setAside = new ArrayList<>();
        for (int place = 0; place < frames.size(); place++) {
            Frame frame = frames.get(place);
            if (frame.drawing() == Frame.NO_DRAWING) {
                shown.add(frame);
            } else if (known.get(frame.drawing()).present()) {
                shown.add(frame.withDrawing(Arrays.binarySearch(placeOfCurrent, frame.drawing())));
            } else {
                setAside.add(new SetAside(frame, inArtOrder ? null : place));
            }
        }
        return animation
                .withFrames(List.of())
                .transformed(canvas)
                .withSetAside(setAside)
                .withFrames(shown)
                .withWidth(match.now().width())
                .withHeight(match.now().height());
    }

    private Frame carry(Frame frame) {
        int old = frame.drawing();
        if (old == Frame.NO_DRAWING) {
            return frame.transformed(canvas);
        }
        Point shift = match.shiftOf(old);
        return frame.transformed(shift == null ? canvas : Transform.shift(shift.x(), shift.y()))
                .withDrawing(placeOfOld[old])
                .withReview(match.redrawn(old) ? Review.ArtChange.REDRAWN : frame.review());
    }

    private static boolean inArtOrder(Animation animation) {
        List<Frame> frames = animation.frames();
        return animation.setAside().stream().allMatch(one -> one.place() == null)
                && IntStream.range(1, frames.size())
                        .allMatch(i ->
                                frames.get(i - 1).drawing() <= frames.get(i).drawing());
    }

    /** An animation's frames with those that are set aside among them, all counted by the print's drawings. */
    static List<Frame> allFrames(Animation animation, ClipFingerprint print) {
        int[] present = print.presentIndexes();
        List<Frame> frames = new ArrayList<>();
        animation
                .frames()
                .forEach(frame -> frames.add(frame.withDrawing(
                        frame.drawing() < 0 || frame.drawing() >= present.length
                                ? Frame.NO_DRAWING
                                : present[frame.drawing()])));
        for (SetAside aside : animation.setAside()) {
            Integer place = aside.place();
            frames.add(
                    place == null ? placeFor(aside.frame().drawing(), frames) : Limits.clamp(place, 0, frames.size()),
                    aside.frame());
        }
        return frames;
    }

    /** After the nearest drawing that comes no later in the art. */
    private static int placeFor(int drawing, List<Frame> frames) {
        int place = 0;
        int nearest = Frame.NO_DRAWING;
        for (int i = 0; i < frames.size(); i++) {
            int other = frames.get(i).drawing();
            if (other <= drawing && other >= nearest) {
                nearest = other;
                place = i + 1;
            }
        }
        return place;
    }
}
