package hitsmith.edit;

import static java.util.Objects.requireNonNull;

import hitsmith.model.geometry.Capsule;
import hitsmith.model.geometry.Point;
import hitsmith.model.geometry.Rect;
import hitsmith.model.geometry.Round;
import hitsmith.model.geometry.ShapeType;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A drag in progress. Each position is worked out from the start, so abandoning it is simply forgetting it. */
public sealed interface Gesture {
    /** The result with the pointer here, in the frame's pixels. */
    EditState to(double x, double y, Snap snap);

    /** The name of its undo step. */
    String label();

    /** Draws a new box, or the pushbox. A capsule is drawn from end to end, and the rest from corner to corner. */
    record Draw(EditState start, Layer.Boxes layer, ShapeType type, double fromX, double fromY) implements Gesture {
        @Override
        public EditState to(double x, double y, Snap snap) {
            if (type == ShapeType.CAPSULE && layer.perFrame()) {
                int radius = Math.max(2, start.fighter().pushbox().w() / 5);
                return ItemEdits.addBox(start, layer.kind(), new Capsule(corner(fromX, fromY), corner(x, y), radius));
            }
            Rect rect = spanned(fromX, fromY, x, y, snap);
            if (rect == null) {
                return start;
            }
            return layer.perFrame()
                    ? ItemEdits.addBox(start, layer.kind(), type.filling(rect))
                    : PushboxScope.of(start).set(start, rect).selecting(List.of(Item.PUSHBOX));
        }

        @Override
        public String label() {
            return "Draw " + layer.noun()
                    + (layer.perFrame() ? " on " + start.selection().frameWords() : "");
        }
    }

    /** Sets the origin, or adds a point or a projectile, where the pointer is. The drawing moves as far as the pointer has. */
    record Place(EditState start, Layer.Marker layer, double fromX, double fromY) implements Gesture {
        @Override
        public EditState to(double x, double y, Snap snap) {
            Point at = corner(x, y);
            return switch (layer) {
                case ORIGIN -> ItemEdits.reshape(start.selecting(List.of(Item.ORIGIN)), old -> Item.at(at));
                case POINT -> ItemEdits.addPoint(start, at);
                case PROJECTILE -> ItemEdits.addShot(start, at);
                case DRAWING -> FrameEdits.offset(start, (int) Math.round(x - fromX), (int) Math.round(y - fromY));
            };
        }

        @Override
        public String label() {
            return layer == Layer.Marker.DRAWING
                    ? "Offset " + start.selection().frameWords()
                    : "Place " + layer.noun()
                            + (layer.perFrame() ? " on " + start.selection().frameWords() : "");
        }
    }

    /** Moves or resizes the selected items by the one that is held. */
    record Drag(EditState start, PointerTarget held, double fromX, double fromY) implements Gesture {
        @Override
        public EditState to(double x, double y, Snap snap) {
            Rect rect = requireNonNull(start.rect(held.item()));
            Handle handle = held.handle();
            if (handle != Handle.MIDDLE && start.shape(held.item()) instanceof Round) {
                return ItemEdits.changeShapes(
                        start.selecting(List.of(held.item())),
                        shape -> handle.drag(shape, (int) Math.round(x - fromX), (int) Math.round(y - fromY)));
            }
            int dx = snap.pull(x - fromX, true, edges(handle.across(), rect.x(), rect.right()));
            int dy = snap.pull(y - fromY, false, edges(handle.down(), rect.y(), rect.bottom()));
            EditState moved = handle == Handle.MIDDLE
                    ? start
                    : start.selecting(start.selection().items().stream()
                            .filter(item -> item.sized())
                            .toList());
            return ItemEdits.reshape(moved, box -> handle.drag(box, dx, dy));
        }

        private List<Integer> edges(int side, int low, int high) {
            return side < 0 || !held.item().sized() ? List.of(low) : side > 0 ? List.of(high) : List.of(low, high);
        }

        @Override
        public String label() {
            return (held.handle() == Handle.MIDDLE ? "Move " : "Resize ")
                    + start.selection().itemWords() + " on " + start.reachWords();
        }
    }

    /** Drags the tip of a launch's arrow. */
    record Aim(EditState start, LaunchArrow arrow) implements Gesture {
        @Override
        public EditState to(double x, double y, Snap snap) {
            return start.withAnimation(animation -> animation.withHit(arrow.aimedAt(x, y)));
        }

        @Override
        public String label() {
            return "Aim the launch";
        }
    }

    /** Selects whatever a rubber band touches. */
    record Band(EditState start, Predicate<Item> pickable, double fromX, double fromY) implements Gesture {
        @Override
        public EditState to(double x, double y, Snap snap) {
            Rect band = spanned(fromX, fromY, x, y, Snap.OFF);
            return band == null
                    ? start
                    : start.selecting(Stream.concat(
                                    start.selection().items().stream(),
                                    Item.on(start.frame()).stream()
                                            .filter(item -> item.layer().perFrame()
                                                    && pickable.test(item)
                                                    && band.overlaps(requireNonNull(start.shape(item)))))
                            .toList());
        }

        @Override
        public String label() {
            return "Select";
        }
    }

    private static Point corner(double x, double y) {
        return new Point((int) Math.round(x), (int) Math.round(y));
    }

    /** The pixels between two places; null if they span none, as in a click. */
    static @Nullable Rect spanned(double x1, double y1, double x2, double y2, Snap snap) {
        List<Integer> zero = List.of(0);
        int left = snap.pull(Math.min(x1, x2), true, zero);
        int right = snap.pull(Math.max(x1, x2), true, zero);
        int top = snap.pull(Math.min(y1, y2), false, zero);
        int bottom = snap.pull(Math.max(y1, y2), false, zero);
        return right > left && bottom > top ? Rect.ofEdges(left, top, right, bottom) : null;
    }
}
