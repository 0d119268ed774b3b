package hitsmith.project.draft;

import hitsmith.art.image.PixelFit;
import hitsmith.art.image.Sprite;
import hitsmith.detect.FrameDraft;
import hitsmith.model.Box;
import hitsmith.model.geometry.Point;
import hitsmith.model.geometry.Rect;
import hitsmith.model.geometry.Shape;
import hitsmith.model.geometry.ShapeType;
import java.util.List;
import java.util.function.Predicate;

/** Turns a draft's rectangles into circles and capsules around the pixels that they cover. */
final class RoundDraft {
    private RoundDraft() {}

    /** A part that follows a posture is not fitted to each drawing, or it would not hold still. */
    static List<Box> hurtboxes(FrameDraft draft, Sprite sprite) {
        return !draft.posture().isEmpty()
                ? draft.hurtboxes()
                : draft.hurtboxes().stream()
                        .map(box -> {
                            PixelFit fit = PixelFit.of(sprite, box.bounds(), pixel -> true);
                            return box.withShape(
                                    fit == null
                                            ? ShapeType.CAPSULE.filling(box.bounds())
                                            : fit.chain(1).get(0));
                        })
                        .toList();
    }

    /** The trunk is left out, unless the blow is made with it. */
    static List<Shape> hitboxes(FrameDraft draft, Sprite sprite, int most) {
        Rect all = Shape.around(draft.hitboxes());
        Predicate<Point> struck =
                pixel -> draft.hitboxes().stream().anyMatch(box -> box.contains(pixel.x(), pixel.y()));
        PixelFit whole = all == null ? null : PixelFit.of(sprite, all, struck);
        if (all == null || whole == null) {
            return draft.hitboxes().stream().map(ShapeType.CAPSULE::filling).toList();
        }
        PixelFit clear = PixelFit.of(
                sprite,
                all,
                struck.and(pixel -> draft.hurtboxes().stream()
                        .limit(1)
                        .noneMatch(trunk -> trunk.bounds().contains(pixel.x(), pixel.y()))));
        return List.copyOf((clear != null && 5 * clear.count() > whole.count() ? clear : whole).chain(most));
    }
}
