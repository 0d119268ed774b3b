package hitsmith.art.sheet;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import hitsmith.art.clip.Clip;
import hitsmith.art.clip.ReadContext;
import hitsmith.art.image.Bitmap;
import hitsmith.art.image.Islands;
import hitsmith.art.image.Runs;
import hitsmith.art.image.Sprite;
import hitsmith.model.geometry.Point;
import hitsmith.model.geometry.Rect;
import hitsmith.model.geometry.Shape;
import hitsmith.model.source.Grid;
import hitsmith.model.source.Slicing;
import hitsmith.problem.Limits;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Cuts a loosely packed sheet: each large island is a frame, with the specks nearest to it, and each row an animation. */
final class IslandCutter {
    /** An island under this share of a typical figure is a speck. */
    private static final double SPECK = 0.25;
    /** The share of a figure's height that counts as its feet. */
    private static final int FEET = 6;

    /** So many figures are a sheet, and no single drawing. */
    static final int CROWD = 8;

    private static final double MOST_MISFITS = 0.2;
    private static final long MOST_COMPARISONS = 200_000_000L;

    /** The body is its large island, and the bounds take in its specks too. */
    private record Figure(Rect body, Rect bounds, Supplier<Bitmap> picture) {}

    private final List<List<Figure>> rows = new ArrayList<>();

    IslandCutter(Bitmap image, Slicing slicing) {
        List<Rect> marked = slicing.marks().figures();
        // Marked figures are lifted off first, the latest first, and the islands of what is left are the others.
        Bitmap rest = marked.isEmpty() ? image : image.copy();
        List<Figure> figures = new ArrayList<>();
        for (int i = marked.size() - 1; i >= 0; i--) {
            Rect area = marked.get(i).intersection(rest.area());
            Rect drawn = area == null ? null : Sprite.visibleBounds(rest, area);
            if (drawn != null) {
                Bitmap picture = rest.part(drawn);
                figures.add(new Figure(drawn, drawn, () -> picture));
                rest.fill(drawn, 0);
            }
        }
        figures.addAll(found(rest, typicalSize(Islands.of(Runs.visible(image)))));
        figures.stream()
                .sorted(Comparator.comparingInt(figure -> figure.body().y()))
                .forEach(this::place);
        rows.forEach(
                row -> row.sort(Comparator.comparingInt(figure -> figure.body().x())));
        if (slicing.layout() == Slicing.Layout.ISLANDS && !slicing.picks().isEmpty()) {
            rows.clear();
            slicing.picks().stream()
                    .map(pick -> pick.stream()
                            .flatMap(pixel -> at(pixel, figures).stream())
                            .distinct()
                            .toList())
                    .filter(row -> !row.isEmpty())
                    .forEach(rows::add);
        }
    }

    private static Optional<Figure> at(Point pixel, List<Figure> figures) {
        return figures.stream()
                .filter(figure -> figure.bounds().contains(pixel.x(), pixel.y()))
                .min(Comparator.comparingInt(
                        figure -> Math.abs(figure.bounds().x() + figure.bounds().w() / 2 - pixel.x())));
    }

    private static List<Figure> found(Bitmap image, int typical) {
        Runs runs = Runs.visible(image);
        Islands islands = Islands.of(runs);
        List<Islands.Island> large = islands.all().stream()
                .filter(island -> island.pixels() >= SPECK * typical)
                .toList();
        int[] figureOf = new int[islands.all().size()];
        Limits.require(
                "the number of frames",
                large.size(),
                0,
                Math.min(Limits.FRAMES, MOST_COMPARISONS / Math.max(1, figureOf.length)));
        if (large.isEmpty()) {
            return List.of();
        }
        Rect[] bounds = large.stream().map(Islands.Island::bounds).toArray(Rect[]::new);
        for (Islands.Island island : islands.all()) {
            int nearest = 0;
            for (int i = 1; i < bounds.length; i++) {
                nearest = gap(island, large.get(i)) < gap(island, large.get(nearest)) ? i : nearest;
            }
            figureOf[island.index()] = nearest;
            bounds[nearest] = bounds[nearest].union(island.bounds());
        }
        Map<Integer, List<Integer>> runsOf = IntStream.range(0, runs.count())
                .boxed()
                .collect(Collectors.groupingBy(run -> figureOf[islands.indexOf(run)]));
        return IntStream.range(0, bounds.length)
                .mapToObj(i -> new Figure(large.get(i).bounds(), bounds[i], () -> {
                    Rect at = bounds[i];
                    Bitmap picture = new Bitmap(at.w(), at.h());
                    for (int run : requireNonNull(runsOf.get(i))) {
                        System.arraycopy(
                                image.argb(),
                                runs.y(run) * image.width() + runs.start(run),
                                picture.argb(),
                                (runs.y(run) - at.y()) * at.w() + runs.start(run) - at.x(),
                                runs.end(run) - runs.start(run));
                    }
                    return picture;
                }))
                .toList();
    }

    /** Whether a grid cuts through many figures, or puts two in a cell. Figures that touch each other count for neither. */
    static boolean defy(Islands islands, Grid grid, int leastFigures) {
        int typical = typicalSize(islands);
        List<Rect> figures = islands.all().stream()
                .filter(island -> island.pixels() > 0.5 * typical && island.pixels() < 1.7 * typical)
                .map(Islands.Island::bounds)
                .toList();
        Set<Rect> taken = new HashSet<>();
        long misfits = figures.stream()
                .filter(figure -> {
                    Rect cell = grid.cell(
                            Math.floorDiv(
                                    figure.x() + figure.w() / 2 - grid.marginX(), grid.frameWidth() + grid.spacingX()),
                            Math.floorDiv(
                                    figure.y() + figure.h() / 2 - grid.marginY(),
                                    grid.frameHeight() + grid.spacingY()));
                    return !taken.add(cell) || !cell.union(figure).equals(cell);
                })
                .count();
        return figures.size() >= leastFigures && misfits > MOST_MISFITS * figures.size();
    }

    /** The size of the island that the middle pixel belongs to, so that many specks count for little. */
    private static int typicalSize(Islands islands) {
        int[] all =
                islands.all().stream().mapToInt(Islands.Island::pixels).sorted().toArray();
        // A portrait can outweigh all the figures beside it. They are many, and alike in size.
        boolean portrait = all.length > CROWD
                && all[all.length - 1] > 5L * all[all.length - 2]
                && all[all.length - 1 - CROWD / 2] < 2L * all[all.length - 1 - CROWD]
                && Arrays.stream(all).asLongStream().sum() > 3L * all[all.length - 1] / 2;
        int[] sizes = portrait ? Arrays.copyOf(all, all.length - 1) : all;
        long half = Arrays.stream(sizes).asLongStream().sum() / 2;
        int i = 0;
        for (long passed = 0; i < sizes.length - 1 && passed + sizes[i] < half; i++) {
            passed += sizes[i];
        }
        return sizes.length == 0 ? 0 : sizes[i];
    }

    private static long gap(Islands.Island island, Islands.Island figure) {
        Rect a = island.bounds();
        Rect b = figure.bounds();
        long dx = Math.max(0, Math.max(a.x() - b.right(), b.x() - a.right()));
        long dy = Math.max(0, Math.max(a.y() - b.bottom(), b.y() - a.bottom()));
        return island.index() == figure.index() ? -1 : dx * dx + dy * dy;
    }

    /** Figures come from the top down, and join the last row if they share half their height with its first. */
    private void place(Figure figure) {
        Rect first = rows.isEmpty() ? null : rows.get(rows.size() - 1).get(0).body();
        if (first == null
                || 2 * (first.bottom() - figure.body().y())
                        < Math.min(first.h(), figure.body().h())) {
            rows.add(new ArrayList<>());
        }
        rows.get(rows.size() - 1).add(figure);
    }

    List<List<Rect>> areas() {
        return rows.stream()
                .map(row -> row.stream().map(Figure::bounds).toList())
                .toList();
    }

    /** Every frame is on one canvas, with its feet on the same point. */
    List<Clip> cut(String name, ReadContext reading) {
        List<Figure> figures = rows.stream().flatMap(List::stream).distinct().toList();
        Limits.require(
                "the number of drawn pixels",
                figures.stream().mapToLong(figure -> figure.bounds().area()).sum(),
                0,
                Limits.IMAGE_PIXELS);
        Map<Figure, Sprite> sprites = new HashMap<>();
        Map<Figure, Rect> aboutFeet = new HashMap<>();
        figures.forEach(figure -> {
            Sprite sprite = reading.keep(Sprite.of(figure.picture().get()));
            Rect body =
                    figure.body().moved(-figure.bounds().x(), -figure.bounds().y());
            Rect soles =
                    Rect.ofEdges(body.x(), body.bottom() - Math.max(1, body.h() / FEET), body.right(), body.bottom());
            Rect feet = requireNonNullElse(sprite.solidWithin(soles), soles);
            sprites.put(figure, sprite);
            aboutFeet.put(figure, new Rect(-feet.x() - feet.w() / 2, -body.bottom(), sprite.width(), sprite.height()));
        });
        Rect canvas = requireNonNullElse(Shape.around(aboutFeet.values()), new Rect(0, 0, 1, 1));
        List<Clip> clips = new ArrayList<>();
        for (List<Figure> row : rows) {
            clips.add(Clip.ofSprites(
                            SheetCutter.clipName(name, clips.size(), rows.size()),
                            row.stream()
                                    .map(figure -> {
                                        Rect at = requireNonNull(aboutFeet.get(figure));
                                        return requireNonNull(sprites.get(figure))
                                                .placed(
                                                        canvas.w(),
                                                        canvas.h(),
                                                        at.x() - canvas.x(),
                                                        at.y() - canvas.y());
                                    })
                                    .toList())
                    .withOrigin(new Point(-canvas.x(), -canvas.y())));
        }
        return clips;
    }
}
