package hitsmith.export.engine;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import hitsmith.art.image.ImageFile;
import hitsmith.export.Template;
import hitsmith.io.FileContents;
import hitsmith.io.json.JsonObject;
import hitsmith.model.Animation;
import hitsmith.model.geometry.Rect;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/**
 * A local package: a small project in a zip, in the format of GameMaker 2023, which later versions convert. Every name
 * and id follows from the fighter's own names, so that a second import replaces the first.
 */
final class GameMakerPackage {
    private static final LocalDateTime FIXED_TIME = LocalDateTime.of(2000, 1, 1, 0, 0);
    private static final String NEXT_ITEM = ",\n    ";

    private final EngineKit kit;
    private final Map<String, byte[]> files = new LinkedHashMap<>();
    private final List<String> resources = new ArrayList<>();

    private GameMakerPackage(EngineKit kit) {
        this.kit = kit;
    }

    /** {@code id} is an identifier that no other fighter has, and {@code dataName} names the Included File. */
    static byte[] of(EngineKit kit, String id, String dataName, byte[] data) {
        return new GameMakerPackage(kit).build(id, dataName, data);
    }

    private byte[] build(String id, String dataName, byte[] data) {
        for (String name : GameMakerExport.SCRIPTS) {
            script(name, FileContents.resourceText("export/gamemaker/" + name + ".gml"));
        }
        String sprites = kit.drawn().stream().map(PackedAnimation::name).collect(Collectors.joining(NEXT_ITEM));
        script(id + "_sprites", filled("sprites.gml", Map.of("id", id, "sprites", sprites)));
        kit.drawn().forEach(this::sprite);
        files.put("datafiles/" + dataName, data);
        Map<String, String> slots = Map.of(
                "id", id, "folder", kit.folder, "data", dataName, "resources", String.join(NEXT_ITEM, resources));
        text(id + ".yyp", filled("project.yyp", slots));
        text("metadata.json", filled("metadata.json", slots));
        text("yymanifest.xml", manifest());
        return zip();
    }

    private void script(String name, String code) {
        text(resource("scripts", name, filled("script.yy", Map.of("name", name))) + name + ".gml", code);
    }

    private void sprite(PackedAnimation packed) {
        String name = packed.name();
        String layer = uuid(name + "/layer");
        List<String> frames = new ArrayList<>();
        List<String> keys = new ArrayList<>();
        for (int i = 0; i < packed.sprites().size(); i++) {
            String frame = uuid(name + "/frame/" + i);
            Map<String, Object> slots =
                    Map.of("name", name, "frame", frame, "key", uuid(name + "/key/" + i), "index", i);
            frames.add(filled("frame.yy", slots));
            keys.add(filled("key.yy", slots));
            // The game shows the first, and the image editor opens the second.
            byte[] png = ImageFile.png(packed.sprites().get(i).whole());
            files.put("sprites/" + name + "/" + frame + ".png", png);
            files.put("sprites/" + name + "/layers/" + frame + "/" + layer + ".png", png);
        }
        Map<String, Object> slots = measures(packed);
        slots.putAll(Map.of("name", name, "folder", kit.folder, "layer", layer));
        slots.putAll(Map.of("frames", String.join(NEXT_ITEM, frames), "keys", String.join(NEXT_ITEM, keys)));
        resource("sprites", name, filled("sprite.yy", slots));
    }

    private Map<String, Object> measures(PackedAnimation packed) {
        Animation animation = packed.animation();
        int length = packed.sprites().size();
        Rect mask = packed.sprites().stream()
                .flatMap(sprite -> Stream.ofNullable(sprite.bounds()))
                .reduce(Rect::union)
                .orElse(new Rect(0, 0, 1, 1));
        Map<String, Object> slots = new HashMap<>();
        slots.put("width", animation.width());
        slots.put("height", animation.height());
        slots.put("originX", animation.origin().x());
        slots.put("originY", animation.origin().y());
        slots.put("left", mask.x());
        slots.put("top", mask.y());
        slots.put("right", mask.x() + mask.w() - 1);
        slots.put("bottom", mask.y() + mask.h() - 1);
        slots.put("length", length);
        // Only the editor's preview runs at this speed. The scripts choose each frame themselves.
        slots.put("speed", Math.max(1, kit.fighter.tickRate() * length / animation.totalTicks()));
        return slots;
    }

    /** Lists an asset in the project, and returns its folder. */
    private String resource(String kind, String name, String yy) {
        String folder = kind + "/" + name + "/";
        JsonObject id = JsonObject.line().put("name", name).put("path", folder + name + ".yy");
        resources.add(JsonObject.line().put("id", id).text().strip());
        text(folder + name + ".yy", yy);
        return folder;
    }

    private void text(String path, String content) {
        files.put(path, content.getBytes(UTF_8));
    }

    /** Every name here is already safe, so none needs escaping. */
    private static String filled(String template, Map<String, ?> slots) {
        return Template.filled(
                        "gamemaker/package/" + template,
                        slot -> requireNonNull(slots.get(slot), slot).toString())
                .strip();
    }

    private static String uuid(String name) {
        return UUID.nameUUIDFromBytes(name.getBytes(UTF_8)).toString();
    }

    private String manifest() {
        return files.entrySet().stream()
                .map(file -> "\t<file md5=\"" + md5(file.getValue()) + "\">" + file.getKey() + "</file>\n")
                .collect(Collectors.joining("", "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<files>\n", "</files>"));
    }

    private static String md5(byte[] content) {
        try {
            return HexFormat.of()
                    .withUpperCase()
                    .formatHex(MessageDigest.getInstance("MD5").digest(content));
        } catch (NoSuchAlgorithmException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    private byte[] zip() {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                ZipEntry entry = new ZipEntry(file.getKey());
                entry.setTimeLocal(FIXED_TIME);
                zip.putNextEntry(entry);
                zip.write(file.getValue());
            }
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return bytes.toByteArray();
    }
}
