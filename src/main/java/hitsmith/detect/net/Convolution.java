package hitsmith.detect.net;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.stream.IntStream;

/** One layer's fitted numbers. */
final class Convolution {
    /** Cells worked on at a time, so that their inputs stay in the processor's cache. */
    private static final int TILE = 1536;
    /** Terms summed in one pass. With more, the JIT no longer vectorises the loop. */
    private static final int TERMS = 4;

    private final int outs;
    private final int rows;
    private final int columns;
    /** For each output: its weights, by input, row and column, padded to whole passes. */
    private final float[][] weights;

    private final int terms;
    private final float[] biases;

    /** Reads the next layer, as {@code net.py} writes it. */
    Convolution(ByteBuffer file) {
        outs = file.getInt();
        int ins = file.getInt();
        rows = file.getInt();
        columns = file.getInt();
        terms = ins * rows * columns;
        weights = new float[outs][(terms + TERMS - 1) / TERMS * TERMS];
        biases = new float[outs];
        float[] scales = new float[outs];
        for (int out = 0; out < outs; out++) {
            scales[out] = file.getFloat();
            biases[out] = file.getFloat();
        }
        for (int out = 0; out < outs; out++) {
            for (int term = 0; term < terms; term++) {
                weights[out][term] = scales[out] * file.get();
            }
        }
    }

    /** One output's weights, then its bias. */
    float[] row(int out) {
        float[] row = Arrays.copyOf(weights[out], terms + 1);
        row[terms] = biases[out];
        return row;
    }

    Volume linear(Volume in) {
        return apply(in, 1, Float.NEGATIVE_INFINITY);
    }

    Volume rectified(Volume in) {
        return apply(in, 1, 0);
    }

    /** Reads cells that are {@code spread} apart, and raises what is below {@code floor} to it. */
    Volume apply(Volume in, int spread, float floor) {
        Volume out = in.like(outs);
        int first = in.index(0, 0);
        int length = in.index(in.frames - 1, in.height - 1) + in.width - first;
        int tiles = (length + TILE - 1) / TILE;
        int tile = (length + tiles - 1) / tiles;
        IntStream.range(0, tiles)
                .parallel()
                .forEach(i -> tile(in, out, spread, floor, first + i * tile, Math.min(tile, length - i * tile)));
        out.clearGutters();
        return out;
    }

    private void tile(Volume in, Volume out, int spread, float floor, int start, int length) {
        float[][] sums = new float[outs][length];
        float[][] shifted = new float[TERMS][length];
        float[] zeros = new float[length];
        for (int term = 0; term < terms; term += TERMS) {
            // A plane of zeros, such as the clicks' where there are none, adds nothing.
            boolean silent = true;
            for (int i = term; i < Math.min(terms, term + TERMS); i++) {
                int offset = spread * ((i / columns % rows - rows / 2) * in.stride + i % columns - columns / 2);
                System.arraycopy(in.channels[i / (rows * columns)], start + offset, shifted[i - term], 0, length);
                silent = silent && Arrays.equals(shifted[i - term], zeros);
            }
            for (int o = 0; !silent && o < outs; o++) {
                float[] w = weights[o];
                add(
                        sums[o],
                        shifted[0],
                        shifted[1],
                        shifted[2],
                        shifted[3],
                        w[term],
                        w[term + 1],
                        w[term + 2],
                        w[term + 3]);
            }
        }
        for (int o = 0; o < outs; o++) {
            float[] sum = sums[o];
            float bias = biases[o];
            for (int i = 0; i < sum.length; i++) {
                sum[i] = Math.max(floor, sum[i] + bias);
            }
            System.arraycopy(sum, 0, out.channels[o], start, length);
        }
    }

    private static void add(
            float[] sum, float[] a, float[] b, float[] c, float[] d, float wa, float wb, float wc, float wd) {
        for (int i = 0; i < sum.length; i++) {
            sum[i] += wa * a[i] + wb * b[i] + wc * c[i] + wd * d[i];
        }
    }
}
