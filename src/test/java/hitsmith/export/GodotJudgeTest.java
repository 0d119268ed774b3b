package hitsmith.export;

import static org.assertj.core.api.Assertions.assertThat;

import hitsmith.Drawings;
import hitsmith.art.image.Bitmap;
import hitsmith.art.image.Blend;
import hitsmith.art.image.Sprite;
import hitsmith.model.Animation;
import hitsmith.model.Box;
import hitsmith.model.BoxKind;
import hitsmith.model.Frame;
import hitsmith.model.geometry.Point;
import hitsmith.model.geometry.Rect;
import hitsmith.model.geometry.Shape;
import hitsmith.model.source.Slicing;
import hitsmith.project.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Godot 4 plays made-up scenes. On every tick, its picture and its shapes must be those that Hitsmith read. */
class GodotJudgeTest extends EngineSuite {
    private static final int CELL = 16;
    private static final int CLIPS = 24;
    private static final List<String> SPRITES = List.of("Body", "Smear");
    private static final int FRAMES = 6;

    private final Random random = new Random(5);

    /** Each frame of each sprite is a bar of a colour and a height of its own. */
    private static Sprite cell(int sprite, int frame) {
        Bitmap cell = new Bitmap(CELL, CELL);
        cell.fill(new Rect(2 + 3 * sprite, 1 + frame, 6, 8), 0xff000000 | (40 * frame + 20) << (8 * sprite));
        return Sprite.of(cell);
    }

    private static String track(int index, String type, String path, List<Double> times, String rest) {
        return "tracks/%1$d/type = \"%2$s\"\ntracks/%1$d/path = NodePath(\"%3$s\")\ntracks/%1$d/interp = 1\ntracks/%1$d/keys = {\"times\": PackedFloat32Array(%4$s), %5$s}\n"
                .formatted(
                        index, type, path, times.stream().map(String::valueOf).collect(Collectors.joining(", ")), rest);
    }

    private static String values(List<Double> times, int update, String easing, IntFunction<Object> value) {
        return "\"transitions\": PackedFloat32Array(" + String.join(", ", Collections.nCopies(times.size(), easing))
                + "), \"update\": " + update + ", \"values\": ["
                + IntStream.range(0, times.size())
                        .mapToObj(value)
                        .map(String::valueOf)
                        .collect(Collectors.joining(", "))
                + "]";
    }

    private String vector() {
        return "Vector2(" + (random.nextInt(13) - 6) + ", " + (random.nextInt(13) - 12) + ")";
    }

    /** Every other one counts through its frames between two keys, eased or looping. The rest key each frame, with a smear. */
    private String animation(int index) {
        List<Double> steps = List.of(0.0, 0.1, 0.25, 0.4);
        List<Double> ends = List.of(0.0, 0.4);
        List<Double> swing = List.of(0.0, 0.05 * (1 + random.nextInt(4)), 0.05 * (6 + random.nextInt(4)));
        String text = "[sub_resource type=\"Animation\" id=\"a" + index + "\"]\nlength = 0.6\nloop_mode = "
                + (index % 4 == 0 ? 1 : 0) + "\n";
        text += index % 2 == 0
                ? track(
                                0,
                                "value",
                                "Body:frame",
                                ends,
                                values(
                                        ends,
                                        0,
                                        List.of("1", "2.3", "0.45", "-1.7").get(random.nextInt(4)),
                                        i -> i * (2 + random.nextInt(4))))
                        + track(1, "value", "Smear:visible", List.of(0.0), values(List.of(0.0), 1, "1", i -> false))
                        + track(2, "value", "Body:position", List.of(0.0), values(List.of(0.0), 1, "1", i -> vector()))
                : track(0, "value", "Body:frame", steps, values(steps, 1, "1", i -> random.nextInt(FRAMES)))
                        + track(1, "value", "Smear:visible", steps, values(steps, 1, "1", i -> random.nextBoolean()))
                        + track(2, "value", "Smear:frame", steps, values(steps, 1, "1", i -> random.nextInt(FRAMES)));
        return text
                + track(3, "value", "Emitter/Shape:position", steps, values(steps, 1, "1", i -> vector()))
                + (index % 3 == 0
                        ? track(
                                4,
                                "method",
                                "Emitter/Shape",
                                swing.subList(1, 3),
                                values(
                                        swing.subList(1, 3),
                                        1,
                                        "1",
                                        i -> "{\"args\": [" + (i == 1) + "], \"method\": &\"set_disabled\"}"))
                        : track(4, "value", "Emitter/Shape:disabled", swing, values(swing, 1, "1", i -> i != 1)));
    }

    private String scene() {
        return """
   [gd_scene format=3]
   [ext_resource type="Texture2D" path="res://Body.png" id="1"]
   [ext_resource type="Texture2D" path="res://Smear.png" id="2"]
   %s
   [sub_resource type="RectangleShape2D" id="s"]
   size = Vector2(6, 4)
   [sub_resource type="AnimationLibrary" id="l"]
   _data = {%s}
   [node name="Hero" type="Node2D" groups=[%s]]
   [node name="Smear" type="Sprite2D" parent="."]
   position = Vector2(3, -9)
   texture = ExtResource("2")
   hframes = 6
   [node name="Body" type="Sprite2D" parent="."]
   position = Vector2(1, -8)
   texture = ExtResource("1")
   hframes = 6
   [node name="Emitter" type="Area2D" parent="."]
   position = Vector2(4, 0)
   [node name="Shape" type="CollisionShape2D" parent="Emitter"]
   shape = SubResource("s")
   disabled = true
   [node name="Receiver" type="Area2D" parent="."]
   [node name="Shape" type="CollisionShape2D" parent="Receiver"]
   position = Vector2(0, -6)
   shape = SubResource("s")
   [node name="Player" type="AnimationPlayer" parent="."]
   libraries = {"": SubResource("l")}
   """.formatted(
                        each("", this::animation),
                        each(", ", i -> "\"attack" + i + "\": SubResource(\"a" + i + "\")"),
                        each(", ", i -> "\"attack" + i + "\""));
    }

    private static String each(String joint, IntFunction<String> text) {
        return IntStream.range(0, CLIPS).mapToObj(text).collect(Collectors.joining(joint));
    }

    @Test
    void everyTickIsAsGodotPlaysIt() throws IOException, InterruptedException {
        SPRITES.forEach(name -> Drawings.row(
                folder.resolve(name + ".png"),
                IntStream.range(0, FRAMES)
                        .mapToObj(frame -> cell(SPRITES.indexOf(name), frame))
                        .toList()));
        Project project = Drawings.open(Files.writeString(folder.resolve("hero.tscn"), scene()), Slicing.AUTO);
        for (String file : List.of("project.godot", "judge.gd")) {
            Files.copy(HARNESSES.resolve("godot").resolve(file), folder.resolve(file));
        }
        String godot = System.getenv().getOrDefault("HITSMITH_GODOT", "godot");
        run(godot, "--headless", "--path", folder.toString(), "--import");

        List<String> ticks = run(godot, "--headless", "--path", folder.toString(), "-s", "judge.gd")
                .lines()
                .filter(line -> line.startsWith("tick "))
                .toList();

        assertThat(ticks).hasSize(CLIPS * 36);
        assertThat(ticks.stream().filter(line -> !agrees(project, line.split(" ", -1))))
                .isEmpty();
    }

    private static boolean agrees(Project project, String[] words) {
        Animation animation =
                project.fighter().animations().get(project.fighter().indexOf(words[1]));
        Frame frame = animation.frames().get(animation.frameAfter(Integer.parseInt(words[2])));
        Point root = project.clip(animation).anchor();
        Bitmap picture = new Bitmap(animation.width(), animation.height());
        Map<String, List<Shape>> boxes = new HashMap<>();
        for (String word : List.of(words).subList(3, words.length)) {
            String[] parts = word.split(":", -1);
            int[] numbers = Stream.of(parts).skip(2).mapToInt(Integer::parseInt).toArray();
            if (parts[0].equals("sprite")) {
                Blend.NORMAL.draw(
                        picture,
                        cell(SPRITES.indexOf(parts[1]), numbers[0]).whole(),
                        root.x() + numbers[1],
                        root.y() + numbers[2],
                        255);
            } else {
                boxes.put(
                        parts[1],
                        List.of(new Rect(root.x() + numbers[0], root.y() + numbers[1], numbers[2], numbers[3])));
            }
        }
        return project.sprite(animation, frame)
                        .fingerprint()
                        .equals(Sprite.of(picture).fingerprint())
                && Box.shapes(frame.live(BoxKind.HIT)).equals(boxes.getOrDefault("Emitter", List.of()))
                && Box.shapes(frame.live(BoxKind.HURT)).equals(boxes.getOrDefault("Receiver", List.of()));
    }
}
