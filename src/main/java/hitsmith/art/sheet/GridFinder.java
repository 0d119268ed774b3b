package hitsmith.art.sheet;

import hitsmith.art.image.Bitmap;
import hitsmith.model.Grid;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Offers a grid to start from: the size in the file's name, or else squares as tall as the image. */
final class GridFinder {
    private GridFinder() {}

    static GridGuess find(Bitmap image, @Nullable Grid named) {
        int side = Math.min(image.width(), image.height());
        return new GridGuess(List.of(named != null ? named : Grid.of(side, side)), named != null);
    }
}
