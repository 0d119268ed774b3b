package hitsmith.project.art;

import hitsmith.model.source.ClipFingerprint;
import hitsmith.model.source.DrawingFingerprint;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.Collectors;

/** Pairs a source's clips as they were with its clips as they are, by their drawings and then by name. */
public final class ClipMatch {
    /** Moves often share a rest pose, which must not outweigh a name. */
    private static final double NAME = 0.4;

    private record Pairing(int old, int current, double score) {}

    private ClipMatch() {}

    /** The index of each old clip's successor, or -1. With {@code lone}, a source's only clip is always its only clip. */
    static int[] afterChange(List<ClipFingerprint> before, List<ClipFingerprint> now, IntPredicate used, boolean lone) {
        if (lone && before.size() == 1 && now.size() == 1) {
            return new int[] {0};
        }
        return pair(before, now, NAME, (old, current) -> {
            ClipFingerprint a = before.get(old);
            ClipFingerprint b = now.get(current);
            // Long after both an animation and its art were deleted, the name may be given to new art.
            boolean named =
                    a.name().equals(b.name()) && (used.test(old) || !a.present().isEmpty());
            // When an old strip is deleted, the one that replaced it takes its name.
            if (used.test(old)
                    && !a.present().isEmpty()
                    && a.present().equals(b.drawings())
                    && before.stream()
                            .anyMatch(other -> other.name().equals(b.name()) && !used.test(before.indexOf(other)))) {
                return Double.MAX_VALUE;
            }
            return likeness(a, b) + (!named ? 0 : shared(b, a) == b.drawings().size() ? 1 + NAME : NAME);
        });
    }

    /** Cut another way, a sheet's rows take one another's names, so one shared drawing says more than a name. */
    static int[] afterRecut(List<ClipFingerprint> before, List<ClipFingerprint> now, IntPredicate used) {
        return pair(before, now, Double.MIN_VALUE, (old, current) -> {
            double likeness = likeness(before.get(old), now.get(current));
            double named = before.get(old).name().equals(now.get(current).name()) ? 1e-6 : 0;
            // A clip whose animation was deleted matches only itself, so that no other clip is hidden with it.
            return used.test(old) || likeness == 1 ? likeness + named : 0;
        });
    }

    private static int[] pair(
            List<ClipFingerprint> before,
            List<ClipFingerprint> now,
            double least,
            ToDoubleBiFunction<Integer, Integer> score) {
        int[] successor = new int[before.size()];
        Arrays.fill(successor, -1);
        List<Pairing> pairings = new ArrayList<>();
        for (int old = 0; old < before.size(); old++) {
            int unchanged =
                    now.indexOf(before.get(old).withDrawings(before.get(old).present()));
            if (unchanged >= 0) {
                pairings.add(new Pairing(old, unchanged, Double.MAX_VALUE));
            }
            for (int current = 0; unchanged < 0 && current < now.size(); current++) {
                double found = score.applyAsDouble(old, current);
                if (found >= least) {
                    pairings.add(new Pairing(old, current, found));
                }
            }
        }
        pairings.sort(Comparator.comparingDouble(Pairing::score).reversed());
        Set<Integer> taken = new HashSet<>();
        for (Pairing pairing : pairings) {
            if (successor[pairing.old()] < 0 && taken.add(pairing.current())) {
                successor[pairing.old()] = pairing.current();
            }
        }
        return successor;
    }

    /** From 0 to 1. A drawing in other colours counts half. */
    private static double likeness(ClipFingerprint a, ClipFingerprint b) {
        Set<Long> outlines = b.drawings().stream()
                .map(drawing -> drawing.fingerprint().outline())
                .collect(Collectors.toSet());
        long alike = a.drawings().stream()
                .map(DrawingFingerprint::fingerprint)
                .filter(print -> print.outline() != 0 && outlines.contains(print.outline()))
                .count();
        int same = shared(a, b);
        return (same + Math.max(0, alike - same) / 2.0)
                / Math.max(1, Math.max(a.drawings().size(), b.drawings().size()));
    }

    /** How many of one clip's drawings the other also has. */
    public static int shared(ClipFingerprint a, ClipFingerprint b) {
        Set<Long> hashes = hashes(b.drawings());
        return (int) a.drawings().stream()
                .filter(drawing -> hashes.contains(drawing.hash()))
                .count();
    }

    /** Whether a clip shows the same pixels as it did, in the same places. */
    static boolean sameDrawings(ClipFingerprint was, ClipFingerprint now) {
        Function<ClipFingerprint, List<?>> pixels = clip -> clip.present().stream()
                .map(drawing -> List.of(drawing.hash(), drawing.fingerprint().corner()))
                .toList();
        return pixels.apply(was).equals(pixels.apply(now));
    }

    /** Empty frames are left out, since they are alike in every clip. */
    static Set<Long> hashes(List<DrawingFingerprint> drawings) {
        return drawings.stream()
                .filter(drawing -> !drawing.fingerprint().blank())
                .map(DrawingFingerprint::hash)
                .collect(Collectors.toCollection(HashSet::new));
    }
}
