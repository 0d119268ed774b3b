package hitsmith.detect;

import static java.util.Objects.requireNonNullElse;

import hitsmith.model.geometry.Point;
import hitsmith.model.geometry.Rect;
import hitsmith.model.geometry.Shape;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The hitboxes of a pose on which, or after which, a person has clicked a blow. */
final class ClickedBlow {
    /** In units of the resting fighter: half the side of a fist, and of a blow's tip. */
    private static final double FIST = 0.15;

    private static final double TIP = 0.18;

    /** A box that covers more than this share of the body is cut back to it. */
    private static final double ON_THE_BODY = 0.25;

    private static final double MOSTLY_BODY = 0.6;

    private ClickedBlow() {}

    /** {@code found} are the net's boxes, and {@code own} says whether the click was on this very pose. */
    static List<Rect> boxes(
            Pose pose, List<Rect> found, Point click, boolean own, List<Rect> hurtboxes, ClickReading reading) {
        Rect spot = new Rect(click.x(), click.y(), 1, 1);
        List<Rect> wide = own ? onTheClick(pose, found, spot, hurtboxes) : found;
        List<Rect> limb = hurtboxes.isEmpty()
                ? wide
                : wide.stream()
                        .flatMap(box -> Stream.ofNullable(offTheBody(box, spot, hurtboxes.get(0))))
                        .toList();
        List<Rect> boxes = switch (reading) {
            case LIMB -> limb;
            case WIDE -> wide;
            case PIXELS ->
                Stream.ofNullable(
                                own
                                        ? new Limbs(pose.sprite(), pose.colours(), click, true).clicked()
                                        : pose.sprite().solidWithin(requireNonNullElse(Shape.around(limb), spot)))
                        .toList();
            case TIP ->
                Stream.ofNullable(pose.sprite().solidWithin(spot.grown((int) Math.ceil(TIP * pose.unit()))))
                        .toList();
        };
        return !boxes.isEmpty() ? boxes : !limb.isEmpty() ? limb : wide;
    }

    /** One box takes in the click. Beside it, one that lies on the body is the guess that the click was made to correct. */
    private static List<Rect> onTheClick(Pose pose, List<Rect> found, Rect spot, List<Rect> hurtboxes) {
        Rect fist = spot.grown((int) Math.round(FIST * pose.unit()));
        if (found.stream().noneMatch(spot::overlaps)) {
            return List.of(found.stream()
                    .filter(fist::overlaps)
                    .findFirst()
                    .map(spot::union)
                    .orElse(fist));
        }
        return found.stream()
                .filter(box -> box.overlaps(spot) || Regions.shared(List.of(box), hurtboxes) < MOSTLY_BODY * box.area())
                .toList();
    }

    /** What is left of a box beyond the side of the body that the click is on. A click on the body means the body. */
    private static @Nullable Rect offTheBody(Rect box, Rect spot, Rect body) {
        int beside = Math.max(spot.x() - body.right() + 1, body.x() - spot.x());
        int beyond = Math.max(spot.y() - body.bottom() + 1, body.y() - spot.y());
        if (Math.max(beside, beyond) <= 0 || Regions.shared(List.of(box), List.of(body)) <= ON_THE_BODY * body.area()) {
            return box;
        }
        Rect all = box.union(spot);
        return box.intersection(
                beside > 0
                        ? spot.x() < body.x()
                                ? Rect.ofEdges(all.x(), all.y(), body.x(), all.bottom())
                                : Rect.ofEdges(body.right(), all.y(), all.right(), all.bottom())
                        : spot.y() < body.y()
                                ? Rect.ofEdges(all.x(), all.y(), all.right(), body.y())
                                : Rect.ofEdges(all.x(), body.bottom(), all.right(), all.bottom()));
    }
}
