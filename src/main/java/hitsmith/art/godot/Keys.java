package hitsmith.art.godot;

import hitsmith.io.json.JsonFile;
import hitsmith.io.json.JsonValue;
import hitsmith.model.Fighter;
import hitsmith.problem.Limits;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.IntStream;

/** One value track's keys, as the times at which its value changes. */
final class Keys {
    private static final int HALVINGS = 30;

    private record Key(double time, JsonValue value, double easing) {}

    private final List<Key> keys = new ArrayList<>();

    Keys(JsonValue json, double speed) {
        List<Double> times = json.get("times").list(time -> time.number() / speed);
        List<Double> easings = json.get("transitions").list(JsonValue::number);
        List<JsonValue> values = json.get("values").items();
        for (int i = 0; i < Math.min(times.size(), values.size()); i++) {
            keys.add(new Key(times.get(i), values.get(i), i < easings.size() ? easings.get(i) : 1));
        }
    }

    /**
     * @param counts whether a track from frame 0 to frame 5 shows those between
     * @param rounds between two frames, Godot 4 rounds, and Godot 3 does not
     * @param period the length of a loop, over whose end the last key leads to the first; 0 for none
     */
    NavigableMap<Double, JsonValue> timed(boolean counts, boolean rounds, double period) {
        List<Key> all = new ArrayList<>(keys);
        if (period > 0 && !keys.isEmpty() && keys.get(keys.size() - 1).time < period) {
            Key first = keys.get(0);
            Key last = keys.get(keys.size() - 1);
            all.add(0, new Key(last.time - period, last.value, last.easing));
            all.add(new Key(first.time + period, first.value, first.easing));
        }
        NavigableMap<Double, JsonValue> timed = new TreeMap<>();
        for (int i = 0; i < all.size(); i++) {
            if (counts && i > 0) {
                count(all.get(i - 1), all.get(i), rounds ? 0.5 : 0, timed);
            }
            timed.put(Tracks.exact(all.get(i).time), all.get(i).value);
        }
        return timed;
    }

    private static void count(Key from, Key to, double early, NavigableMap<Double, JsonValue> timed) {
        List<Double> first = numbers(from.value);
        List<Double> second = numbers(to.value);
        for (int axis = 0; from.easing != 0 && axis < Math.min(2, Math.min(first.size(), second.size())); axis++) {
            double gap = Math.abs(second.get(axis) - first.get(axis));
            Limits.require("the number of frames", Math.round(timed.size() + gap), 0, Limits.FRAMES);
            for (int step = 1; step - early < gap; step++) {
                double share = (step - early) / gap;
                // The game shows the next frame from the first tick that is not before this time.
                double ticks =
                        (from.time + (to.time - from.time) * whenEased(share, from.easing)) * Fighter.DEFAULT_TICK_RATE;
                timed.put(
                        Tracks.exact(Math.min(to.time, Math.ceil(ticks - 1e-3) / Fighter.DEFAULT_TICK_RATE)),
                        between(
                                from.value,
                                to.value,
                                (a, b) -> a + Math.signum(b - a) * Math.floor(Math.abs(b - a) * share + early + 1e-6)));
            }
        }
    }

    /** The share of the time after which an eased value has gone that share of its way. */
    private static double whenEased(double share, double easing) {
        double low = 0;
        double high = 1;
        for (int i = 0; i < HALVINGS; i++) {
            double middle = (low + high) / 2;
            if (eased(middle, easing) < share) {
                low = middle;
            } else {
                high = middle;
            }
        }
        return high;
    }

    /** Above 1 it starts slowly, below 1 it ends slowly, and below 0 it does both. */
    private static double eased(double share, double easing) {
        if (easing < 0) {
            return share < 0.5 ? Math.pow(2 * share, -easing) / 2 : 1 - Math.pow(2 - 2 * share, -easing) / 2;
        }
        return easing < 1 ? 1 - Math.pow(1 - share, 1 / easing) : Math.pow(share, easing);
    }

    static List<Double> numbers(JsonValue value) {
        return value.isArray() ? value.list(JsonValue::number) : List.of(value.number());
    }

    static JsonValue between(JsonValue from, JsonValue to, DoubleBinaryOperator mix) {
        List<Double> first = numbers(from);
        List<Double> second = numbers(to);
        if (first.size() != second.size() || first.isEmpty()) {
            return from;
        }
        List<Double> mixed = IntStream.range(0, first.size())
                .mapToObj(i -> mix.applyAsDouble(first.get(i), second.get(i)))
                .toList();
        return JsonFile.of(from.file(), from.isArray() ? mixed : mixed.get(0));
    }
}
