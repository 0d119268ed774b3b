package hitsmith.model;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Keeps the ids of an animation's frames apart. */
final class FrameIds {
    private FrameIds() {}

    /** A frame that has no id gets its place, and one whose id is taken gets a suffix, as a repeated frame does. */
    static List<Frame> distinct(List<Frame> frames, List<SetAside> setAside) {
        Set<String> taken = new HashSet<>(2 * frames.size());
        taken.add("");
        setAside.forEach(aside -> taken.add(aside.frame().id()));
        List<Integer> lacking = new ArrayList<>();
        for (int i = 0; i < frames.size(); i++) {
            if (!taken.add(frames.get(i).id())) {
                lacking.add(i);
            }
        }
        if (lacking.isEmpty()) {
            return List.copyOf(frames);
        }
        List<Frame> named = new ArrayList<>(frames);
        Map<String, Integer> uses = new HashMap<>();
        for (int i : lacking) {
            String wanted = frames.get(i).id().isEmpty()
                    ? String.valueOf(i + 1)
                    : frames.get(i).id();
            String id = wanted;
            while (!taken.add(id)) {
                id = wanted + "_" + (uses.merge(wanted, 1, Integer::sum) + 1);
            }
            named.set(i, frames.get(i).withId(id));
        }
        return List.copyOf(named);
    }
}
