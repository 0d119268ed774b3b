package hitsmith.art.sheet;

import hitsmith.art.image.Bitmap;
import hitsmith.art.image.Sprite;
import hitsmith.model.source.Grid;
import java.util.List;
import java.util.stream.IntStream;

/** Tells a top-down sheet that has a column for each direction, and whose frames run downward. */
final class DirectionColumns {
    /** How sure the pixels make it. */
    enum Verdict {
        NO,
        MAYBE,
        YES
    }

    /** Frames of one animation differ at most this much, as a share of how much two directions do. */
    private static final double ALIKE = 0.6;

    private DirectionColumns() {}

    /** It is sure only if the cells change less downward than across, and one column is another's mirror image. */
    static Verdict of(Bitmap image, Grid grid) {
        int columns = grid.columns(image.width());
        int rows = Math.min(8, grid.rows(image.height()));
        if ((columns != 4 && columns != 8) || rows < 2) {
            return Verdict.NO;
        }
        List<List<Sprite>> cells = IntStream.range(0, columns)
                .mapToObj(column -> IntStream.range(0, rows)
                        .mapToObj(row -> Sprite.cut(image, grid.cell(column, row)))
                        .toList())
                .toList();
        if (cells.stream().flatMap(List::stream).anyMatch(cell -> cell.bounds() == null)) {
            return Verdict.NO;
        }
        double down = cells.stream()
                .mapToDouble(column -> difference(column.subList(1, rows), column))
                .average()
                .orElseThrow();
        double across = IntStream.range(1, columns)
                .mapToDouble(column -> difference(cells.get(column), cells.get(column - 1)))
                .average()
                .orElseThrow();
        if (down >= ALIKE * across) {
            return Verdict.NO;
        }
        return cells.stream().anyMatch(one -> {
                    List<Sprite> mirror = one.stream().map(Sprite::mirrored).toList();
                    return cells.stream()
                            .anyMatch(other -> difference(mirror, other)
                                    < ALIKE * Math.min(difference(one, other), difference(one, mirror)));
                })
                ? Verdict.YES
                : Verdict.MAYBE;
    }

    /** The share of the drawn pixels that differ, between each of the first cells and its partner. */
    private static double difference(List<Sprite> first, List<Sprite> second) {
        long drawn = 1;
        long unlike = 0;
        for (int i = 0; i < first.size(); i++) {
            Sprite one = first.get(i);
            Sprite other = second.get(i);
            int step = 1 + Math.max(one.width(), one.height()) / 64;
            for (int y = 0; y < one.height(); y += step) {
                for (int x = 0; x < one.width(); x += step) {
                    drawn += (one.get(x, y) | other.get(x, y)) == 0 ? 0 : 1;
                    unlike += one.get(x, y) == other.get(x, y) ? 0 : 1;
                }
            }
        }
        return (double) unlike / drawn;
    }
}
