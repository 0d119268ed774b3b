package hitsmith.art.image;

import hitsmith.model.geometry.Point;
import hitsmith.model.geometry.Rect;
import hitsmith.model.source.Fingerprint;
import java.util.Arrays;
import java.util.function.IntBinaryOperator;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** One immutable frame of art. Only the pixels inside its opaque bounds are held, since most of a cell is empty. */
public final class Sprite {
    /** Fainter pixels are glow or shadow rather than substance. */
    public static final int SOLID_ALPHA = 64;

    private final int width;
    private final int height;
    private final @Nullable Rect bounds;
    private final Pixels pixels;
    private final long hash;
    private final long outline;
    private @Nullable Sprite mirror;

    private Sprite(int width, int height, @Nullable Rect bounds, Pixels pixels, long hash, long outline) {
        this.width = width;
        this.height = height;
        this.bounds = bounds;
        this.pixels = pixels;
        this.hash = hash;
        this.outline = outline;
    }

    public static Sprite empty(int width, int height) {
        return new Sprite(width, height, null, Pixels.of(new int[0], 0), 0, 0);
    }

    public static Sprite of(Bitmap image) {
        return cut(image, image.area());
    }

    /** The cell must lie on the image. */
    public static Sprite cut(Bitmap image, Rect cell) {
        Rect found = visibleBounds(image, cell);
        if (found == null) {
            return empty(cell.w(), cell.h());
        }
        int[] source = image.argb();
        int[] argb = new int[found.w() * found.h()];
        long hash = found.w() * 1_000_003L + found.h();
        for (int y = 0, to = 0; y < found.h(); y++) {
            int from = (found.y() + y) * image.width() + found.x();
            for (int x = 0; x < found.w(); x++, to++) {
                int colour = source[from + x] >>> 24 == 0 ? 0 : source[from + x];
                argb[to] = colour;
                // Projects store this hash: a change here makes every saved frame look redrawn.
                hash = Long.rotateLeft((hash ^ colour) * 0x9E3779B97F4A7C15L, 29);
            }
        }
        return new Sprite(
                cell.w(),
                cell.h(),
                found.moved(-cell.x(), -cell.y()),
                Pixels.of(argb, hash | 1),
                hash | 1,
                outline(argb, found.w(), cell.area()));
    }

    /** Projects store this hash too. An image with no background has no outline to tell it by. */
    private static long outline(int[] argb, int width, long cellArea) {
        long outline = width * 1_000_003L + argb.length;
        boolean inside = true;
        boolean solid = true;
        for (int i = 0; i < argb.length; i++) {
            if ((argb[i] != 0) != inside) {
                inside = !inside;
                solid = false;
                outline = Long.rotateLeft((outline ^ i) * 0x9E3779B97F4A7C15L, 29);
            }
        }
        return solid && argb.length == cellArea ? 0 : (outline & 0xffffffffffL) | 1;
    }

    /** The bounds of the visible pixels of a cell, in the image's coordinates; null if it is empty. */
    public static @Nullable Rect visibleBounds(Bitmap image, Rect cell) {
        int left = cell.right();
        int right = cell.x();
        int top = -1;
        int bottom = -1;
        for (int y = cell.y(); y < cell.bottom(); y++) {
            int row = y * image.width();
            int first = image.nextVisible(row + cell.x(), row + cell.right()) - row;
            if (first < cell.right()) {
                for (int at = image.nextVisible(row + Math.max(right, first), row + cell.right());
                        at < row + cell.right();
                        at = image.nextVisible(at + 1, row + cell.right())) {
                    right = at - row + 1;
                }
                left = Math.min(left, first);
                top = top < 0 ? y : top;
                bottom = y + 1;
            }
        }
        return top < 0 ? null : Rect.ofEdges(left, top, right, bottom);
    }

    /** The same pixels, shifted onto a frame of another size. What falls outside is cut off. */
    public Sprite placed(int frameWidth, int frameHeight, int dx, int dy) {
        if (bounds == null) {
            return empty(frameWidth, frameHeight);
        }
        Rect moved = bounds.moved(dx, dy);
        Rect kept = moved.intersection(new Rect(0, 0, frameWidth, frameHeight));
        if (moved.equals(kept)) {
            return onFrame(frameWidth, frameHeight, dx, dy);
        }
        if (kept == null) {
            return empty(frameWidth, frameHeight);
        }
        Bitmap part = new Bitmap(kept.w(), kept.h());
        part.draw(this, dx - kept.x(), dy - kept.y());
        return of(part).placed(frameWidth, frameHeight, kept.x(), kept.y());
    }

    /** The same pixels, shifted. They may leave the frame, and none is cut off. */
    public Sprite moved(int dx, int dy) {
        return onFrame(width, height, dx, dy);
    }

    private Sprite onFrame(int frameWidth, int frameHeight, int dx, int dy) {
        return new Sprite(frameWidth, frameHeight, bounds == null ? null : bounds.moved(dx, dy), pixels, hash, outline);
    }

    /** The whole frame, with left and right swapped. */
    public Sprite mirrored() {
        Sprite made = mirror;
        if (made == null) {
            made = bounds == null
                    ? this
                    : rearranged(
                            bounds.mirroredAbout(0).moved(width, 0), width, height, (x, y) -> get(width - 1 - x, y));
            mirror = made;
        }
        return made;
    }

    /** With x and y swapped, so that what pointed down points right. */
    public Sprite transposed() {
        return bounds == null
                ? empty(height, width)
                : rearranged(bounds.transposed(), height, width, (x, y) -> get(y, x));
    }

    private static Sprite rearranged(Rect area, int frameWidth, int frameHeight, IntBinaryOperator colour) {
        Bitmap image = new Bitmap(area.w(), area.h());
        Arrays.setAll(image.argb(), i -> colour.applyAsInt(area.x() + i % area.w(), area.y() + i / area.w()));
        return of(image).onFrame(frameWidth, frameHeight, area.x(), area.y());
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** Where the visible pixels are; null for an empty frame. */
    public @Nullable Rect bounds() {
        return bounds;
    }

    /** The pixels inside the bounds, row by row. Callers must not change them. */
    public int[] trimmedPixels() {
        return pixels.argb();
    }

    /** The colour at a pixel of the frame; 0 where there is none, even outside the frame. */
    public int get(int x, int y) {
        if (bounds == null) {
            return 0;
        }
        int column = x - bounds.x();
        int row = y - bounds.y();
        return column < 0 || row < 0 || column >= bounds.w() || row >= bounds.h()
                ? 0
                : pixels.argb()[row * bounds.w() + column];
    }

    public boolean solid(int x, int y) {
        return get(x, y) >>> 24 >= SOLID_ALPHA;
    }

    /** The bounds of the solid pixels under a box; null if there are none. */
    public @Nullable Rect solidWithin(Rect box) {
        return boundsWithin(box, colour -> colour >>> 24 >= SOLID_ALPHA);
    }

    /** The same, for the pixels whose colour passes a test. */
    public @Nullable Rect boundsWithin(Rect box, IntPredicate counts) {
        Rect part = bounds == null ? null : bounds.intersection(box);
        if (part == null || bounds == null) {
            return null;
        }
        Extent extent = new Extent();
        int[] argb = pixels.argb();
        for (int y = part.y(); y < part.bottom(); y++) {
            int row = (y - bounds.y()) * bounds.w() - bounds.x();
            int left = firstThat(counts, argb, row + part.x(), row + part.right(), 1);
            if (left < row + part.right()) {
                extent.addRun(left - row, firstThat(counts, argb, row + part.right() - 1, left, -1) + 1 - row, y);
            }
        }
        return extent.rect();
    }

    private static int firstThat(IntPredicate counts, int[] argb, int from, int end, int step) {
        int at = from;
        while (at != end && (argb[at] == 0 || !counts.test(argb[at]))) {
            at += step;
        }
        return at;
    }

    public Fingerprint fingerprint() {
        return new Fingerprint(hash, outline, bounds == null ? Point.ZERO : new Point(bounds.x(), bounds.y()));
    }

    public Sprite upsideDown() {
        return transposed().mirrored().transposed();
    }

    /** The whole frame, as an image to draw with. */
    public Bitmap whole() {
        Bitmap image = new Bitmap(width, height);
        image.draw(this, 0, 0);
        return image;
    }
}
