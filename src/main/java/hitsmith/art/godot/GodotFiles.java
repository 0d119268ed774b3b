package hitsmith.art.godot;

import hitsmith.art.image.ImageFile;
import hitsmith.io.FileNames;
import hitsmith.io.FileProblem;
import hitsmith.io.json.JsonValue;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Follows references within and between a Godot project's files. */
final class GodotFiles {
    private final Map<Path, List<GodotText.Section>> parsed = new LinkedHashMap<>();
    private final Map<List<Object>, GodotText.Section> byId = new HashMap<>();
    private final Uids uids = new Uids();

    List<GodotText.Section> sections(Path file) {
        return parsed.computeIfAbsent(FileNames.absolute(file), any -> {
            List<GodotText.Section> sections = GodotText.read(file);
            sections.stream()
                    .filter(section -> section.heading().get("id").present())
                    .forEach(section -> byId.put(
                            List.of(
                                    file,
                                    section.kind(),
                                    section.heading().get("id").text()),
                            section));
            return sections;
        });
    }

    /** The text files that have been read. */
    Set<Path> read() {
        return parsed.keySet();
    }

    /** What a {@code .tres} holds, with the type from its first line. */
    GodotText.Section main(Path file) {
        List<GodotText.Section> sections = sections(file);
        return sections.stream()
                .filter(section -> section.kind().equals("resource"))
                .findFirst()
                .map(section ->
                        new GodotText.Section(section.kind(), sections.get(0).heading(), section.properties()))
                .orElseThrow(() -> new FileProblem(file, "there is no [resource] in it"));
    }

    GodotText.Section resource(JsonValue reference) {
        if (reference.get("SubResource").present()) {
            return section(reference, "sub_resource", reference.get("SubResource"));
        }
        Path file = external(reference);
        if (!FileNames.extension(file).equals("tres")) {
            throw reference.problem("refers to " + FileNames.name(file) + ", which cannot be read. "
                    + (FileNames.extension(file).matches("res|anim|atlastex")
                            ? "Save that as a .tres in Godot"
                            : "Use a PNG, or open that file by itself"));
        }
        return main(file);
    }

    /** The text scene that a reference names. */
    Path scene(JsonValue reference) {
        Path file = external(reference);
        if (!FileNames.extension(file).equals("tscn")) {
            throw reference.problem("refers to " + FileNames.name(file) + ", which is not a .tscn");
        }
        sections(file);
        return file;
    }

    /** The scene that this one inherits, if it can be found. */
    Optional<Path> base(Path scene) {
        return sections(scene).stream()
                .filter(section -> section.kind().equals("node"))
                .findFirst()
                .map(root -> root.heading().get("instance"))
                .filter(JsonValue::present)
                .map(reference -> locate(heading(reference)))
                .filter(base -> FileNames.extension(base).equals("tscn"));
    }

    /** The name of the file that a reference names, which need not be there; empty for any other value. */
    String name(JsonValue reference) {
        return reference.isObject() && reference.get("ExtResource").present()
                ? heading(reference).get("path").text("").replaceFirst("^.*/", "")
                : "";
    }

    boolean beforeGodot4(Path file) {
        return sections(file).get(0).heading().get("format").whole(3) < 3;
    }

    /** The image that a reference names; null if it names a resource instead. */
    @Nullable
    Path image(JsonValue reference) {
        Path file = reference.get("ExtResource").present() ? external(reference) : null;
        return file != null && ImageFile.named(file) ? file : null;
    }

    /** The file that a reference names. */
    Path external(JsonValue reference) {
        JsonValue written = heading(reference).get("path");
        Path file = locate(heading(reference));
        if (file == null) {
            throw new FileProblem(reference.file(), "it refers to " + written.text() + ", which was not found");
        }
        return file;
    }

    private JsonValue heading(JsonValue reference) {
        return section(reference, "ext_resource", reference.get("ExtResource")).heading();
    }

    private GodotText.Section section(JsonValue reference, String kind, JsonValue id) {
        GodotText.Section section = byId.get(List.of(reference.file(), kind, id.text()));
        if (section == null) {
            throw reference.problem("there is no " + kind + " with the id '" + id.text() + "'");
        }
        return section;
    }

    /** A file that has been moved is still known by its uid. */
    private @Nullable Path locate(JsonValue heading) {
        Path file = byPath(heading.get("path"));
        String uid = heading.get("uid").text(heading.get("path").text());
        return file == null && uid.startsWith("uid://") ? uids.find(heading.file(), uid) : file;
    }

    /** {@code res://} is the folder of project.godot. For a file that was copied out, any folder above it will do, or its own. */
    private static @Nullable Path byPath(JsonValue written) {
        String path = written.text().replaceFirst("^res://", "");
        List<Path> tries = new ArrayList<>();
        Path folder = FileNames.folder(written.file());
        for (Path above = folder; above != null && FileNames.local(path); above = above.getParent()) {
            boolean root = Files.exists(above.resolve("project.godot"));
            tries.add(root && written.text().startsWith("res:") ? 0 : tries.size(), FileNames.resolve(above, path));
            if (root) {
                break;
            }
        }
        if (!tries.isEmpty()) {
            tries.add(FileNames.resolve(folder, path.replaceFirst("^.*/", "")));
        }
        return tries.stream().filter(Files::isRegularFile).findFirst().orElse(null);
    }

    /** The images and resources that a file refers to, and those that they and the scenes that it inherits do. */
    Set<Path> referredToBy(Path file) {
        Set<Path> found = new LinkedHashSet<>();
        Deque<Path> next = new ArrayDeque<>(lineage(file));
        while (!next.isEmpty()) {
            for (GodotText.Section section : sections(next.remove())) {
                Path other = section.kind().equals("ext_resource") ? locate(section.heading()) : null;
                if (other != null
                        && !FileNames.extension(other).equals("tscn")
                        && found.add(other)
                        && FileNames.extension(other).equals("tres")) {
                    next.add(other);
                }
            }
        }
        return found;
    }

    /** A scene, and those that it inherits. */
    Set<Path> lineage(Path scene) {
        Set<Path> scenes = new LinkedHashSet<>();
        Optional<Path> next = Optional.of(scene);
        while (next.isPresent() && scenes.add(next.get())) {
            next = base(next.get());
        }
        return scenes;
    }
}
