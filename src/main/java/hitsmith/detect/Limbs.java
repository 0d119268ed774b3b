package hitsmith.detect;

import hitsmith.art.image.Islands;
import hitsmith.art.image.Runs;
import hitsmith.art.image.Sprite;
import hitsmith.model.Facing;
import hitsmith.model.geometry.Point;
import hitsmith.model.geometry.Rect;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Parts a drawing into its trunk, which is thick, and the limbs that stick out of it. */
final class Limbs {
    /** A part that is under this share of the trunk's thickness is a limb. */
    private static final double THIN = 0.6;
    /** A click may miss by this many cells. */
    private static final int REACH = 2;
    /** In units of the resting fighter. What lies further from the click is a weapon, or another limb. */
    private static final double LONGEST = 0.8;

    private final Sprite sprite;
    private final Colours colours;
    private final Point pixel;
    private final boolean striking;
    private final CellGrid grid;
    private final boolean[] body;
    private final boolean[] trunk;

    /** With {@code striking}, smears and whole weapons count as limbs too. */
    Limbs(Sprite sprite, Colours colours, Point pixel, boolean striking) {
        this.striking = striking;
        this.pixel = pixel;
        this.sprite = sprite;
        this.colours = colours;
        // Twice as fine as the net's, to keep an arm apart from the chest.
        grid = CellGrid.around(List.of(sprite), colours.area() / 4, Facing.RIGHT);
        FrameCells cells = new FrameCells(sprite, grid, colours);
        body = new boolean[cells.opacity.length];
        trunk = new boolean[body.length];
        // A click on a colour that looked like an effect says that it is body after all.
        float[] foreign = colours.foreign(sprite);
        int clicked = sprite.get(pixel.x(), pixel.y());
        boolean onEffect = foreign != null && foreign[Colours.bin(clicked)] > 0.3f;
        float[] left = onEffect && !striking ? cells.marked : cells.effect;
        IntStream.range(0, body.length).forEach(cell -> body[cell] = cells.opacity[cell] - left[cell] >= 0.3f);
        double[] depth = distances(cell -> !body[cell]);
        double radius = THIN * Arrays.stream(depth).max().orElse(0);
        double[] fromCore = distances(cell -> depth[cell] >= radius);
        IntStream.range(0, body.length).forEach(cell -> trunk[cell] = fromCore[cell] <= radius + 1);
        if (striking) {
            IntStream.range(0, body.length).forEach(cell -> body[cell] = cells.opacity[cell] >= 0.3f);
        }
    }

    /** Each cell's distance from the nearest that passes the test. */
    private double[] distances(IntPredicate target) {
        int width = grid.width();
        double[] map = IntStream.range(0, body.length)
                .mapToDouble(cell -> target.test(cell) ? 0 : body.length)
                .toArray();
        for (int way : new int[] {1, -1}) {
            for (int n = width + 1; n < map.length - width - 1; n++) {
                int at = way > 0 ? n : map.length - 1 - n;
                double straight = Math.min(map[at - way], map[at - way * width]) + 1;
                double diagonal = Math.min(map[at - way * width - 1], map[at - way * width + 1]) + Math.sqrt(2);
                map[at] = Math.min(map[at], Math.min(straight, diagonal));
            }
        }
        return map;
    }

    /** The part that was clicked. */
    @Nullable
    Rect clicked() {
        int width = grid.width();
        double x = grid.column(pixel.x() + 0.5) - 0.5;
        double y = grid.row(pixel.y() + 0.5) - 0.5;
        ToDoubleFunction<Integer> away = cell -> Math.hypot(cell % width - x, Math.floorDiv(cell, width) - y);
        Integer start = IntStream.range(0, body.length)
                .filter(cell -> body[cell])
                .boxed()
                .min(Comparator.comparingDouble(away))
                .orElse(null);
        if (start == null || away.applyAsDouble(start) > REACH) {
            return null;
        }
        double longest = trunk[start] || striking ? Double.MAX_VALUE : LONGEST * 2 * grid.unit();
        Runs runs = Runs.of(new Rect(0, 0, width, grid.height()), (column, row) -> {
            int cell = row * width + column;
            return body[cell] && trunk[cell] == trunk[start] && away.applyAsDouble(cell) <= longest;
        });
        Islands parts = Islands.of(runs);
        int run = IntStream.range(0, runs.count())
                .filter(i ->
                        runs.y(i) == start / width && runs.start(i) <= start % width && start % width < runs.end(i))
                .findFirst()
                .orElseThrow();
        Rect part = parts.all().get(parts.indexOf(run)).bounds().grown(1);
        return sprite.boundsWithin(
                grid.pixels(part.x(), part.y(), part.right(), part.bottom()),
                striking ? Colours::substantial : colours::body);
    }
}
