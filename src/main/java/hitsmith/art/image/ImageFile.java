package hitsmith.art.image;

import hitsmith.io.FileContents;
import hitsmith.io.FileNames;
import hitsmith.io.FileProblem;
import hitsmith.problem.InputProblem;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.ComponentColorModel;
import java.awt.image.DataBufferByte;
import java.awt.image.Raster;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Decodes still images through ImageIO, and encodes PNG. */
public final class ImageFile {
    public static final List<String> EXTENSIONS =
            List.of("png", "apng", "gif", "webp", "tga", "bmp", "psd", "tif", "tiff", "jpg", "jpeg");

    private static final int PNG_COLOUR_TYPE = 9;

    private ImageFile() {}

    public static boolean named(Path file) {
        return EXTENSIONS.contains(FileNames.extension(file));
    }

    /** Whether some decoder takes these bytes for its own. */
    public static boolean recognises(byte[] bytes) {
        return PngChunks.isPng(bytes)
                || ImageIO.getImageReaders(new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes)))
                        .hasNext();
    }

    public static Bitmap read(Path file) {
        return decode(file, FileContents.bytes(file));
    }

    public static Bitmap decode(Path file, byte[] bytes) {

        if (GifPatches.isGif(bytes)) {
            return new GifPatches(file, bytes).first();
        }
        if (WebpImage.isWebp(bytes)) {
            return WebpImage.decode(file, bytes);
        }
        List<PngChunks.Chunk> chunks = PngChunks.isPng(bytes) ? PngChunks.read(file, bytes) : List.of();
        int[] clear = clearSamples(chunks);
        if (clear.length == 0) {
            return convert(image(file, bytes));
        }
        BufferedImage image = image(
                file,
                PngChunks.write(chunks.stream()
                        .filter(chunk -> !chunk.type().equals("tRNS"))
                        .toList()));
        Bitmap bitmap = convert(image);
        int[] samples = new int[image.getRaster().getNumBands()];
        Arrays.setAll(
                bitmap.argb(),
                i -> Arrays.equals(image.getRaster().getPixel(i % bitmap.width(), i / bitmap.width(), samples), clear)
                        ? 0
                        : bitmap.argb()[i]);
        return bitmap;
    }

    /** The grey level or the colour that a PNG without a palette marks as clear, which ImageIO does not always honour. */
    private static int[] clearSamples(List<PngChunks.Chunk> chunks) {
        ByteBuffer header =
                chunks.isEmpty() ? ByteBuffer.allocate(0) : chunks.get(0).data();
        boolean direct = header.remaining() > PNG_COLOUR_TYPE
                && (header.get(PNG_COLOUR_TYPE) == 0 || header.get(PNG_COLOUR_TYPE) == 2);
        return chunks.stream()
                .filter(chunk -> direct && chunk.type().equals("tRNS"))
                .limit(1)
                .flatMapToInt(chunk -> IntStream.range(0, chunk.data().remaining() / 2)
                        .map(i -> chunk.data().getChar(2 * i)))
                .toArray();
    }

    public static BufferedImage image(Path file, byte[] bytes) {
        try (ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes))) {
            Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
            if (!readers.hasNext()) {
                throw new FileProblem(
                        file, "this is not an image that Hitsmith can read (" + String.join(", ", EXTENSIONS) + ")");
            }
            ImageReader reader = readers.next();
            try {
                reader.addIIOReadWarningListener((source, warning) -> refuseIfCutOff(file, warning));
                reader.setInput(in, true, true);
                Bitmap.requireSize(reader.getWidth(0), reader.getHeight(0));
                return reader.read(0);
            } finally {
                reader.dispose();
            }
        } catch (FileProblem clear) {
            throw clear;
        } catch (IOException | RuntimeException damaged) {
            throw problem(file, "image data", damaged);
        }
    }

    /** A decoder's failure in plain words. Decoders throw all kinds of exception at damaged input. */
    public static FileProblem problem(Path file, String place, Exception failure) {
        // The PNG decoder wraps even this, which says nothing about the file.
        if (failure.getCause() instanceof OutOfMemoryError tooMuch) {
            throw tooMuch;
        }
        String detail = failure.getMessage();
        if (failure instanceof InputProblem limit) {
            return new FileProblem(file, place, limit.getMessage());
        }
        return new FileProblem(
                file,
                place,
                "damaged or cut off" + (failure instanceof IOException && detail != null ? " (" + detail + ")" : ""));
    }

    /** The JPEG decoder fills what is missing with grey and only warns. */
    private static void refuseIfCutOff(Path file, String warning) {
        if (warning.contains("Truncated") || warning.contains("remature end")) {
            throw new FileProblem(file, "image data", "the file is cut off");
        }
    }

    public static Bitmap convert(BufferedImage image) {
        Bitmap bitmap = new Bitmap(image.getWidth(), image.getHeight());
        int[] argb = bitmap.argb();
        ColorModel model = image.getColorModel();
        if (image.getType() == BufferedImage.TYPE_4BYTE_ABGR
                && image.getRaster().getDataBuffer() instanceof DataBufferByte buffer
                && buffer.getSize() == argb.length * 4) {
            ByteBuffer.wrap(buffer.getData())
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .asIntBuffer()
                    .get(argb);
            for (int i = 0; i < argb.length; i++) {
                argb[i] = Integer.rotateRight(argb[i], 8);
            }
        } else if (model instanceof ComponentColorModel && model.getNumColorComponents() == 1) {
            convertGrey(image, bitmap);
        } else {
            image.getRGB(0, 0, bitmap.width(), bitmap.height(), argb, 0, bitmap.width());
        }
        return bitmap;
    }

    /** {@code getRGB} takes grey as linear light and would brighten it. */
    private static void convertGrey(BufferedImage image, Bitmap bitmap) {
        Raster raster = image.getRaster();
        ColorModel model = image.getColorModel();
        long white = (1L << model.getComponentSize(0)) - 1;
        for (int y = 0; y < bitmap.height(); y++) {
            for (int x = 0; x < bitmap.width(); x++) {
                int grey = (int) (raster.getSample(x, y, 0) * 255L / white);
                int alpha = model.hasAlpha() ? (int) (raster.getSample(x, y, 1) * 255L / white) : 255;
                bitmap.set(x, y, (alpha << 24) | (grey * 0x010101));
            }
        }
    }

    public static BufferedImage toImage(Bitmap bitmap) {
        BufferedImage image = new BufferedImage(bitmap.width(), bitmap.height(), BufferedImage.TYPE_INT_ARGB);
        image.getRaster().setDataElements(0, 0, bitmap.width(), bitmap.height(), bitmap.argb());
        return image;
    }

    public static byte[] png(Bitmap bitmap) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            ImageIO.write(toImage(bitmap), "png", out);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return bytes.toByteArray();
    }
}
