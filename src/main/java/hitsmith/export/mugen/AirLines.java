package hitsmith.export.mugen;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** The lines of an {@code .air} while they are edited. Each keeps its index, and one that is not edited keeps its bytes, in whatever encoding. */
final class AirLines {
    private static final Pattern LINE = Pattern.compile("([^\\r\\n]*)(\\r\\n|\\r|\\n|\\z)");

    private final List<String> original = new ArrayList<>();
    private final List<String> endings = new ArrayList<>();
    private final Map<Integer, List<String>> changed = new HashMap<>();
    private final String usualEnding;

    AirLines(byte[] file) {
        LINE.matcher(new String(file, ISO_8859_1)).results().forEach(line -> {
            original.add(line.group(1));
            endings.add(line.group(2));
        });
        usualEnding = endings.get(0).isEmpty() ? "\r\n" : endings.get(0);
    }

    /** As the file has it. */
    String get(int line) {
        return original.get(line);
    }

    /** What now stands in a line's place. Changing the list changes the file. */
    List<String> at(int line) {
        return changed.computeIfAbsent(line, any -> new ArrayList<>(List.of(get(line))));
    }

    void set(int line, List<String> lines) {
        changed.put(line, new ArrayList<>(lines));
    }

    void append(String text) {
        at(original.size() - 1).addAll(List.of(new String(text.getBytes(UTF_8), ISO_8859_1).split("\n", -1)));
    }

    byte[] bytes() {
        StringBuilder text = new StringBuilder();
        for (int line = 0; line < original.size(); line++) {
            List<String> lines = changed.getOrDefault(line, List.of(get(line)));
            String ending = endings.get(line);
            text.append(String.join(ending.isEmpty() ? usualEnding : ending, lines))
                    .append(lines.isEmpty() ? "" : ending);
        }
        return text.toString().getBytes(ISO_8859_1);
    }
}
