package hitsmith.art.unity;

import static java.util.Objects.requireNonNull;

import hitsmith.art.atlas.UnityMeta;
import hitsmith.art.clip.Cel;
import hitsmith.art.clip.Clip;
import hitsmith.art.clip.ReadContext;
import hitsmith.art.format.ArtFile;
import hitsmith.art.format.ArtFormat;
import hitsmith.art.format.FileClips;
import hitsmith.art.image.Sprite;
import hitsmith.io.FileNames;
import hitsmith.io.FileProblem;
import hitsmith.io.json.JsonValue;
import hitsmith.io.json.YamlFile;
import hitsmith.model.Names;
import hitsmith.model.geometry.Point;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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
        return metas(file, SpriteCurve.of(parse(file))).values().stream()
                .flatMap(meta -> Stream.of(meta, meta.resolveSibling(FileNames.stem(meta))))
                .toList();
    }

    private static JsonValue parse(ArtFile file) {
        if (file.bytes().length > 0 && !file.mentions("AnimationClip:")) {
            throw new FileProblem(
                    file.path(),
                    "this is not a Unity clip saved as text. In Unity's Editor settings, set Asset Serialization to Force Text");
        }
        return YamlFile.read(file.path()).get("AnimationClip").required();
    }

    /** By guid. */
    private Map<String, Path> metas(ArtFile file, SpriteCurve curve) {
        Map<String, Path> metas = new LinkedHashMap<>();
        for (SpriteCurve.Key key : curve.keys()) {
            if (!key.guid().isEmpty() && !metas.containsKey(key.guid())) {
                Path meta = guids.find(file.path(), key.guid());
                if (meta == null) {
                    throw new FileProblem(
                            file.path(),
                            "frame " + (curve.keys().indexOf(key) + 1),
                            "its image is missing: none under " + Guids.root(file.path()) + " has the guid "
                                    + key.guid() + " in its .meta");
                }
                metas.put(key.guid(), meta);
            }
        }
        return metas;
    }

    @Override
    public FileClips read(ArtFile file, ReadContext reading) {
        JsonValue clip = parse(file);
        SpriteCurve curve = SpriteCurve.of(clip);
        Map<String, Map<String, UnityMeta.Pivoted>> images = new HashMap<>();
        Map<String, Path> metas = metas(file, curve);
        metas.forEach((guid, meta) -> images.put(
                guid,
                UnityMeta.sprites(
                        meta,
                        curve.keys().stream()
                                .filter(key -> key.guid().equals(guid))
                                .map(SpriteCurve.Key::sprite)
                                .toList(),
                        reading)));
        metas.values().stream()
                .filter(meta -> !Guids.inAProject(file.path()) && !meta.startsWith(FileNames.folder(file.path())))
                .findFirst()
                .ifPresent(meta -> reading.warn(
                        file.path(), "it is in no Unity project, so its art was taken from " + FileNames.folder(meta)));
        if (images.values().stream().allMatch(Map::isEmpty)) {
            throw clip.problem("shows no sprite that its images still have. Set its keys again in Unity");
        }
        List<Cel> cels = new ArrayList<>();
        List<Point> pivots = new ArrayList<>();
        for (SpriteCurve.Key key : curve.keys()) {
            UnityMeta.Pivoted shown = key.guid().isEmpty()
                    ? null
                    : requireNonNull(images.get(key.guid())).get(key.sprite());
            if (shown == null && !key.guid().isEmpty()) {
                reading.warn(
                        file.path(), "frame " + (cels.size() + 1) + " is empty: its image no longer has that sprite");
            }
            cels.add(Cel.timed(shown == null ? Sprite.empty(1, 1) : shown.sprite(), key.millis()));
            pivots.add(shown == null ? Point.ZERO : shown.pivot());
        }
        if (!curve.unread().isEmpty()) {
            reading.warn(file.path(), "these were not read: " + String.join(", ", curve.unread()));
        }
        String name = FileNames.stem(file.path());
        // Unity ticks Loop Time on every new clip, and an Animator leaves an attack before it comes round.
        boolean loops =
                clip.get("m_AnimationClipSettings").get("m_LoopTime").whole(0) != 0 && !Names.soundsLikeAnAttack(name);
        return FileClips.of(
                List.of(Clip.pivoted(name, cels, pivots).withoutDefaultOrigin().withLoop(loops)));
    }
}
