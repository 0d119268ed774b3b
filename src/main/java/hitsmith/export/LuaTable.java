package hitsmith.export;

import hitsmith.io.json.JsonObject;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Data as a Lua module, since LÖVE has no JSON reader of its own. */
public final class LuaTable {
    private LuaTable() {}

    public static String module(JsonObject data) {
        return "return " + lua(data, "") + "\n";
    }

    /** Keys are all our own, and none is a Lua keyword. */
    private static String lua(@Nullable Object value, String indent) {
        if (value instanceof JsonObject object) {
            return table(
                    object.members().entrySet().stream()
                            .map(member -> member.getKey() + " = " + lua(member.getValue(), indent + "  ")),
                    indent,
                    object.members().containsKey("frames") || indent.isEmpty());
        }
        if (value instanceof List<?> list) {
            return table(
                    list.stream().map(item -> lua(item, indent + "  ")),
                    indent,
                    indent.length() <= 6 && !list.isEmpty());
        }
        return value instanceof String text
                ? quoted(text)
                : value instanceof Double number
                        ? JsonObject.plain(number)
                        : value instanceof Enum<?> constant ? quoted(JsonObject.word(constant)) : String.valueOf(value);
    }

    private static String table(Stream<String> items, String indent, boolean onePerLine) {
        String gap = onePerLine ? "\n  " + indent : " ";
        return items.collect(Collectors.joining("," + gap, "{" + gap, (onePerLine ? "\n" + indent : " ") + "}"));
    }

    /** Lua 5.1 has decimal escapes only. */
    private static String quoted(String text) {
        return '"'
                + Pattern.compile("[\\p{Cntrl}\"\\\\]")
                        .matcher(text)
                        .replaceAll(match -> String.format(
                                Locale.ROOT, "\\\\%03d", (int) match.group().charAt(0)))
                + '"';
    }
}
