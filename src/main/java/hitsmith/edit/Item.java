package hitsmith.edit;

import hitsmith.model.Animation;
import hitsmith.model.Box;
import hitsmith.model.BoxKind;
import hitsmith.model.Fighter;
import hitsmith.model.Frame;
import hitsmith.model.geometry.Point;
import hitsmith.model.geometry.Rect;
import hitsmith.model.geometry.Shape;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Names one thing on a frame: a box by its id, a point by its name, a projectile by its index. */
public record Item(Layer layer, int id, String name) {
    public static final Item PUSHBOX = box(BoxKind.PUSH, Box.NO_ID);
    public static final Item ORIGIN = new Item(Layer.Marker.ORIGIN, 0, "");

    public static Item box(BoxKind kind, int id) {
        return new Item(Layer.of(kind), id, "");
    }

    public static Item point(String name) {
        return new Item(Layer.Marker.POINT, 0, name);
    }

    public static Item shot(int index) {
        return new Item(Layer.Marker.PROJECTILE, index, "");
    }

    /** Everything on a frame, the pushbox and the origin last. */
    public static List<Item> on(Frame frame) {
        List<Item> items = new ArrayList<>();
        frame.boxSets().forEach((kind, set) -> set.boxes().forEach(box -> items.add(box(kind, box.id()))));
        frame.points().keySet().forEach(name -> items.add(point(name)));
        IntStream.range(0, frame.projectiles().size()).forEach(i -> items.add(shot(i)));
        items.add(PUSHBOX);
        items.add(ORIGIN);
        return items;
    }

    /** Whether it has a size, rather than only a place. */
    public boolean sized() {
        return layer instanceof Layer.Boxes;
    }

    /** Its bounds; null if this frame has no such item. */
    public @Nullable Rect rect(Fighter fighter, Animation animation, Frame frame) {
        Shape shape = shape(fighter, animation, frame);
        return shape == null ? null : shape.bounds();
    }

    /** A place is the pixel below and right of it. */
    public @Nullable Shape shape(Fighter fighter, Animation animation, Frame frame) {
        if (layer instanceof Layer.Marker marker) {
            Point place = switch (marker) {
                case ORIGIN -> animation.origin();
                case DRAWING -> null;
                case POINT -> frame.points().get(name);
                case PROJECTILE ->
                    id < frame.projectiles().size()
                            ? frame.projectiles().get(id).from()
                            : null;
            };
            return place == null ? null : at(place);
        }
        Box box = boxOn(frame);
        return equals(PUSHBOX) ? fighter.pushboxOn(animation, frame) : box == null ? null : box.shape();
    }

    public @Nullable Box boxOn(Frame frame) {
        return layer instanceof Layer.Boxes boxes ? frame.boxSet(boxes.kind()).box(id) : null;
    }

    public boolean dealsHits() {
        return layer instanceof Layer.Boxes boxes && boxes.kind().dealsHits();
    }

    static Rect at(Point point) {
        return new Rect(point.x(), point.y(), 1, 1);
    }
}
