package hitsmith.art.godot;

import hitsmith.art.clip.Cel;
import hitsmith.art.clip.ReadContext;
import hitsmith.art.image.Bitmap;
import hitsmith.art.image.Sprite;
import hitsmith.art.sheet.BackdropKey;
import hitsmith.io.FileNames;
import hitsmith.io.json.JsonValue;
import hitsmith.model.Animation;
import hitsmith.model.geometry.Point;
import hitsmith.model.geometry.Rect;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Turns Godot's textures and SpriteFrames into pictures. */
final class GodotTextures {
    private static final int MOST_DEPTH = 8;

    /** One animation of a SpriteFrames. */
    record Sequence(List<Cel> cels, boolean loop) {
        double seconds() {
            return cels.stream().mapToDouble(Cel::millis).sum() / 1000;
        }
    }

    private final GodotFiles files;
    private final ReadContext reading;
    private final Map<Path, Sprite> images = new HashMap<>();

    GodotTextures(GodotFiles files, ReadContext reading) {
        this.files = files;
        this.reading = reading;
    }

    /** By name. Godot 3 lists textures, and Godot 4 gives each a duration. */
    Map<String, Sequence> sequences(GodotText.Section spriteFrames) {
        Map<String, Sequence> sequences = new LinkedHashMap<>();
        for (JsonValue animation : spriteFrames.properties().get("animations").items()) {
            double speed = animation.get("speed").number(5);
            List<Cel> cels = animation.get("frames").items().stream()
                    .map(frame -> Cel.timed(
                            reading.keep(picture(
                                    frame.get("duration").present()
                                                    || frame.get("texture").present()
                                            ? frame.get("texture")
                                            : frame)),
                            1000 * frame.get("duration").number(1) / (speed > 0 ? speed : Animation.DEFAULT_FPS)))
                    .toList();
            if (animation.get("loop").text("").equals("2")) {
                reading.warn(
                        animation.file(), forwardsOnly(animation.get("name").text()));
            }
            if (!cels.isEmpty()) {
                sequences.put(animation.get("name").text(), new Sequence(cels, Vector.on(animation.get("loop"), true)));
            }
        }
        return sequences;
    }

    static String forwardsOnly(String animation) {
        return "'" + animation + "' plays back and forth in Godot, and only forwards here";
    }

    Sprite picture(JsonValue texture) {
        return picture(texture, 0);
    }

    private Sprite picture(JsonValue texture, int depth) {
        if (!texture.present()) {
            return Sprite.empty(1, 1);
        }
        reading.progress().report("Reading " + FileNames.name(texture.file()), images.size(), images.size() + 1);
        Path image = files.image(texture);
        if (image != null) {
            return images.computeIfAbsent(image, this::read);
        }
        GodotText.Section resource = files.resource(texture);
        JsonValue values = resource.properties();
        if (resource.type().equals("CanvasTexture") && depth < MOST_DEPTH) {
            return picture(values.get("diffuse_texture"), depth + 1);
        }
        if (!resource.type().equals("AtlasTexture") || depth >= MOST_DEPTH) {
            throw texture.problem(
                    "a " + resource.type() + " cannot be read. Use an image file, or an AtlasTexture of one");
        }
        if (!values.get("atlas").present()) {
            throw texture.problem(
                    "this AtlasTexture has no texture, so its image was probably deleted or moved. Give it one in Godot");
        }
        Sprite region = part(picture(values.get("atlas"), depth + 1), values.get("region"));
        Point at = Vector.of(values.get("margin"), 0, 0).rounded();
        Point more = Vector.of(values.get("margin"), 2, 0).rounded();
        Bitmap.requireSize((long) region.width() + more.x(), (long) region.height() + more.y());
        return region.placed(region.width() + more.x(), region.height() + more.y(), at.x(), at.y());
    }

    private Sprite read(Path file) {
        Bitmap image = reading.image(file);
        reading.willCompose(image.area().area());
        BackdropKey.remove(image, reading.slicing().backdrop(), BackdropKey.lossy(file));
        return Sprite.of(image);
    }

    /** A {@code Rect2} of no size stands for the whole. */
    Sprite part(Sprite whole, JsonValue region) {
        Point size = Vector.of(region, 2, 0).rounded();
        Point at = Vector.of(region, 0, 0).rounded();
        return size.x() < 1 || size.y() < 1 ? whole : part(whole, new Rect(at.x(), at.y(), size.x(), size.y()));
    }

    Sprite part(Sprite whole, Rect region) {
        Bitmap.requireSize(region.w(), region.h());
        reading.willCompose(region.area());
        return whole.placed(region.w(), region.h(), -region.x(), -region.y());
    }
}
