package hitsmith.art.sheet;

import static java.util.Objects.requireNonNullElse;

import hitsmith.art.clip.Clip;
import hitsmith.art.clip.ReadContext;
import hitsmith.art.format.FileClips;
import hitsmith.art.image.Bitmap;
import hitsmith.art.image.Islands;
import hitsmith.art.image.Runs;
import hitsmith.art.image.Sprite;
import hitsmith.model.Words;
import hitsmith.model.geometry.Rect;
import hitsmith.model.source.Backdrop;
import hitsmith.model.source.Grid;
import hitsmith.model.source.Slicing;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A still image that is ready to be cut: its backdrop, grid lines and captions have been made transparent. */
public final class Sheet {

    private final Path file;
    private final Bitmap image;
    private final SheetName name;
    private final Backdrop backdrop;
    private final @Nullable GridLines lines;

    private final int top;
    private final int colouredCells;
    private final List<Rect> captions;
    private @Nullable Runs runs;
    private @Nullable GridGuess guess;

    private Sheet(Path file, Bitmap whole, Slicing slicing) {
        this.file = file;
        Rect region = slicing.marks().region();
        image = region == null
                ? whole
                : whole.part(requireNonNullElse(region.intersection(whole.area()), whole.area()));
        name = SheetName.of(file);

        // A named strip is exact, and "none" asks for the pixels as they are.
        boolean tidied = name.frames() == 0 && slicing.backdrop().mode() != Backdrop.Mode.NONE;
        lines = name.frames() == 0 ? GridLines.find(image) : null;
        if (lines != null && tidied) {
            lines.erase(image);
        }
        backdrop = BackdropKey.remove(image, slicing.backdrop(), BackdropKey.lossy(file));
        boolean keyed = backdrop.mode() == Backdrop.Mode.COLOUR;
        if (keyed) {
            BackdropKey.removeSpecks(image, backdrop.rgb());
        }
        top = tidied ? Captions.eraseBanner(image) : 0;
        colouredCells = keyed && tidied ? BackdropKey.removeCells(image) : 0;
        slicing.marks().dropped().forEach(area -> image.fill(area, 0));
        captions = tidied ? new Captions(image, backdrop).eraseWords(runs()) : List.of();
        runs = captions.isEmpty() ? runs : null;
    }

    /** The image is changed in place, so the caller must not use it again. */
    public static Sheet of(Path file, Bitmap image, Slicing slicing) {
        return new Sheet(file, image, slicing);
    }

    public Bitmap image() {
        return image;
    }

    /** The colour that was removed, or none. */
    public Backdrop backdrop() {
        return backdrop;
    }

    private Runs runs() {
        if (runs == null) {
            runs = Runs.visible(image);
        }
        return runs;
    }

    public synchronized GridGuess guess() {
        if (guess == null) {
            guess = guess(name.cell());
        }
        return guess;
    }

    /** The likeliest grids, with a suggested cell size first if it fits. */
    public GridGuess guess(@Nullable Grid suggested) {
        if (name.frames() > 0 && image.width() % name.frames() == 0) {
            return new GridGuess(List.of(Grid.of(image.width() / name.frames(), image.height())), true);
        }
        return lines != null
                ? new GridGuess(List.of(lines.grid()), true)
                : pastCaptions(GridFinder.find(image, runs(), top, suggested));
    }

    /** A column that held only captions is margin. */
    private GridGuess pastCaptions(GridGuess found) {
        Rect drawn = captions.isEmpty() ? null : Sprite.visibleBounds(image, image.area());
        return drawn == null
                ? found
                : new GridGuess(
                        found.grids().stream()
                                .map(grid -> {
                                    int pitch = grid.frameWidth() + grid.spacingX();
                                    return new Grid(
                                            grid.frameWidth(),
                                            grid.frameHeight(),
                                            grid.marginX() + Math.max(0, drawn.x() - grid.marginX()) / pitch * pitch,
                                            grid.marginY(),
                                            grid.spacingX(),
                                            grid.spacingY());
                                })
                                .distinct()
                                .toList(),
                        found.sure());
    }

    /** Whether the figures lie in rows that no grid fits. */
    public boolean gridless() {
        if (runs().count() == 0) {
            return false;
        }
        // A portrait or credits can hide the grid. An image with many figures is still not one frame.
        boolean ripped = backdrop.mode() == Backdrop.Mode.COLOUR
                && guess().best().equals(Grid.of(image.width(), image.height()));
        return (ripped || !guess().sure())
                && IslandCutter.defy(Islands.of(runs()), guess().best(), guess().sure() ? IslandCutter.CROWD : 3);
    }

    /** The image, grown to hold a last column or row that it ends within. */
    public Bitmap covering(Grid grid) {
        Rect next = grid.cell(grid.columns(image.width()), grid.rows(image.height()));
        if (next.x() >= image.width() && next.y() >= image.height()) {
            return image;
        }
        List<Axis> axes = Axis.both(image, runs());
        boolean wider = axes.get(0).endsInACell(grid.marginX(), grid.frameWidth() + grid.spacingX())
                && next.x() < image.width();
        boolean taller = axes.get(1).endsInACell(grid.marginY(), grid.frameHeight() + grid.spacingY())
                && next.y() < image.height();
        return wider || taller
                ? image.part(
                        new Rect(0, 0, wider ? next.right() : image.width(), taller ? next.bottom() : image.height()))
                : image;
    }

    /** Rows or columns, for a sheet of which nobody has said. */
    public Slicing.Layout likelyLayout(Grid grid) {
        return layoutFor(DirectionColumns.of(image, grid));
    }

    private static Slicing.Layout layoutFor(DirectionColumns.Verdict columns) {
        return columns == DirectionColumns.Verdict.YES ? Slicing.Layout.COLUMNS : Slicing.Layout.ROWS;
    }

    /** Where each animation's frames lie on the sheet. */
    public List<List<Rect>> areas(Slicing slicing) {
        if (slicing.layout() == Slicing.Layout.ISLANDS) {
            return new IslandCutter(image, slicing).areas();
        }
        Grid grid = slicing.grid() != null ? slicing.grid() : guess().best();
        return SheetCutter.runs(covering(grid), grid, slicing).stream()
                .map(run ->
                        run.stream().map(cell -> grid.cell(cell.x(), cell.y())).toList())
                .toList();
    }

    public FileClips cut(ReadContext reading) {
        return cut(reading, reading.slicing().grid());
    }

    /** A null grid is found from the name and the pixels. */
    public FileClips cut(ReadContext reading, @Nullable Grid given) {
        Slicing slicing = reading.slicing();
        if (top > 0 || !captions.isEmpty()) {
            reading.warn(
                    file,
                    "left out what looks like writing ("
                            + (top > 0
                                    ? "a title bar"
                                    : Words.count(captions.size(), "caption") + ", the first at "
                                            + captions.get(0).x() + ","
                                            + captions.get(0).y())
                            + "). The background 'none' keeps every pixel");
        }
        if (colouredCells > 0) {
            reading.warn(file, "left out the coloured backgrounds of " + colouredCells + " cells");
        }
        boolean noGrid = given == null && slicing.layout().byRows() && name.frames() == 0 && gridless();
        if (noGrid) {
            reading.warn(
                    file,
                    "no grid fits, so it was cut into rows of figures, lined up at their feet. If it has a grid, set it with --grid WxH");
        }
        if (noGrid || slicing.layout() == Slicing.Layout.ISLANDS) {
            return new FileClips(
                    new IslandCutter(image, slicing).cut(name.animation(), reading), null, Slicing.Layout.ISLANDS);
        }
        boolean asNamed = given == null
                || (name.frames() > 0
                        && given.equals(Grid.of(Math.max(1, image.width() / name.frames()), image.height())));
        if (name.frames() > 0 && asNamed && slicing.layout().byRows()) {
            Clip strip = SheetCutter.strip(image, name.animation(), name.frames(), reading);
            return new FileClips(List.of(strip), Grid.of(strip.width(), strip.height()), Slicing.Layout.ROWS);
        }
        if (given == null && !guess().sure()) {
            reading.warn(file, guess().doubt());
        }
        Grid grid = given != null ? given : guess().best();
        Slicing.Layout layout = slicing.layout();
        if (layout == Slicing.Layout.AUTO) {
            DirectionColumns.Verdict columns = DirectionColumns.of(image, grid);
            layout = layoutFor(columns);
            if (columns != DirectionColumns.Verdict.NO) {
                reading.warn(
                        file,
                        layout == Slicing.Layout.COLUMNS
                                ? "each column looks like one direction, so the frames were taken downward. If they run across, give --layout rows"
                                : "the cells of each column are alike. If its frames run downward, give --layout columns");
            }
        }
        return new FileClips(
                SheetCutter.cut(
                        covering(grid), image.area(), grid, slicing.withLayout(layout), name.animation(), reading),
                grid,
                layout);
    }
}
