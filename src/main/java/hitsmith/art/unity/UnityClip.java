package hitsmith.art.unity;

import hitsmith.art.clip.ReadContext;
import hitsmith.art.format.ArtFile;
import hitsmith.art.format.ArtFormat;
import hitsmith.art.format.FileClips;
import hitsmith.io.FileNames;
import hitsmith.io.FileProblem;
import hitsmith.io.json.JsonValue;
import hitsmith.io.json.YamlFile;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** An {@code .anim} that swaps sprites. It has the order and the timing, and each image's {@code .meta} has the rest. */
public final class UnityClip implements ArtFormat {
    private final Guids guids = new Guids();

    @Override
    public String title() {
        return "Unity animation clip";
    }

    @Override
    public List<String> extensions() {
        return List.of("anim");
    }

    @Override
    public boolean namesItsClip() {
        return true;
    }

    @Override
    public boolean meantAsArt(ArtFile file) {
        return file.mentions("attribute: m_Sprite");
    }

    @Override
    public List<Path> parts(ArtFile file) {
        return SpriteCurve.all(parse(file)).stream()
                .flatMap(curve -> metas(file.path(), curve, guids).values().stream())
                .flatMap(meta -> Stream.of(meta, meta.resolveSibling(FileNames.stem(meta))))
                .toList();
    }

    static JsonValue parse(ArtFile file) {
        requireText(file, "AnimationClip:", "clip");
        return YamlFile.read(file.path()).get("AnimationClip").required();
    }

    static void requireText(ArtFile file, String mark, String what) {
        if (file.bytes().length > 0 && !file.mentions(mark)) {
            throw new FileProblem(
                    file.path(),
                    "this is not a Unity " + what
                            + " saved as text. In Unity's Editor settings, set Asset Serialization to Force Text");
        }
    }

    /** An object's path, with a full stop for the one that has the Animator. */
    static String shown(String path) {
        return path.isEmpty() ? "." : path;
    }

    /** The {@code .meta} of each image that a curve shows, by guid. */
    static Map<String, Path> metas(Path file, SpriteCurve curve, Guids guids) {
        Map<String, Path> metas = new LinkedHashMap<>();
        List<SpriteCurve.Key> keys = List.copyOf(curve.keys().values());
        for (SpriteCurve.Key key : keys) {
            if (!key.guid().isEmpty() && !metas.containsKey(key.guid())) {
                Path meta = guids.find(file, key.guid());
                if (meta == null) {
                    throw new FileProblem(
                            file,
                            "frame " + (keys.indexOf(key) + 1),
                            "its image is missing: none under " + Guids.root(file) + " has the guid " + key.guid()
                                    + " in its .meta");
                }
                metas.put(key.guid(), meta);
            }
        }
        return metas;
    }

    @Override
    public FileClips read(ArtFile file, ReadContext reading) {
        ClipReader clip = new ClipReader(parse(file), Rig.NONE, guids, reading);
        return FileClips.of(
                clip.read(FileNames.stem(file.path()), 1, clip.switchedObjects().collect(Collectors.toSet()))
                        .toList());
    }
}
