package hitsmith.art;

import hitsmith.art.clip.Clip;
import hitsmith.art.clip.ReadContext;
import hitsmith.art.image.Bitmap;
import hitsmith.art.sheet.GridGuess;
import hitsmith.art.sheet.Sheet;
import hitsmith.art.sheet.SheetName;
import hitsmith.io.FileProblem;
import hitsmith.model.source.ClipFingerprint;
import hitsmith.model.source.Grid;
import hitsmith.model.source.Slicing;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Cuts the sheets of one folder. One fighter's strips share a cell size, so the sure ones settle the doubtful. */
final class FolderSheets {
    private final ReadContext reading;
    private final List<ClipFingerprint> known;
    private final Map<Grid, Integer> sure = new LinkedHashMap<>();

    FolderSheets(ReadContext reading, List<ClipFingerprint> known) {
        this.reading = reading;
        this.known = known;
    }

    /** A doubtful sheet is cut when its clips are asked for, which should be after every sheet has been seen. */
    Supplier<List<Clip>> read(Path file) {
        Slicing slicing = reading.slicing();
        Bitmap image = SheetName.of(file).frames() > 0 || slicing.grid() != null
                ? null
                : ArtReader.loneSheet(List.of(file), slicing);
        if (image == null) {
            List<Clip> clips = reading.unlessUnchanged(
                    file, "", () -> ArtFormats.read(file, reading).clips());
            clips.forEach(reading::finished);
            SheetName name = SheetName.of(file);
            return () -> name.frames() == 0
                    ? clips
                    : clips.stream()
                            .map(clip -> clip.withStrip(file.resolveSibling(name.animation() + "_strip")))
                            .toList();
        }
        Sheet sheet = Sheet.of(reading.uses(file), image, slicing);
        Grid before = known.stream()
                .filter(clip -> clip.name().equals(SheetName.of(file).animation())
                        && clip.height() == image.height()
                        && image.width() % clip.width() == 0)
                .map(clip -> Grid.of(clip.width(), clip.height()))
                .findFirst()
                .orElse(null);
        GridGuess guess = before != null ? sheet.guess(before) : sheet.guess();
        if (!guess.sure()) {
            return () -> cutLikeTheOthers(file);
        }
        sure.merge(guess.best(), 1, Integer::sum);
        List<Clip> clips =
                FileProblem.blaming(file, () -> sheet.cut(reading, guess.best()).clips());
        return () -> clips;
    }

    private List<Clip> cutLikeTheOthers(Path file) {
        Sheet sheet = Sheet.of(file, reading.image(file), reading.slicing());
        GridGuess guess = sheet.guess(sure.entrySet().stream()
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .orElse(null));
        return FileProblem.blaming(
                file,
                () -> sheet.cut(reading, guess.sure() ? guess.best() : null).clips());
    }
}
