package hitsmith.combat.combo;

import java.util.ArrayList;
import java.util.List;

/** Some items that come so many times running. */
record Repeat<T>(List<T> turn, int times) {
    /** A list from start to end, with the longest repeat that begins at each place. */
    static <T> List<Repeat<T>> in(List<T> items, int leastTimes) {
        List<Repeat<T>> all = new ArrayList<>();
        for (int at = 0; at < items.size(); ) {
            Repeat<T> best = new Repeat<>(items.subList(at, at + 1), 1);
            for (int size = 1; at + size * leastTimes <= items.size(); size++) {
                Repeat<T> found = from(items.subList(at, items.size()), size);
                best = found.times >= leastTimes && found.length() > best.length() ? found : best;
            }
            all.add(best);
            at += best.length();
        }
        return all;
    }

    /** The list with each repeat in it once. */
    static <T> List<T> once(List<T> items) {
        return in(items, 2).stream().flatMap(repeat -> repeat.turn.stream()).toList();
    }

    private static <T> Repeat<T> from(List<T> items, int size) {
        int times = 1;
        while ((times + 1) * size <= items.size()
                && items.subList(times * size, (times + 1) * size).equals(items.subList(0, size))) {
            times++;
        }
        return new Repeat<>(items.subList(0, size), times);
    }

    private int length() {
        return turn.size() * times;
    }
}
