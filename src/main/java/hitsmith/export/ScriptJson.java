package hitsmith.export;

import static java.util.Objects.requireNonNullElse;

import hitsmith.io.json.JsonObject;
import hitsmith.model.Box;
import hitsmith.model.BoxKind;
import hitsmith.model.Fighter;
import hitsmith.model.Hit;
import hitsmith.model.Launch;
import hitsmith.model.geometry.FinePoint;
import hitsmith.model.geometry.GeometryTypes;
import hitsmith.model.geometry.Round;
import hitsmith.property.Encoding;
import java.util.List;
import java.util.Map;

/** The parts of their data that all exported scripts read alike. */
public final class ScriptJson {
    private ScriptJson() {}

    public static long fine(double pixels) {
        return Math.round(pixels * FinePoint.UNIT);
    }

    public static JsonObject hit(Hit hit, Fighter fighter) {
        Launch launch = requireNonNullElse(hit.launch(), new Launch(0, 0));
        JsonObject json = JsonObject.line();
        Hit.TYPE.properties().stream()
                .filter(property -> !property.equals(Hit.LAUNCH))
                .forEach(property -> property.put(json, hit.withDepth(fighter.depthOf(hit)), Encoding.FIGHT));
        return json.put("fields", fields(hit.fields()))
                .put("launches", hit.launch() != null)
                .put("launchXFine", fine(launch.x()))
                .put("launchYFine", fine(launch.y()));
    }

    public static JsonObject box(Box box, BoxKind kind) {
        JsonObject json = GeometryTypes.json(box.bounds())
                .put("hit", kind.dealsHits() ? box.hit() : 0)
                .put("fields", fields(box.fields()));
        if (!box.name().isEmpty()) {
            json.put("name", box.name());
        }
        return box.shape() instanceof Round round
                ? json.put("radius", round.radius())
                        .put("x1", round.from().x())
                        .put("y1", round.from().y())
                        .put("x2", round.to().x())
                        .put("y2", round.to().y())
                : json.put("radius", 0);
    }

    public static List<JsonObject> fields(Map<String, String> fields) {
        return fields.entrySet().stream()
                .map(field -> JsonObject.line().put("key", field.getKey()).put("value", field.getValue()))
                .toList();
    }
}
