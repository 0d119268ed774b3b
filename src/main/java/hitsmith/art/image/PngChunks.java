package hitsmith.art.image;

import hitsmith.io.FileProblem;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.CRC32;

/** Walks a PNG's chunks. ImageIO checks no checksums, and would take a damaged file for changed art. */
public final class PngChunks {
    private static final long SIGNATURE = 0x89504E470D0A1A0AL;

    /** A chunk's four-letter type and its content. */
    public record Chunk(String type, ByteBuffer data) {}

    private PngChunks() {}

    public static boolean isPng(byte[] bytes) {
        return bytes.length >= 8 && ByteBuffer.wrap(bytes).getLong() == SIGNATURE;
    }

    public static List<Chunk> read(Path file, byte[] bytes) {
        List<Chunk> chunks = new ArrayList<>();
        ByteBuffer all = ByteBuffer.wrap(bytes);
        for (int at = 8; ; ) {
            int length = at + 12 > bytes.length ? -1 : all.getInt(at);
            if (length < 0 || length > bytes.length - at - 12) {
                throw new FileProblem(file, "byte " + bytes.length, "the file is cut off");
            }
            String type = new String(bytes, at + 4, 4, StandardCharsets.ISO_8859_1);
            CRC32 checksum = new CRC32();
            checksum.update(bytes, at + 4, length + 4);
            boolean holdsPixels =
                    List.of("IHDR", "PLTE", "tRNS", "IDAT", "fcTL", "fdAT").contains(type);
            if (holdsPixels && (int) checksum.getValue() != all.getInt(at + 8 + length)) {
                throw new FileProblem(file, "byte " + at, "the " + type + " chunk is damaged");
            }
            if (type.equals("IEND")) {
                return chunks;
            }
            chunks.add(new Chunk(type, all.slice(at + 8, length)));
            at += length + 12;
        }
    }

    /** A PNG file of these chunks and the end marker. */
    public static byte[] write(List<Chunk> chunks) {
        List<Chunk> all = new ArrayList<>(chunks);
        all.add(new Chunk("IEND", ByteBuffer.allocate(0)));
        ByteBuffer out = ByteBuffer.allocate(8
                + all.stream().mapToInt(chunk -> chunk.data().remaining() + 12).sum());
        out.putLong(SIGNATURE);
        for (Chunk chunk : all) {
            int start = out.putInt(chunk.data().remaining()).position();
            out.put(chunk.type().getBytes(StandardCharsets.ISO_8859_1))
                    .put(chunk.data().duplicate());
            CRC32 checksum = new CRC32();
            checksum.update(out.slice(start, out.position() - start));
            out.putInt((int) checksum.getValue());
        }
        byte[] bytes = new byte[out.position()];
        out.get(0, bytes);
        return bytes;
    }
}
