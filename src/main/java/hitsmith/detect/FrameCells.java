package hitsmith.detect;

import hitsmith.art.image.Sprite;
import hitsmith.model.geometry.Rect;
import java.util.stream.IntStream;

/** One frame on its animation's grid. Each plane holds a share from 0 to 1 for every cell, row by row. */
final class FrameCells {
    private static final int SAMPLES = 4;
    private static final float SHARE = 1f / (SAMPLES * SAMPLES);

    final float[] opacity;
    /** Drawn in colours that the resting fighter lacks, or that a person has marked. */
    final float[] effect;

    final float[] marked;
    final float[] light;
    /** How much the brightness varies inside the cell. A smear is flat, and a face is not. */
    final float[] detail;
    /** The middle of the body, in cells. */
    final float centreX;

    final float centreY;

    FrameCells(float[] opacity, float[] effect, float[] light, float[] detail, float centreX, float centreY) {
        this.opacity = opacity;
        this.effect = effect;
        this.marked = new float[opacity.length];
        this.light = light;
        this.detail = detail;
        this.centreX = centreX;
        this.centreY = centreY;
    }

    FrameCells(Sprite sprite, CellGrid grid, Colours colours) {
        int cells = grid.width() * grid.height();
        opacity = new float[cells];
        effect = new float[cells];
        marked = new float[cells];
        light = new float[cells];
        detail = new float[cells];
        sample(sprite, grid, colours);
        // Thick parts weigh most, so a limb or a weapon hardly moves the centre.
        float[] body = new float[cells];
        for (int cell = 0; cell < cells; cell++) {
            body[cell] = opacity[cell] - 0.9f * effect[cell];
        }
        float[] thick = blurred(blurred(body, grid.width()), grid.width());
        double sum = 1e-12;
        double x = 0;
        double y = 0;
        for (int cell = 0, row = 0; cell < cells; row++) {
            for (int column = 0; column < grid.width(); column++, cell++) {
                double weight = thick[cell] * thick[cell] * thick[cell] * thick[cell];
                sum += weight;
                x += weight * (column + 0.5);
                y += weight * (row + 0.5);
            }
        }
        centreX = (float) (x / sum);
        centreY = (float) (y / sum);
    }

    private void sample(Sprite sprite, CellGrid grid, Colours colours) {
        Rect bounds = sprite.bounds();
        if (bounds == null) {
            return;
        }
        int[] pixels = sprite.trimmedPixels();
        float[] foreign = colours.foreign(sprite);
        int[] xs = IntStream.range(0, SAMPLES * grid.width())
                .map(i -> grid.pixelX((i + 0.5) / SAMPLES))
                .toArray();
        int[] ys = IntStream.range(0, SAMPLES * grid.height())
                .map(i -> grid.pixelY((i + 0.5) / SAMPLES))
                .toArray();
        for (int y = 0; y < ys.length; y++) {
            boolean drawn = ys[y] >= bounds.y() && ys[y] < bounds.bottom();
            int row = (ys[y] - bounds.y()) * bounds.w() - bounds.x();
            for (int x = 0; drawn && x < xs.length; x++) {
                int argb = xs[x] >= bounds.x() && xs[x] < bounds.right() ? pixels[row + xs[x]] : 0;
                if (Colours.substantial(argb)) {
                    int cell = y / SAMPLES * grid.width() + x / SAMPLES;
                    float brightness = (((argb >> 16) & 255) + 2 * ((argb >> 8) & 255) + (argb & 255)) / 1020f;
                    boolean isMarked = colours.marked(argb);
                    opacity[cell] += SHARE;
                    marked[cell] += isMarked ? SHARE : 0;
                    effect[cell] += SHARE * (isMarked ? 1 : foreign == null ? 0 : foreign[Colours.bin(argb)]);
                    light[cell] += SHARE * brightness;
                    detail[cell] += SHARE * brightness * brightness;
                }
            }
        }
        for (int cell = 0; cell < opacity.length; cell++) {
            float spread = opacity[cell] == 0 ? 0 : opacity[cell] * detail[cell] - light[cell] * light[cell];
            detail[cell] = 3 * (float) Math.sqrt(Math.max(0, spread));
        }
    }

    private static float[] blurred(float[] plane, int width) {
        float[] out = new float[plane.length];
        for (int cell = width + 1; cell < plane.length - width - 1; cell++) {
            for (int row = cell - width; row <= cell + width; row += width) {
                out[cell] += (plane[row - 1] + plane[row] + plane[row + 1]) / 9;
            }
        }
        return out;
    }
}
