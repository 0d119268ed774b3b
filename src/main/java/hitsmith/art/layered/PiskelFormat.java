package hitsmith.art.layered;

import static java.nio.charset.StandardCharsets.UTF_8;

import hitsmith.art.clip.ArtMark;
import hitsmith.art.clip.Cel;
import hitsmith.art.clip.LayerStack;
import hitsmith.art.clip.ReadContext;
import hitsmith.art.clip.StoredFrames;
import hitsmith.art.format.ArtFile;
import hitsmith.art.format.ArtFormat;
import hitsmith.art.format.FileClips;
import hitsmith.art.image.Bitmap;
import hitsmith.art.image.ImageFile;
import hitsmith.art.image.Sprite;
import hitsmith.art.sheet.FrameKey;
import hitsmith.io.FileNames;
import hitsmith.io.json.JsonFile;
import hitsmith.io.json.JsonValue;
import hitsmith.model.source.Grid;
import hitsmith.problem.Limits;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Piskel's own files. Each layer is JSON within the JSON, and holds its frames as PNG sheets. */
public final class PiskelFormat implements ArtFormat {
    private static final Pattern COLOUR = Pattern.compile("#\\p{XDigit}{6}");
    private static final Pattern CLEAR = Pattern.compile("(?i)transparent|rgba\\(.*, *0\\)");

    private record Layer(String name, double opacity, Map<Integer, Sprite> frames) {}

    @Override
    public String title() {
        return "Piskel";
    }

    @Override
    public List<String> extensions() {
        return List.of("piskel");
    }

    @Override
    public boolean original() {
        return true;
    }

    @Override
    public FileClips read(ArtFile file, ReadContext reading) {
        JsonValue root = JsonFile.read(file.path()).get("piskel").required();
        int width = root.get("width").whole();
        int height = root.get("height").whole();
        Bitmap.requireSize(width, height);
        double fps = root.get("fps").number(12);
        List<JsonValue> stored = root.get("layers").items();
        // A layer that is text is a file of its own, so those can be read side by side.
        List<Layer> layers = (stored.stream().allMatch(JsonValue::isText) ? stored.parallelStream() : stored.stream())
                .map(item -> item.required().as(text -> layer(inner(text), Grid.of(width, height), reading)))
                .toList();
        Set<Integer> shown = new TreeSet<>();
        layers.forEach(layer -> shown.addAll(layer.frames().keySet()));
        if (root.get("hiddenFrames").isArray()) {
            // Piskel can leave an empty text in this list.
            root.get("hiddenFrames").items().stream()
                    .filter(frame -> !frame.isText())
                    .forEach(frame -> shown.remove(frame.whole()));
        }
        FrameKey key = new FrameKey(file.path(), reading);
        List<Cel> cels = new ArrayList<>();
        List<List<ArtMark>> marks = new ArrayList<>();
        for (int frame : shown) {
            reading.progress().report("Reading " + FileNames.name(file.path()), cels.size(), shown.size());
            LayerStack stack = new LayerStack(width, height, reading);
            // Most layers of a large file are empty on most frames, and cost nothing there.
            for (Layer layer : layers) {
                Sprite drawn = layer.frames().get(frame);
                if (drawn != null && drawn.bounds() != null) {
                    stack.add(layer.name(), drawn, layer.opacity());
                }
            }
            cels.add(Cel.timed(key.sprite(stack.picture()), fps > 0 ? 1000 / fps : 0));
            marks.add(stack.marks());
        }
        return FileClips.of(new StoredFrames(cels, marks).clips(List.of(), FileNames.stem(file.path())));
    }

    private static JsonValue inner(JsonValue json) {
        return json.isText() ? JsonFile.read(json.file(), json.text().getBytes(UTF_8)) : json;
    }

    /** The first model lists each frame's colours, column by column. */
    private static Sprite listed(JsonValue frame, Grid grid, ReadContext reading) {
        reading.willCompose(grid.cell(0, 0).area());
        Bitmap image = new Bitmap(grid.frameWidth(), grid.frameHeight());
        List<JsonValue> columns = frame.items();
        for (int x = 0; x < Math.min(columns.size(), image.width()); x++) {
            List<JsonValue> column = columns.get(x).items();
            for (int y = 0; y < Math.min(column.size(), image.height()); y++) {
                String colour = column.get(y).text("TRANSPARENT");
                if (COLOUR.matcher(colour).matches()) {
                    image.set(x, y, 0xff000000 | Integer.parseInt(colour.substring(1), 16));
                } else if (!CLEAR.matcher(colour).matches()) {
                    throw column.get(y).problem("must be a colour such as #ff8800, not '" + colour + "'");
                }
            }
        }
        return Sprite.of(image);
    }

    private static Layer layer(JsonValue json, Grid grid, ReadContext reading) {
        Map<Integer, Sprite> frames = new HashMap<>();
        if (json.get("frames").present()) {
            Limits.require("the number of frames", json.get("frames").items().size(), 0, Limits.FRAMES);
            json.get("frames").items().forEach(frame -> frames.put(frames.size(), listed(inner(frame), grid, reading)));
            return new Layer(json.get("name").text(""), 1, frames);
        }
        for (JsonValue chunk : json.get("chunks").present() ? json.get("chunks").items() : List.of(json)) {
            Bitmap sheet = image(chunk.get("base64PNG"));
            // The layout lists columns. Older files have one row, and no layout.
            List<List<Integer>> layout = chunk.get("layout").present()
                    ? chunk.get("layout").list(column -> column.list(JsonValue::whole))
                    : IntStream.range(0, grid.columns(sheet.width()))
                            .mapToObj(List::of)
                            .toList();
            for (int column = 0; column < layout.size(); column++) {
                for (int row = 0; row < layout.get(column).size(); row++) {
                    if (column >= grid.columns(sheet.width()) || row >= grid.rows(sheet.height())) {
                        throw chunk.problem("its image is too small for its frames");
                    }
                    reading.willCompose(grid.cell(0, 0).area());
                    frames.put(layout.get(column).get(row), Sprite.cut(sheet, grid.cell(column, row)));
                    Limits.require("the number of frames", frames.size(), 0, Limits.FRAMES);
                }
            }
        }
        return new Layer(json.get("name").text(""), json.get("opacity").number(1), frames);
    }

    private static Bitmap image(JsonValue url) {
        try {
            return ImageFile.decode(
                    url.file(),
                    Base64.getMimeDecoder()
                            .decode(url.text().substring(url.text().indexOf(',') + 1)));
        } catch (IllegalArgumentException damaged) {
            throw url.problem("is damaged");
        }
    }
}
