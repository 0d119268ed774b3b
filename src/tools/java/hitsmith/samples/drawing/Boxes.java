package hitsmith.samples.drawing;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Fits boxes to the rig, so they cannot drift from the art when a pose changes. */
final class Boxes {
    private static final int HEAD_HEIGHT = 13;
    private static final int TALLEST_SINGLE_HITBOX = 24;

    /** A hand or foot this far ahead of the hips, or further, is a target of its own. */
    private static final int EXTENDED = 17;

    private Boxes() {}

    /** The head, the body with its standing legs, and a limb if one is stretched out. */
    static List<Area> hurtboxes(Pose pose, Shape fighter) {
        Vec chin = pose.chin();
        double back = Math.min(pose.hip().x() - 11, pose.neck().x() - 7);
        double front = Math.max(pose.hip().x() + 11, pose.neck().x() + 7);
        List<Shape> targets = new ArrayList<>();
        targets.add(box(chin.x() - 6, chin.y(), chin.x() + 6, chin.y() + HEAD_HEIGHT));
        targets.add(box(back, 0, front, chin.y()));
        Stream.of(pose.nearArm(), pose.farArm(), pose.nearLeg())
                .filter(limb -> limb.end().x() >= pose.hip().x() + EXTENDED
                        && limb.end().y() > 12)
                .max(Comparator.comparingDouble(limb -> limb.end().x()))
                .map(limb -> limb.upper(3, 3).plus(limb.lower(3, 3)).within(point -> point.x() > front))
                .ifPresent(targets::add);
        return boundsOf(targets.stream().map(fighter::within));
    }

    /** Boxes over the part of a strike that is in front of the body and low enough to land. */
    static List<Area> hitboxes(Shape strike) {
        Shape landing = strike.within(box(14, 6, Cell.WIDTH, 60));
        Area whole = Cell.boundsOf(landing).orElseThrow();
        if (whole.h() <= TALLEST_SINGLE_HITBOX) {
            return List.of(whole);
        }
        // One box round a tall arc would be mostly empty corner.
        double split = Cell.ORIGIN.y() - whole.y() - (whole.h() * 0.4);
        return boundsOf(
                Stream.of(landing.within(point -> point.y() > split), landing.within(point -> point.y() <= split)));
    }

    private static List<Area> boundsOf(Stream<Shape> shapes) {
        return shapes.flatMap(shape -> Cell.boundsOf(shape).stream()).toList();
    }

    private static Shape box(double left, double bottom, double right, double top) {
        return point -> point.x() > left && point.x() < right && point.y() > bottom && point.y() < top;
    }
}
