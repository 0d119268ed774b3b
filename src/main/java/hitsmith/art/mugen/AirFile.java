package hitsmith.art.mugen;

import static java.nio.charset.StandardCharsets.UTF_8;

import hitsmith.io.FileContents;
import hitsmith.io.FileProblem;
import hitsmith.model.BoxKind;
import hitsmith.model.geometry.Point;
import hitsmith.model.geometry.Rect;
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
public final class AirFile {
    private static final Pattern BEGIN = Pattern.compile("\\[\\s*begin\\s+action\\s+(-?\\d{1,9})\\s*].*");
    private static final Pattern BLOCK = Pattern.compile("clsn([12])\\s*(default)?\\s*:(.*)");
    private static final Pattern NUMBER = Pattern.compile("[-+]?\\d{1,9}");
    private static final int LONGEST_TITLE = 48;

    /**
     * A Clsn heading and its boxes, which are from the character's axis. Lines are counted from 0.
     *
     * @param standing whether it is a default, which lasts for the rest of the action
     */
    public record Block(BoxKind kind, int line, boolean standing, List<Integer> boxLines, List<Rect> boxes) {}

    /** {@code ticks} is -1 for one that holds for ever. */
    public record Element(
            int line,
            int group,
            int image,
            Point offset,
            int ticks,
            String flip,
            boolean transformed,
            Map<BoxKind, Block> blocks) {
        public List<Rect> boxes(BoxKind kind) {
            Block block = blocks.get(kind);
            return block == null ? List.of() : block.boxes();
        }

        private List<Object> look() {
            return List.of(group, image, offset, flip, transformed, boxes(BoxKind.HIT), boxes(BoxKind.HURT));
        }
    }

    /** An action, with where its parts lie in the file. */
    public static final class Action {
        public final int number;
        public final int line;
        public final List<Element> elements = new ArrayList<>();
        final String title;
        int loopStart;

        Action(int number, int line, String title) {
            this.number = number;
            this.line = line;
            this.title = title;
        }

        /** The elements that are frames. One of no time is not, and nor is a last one that only holds the one before it. */
        public List<Element> shown() {
            List<Element> timed =
                    elements.stream().filter(element -> element.ticks() != 0).toList();
            int last = timed.size() - 1;
            return timed.isEmpty()
                    ? elements.subList(0, 1)
                    : (last > 0
                                    && timed.get(last).ticks() < 0
                                    && timed.get(last)
                                            .look()
                                            .equals(timed.get(last - 1).look()))
                            ? timed.subList(0, last)
                            : timed;
        }

        /** Whether it ends on an element that holds for ever. */
        public boolean holds() {
            return elements.stream()
                    .filter(element -> element.ticks() != 0)
                    .reduce((a, b) -> b)
                    .filter(last -> last.ticks() < 0)
                    .isPresent();
        }
    }

    public final List<Action> actions = new ArrayList<>();
    public final byte[] bytes;
    private final Map<BoxKind, Block> standing = new HashMap<>();
    private final Map<BoxKind, Block> once = new HashMap<>();
    private Block filling = new Block(BoxKind.HURT, 0, false, List.of(), List.of());
    /** How many boxes the last header declared. Ikemen reads no more than that. */
    private int declared;
    /** The numbers of the lines that Ikemen would pass over. */
    final List<Integer> skipped = new ArrayList<>();

    private int lineNumber;
    private @Nullable Action action;
    private String above = "";
    private boolean commenting;

    AirFile(Path file, byte[] bytes) {
        this.bytes = bytes;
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
            action = new Action(Integer.parseInt(begin.group(1)), lineNumber - 1, comment.isEmpty() ? above : comment);
            actions.add(action);
            declared = 0;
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
            filling = new Block(
                    block.group(1).equals("1") ? BoxKind.HIT : BoxKind.HURT,
                    lineNumber - 1,
                    block.group(2) != null,
                    new ArrayList<>(),
                    new ArrayList<>());
            declared = numbers(block.group(3))[0];
            (filling.standing() ? standing : once).put(filling.kind(), filling);
        } else if (text.startsWith("clsn")) {
            int[] corners = numbers(text.substring(text.indexOf('=') + 1));
            if (corners.length < 4 || filling.boxes().size() >= declared) {
                skipped.add(lineNumber);
                return;
            }
            filling.boxLines().add(lineNumber - 1);
            // Both edges are inside.
            filling.boxes()
                    .add(Rect.given(
                            Math.min(corners[0], corners[2]),
                            Math.min(corners[1], corners[3]),
                            Math.abs(corners[2] - corners[0]) + 1,
                            Math.abs(corners[3] - corners[1]) + 1));
            Limits.require("the number of boxes", filling.boxes().size(), 0, Limits.BOXES_PER_FRAME);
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
            Map<BoxKind, Block> blocks = new HashMap<>(standing);
            blocks.putAll(once);
            current.elements.add(new Element(
                    lineNumber - 1,
                    values[0],
                    values[1],
                    new Point(values[2], values[3]),
                    values[4],
                    rest.isEmpty() ? "" : rest.get(0),
                    transformed,
                    blocks));
            once.clear();
        }
    }

    /** As Ikemen does, it takes the whole number that each field starts with, or else 0. */
    public static int[] numbers(String text) {
        return Stream.of(text.split(",", -1))
                .map(field -> NUMBER.matcher(field.strip()))
                .mapToInt(number -> number.lookingAt() ? Integer.parseInt(number.group()) : 0)
                .toArray();
    }
}
