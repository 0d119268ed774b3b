package hitsmith.detect;

import static java.util.Objects.requireNonNull;

import hitsmith.art.image.Extent;
import hitsmith.model.Box;
import hitsmith.model.Parts;
import hitsmith.model.geometry.Rect;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Stream;

/** How likely each place is to be in a box, at twice the grid's fineness, and the rectangles that cover it best. */
final class ChanceMap {
    private static final int FINER = 2;
    /** Covering a place again costs a little, so that a limb's box does not spread over the body. */
    private static final float COVERED = -0.06f;

    private static final int THINNEST_PART = 4;

    /** The usual heights of the neck and the hips, from the top, and how hard a cut is drawn to them. */
    private static final double NECK = 0.27;

    private static final double HIPS = 0.63;
    private static final double PULL = 0.7;

    private final CellGrid grid;
    private final Rect area;
    private final float[] chances;
    private float mass;

    /** Only the part of the grid that has any real chance is kept. */
    ChanceMap(float[] cellChances, CellGrid grid) {
        this.grid = grid;
        float most = 0;
        for (float chance : cellChances) {
            most = Math.max(most, chance);
        }
        Extent likely = new Extent();
        for (int cell = 0; cell < cellChances.length; cell++) {
            if (cellChances[cell] >= 0.08f * most) {
                likely.add(cell % grid.width(), cell / grid.width());
            }
        }
        Rect cells = requireNonNull(likely.rect()).grown(1);
        area = new Rect(FINER * cells.x(), FINER * cells.y(), FINER * cells.w(), FINER * cells.h());
        chances = new float[area.w() * area.h()];
        for (int y = 0, at = 0; y < area.h(); y++) {
            for (int x = 0; x < area.w(); x++, at++) {
                chances[at] = Planes.between(
                                cellChances, grid.width(), (area.x() + x + 0.5) / FINER, (area.y() + y + 0.5) / FINER)
                        / Math.max(1e-9f, most);
                mass += chances[at];
            }
        }
    }

    /**
     * The boxes with the best expected overlap, largest first.
     *
     * @param leastGain what another box must add, as a share of the whole region
     */
    List<Rect> boxes(int most, double leastGain) {
        Trunk trunk = trunk();
        List<Rect> boxes = new ArrayList<>(List.of(trunk.box));
        for (boolean improved = true; improved && boxes.size() < most; ) {
            improved = improve(boxes, trunk.bar, (float) (leastGain * mass));
        }
        return boxes.stream()
                .sorted(Comparator.comparingLong(Rect::area).reversed())
                .map(this::inPixels)
                .toList();
    }

    /**
     * The body, the head and the legs, one above another, and then a limb if one stands out from them.
     *
     * @param whole whether the three are one box
     * @param leastGain what the limb must add, as a share of the whole region
     */
    List<Box> parts(boolean whole, double leastGain) {
        Trunk trunk = trunk();
        List<Rect> boxes = whole || trunk.box.h() < 2 * THINNEST_PART ? List.of(trunk.box) : stacked(trunk);
        List<Box> parts = new ArrayList<>();
        boxes.forEach(box -> parts.add(Parts.of(Parts.USUAL.get(parts.size()), inPixels(box))));
        if (leastGain < 1) {
            Worth left = new Worth(trunk.bar, boxes);
            Rect limb = left.best();
            if (2 * left.of(limb) > leastGain * mass && boxes.stream().anyMatch(limb.grown(2 * FINER)::overlaps)) {
                parts.add(Parts.of(Parts.LIMB, inPixels(limb)));
            }
        }
        return parts;
    }

    /** The neck and the hips are where the width changes, as near as may be to their usual heights. */
    private List<Rect> stacked(Trunk trunk) {
        Worth worth = new Worth(trunk.bar, List.of());
        Rect[][] bands = new Rect[area.h()][area.h() + 1];
        BiFunction<Integer, Integer, Rect> band = (top, bottom) -> {
            if (bands[top][bottom] == null) {
                bands[top][bottom] = worth.bestColumns(Rect.ofEdges(0, top, area.w(), bottom));
            }
            return bands[top][bottom];
        };
        Rect one = trunk.box;
        int top = one.y();
        int bottom = one.bottom();
        int neck = top + (int) Math.round(NECK * one.h());
        int hips = top + (int) Math.round(HIPS * one.h());
        for (int pass = 0; pass < 2; pass++) {
            int lastNeck = neck;
            int lastHips = hips;
            top = best(0, lastNeck - 2, row -> worth.of(band.apply(row, lastNeck)));
            bottom = best(lastHips + 2, area.h(), row -> worth.of(band.apply(lastHips, row)));
            int from = top;
            int to = bottom;
            double height = to - from;
            int cut = best(
                    from + 2,
                    Math.min(lastHips - 1, from + (int) (0.46 * height)),
                    row -> worth.of(band.apply(from, row))
                            + worth.of(band.apply(row, lastHips))
                            - mass * PULL * Math.pow((row - from) / height - NECK, 2));
            neck = cut;
            hips = best(
                    Math.max(cut + 1, from + (int) (0.55 * height)),
                    to - 2,
                    row -> worth.of(band.apply(cut, row))
                            + worth.of(band.apply(row, to))
                            - mass * PULL * Math.pow((row - from) / height - HIPS, 2));
        }
        return List.of(band.apply(neck, hips), band.apply(top, neck), band.apply(hips, bottom));
    }

    private static int best(int first, int last, IntToDoubleFunction score) {
        int best = first;
        for (int row = first + 1; row <= last; row++) {
            best = score.applyAsDouble(row) > score.applyAsDouble(best) ? row : best;
        }
        return best;
    }

    /** The best single box, and the chance above which a place is worth covering. */
    private record Trunk(Rect box, float bar) {}

    /** That chance is overlap / (1 + overlap), and the overlap is found by iteration. */
    private Trunk trunk() {
        float bar = 0.4f;
        Rect one = whole();
        for (int pass = 0; pass < 2; pass++) {
            Worth worth = new Worth(bar, List.of());
            one = worth.best();
            float shared = worth.of(one) + bar * one.area();
            bar = shared / (one.area() + mass + 1e-6f);
        }
        return new Trunk(one, Math.max(bar, 0.36f));
    }

    private Rect inPixels(Rect found) {
        Rect box = found.moved(area.x(), area.y());
        return grid.pixels(
                (double) box.x() / FINER,
                (double) box.y() / FINER,
                (double) box.right() / FINER,
                (double) box.bottom() / FINER);
    }

    private Rect whole() {
        return new Rect(0, 0, area.w(), area.h());
    }

    /** Adds one box: over what is still uncovered, or by cutting one across and fitting each part. Returns whether that gained enough. */
    private boolean improve(List<Rect> boxes, float bar, float leastGain) {
        Worth left = new Worth(bar, boxes);
        Rect limb = left.best();
        boolean attached = boxes.stream().anyMatch(limb.grown(2 * FINER)::overlaps);
        // A limb counts for more than its area: it is what gets hit when a blow is countered.
        float bestGain = attached ? 2 * left.of(limb) : 0;
        List<Rect> best = Stream.concat(boxes.stream(), Stream.of(limb)).toList();
        for (Rect box : boxes) {
            List<Rect> others =
                    boxes.stream().filter(other -> !other.equals(box)).toList();
            Worth worth = new Worth(bar, others);
            for (int cut = box.y() + THINNEST_PART; cut <= box.bottom() - THINNEST_PART; cut++) {
                Rect upper = worth.bestColumns(Rect.ofEdges(0, box.y(), area.w(), cut));
                Rect lower = worth.bestColumns(Rect.ofEdges(0, cut, area.w(), box.bottom()));
                float gain = worth.of(upper) + worth.of(lower) - worth.of(box);
                if (gain > bestGain) {
                    bestGain = gain;
                    best = Stream.concat(others.stream(), Stream.of(upper, lower))
                            .toList();
                }
            }
        }
        if (bestGain > leastGain) {
            boxes.clear();
            boxes.addAll(best);
        }
        return bestGain > leastGain;
    }

    /** What covering each place is worth, as running totals from the top left. */
    private final class Worth {
        private final int stride = area.w() + 1;
        private final float[] totals = new float[stride * (area.h() + 1)];

        Worth(float bar, List<Rect> covered) {
            float[] worth = new float[chances.length];
            for (int at = 0; at < worth.length; at++) {
                worth[at] = chances[at] - bar;
            }
            for (Rect box : covered) {
                for (int y = box.y(); y < box.bottom(); y++) {
                    Arrays.fill(worth, y * area.w() + box.x(), y * area.w() + box.right(), COVERED);
                }
            }
            for (int y = 0, at = 0; y < area.h(); y++) {
                float row = 0;
                for (int x = 0; x < area.w(); x++) {
                    row += worth[at++];
                    totals[(y + 1) * stride + x + 1] = row + totals[y * stride + x + 1];
                }
            }
        }

        float of(Rect box) {
            return before(box.right(), box.y(), box.bottom()) - before(box.x(), box.y(), box.bottom());
        }

        private float before(int column, int top, int bottom) {
            return totals[bottom * stride + column] - totals[top * stride + column];
        }

        /** The run of a band's columns that is worth most. */
        Rect bestColumns(Rect band) {
            float best = -Float.MAX_VALUE;
            float lowest = 0;
            int from = 0;
            int to = 1;
            for (int x = 1, start = 0; x <= area.w(); x++) {
                float sum = before(x, band.y(), band.bottom());
                if (sum - lowest > best) {
                    best = sum - lowest;
                    from = start;
                    to = x;
                }
                if (sum <= lowest) {
                    lowest = sum;
                    start = x;
                }
            }
            return new Rect(from, band.y(), to - from, band.h());
        }

        /** What that run is worth, without finding where it lies. */
        private float mostInBand(int top, int bottom) {
            float best = -Float.MAX_VALUE;
            float lowest = 0;
            for (int x = 1; x <= area.w(); x++) {
                float sum = before(x, top, bottom);
                best = sum - lowest > best ? sum - lowest : best;
                lowest = sum < lowest ? sum : lowest;
            }
            return best;
        }

        /** The rectangle that is worth most: found among even rows, and then refined. */
        Rect best() {
            Rect rough = best(0, area.h() - 1, 1, area.h(), FINER);
            return best(rough.y() - 1, rough.y() + 1, rough.bottom() - 1, rough.bottom() + 1, 1);
        }

        private Rect best(int firstTop, int lastTop, int firstBottom, int lastBottom, int step) {
            Rect best = whole();
            float most = of(best);
            for (int top = Math.max(0, firstTop); top <= lastTop; top += step) {
                for (int bottom = Math.max(top + step, firstBottom);
                        bottom <= Math.min(area.h(), lastBottom);
                        bottom += step) {
                    if (mostInBand(top, bottom) > most) {
                        best = bestColumns(Rect.ofEdges(0, top, area.w(), bottom));
                        most = of(best);
                    }
                }
            }
            return best;
        }
    }
}
