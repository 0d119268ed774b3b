package hitsmith.export.mugen;

import hitsmith.art.mugen.AirFile;
import hitsmith.combat.Move;
import hitsmith.model.Animation;
import hitsmith.model.BoxKind;
import hitsmith.model.Facing;
import hitsmith.model.Frame;
import hitsmith.model.geometry.Rect;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes Clsn boxes. Both edges are inside one. */
final class Clsn {
    /** In the order in which they are written. */
    static final List<BoxKind> KINDS = List.of(BoxKind.HURT, BoxKind.HIT);

    private Clsn() {}

    private static String name(BoxKind kind) {
        return kind.dealsHits() ? "Clsn1" : "Clsn2";
    }

    /** A frame's boxes, from the axis and facing right. */
    static List<Rect> boxes(Animation animation, Frame frame, BoxKind kind, Facing art) {
        return frame.live(kind).stream()
                .map(box -> Move.local(box.shape(), animation, art).bounds())
                .toList();
    }

    /** The lines that give the next element these boxes. */
    static List<String> block(BoxKind kind, List<Rect> boxes) {
        return Stream.concat(
                        Stream.of(name(kind) + ": " + boxes.size()),
                        IntStream.range(0, boxes.size()).mapToObj(i -> line(kind, i, boxes.get(i))))
                .toList();
    }

    static String line(BoxKind kind, int index, Rect box) {
        return " " + name(kind) + "[" + index + "] = " + box.x() + ", " + box.y() + ", " + (box.right() - 1) + ", "
                + (box.bottom() - 1);
    }

    /** A box's line with other corners. Its spacing, its comment and the order of its corners stay. */
    static String moved(String line, Rect box) {
        int start = line.indexOf('=') + 1;
        String corners = line.substring(start);
        int[] old = AirFile.numbers(corners.split(";", 2)[0]);
        int[] edges = {box.x(), box.y(), box.right() - 1, box.bottom() - 1};
        for (int i = 0; i < edges.length; i++) {
            corners = withField(corners, i, edges[old[i % 2] > old[i % 2 + 2] ? (i + 2) % 4 : i]);
        }
        return line.substring(0, start) + corners;
    }

    /** A list of numbers with one of them replaced, unless it has that value already. */
    static String withField(String list, int index, int value) {
        String[] parts = list.split("(?=;)", 2);
        String[] fields = parts[0].split(",", -1);
        if (AirFile.numbers(fields[index])[0] != value) {
            fields[index] = fields[index].isBlank()
                    ? fields[index] + value
                    : fields[index].replaceFirst("\\S+", String.valueOf(value));
        }
        return String.join(",", fields) + (parts.length > 1 ? parts[1] : "");
    }
}
