package hitsmith.release;

import hitsmith.io.json.JsonObject;
import hitsmith.model.Animation;
import hitsmith.model.BoxKind;
import hitsmith.model.FighterProperties;
import hitsmith.model.Frame;
import hitsmith.model.FrameData;
import hitsmith.model.Phase;
import hitsmith.model.Tuning;
import hitsmith.model.geometry.GeometryTypes;
import hitsmith.project.format.HitboxesJson;
import hitsmith.property.Types;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Writes the schema of hitboxes.json from the model's properties. */
public final class SchemaWriter {
    public static final Path FILE = Path.of("docs/hitboxes.schema.json");

    private SchemaWriter() {}

    public static void main(String[] args) throws IOException {
        Files.writeString(FILE, schema().text());
    }

    public static JsonObject schema() {
        JsonObject fighter = with(
                FighterProperties.TYPE.schema(),
                JsonObject.block()
                        .put("$schema", Types.TEXT.schema())
                        .put("version", JsonObject.line().put("const", HitboxesJson.VERSION))
                        .put(
                                "animations",
                                JsonObject.line()
                                        .put("type", "object")
                                        .put("additionalProperties", reference("animation"))),
                FighterProperties.NAME.key(),
                "animations");
        JsonObject schema = JsonObject.block()
                .put("$schema", "https://json-schema.org/draft/2020-12/schema")
                .put("title", HitboxesJson.FILE_NAME)
                .put("description", "Format 1 of the file that Hitsmith exports. Only SpriteLab's keys are required.");
        fighter.members().forEach(schema::put);
        return schema.put(
                "$defs", JsonObject.block().put("animation", animation()).put("frame", frame()));
    }

    private static JsonObject animation() {
        JsonObject more = Tuning.TYPE.schema().child("properties");
        Tuning.HITS.type().describe(more, Tuning.HITS.key());
        JsonObject counts = JsonObject.line();
        HitboxesJson.write(FrameData.of(Animation.of("any", 1, 1, List.of())))
                .members()
                .keySet()
                .forEach(key -> counts.put(
                        key,
                        JsonObject.line()
                                .put("type", List.of("integer", "null"))
                                .put("minimum", 0)));
        more.put("pushbox", GeometryTypes.RECT.schema())
                .put(
                        "frameData",
                        JsonObject.line()
                                .put("type", "object")
                                .put("properties", counts)
                                .put("additionalProperties", false))
                .put("frames", JsonObject.line().put("type", "array").put("items", reference("frame")));
        return with(Animation.TYPE.schema(), more, "fps", "loop", "frameWidth", "frameHeight", "frames");
    }

    private static JsonObject frame() {
        JsonObject more =
                JsonObject.block().put("phase", Types.choice(Phase.class).schema());
        for (BoxKind kind : BoxKind.FIGHTING) {
            more.put(
                    kind.key(),
                    JsonObject.line()
                            .put(
                                    "anyOf",
                                    List.of(
                                            GeometryTypes.RECT.schema(),
                                            JsonObject.line().put("type", "null"))));
        }
        JsonObject frame = Frame.TYPE.schema();
        List<JsonObject> shapes = Stream.of(List.of("x", "y", "w", "h"), List.of("circle"), List.of("capsule"))
                .map(keys -> JsonObject.line().put("required", keys))
                .toList();
        for (String boxes : List.of(BoxKind.HURT.listKey(), BoxKind.HIT.listKey(), "boxes")) {
            frame.child("properties").child(boxes).child("items").put("anyOf", shapes);
        }
        return with(frame, more, BoxKind.HURT.key(), BoxKind.HIT.key());
    }

    /** Adds the keys that the file derives from a record, which are not among its properties. */
    private static JsonObject with(JsonObject schema, JsonObject more, String... required) {
        more.members().forEach(schema.child("properties")::put);
        return schema.put("required", List.of(required));
    }

    private static JsonObject reference(String definition) {
        return JsonObject.line().put("$ref", "#/$defs/" + definition);
    }
}
