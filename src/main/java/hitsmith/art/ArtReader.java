package hitsmith.art;

import hitsmith.art.clip.Art;
import hitsmith.art.clip.Clip;
import hitsmith.art.clip.ReadContext;
import hitsmith.art.clip.ReadMemo;
import hitsmith.art.format.ArtFile;
import hitsmith.art.format.FileClips;
import hitsmith.art.image.Bitmap;
import hitsmith.art.image.ImageFile;
import hitsmith.art.sheet.SheetFormat;
import hitsmith.io.FileProblem;
import hitsmith.io.Progress;
import hitsmith.model.source.ClipFingerprint;
import hitsmith.model.source.Slicing;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads any art that Hitsmith knows, choosing the reader by what the files hold. */
public final class ArtReader {
    private ArtReader() {}

    public static Art read(List<Path> paths, Slicing slicing, Progress progress) {
        return read(paths, slicing, List.of(), new ReadMemo(), progress);
    }

    /** {@code known} is what the same source held before, so that a folder's strips keep their cell sizes. */
    public static Art read(
            List<Path> paths, Slicing slicing, List<ClipFingerprint> known, ReadMemo memo, Progress progress) {
        ReadContext reading = new ReadContext(slicing, memo, progress);
        Path first = paths.get(0);
        return FileProblem.blaming(first, () -> {
            FileClips cut = paths.size() == 1 && !Files.isDirectory(first)
                    ? ArtFormats.read(first, reading)
                    : FileClips.of(new ArtFolder(reading, known).read(paths));
            List<Clip> clips = new ArrayList<>(cut.clips());
            if (clips.isEmpty()) {
                throw new FileProblem(
                        first,
                        "no frames were found: "
                                + reading.firstSkipped().orElse("there is no art here, or it is all background"));
            }
            for (int i = 0; i < Math.min(clips.size(), slicing.names().size()); i++) {
                clips.set(
                        i,
                        slicing.names().get(i).isBlank()
                                ? clips.get(i)
                                : clips.get(i).withName(slicing.names().get(i)));
            }
            reading.warnOfIdleRoles(first, clips);
            return slicing.joins().stream()
                    .reduce(reading.finish(clips, cut.grid(), cut.layout()), Art::with, (earlier, later) -> later);
        });
    }

    /** The image, if these paths are one still image that needs cutting. */
    public static @Nullable Bitmap loneSheet(List<Path> paths, Slicing slicing) {
        Path file = paths.get(0);
        if (paths.size() > 1
                || Files.isDirectory(file)
                || !ImageFile.named(file)
                || ArtFormats.describing(file, slicing, problem -> {}).isPresent()) {
            return null;
        }
        ArtFile image = new ArtFile(file);
        return ArtFormats.of(image) instanceof SheetFormat ? ImageFile.decode(file, image.bytes()) : null;
    }
}
