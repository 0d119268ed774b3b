package hitsmith.art.unity;

import static java.util.Objects.requireNonNullElse;

import hitsmith.art.clip.PartNames;
import hitsmith.io.json.JsonValue;
import hitsmith.problem.Limits;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;

/** The sprites that a clip shows on one object. */
record SpriteCurve(String path, NavigableMap<Double, Key> keys) {
    /** {@code guid} is the image's, and is empty where no sprite is shown. */
    record Key(String guid, String sprite) {}

    /** The object that has the Animator comes first, and then the one with the most keys. */
    static List<SpriteCurve> all(JsonValue clip) {
        List<SpriteCurve> curves = clip.get("m_PPtrCurves").items().stream()
                .filter(curve -> curve.get("attribute").text("").equals("m_Sprite")
                        && !curve.get("curve").items().isEmpty())
                .map(SpriteCurve::of)
                .sorted(Comparator.comparing((SpriteCurve curve) -> !curve.path.isEmpty())
                        .thenComparing(curve -> PartNames.decoration(curve.path))
                        .thenComparing(curve -> -curve.keys.size()))
                .toList();
        if (curves.isEmpty()) {
            throw clip.problem("has no keys on a sprite. Only frame-by-frame clips can be read");
        }
        return curves;
    }

    private static SpriteCurve of(JsonValue curve) {
        Limits.require("the number of keys", curve.get("curve").items().size(), 1, Limits.FRAMES);
        NavigableMap<Double, Key> keys = new TreeMap<>();
        curve.get("curve")
                .items()
                .forEach(key -> keys.put(
                        Curves.exact(key.get("time").number()),
                        new Key(
                                key.get("value").get("guid").text(""),
                                key.get("value").get("fileID").text())));
        return new SpriteCurve(curve.get("path").text(""), keys);
    }

    /** The first key also shows before its time. */
    Key at(double time) {
        return requireNonNullElse(keys.floorEntry(time), keys.firstEntry()).getValue();
    }
}
