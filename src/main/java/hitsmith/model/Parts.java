package hitsmith.model;

import hitsmith.model.geometry.Rect;
import hitsmith.model.geometry.Shape;
import hitsmith.model.geometry.Transform;
import hitsmith.problem.Limits;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Hurtboxes as named parts of a body. */
public final class Parts {
    public static final String BODY = "body";
    public static final String HEAD = "head";
    public static final String LEGS = "legs";
    public static final String LIMB = "limb";

    /** In the order of a draft. A contact names the first hurtbox that it touches, so only a clean hit is on the head. */
    public static final List<String> USUAL = List.of(BODY, HEAD, LEGS, LIMB);

    private Parts() {}

    /** One of the usual parts. It has the same id on every frame. */
    public static Box of(String name, Shape shape) {
        return Box.of(shape).withName(name).withId(USUAL.indexOf(name) + 1);
    }

    /** The name that a drafted part had at first. */
    public static String draftedAs(Box part) {
        return USUAL.get(Limits.clamp(part.id(), 1, USUAL.size()) - 1);
    }

    public static @Nullable Box named(List<Box> boxes, String name) {
        return name.isEmpty()
                ? null
                : boxes.stream()
                        .filter(box -> box.name().equals(name))
                        .findFirst()
                        .orElse(null);
    }

    public static List<Box> transformed(List<Box> boxes, Transform by) {
        return boxes.stream().map(box -> box.transformed(by)).toList();
    }

    /**
     * A frame's boxes after its posture's have changed from {@code was} to {@code now}. Each part keeps what the frame had done to it,
     * and the frame keeps the boxes that it added.
     */
    public static List<Box> carried(List<Box> own, List<Box> was, List<Box> now) {
        if (was.equals(now)) {
            return own;
        }
        List<Box> boxes = new ArrayList<>();
        for (Box part : now) {
            Box old = named(was, part.name());
            Box mine = named(own, part.name());
            if (mine != null) {
                boxes.add(old == null ? mine : carried(mine, old, part));
            } else if (old == null) {
                boxes.add(own.stream().anyMatch(box -> box.id() == part.id()) ? part.withId(Box.NO_ID) : part);
            }
        }
        own.stream()
                .filter(box -> !box.equals(named(own, box.name()))
                        || (named(was, box.name()) == null && named(now, box.name()) == null))
                .forEach(boxes::add);
        return boxes;
    }

    /** One part, with the change from {@code was} to {@code now} made to each of its edges. */
    public static Box carried(Box own, Box was, Box now) {
        Rect mine = own.bounds();
        Rect from = was.bounds();
        Rect to = now.bounds();
        Rect moved = new Rect(
                mine.x() + to.x() - from.x(),
                mine.y() + to.y() - from.y(),
                Math.max(1, mine.w() + to.w() - from.w()),
                Math.max(1, mine.h() + to.h() - from.h()));
        Shape shape = was.shape().equals(now.shape())
                ? own.shape()
                : mine.w() == from.w() && mine.h() == from.h()
                        ? now.shape().moved(mine.x() - from.x(), mine.y() - from.y())
                        : now.shape().fittedTo(moved);
        return own.withShape(shape).withFields(was.fields().equals(now.fields()) ? own.fields() : now.fields());
    }

    /** The body, the head and the legs of a figure that shows no outline to part them by. */
    public static List<Box> inThirds(Rect all) {
        int third = Math.max(1, all.h() / 3);
        return List.of(
                of(BODY, new Rect(all.x(), all.y() + all.h() / 3, all.w(), Math.max(1, all.h() - 2 * third))),
                of(HEAD, new Rect(all.x(), all.y(), all.w(), third)),
                of(LEGS, new Rect(all.x(), all.bottom() - third, all.w(), third)));
    }
}
