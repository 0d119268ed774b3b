package hitsmith.export.link;

import hitsmith.art.clip.PlayedClip;
import hitsmith.export.Bundle;
import hitsmith.export.Link;
import hitsmith.io.FileTree;
import hitsmith.io.json.JsonObject;
import hitsmith.model.BoxKind;
import hitsmith.project.Project;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A node for a Godot 4 character, which fills its areas and retimes its animations. */
public record GodotLink() implements Link {
    private static final String DATA = "boxes.json";

    @Override
    public String id() {
        return "godot";
    }

    @Override
    public String title() {
        return "Godot 4";
    }

    @Override
    public String summary() {
        return "One node for your character's scene. It fills your own areas, and gives your own animations Hitsmith's holds.";
    }

    @Override
    public String lastStep(String folder) {
        return "In Godot, open the character's scene, and drag " + scene(folder) + " onto its root.";
    }

    private static String scene(String folder) {
        return folder + "/" + folder + "_boxes.tscn";
    }

    /** A project file of Godot 3 has a lower version. */
    @Override
    public Optional<Path> home(Project project) {
        return LinkKit.gameAround(project, "project.godot"::equals)
                .filter(game ->
                        !FileTree.head(game.resolve("project.godot")).matches("(?s).*config_version=[0-4]\\b.*"))
                .map(game -> game.resolve("addons/hitsmith"));
    }

    @Override
    public Bundle bundle(Project project, String folder) {
        LinkData data = new LinkData(project, PlayedClip.Engine.GODOT);
        Map<String, String> chosen = new LinkedHashMap<>();
        commonest(data.played().map(PlayedClip::sprite)).ifPresent(path -> chosen.put("sprite_path", path));
        commonest(data.played()
                        .flatMap(played -> played.timelines().stream().limit(1))
                        .map(PlayedClip.Player::path))
                .ifPresent(path -> chosen.put("player_path", path));
        List<LinkedAreas.Area> areas = data.areas.all;
        Stream.of(BoxKind.HIT, BoxKind.HURT)
                .filter(kind -> data.areas.first(kind) >= 0)
                .forEach(kind -> chosen.put(
                        kind.dealsHits() ? "hit_area_path" : "hurt_area_path",
                        areas.get(data.areas.first(kind)).path()));
        chosen.values().removeIf(String::isEmpty);
        String scene =
                "[gd_scene format=3]\n\n[ext_resource type=\"Script\" path=\"../hitsmith_link.gd\" id=\"1\"]\n[ext_resource type=\"JSON\" path=\""
                        + DATA + "\" id=\"2\"]\n\n"
                        + "[node name=\"Boxes\" type=\"Node2D\"]\nz_index = 100\nscript = ExtResource(\"1\")\nsource = ExtResource(\"2\")\n"
                        + chosen.entrySet().stream()
                                .map(node -> node.getKey() + " = NodePath("
                                        + JsonObject.quoted(
                                                node.getValue().equals(".") ? ".." : "../" + node.getValue())
                                        + ")\n")
                                .collect(Collectors.joining());
        // A node that the Inspector has is left to it, so that it can be chosen again after a rename. An area that
        // holds two kinds of box is named in full.
        JsonObject json = data.json(path -> chosen.containsValue(path)
                        && areas.stream()
                                        .filter(area -> area.path().equals(path))
                                        .count()
                                < 2
                ? ""
                : path);
        return LinkKit.bundle(
                "godot",
                List.of("hitsmith_link.gd"),
                data,
                Bundle.Entry.starter(scene(folder), scene, DATA),
                Bundle.Entry.data(folder + "/" + DATA, json.bytes()));
    }

    private static Optional<String> commonest(Stream<String> paths) {
        List<String> all = paths.toList();
        return all.stream().distinct().max(Comparator.comparingInt(path -> Collections.frequency(all, path)));
    }
}
