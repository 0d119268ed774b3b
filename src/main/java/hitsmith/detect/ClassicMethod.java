package hitsmith.detect;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import hitsmith.art.image.Islands;
import hitsmith.art.image.Runs;
import hitsmith.art.image.Sprite;
import hitsmith.model.Box;
import hitsmith.model.geometry.Rect;
import hitsmith.model.geometry.Shape;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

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

    /** A body that seems to have grown by more than this has a broad smear in it, and is sought where it stood. */
    private static final double MOST_GROWTH = 2.5;

    private ClassicMethod() {}

    static List<FrameDraft> draft(List<Sprite> sprites) {
        List<FrameDraft> drafts = new ArrayList<>();
        Rect resting = sprites.isEmpty() ? null : body(sprites.get(0));
        for (Sprite sprite : sprites) {
            Rect body = body(sprite);
            if (body != null
                    && resting != null
                    && body.area() > MOST_GROWTH * resting.area()
                    && body.w() > MOST_GROWTH * resting.w()) {
                body = requireNonNullElse(body(sprite, resting.grown(resting.h() / 10)), body);
            }
            Rect reach = body == null ? null : reach(sprite, sprites.get(0), body);
            drafts.add(
                    body == null
                            ? FrameDraft.EMPTY
                            : new FrameDraft(
                                    List.of(Box.of(body)),
                                    "",
                                    reach == null ? List.of() : List.of(reach),
                                    reach != null,
                                    1,
                                    null));
        }
        return drafts;
    }

    static @Nullable Rect body(Sprite sprite) {
        return sprite.bounds() == null ? null : body(sprite, sprite.bounds());
    }

    private static @Nullable Rect body(Sprite sprite, Rect within) {
        Rect bounds = sprite.bounds() == null ? null : within.intersection(sprite.bounds());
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
        return Rect.ofEdges(across.start(), down.start(), across.end(), down.end())
                .moved(bounds.x(), bounds.y());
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
        Runs fresh = Runs.of(bounds, (x, y) -> sprite.solid(x, y) && !first.solid(x, y) && !body.contains(x, y));
        Rect near = body.grown(Math.max(1, (int) Math.round(LEAST_REACH * Math.sqrt((double) body.area()))));
        List<Rect> reaching = new ArrayList<>();
        for (Islands.Island island : Islands.of(fresh).all()) {
            Rect rect = island.bounds();
            if (island.pixels() >= Math.max(STRAY_PIXELS, STRAY_SHARE * body.area())
                    && !near.union(rect).equals(near)) {
                reaching.add(rect);
            }
        }
        return Shape.around(reaching);
    }
}
