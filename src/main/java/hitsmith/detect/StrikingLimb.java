package hitsmith.detect;

import hitsmith.art.image.Islands;
import hitsmith.art.image.Runs;
import hitsmith.model.geometry.Rect;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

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
        if (hurtboxes.isEmpty() || hitboxes.isEmpty()) {
            return hurtboxes;
        }
        CellGrid grid = pose.grid();
        Rect trunk = hurtboxes.get(0);
        float[] odds = style.head().logits(pose.features());
        float[] covered = grid.coverage(List.of(trunk));
        FrameCells cells = pose.cells();
        double palest = PALER
                + IntStream.range(0, covered.length)
                                .mapToDouble(cell -> covered[cell] * cells.light[cell])
                                .sum()
                        / (1e-6
                                + IntStream.range(0, covered.length)
                                        .mapToDouble(cell -> covered[cell] * cells.opacity[cell])
                                        .sum());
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
                .filter(box -> box.grown((int) Math.ceil(grid.step())).overlaps(trunk)
                        && hitboxes.stream().anyMatch(box::overlaps)
                        && reach(box, trunk) >= LEAST_REACH * pose.unit())
                .max(Comparator.comparingLong(Rect::area))
                .orElse(null);
        if (limb == null
                || Regions.area(Stream.concat(hurtboxes.stream(), Stream.of(limb))
                                        .toList())
                                - Regions.area(hurtboxes)
                        < limb.area() / 2) {
            return hurtboxes;
        }
        // A smaller box on the same limb gives way.
        List<Rect> kept = hurtboxes.stream()
                .filter(box -> box.equals(trunk) || !limb.contains(box.x() + box.w() / 2.0, box.y() + box.h() / 2.0))
                .toList();
        return kept.size() < Math.min(most, style.most())
                ? Stream.concat(kept.stream(), Stream.of(limb)).toList()
                : hurtboxes;
    }

    private static int reach(Rect limb, Rect trunk) {
        return Math.max(
                Math.max(limb.right() - trunk.right(), trunk.x() - limb.x()),
                Math.max(trunk.y() - limb.y(), limb.bottom() - trunk.bottom()));
    }
}
