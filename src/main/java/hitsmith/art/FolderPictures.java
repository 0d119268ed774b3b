package hitsmith.art;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import hitsmith.art.clip.Cel;
import hitsmith.art.clip.Clip;
import hitsmith.art.clip.FrameNames;
import hitsmith.art.clip.NumberedName;
import hitsmith.art.clip.ReadContext;
import hitsmith.art.image.Bitmap;
import hitsmith.art.sheet.FrameKey;
import hitsmith.art.sheet.Sheet;
import hitsmith.art.sheet.SheetName;
import hitsmith.io.FileNames;
import hitsmith.model.geometry.Point;
import hitsmith.model.source.Backdrop;
import hitsmith.model.source.ClipFingerprint;
import hitsmith.model.source.Grid;
import hitsmith.model.source.Slicing;
import hitsmith.problem.Limits;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Sorts a folder's images into sheets and runs of numbered frames. */
final class FolderPictures {
    /** How many of a numbered run are looked at, to tell frames from strips. */
    private static final int SAMPLED = 3;

    private final ReadContext reading;
    private final List<ClipFingerprint> known;
    private final Path folder;
    private final Consumer<String> beginning;
    private final Map<Path, Integer> numbers = new HashMap<>();

    /** {@code beginning} is told a name as each file is begun. */
    FolderPictures(ReadContext reading, List<ClipFingerprint> known, Path folder, Consumer<String> beginning) {
        this.beginning = beginning;
        this.reading = reading;
        this.known = known;
        this.folder = folder;
    }

    List<Clip> read(List<Path> files) {
        Map<String, List<Path>> runs = new LinkedHashMap<>();
        List<NumberedName> places =
                FrameNames.of(files.stream().map(FileNames::stem).toList());
        Limits.require("the number of frames", files.size(), 0, Limits.FRAMES);
        for (Path file : files) {
            SheetName name = SheetName.of(file);
            NumberedName place = places.get(numbers.size());
            numbers.put(file, place.number());
            boolean alone = name.frames() > 0 || name.cell() != null || place.number() < 0;
            runs.computeIfAbsent(alone ? "/" + FileNames.name(file) : place.base(), any -> new ArrayList<>())
                    .add(file);
        }
        FolderSheets sheets = new FolderSheets(reading, known);
        List<Supplier<List<Clip>>> parts = new ArrayList<>();
        runs.forEach((base, run) -> {
            String name = base.isBlank() ? FileNames.name(folder) : base;
            if (!base.startsWith("/") && (wereFrames(name, run) || (run.size() > 1 && !areSheets(run)))) {
                List<Clip> frames = sequence(name, run);
                parts.add(() -> frames);
            } else {
                for (Path file : run) {
                    beginning.accept(FileNames.name(file));
                    Optional.ofNullable(reading.unlessUnreadable(file, () -> sheets.read(file)))
                            .ifPresent(cut -> parts.add(
                                    () -> requireNonNullElse(reading.unlessUnreadable(file, cut), List.of())));
                }
            }
        });
        return parts.stream().flatMap(part -> part.get().stream()).toList();
    }

    /** If some numbered frames are missing, the rest are still read as frames, even a single one. */
    private boolean wereFrames(String name, List<Path> run) {
        return known.stream()
                .filter(clip -> clip.name().equals(name) || clip.name().equals(FileNames.name(folder)))
                .filter(clip -> clip.drawings().size() > 1)
                .anyMatch(clip ->
                        clip.drawings().get(0).number() >= 0 || (run.size() == 1 && sameSize(clip, run.get(0))));
    }

    /** Format 1 did not keep the frames' numbers. */
    private boolean sameSize(ClipFingerprint clip, Path file) {
        Bitmap image = reading.unlessUnreadable(file, () -> reading.image(file));
        return image != null && image.width() == clip.width() && image.height() == clip.height();
    }

    /** {@code Attack1.png} and {@code Attack2.png} are strips when each holds a row of figures of its own. */
    private boolean areSheets(List<Path> run) {
        int sheets = 0;
        for (Path file : run.subList(0, Math.min(SAMPLED, run.size()))) {
            sheets += requireNonNullElse(reading.unlessUnreadable(file, () -> sheetVotes(file)), 0);
        }
        return sheets > 0;
    }

    private int sheetVotes(Path file) {
        Bitmap image = ArtReader.loneSheet(List.of(file), reading.slicing());
        if (image == null) {
            // An animated image is never one frame, whatever its neighbours are.
            return SAMPLED;
        }
        Grid given = reading.slicing().grid();
        Sheet sheet = Sheet.of(file, image, reading.slicing());
        boolean several = given != null
                ? given.columns(image.width()) * (long) given.rows(image.height()) > 1
                : sheet.areas(Slicing.AUTO).stream().mapToInt(List::size).sum()
                        > (sheet.guess().sure() ? 1 : 2);
        return several ? 1 : -1;
    }

    private List<Clip> sequence(String name, List<Path> files) {
        FrameKey key = new FrameKey(files.get(0), reading);
        AtomicInteger done = new AtomicInteger();
        Function<Path, Stream<Cel>> frame = file -> {
            done.incrementAndGet();
            beginning.accept(name);
            return Stream.ofNullable(reading.unlessUnreadable(file, () -> frame(file, key)));
        };
        // The first frame that can be read settles the backdrop, and the rest are decoded side by side.
        List<Cel> cels = new ArrayList<>();
        while (cels.isEmpty() && done.get() < files.size()) {
            frame.apply(files.get(done.get())).forEach(cels::add);
        }
        cels.forEach(first -> reading.willCompose(
                (long) files.size() * first.sprite().width() * first.sprite().height()));
        cels.addAll(files.subList(done.get(), files.size()).parallelStream()
                .flatMap(frame)
                .toList());
        if (cels.stream()
                        .map(cel -> new Point(cel.sprite().width(), cel.sprite().height()))
                        .distinct()
                        .count()
                > 1) {
            reading.warnOfUnevenFrames(files.get(0), name);
        }
        return cels.isEmpty()
                ? List.of()
                : List.of(reading.finished(Clip.of(name, cels).withIncomplete(cels.size() < files.size())));
    }

    /** Until the backdrop colour is known, every frame is decoded, even one that has not changed. */
    private Cel frame(Path file, FrameKey key) {
        Supplier<List<Clip>> decode = () -> List.of(Clip.ofSprites("frame", List.of(key.sprite(reading.image(file)))));
        List<Clip> read = key.backdrop().mode() == Backdrop.Mode.AUTO
                ? decode.get()
                : reading.unlessUnchanged(file, key.backdrop(), decode);
        return read.get(0).cels().get(0).withNumber(requireNonNull(numbers.get(file)));
    }
}
