package hitsmith.art.mugen;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import hitsmith.art.clip.Cel;
import hitsmith.art.clip.Clip;
import hitsmith.art.clip.ReadContext;
import hitsmith.art.format.ArtFile;
import hitsmith.art.format.ArtFormat;
import hitsmith.art.format.FileClips;
import hitsmith.art.image.Sprite;
import hitsmith.io.FileContents;
import hitsmith.io.FileNames;
import hitsmith.io.FileProblem;
import hitsmith.model.BoxKind;
import hitsmith.model.geometry.Point;
import hitsmith.model.geometry.Shape;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** An {@code .air} with its {@code .sff}: an animation for each action, with its timing, axis and Clsn boxes. */
public final class MugenFormat implements ArtFormat {
    public static final int TICK_RATE = 60;
    /** For a last frame that MUGEN holds for ever. */
    private static final int HELD_TICKS = 6;

    @Override
    public String title() {
        return "MUGEN or Ikemen";
    }

    @Override
    public List<String> extensions() {
        return List.of("air");
    }

    @Override
    public FileClips read(ArtFile file, ReadContext reading) {
        List<AirFile.Action> actions = new AirFile(file.path(), file.bytes()).actions;
        SffFile sprites = new SffFile(spritesOf(file.path()), reading);
        boolean boxed = actions.stream()
                .flatMap(action -> action.elements.stream())
                .flatMap(element -> element.boxes().values().stream())
                .anyMatch(boxes -> !boxes.isEmpty());
        List<Clip> clips = new ArrayList<>();
        Set<Integer> numbers = new HashSet<>();
        Map<String, Set<Integer>> doubts = new LinkedHashMap<>();
        for (int i = 0; i < actions.size(); i++) {
            AirFile.Action action = actions.get(i);
            reading.progress().report("Reading " + FileNames.name(file.path()), i, actions.size());
            Consumer<String> doubt =
                    what -> doubts.computeIfAbsent(what, any -> new TreeSet<>()).add(action.number);
            // An action with no frames takes those of the next.
            AirFile.Action source = actions.subList(i, actions.size()).stream()
                    .filter(other -> !other.elements.isEmpty())
                    .findFirst()
                    .orElse(null);
            if (!numbers.add(action.number)) {
                doubt.accept("are given twice, and the first is used");
            } else if (source != null) {
                clips.add(FileProblem.blaming(
                        file.path(),
                        () -> "action " + action.number,
                        () -> clip(action.number + " " + action.title, source, sprites, boxed, doubt, reading)));
            }
        }
        doubts.forEach((what, which) -> reading.warn(
                file.path(),
                "these actions " + what + ": "
                        + which.stream().limit(12).map(String::valueOf).collect(Collectors.joining(", "))
                        + (which.size() > 12 ? " and more" : "")));
        return FileClips.of(clips);
    }

    private static Clip clip(
            String name,
            AirFile.Action action,
            SffFile sprites,
            boolean boxed,
            Consumer<String> doubt,
            ReadContext reading) {
        List<AirFile.Element> shown = new ArrayList<>(
                action.elements.stream().filter(element -> element.ticks() != 0).toList());
        shown = shown.isEmpty() ? new ArrayList<>(action.elements.subList(0, 1)) : shown;
        AirFile.Element last = shown.get(shown.size() - 1);
        if (last.ticks() < 0 && shown.size() > 1 && last.repeats(shown.get(shown.size() - 2))) {
            shown.remove(shown.size() - 1);
        }
        if (action.loopStart > 0 && last.ticks() >= 0) {
            doubt.accept("loop from a later frame in MUGEN, and from their first here");
        }
        if (shown.subList(0, shown.size() - 1).stream().anyMatch(element -> element.ticks() < 0)) {
            doubt.accept("have a time of -1 before their last frame, which lasts " + HELD_TICKS + " ticks here");
        }
        List<Cel> cels = new ArrayList<>();
        List<Point> axes = new ArrayList<>();
        for (AirFile.Element element : shown) {
            SffFile.Placed placed = element.group() < 0 ? null : sprites.sprite(element.group(), element.image());
            if (placed == null && element.group() >= 0) {
                doubt.accept("use sprites that the .sff lacks, so those frames are blank");
            }
            if (element.transformed()) {
                doubt.accept("scale or turn a sprite, and are drawn without that");
            }
            Sprite sprite = placed == null ? Sprite.empty(1, 1) : placed.sprite();
            Point axis = placed == null ? Point.ZERO : placed.axis();
            // A flip turns the sprite about its own axis, and leaves the offset and the boxes.
            boolean across = element.flip().contains("h");
            boolean over = element.flip().contains("v");
            Point pivot = new Point(
                            across ? sprite.width() - axis.x() : axis.x(), over ? sprite.height() - axis.y() : axis.y())
                    .plus(-element.offset().x(), -element.offset().y());
            sprite = across ? sprite.mirrored() : sprite;
            Map<BoxKind, List<Shape>> boxes = new HashMap<>(boxed ? element.boxes() : Map.of());
            boxes.replaceAll((kind, shapes) -> shapes.stream()
                    .map(shape -> shape.moved(pivot.x(), pivot.y()))
                    .toList());
            cels.add(Cel.timed(
                            reading.keep(over ? sprite.upsideDown() : sprite),
                            1000.0 * (element.ticks() > 0 ? element.ticks() : HELD_TICKS) / TICK_RATE)
                    .withBoxes(boxes));
            axes.add(pivot);
        }
        return Clip.pivoted(name, cels, axes).withLoop(last.ticks() >= 0);
    }

    /** The one of the same name, or the one that a {@code .def} names with this file, or the only one. */
    private static Path spritesOf(Path air) {
        Path folder = FileNames.folder(air);
        List<Path> beside = Stream.of(requireNonNullElse(folder.toFile().listFiles(), new File[0]))
                .map(File::toPath)
                .filter(Files::isRegularFile)
                .sorted()
                .toList();
        List<Path> all = beside.stream()
                .filter(path -> FileNames.extension(path).equals("sff"))
                .toList();
        return all.stream()
                .filter(path -> FileNames.stem(path).equalsIgnoreCase(FileNames.stem(air)))
                .findFirst()
                .or(() -> beside.stream()
                        .filter(path -> FileNames.extension(path).equals("def")
                                && path.toFile().length() > 0)
                        .map(path -> new String(FileContents.bytes(path), UTF_8))
                        .filter(def -> setting(def, "anim").equalsIgnoreCase(FileNames.name(air)))
                        .map(def -> setting(def, "sprite"))
                        .filter(FileNames::local)
                        .map(name -> FileNames.resolve(folder, name))
                        .findFirst())
                .or(() -> all.size() == 1 ? Optional.of(all.get(0)) : Optional.empty())
                .orElseThrow(() -> new FileProblem(
                        air, "its sprites were not found. Put " + FileNames.stem(air) + ".sff beside it"));
    }

    private static String setting(String def, String key) {
        Matcher line =
                Pattern.compile("(?im)^[ \\t]*" + key + "[ \\t]*=([^;\\r\\n]*)").matcher(def);
        return line.find() ? line.group(1).replace("\"", "").strip() : "";
    }
}
