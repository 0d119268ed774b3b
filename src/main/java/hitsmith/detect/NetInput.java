package hitsmith.detect;

import hitsmith.detect.net.Net;
import hitsmith.detect.net.Volume;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Shows the net an animation. {@code inputs} in {@code examples.py} does the same for fitting. */
final class NetInput {
    /** How much of a click is left one frame later. */
    private static final double FADING = 0.85;

    private static final float FURTHEST = 2.5f;

    /** Where a blow begins, in cells. */
    record Click(int frame, double x, double y) {}

    @FunctionalInterface
    private interface CellValue {
        double at(int cell, double x, double y);
    }

    private NetInput() {}

    /** The clicks are in order of time. */
    static Net.Output run(AnimationCells cells, List<Click> clicks) {
        return show(cells, clicks, Net.FITTED::run);
    }

    static float facesRight(AnimationCells cells) {
        return show(cells, List.of(), Net.FITTED::facesRight);
    }

    private static <T> T show(AnimationCells cells, List<Click> clicks, BiFunction<Volume, float[][], T> net) {
        CellGrid grid = cells.grid();
        List<FrameCells> frames = cells.frames();
        int count = frames.size();
        Volume planes = Volume.of(Net.PLANES, count, grid.height(), grid.width());
        float[][] scalars = new float[Net.SCALARS][count];
        float[] mean = new float[grid.width() * grid.height()];
        for (FrameCells frame : frames) {
            for (int cell = 0; cell < mean.length; cell++) {
                mean[cell] += frame.opacity[cell] / count;
            }
        }
        IntStream.range(0, count).parallel().forEach(i -> {
            FrameCells frame = frames.get(i);
            FrameCells before = frames.get(Math.max(0, i - 1));
            Click click = clicks.stream()
                    .filter(one -> one.frame() <= i)
                    .reduce((earlier, later) -> later)
                    .orElse(null);
            double left = click == null ? 0 : StrictMath.pow(FADING, i - click.frame());
            boolean begins = click != null && click.frame() == i;
            List<float[]> seen = List.of(
                    frame.opacity,
                    before.opacity,
                    frames.get(Math.min(count - 1, i + 1)).opacity,
                    frames.get(0).opacity,
                    mean,
                    cells.resting().get(i),
                    frame.effect,
                    frame.light,
                    frame.detail,
                    plane(grid, (cell, x, y) -> Math.abs(frame.light[cell] - before.light[cell])),
                    plane(grid, (cell, x, y) -> capped(x - frame.centreX)),
                    plane(grid, (cell, x, y) -> capped(y - frame.centreY)),
                    blob(grid, begins ? click : null, 2, 8),
                    blob(grid, click, left, 72));
            IntStream.range(0, Net.PLANES).forEach(channel -> planes.put(channel, i, seen.get(channel)));
            double[] place = {
                (i + 0.5) / count,
                i == 0 ? 1 : 0,
                i == count - 1 ? 1 : 0,
                1.0 / count,
                begins ? 1 : 0,
                left,
                clicks.isEmpty() ? 0 : 1
            };
            IntStream.range(0, Net.SCALARS).forEach(row -> scalars[row][i] = (float) place[row]);
        });
        return net.apply(planes, scalars);
    }

    private static double capped(double cells) {
        return Math.max(-FURTHEST, Math.min(FURTHEST, cells / CellGrid.UNIT));
    }

    private static float[] blob(CellGrid grid, @Nullable Click click, double height, double spread) {
        if (click == null) {
            return new float[grid.width() * grid.height()];
        }
        double[] across = bell(grid.width(), click.x(), spread);
        double[] down = bell(grid.height(), click.y(), spread);
        // Numbers near zero are very slow to multiply.
        return plane(grid, (cell, x, y) -> Math.rint(height * across[(int) x] * down[(int) y] * 1e7) / 1e7);
    }

    private static double[] bell(int cells, double middle, double spread) {
        return IntStream.range(0, cells)
                .mapToDouble(i -> StrictMath.exp(-(i + 0.5 - middle) * (i + 0.5 - middle) / spread))
                .toArray();
    }

    private static float[] plane(CellGrid grid, CellValue value) {
        float[] plane = new float[grid.width() * grid.height()];
        for (int y = 0, cell = 0; y < grid.height(); y++) {
            for (int x = 0; x < grid.width(); x++, cell++) {
                plane[cell] = (float) value.at(cell, x + 0.5, y + 0.5);
            }
        }
        return plane;
    }
}
