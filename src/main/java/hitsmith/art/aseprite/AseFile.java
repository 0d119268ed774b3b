package hitsmith.art.aseprite;

import hitsmith.art.clip.ArtMark;
import hitsmith.art.clip.Slice;
import hitsmith.art.clip.Tag;
import hitsmith.art.image.Bitmap;
import hitsmith.io.Bytes;
import hitsmith.model.BoxKind;
import hitsmith.model.geometry.Point;
import hitsmith.problem.Limits;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The parts of an Aseprite file. Pixels stay compressed until their frame is drawn. */
final class AseFile {
    static final int RAW_CEL = 0;
    static final int TILEMAP_CEL = 3;
    private static final int LINKED_CEL = 1;
    private static final int FILE_MAGIC = 0xa5e0;
    private static final int FRAME_MAGIC = 0xf1fa;
    private static final int DEEPEST_GROUP = 64;

    /** {@code parent} is the index of its group, or -1. A hidden group hides it, and a group's name can make it a box layer. */
    record AseLayer(
            String name,
            int parent,
            boolean group,
            boolean shown,
            boolean background,
            int blendMode,
            int opacity,
            int tileset,
            @Nullable BoxKind kind) {}

    /** {@code content} follows the width and height. */
    record AseCel(int x, int y, int opacity, int type, int z, int width, int height, Bytes content) {}

    /** {@code pixels} is null when the tiles are in another file. */
    record Tileset(
            int tiles,
            int tileWidth,
            int tileHeight,
            @Nullable Bytes pixels) {}

    /** Cels are found by their layer's index. */
    record AseFrame(int millis, Map<Integer, AseCel> cels, List<Integer> palette) {}

    final int width;
    final int height;
    final int bytesPerPixel;
    final int transparentIndex;
    final List<AseLayer> layers = new ArrayList<>();
    final List<AseFrame> frames = new ArrayList<>();
    final Map<Integer, Tileset> tilesets = new HashMap<>();
    final List<Tag> tags = new ArrayList<>();
    final List<Slice> slices = new ArrayList<>();

    private final int flags;
    /** The latest layer at each depth. */
    private final List<Integer> ancestors = new ArrayList<>();

    private List<Integer> palette = Collections.nCopies(256, 0);
    private boolean hasNewPalette;

    AseFile(Bytes in) {
        Bytes header = in.take(Math.min(128, in.remaining())).skip(4);
        if (header.u16() != FILE_MAGIC) {
            throw header.problem("this is not an Aseprite file");
        }
        int frameCount = header.u16();
        width = header.u16();
        height = header.u16();
        int depth = header.u16();
        if (depth != 8 && depth != 16 && depth != 32) {
            throw header.problem("damaged: the colour depth is " + depth);
        }
        bytesPerPixel = depth / 8;
        flags = header.s32();
        int speed = header.u16();
        transparentIndex = header.skip(8).u8();
        Bitmap.requireSize(width, height);
        Limits.require("the number of frames", frameCount, 1, Limits.FRAMES);
        for (int frame = 0; frame < frameCount; frame++) {
            readFrame(in.take(in.u32() - 4), speed);
        }
    }

    private void readFrame(Bytes in, int usualMillis) {
        if (in.u16() != FRAME_MAGIC) {
            throw in.problem("damaged: frame " + (frames.size() + 1) + " does not start where it should");
        }
        int oldCount = in.u16();
        int millis = in.u16();
        long count = in.skip(2).u32();
        Map<Integer, AseCel> cels = new HashMap<>();
        for (long left = count == 0 ? oldCount : count; left > 0; left--) {
            Bytes chunk = in.take(in.u32() - 4);
            switch (chunk.u16()) {
                case 0x0004 -> readOldPalette(chunk, 255);
                case 0x0011 -> readOldPalette(chunk, 63);
                case 0x2004 -> readLayer(chunk);
                case 0x2005 -> readCel(chunk, cels);
                case 0x2018 -> readTags(chunk);
                case 0x2019 -> readPalette(chunk);
                case 0x2022 -> readSlice(chunk);
                case 0x2023 -> readTileset(chunk);
                default -> {
                    // User data, colour profiles and future chunks change no pixel.
                }
            }
        }
        frames.add(new AseFrame(Math.max(1, millis == 0 ? usualMillis : millis), cels, palette));
    }

    private void readOldPalette(Bytes in, int brightest) {
        if (hasNewPalette) {
            return;
        }
        palette = new ArrayList<>(palette);
        for (int packets = in.u16(), index = 0; packets > 0; packets--) {
            index += in.u8();
            for (int colours = ((in.u8() - 1) & 255) + 1; colours > 0; colours--) {
                int colour = 255;
                for (int channel = 0; channel < 3; channel++) {
                    colour = (colour << 8) | Math.min(255, in.u8() * 255 / brightest);
                }
                palette.set(index++ & 255, colour);
            }
        }
    }

    private void readPalette(Bytes in) {
        hasNewPalette = true;
        palette = new ArrayList<>(palette);
        long first = in.skip(4).u32();
        long last = in.u32();
        in.skip(8);
        for (long index = first; index <= Math.min(last, 255); index++) {
            boolean named = (in.u16() & 1) != 0;
            palette.set((int) index, (in.u8() << 16) | (in.u8() << 8) | in.u8() | (in.u8() << 24));
            in.skip(named ? in.u16() : 0);
        }
    }

    private void readLayer(Bytes in) {
        int bits = in.u16();
        int type = in.u16();
        int depth = Math.min(in.u16(), ancestors.size());
        int blendMode = in.skip(4).u16();
        int opacity = in.u8();
        String name = in.skip(3).text();
        Limits.require("the depth of a layer group", depth, 0, DEEPEST_GROUP);
        Limits.require("the number of layers", layers.size() + 1L, 0, 4096);
        int parent = depth == 0 ? -1 : ancestors.get(depth - 1);
        AseLayer group = parent < 0 ? null : layers.get(parent);
        boolean blends = (flags & (type == 1 ? 2 : 1)) != 0;
        boolean reference = (bits & 64) != 0;
        BoxKind kind = ArtMark.kindNamed(name) == null && group != null ? group.kind() : ArtMark.kindNamed(name);
        ancestors.subList(depth, ancestors.size()).clear();
        ancestors.add(layers.size());
        layers.add(new AseLayer(
                name,
                parent,
                type == 1,
                (bits & 1) != 0 && !reference && (group == null || group.shown()),
                (bits & 8) != 0,
                type == 1 && !blends ? 0 : blendMode,
                blends ? opacity : 255,
                type == 2 ? in.s32() : -1,
                kind));
    }

    private void readCel(Bytes in, Map<Integer, AseCel> cels) {
        int layer = in.u16();
        int x = in.s16();
        int y = in.s16();
        int opacity = in.u8();
        int type = in.u16();
        int z = in.s16();
        int widthOrLink = in.skip(5).u16();
        if (layer >= layers.size() || type > TILEMAP_CEL || (type == LINKED_CEL && widthOrLink >= frames.size())) {
            throw in.problem("damaged: a cel of frame " + (frames.size() + 1)
                    + " names a layer, a kind or a frame that does not exist");
        }
        AseCel source = type == LINKED_CEL
                ? frames.get(widthOrLink).cels().get(layer)
                : new AseCel(x, y, opacity, type, z, widthOrLink, in.u16(), in);
        if (source != null && source.width() > 0 && source.height() > 0) {
            cels.put(
                    layer,
                    new AseCel(x, y, opacity, source.type(), z, source.width(), source.height(), source.content()));
        }
    }

    private void readTags(Bytes in) {
        int count = in.u16();
        in.skip(8);
        for (int i = 0; i < count; i++) {
            int from = in.u16();
            int to = in.u16();
            int direction = in.u8();
            int repeat = in.u16();
            tags.add(new Tag(in.skip(10).text(), from, to, direction % 2 == 1, direction >= 2, repeat));
        }
    }

    private void readSlice(Bytes in) {
        long keys = in.u32();
        int bits = in.s32();
        Slice slice = Slice.named(in.skip(4).text());
        for (long i = 0; i < keys; i++) {
            int frame = in.s32();
            Bytes bounds = in.take(16);
            in.skip((bits & 1) != 0 ? 16 : 0);
            slice.key(
                    frame,
                    bounds.s32(),
                    bounds.s32(),
                    bounds.s32(),
                    bounds.s32(),
                    (bits & 2) != 0 ? new Point(in.s32(), in.s32()) : null);
        }
        Limits.require("the number of slices", slices.size() + 1L, 0, 4096);
        slices.add(slice);
    }

    private void readTileset(Bytes in) {
        int id = in.s32();
        int bits = in.s32();
        int tiles = in.s32();
        int tileWidth = in.u16();
        int tileHeight = in.u16();
        in.skip(16).skip(in.u16()).skip((bits & 1) != 0 ? 8 : 0);
        tilesets.put(id, new Tileset(tiles, tileWidth, tileHeight, (bits & 2) != 0 ? in.take(in.u32()) : null));
    }

    /** Whether each group is drawn by itself first, so that its layers blend only with each other. */
    boolean composesGroups() {
        return (flags & 2) != 0;
    }
}
