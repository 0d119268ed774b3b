package hitsmith.cast;

import hitsmith.combat.MoveSet;
import hitsmith.io.Progress;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Measures each member of a cast, side by side. */
final class Measuring {
    private Measuring() {}

    /** {@code rows} is given a member's index, and everyone's moves. The result is in the cast's order. */
    static <R> Stream<R> each(
            List<Member> cast, Progress progress, BiFunction<Integer, List<MoveSet>, Stream<R>> rows) {
        List<MoveSet> sets =
                cast.stream().map(member -> new MoveSet(member.fighter())).toList();
        AtomicInteger done = new AtomicInteger();
        return IntStream.range(0, cast.size()).parallel().boxed().flatMap(own -> {
            progress.report("Measuring " + cast.get(own).name(), done.getAndIncrement(), cast.size());
            return rows.apply(own, sets);
        });
    }
}
