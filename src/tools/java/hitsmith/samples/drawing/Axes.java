package hitsmith.samples.drawing;

import java.util.ArrayList;
import java.util.List;

/** Local coordinates for a part that turns as a whole, such as a sword or a foot. */
record Axes(Vec root, Vec direction) {
    Vec at(double along, double across) {
        return root.along(direction, along).along(direction.turned(), across);
    }

    /** A polygon from pairs of (along, across). */
    Shape polygon(double... pairs) {
        List<Vec> corners = new ArrayList<>();
        for (int i = 0; i < pairs.length; i += 2) {
            corners.add(at(pairs[i], pairs[i + 1]));
        }
        return Shape.polygon(corners);
    }
}
