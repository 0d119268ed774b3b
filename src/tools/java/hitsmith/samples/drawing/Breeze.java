package hitsmith.samples.drawing;

import java.util.ArrayList;
import java.util.List;

/**
 * The air that cloth trails in.
 *
 * @param strength 0 lets cloth hang, 1 streams it out behind, and below 0 throws it forward
 * @param phase where the ripple is in its cycle, from 0 to 1
 */
record Breeze(double strength, double phase) {
    /**
     * A strip that leaves {@code root} at {@code degrees} and curves round to follow the air. The
     * half-widths are spaced evenly along it.
     */
    Shape ribbon(Vec root, double degrees, double length, double... halfWidths) {
        List<Vec> edge = new ArrayList<>();
        double settled = 262 - (85 * strength);
        int steps = halfWidths.length - 1;
        Vec spine = root;
        for (int i = 0; i <= steps; i++) {
            double t = (double) i / steps;
            double ripple = Vec.heading(360 * (t - phase)).y() * (12 + (16 * Math.abs(strength)));
            Vec direction = Vec.heading(degrees + ((settled - degrees + ripple) * StrictMath.sqrt(t)));
            edge.add(0, spine.along(direction.turned(), halfWidths[i]));
            edge.add(spine.along(direction.turned(), -halfWidths[i]));
            spine = spine.along(direction, length / steps);
        }
        return Shape.polygon(edge);
    }

    /** A stronger gust a little out of step, so neighbouring strips do not move as one. */
    Breeze gust(double extra) {
        return new Breeze(strength + extra, phase + (extra / 2));
    }
}
