package hitsmith.detect;

import hitsmith.model.geometry.Rect;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Measures regions that are made of boxes. */
public final class Regions {
    private static final double ALIKE = 0.9;

    private Regions() {}

    /** Whether a person would take them for the same boxes. */
    public static boolean alike(List<Rect> one, List<Rect> other) {
        return one.size() == other.size() && (one.isEmpty() || overlap(one, other) >= ALIKE);
    }

    /** The area that two regions share, over the area of both together. */
    public static double overlap(List<Rect> one, List<Rect> other) {
        long both = area(Stream.concat(one.stream(), other.stream()).toList());
        return both == 0 ? 0 : (double) (area(one) + area(other) - both) / both;
    }

    static long shared(List<Rect> one, List<Rect> other) {
        return area(one)
                + area(other)
                - area(Stream.concat(one.stream(), other.stream()).toList());
    }

    static long area(List<Rect> boxes) {
        int[] edges = boxes.stream()
                .flatMapToInt(box -> IntStream.of(box.x(), box.right()))
                .distinct()
                .sorted()
                .toArray();
        List<Rect> downward =
                boxes.stream().sorted(Comparator.comparingInt(Rect::y)).toList();
        long area = 0;
        for (int strip = 1; strip < edges.length; strip++) {
            int reached = Integer.MIN_VALUE;
            for (Rect box : downward) {
                if (box.x() < edges[strip] && box.right() >= edges[strip] && box.bottom() > reached) {
                    area += (long) (box.bottom() - Math.max(reached, box.y())) * (edges[strip] - edges[strip - 1]);
                    reached = box.bottom();
                }
            }
        }
        return area;
    }
}
