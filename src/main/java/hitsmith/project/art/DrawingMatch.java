package hitsmith.project.art;

import hitsmith.model.geometry.Point;
import hitsmith.model.geometry.Transform;
import hitsmith.model.source.ClipFingerprint;
import hitsmith.model.source.DrawingFingerprint;
import hitsmith.model.source.Fingerprint;
import hitsmith.problem.Limits;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Pairs the drawings that a clip is known to have had with those that it has now: the same pixels first, then the same
 * outline, then whatever has taken a drawing's place. Old drawings are counted with the absent ones among them.
 */
final class DrawingMatch {
    static final int NONE = -1;

    /** A canvas that changes by less than this has only gained or lost a margin. */
    private static final double LEAST_SCALE = 1.2;
    /** Past this many pairs of drawings, repeats of one drawing are simply paired in order. */
    private static final long MOST_ALIGNED = 4_000_000;

    private final ClipFingerprint before;
    private final ClipFingerprint now;
    private final List<DrawingFingerprint> olds;
    private final List<DrawingFingerprint> news;
    private final Set<Long> foreign;
    private final int[] partner;
    private final int[] source;

    /** A drawing whose hash is {@code foreign} has come from another clip or gone to one, so it is no redrawing. */
    DrawingMatch(ClipFingerprint before, ClipFingerprint now, Set<Long> foreign) {
        this.before = before;
        this.now = now;
        this.foreign = foreign;
        olds = before.drawings();
        news = now.drawings();
        partner = new int[olds.size()];
        source = new int[news.size()];
        Arrays.fill(partner, NONE);
        Arrays.fill(source, NONE);
        pairInOrder();
        // One drawing may be used twice at different places, so an exact match comes first.
        pairBy(print -> List.of(print.hash(), print.corner()));
        pairBy(Fingerprint::hash);
        pairUniqueOutlines();
        pairInGaps();
    }

    private void pair(int old, int current) {
        partner[old] = current;
        source[current] = old;
    }

    private Fingerprint was(int old) {
        return olds.get(old).fingerprint();
    }

    private Fingerprint is(int current) {
        return news.get(current).fingerprint();
    }

    /** Pairs as many identical drawings as keep their order, so that repeats of one stay on their own side of an edit. */
    private void pairInOrder() {
        int[] present = before.presentIndexes();
        if (present.length == news.size()
                && IntStream.range(0, present.length)
                        .allMatch(i -> was(present[i]).hash() == is(i).hash()
                                && olds.get(present[i]).number() == news.get(i).number())) {
            IntStream.range(0, present.length).forEach(i -> pair(present[i], i));
        } else if ((long) olds.size() * news.size() <= MOST_ALIGNED) {
            int[][] best = new int[olds.size() + 1][news.size() + 1];
            for (int old = olds.size() - 1; old >= 0; old--) {
                for (int current = news.size() - 1; current >= 0; current--) {
                    best[old][current] = Math.max(
                            best[old + 1][current + 1] + worth(old, current),
                            Math.max(best[old + 1][current], best[old][current + 1]));
                }
            }
            for (int old = 0, current = 0; old < olds.size() && current < news.size(); ) {
                if (worth(old, current) > 0 && best[old][current] == best[old + 1][current + 1] + worth(old, current)) {
                    pair(old++, current++);
                } else if (best[old][current] == best[old + 1][current]) {
                    old++;
                } else {
                    current++;
                }
            }
        }
    }

    /** Among identical drawings, the likeliest is in the same file, in the same place, and was there a moment ago. */
    private int worth(int old, int current) {
        return was(old).hash() != is(current).hash()
                ? 0
                : 16
                        + (olds.get(old).number() == news.get(current).number() ? 4 : 0)
                        + (was(old).corner().equals(is(current).corner()) ? 2 : 0)
                        + (olds.get(old).present() ? 1 : 0);
    }

    /** Those that were present come first. */
    private List<Integer> unpairedOlds(int from, int to) {
        return IntStream.range(from, to)
                .filter(old -> partner[old] == NONE)
                .boxed()
                .sorted(Comparator.comparing(old -> !olds.get(old).present()))
                .toList();
    }

    private void pairBy(Function<Fingerprint, Object> key) {
        Map<Object, Deque<Integer>> free = new HashMap<>();
        added().forEach(current -> free.computeIfAbsent(key.apply(is(current)), any -> new ArrayDeque<>())
                .add(current));
        for (int old : unpairedOlds(0, olds.size())) {
            Deque<Integer> alike = free.get(key.apply(was(old)));
            if (alike != null && !alike.isEmpty()) {
                pair(old, alike.remove());
            }
        }
    }

    private void pairUniqueOutlines() {
        Map<Long, List<Integer>> free = added().stream()
                .filter(current -> !foreign.contains(is(current).hash()))
                .collect(Collectors.groupingBy(current -> is(current).outline()));
        unpairedOlds(0, olds.size()).stream()
                .filter(old -> !foreign.contains(was(old).hash()))
                .collect(Collectors.groupingBy(old -> was(old).outline()))
                .forEach((outline, alike) -> {
                    List<Integer> found = free.getOrDefault(outline, List.of());
                    if (outline != 0 && alike.size() == 1 && found.size() == 1) {
                        pair(alike.get(0), found.get(0));
                    }
                });
    }

    /** A drawing that is gone, with an unknown one in its place, was redrawn. */
    private void pairInGaps() {
        for (int start = 0, end; start < olds.size(); start = end + 1) {
            end = start;
            while (end < olds.size() && partner[end] == NONE) {
                end++;
            }
            List<Integer> gone = unpairedOlds(start, end).stream()
                    .filter(old -> !foreign.contains(was(old).hash()))
                    .toList();
            List<Integer> come = new ArrayList<>();
            for (int current = start == 0 ? 0 : partner[start - 1] + 1;
                    !gone.isEmpty() && current < news.size() && source[current] == NONE;
                    current++) {
                if (!foreign.contains(is(current).hash())) {
                    come.add(current);
                }
            }
            if (!come.isEmpty()
                    && olds.get(start).number() >= 0
                    && news.get(come.get(0)).number() >= 0) {
                pairByNumber(gone, come, renumbering(start - 1));
                pairByNumber(gone, come, renumbering(end));
            } else {
                List<Integer> redrawn =
                        gone.stream().limit(come.size()).sorted().toList();
                IntStream.range(0, redrawn.size()).forEach(i -> pair(redrawn.get(i), come.get(i)));
            }
        }
    }

    /** How far a paired drawing's file number has changed, as it does when a frame is inserted before it. */
    private int renumbering(int old) {
        return old < 0 || old >= olds.size()
                ? 0
                : news.get(partner[old]).number() - olds.get(old).number();
    }

    private void pairByNumber(List<Integer> gone, List<Integer> come, int renumbering) {
        Map<Integer, Integer> byNumber = new HashMap<>();
        come.forEach(current -> byNumber.put(news.get(current).number(), current));
        for (int old : gone) {
            Integer current = byNumber.get(olds.get(old).number() + renumbering);
            if (current != null && partner[old] == NONE && source[current] == NONE) {
                pair(old, current);
            }
        }
    }

    ClipFingerprint before() {
        return before;
    }

    ClipFingerprint now() {
        return now;
    }

    /** Where an old drawing is now, or {@link #NONE}. */
    int partnerOf(int old) {
        return partner[old];
    }

    /** What a drawing was, or null if it is new. */
    @Nullable
    DrawingFingerprint formerly(int current) {
        return source[current] == NONE ? null : olds.get(source[current]);
    }

    List<Integer> added() {
        return IntStream.range(0, source.length)
                .filter(current -> source[current] == NONE)
                .boxed()
                .toList();
    }

    /** Other colours on the same outline are no redrawing: the same boxes fit. */
    boolean redrawn(int old) {
        return partner[old] != NONE
                && was(old).hash() != is(partner[old]).hash()
                && !was(old).sameOutline(is(partner[old]));
    }

    /** How far a drawing has moved in its frame; null if that cannot be told. */
    @Nullable
    Point shiftOf(int old) {
        return partner[old] == NONE || redrawn(old) || was(old).blank()
                ? null
                : is(partner[old]).shiftFrom(was(old));
    }

    /** How the canvas itself has changed under the art, which is how the origin must change. */
    Transform canvasChange() {
        Point shift = canvasShift();
        double scale = scale();
        return scale != 1 ? Transform.scaling(scale) : Transform.shift(shift.x(), shift.y());
    }

    /**
     * Art that was drawn again at another size has a canvas of the same shape and no drawing that it had before.
     * Its corners lie nearer to where scaling would put them than to where a larger canvas would.
     */
    private double scale() {
        double scale = (double) now.height() / before.height();
        List<Integer> drawn = IntStream.range(0, olds.size())
                .filter(old -> partner[old] != NONE
                        && !was(old).blank()
                        && !is(partner[old]).blank())
                .boxed()
                .toList();
        if (!resizes(before.width(), before.height(), now.width(), now.height())
                || drawn.isEmpty()
                || !drawn.stream().allMatch(this::redrawn)) {
            return 1;
        }
        ToIntFunction<Transform> error = change -> drawn.stream()
                .mapToInt(old -> {
                    Point expected = change.of(was(old).corner());
                    Point found = is(partner[old]).corner();
                    return Math.abs(expected.x() - found.x()) + Math.abs(expected.y() - found.y());
                })
                .sum();
        Point grown = new Point(now.width() - before.width(), now.height() - before.height());
        int leastByShifting = IntStream.of(0, grown.x() / 2, grown.x())
                .flatMap(dx ->
                        IntStream.of(0, grown.y() / 2, grown.y()).map(dy -> error.applyAsInt(Transform.shift(dx, dy))))
                .min()
                .orElseThrow();
        return error.applyAsInt(Transform.scaling(scale)) <= leastByShifting ? scale : 1;
    }

    /** Whether a canvas has kept its shape, to a pixel, and is clearly larger or smaller. */
    static boolean resizes(int width, int height, int newWidth, int newHeight) {
        double scale = (double) newHeight / height;
        return Math.abs(width * scale - newWidth) <= 1 && Math.max(scale, 1 / scale) >= LEAST_SCALE;
    }

    private Point canvasShift() {
        Point grown = new Point(now.width() - before.width(), now.height() - before.height());
        List<Point> shifts = IntStream.range(0, olds.size())
                .mapToObj(this::shiftOf)
                .filter(Objects::nonNull)
                .toList();
        if (!shifts.isEmpty()) {
            return !grown.equals(Point.ZERO) || Set.copyOf(shifts).size() == 1 ? commonest(shifts) : Point.ZERO;
        }
        List<Point> corners = IntStream.range(0, olds.size())
                .filter(old ->
                        redrawn(old) && !was(old).blank() && !is(partner[old]).blank())
                .mapToObj(old -> is(partner[old]).shiftFrom(was(old)))
                .toList();
        if (corners.isEmpty()) {
            return new Point(grown.x() / 2, grown.y() / 2);
        }
        return new Point(
                edge(corners.stream().map(Point::x).toList(), grown.x()),
                edge(corners.stream().map(Point::y).toList(), grown.y()));
    }

    /** With every drawing changed, their corners say where the canvas grew: if they disagree, on one side or on both alike. */
    private static int edge(List<Integer> shifts, int grown) {
        int commonest = commonest(shifts);
        if (2 * Collections.frequency(shifts, commonest) > shifts.size()) {
            return Limits.clamp(commonest, Math.min(0, grown), Math.max(0, grown));
        }
        int median = shifts.stream().sorted().toList().get(shifts.size() / 2);
        return Collections.min(List.of(grown / 2, 0, grown), Comparator.comparingInt(side -> Math.abs(side - median)));
    }

    private static <T> T commonest(List<T> values) {
        Map<T, Integer> votes = new LinkedHashMap<>();
        values.forEach(value -> votes.merge(value, 1, Integer::sum));
        return Collections.max(votes.entrySet(), Map.Entry.comparingByValue()).getKey();
    }
}
