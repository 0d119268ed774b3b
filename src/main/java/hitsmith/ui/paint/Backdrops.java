package hitsmith.ui.paint;

import hitsmith.art.image.Sprite;
import hitsmith.model.geometry.Rect;
import hitsmith.project.Project;
import hitsmith.ui.state.ViewOptions;
import java.util.List;
import java.util.stream.IntStream;

/** Chooses a backdrop on which the art can be seen. */
public final class Backdrops {
    private static final int MOST_ANIMATIONS = 8;
    private static final int SAMPLES_ACROSS = 40;

    /** Outlines and shadows are dark in most art, so this share of it may merge with a backdrop. */
    private static final double MAY_BE_LOST = 0.5;

    private Backdrops() {}

    public static ViewOptions.Ground suiting(Project project) {
        return suiting(project.fighter().animations().stream()
                .filter(one -> !one.frames().isEmpty())
                .map(one -> project.sprite(one, one.frames().get(0)))
                .filter(sprite -> sprite.bounds() != null)
                .limit(MOST_ANIMATIONS)
                .toList());
    }

    public static ViewOptions.Ground suiting(List<Sprite> sprites) {
        int[] brightness = sprites.stream().flatMapToInt(Backdrops::brightness).toArray();
        int[] outline = sprites.stream().flatMapToInt(Backdrops::outline).toArray();
        double most = MAY_BE_LOST * brightness.length;
        int stage = brightness(Palette.rgb(Palette.STAGE));
        return IntStream.of(brightness).filter(one -> one < 72).count() <= most
                        && IntStream.of(outline)
                                        .filter(one -> Math.abs(one - stage) < 14)
                                        .count()
                                <= MAY_BE_LOST * outline.length
                ? ViewOptions.Ground.DARK
                : IntStream.of(brightness)
                                        .filter(one -> Math.abs(one - 128) < 30)
                                        .count()
                                <= most / 2
                        ? ViewOptions.Ground.GREY
                        : ViewOptions.Ground.LIGHT;
    }

    /** From 0 to 255. */
    private static int brightness(int colour) {
        return (30 * ((colour >> 16) & 255) + 59 * ((colour >> 8) & 255) + 11 * (colour & 255)) / 100;
    }

    /** For the leftmost solid pixel of some rows. An outline of the backdrop's own tone makes a figure look smaller than it is. */
    private static IntStream outline(Sprite sprite) {
        Rect bounds = sprite.bounds();
        return bounds == null
                ? IntStream.empty()
                : IntStream.iterate(bounds.y(), y -> y < bounds.bottom(), y -> y + 1 + bounds.h() / SAMPLES_ACROSS)
                        .flatMap(y -> IntStream.range(bounds.x(), bounds.right())
                                .filter(x -> sprite.solid(x, y))
                                .map(x -> sprite.get(x, y))
                                .limit(1))
                        .map(Backdrops::brightness);
    }

    /** For a sample of the solid pixels. */
    private static IntStream brightness(Sprite sprite) {
        Rect bounds = sprite.bounds();
        IntStream.Builder found = IntStream.builder();
        int step = bounds == null ? 1 : 1 + Math.max(bounds.w(), bounds.h()) / SAMPLES_ACROSS;
        for (int y = 0; bounds != null && y < bounds.h(); y += step) {
            for (int x = 0; x < bounds.w(); x += step) {
                if (sprite.solid(bounds.x() + x, bounds.y() + y)) {
                    found.add(brightness(sprite.get(bounds.x() + x, bounds.y() + y)));
                }
            }
        }
        return found.build();
    }
}
