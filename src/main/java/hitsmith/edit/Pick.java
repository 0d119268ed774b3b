package hitsmith.edit;

import static java.util.Objects.requireNonNull;

import hitsmith.model.Rect;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What lies under the pointer. Tolerances are in screen pixels, so a small box can be grabbed at any zoom. */
public record Pick(Item item, Grip grip) {
    /** The least size, on screen, of the square that a box's handles stand on. */
    public static final double HANDLE_SPREAD = 24;

    private static final double REACH = 6;

    public static @Nullable Pick at(Workpiece work, double x, double y, double zoom, Predicate<Item> pickable) {
        Pick handle = handleAt(work, x, y, zoom);
        if (handle != null && pickable.test(handle.item())) {
            return handle;
        }
        double reach = REACH / zoom;
        Item best = null;
        double bestRank = Double.MAX_VALUE;
        for (Item item : Item.on(work.frame())) {
            Rect rect = requireNonNull(work.rect(item));
            boolean selected = work.selection().items().contains(item);
            double outside = item.layer().sized()
                    ? Math.max(Math.max(rect.x() - x, x - rect.right()), Math.max(rect.y() - y, y - rect.bottom()))
                    : Math.hypot(x - rect.x(), y - rect.y());
            // The pushbox lies over the hurtboxes, so until it is selected only its outline takes a click.
            boolean hollow = item.layer() == Layer.PUSH && !selected && outside < -reach;
            if (outside > reach || hollow || !pickable.test(item)) {
                continue;
            }
            boolean squarely =
                    !item.layer().sized() || outside < 0 || Math.max(rect.w(), rect.h()) * zoom < HANDLE_SPREAD;
            double rank = rect.area()
                    + (squarely ? 0 : 2e11)
                    + (item.layer() == Layer.PUSH && !selected ? 1e11 : 0)
                    - (selected && squarely && rect.area() > 1 ? 0.5 : 0);
            if (rank < bestRank) {
                best = item;
                bestRank = rank;
            }
        }
        if (best == null) {
            return null;
        }
        // A box need not be selected first to be resized, unless it is so small that its handles stand apart from it.
        Rect found = requireNonNull(work.rect(best));
        Pick edge = Math.min(found.w(), found.h()) * zoom < HANDLE_SPREAD
                ? null
                : handleAt(work.selecting(List.of(best)), x, y, zoom);
        return edge != null ? edge : new Pick(best, Grip.MIDDLE);
    }

    /** A handle of a selected box. */
    public static @Nullable Pick handleAt(Workpiece work, double x, double y, double zoom) {
        double least = HANDLE_SPREAD / zoom;
        for (Item item : work.selection().items()) {
            Rect rect = work.rect(item);
            for (Grip grip : Grip.values()) {
                if (rect != null
                        && item.layer().sized()
                        && grip != Grip.MIDDLE
                        && Math.max(Math.abs(grip.x(rect, least) - x), Math.abs(grip.y(rect, least) - y)) * zoom
                                <= REACH) {
                    return new Pick(item, grip);
                }
            }
        }
        return null;
    }
}
