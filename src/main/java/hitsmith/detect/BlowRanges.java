package hitsmith.detect;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Every range of poses that a blow could fill, each with the evidence for it. A range's score is its evidence, weighed. */
final class BlowRanges {
    /** In poses. */
    private static final int LONGEST = 40;

    private static final int OF_A_START = 7;
    static final int KINDS_OF_EVIDENCE = 18;

    /** From {@code start} to {@code end}, both included. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record Range(int start, int end, double[] evidence) {
        double score(List<Double> weights) {
            double sum = 0;
            for (int i = 0; i < evidence.length; i++) {
                sum += weights.get(i) * evidence[i];
            }
            return sum;
        }

        boolean holds(int pose) {
            return start <= pose && pose <= end;
        }
    }

    private final List<BlowSigns> signs;
    private final double likeliestFirst;

    BlowRanges(List<BlowSigns> signs) {
        this.signs = signs;
        likeliestFirst = signs.stream()
                .filter(BlowSigns::drawn)
                .mapToDouble(BlowSigns::first)
                .max()
                .orElse(0);
    }

    List<Range> all() {
        return IntStream.range(0, signs.size())
                .boxed()
                .flatMap(start -> from(start).stream())
                .toList();
    }

    /** The shortest first. None takes in an empty pose, a later click, or the lull before another blow. */
    List<Range> from(int start) {
        List<Range> ranges = new ArrayList<>();
        double[] sum = Arrays.copyOf(begins(start), KINDS_OF_EVIDENCE);
        for (int end = start;
                end < Math.min(signs.size(), start + LONGEST)
                        && signs.get(end).drawn()
                        && (end == start || !(signs.get(end).clicked() || isLull(end)));
                end++) {
            double[] more = end == start ? new double[0] : goesOn(start, end);
            for (int i = 0; i < more.length; i++) {
                sum[OF_A_START + i] += more[i];
            }
            ranges.add(new Range(start, end, sum.clone()));
        }
        return ranges;
    }

    private boolean isLull(int pose) {
        return pose + 1 < signs.size()
                && signs.get(pose).active() < -2
                && signs.get(pose + 1).active() > 1
                && signs.get(pose + 1).newBlow() > 3;
    }

    private double[] begins(int pose) {
        BlowSigns now = signs.get(pose);
        BlowSigns before = signs.get(Math.max(0, pose - 1));
        return new double[] {
            Math.max(-8, now.first() - likeliestFirst),
            now.active(),
            now.newBlow(),
            now.sure(),
            now.effect() - before.effect(),
            now.change(),
            now.fresh()
        };
    }

    /** A blow goes on while what struck is still there. It ends as its smear fades, and sooner after a long wind-up. */
    private double[] goesOn(int start, int pose) {
        BlowSigns now = signs.get(pose);
        BlowSigns before = signs.get(pose - 1);
        BlowSigns first = signs.get(start);
        return new double[] {
            1,
            pose - start == 1 ? 1 : 0,
            StrictMath.log(pose - start),
            (double) start / signs.size(),
            now.active(),
            now.kept(),
            now.change(),
            now.effect() - before.effect(),
            now.area() - before.area(),
            now.struck() - first.struck(),
            now.light() - first.light()
        };
    }
}
