package hitsmith.art.clip;

import hitsmith.art.image.Bitmap;
import hitsmith.art.image.Blend;
import hitsmith.art.image.Sprite;
import hitsmith.model.geometry.Point;
import hitsmith.model.geometry.Rect;
import hitsmith.problem.Limits;
import java.util.Arrays;
import java.util.List;

/**
 * A picture, and the point of it at which the fighter's root lies.
 */
public record Collage(Sprite picture, Point pivot) {
    /** Lays pictures over one another by their pivots, from the back to the front. */
    public static Collage of(List<Collage> layers, ReadContext reading) {
        if (layers.size() == 1) {
            return layers.get(0);
        }
        Rect all = layers.stream()
                .map(layer ->
                        new Rect(-layer.pivot.x(), -layer.pivot.y(), layer.picture.width(), layer.picture.height()))
                .reduce(Rect::union)
                .orElse(new Rect(0, 0, 1, 1));
        Bitmap.requireSize(all.w(), all.h());
        reading.willCompose(all.area() * layers.size());
        Bitmap canvas = new Bitmap(all.w(), all.h());
        layers.forEach(layer -> Blend.NORMAL.draw(
                canvas, layer.picture.whole(), -layer.pivot.x() - all.x(), -layer.pivot.y() - all.y(), 255));
        return new Collage(Sprite.of(canvas), new Point(-all.x(), -all.y()));
    }

    /** The same picture with larger or smaller pixels, each taken from the nearest. */
    public Collage scaled(double byX, double byY) {
        int width = (int) Math.max(1, Math.min(Limits.COORDINATE, Math.round(picture.width() * byX)));
        int height = (int) Math.max(1, Math.min(Limits.COORDINATE, Math.round(picture.height() * byY)));
        if (width == picture.width() && height == picture.height()) {
            return this;
        }
        Bitmap.requireSize(width, height);
        Bitmap image = new Bitmap(width, height);
        Arrays.setAll(
                image.argb(),
                i -> picture.get((int) ((i % width + 0.5) / byX), (int) ((Math.floorDiv(i, width) + 0.5) / byY)));
        return new Collage(
                Sprite.of(image), new Point((int) Math.round(pivot.x() * byX), (int) Math.round(pivot.y() * byY)));
    }
}
