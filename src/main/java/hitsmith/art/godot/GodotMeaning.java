package hitsmith.art.godot;

import static java.nio.charset.StandardCharsets.UTF_8;

import hitsmith.io.FileContents;
import hitsmith.io.FileNames;
import hitsmith.io.FileProblem;
import hitsmith.io.json.JsonObject;
import hitsmith.io.json.JsonValue;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a resource or a scene says, apart from how it is spelled. Godot gives new ids, paths and an order to all that it saves again. */
public final class GodotMeaning {
    /** Resources that refer to each other in a ring are not followed for ever. */
    private static final int MOST_DEPTH = 16;

    private final List<GodotText.Section> sections;
    private final Map<String, GodotText.Section> byId = new HashMap<>();

    private GodotMeaning(List<GodotText.Section> sections) {
        this.sections = sections;
        sections.forEach(
                section -> byId.put(section.kind() + section.heading().get("id").text(""), section));
    }

    /** Empty for any other file, and for one that cannot be parsed. */
    public static String digest(Path file, byte[] content) {
        try {
            return FileNames.extension(file).matches("tres|tscn")
                    ? FileContents.digest(new GodotMeaning(GodotText.read(file, content))
                            .text()
                            .getBytes(UTF_8))
                    : "";
        } catch (FileProblem damaged) {
            return "";
        }
    }

    private String text() {
        return sections.stream()
                .filter(section -> !section.kind().matches("gd_\\w+|ext_resource|sub_resource"))
                .map(section -> section.kind()
                        + Stream.of("name", "type", "parent", "groups", "signal", "from", "to", "method")
                                .map(key -> text(section.heading().get(key), 0))
                                .toList()
                        + properties(section, 0))
                .collect(Collectors.joining("\n"));
    }

    /** The editor adds notes of its own, leaves out what is at its default, and sorts animations by name. It also saves the pose that the script last showed. */
    private String properties(GodotText.Section section, int depth) {
        String noise = section.type().startsWith("AnimatedSprite")
                ? "animation|frame|frame_progress|playing|offset|scale|metadata/_.*|__meta__"
                : "flags|metadata/_.*|__meta__";
        Map<String, String> values = new TreeMap<>();
        section.properties()
                .members()
                .forEach((key, value) -> values.put(
                        key,
                        key.equals("animations") && value.isArray()
                                ? value.items().stream()
                                        .map(item -> text(item, depth + 1))
                                        .sorted()
                                        .toList()
                                        .toString()
                                : text(value, depth)));
        values.entrySet()
                .removeIf(value -> value.getKey().matches(noise)
                        || (value.getKey().equals("collision_mask")
                                && value.getValue().equals("1"))
                        || (value.getKey().equals("margin") && value.getValue().matches("[\\[\\]0, ]*")));
        return values.toString();
    }

    private String text(JsonValue value, int depth) {
        if (!value.present() || depth > MOST_DEPTH) {
            return "";
        }
        if (value.isArray()) {
            return value.items().stream()
                    .map(item -> text(item, depth + 1))
                    .toList()
                    .toString();
        }
        if (!value.isObject()) {
            return value.isText() || value.text().matches("true|false")
                    ? JsonObject.quoted(value.text())
                    : JsonObject.plain((float) value.number());
        }
        GodotText.Section inner =
                byId.get("sub_resource" + value.get("SubResource").text("none"));
        GodotText.Section outer =
                byId.get("ext_resource" + value.get("ExtResource").text("none"));
        if (inner != null) {
            return inner.type() + properties(inner, depth + 1);
        }
        if (outer != null) {
            return outer.heading().get("path").text("").replaceFirst("^.*/", "");
        }
        Map<String, String> members = new TreeMap<>();
        value.members().forEach((key, member) -> members.put(key, text(member, depth + 1)));
        return members.toString();
    }
}
