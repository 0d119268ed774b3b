package hitsmith.art.sheet;

import static java.util.Objects.requireNonNull;

import hitsmith.art.clip.Clip;
import hitsmith.art.clip.Reading;
import hitsmith.art.image.Bitmap;
import hitsmith.io.FileNames;
import hitsmith.model.Backdrop;
import hitsmith.model.Grid;
import hitsmith.model.Rect;
import hitsmith.model.Slicing;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A still image, with its backdrop made transparent, ready to be cut.
 *
 * @param backdrop the colour that was removed, or none
 */
public record Sheet(Path file, Bitmap image, Backdrop backdrop) {
    /** Takes the image over. */
    public static Sheet of(Path file, Bitmap image, Backdrop asked) {
        return new Sheet(
                file,
                image,
                BackdropKey.remove(image, asked, FileNames.extension(file).startsWith("jp")));
    }

    public SheetName name() {
        return SheetName.of(file);
    }

    /** The likeliest grids, best first. */
    public GridGuess guess() {
        SheetName name = name();
        if (name.frames() > 0 && image.width() % name.frames() == 0) {
            return new GridGuess(List.of(Grid.of(image.width() / name.frames(), image.height())), true);
        }
        return GridFinder.find(image, name.cell());
    }

    /** Where each animation's frames lie on the sheet. The slicing must have a grid, unless it cuts by islands. */
    public List<List<Rect>> areas(Slicing slicing) {
        Grid grid = requireNonNull(slicing.grid());
        return SheetCutter.runs(image, grid, slicing).stream()
                .map(run ->
                        run.stream().map(cell -> grid.cell(cell.x(), cell.y())).toList())
                .toList();
    }

    /** The clips, and the grid that they were cut on; there is none for islands. */
    public record Cut(List<Clip> clips, @Nullable Grid grid) {}

    public Cut cut(Reading reading) {
        SheetName name = name();
        Slicing slicing = reading.slicing();
        Grid grid = slicing.grid();
        if (name.frames() > 0 && grid == null && slicing.layout() == Slicing.Layout.ROWS) {
            Clip strip = SheetCutter.strip(image, name.animation(), name.frames(), reading);
            return new Cut(List.of(strip), Grid.of(strip.width(), strip.height()));
        }
        if (grid == null) {
            GridGuess guess = guess();
            grid = guess.best();
            if (!guess.sure()) {
                reading.warn(file, guess.doubt());
            }
        }
        return new Cut(SheetCutter.cut(image, grid, name.animation(), reading), grid);
    }
}
