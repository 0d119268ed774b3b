package hitsmith.art.layered;

import hitsmith.art.clip.ArtMark;
import hitsmith.art.clip.Cel;
import hitsmith.art.clip.Clip;
import hitsmith.art.clip.LayerStack;
import hitsmith.art.clip.ReadContext;
import hitsmith.art.clip.StoredFrames;
import hitsmith.art.clip.Tag;
import hitsmith.art.format.ArtFile;
import hitsmith.art.format.ArtFormat;
import hitsmith.art.format.FileClips;
import hitsmith.art.image.Bitmap;
import hitsmith.art.image.Blend;
import hitsmith.art.image.Sprite;
import hitsmith.art.sheet.FrameKey;
import hitsmith.io.FileContents;
import hitsmith.io.FileNames;
import hitsmith.io.FileProblem;
import hitsmith.io.json.JsonFile;
import hitsmith.io.json.JsonValue;
import hitsmith.model.geometry.Rect;
import hitsmith.problem.InputProblem;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Pixelorama's own files, from its version 1.0: a zip of JSON and raw pixels. */
public final class PixeloramaFormat implements ArtFormat {
    private static final int PIXELS = 0;
    private static final int GROUP = 1;
    private static final int AUDIO = 4;
    private static final int PASS_THROUGH = -2;
    private static final Pattern OFFSET = Pattern.compile("\\w*\\((-?\\d{1,5}), *(-?\\d{1,5})\\)");

    @Override
    public String title() {
        return "Pixelorama";
    }

    @Override
    public List<String> extensions() {
        return List.of("pxo");
    }

    @Override
    public boolean original() {
        return true;
    }

    @Override
    public FileClips read(ArtFile file, ReadContext reading) {
        if (file.bytes()[0] != 'P') {
            throw new FileProblem(
                    file.path(), "this is not a file of Pixelorama 1.0 or later. Open it there, and save it again");
        }
        try (ZipFile zip = new ZipFile(file.path().toFile())) {
            return FileClips.of(clips(file.path(), zip, reading));
        } catch (IOException | IllegalArgumentException damaged) {
            throw new FileProblem(file.path(), "the zip is damaged or cut off (" + damaged.getMessage() + ")");
        }
    }

    private static List<Clip> clips(Path file, ZipFile zip, ReadContext reading) throws IOException {
        JsonValue root = JsonFile.read(file, entry(zip, "data.json", (int) FileContents.MOST_BYTES));
        int width = root.get("size_x").whole();
        int height = root.get("size_y").whole();
        double fps = root.get("fps").number(6);
        List<JsonValue> layers = root.get("layers").items();
        List<JsonValue> frames = root.get("frames").items();
        FrameKey key = new FrameKey(file, reading);
        List<Cel> cels = new ArrayList<>();
        List<List<ArtMark>> marks = new ArrayList<>();
        for (JsonValue frame : frames) {
            reading.progress().report("Reading " + FileNames.name(file), cels.size(), frames.size());
            LayerStack stack = new LayerStack(width, height, reading);
            List<JsonValue> own = frame.get("cels").items();
            for (int index : IntStream.range(0, Math.min(layers.size(), own.size()))
                    .boxed()
                    .sorted(Comparator.comparingInt(
                            i -> i + own.get(i).get("z_index").whole(0)))
                    .toList()) {
                JsonValue layer = layers.get(index);
                double opacity =
                        opacity(layers, index) * own.get(index).get("opacity").number(1);
                if (opacity > 0 && unusual(layer)) {
                    reading.warn(
                            file,
                            "layer '" + layer.get("name").text("")
                                    + "' has a blend mode, a clipping mask or an effect, and is drawn without it");
                }
                String name = "image_data/frames/" + (cels.size() + 1) + "/layer_" + (index + 1);
                int type = layer.get("type").whole(PIXELS);
                if (type != GROUP && type != AUDIO && (type == PIXELS || zip.getEntry(name) != null)) {
                    Bitmap cel = pixels(zip, name, width, height);
                    // A tilemap's offset moves its grid, and its pixels are saved where they show.
                    stack.add(
                            layer.get("name").text(""),
                            type == PIXELS ? shifted(cel, own.get(index).get("offset")) : cel,
                            opacity,
                            Blend.NORMAL);
                } else if (type != GROUP && type != AUDIO && opacity > 0) {
                    reading.warn(
                            file,
                            "layer '" + layer.get("name").text("") + "' has no pixels in the file, and was left out");
                }
            }
            cels.add(Cel.timed(
                    key.sprite(stack.picture()),
                    fps > 0 ? 1000 * frame.get("duration").number(1) / fps : 0));
            marks.add(stack.marks());
        }
        List<Tag> tags = root.get("tags")
                .list(tag -> new Tag(
                        tag.get("name").text(),
                        tag.get("from").whole() - 1,
                        tag.get("to").whole() - 1,
                        false,
                        false,
                        0));
        return new StoredFrames(cels, marks).clips(tags, FileNames.stem(file));
    }

    private static boolean unusual(JsonValue layer) {
        int mode = layer.get("blend_mode").whole(0);
        return (mode != 0 && mode != PASS_THROUGH)
                || layer.get("clipping_mask").flag(false)
                || layer.get("effects").items().stream()
                        .anyMatch(effect -> effect.get("enabled").flag(true));
    }

    /** A group comes after its layers. */
    private static double opacity(List<JsonValue> layers, int index) {
        double opacity = 1;
        for (int at = index, last = -1;
                at > last && at < layers.size();
                last = at, at = layers.get(at).get("parent").whole(-1)) {
            opacity *= layers.get(at).get("visible").flag(true)
                    ? layers.get(at).get("opacity").number(1)
                    : 0;
        }
        return opacity;
    }

    private static Bitmap pixels(ZipFile zip, String name, int width, int height) throws IOException {
        Bitmap image = new Bitmap(width, height);
        ByteBuffer rgba = ByteBuffer.wrap(entry(zip, name, 4 * width * height + 1));
        if (rgba.remaining() != 4 * width * height) {
            throw new InputProblem(name + " is not the size of the canvas. Export a sheet from Pixelorama instead");
        }
        Arrays.setAll(image.argb(), i -> Integer.rotateRight(rgba.getInt(4 * i), 8));
        return image;
    }

    /** A cel's offset is text such as {@code (3, -2)}. */
    private static Bitmap shifted(Bitmap cel, JsonValue offset) {
        Matcher by = OFFSET.matcher(offset.text("(0, 0)"));
        if (!by.matches()) {
            throw offset.problem("must be two numbers, such as (3, -2)");
        }
        Rect seen = cel.area().moved(-Integer.parseInt(by.group(1)), -Integer.parseInt(by.group(2)));
        return seen.equals(cel.area())
                ? cel
                : Sprite.of(cel)
                        .placed(cel.width(), cel.height(), -seen.x(), -seen.y())
                        .whole();
    }

    private static byte[] entry(ZipFile zip, String name, int most) throws IOException {
        ZipEntry entry = zip.getEntry(name);
        if (entry == null) {
            throw new InputProblem("there is no " + name + " in it");
        }
        try (InputStream in = zip.getInputStream(entry)) {
            return in.readNBytes(most);
        }
    }
}
