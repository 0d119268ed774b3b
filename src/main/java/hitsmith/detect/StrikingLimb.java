package hitsmith.detect;

import hitsmith.art.image.Islands;
import hitsmith.art.image.Runs;
import hitsmith.model.geometry.Rect;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Gives the limb that strikes a hurtbox. Authors disagree on limbs, so the net gives one only poor odds, and a weapon
 * hardly any. Those odds are enough where the pixels have the body's colours, are not pale like steel, and reach well out of it.
 */
final class StrikingLimb {
    private static final float LEAST_ODDS = -3;
    /** Steel and smears are paler than a fighter's clothes, by more than this. */
    private static final double PALER = 0.15;
    /** In units of the resting fighter. */
    private static final double LEAST_REACH = 0.25;

    private StrikingLimb() {}

    /** The hurtboxes, with one on the limb that leads from the trunk into a hitbox, if there is such a limb. */
    static List<Rect> added(List<Rect> hurtboxes, List<Rect> hitboxes, Pose pose, BoxStyle style, int most) {
        Rect limb = hurtboxes.isEmpty() ? null : find(hurtboxes.subList(0, 1), hurtboxes, hitboxes, pose, style);
        if (limb == null) {
            return hurtboxes;
        }
        // A smaller box on the same limb gives way.
        List<Rect> kept = hurtboxes.stream()
                .filter(box -> box.equals(hurtboxes.get(0))
                        || !limb.contains(box.x() + box.w() / 2.0, box.y() + box.h() / 2.0))
                .toList();
        return kept.size() < Math.min(most, style.most())
                ? Stream.concat(kept.stream(), Stream.of(limb)).toList()
                : hurtboxes;
    }

    /** Null if there is none, or if the hurtboxes already cover it. */
    static @Nullable Rect find(List<Rect> trunk, List<Rect> hurtboxes, List<Rect> hitboxes, Pose pose, BoxStyle style) {
        if (trunk.isEmpty() || hitboxes.isEmpty()) {
            return null;
        }
        CellGrid grid = pose.grid();
        float[] odds = style.head().logits(pose.features());
        float[] covered = grid.coverage(trunk);
        FrameCells cells = pose.cells();
        double light = 0;
        double drawn = 1e-6;
        for (int cell = 0; cell < covered.length; cell++) {
            light += covered[cell] * cells.light[cell];
            drawn += covered[cell] * cells.opacity[cell];
        }
        double palest = PALER + light / drawn;
        Rect limb = Islands.of(Runs.of(new Rect(0, 0, grid.width(), grid.height()), (x, y) -> {
                    int cell = y * grid.width() + x;
                    return odds[cell] > LEAST_ODDS
                            && covered[cell] < 0.5f
                            && cells.opacity[cell] - cells.effect[cell] > 0.3f
                            && cells.light[cell] < palest * cells.opacity[cell];
                }))
                .all()
                .stream()
                .map(island -> island.bounds())
                .flatMap(part -> Stream.ofNullable(pose.sprite()
                        .boundsWithin(
                                grid.pixels(part.x(), part.y(), part.right(), part.bottom()), pose.colours()::body)))
                .filter(box -> trunk.stream().anyMatch(box.grown((int) Math.ceil(grid.step()))::overlaps)
                        && hitboxes.stream().anyMatch(box::overlaps)
                        && reach(box, trunk.get(0)) >= LEAST_REACH * pose.unit())
                .max(Comparator.comparingLong(Rect::area))
                .orElse(null);
        return limb == null
                        || Regions.area(Stream.concat(hurtboxes.stream(), Stream.of(limb))
                                                .toList())
                                        - Regions.area(hurtboxes)
                                < limb.area() / 2
                ? null
                : limb;
    }

    private static int reach(Rect limb, Rect trunk) {
        return Math.max(
                Math.max(limb.right() - trunk.right(), trunk.x() - limb.x()),
                Math.max(trunk.y() - limb.y(), limb.bottom() - trunk.bottom()));
    }
}
