package hitsmith.edit;

import hitsmith.model.Animation;
import hitsmith.model.Box;
import hitsmith.model.BoxKind;
import hitsmith.model.BoxSet;
import hitsmith.model.Frame;
import hitsmith.model.Provenance;
import hitsmith.model.geometry.Rect;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Puts a box from one frame on another, in place of the same box there. A box that a person drew has an id that is its alone.
 * Drafts and imported boxes are merely counted from 1 on each frame, so their ids are not to be trusted, and they are told apart by where they lie.
 */
final class CarriedBox {
    /** Above any number that counting a frame's boxes can give. */
    private static final int FIRST_DRAWN_ID = 1001;

    /** Two boxes are the same one when they share at least this much of all that they cover. */
    private static final double SAME_PLACE = 0.3;

    private CarriedBox() {}

    static int freshId(Animation animation, BoxKind kind) {
        return Math.max(
                FIRST_DRAWN_ID,
                BoxSet.nextId(animation.frames().stream()
                        .flatMap(frame -> frame.boxes(kind).stream())
                        .toList()));
    }

    /** {@code from} is the frame that the box comes from. A hitbox makes its new frame active. */
    static Frame onto(Frame frame, BoxKind kind, Box box, Frame from) {
        Box same = frame.switchedOn(kind) || frame.boxSet(kind).provenance() != Provenance.DRAFTED
                ? counterpart(box, from.boxes(kind), frame.boxes(kind))
                : null;
        List<Box> boxes = new ArrayList<>(same != null ? frame.boxes(kind) : ItemEdits.keptBeside(frame, kind));
        int place = same == null ? boxes.size() : boxes.indexOf(same);
        int spareId = same != null
                ? same.id()
                : BoxSet.nextId(
                        Stream.concat(boxes.stream(), from.boxes(kind).stream()).toList());
        boxes.remove(same);
        boxes.replaceAll(other -> other.id() == box.id() ? other.withId(spareId) : other);
        boxes.add(place, box);
        return kind.dealsHits() ? frame.correctBoxes(kind, boxes).correctActive(true) : frame.correctBoxes(kind, boxes);
    }

    /** A box that is more like another of those beside the carried one is that one's counterpart. */
    private static @Nullable Box counterpart(Box box, List<Box> beside, List<Box> candidates) {
        boolean alone = beside.size() == 1 && candidates.size() == 1;
        return candidates.stream()
                .filter(other -> other.id() == box.id() && (alone || box.id() >= FIRST_DRAWN_ID))
                .findFirst()
                .or(() -> candidates.stream()
                        .filter(other -> likeness(box, other) >= SAME_PLACE
                                && beside.stream()
                                        .allMatch(rival -> rival.id() == box.id()
                                                || likeness(rival, other) < likeness(box, other)))
                        .max(Comparator.comparingDouble(other -> likeness(box, other))))
                .orElse(null);
    }

    private static double likeness(Box one, Box other) {
        Rect shared = one.bounds().intersection(other.bounds());
        return shared == null
                ? 0
                : (double) shared.area() / (one.bounds().area() + other.bounds().area() - shared.area());
    }
}
