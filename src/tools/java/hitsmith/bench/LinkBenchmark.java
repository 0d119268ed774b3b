package hitsmith.bench;

import hitsmith.Drawings;
import hitsmith.export.ExportFolder;
import hitsmith.export.Replacing;
import hitsmith.export.link.GodotLink;
import hitsmith.model.source.Slicing;
import hitsmith.project.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Times 200 linked characters in Godot 4 against the same game with its own keyed shapes. Godot is {@code godot}, or the command in HITSMITH_GODOT. */
public final class LinkBenchmark {
    private LinkBenchmark() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        Path game = Files.createTempDirectory(Path.of("target"), "link").toAbsolutePath();
        for (String name : List.of("project.godot", "stage.gd", "crowd.gd", "player.gd", "player.tscn")) {
            Files.copy(Path.of("src/test/engines/godot-link", name), game.resolve(name));
        }
        Drawings.row(game.resolve("hero.png"), Drawings.poses(0, 2, 5, 18, 14, 3));
        Project read = Drawings.open(game.resolve("player.tscn"), Slicing.AUTO);
        new ExportFolder(game.resolve("addons/hitsmith"))
                .export(read, game, new GodotLink(), Replacing.all(false), System.out::println);
        Files.writeString(game.resolve("linked.tscn"), """
    [gd_scene format=3]
    [ext_resource type="PackedScene" path="res://player.tscn" id="1"]
    [ext_resource type="PackedScene" path="res://addons/hitsmith/player/player_boxes.tscn" id="2"]
    [node name="Hero" instance=ExtResource("1")]
    [node name="Boxes" parent="." instance=ExtResource("2")]
    """);
        String godot = System.getenv().getOrDefault("HITSMITH_GODOT", "godot");
        new ProcessBuilder(godot, "--headless", "--path", game.toString(), "--import")
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start()
                .waitFor();
        new ProcessBuilder(godot, "--headless", "--path", game.toString(), "--fixed-fps", "60", "-s", "crowd.gd")
                .inheritIO()
                .start()
                .waitFor();
    }
}
