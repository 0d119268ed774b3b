package hitsmith.io.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.io.JsonStringEncoder;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.util.AbstractList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** A JSON object to write, in the order that it was built. Values are text, numbers, booleans, enums, lists and objects. */
public final class JsonObject {
    /** JSON text that is written as it is. */
    public record Raw(String json) {}

    private final Map<String, @Nullable Object> members = new LinkedHashMap<>();
    private final boolean oneLine;

    private JsonObject(boolean oneLine) {
        this.oneLine = oneLine;
    }

    /** Written with one member per line. */
    public static JsonObject block() {
        return new JsonObject(false);
    }

    /** Written on one line, with all that it holds. */
    public static JsonObject line() {
        return new JsonObject(true);
    }

    public static <T> JsonObject line(Map<String, T> map, Function<T, Object> writer) {
        JsonObject object = line();
        map.forEach((key, value) -> object.put(key, writer.apply(value)));
        return object;
    }

    /** A list whose items are made only as they are written, so that a long one takes no memory. */
    public static List<JsonObject> each(int count, IntFunction<JsonObject> item) {
        return new AbstractList<>() {
            @Override
            public JsonObject get(int index) {
                return item.apply(index);
            }

            @Override
            public int size() {
                return count;
            }
        };
    }

    public JsonObject put(String key, @Nullable Object value) {
        members.put(key, value);
        return this;
    }

    /** Leaves the key out when the value is null, false, or an empty text, list or object. */
    public JsonObject putUnlessEmpty(String key, @Nullable Object value) {
        boolean nothing = value == null
                || value.equals(false)
                || value.equals("")
                || (value instanceof Collection<?> list && list.isEmpty())
                || (value instanceof JsonObject object && object.members.isEmpty());
        return nothing ? this : put(key, value);
    }

    /** The object under a key, which is made if need be. The key moves to the end. */
    public JsonObject child(String key) {
        JsonObject child = members.remove(key) instanceof JsonObject known ? known : line();
        put(key, child);
        return child;
    }

    public Map<String, @Nullable Object> members() {
        return Collections.unmodifiableMap(members);
    }

    public boolean oneLine() {
        return oneLine;
    }

    public String text() {
        StringWriter text = new StringWriter();
        try (JsonGenerator out = new JsonFactory().createGenerator(text)) {
            write(this, out.setPrettyPrinter(new LinePrinter()));
            out.writeRaw('\n');
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return text.toString();
    }

    public byte[] bytes() {
        return text().getBytes(UTF_8);
    }

    /** A number without an exponent or a needless fraction, the same in every locale. */
    public static String plain(double number) {
        return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
    }

    public static String quoted(String text) {
        return '"' + new String(JsonStringEncoder.getInstance().quoteAsString(text)) + '"';
    }

    /** How a constant is spelled in a file: {@code FROM_ART} is {@code from-art}. */
    public static String word(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    private static void write(@Nullable Object value, JsonGenerator out) throws IOException {
        if (value instanceof JsonObject object) {
            out.writeStartObject(object);
            for (Map.Entry<String, @Nullable Object> member : object.members.entrySet()) {
                out.writeFieldName(member.getKey());
                write(member.getValue(), out);
            }
            out.writeEndObject();
        } else if (value instanceof Collection<?> list) {
            out.writeStartArray(list);
            for (Object item : list) {
                write(item, out);
            }
            out.writeEndArray();
        } else if (value instanceof Raw raw) {
            out.writeRawValue(raw.json());
        } else if (value instanceof Double number) {
            out.writeNumber(plain(number));
        } else {
            out.writeObject(value instanceof Enum<?> constant ? word(constant) : value);
        }
    }
}
