package hitsmith.art;

import hitsmith.art.clip.Art;
import hitsmith.art.clip.Clip;
import hitsmith.art.clip.Reading;
import hitsmith.art.image.Bitmap;
import hitsmith.art.image.ImageFile;
import hitsmith.art.sheet.Sheet;
import hitsmith.io.FileProblem;
import hitsmith.io.Progress;
import hitsmith.model.Grid;
import hitsmith.model.Slicing;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads any art that Hitsmith knows, choosing the reader by what the files hold. */
public final class ArtReader {
    private ArtReader() {}

    public static Art read(List<Path> paths, Slicing slicing, Progress progress) {
        Reading reading = new Reading(slicing, progress);
        List<Path> files = new ArrayList<>();
        for (Path path : paths) {
            try (Stream<Path> inside = Files.isDirectory(path)
                    ? Files.list(reading.uses(path)).filter(ImageFile::named)
                    : Stream.of(path)) {
                inside.sorted().forEach(files::add);
            } catch (IOException failure) {
                throw FileProblem.of(path, "read", failure);
            }
        }
        List<Clip> clips = new ArrayList<>();
        Grid grid = null;
        for (Path file : files) {
            try {
                Sheet.Cut cut = Sheet.of(file, ImageFile.read(reading.uses(file)), slicing.backdrop())
                        .cut(reading);
                clips.addAll(cut.clips());
                grid = files.equals(paths) && files.size() == 1 ? cut.grid() : null;
            } catch (IllegalArgumentException refused) {
                throw new FileProblem(file, String.valueOf(refused.getMessage()));
            }
        }
        if (clips.isEmpty()) {
            throw new FileProblem(paths.get(0), "no frames were found: there is no art here, or it is all background");
        }
        for (int i = 0; i < Math.min(clips.size(), slicing.names().size()); i++) {
            clips.set(
                    i,
                    slicing.names().get(i).isBlank()
                            ? clips.get(i)
                            : clips.get(i).withName(slicing.names().get(i)));
        }
        return reading.finish(clips, grid);
    }

    /** The image, if these paths are one still image that needs cutting. */
    public static @Nullable Bitmap loneSheet(List<Path> paths) {
        return paths.size() == 1 && ImageFile.named(paths.get(0)) ? ImageFile.read(paths.get(0)) : null;
    }
}
