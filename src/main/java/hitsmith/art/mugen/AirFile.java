package hitsmith.art.mugen;

import static java.nio.charset.StandardCharsets.UTF_8;

import hitsmith.io.FileContents;
import hitsmith.io.FileProblem;
import hitsmith.model.BoxKind;
import hitsmith.model.geometry.Point;
import hitsmith.model.geometry.Rect;
import hitsmith.model.geometry.Shape;
import hitsmith.problem.Limits;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Parses the actions of an {@code .air}. */
final class AirFile {
    private static final Pattern BEGIN = Pattern.compile("\\[\\s*begin\\s+action\\s+(-?\\d{1,9})\\s*].*");
    private static final Pattern BLOCK = Pattern.compile("clsn([12])\\s*(default)?\\s*:(.*)");
    private static final Pattern NUMBER = Pattern.compile("[-+]?\\d{1,9}");
    private static final int LONGEST_TITLE = 48;

    /** The boxes are from the character's axis. {@code ticks} is -1 for one that holds for ever. */
    record Element(
            int group,
            int image,
            Point offset,
            int ticks,
            String flip,
            boolean transformed,
            Map<BoxKind, List<Shape>> boxes) {
        boolean repeats(Element other) {
            return equals(new Element(
                    other.group, other.image, other.offset, ticks, other.flip, other.transformed, other.boxes));
        }
    }

    static final class Action {
        final int number;
        final String title;
        final List<Element> elements = new ArrayList<>();
        int loopStart;

        Action(int number, String title) {
            this.number = number;
            this.title = title;
        }
    }

    final List<Action> actions = new ArrayList<>();
    private final Map<BoxKind, List<Shape>> standing = new HashMap<>();
    private final Map<BoxKind, List<Shape>> once = new HashMap<>();
    private List<Shape> filling = new ArrayList<>();
    /** How many boxes the last header declared. Ikemen reads no more than that. */
    private int declared;
    /** The numbers of the lines that Ikemen would pass over. */
    final List<Integer> skipped = new ArrayList<>();

    private int lineNumber;
    private @Nullable Action action;
    private String above = "";
    private boolean commenting;

    AirFile(Path file, byte[] bytes) {
        FileContents.refuseMergeConflict(file);
        List<String> lines =
                new String(bytes, UTF_8).replace("\uFEFF", "").lines().toList();
        for (int i = 0; i < lines.size(); i++) {
            String[] parts = lines.get(i).split(";", 2);
            lineNumber = i + 1;
            String place = "line " + lineNumber;
            FileProblem.blaming(
                    file,
                    () -> place,
                    () -> line(parts[0].strip().toLowerCase(Locale.ROOT), parts.length > 1 ? title(parts[1]) : ""));
        }
    }

    /** Rules of dashes are no title, and nor is text in another encoding. */
    private static String title(String comment) {
        String text = comment.length() > 1000
                ? ""
                : comment.replaceAll("^[\\s;=*_-]+|[\\s;=*_-]+$", "").replaceAll("\\p{Cntrl}", " ");
        return text.contains("\uFFFD")
                ? ""
                : text.substring(0, Math.min(text.length(), LONGEST_TITLE)).strip();
    }

    private AirFile line(String text, String comment) {
        Matcher begin = BEGIN.matcher(text);
        if (begin.matches()) {
            action = new Action(Integer.parseInt(begin.group(1)), comment.isEmpty() ? above : comment);
            actions.add(action);
            standing.clear();
            once.clear();
        } else if (text.startsWith("[")) {
            action = null;
        } else if (action != null) {
            within(action, text);
        }
        // The first line of a comment is its title.
        above = !text.isEmpty() ? "" : comment.isEmpty() || (commenting && !above.isEmpty()) ? above : comment;
        commenting = text.isEmpty() && !comment.isEmpty();
        return this;
    }

    private void within(Action current, String text) {
        Matcher block = BLOCK.matcher(text);
        if (block.matches()) {
            filling = new ArrayList<>();
            declared = numbers(block.group(3))[0];
            (block.group(2) == null ? once : standing)
                    .put(block.group(1).equals("1") ? BoxKind.HIT : BoxKind.HURT, filling);
        } else if (text.startsWith("clsn")) {
            int[] corners = numbers(text.substring(text.indexOf('=') + 1));
            if (corners.length < 4 || filling.size() >= declared) {
                skipped.add(lineNumber);
                return;
            }
            // Both edges are inside.
            filling.add(Rect.given(
                    Math.min(corners[0], corners[2]),
                    Math.min(corners[1], corners[3]),
                    Math.abs(corners[2] - corners[0]) + 1,
                    Math.abs(corners[3] - corners[1]) + 1));
            Limits.require("the number of boxes", filling.size(), 0, Limits.BOXES_PER_FRAME);
        } else if (text.startsWith("loopstart")) {
            current.loopStart = current.elements.size();
        } else if (NUMBER.matcher(text).lookingAt()) {
            int[] values = numbers(text);
            if (values.length < 5) {
                skipped.add(lineNumber);
                return;
            }
            List<String> rest =
                    Stream.of(text.split(",", -1)).skip(5).map(String::strip).toList();
            boolean transformed = IntStream.range(2, Math.min(5, rest.size()))
                    .anyMatch(i -> !rest.get(i).matches(i < 4 ? "(1(\\.0*)?)?" : "0?(\\.0*)?"));
            Map<BoxKind, List<Shape>> boxes = new HashMap<>();
            BoxKind.FIGHTING.forEach(kind ->
                    boxes.put(kind, List.copyOf(once.getOrDefault(kind, standing.getOrDefault(kind, List.of())))));
            current.elements.add(new Element(
                    values[0],
                    values[1],
                    new Point(values[2], values[3]),
                    values[4],
                    rest.isEmpty() ? "" : rest.get(0),
                    transformed,
                    boxes));
            once.clear();
        }
    }

    /** As Ikemen does, it takes the whole number that each field starts with, or else 0. */
    static int[] numbers(String text) {
        return Stream.of(text.split(",", -1))
                .map(field -> NUMBER.matcher(field.strip()))
                .mapToInt(number -> number.lookingAt() ? Integer.parseInt(number.group()) : 0)
                .toArray();
    }
}
