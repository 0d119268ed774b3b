package hitsmith.art.unity;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import hitsmith.art.clip.Clip;
import hitsmith.art.clip.ReadContext;
import hitsmith.art.format.ArtFile;
import hitsmith.art.format.ArtFormat;
import hitsmith.art.format.FileClips;
import hitsmith.io.FileNames;
import hitsmith.io.FileProblem;
import hitsmith.io.FileTree;
import hitsmith.io.json.JsonValue;
import hitsmith.io.json.YamlFile;
import hitsmith.problem.Limits;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A controller, with the clips that its states play, or a prefab, with its controller and its colliders. */
public final class UnityAnimator implements ArtFormat {
    private static final int MOST_OVERRIDES = 8;

    private final Guids guids = new Guids();

    @Override
    public String title() {
        return "Unity controller or prefab";
    }

    @Override
    public List<String> extensions() {
        return List.of("controller", "overridecontroller", "prefab");
    }

    /** In a folder, the clips are found by themselves. */
    @Override
    public boolean meantAsArt(ArtFile file) {
        return false;
    }

    @Override
    public FileClips read(ArtFile file, ReadContext reading) {
        boolean prefab = FileNames.extension(file.path()).equals("prefab");
        UnityClip.requireText(file, "%YAML", prefab ? "prefab" : "controller");
        Rig rig = prefab ? Rig.of(file.path(), guids, reading) : rigUsing(file.path(), reading);
        Map<Path, Double> speeds = speeds(prefab ? guids.asset(rig.controller()) : file.path(), reading, 0);
        Map<Path, ClipReader> readers = new LinkedHashMap<>();
        for (Path path : speeds.keySet()) {
            ArtFile clip = new ArtFile(reading.uses(path));
            if (new UnityClip().meantAsArt(clip)) {
                Optional.ofNullable(reading.unlessUnreadable(
                                path, () -> new ClipReader(UnityClip.parse(clip), rig, guids, reading)))
                        .ifPresent(reader -> readers.put(path, reader));
            } else {
                reading.warn(path, "it shows no sprites, and was left out");
            }
        }
        Set<String> switched =
                readers.values().stream().flatMap(ClipReader::switchedObjects).collect(Collectors.toSet());
        List<Clip> clips = new ArrayList<>();
        readers.forEach((path, reader) -> {
            reading.progress().report("Reading " + FileNames.name(path), clips.size(), readers.size());
            clips.addAll(requireNonNullElse(
                    reading.unlessUnreadable(
                            path,
                            () -> reader.read(FileNames.stem(path), requireNonNull(speeds.get(path)), switched)
                                    .toList()),
                    List.of()));
        });
        return FileClips.of(clips);
    }

    /** A controller has no colliders. They are on the prefab that plays it. */
    private Rig rigUsing(Path controller, ReadContext reading) {
        String guid = Guids.guidOf(controller.resolveSibling(FileNames.name(controller) + ".meta"));
        List<Path> prefabs = (guid.isEmpty() || !Guids.inAProject(controller))
                ? List.of()
                : FileTree.files(Guids.root(controller)).stream()
                        .filter(path -> FileNames.extension(path).equals("prefab")
                                && path.toFile().length() > 0
                                && new ArtFile(path).mentions(guid))
                        .sorted()
                        .toList();
        if (prefabs.size() > 1) {
            reading.warn(
                    controller,
                    "several prefabs play it, so no colliders were read. Open one of them instead: "
                            + prefabs.stream().limit(8).map(FileNames::name).collect(Collectors.joining(", ")));
        }
        Path prefab = prefabs.size() == 1 ? prefabs.get(0) : null;
        return prefab == null
                ? Rig.NONE
                : Optional.ofNullable(reading.unlessUnreadable(prefab, () -> Rig.of(prefab, guids, reading)))
                        .filter(rig -> rig.controller().get("guid").text("").equals(guid))
                        .orElse(Rig.NONE);
    }

    /** Each clip that a controller plays, with the speed of the first state that plays it. A blend tree's clips count too. */
    private Map<Path, Double> speeds(Path controller, ReadContext reading, int depth) {
        Map<Path, Double> speeds = new LinkedHashMap<>();
        Limits.require("the number of controllers that override one another", depth, 0, MOST_OVERRIDES);
        for (YamlFile.Document document : YamlFile.documents(reading.uses(controller))) {
            JsonValue state = document.body().get("AnimatorState");
            double speed = state.get("m_Speed").number(1);
            Stream.concat(Stream.of(state), document.body().get("BlendTree").get("m_Childs").items().stream())
                    .flatMap(player -> clip(player.get("m_Motion"), reading))
                    .forEach(clip -> speeds.putIfAbsent(clip, speed > 0 ? speed : 1));
            JsonValue override = document.body().get("AnimatorOverrideController");
            if (override.present()) {
                Map<Path, Path> swaps = new HashMap<>();
                override.get("m_Clips")
                        .items()
                        .forEach(swap -> clip(swap.get("m_OriginalClip"), reading)
                                .forEach(original -> clip(swap.get("m_OverrideClip"), reading)
                                        .forEach(own -> swaps.put(original, own))));
                speeds(guids.asset(override.get("m_Controller")), reading, depth + 1)
                        .forEach((clip, its) -> speeds.putIfAbsent(swaps.getOrDefault(clip, clip), its));
            }
        }
        return speeds;
    }

    private Stream<Path> clip(JsonValue motion, ReadContext reading) {
        try {
            Path clip = motion.get("guid").present() ? guids.asset(motion) : null;
            if (clip != null && !FileNames.extension(clip).equals("anim")) {
                throw motion.problem(
                        "its clip is made by the importer of " + FileNames.name(clip) + ". Open that file");
            }
            return Stream.ofNullable(clip);
        } catch (FileProblem missing) {
            reading.warn(
                    motion.file(),
                    "a state was left out: " + missing.getMessage().replace(motion.file() + ": ", ""));
            return Stream.empty();
        }
    }
}
