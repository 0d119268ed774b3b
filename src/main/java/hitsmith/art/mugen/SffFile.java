package hitsmith.art.mugen;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import hitsmith.art.clip.ReadContext;
import hitsmith.art.image.Bitmap;
import hitsmith.art.image.ImageFile;
import hitsmith.art.image.Sprite;
import hitsmith.io.Bytes;
import hitsmith.io.FileContents;
import hitsmith.io.FileProblem;
import hitsmith.io.Progress;
import hitsmith.model.geometry.Point;
import hitsmith.model.source.Slicing;
import hitsmith.problem.Limits;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** The sprites of an {@code .sff}, version 1 or 2. Each is decoded when it is asked for. */
public final class SffFile {
    private static final int PALETTE_BYTES = 768;
    private static final int PCX = -1;

    /** The axis is in the sprite's pixels. */
    public record Placed(Sprite sprite, Point axis) {}

    /** A linked sprite has the picture of an earlier one. */
    private record Picture(int format, int depth, int width, int height, Bytes data) {}

    /** The picture is null where a link leads nowhere. Engines load such a file, and show nothing for that sprite. */
    private record Entry(Point axis, @Nullable Picture picture, IntUnaryOperator palette) {}

    private final Path file;
    private final Bytes whole;
    private final ReadContext reading;
    private final List<Entry> entries = new ArrayList<>();
    private final Map<Point, Entry> byNumber = new LinkedHashMap<>();
    private final Map<Point, Placed> decoded = new HashMap<>();
    private boolean lacksPalette;

    /** Each sprite of a file, by its group and image, in the file's order. */
    public static Map<Point, Placed> all(Path file) {
        SffFile sprites = new SffFile(file, new ReadContext(Slicing.AUTO, Progress.NONE));
        Map<Point, Placed> all = new LinkedHashMap<>();
        sprites.byNumber
                .keySet()
                .forEach(number -> Optional.ofNullable(sprites.sprite(number.x(), number.y()))
                        .ifPresent(placed -> all.put(number, placed)));
        return all;
    }

    SffFile(Path file, ReadContext reading) {
        this.file = file;
        this.reading = reading;
        whole = new Bytes(file, FileContents.bytes(reading.uses(file)));
        if (!new String(whole.peek(11), UTF_8).equals("ElecbyteSpr")) {
            throw whole.problem("this is not a MUGEN sprite file");
        }
        switch (at(15).u8()) {
            case 1 -> listVersion1();
            case 2 -> listVersion2();
            default -> throw at(15).problem("only versions 1 and 2 can be read");
        }
    }

    private Bytes at(long offset) {
        return whole.again().skip(offset);
    }

    private void add(int group, int image, Entry entry) {
        Limits.require("the number of sprites", entries.size(), 0, 5L * Limits.FRAMES);
        entries.add(entry);
        byNumber.putIfAbsent(new Point(group, image), entry);
    }

    private Entry linked(int link) {
        return link < entries.size() ? entries.get(link) : new Entry(Point.ZERO, null, index -> 0);
    }

    /** A chain of PCX files. One that shares the palette before it may still carry one of its own. */
    private void listVersion1() {
        long offset = at(24).u32();
        IntUnaryOperator palette = null;
        IntUnaryOperator character = null;
        for (long left = at(20).u32(); left > 0 && offset > 0 && offset < whole.remaining(); left--) {
            Bytes in = at(offset);
            long next = in.u32();
            long length = in.u32();
            Point axis = new Point(in.s16(), in.s16());
            int group = in.u16();
            int image = in.u16();
            int link = in.u16();
            boolean shares = in.u8() != 0;
            if (length == 0) {
                add(
                        group,
                        image,
                        new Entry(axis, linked(link).picture(), linked(link).palette()));
            } else {
                Bytes pcx = in.skip(13).take(next > offset + 32 ? next - offset - 32 : length);
                // The standing sprite is drawn in the character's own colours, whatever portrait comes before it.
                palette = palette == null || !shares
                        ? palette(pcx.again().skip(pcx.remaining() - PALETTE_BYTES), 256, 3, false)
                        : group == 0 && image == 0 ? requireNonNullElse(character, palette) : palette;
                character = requireNonNullElse(character, palette);
                add(group, image, new Entry(axis, new Picture(PCX, 8, 0, 0, pcx), palette));
            }
            offset = next;
        }
    }

    private void listVersion2() {
        Bytes header = at(36);
        Bytes sprites = at(header.u32()).take(28 * header.u32());
        Bytes colours = at(header.u32()).take(16 * header.u32());
        long literal = header.u32();
        long translated = header.skip(4).u32();
        List<IntUnaryOperator> palettes = new ArrayList<>();
        Limits.require("the number of palettes", colours.remaining() / 16, 0, Limits.FRAMES);
        while (colours.remaining() > 0) {
            int link = colours.skip(6).u16();
            long offset = colours.u32();
            long length = colours.u32();
            // Before version 2.01, the fourth byte of a colour is not its alpha.
            palettes.add(
                    length == 0
                            ? numbered(palettes, link)
                            : palette(at(literal + offset), (int) Math.min(256, length / 4), 4, at(13).u8() > 0));
        }
        while (sprites.remaining() > 0) {
            int group = sprites.u16();
            int image = sprites.u16();
            Point size = new Point(sprites.u16(), sprites.u16());
            Point axis = new Point(sprites.s16(), sprites.s16());
            int link = sprites.u16();
            int format = sprites.u8();
            int depth = sprites.u8();
            long offset = sprites.u32();
            long length = sprites.u32();
            int palette = sprites.u16();
            long start = (sprites.u16() & 1) == 0 ? literal : translated;
            add(
                    group,
                    image,
                    new Entry(
                            axis,
                            length == 0
                                    ? linked(link).picture()
                                    : new Picture(
                                            format,
                                            depth,
                                            size.x(),
                                            size.y(),
                                            at(start + offset).take(length)),
                            numbered(palettes, palette)));
        }
    }

    /** A sprite of full colour never looks in its palette, so a missing one is warned of only when it is used. */
    private IntUnaryOperator numbered(List<IntUnaryOperator> palettes, int number) {
        if (number < palettes.size()) {
            return palettes.get(number);
        }
        IntUnaryOperator first = palettes.isEmpty() ? index -> 0 : palettes.get(0);
        return index -> {
            lacksPalette = true;
            return first.applyAsInt(index);
        };
    }

    /** Index 0 is always clear. */
    private static IntUnaryOperator palette(Bytes in, int colours, int bytesEach, boolean alpha) {
        int[] palette = new int[256];
        for (int i = 0; i < colours; i++) {
            int colour = colour(in, bytesEach, alpha);
            palette[i] = i == 0 ? 0 : colour;
        }
        return index -> palette[index & 255];
    }

    private static int colour(Bytes in, int bytes, boolean alpha) {
        int rgb = (in.u8() << 16) | (in.u8() << 8) | in.u8();
        int fourth = bytes == 4 ? in.u8() : 255;
        return ((alpha ? fourth : 255) << 24) | rgb;
    }

    @Nullable
    Placed sprite(int group, int image) {
        Point number = new Point(group & 0xffff, image & 0xffff);
        Entry entry = byNumber.get(number);
        Picture picture = entry == null ? null : entry.picture();
        if (entry == null || picture == null) {
            return null;
        }
        Placed placed = decoded.computeIfAbsent(
                number,
                any -> FileProblem.blaming(
                        file,
                        () -> "sprite " + group + "," + image,
                        () -> new Placed(Sprite.of(pixels(picture, entry.palette())), entry.axis())));
        if (lacksPalette) {
            reading.warn(file, "some sprites use a palette that it lacks, and are drawn with its first");
        }
        return placed;
    }

    private Bitmap pixels(Picture picture, IntUnaryOperator palette) {
        Bytes in = picture.data().again();
        if (picture.format() == PCX) {
            return pcx(in, palette);
        }
        if (picture.format() >= 10) {
            BufferedImage png = ImageFile.image(file, in.skip(4).peek(in.remaining()));
            Bitmap image = ImageFile.convert(png);
            reading.willCompose(image.area().area());
            // An indexed sprite takes the .sff's colours, since its PNG's own are often blank.
            if (picture.format() == 10 && png.getRaster().getNumBands() == 1) {
                Arrays.setAll(
                        image.argb(),
                        i -> palette.applyAsInt(png.getRaster().getSample(i % image.width(), i / image.width(), 0)));
            }
            return image;
        }
        Bitmap image = blank(picture.width(), picture.height());
        int size = image.argb().length;
        if (picture.format() == 0 && picture.depth() > 8) {
            Arrays.setAll(image.argb(), i -> colour(in, picture.depth() / 8, true));
            return image;
        }
        byte[] indexes = switch (picture.format()) {
            case 0 -> in.peek(size);
            case 2 -> SffCompression.runs(in.skip(4), size, 1);
            case 3 -> SffCompression.rle5(in.skip(4), size);
            case 4 -> SffCompression.lz5(in.skip(4), size);
            default -> throw in.problem("a sprite has the unknown format " + picture.format());
        };
        Arrays.setAll(image.argb(), i -> palette.applyAsInt(indexes[i]));
        return image;
    }

    private Bitmap blank(int width, int height) {
        reading.willCompose((long) width * height);
        return new Bitmap(width, height);
    }

    private Bitmap pcx(Bytes in, IntUnaryOperator palette) {
        boolean packed = in.skip(2).u8() == 1;
        if (in.u8() != 8) {
            throw in.problem("a sprite of version 1 must have 256 colours");
        }
        Point corner = new Point(in.u16(), in.u16());
        Bitmap image = blank(in.u16() - corner.x() + 1, in.u16() - corner.y() + 1);
        int stride = Math.max(image.width(), in.skip(54).u16());
        Bitmap.requireSize(stride, image.height());
        byte[] indexes = packed
                ? SffCompression.pcx(in.skip(60), stride, image.height())
                : in.skip(60).peek((long) stride * image.height());
        Arrays.setAll(image.argb(), i -> palette.applyAsInt(indexes[i / image.width() * stride + i % image.width()]));
        return image;
    }
}
