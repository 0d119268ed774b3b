package hitsmith.art.atlas;

import static java.util.Objects.requireNonNull;

import com.dd.plist.BinaryPropertyListParser;
import com.dd.plist.PropertyListFormatException;
import com.dd.plist.XMLPropertyListParser;
import hitsmith.art.format.ArtFile;
import hitsmith.io.FileContents;
import hitsmith.io.FileNames;
import hitsmith.io.FileProblem;
import hitsmith.io.json.JsonFile;
import hitsmith.io.json.JsonValue;
import hitsmith.model.geometry.Rect;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.ParserConfigurationException;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.ext.DefaultHandler2;

/** Cocos2d's {@code .plist}, in its formats 0 to 3. */
public final class PlistAtlas implements AtlasFormat {
    private static final Pattern NUMBER = Pattern.compile("-?\\d{1,8}(\\.\\d+)?");

    @Override
    public String title() {
        return "Cocos plist";
    }

    @Override
    public List<String> extensions() {
        return List.of("plist");
    }

    @Override
    public boolean meantAsArt(ArtFile file) {
        return file.mentions("frames");
    }

    @Override
    public Atlas parse(ArtFile file) {
        JsonValue root = JsonFile.of(file.path(), content(file));
        JsonValue about = root.get("metadata");
        String page = about.get("realTextureFileName")
                .text(about.get("textureFileName").text(""));
        // A property list's keys have no order.
        Map<String, JsonValue> frames = new TreeMap<>(FileNames.NATURAL.thenComparing(Comparator.naturalOrder()));
        frames.putAll(root.get("frames").required().members());
        List<AtlasRegion> regions = new ArrayList<>();
        frames.forEach((name, frame) -> {
            AtlasRegion region = frame.as(json -> region(name, page, json));
            regions.add(region);
            frame.get("aliases").list(JsonValue::text).forEach(alias -> regions.add(region.withName(alias)));
        });
        if (frames.values().stream().anyMatch(frame -> frame.get("triangles").present())) {
            AtlasRegion.requireApart(regions);
        }
        return Atlas.of(file.path(), regions);
    }

    private static Object content(ArtFile file) {
        byte[] bytes = file.bytes();
        FileContents.refuseMergeConflict(file.path());
        if (file.mentions("<!ENTITY")) {
            throw new FileProblem(file.path(), "it declares an XML entity, and an atlas has none");
        }
        try {
            DocumentBuilder xml = XMLPropertyListParser.getDocBuilder();
            // Left to itself, the parser prints its errors.
            xml.setErrorHandler(new DefaultHandler2());
            return requireNonNull((bytes[0] == 'b'
                            ? BinaryPropertyListParser.parse(bytes)
                            : XMLPropertyListParser.parse(xml.parse(new ByteArrayInputStream(bytes))))
                    .toJavaObject());
        } catch (IOException
                | PropertyListFormatException
                | ParserConfigurationException
                | SAXException
                | RuntimeException malformed) {
            throw new FileProblem(
                    file.path(),
                    malformed instanceof SAXParseException at ? "line " + at.getLineNumber() : "",
                    "not a valid property list: "
                            + (malformed instanceof RuntimeException ? "it is damaged" : malformed.getMessage()));
        }
    }

    /** The offset is from the frame's centre to the trimmed pixels' centre, with y up. */
    private static AtlasRegion region(String name, String page, JsonValue json) {
        boolean oldest = json.get("width").present();
        double[] at =
                oldest ? keys(json, "x", "y", "width", "height") : numbers(either(json, "textureRect", "frame"), 4);
        // Cocos takes only the corner from format 3's rectangle, whose sides some packers swap when they turn it.
        if (json.get("spriteSize").present()) {
            System.arraycopy(numbers(json.get("spriteSize"), 2), 0, at, 2, 2);
        }
        double[] offset = oldest
                ? new double[] {
                    json.get("offsetX").number(0), json.get("offsetY").number(0)
                }
                : numbers(either(json, "spriteOffset", "offset"), 2);
        double[] size = oldest
                ? new double[] {
                    json.get("originalWidth").number(at[2]),
                    json.get("originalHeight").number(at[3])
                }
                : numbers(either(json, "spriteSourceSize", "sourceSize"), 2);
        boolean turned = either(json, "textureRotated", "rotated").flag(false);
        int width = (int) Math.abs(size[0]);
        int height = (int) Math.abs(size[1]);
        if (at[2] == 0 || at[3] == 0) {
            return AtlasRegion.blank(name, page, width, height);
        }
        Rect frame = Rect.given(
                -(int) Math.round((width - at[2]) / 2 + offset[0]),
                -(int) Math.round((height - at[3]) / 2 - offset[1]),
                width,
                height);
        double[] anchor = json.get("anchor").present() ? numbers(json.get("anchor"), 2) : new double[] {0.5, 0.5};
        return AtlasRegion.of(
                        name,
                        page,
                        Rect.given((int) at[0], (int) at[1], (int) at[turned ? 3 : 2], (int) at[turned ? 2 : 3]),
                        turned,
                        frame)
                .withPivot(
                        AtlasRegion.chosen(anchor[0], anchor[1])
                                ? AtlasRegion.share(frame, anchor[0], 1 - anchor[1])
                                : null);
    }

    private static JsonValue either(JsonValue json, String key, String older) {
        return json.get(older).present() ? json.get(older) : json.get(key);
    }

    private static double[] keys(JsonValue json, String... keys) {
        return Stream.of(keys).mapToDouble(key -> json.get(key).number()).toArray();
    }

    /** From text such as <code>{{2,4},{16,32}}</code>. */
    private static double[] numbers(JsonValue text, int count) {
        double[] numbers = NUMBER.matcher(text.text())
                .results()
                .mapToDouble(number -> Double.parseDouble(number.group()))
                .toArray();
        if (numbers.length != count) {
            throw text.problem("must hold " + count + " numbers, not '" + text.text() + "'");
        }
        return numbers;
    }
}
