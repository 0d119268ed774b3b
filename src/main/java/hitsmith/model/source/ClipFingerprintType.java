package hitsmith.model.source;

import static java.util.Objects.requireNonNullElse;

import hitsmith.io.json.JsonObject;
import hitsmith.io.json.JsonValue;
import hitsmith.model.geometry.Point;
import hitsmith.property.Encoding;
import hitsmith.property.ValueType;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A clip's fingerprint as a project file holds it, on one line. */
final class ClipFingerprintType implements ValueType<ClipFingerprint> {
    private static final Pattern FINGERPRINT =
            Pattern.compile("([0-9a-f]{1,16})(?:/([0-9a-f]{1,16}))?@(-?\\d{1,9}),(-?\\d{1,9})");

    @Override
    public JsonObject write(ClipFingerprint clip, Encoding encoding) {
        List<DrawingFingerprint> drawings = clip.drawings();
        return JsonObject.line()
                .put("name", clip.name())
                .put("frameWidth", clip.width())
                .put("frameHeight", clip.height())
                .put(
                        "drawings",
                        drawings.stream()
                                .map(drawing -> text(drawing.fingerprint()))
                                .toList())
                .putUnlessEmpty(
                        "millis",
                        drawings.stream().anyMatch(drawing -> drawing.millis() != 0)
                                ? drawings.stream()
                                        .map(DrawingFingerprint::millis)
                                        .toList()
                                : null)
                .putUnlessEmpty(
                        "numbers",
                        drawings.stream().anyMatch(drawing -> drawing.number() >= 0)
                                ? drawings.stream()
                                        .map(DrawingFingerprint::number)
                                        .toList()
                                : null)
                .putUnlessEmpty(
                        "absent",
                        IntStream.range(0, drawings.size())
                                .filter(i -> !drawings.get(i).present())
                                .boxed()
                                .toList());
    }

    private static String text(Fingerprint print) {
        return Long.toHexString(print.hash()) + (print.outline() == 0 ? "" : "/" + Long.toHexString(print.outline()))
                + "@" + print.corner().x() + "," + print.corner().y();
    }

    @Override
    public ClipFingerprint read(JsonValue json, Encoding encoding) {
        List<Fingerprint> prints = json.get("drawings").list(ClipFingerprintType::fingerprint);
        List<Double> millis = json.get("millis").list(JsonValue::number);
        List<Integer> numbers = json.get("numbers").list(JsonValue::whole);
        Set<Integer> absent = Set.copyOf(json.get("absent").list(JsonValue::whole));
        return new ClipFingerprint(
                json.get("name").text(),
                json.get("frameWidth").whole(),
                json.get("frameHeight").whole(),
                IntStream.range(0, prints.size())
                        .mapToObj(i -> new DrawingFingerprint(
                                prints.get(i),
                                i < millis.size() ? millis.get(i) : 0,
                                i < numbers.size() ? numbers.get(i) : -1,
                                !absent.contains(i)))
                        .toList());
    }

    private static Fingerprint fingerprint(JsonValue json) {
        Matcher parts = FINGERPRINT.matcher(json.text());
        if (!parts.matches()) {
            throw json.problem("must look like 3fa9c1/7b21@12,4");
        }
        return new Fingerprint(
                Long.parseUnsignedLong(parts.group(1), 16),
                Long.parseUnsignedLong(requireNonNullElse(parts.group(2), "0"), 16),
                new Point(Integer.parseInt(parts.group(3)), Integer.parseInt(parts.group(4))));
    }

    @Override
    public JsonObject schema() {
        return JsonObject.line().put("type", "object");
    }
}
