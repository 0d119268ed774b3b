package hitsmith.detect;

import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;

/** Checks a lesson on finished moves that it was not taught from. */
final class Trial {
    private Trial() {}

    /**
     * Whether teaching beats the style that it starts from. The moves are dealt into parts, and each is drafted by what the others teach.
     *
     * @param score of a style on one move, where more is better
     * @param leastGain what teaching must add to the mean score
     */
    static <M, S> boolean helps(
            List<M> moves,
            int parts,
            S start,
            Function<List<M>, S> teach,
            ToDoubleBiFunction<S, M> score,
            double leastGain) {
        int count = Math.min(parts, moves.size());
        return count > 1
                && IntStream.range(0, count)
                                .mapToDouble(part -> {
                                    S taught = teach.apply(IntStream.range(0, moves.size())
                                            .filter(i -> i % count != part)
                                            .mapToObj(moves::get)
                                            .toList());
                                    return IntStream.range(0, moves.size())
                                            .filter(i -> i % count == part)
                                            .mapToObj(moves::get)
                                            .mapToDouble(move -> score.applyAsDouble(taught, move)
                                                    - score.applyAsDouble(start, move))
                                            .sum();
                                })
                                .sum()
                        > leastGain * moves.size();
    }
}
