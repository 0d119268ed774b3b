package hitsmith.export.mugen;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import hitsmith.art.image.ImageFile;
import hitsmith.art.image.Sprite;
import hitsmith.model.geometry.Point;
import hitsmith.model.geometry.Rect;
import hitsmith.problem.Limits;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Gathers sprites into an {@code .sff} of version 2.01, each as a PNG with alpha. */
final class SffWriter {
    private static final int HEADER = 512;
    private static final int SPRITE_NODE = 28;
    private static final int PALETTE_NODE = 16;
    private static final int PALETTE = 1024;
    private static final byte PNG32 = 12;
    private static final byte[] VERSION = {0, 1, 0, 2};

    private record Node(Point number, Rect bounds, Point axis, ByteBuffer png) {}

    private final List<Node> nodes = new ArrayList<>();
    private final Map<List<Object>, Point> numbers = new HashMap<>();
    private final Map<Integer, Integer> counts = new HashMap<>();

    /** Its group and image. A drawing that is already here keeps the ones that it has, and a blank has -1. */
    Point add(Sprite sprite, Point origin, int group) {
        Rect bounds = sprite.bounds();
        return bounds == null
                ? new Point(-1, 0)
                : numbers.computeIfAbsent(
                        List.of(sprite.fingerprint().hash(), origin.plus(-bounds.x(), -bounds.y())), any -> {
                            Point number = new Point(group, counts.getOrDefault(group, 0));
                            put(number, sprite, origin);
                            return number;
                        });
    }

    /** For a sprite that other files call by its group and image. */
    void put(Point number, Sprite sprite, Point origin) {
        Rect bounds = requireNonNullElse(sprite.bounds(), new Rect(0, 0, 1, 1));
        Point axis = origin.plus(-bounds.x(), -bounds.y());
        Limits.require(
                "a sprite's distance from its origin",
                Math.max(Math.abs(axis.x()), Math.abs(axis.y())),
                0,
                Short.MAX_VALUE);
        counts.merge(number.x(), number.y() + 1, Math::max);
        nodes.add(new Node(
                number,
                bounds,
                axis,
                ByteBuffer.wrap(ImageFile.png(sprite.placed(bounds.w(), bounds.h(), -bounds.x(), -bounds.y())
                        .whole()))));
    }

    /** A character must have palette 1,1, though no sprite here uses it. */
    byte[] bytes() {
        int palettes = HEADER + SPRITE_NODE * nodes.size();
        int data = palettes + PALETTE_NODE;
        int length = PALETTE
                + nodes.stream().mapToInt(node -> 4 + node.png().capacity()).sum();
        ByteBuffer out = ByteBuffer.allocate(data + length).order(ByteOrder.LITTLE_ENDIAN);
        out.put("ElecbyteSpr\0".getBytes(UTF_8))
                .put(VERSION)
                .position(24)
                .put(VERSION)
                .position(36);
        IntStream.of(HEADER, nodes.size(), palettes, 1, data, length, data + length, 0)
                .forEach(out::putInt);
        out.position(HEADER);
        int offset = PALETTE;
        for (Node node : nodes) {
            IntStream.of(
                            node.number().x(),
                            node.number().y(),
                            node.bounds().w(),
                            node.bounds().h(),
                            node.axis().x(),
                            node.axis().y(),
                            0)
                    .forEach(value -> out.putShort((short) value));
            out.put(PNG32)
                    .put((byte) 32)
                    .putInt(offset)
                    .putInt(4 + node.png().capacity())
                    .putInt(0);
            offset += 4 + node.png().capacity();
        }
        IntStream.of(1, 1, 256, 0).forEach(value -> out.putShort((short) value));
        out.putInt(0).putInt(PALETTE).position(data + PALETTE);
        nodes.forEach(node ->
                out.putInt((int) (4 * node.bounds().area())).put(node.png().array()));
        return out.array();
    }
}
