package hitsmith.art.clip;

import static java.util.Objects.requireNonNullElse;

import hitsmith.art.image.Bitmap;
import hitsmith.art.image.Blend;
import hitsmith.art.image.Sprite;
import hitsmith.model.BoxKind;
import hitsmith.model.geometry.Point;
import hitsmith.model.geometry.Rect;
import hitsmith.problem.Limits;
import java.util.ArrayList;
import java.util.List;

/** One frame, drawn from the bottom layer up. Layers that are named as boxes become marks instead. */
public final class LayerStack {
    private final Bitmap canvas;
    private final ReadContext reading;
    private final List<ArtMark> marks = new ArrayList<>();

    public LayerStack(int width, int height, ReadContext reading) {
        canvas = new Bitmap(width, height);
        this.reading = reading;
    }

    /** An opacity of 0 hides a layer, though not its boxes. */
    public void add(String name, Bitmap layer, double opacity, Blend blend) {
        add(name, layer, Point.ZERO, opacity, blend);
    }

    private void add(String name, Bitmap layer, Point at, double opacity, Blend blend) {
        reading.willCompose(layer.area().area());
        BoxKind kind = ArtMark.kindNamed(name);
        if (kind != null) {
            marks.addAll(ArtMark.painted(kind, layer, at.x(), at.y()));
        } else {
            blend.draw(canvas, layer, at.x(), at.y(), Limits.clamp((int) Math.round(255 * opacity), 0, 255));
        }
    }

    public Bitmap picture() {
        return canvas;
    }

    public List<ArtMark> marks() {
        return marks;
    }

    /** The same for a layer that blends normally. Only its drawn part is touched. */
    public void add(String name, Sprite layer, double opacity) {
        Rect bounds = requireNonNullElse(layer.bounds(), new Rect(0, 0, 1, 1));
        add(
                name,
                layer.placed(bounds.w(), bounds.h(), -bounds.x(), -bounds.y()).whole(),
                new Point(bounds.x(), bounds.y()),
                opacity,
                Blend.NORMAL);
    }
}
