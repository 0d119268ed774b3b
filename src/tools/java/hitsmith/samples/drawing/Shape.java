package hitsmith.samples.drawing;

import java.util.List;

/** A region of the rig's space. A pixel is in or out by its centre, so edges stay hard. */
@FunctionalInterface
interface Shape {
    Shape NOTHING = point -> false;

    boolean covers(Vec point);

    default Shape plus(Shape other) {
        return point -> covers(point) || other.covers(point);
    }

    default Shape within(Shape other) {
        return point -> covers(point) && other.covers(point);
    }

    static Shape disc(Vec centre, double radius) {
        return point -> point.minus(centre).length() <= radius;
    }

    /** A tapering stroke with round ends. */
    static Shape capsule(Vec from, double fromRadius, Vec to, double toRadius) {
        Vec axis = to.minus(from);
        return point -> {
            double t = Math.max(0, Math.min(1, point.minus(from).dot(axis) / axis.dot(axis)));
            return point.minus(from.along(axis, t)).length() <= fromRadius + ((toRadius - fromRadius) * t);
        };
    }

    static Shape polygon(List<Vec> corners) {
        return point -> {
            boolean inside = false;
            Vec previous = corners.get(corners.size() - 1);
            for (Vec corner : corners) {
                if ((corner.y() > point.y()) != (previous.y() > point.y())) {
                    double t = (point.y() - corner.y()) / (previous.y() - corner.y());
                    inside ^= point.x() < corner.toward(previous, t).x();
                }
                previous = corner;
            }
            return inside;
        };
    }
}
