package hitsmith.export.engine;

import hitsmith.export.Bundle;
import hitsmith.io.json.JsonObject;
import hitsmith.model.Animation;
import hitsmith.model.geometry.Rect;
import hitsmith.project.Project;
import java.util.ArrayList;
import java.util.List;

/** SpriteFrames, a scene and GDScript. The data is a resource, or in Godot 3 a property of the scene, so no export filter can leave it behind. */
final class GodotScene {
    private static final String DATA = "data.tres";

    private final EngineKit kit;
    /** A fighter up to this tall is drawn with nearest filtering. */
    private static final int TALLEST_PIXEL_ART = 160;

    private final boolean four;

    GodotScene(Project project, String folder, boolean four) {
        this.kit = new EngineKit(project, folder);
        this.four = four;
    }

    Bundle bundle(boolean demo) {
        kit.readme(four ? "godot4" : "godot3")
                .scripts("godot", "hitsmith_core.gd", "hitsmith_shapes.gd")
                .scripts(four ? "godot4" : "godot3", "hitsmith_fighter.gd");
        if (four) {
            // A scene that a user has changed is left alone, as long as it still refers to the data.
            kit.scripts("godot4", "hitsmith_data.gd", "hitsmith_contact.gd")
                    .scripts("godot4", EngineKit.fightFiles(".gd").toArray(String[]::new))
                    .file(
                            DATA,
                            "[gd_resource type=\"Resource\" script_class=\"HitsmithData\" " + format()
                                    + external("Script", "../hitsmith_data.gd", 1)
                                    + "\n[resource]\nscript = ExtResource(" + id(1) + ")\ndata = "
                                    + kit.data().text())
                    .add(Bundle.Entry.starter(kit.folder + "/" + kit.folder + ".tscn", scene(), DATA));
        } else {
            kit.file(kit.folder + ".tscn", scene());
        }
        if (!four && !kit.drawn().isEmpty()) {
            kit.note(
                    "Godot 3's SpriteFrames has no holds, so the editor's preview is evenly timed. The script keeps the real timing.");
        }
        if (!four && kit.fighter.animations().stream().anyMatch(Animation::hasRules)) {
            kit.note(
                    "Godot 3 gets Fighter alone, so guards, launches, cancels, immunity, armour and the air are left to your game. They are in its data.");
        }
        if (demo) {
            kit.demo("godot4", "project.godot", "demo.tscn", "demo.gd");
        }
        return kit.file("frames.tres", spriteFrames()).images().bundle();
    }

    private String id(int number) {
        return four ? "\"" + number + "\"" : String.valueOf(number);
    }

    private String external(String type, String path, int number) {
        return "[ext_resource type=\"" + type + "\" path=\"" + path + "\" id=" + id(number) + "]\n";
    }

    private String format() {
        return "format=" + (four ? 3 : 2) + "]\n\n";
    }

    /** Animations are named after their images, whose names Godot cannot object to. */
    private String spriteFrames() {
        StringBuilder textures = new StringBuilder();
        StringBuilder regions = new StringBuilder();
        List<String> animations = new ArrayList<>();
        int region = 0;
        List<AtlasPage> images = kit.pages();
        images.forEach(image ->
                textures.append(external(four ? "Texture2D" : "Texture", image.file(), images.indexOf(image) + 1)));
        for (PackedAnimation page : kit.drawn()) {
            List<String> frames = new ArrayList<>();
            for (PackedAnimation.Region placed : page.regions()) {
                Rect cell = placed.cell();
                int texture = images.indexOf(placed.page()) + 1;
                regions.append("\n[sub_resource type=\"AtlasTexture\" id=" + id(++region) + "]\natlas = ExtResource("
                        + id(texture) + ")\nregion = Rect2(" + cell.x() + ", " + cell.y() + ", " + cell.w() + ", "
                        + cell.h() + ")\n");
                if (page.trimmed()) {
                    regions.append("margin = Rect2(" + placed.offset().x() + ", "
                            + placed.offset().y() + ", " + (page.animation().width() - cell.w()) + ", "
                            + (page.animation().height() - cell.h()) + ")\n");
                }
                String reference = "SubResource(" + id(region) + ")";
                frames.add(
                        four
                                ? "{\"duration\": "
                                        + page.animation()
                                                .frames()
                                                .get(frames.size())
                                                .ticks() + ".0, \"texture\": " + reference + "}"
                                : reference);
            }
            animations.add("{\n\"frames\": [" + String.join(", ", frames) + "],\n\"loop\": "
                    + page.animation().loop() + ",\n\"name\": " + (four ? "&" : "") + JsonObject.quoted(page.name())
                    + ",\n\"speed\": "
                    + (four
                            ? kit.fighter.tickRate() + ".0"
                            : JsonObject.plain(page.animation().fps())) + "\n}");
        }
        return "[gd_resource type=\"SpriteFrames\" " + format() + textures + regions + "\n[resource]\nanimations = ["
                + String.join(", ", animations) + "]\n";
    }

    private String scene() {
        boolean pixelArt = kit.fighter.height() <= TALLEST_PIXEL_ART;
        String shown = kit.drawn().isEmpty()
                ? ""
                : "animation = " + (four ? "&" : "")
                        + JsonObject.quoted(kit.drawn().get(0).name()) + "\noffset = Vector2("
                        + -kit.drawn().get(0).animation().origin().x() + ", "
                        + -kit.drawn().get(0).animation().origin().y() + ")\n";
        return "[gd_scene " + format() + external("Script", "../hitsmith_fighter.gd", 1)
                + external("SpriteFrames", "frames.tres", 2) + (four ? external("Resource", DATA, 3) : "")
                + "\n[node name=\"Fighter\" type=\"Node2D\" groups=[\"hitsmith\"]]\n"
                + (four && pixelArt ? "texture_filter = 1\n" : "") + "script = ExtResource(" + id(1) + ")\n"
                + (four
                        ? "source = ExtResource(" + id(3) + ")\n"
                        : "data = " + kit.data().text())
                + "\n[node name=\"Sprite\" type=\"" + (four ? "AnimatedSprite2D" : "AnimatedSprite")
                + "\" parent=\".\"]\nshow_behind_parent = true\n"
                + (four ? "sprite_frames" : "frames") + " = ExtResource(" + id(2) + ")\n" + shown + "centered = false\n"
                + area("Hurtboxes", 2, 0) + area("Hitboxes", 4, 2);
    }

    private static String area(String name, int layer, int mask) {
        return "\n[node name=\"" + name + "\" type=\"Area2D\" parent=\".\"]\ncollision_layer = " + layer
                + "\ncollision_mask = " + mask + "\n";
    }
}
