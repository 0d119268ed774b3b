package hitsmith.detect;

import hitsmith.art.image.Islands;
import hitsmith.art.image.Sprite;
import hitsmith.model.Rect;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import static java.util.Objects.requireNonNull;

/** The body is where pixels are dense. The hitbox is what sticks out of it and was not there on the first frame. */
final class ClassicMethod {
    /** A column or row is body when it holds this share of the fullest one. */
    private static final double SOLID_COLUMN = 0.3;

    private static final double SOLID_ROW = 0.2;
    /** An island under this share of the body's area is stray. */
    private static final double STRAY_SHARE = 0.015;

    private static final int STRAY_PIXELS = 4;
    /** A body that breathes or sways does not reach this share of its own size. */
    private static final double LEAST_REACH = 0.15;

    private ClassicMethod() {}

    static List<FrameDraft> draft(List<Sprite> sprites) {
        List<FrameDraft> drafts = new ArrayList<>();
        for (Sprite sprite : sprites) {
            Rect body = body(sprite);
            Rect reach = body == null ? null : reach(sprite, sprites.get(0), body);
            drafts.add(body == null ? FrameDraft.EMPTY : new FrameDraft(List.of(body), reach == null ? List.of() : List.of(reach), reach != null, 1, ""));
        }
        return drafts;
    }

    static @Nullable Rect body(Sprite sprite) {
        Rect bounds = sprite.bounds();
        if (bounds == null) {
            return null;
        }
        int[] columns = new int[bounds.w()];
        for (int y = 0; y < bounds.h(); y++) {
            for (int x = 0; x < bounds.w(); x++) {
                columns[x] += sprite.solid(bounds.x() + x, bounds.y() + y) ? 1 : 0;
            }
        }
        Span across = solidSpan(columns, SOLID_COLUMN);
        if (across == null) {
            return null;
        }
        int[] rows = new int[bounds.h()];
        for (int y = 0; y < bounds.h(); y++) {
            for (int x = across.start(); x < across.end(); x++) {
                rows[y] += sprite.solid(bounds.x() + x, bounds.y() + y) ? 1 : 0;
            }
        }
        Span down = requireNonNull(solidSpan(rows, SOLID_ROW));
        return Rect.ofEdges(across.start(), down.start(), across.end(), down.end()).moved(bounds.x(), bounds.y());
    }

    private record Span(int start, int end) {}

    /** The heaviest run of solid lines. A short thin stretch, such as a neck, does not end it. */
    private static @Nullable Span solidSpan(int[] counts, double share) {
        double solid = Math.max(1, Arrays.stream(counts).max().orElse(0) * share);
        int bridge = Math.max(2, counts.length / 8);
        Span best = null;
        long bestWeight = 0;
        long weight = 0;
        int start = 0;
        int last = -bridge - 2;
        for (int i = 0; i < counts.length; i++) {
            if (counts[i] >= solid) {
                if (i - last > bridge + 1) {
                    start = i;
                    weight = 0;
                }
                last = i;
                weight += counts[i];
                if (weight > bestWeight) {
                    bestWeight = weight;
                    best = new Span(start, i + 1);
                }
            }
        }
        return best;
    }

    private static @Nullable Rect reach(Sprite sprite, Sprite first, Rect body) {
        Rect bounds = requireNonNull(sprite.bounds());
        int[] cells = new int[bounds.w() * bounds.h()];
        for (int y = bounds.y(), i = 0; y < bounds.bottom(); y++) {
            for (int x = bounds.x(); x < bounds.right(); x++, i++) {
                cells[i] = sprite.solid(x, y) && !first.solid(x, y) && !body.contains(x, y) ? 1 : 0;
            }
        }
        Rect near = body.grown(Math.max(1, (int) Math.round(LEAST_REACH * Math.sqrt((double) body.area()))));
        List<Rect> reaching = new ArrayList<>();
        for (Islands.Island island : Islands.label(cells, bounds.w())) {
            Rect rect = island.bounds().moved(bounds.x(), bounds.y());
            if (island.pixels() >= Math.max(STRAY_PIXELS, STRAY_SHARE * body.area()) && !near.union(rect).equals(near)) {
                reaching.add(rect);
            }
        }
        return Rect.around(reaching);
    }
}
