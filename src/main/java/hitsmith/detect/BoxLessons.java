package hitsmith.detect;

import static java.util.Objects.requireNonNull;

import hitsmith.detect.net.Head;
import hitsmith.detect.net.HeadFit;
import hitsmith.model.BodyStyle;
import hitsmith.model.Box;
import hitsmith.model.DraftSettings;
import hitsmith.model.Facing;
import hitsmith.model.geometry.Rect;
import hitsmith.model.geometry.Shape;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Learns how one kind of box is drawn: the net's last layer first, and then how many boxes, how tight, and with what margins. */
final class BoxLessons {
    private static final double STIFFNESS = 0.02;
    /** The head is fitted to about this many cells, however many lessons there are. */
    private static final int MOST_CELLS = 30_000;
    /** The rest is tried out on this many lessons. */
    private static final int MOST_TRIED = 48;
    /** A margin counts for half when it rests on this many lessons. */
    private static final double HALF_TRUST = 2;

    /** Bodies are all alike, but a few jabs say little about a kick. */
    private static final double HIT_CAUTION = 5;

    /** One nudged box says little about other poses. This fades with the square of the number of lessons. */
    private static final double BODY_CAUTION = 4;

    private static final int FEW = 4;

    /** What a lesson must add to the overlap on moves that it was not taught from. */
    private static final double LEAST_GAIN = 0.01;

    private record Taught(Pose pose, List<Rect> boxes) {}

    private final boolean body;
    private final List<List<Taught>> moves = new ArrayList<>();

    BoxLessons(boolean body) {
        this.body = body;
    }

    /** One move's boxes, by pose. */
    void add(Passage passage, Map<Integer, List<Rect>> boxes) {
        List<Taught> lessons = new TreeMap<>(boxes)
                .entrySet().stream()
                        .map(one -> new Taught(passage.pose(one.getKey()), one.getValue()))
                        .filter(one -> !one.boxes.isEmpty() && one.pose.sprite().bounds() != null)
                        .toList();
        if (!lessons.isEmpty()) {
            moves.add(lessons);
        }
    }

    /** Empty unless it helps. */
    Optional<BoxStyle> teach(BoxStyle start, DraftSettings settings) {
        return Trial.helps(
                        moves,
                        2,
                        start,
                        some -> teach(start, some, settings, MOST_CELLS / 4),
                        (style, move) -> agreement(style, move, settings),
                        LEAST_GAIN)
                ? Optional.of(teach(start, moves, settings, MOST_CELLS))
                : Optional.empty();
    }

    private double agreement(BoxStyle style, List<Taught> move, DraftSettings settings) {
        return spread(move, FEW).parallelStream()
                .mapToDouble(lesson -> Regions.overlap(drafted(style, lesson.pose, settings), lesson.boxes))
                .average()
                .orElseThrow();
    }

    private List<Rect> drafted(BoxStyle style, Pose pose, DraftSettings settings) {
        return body && settings.body() != BodyStyle.TIGHT
                ? Box.rects(BodyParts.of(pose, style, settings.body(), true))
                : style.boxes(pose, body, body ? settings.hurtDetail() : settings.hitDetail());
    }

    private static List<Taught> spread(List<Taught> lessons, int most) {
        int count = Math.min(most, lessons.size());
        return IntStream.range(0, count)
                .mapToObj(i -> lessons.get(i * lessons.size() / count))
                .toList();
    }

    private BoxStyle teach(BoxStyle start, List<List<Taught>> taught, DraftSettings settings, int mostCells) {
        List<Taught> lessons = taught.stream().flatMap(List::stream).toList();
        int[] counts = lessons.stream()
                .mapToInt(lesson -> lesson.boxes().size())
                .sorted()
                .toArray();
        // One frame with one box does not show that a limb never gets its own.
        int most = counts.length < FEW
                ? Math.max(start.most(), counts[counts.length - 1])
                : counts[counts.length * 9 / 10];
        BoxStyle style = start.withHead(refitted(start.head(), lessons, mostCells))
                .withMost(most)
                .withMargins(BoxStyle.NO_MARGINS)
                .withReachesFeet(
                        2 * lessons.stream().filter(BoxLessons::reachesFeet).count() >= lessons.size());
        List<Taught> tried = spread(lessons, MOST_TRIED);
        List<ChanceMap> maps = tried.parallelStream()
                .map(lesson -> style.map(lesson.pose(), body))
                .toList();
        Function<Double, List<List<Rect>>> finding =
                gain -> maps.parallelStream().map(map -> map.boxes(most, gain)).toList();
        double wanted = tried.stream().mapToInt(lesson -> lesson.boxes().size()).sum();
        double gain = Collections.min(
                List.of(start.leastGain(), start.leastGain() / 3, start.leastGain() * 2),
                Comparator.comparingDouble(one -> Math.abs(
                        finding.apply(one).stream().mapToInt(List::size).sum() - wanted)));
        boolean parts = body && settings.body() != BodyStyle.TIGHT;
        List<List<Rect>> found = parts
                ? maps.parallelStream()
                        .map(map ->
                                Box.rects(map.parts(most < 3 || settings.body() == BodyStyle.ONE, most > 1 ? gain : 1)))
                        .toList()
                : finding.apply(gain);
        // A frame or two cannot show that boxes may stand clear of the art.
        return (lessons.size() < FEW + (body ? 0 : HIT_CAUTION)
                        ? Stream.of(start.slack())
                        : Stream.of(start.slack(), 0.0, 0.15, 1.0))
                .map(slack -> style.withLeastGain(gain).withSlack(slack))
                .flatMap(one -> Stream.of(one, one.withMargins(margins(one, tried, found, parts))))
                .map(one -> Map.entry(one, overlap(one, tried, found, parts)))
                .reduce((best, next) -> next.getValue() > best.getValue() ? next : best)
                .orElseThrow()
                .getKey();
    }

    private static boolean reachesFeet(Taught lesson) {
        return requireNonNull(Shape.around(lesson.boxes)).bottom()
                >= requireNonNull(lesson.pose.sprite().bounds()).bottom() - lesson.pose.unit() / 20;
    }

    private Head refitted(Head start, List<Taught> lessons, int mostCells) {
        HeadFit fit = new HeadFit();
        int cells = lessons.stream()
                .mapToInt(lesson -> lesson.pose().features()[0].length)
                .sum();
        // Odd, so that it does not fall on the same columns in every row.
        int stride = (cells / mostCells) | 1;
        for (Taught lesson : lessons) {
            CellGrid grid = lesson.pose().grid();
            float[] truth = grid.coverage(lesson.boxes());
            for (int cell = 0; cell < truth.length; cell += stride) {
                fit.add(lesson.pose().features(), cell, truth[cell], (float) (stride / (grid.unit() * grid.unit())));
            }
        }
        return fit.from(start, STIFFNESS + (body ? BODY_CAUTION / lessons.size() : HIT_CAUTION) / lessons.size());
    }

    private List<Rect> fitted(BoxStyle style, List<Taught> tried, List<List<Rect>> found, int lesson, boolean parts) {
        return parts
                ? style.fittedParts(tried.get(lesson).pose(), found.get(lesson))
                : style.fitted(tried.get(lesson).pose(), found.get(lesson), body);
    }

    private double overlap(BoxStyle style, List<Taught> tried, List<List<Rect>> found, boolean parts) {
        return IntStream.range(0, tried.size())
                .mapToDouble(i -> Regions.overlap(
                        fitted(style, tried, found, i, parts), tried.get(i).boxes()))
                .sum();
    }

    /** How far each side of the person's region usually lies beyond the draft's. */
    private List<Double> margins(BoxStyle style, List<Taught> tried, List<List<Rect>> found, boolean parts) {
        List<double[]> errors = new ArrayList<>();
        for (int i = 0; i < tried.size(); i++) {
            Rect ours = Shape.around(fitted(style, tried, found, i, parts));
            Rect theirs = requireNonNull(Shape.around(tried.get(i).boxes()));
            if (ours != null) {
                boolean right = tried.get(i).pose().grid().facing() == Facing.RIGHT;
                double unit = tried.get(i).pose().unit();
                double left = (ours.x() - theirs.x()) / unit;
                double end = (theirs.right() - ours.right()) / unit;
                errors.add(new double[] {
                    right ? left : end,
                    (ours.y() - theirs.y()) / unit,
                    right ? end : left,
                    (theirs.bottom() - ours.bottom()) / unit
                });
            }
        }
        double trust = errors.size() / (errors.size() + HALF_TRUST + (body ? 0 : HIT_CAUTION));
        return IntStream.range(0, 4)
                .mapToObj(side -> trust
                        * errors.stream()
                                .mapToDouble(error -> error[side])
                                .sorted()
                                .skip(errors.size() / 2)
                                .findFirst()
                                .orElse(0))
                .toList();
    }
}
