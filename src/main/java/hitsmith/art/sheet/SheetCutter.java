package hitsmith.art.sheet;

import hitsmith.art.clip.Cel;
import hitsmith.art.clip.Clip;
import hitsmith.art.clip.ReadContext;
import hitsmith.art.image.Bitmap;
import hitsmith.art.image.Sprite;
import hitsmith.model.geometry.Point;
import hitsmith.model.geometry.Rect;
import hitsmith.model.source.Grid;
import hitsmith.model.source.Slicing;
import hitsmith.problem.InputProblem;
import hitsmith.problem.Limits;
import java.util.ArrayList;
import java.util.List;

/** Cuts an image into clips along a grid. */
public final class SheetCutter {
    private static final int MOST_CELLS = 1_000_000;

    private SheetCutter() {}

    /** Exactly {@code frames} cells in a row, empty ones included. */
    public static Clip strip(Bitmap image, String name, int frames, ReadContext reading) {
        if (image.width() % frames != 0) {
            throw new InputProblem("its name says " + frames + " frames, but its width of " + image.width()
                    + " px does not divide by " + frames);
        }
        Grid grid = Grid.of(image.width() / frames, image.height());
        List<Sprite> sprites = new ArrayList<>();
        for (int i = 0; i < frames; i++) {
            sprites.add(reading.keep(Sprite.cut(image, grid.cell(i, 0))));
        }
        return Clip.ofSprites(name, sprites);
    }

    /** The cells of each animation, as column and row. Empty trailing cells are not frames. */
    public static List<List<Point>> runs(Bitmap image, Grid grid, Slicing slicing) {
        int columns = grid.columns(image.width());
        int rows = grid.rows(image.height());
        if (columns == 0 || rows == 0) {
            throw new InputProblem(
                    "no cell of " + grid.describe() + " fits on an image of " + image.width() + "x" + image.height());
        }
        Limits.require("the number of cells", (long) columns * rows, 1, MOST_CELLS);
        if (slicing.layout() == Slicing.Layout.PICKED) {
            Rect cells = new Rect(0, 0, columns, rows);
            return slicing.picks().stream()
                    .map(pick -> pick.stream()
                            .filter(cell -> cells.contains(cell.x(), cell.y()))
                            .toList())
                    .filter(pick -> !pick.isEmpty())
                    .toList();
        }
        // A single column can only be one animation that runs down.
        boolean down = slicing.layout() == Slicing.Layout.COLUMNS || columns == 1;
        List<List<Point>> runs = new ArrayList<>();
        for (int line = 0; line < (down ? columns : rows); line++) {
            List<Point> run = new ArrayList<>();
            for (int along = 0; along < (down ? rows : columns); along++) {
                run.add(down ? new Point(line, along) : new Point(along, line));
            }
            int drawn = run.size();
            while (drawn > 0
                    && Sprite.visibleBounds(
                                    image,
                                    grid.cell(
                                            run.get(drawn - 1).x(),
                                            run.get(drawn - 1).y()))
                            == null) {
                drawn--;
            }
            if (drawn > 0) {
                runs.add(run.subList(0, drawn));
            }
        }
        return slicing.layout() == Slicing.Layout.SINGLE && !runs.isEmpty()
                ? List.of(runs.stream().flatMap(List::stream).toList())
                : runs;
    }

    /** {@code sheet} is the part of the image that the file holds, since the image may have been grown to hold a last cell. */
    public static List<Clip> cut(
            Bitmap image, Rect sheet, Grid grid, Slicing slicing, String name, ReadContext reading) {
        List<List<Point>> runs = runs(image, grid, slicing);
        List<Clip> clips = new ArrayList<>();
        for (List<Point> run : runs) {
            reading.progress().report("Cutting " + name, clips.size(), runs.size());
            List<Cel> cels = run.parallelStream()
                    .map(place -> grid.cell(place.x(), place.y()))
                    .map(cell -> Cel.of(reading.keep(Sprite.cut(image, cell))).withCell(cell.intersection(sheet)))
                    .toList();
            clips.add(Clip.of(clipName(name, clips.size(), runs.size()), cels));
        }
        return clips;
    }

    static String clipName(String sheetName, int index, int count) {
        return count == 1 ? sheetName : sheetName + "_" + (index + 1);
    }
}
