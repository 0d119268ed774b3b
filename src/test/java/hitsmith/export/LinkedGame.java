package hitsmith.export;

import java.util.List;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A Godot character that is made up from a seed, with its own sprite, animations and areas. Its attack has five drawings, and calls a method on the fourth. */
record LinkedGame(
        Driver driver,
        String place,
        String hit,
        String hurt,
        boolean physics,
        boolean byMonitoring,
        double speed,
        double timeScale,
        boolean plainArt) {
    static final int CALLED_ON = 3;

    /** What plays the sprite. */
    enum Driver {
        PLAYER,
        TREE,
        FRAMES,
        SLIDING,
        BOTH
    }

    static LinkedGame of(int seed) {
        Random random = new Random(seed * 7919L);
        List<String> places = List.of(
                "",
                "position = Vector2(3, -20)",
                "scale = Vector2(2, 2)",
                "centered = false\noffset = Vector2(-25, -40)",
                "offset = Vector2(4, -9)\nflip_h = true",
                "scale = Vector2(-0.5, 0.5)");
        boolean named = random.nextBoolean();
        Driver driver = Driver.values()[seed % Driver.values().length];
        boolean plain = seed >= 20 && driver != Driver.BOTH;
        return new LinkedGame(
                driver,
                places.get(random.nextInt(places.size())),
                (named || plain) ? "HitBox" : "SwordArea",
                (named || plain) ? "Hurtbox" : "DamageReceiver",
                random.nextBoolean(),
                random.nextInt(3) == 0,
                (driver != Driver.TREE && random.nextInt(3) == 0) ? 2 : 1,
                random.nextInt(3) == 0 ? 0.5 : 1,
                plain);
    }

    boolean hasFrames() {
        return driver == Driver.FRAMES || driver == Driver.BOTH;
    }

    private static String track(int index, String path, String times, String values, int update) {
        String ones = times.replaceAll("[\\d.]+", "1");
        return "tracks/%d/type = '%s'\ntracks/%d/path = NodePath('%s')\ntracks/%d/keys = {'times': PackedFloat32Array(%s), 'transitions': PackedFloat32Array(%s), %s'values': [%s]}\n"
                .formatted(
                        index,
                        path.equals(".") ? "method" : "value",
                        index,
                        path,
                        index,
                        times,
                        ones,
                        path.equals(".") ? "" : "'update': " + update + ", ",
                        values);
    }

    private String switching(String times, String on) {
        return byMonitoring
                ? track(1, "Look/" + hit + ":monitoring", times, on, 1)
                : track(
                        1,
                        "Look/" + hit + "/Shape:disabled",
                        times,
                        on.replace("true", "t").replace("false", "true").replaceAll("\\bt\\b", "false"),
                        1);
    }

    private String picture(String name, String times, String frames) {
        return driver == Driver.BOTH
                ? track(0, "Look/Sprite:animation", "0", "&'" + name + "'", 1)
                : track(0, "Look/Sprite:frame", times, frames, 1);
    }

    private String frames() {
        IntFunction<String> cel = index -> "{'duration': 1.0, 'texture': SubResource('c" + index + "')}";
        BiFunction<String, IntStream, String> sequence =
                (name, cels) -> "{'frames': [" + cels.mapToObj(cel).collect(Collectors.joining(", ")) + "], 'loop': "
                        + !name.equals("attack") + ", 'name': &'" + name + "', 'speed': 10.0}";
        return IntStream.range(0, 6)
                        .mapToObj(i -> "[sub_resource type='AtlasTexture' id='c" + i
                                + "']\natlas = ExtResource('1')\nregion = Rect2(" + 64 * i + ", 0, 64, 64)\n\n")
                        .collect(Collectors.joining())
                + "[sub_resource type='SpriteFrames' id='frames']\nanimations = ["
                + sequence.apply("attack", IntStream.range(1, 6)) + ", " + sequence.apply("idle", IntStream.of(0))
                + ", " + sequence.apply("taunt", IntStream.of(3)) + "]\n\n";
    }

    private String animations() {
        String attack = driver == Driver.SLIDING
                ? track(0, "Look/Sprite:frame", "0, 0.4", "1, 5", 0)
                : picture("attack", "0, 0.1, 0.2, 0.3, 0.4", "1, 2, 3, 4, 5");
        return "[sub_resource type='Animation' id='idle']\nlength = 0.1\nloop_mode = 1\n" + picture("idle", "0", "0")
                + switching("0", "false")
                + "\n[sub_resource type='Animation' id='taunt']\nlength = 0.1\nloop_mode = 1\n"
                + picture("taunt", "0", "3") + switching("0", "false")
                + "\n[sub_resource type='Animation' id='attack']\nlength = 0.5\n" + attack
                + switching(driver == Driver.SLIDING ? "0, 0.15, 0.25" : "0, 0.2, 0.3", "false, true, false")
                + track(2, ".", driver == Driver.SLIDING ? "0.25" : "0.3", "{'args': [], 'method': &'open_combo'}", 1)
                + "\n[sub_resource type='AnimationLibrary' id='all']\n_data = {'attack': SubResource('attack'), 'idle': SubResource('idle'), 'taunt': SubResource('taunt')}\n\n";
    }

    private String tree() {
        return Stream.of("idle", "attack", "taunt")
                        .map(name -> "[sub_resource type='AnimationNodeAnimation' id='n_" + name + "']\nanimation = &'"
                                + name + "'\n\n")
                        .collect(Collectors.joining())
                + "[sub_resource type='AnimationNodeStateMachineTransition' id='go']\nadvance_mode = 2\n\n[sub_resource type='AnimationNodeStateMachine' id='states']\n"
                + Stream.of("idle", "attack", "taunt")
                        .map(name -> "states/" + name + "/node = SubResource('n_" + name + "')\n")
                        .collect(Collectors.joining())
                + "transitions = ['Start', 'idle', SubResource('go')]\n\n";
    }

    String scene() {
        String mode = "callback_mode_process = " + (physics ? 0 : 1) + "\n";
        String pace = "speed_scale = " + speed + "\n";
        return ("[gd_scene format=3]\n\n[ext_resource type='Texture2D' path='res://hero.png' id='1']\n[ext_resource type='Script' path='res://hero.gd' id='2']\n\n"
                        + "[sub_resource type='RectangleShape2D' id='body']\nsize = Vector2(12, 28)\n\n[sub_resource type='RectangleShape2D' id='blade']\nsize = Vector2(10, 4)\n\n"
                        + (hasFrames() ? frames() : "") + (driver == Driver.FRAMES ? "" : animations())
                        + (driver == Driver.TREE ? tree() : "")
                        + "[node name='Hero' type='CharacterBody2D']\nscript = ExtResource('2')\n\n[node name='Look' type='Node2D' parent='.']\n\n[node name='Sprite' type='"
                        + (hasFrames()
                                ? "AnimatedSprite2D' parent='Look']\nsprite_frames = SubResource('frames')\nanimation = &'idle'\nautoplay = 'idle'\n"
                                        + pace
                                : "Sprite2D' parent='Look']\ntexture = ExtResource('1')\nhframes = 6\n")
                        + place
                        + "\n\n[node name='" + hit
                        + "' type='Area2D' parent='Look']\nposition = Vector2(9, -4)\nrotation = "
                        + (physics ? 0 : Math.PI) + "\nmonitoring = " + !byMonitoring
                        + "\n\n[node name='Shape' type='CollisionShape2D' parent='Look/" + hit
                        + "']\nshape = SubResource('blade')\ndisabled = " + !byMonitoring
                        + "\n\n[node name='" + hurt
                        + "' type='Area2D' parent='Look']\n\n[node name='Shape' type='CollisionShape2D' parent='Look/"
                        + hurt + "']\nshape = SubResource('body')\n\n"
                        + (driver == Driver.FRAMES
                                ? ""
                                : "[node name='Player' type='AnimationPlayer' parent='.']\n" + mode + pace
                                        + "libraries = {'': SubResource('all')}\n"
                                        + (driver == Driver.TREE ? "" : "autoplay = 'idle'\n"))
                        + (driver == Driver.TREE
                                ? "\n[node name='Tree' type='AnimationTree' parent='.']\n" + mode
                                        + "tree_root = SubResource('states')\nanim_player = NodePath('../Player')\n"
                                : ""))
                .replace('\'', '"');
    }
}
