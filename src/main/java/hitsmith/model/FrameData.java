package hitsmith.model;

import java.util.Collections;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A move's timing in ticks. With no active frame, all of it counts as startup.
 *
 * @param active from the first active tick to the last, gaps included
 * @param activeRuns the active time as frame-data tables print it, such as {@code 3(2)3}
 */
public record FrameData(int startup, int active, int recovery, String activeRuns) {
    public static FrameData of(Animation animation) {
        int tick = 0;
        int first = -1;
        int end = 0;
        int runStart = 0;
        Set<Integer> runIds = Set.of();
        StringBuilder runs = new StringBuilder();
        for (Frame frame : animation.frames()) {
            if (frame.strikes()) {
                if (first < 0) {
                    first = tick;
                    runStart = tick;
                } else if (tick > end || Collections.disjoint(runIds, frame.hitNumbers())) {
                    runs.append(end - runStart).append(tick > end ? "(" + (tick - end) + ")" : ",");
                    runStart = tick;
                }
                runIds = frame.hitNumbers();
                end = tick + frame.ticks();
            }
            tick += frame.ticks();
        }
        return first < 0
                ? new FrameData(tick, 0, 0, "0")
                : new FrameData(
                        first,
                        end - first,
                        tick - end,
                        runs.append(end - runStart).toString());
    }

    public boolean strikes() {
        return active > 0;
    }

    /** The first active tick, counted from 1; null if there is none. */
    public @Nullable Integer firstActive() {
        return strikes() ? startup + 1 : null;
    }

    public int total() {
        return startup + active + recovery;
    }
}
