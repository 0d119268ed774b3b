package hitsmith.detect;

import hitsmith.detect.net.Head;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Learns when a person's blows begin, and how long they last. */
final class TimingLessons {
    /** How hard the weights are held to what they were. */
    private static final double STIFFNESS = 2;

    private static final int STEPS = 60;
    private static final double LEAST_GAIN = 0.01;

    /** {@code told} has, by pose, whether a person has it active. */
    private record Move(List<BlowSigns> signs, Map<Integer, Boolean> told) {}

    private final Head active;
    private final List<Move> moves = new ArrayList<>();

    TimingLessons(Head active) {
        this.active = active;
    }

    void add(Passage passage, Map<Integer, Boolean> told) {
        if (told.containsValue(true)) {
            moves.add(new Move(BlowSigns.of(passage, active, Set.of()), new TreeMap<>(told)));
        }
    }

    /** Empty unless it helps. */
    Optional<TimingStyle> teach(TimingStyle start) {
        return Trial.helps(moves, 4, start, some -> teach(start, some), TimingLessons::agreement, LEAST_GAIN)
                ? Optional.of(teach(start, moves))
                : Optional.empty();
    }

    /** The F1 of its active poses. */
    private static double agreement(TimingStyle style, Move move) {
        int[] hit = new Blows(move.signs, style.weights(), pose -> pose).hit;
        long both = move.told.entrySet().stream()
                .filter(pose -> pose.getValue() && hit[pose.getKey()] > 0)
                .count();
        return 2.0
                * both
                / move.told.entrySet().stream()
                        .mapToInt(pose -> (pose.getValue() ? 1 : 0) + (hit[pose.getKey()] > 0 ? 1 : 0))
                        .sum();
    }

    private static TimingStyle teach(TimingStyle start, List<Move> moves) {
        return new TimingStyle(start.active(), weights(start, moves));
    }

    /** Climbs toward weights under which the ranges that agree with the person are likely. */
    private static List<Double> weights(TimingStyle start, List<Move> moves) {
        List<List<BlowRanges.Range>> all =
                moves.stream().map(move -> new BlowRanges(move.signs).all()).toList();
        List<List<BlowRanges.Range>> right = IntStream.range(0, moves.size())
                .mapToObj(i -> agreeing(all.get(i), moves.get(i).told))
                .toList();
        List<Double> weights = new ArrayList<>(start.weights());
        double[] travelled = new double[weights.size()];
        for (int step = 0; step < STEPS; step++) {
            double[] slope = IntStream.range(0, weights.size())
                    .mapToDouble(i -> STIFFNESS * (start.weights().get(i) - weights.get(i)))
                    .toArray();
            for (int move = 0; move < moves.size(); move++) {
                if (!right.get(move).isEmpty()) {
                    addExpected(slope, right.get(move), weights, 1);
                    addExpected(slope, all.get(move), weights, -1);
                }
            }
            for (int i = 0; i < slope.length; i++) {
                travelled[i] += slope[i] * slope[i];
                weights.set(i, weights.get(i) + 0.15 * slope[i] / Math.sqrt(travelled[i] + 1e-6));
            }
        }
        return List.copyOf(weights);
    }

    /** Of several blows, the first is taken. */
    private static List<BlowRanges.Range> agreeing(List<BlowRanges.Range> ranges, Map<Integer, Boolean> told) {
        int first = told.entrySet().stream()
                .filter(Map.Entry::getValue)
                .findFirst()
                .orElseThrow()
                .getKey();
        int over = told.entrySet().stream()
                .filter(pose -> pose.getKey() > first && !pose.getValue())
                .mapToInt(Map.Entry::getKey)
                .findFirst()
                .orElse(Integer.MAX_VALUE);
        return ranges.stream()
                .filter(range -> told.entrySet().stream()
                        .allMatch(pose -> pose.getKey() > over || range.holds(pose.getKey()) == pose.getValue()))
                .toList();
    }

    private static void addExpected(double[] sum, List<BlowRanges.Range> ranges, List<Double> weights, int sign) {
        double[] scores =
                ranges.stream().mapToDouble(range -> range.score(weights)).toArray();
        double best = Arrays.stream(scores).max().orElseThrow();
        double[] chances =
                Arrays.stream(scores).map(score -> StrictMath.exp(score - best)).toArray();
        double whole = Arrays.stream(chances).sum();
        for (int range = 0; range < chances.length; range++) {
            for (int i = 0; i < sum.length; i++) {
                sum[i] += sign * chances[range] / whole * ranges.get(range).evidence()[i];
            }
        }
    }
}
