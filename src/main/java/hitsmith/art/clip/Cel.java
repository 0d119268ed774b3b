package hitsmith.art.clip;

import hitsmith.art.image.Sprite;
import hitsmith.model.BoxKind;
import hitsmith.model.Lanes;
import hitsmith.model.geometry.Point;
import hitsmith.model.geometry.Rect;
import hitsmith.model.geometry.Shape;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One picture of a clip.
 *
 * @param millis how long the file shows it; 0 where the format has no timing
 * @param boxes boxes that the artist drew in the file
 * @param number the number in the name of its own file, or -1
 * @param cell where it was cut from a sheet's grid. It is smaller than the picture where the sheet ends within it
 * @param own where the file's own frame lies on the picture, which may have been given a larger canvas
 * @param lanes the events and lanes that the file gives it. A cancel names its clip
 * @param whenActive hitboxes that the file holds without saying when they are on. They go on the frames that a draft finds active
 */
@RecordBuilder
public record Cel(
        Sprite sprite,
        double millis,
        Map<BoxKind, List<Shape>> boxes,
        int number,
        @Nullable Rect cell,
        Rect own,
        Lanes lanes,
        List<Shape> whenActive)
        implements CelBuilder.With {
    public static Cel of(Sprite sprite) {
        return timed(sprite, 0);
    }

    public static Cel timed(Sprite sprite, double millis) {
        return new Cel(
                sprite,
                millis,
                Map.of(),
                -1,
                null,
                new Rect(0, 0, sprite.width(), sprite.height()),
                Lanes.NONE,
                List.of());
    }
    /** The same picture on a canvas of another size. It forgets its file number and its cell. */
    public Cel placed(int width, int height, Point at) {
        return moved(sprite.placed(width, height, at.x(), at.y()), at);
    }

    /** As a frame with that offset shows it. */
    public Cel offsetBy(Point offset) {
        return offset.equals(Point.ZERO) ? this : moved(sprite.moved(offset.x(), offset.y()), offset);
    }

    private Cel moved(Sprite picture, Point at) {
        Map<BoxKind, List<Shape>> moved = new HashMap<>(boxes);
        moved.replaceAll((kind, shapes) ->
                shapes.stream().map(shape -> shape.moved(at.x(), at.y())).toList());
        return new Cel(
                picture,
                millis,
                moved,
                -1,
                null,
                own.moved(at.x(), at.y()),
                lanes,
                whenActive.stream().map(shape -> shape.moved(at.x(), at.y())).toList());
    }
}
