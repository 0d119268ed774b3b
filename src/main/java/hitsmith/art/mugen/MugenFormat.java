package hitsmith.art.mugen;

import hitsmith.art.clip.Cel;
import hitsmith.art.clip.Clip;
import hitsmith.art.clip.MoveFacts;
import hitsmith.art.clip.ReadContext;
import hitsmith.art.format.ArtFile;
import hitsmith.art.format.ArtFormat;
import hitsmith.art.format.FileClips;
import hitsmith.art.image.Sprite;
import hitsmith.io.FileNames;
import hitsmith.io.FileProblem;
import hitsmith.model.BoxKind;
import hitsmith.model.geometry.Point;
import hitsmith.model.geometry.Shape;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** A character's {@code .def}, or its {@code .air} with its {@code .sff}: an animation for each action, with its timing, axis and Clsn boxes. */
public final class MugenFormat implements ArtFormat {
    public static final int TICK_RATE = 60;
    /** For a last frame that MUGEN holds for ever. */
    public static final int HELD_TICKS = 6;

    @Override
    public String title() {
        return "MUGEN or Ikemen";
    }

    @Override
    public List<String> extensions() {
        return List.of("air", "def");
    }

    /** In a folder, the {@code .air} is found by itself, and finds its {@code .def}. */
    @Override
    public boolean meantAsArt(ArtFile file) {
        return FileNames.extension(file.path()).equals("air");
    }

    @Override
    public FileClips read(ArtFile opened, ReadContext reading) {
        CharacterFiles character = CharacterFiles.of(opened.path());
        ArtFile file = new ArtFile(reading.uses(character.air()));
        AirFile air = new AirFile(file.path(), file.bytes());
        List<AirFile.Action> actions = air.actions;
        SffFile sprites = new SffFile(character.sprites(), reading);
        States states = new States(character.states(), reading);
        if (!air.skipped.isEmpty()) {
            reading.warn(
                    file.path(),
                    "as in Ikemen, these lines are passed over, since they are too short or past their Clsn count: "
                            + listed(air.skipped));
        }
        boolean boxed = actions.stream()
                .flatMap(action -> action.elements.stream())
                .flatMap(element -> element.blocks().values().stream())
                .anyMatch(block -> !block.boxes().isEmpty());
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
                        () -> played(
                                clip(action.number + " " + action.title, source, sprites, boxed, doubt, reading)
                                        .withInGame(new AirAction(character, air, action, source)),
                                action.number,
                                states)));
            }
        }
        doubts.forEach((what, which) -> reading.warn(file.path(), "these actions " + what + ": " + listed(which)));
        return FileClips.of(clips);
    }

    private static Clip clip(
            String name,
            AirFile.Action action,
            SffFile sprites,
            boolean boxed,
            Consumer<String> doubt,
            ReadContext reading) {
        List<AirFile.Element> shown = action.shown();
        if (action.loopStart > 0 && !action.holds()) {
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
            Map<BoxKind, List<Shape>> boxes = new HashMap<>();
            BoxKind.FIGHTING.stream()
                    .filter(any -> boxed)
                    .forEach(kind -> boxes.put(
                            kind,
                            element.boxes(kind).stream()
                                    .<Shape>map(box -> box.moved(pivot.x(), pivot.y()))
                                    .toList()));
            cels.add(Cel.timed(
                            reading.keep(over ? sprite.upsideDown() : sprite),
                            1000.0 * (element.ticks() > 0 ? element.ticks() : HELD_TICKS) / TICK_RATE)
                    .withBoxes(boxes));
            axes.add(pivot);
        }
        return Clip.pivoted(name, cels, axes).withLoop(!action.holds());
    }

    /** MUGEN loops every action, and an attack's state ends it after one turn. */
    private static Clip played(Clip clip, int action, States states) {
        boolean strikes = clip.cels().stream()
                .anyMatch(
                        cel -> !cel.boxes().getOrDefault(BoxKind.HIT, List.of()).isEmpty());
        MoveFacts facts = states.of(action, strikes);
        return clip.withFacts(facts).withLoop((strikes && facts.stances().isEmpty()) ? Boolean.FALSE : clip.loop());
    }

    private static String listed(Collection<Integer> numbers) {
        return numbers.stream().limit(12).map(String::valueOf).collect(Collectors.joining(", "))
                + (numbers.size() > 12 ? " and more" : "");
    }
}
