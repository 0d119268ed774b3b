package hitsmith.art.atlas;

import hitsmith.art.clip.Slice;
import hitsmith.art.clip.Tag;
import hitsmith.art.format.ArtFile;
import hitsmith.io.FileNames;
import hitsmith.io.json.JsonFile;
import hitsmith.io.json.JsonValue;
import hitsmith.model.geometry.Point;
import hitsmith.model.geometry.Rect;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Aseprite's and TexturePacker's JSON, as a hash or an array. */
public final class JsonAtlas implements AtlasFormat {
    @Override
    public String title() {
        return "Aseprite or TexturePacker JSON";
    }

    @Override
    public List<String> extensions() {
        return List.of("json");
    }

    @Override
    public boolean meantAsArt(ArtFile file) {
        return file.mentions("\"frame\"");
    }

    @Override
    public Atlas parse(ArtFile file) {
        JsonValue root = JsonFile.readListing(file.path(), "frames", "filename");
        JsonValue meta = root.get("meta");
        List<Path> related = meta.get("related_multi_packs").list(JsonAtlas::related);
        List<AtlasRegion> regions = new ArrayList<>();
        Map<String, List<String>> sequences = new LinkedHashMap<>();
        for (JsonValue pack : Stream.concat(
                        Stream.of(root),
                        related.stream()
                                .distinct()
                                .filter(other -> !other.equals(FileNames.absolute(file.path())))
                                .map(other -> JsonFile.readListing(other, "frames", "filename")))
                .toList()) {
            for (JsonValue page :
                    pack.get("textures").present() ? pack.get("textures").items() : List.of(pack)) {
                regions.addAll(regions(
                        page,
                        page.get("image").text(pack.get("meta").get("image").text(""))));
            }
            if (pack.get("animations").isObject()) {
                pack.get("animations").map(names -> names.list(JsonValue::text)).forEach(sequences::putIfAbsent);
            }
        }

        List<String> layers = meta.get("layers").items().stream()
                .filter(JsonValue::isObject)
                .map(layer -> layer.get("name").text(""))
                .toList();
        return new Atlas(
                root.file(),
                regions,
                meta.get("frameTags").list(JsonAtlas::tag),
                sequences,
                meta.get("slices").list(JsonAtlas::slice),
                layers,
                related,
                false);
    }

    private static Path related(JsonValue name) {
        if (!FileNames.local(name.text())) {
            throw name.problem("must be a file beside the atlas");
        }
        return FileNames.resolve(FileNames.folder(name.file()), name.text());
    }

    private static List<AtlasRegion> regions(JsonValue page, String image) {
        JsonValue frames = page.get("frames").required();
        // Tags count frames in file order, so the keys are never sorted.
        List<Map.Entry<String, JsonValue>> named = frames.isArray()
                ? frames.list(frame -> Map.entry(frame.get("filename").text(""), frame))
                : List.copyOf(frames.members().entrySet());
        boolean anyPivot = named.stream().anyMatch(frame -> chosen(pivot(frame.getValue())));
        List<AtlasRegion> regions = named.stream()
                .map(frame -> frame.getValue().as(json -> region(frame.getKey(), image, json, anyPivot)))
                .toList();
        if (named.stream().anyMatch(frame -> frame.getValue().get("triangles").present())) {
            AtlasRegion.requireApart(regions);
        }
        return regions;
    }

    private static JsonValue pivot(JsonValue frame) {
        return frame.get("pivot").present() ? frame.get("pivot") : frame.get("anchor");
    }

    private static boolean chosen(JsonValue pivot) {
        return AtlasRegion.chosen(pivot.get("x").number(0.5), pivot.get("y").number(0.5));
    }

    private static AtlasRegion region(String name, String page, JsonValue json, boolean anyPivot) {
        JsonValue at = json.get("frame").required();
        int w = at.get("w").whole();
        int h = at.get("h").whole();
        JsonValue trim = json.get("spriteSourceSize");
        int sourceWidth = json.get("sourceSize").get("w").whole(w);
        int sourceHeight = json.get("sourceSize").get("h").whole(h);
        double millis = json.get("duration").number(0);
        if (w == 0 || h == 0) {
            return AtlasRegion.blank(name, page, sourceWidth, sourceHeight).withMillis(millis);
        }
        // Aseprite counts its inner padding into the frame, but not into the trimmed size.
        int spare = w - trim.get("w").whole(w);
        int padding = spare > 0 && spare % 2 == 0 && spare == h - trim.get("h").whole(h) ? spare / 2 : 0;
        boolean turned = json.get("rotated").flag(false);
        Rect frame = Rect.given(-trim.get("x").whole(0), -trim.get("y").whole(0), sourceWidth, sourceHeight);
        Rect stored = Rect.given(
                at.get("x").whole() + padding,
                at.get("y").whole() + padding,
                (turned ? h : w) - 2 * padding,
                (turned ? w : h) - 2 * padding);
        JsonValue pivot = pivot(json);
        return AtlasRegion.of(name, page, stored, turned, frame)
                .withMillis(millis)
                .withPivot(
                        chosen(pivot) || (anyPivot && pivot.present())
                                ? AtlasRegion.share(
                                        frame,
                                        pivot.get("x").number(0.5),
                                        pivot.get("y").number(0.5))
                                : null);
    }

    private static Tag tag(JsonValue json) {
        String direction = json.get("direction").text("forward");
        return new Tag(
                json.get("name").text(),
                json.get("from").whole(),
                json.get("to").whole(),
                direction.endsWith("reverse"),
                direction.startsWith("pingpong"),
                Math.max(0, json.get("repeat").whole(0)));
    }

    private static Slice slice(JsonValue json) {
        Slice slice = Slice.named(json.get("name").text(""));
        for (JsonValue key : json.get("keys").items()) {
            JsonValue bounds = key.get("bounds");
            slice.key(
                    key.get("frame").whole(),
                    bounds.get("x").whole(),
                    bounds.get("y").whole(),
                    bounds.get("w").whole(),
                    bounds.get("h").whole(),
                    key.get("pivot")
                            .optional(pivot -> new Point(
                                    pivot.get("x").whole(), pivot.get("y").whole())));
        }
        return slice;
    }
}
