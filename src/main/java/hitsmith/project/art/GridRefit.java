package hitsmith.project.art;

import static java.util.Objects.requireNonNull;

import hitsmith.art.ArtReader;
import hitsmith.art.clip.Art;
import hitsmith.art.clip.Cel;
import hitsmith.art.clip.Clip;
import hitsmith.art.clip.ReadMemo;
import hitsmith.art.image.Bitmap;
import hitsmith.art.sheet.Sheet;
import hitsmith.io.FileProblem;
import hitsmith.io.Progress;
import hitsmith.model.geometry.Point;
import hitsmith.model.source.ArtSource;
import hitsmith.model.source.DrawingFingerprint;
import hitsmith.model.source.Fingerprint;
import hitsmith.model.source.Grid;
import hitsmith.model.source.Slicing;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a source again. If a sheet's cells have changed size, it finds the grid on which the known drawings reappear. */
public final class GridRefit {
    /**
     * How many known drawings reappear on a grid, in any colours. On a wrong one they are cut apart, or drift.
     *
     * @param inStep the most that have one and the same shift
     */
    private record Fit(int whole, int inStep) {
        static final Comparator<Fit> ORDER = Comparator.comparingInt(Fit::whole).thenComparingInt(Fit::inStep);
    }

    /** Whole-number enlargements up to this are tried. */
    private static final int MOST_SCALE = 4;

    private GridRefit() {}

    public static Art read(List<Path> paths, ArtSource source, ReadMemo memo, Progress progress) {
        Slicing slicing = source.slicing();
        Grid stored = slicing.grid();
        Art best = null;
        FileProblem failure = null;
        try {
            best = ArtReader.read(paths, slicing, source.clips(), memo, progress);
        } catch (FileProblem problem) {
            failure = problem;
        }
        long drawn = drawings(source).filter(DrawingFingerprint::present).count();
        Bitmap image =
                stored == null || fit(source, best).inStep() >= drawn ? null : ArtReader.loneSheet(paths, slicing);
        if (image != null && stored != null) {
            for (Grid grid : alternatives(Sheet.of(paths.get(0), image, slicing), source, stored)) {
                Art art = ArtReader.read(paths, slicing.withGrid(grid), progress);
                boolean resized = fit(source, best).whole() == 0
                        && !sameCounts(source, best)
                        && sameCounts(source, art)
                        && DrawingMatch.resizes(
                                stored.frameWidth(), stored.frameHeight(), grid.frameWidth(), grid.frameHeight());
                best = resized || Fit.ORDER.compare(fit(source, art), fit(source, best)) > 0 ? art : best;
            }
        }
        if (best == null) {
            throw requireNonNull(failure);
        }
        return best;
    }

    /** Art that was drawn again at another size has none of its old drawings, but as many in each clip. */
    private static boolean sameCounts(ArtSource source, @Nullable Art art) {
        return art != null
                && art.clips().stream()
                        .map(clip -> clip.cels().size())
                        .toList()
                        .equals(source.clips().stream()
                                .map(clip -> clip.present().size())
                                .filter(count -> count > 0)
                                .toList());
    }

    private static Set<Grid> alternatives(Sheet sheet, ArtSource source, Grid stored) {
        Set<Grid> grids = new LinkedHashSet<>();
        int longest = source.clips().stream()
                .mapToInt(clip -> clip.present().size())
                .max()
                .orElse(1);
        int clips = (int) Math.max(
                1,
                source.clips().stream()
                        .filter(clip -> !clip.present().isEmpty())
                        .count());
        boolean down = source.slicing().layout() == Slicing.Layout.COLUMNS;
        int width =
                (sheet.image().width() - 2 * stored.marginX() + stored.spacingX()) / Math.max(1, down ? clips : longest)
                        - stored.spacingX();
        int height = (sheet.image().height() - 2 * stored.marginY() + stored.spacingY())
                        / Math.max(1, down ? longest : clips)
                - stored.spacingY();
        if (width > 0 && height > 0) {
            grids.add(
                    new Grid(width, height, stored.marginX(), stored.marginY(), stored.spacingX(), stored.spacingY()));
        }
        for (int scale = 2;
                scale <= MOST_SCALE
                        && (stored.marginX() + stored.frameWidth()) * scale
                                <= sheet.image().width()
                        && (stored.marginY() + stored.frameHeight()) * scale
                                <= sheet.image().height();
                scale++) {
            grids.add(new Grid(
                    stored.frameWidth() * scale,
                    stored.frameHeight() * scale,
                    stored.marginX() * scale,
                    stored.marginY() * scale,
                    stored.spacingX() * scale,
                    stored.spacingY() * scale));
        }
        grids.addAll(sheet.guess().grids());
        grids.remove(stored);
        return grids;
    }

    private static Stream<DrawingFingerprint> drawings(ArtSource source) {
        return source.clips().stream()
                .flatMap(clip -> clip.drawings().stream())
                .filter(drawing -> !drawing.fingerprint().blank());
    }

    private static Fit fit(ArtSource source, @Nullable Art art) {
        Map<Long, Set<Point>> places = new HashMap<>();
        for (Clip clip : art == null ? List.<Clip>of() : art.clips()) {
            for (Cel cel : clip.cels()) {
                Fingerprint print = cel.sprite().fingerprint();
                Stream.of(print.hash(), print.outline())
                        .forEach(key -> places.computeIfAbsent(key, any -> new HashSet<>())
                                .add(print.corner()));
            }
        }
        Map<Point, Integer> votes = new HashMap<>();
        int whole = 0;
        for (Fingerprint print :
                drawings(source).map(DrawingFingerprint::fingerprint).toList()) {
            Set<Point> found = places.getOrDefault(print.outline() == 0 ? print.hash() : print.outline(), Set.of());
            found.forEach(place ->
                    votes.merge(place.plus(-print.corner().x(), -print.corner().y()), 1, Integer::sum));
            whole += found.isEmpty() ? 0 : 1;
        }
        return new Fit(whole, votes.values().stream().max(Integer::compare).orElse(0));
    }
}
