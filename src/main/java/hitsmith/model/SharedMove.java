package hitsmith.model;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A move that is drawn in several directions. It owns their tuning, holds, active frames and lanes. A direction stores only what it has otherwise,
 * such as the holds that its own art gives it.
 *
 * @param timelines by number of frames, for each number that several directions have
 */
public record SharedMove(String name, Tuning tuning, Map<Integer, List<FrameTiming>> timelines) {
    public SharedMove {
        timelines = Sorted.copy(timelines);
    }

    /** The first direction gives the move its values. */
    static SharedMove of(String name, List<Animation> directions) {
        Map<Integer, List<FrameTiming>> timelines = new HashMap<>();
        directions.stream()
                .collect(Collectors.groupingBy(one -> one.frames().size()))
                .forEach((length, alike) -> {
                    if (length > 0 && alike.size() > 1) {
                        timelines.put(
                                length,
                                alike.get(0).frames().stream()
                                        .map(Frame::timing)
                                        .toList());
                    }
                });
        return new SharedMove(name, directions.get(0).tuning(), timelines);
    }

    /** What a frame inherits in a direction of that many frames; null if no other direction has as many. */
    public @Nullable FrameTiming timing(int length, int frame) {
        List<FrameTiming> timeline = timelines.get(length);
        return timeline == null ? null : timeline.get(frame);
    }
}
