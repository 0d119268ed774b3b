package hitsmith.detect;

import java.util.List;

/** How much of each colour a resting fighter shows. Smears and effects use colours that it lacks, or far more of one. */
final class Colours {
    static final int BINS = 512;

    private final float[] share = new float[BINS];

    /** Three bits for each channel, so that shading and antialiasing fall together. */
    static int bin(int argb) {
        return ((argb >> 15) & 0x1c0) | ((argb >> 10) & 0x38) | ((argb >> 5) & 7);
    }

    /** The most cells of each colour on any of the figures. */
    Colours(List<Cells> resting) {
        for (Cells cells : resting) {
            int[] counts = cells.colourCounts();
            for (int bin = 0; bin < BINS; bin++) {
                share[bin] = Math.max(share[bin], counts[bin]);
            }
        }
    }

    /** Which colours a frame has too much of to be the fighter's own. */
    boolean[] foreign(int[] counts) {
        boolean[] foreign = new boolean[BINS];
        for (int bin = 0; bin < BINS; bin++) {
            foreign[bin] = counts[bin] > 3 * share[bin] + 0.03 * Cells.AREA;
        }
        return foreign;
    }
}
