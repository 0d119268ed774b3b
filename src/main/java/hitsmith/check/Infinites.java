package hitsmith.check;

import hitsmith.combat.MoveSet;
import hitsmith.combat.combo.ComboSearch;
import hitsmith.combat.combo.Route;
import hitsmith.combat.lab.MoveStats;
import hitsmith.combat.lab.StunSolver;
import hitsmith.io.Progress;
import hitsmith.model.Animation;
import hitsmith.model.FightDigest;
import hitsmith.model.FrameData;
import hitsmith.model.id.AnimationId;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds the combos that never end. Each is reported once, on the first move of its loop. */
final class Infinites {
    private final MoveSet moves;
    private final Map<Integer, Route> byMove = new HashMap<>();

    Infinites(MoveSet moves, Progress progress) {
        this.moves = moves;
        Set<Set<AnimationId>> loops = new HashSet<>();
        for (boolean atWall : moves.fromAbove() ? List.of(false) : List.of(false, true)) {
            ComboSearch search =
                    new ComboSearch(moves, moves, atWall, () -> progress.report("Looking for infinites", 0, 1));
            for (int starter : moves.attacks()) {
                // A starter that only leads into a loop hides none of its own, since shorter loops are found first.
                search.from(starter)
                        .endless()
                        .filter(route -> loops.add(Set.copyOf(route.loop())))
                        .ifPresent(route -> byMove.putIfAbsent(owner(route), route));
            }
        }
    }

    /** Of the loop's moves, the first that has no such finding yet. */
    private int owner(Route route) {
        List<Integer> indexes =
                route.loop().stream().map(moves::indexOf).sorted().toList();
        return indexes.stream()
                .filter(index -> !byMove.containsKey(index))
                .findFirst()
                .orElse(indexes.get(0));
    }

    void report(AnimationFindings findings) {
        Route route = byMove.get(findings.index());
        if (route == null) {
            return;
        }
        Animation animation = findings.animation();
        List<Animation> loop = route.loop().stream()
                .map(moves::indexOf)
                .distinct()
                .sorted()
                .map(moves.fighter().animations()::get)
                .toList();
        String where = route.scenario().wall() == null ? "" : " at a wall";
        int safe = FrameData.of(animation).startup();
        boolean selfLink = loop.size() == 1
                && animation.frames().stream()
                        .allMatch(frame -> frame.lanes().cancels().isEmpty())
                && animation.dealtHits().stream().allMatch(hit -> hit.launch() == null);
        // A dismissal holds a digest of each move in the loop, so it lapses when one of them changes.
        findings.add(
                Finding.Kind.INFINITE,
                // A draft's stun is a placeholder, so a loop is an error only once someone has tuned a hit.
                loop.stream().anyMatch(one -> !one.hits().isEmpty() || one.hasRules()),
                animation.frameAfter(safe),
                FightDigest.ofLoop(moves.fighter(), loop),
                selfLink
                        ? "This move can be repeated for ever before the target recovers" + where + ": it is "
                                + MoveStats.signed(MoveStats.of(moves, findings.index(), moves)
                                        .onHit()) + " on hit and hits on tick " + (safe + 1) + "."
                        : "This combo never ends" + where + ": " + route.words() + ".",
                !selfLink
                        ? null
                        : new Finding.Fix(
                                "Make it " + MoveStats.signed(safe) + " on hit",
                                old -> StunSolver.solve(
                                        moves.fighter().withAnimation(findings.index(), any -> old),
                                        findings.index(),
                                        null,
                                        false,
                                        safe)));
    }
}
