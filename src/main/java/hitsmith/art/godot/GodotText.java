package hitsmith.art.godot;

import static java.nio.charset.StandardCharsets.UTF_8;

import hitsmith.io.FileContents;
import hitsmith.io.FileProblem;
import hitsmith.io.json.JsonFile;
import hitsmith.io.json.JsonValue;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Parses Godot's text resources and scenes. A call such as {@code Vector2(1, 2)} becomes the list of its arguments,
 * and a reference such as {@code SubResource("1")} becomes an object with that one key.
 */
final class GodotText {
    private static final int MOST_DEPTH = 32;
    private static final Pattern WORD = Pattern.compile("[\\w.+-]+");
    private static final Pattern NUMBER = Pattern.compile("-?\\d+(\\.\\d*)?([eE][-+]?\\d+)?");

    /** A heading such as {@code [node name="Hero"]}, and the properties under it. */
    record Section(String kind, JsonValue heading, JsonValue properties) {
        String type() {
            return heading.get("type").text("");
        }
    }

    private final Path file;
    private final String text;
    private int at;

    private GodotText(Path file, byte[] content) {
        this.file = file;
        text = new String(content, UTF_8).replace("\uFEFF", "");
    }

    static List<Section> read(Path file) {
        byte[] content = FileContents.bytes(file);
        FileContents.refuseMergeConflict(file);
        return read(file, content);
    }

    static List<Section> read(Path file, byte[] content) {
        return new GodotText(file, content).sections();
    }

    private List<Section> sections() {
        List<Section> sections = new ArrayList<>();
        while (more()) {
            expect('[');
            String kind = word();
            Map<String, @Nullable Object> heading = new LinkedHashMap<>();
            while (!take(']')) {
                String key = word();
                expect('=');
                heading.put(key, value(0));
            }
            Map<String, @Nullable Object> properties = new LinkedHashMap<>();
            while (more() && text.charAt(at) != '[') {
                String key = key();
                properties.put(key, value(0));
            }
            sections.add(new Section(kind, JsonFile.of(file, heading), JsonFile.of(file, properties)));
        }
        return sections;
    }

    private String key() {
        if (take('"')) {
            String key = quoted();
            expect('=');
            return key;
        }
        int start = at;
        while (at < text.length() && text.charAt(at) != '=' && text.charAt(at) != '\n') {
            at++;
        }
        String key = text.substring(start, at).strip();
        expect('=');
        return key;
    }

    private @Nullable Object value(int depth) {
        if (depth > MOST_DEPTH) {
            throw problem("it is nested more than " + MOST_DEPTH + " deep");
        }
        if (take('&') || take('^') || take('@') || (more() && text.charAt(at) == '"')) {
            expect('"');
            return quoted();
        }
        if (take('[')) {
            return items(']', depth);
        }
        if (take('{')) {
            List<@Nullable Object> items = items('}', depth);
            Map<String, @Nullable Object> members = new LinkedHashMap<>();
            for (int i = 0; i + 1 < items.size(); i += 2) {
                members.put(String.valueOf(items.get(i)), items.get(i + 1));
            }
            return members;
        }
        String word = word();
        // A typed list or dictionary, such as Array[int]([1, 2]).
        boolean typed = text.startsWith("[", at) && (word.equals("Array") || word.equals("Dictionary"));
        if (typed) {
            value(depth + 1);
        }
        if (take('(')) {
            List<@Nullable Object> arguments = items(')', depth);
            Object first = arguments.isEmpty() ? null : arguments.get(0);
            return word.endsWith("Resource")
                    ? Map.of(word, String.valueOf(first))
                    : typed || word.equals("NodePath") ? first : arguments;
        }
        return switch (word) {
            case "null" -> null;
            case "true", "false" -> Boolean.valueOf(word);
            default ->
                word.matches("-?\\d{1,9}")
                        ? (Object) Integer.valueOf(word)
                        : NUMBER.matcher(word).matches() ? (Object) Double.valueOf(word) : word;
        };
    }

    private List<@Nullable Object> items(char end, int depth) {
        List<@Nullable Object> items = new ArrayList<>();
        while (!take(end)) {
            items.add(value(depth + 1));
            if (!take(',')) {
                take(':');
            }
        }
        return items;
    }

    private String quoted() {
        StringBuilder out = new StringBuilder();
        for (; at < text.length() && text.charAt(at) != '"'; at++) {
            at += text.charAt(at) == '\\' && at + 1 < text.length() ? 1 : 0;
            out.append(text.charAt(at));
        }
        expect('"');
        return out.toString();
    }

    private String word() {
        more();
        Matcher word = WORD.matcher(text).region(at, text.length());
        if (!word.lookingAt()) {
            throw problem("a name or a value should come here");
        }
        at = word.end();
        return word.group();
    }

    /** Passes over blanks and comments, and says whether anything follows. */
    private boolean more() {
        for (boolean comment = false; at < text.length(); at++) {
            comment = text.charAt(at) == ';' || (comment && text.charAt(at) != '\n');
            if (!comment && !Character.isWhitespace(text.charAt(at))) {
                return true;
            }
        }
        return false;
    }

    private boolean take(char wanted) {
        boolean found = more() && text.charAt(at) == wanted;
        at += found ? 1 : 0;
        return found;
    }

    private void expect(char wanted) {
        if (!take(wanted)) {
            throw problem("'" + wanted + "' should come here");
        }
    }

    private FileProblem problem(String cause) {
        long line = 1 + text.chars().limit(at).filter(letter -> letter == '\n').count();
        return new FileProblem(
                file, "line " + line, at >= text.length() ? "the file is cut off" : "not a Godot text file: " + cause);
    }
}
