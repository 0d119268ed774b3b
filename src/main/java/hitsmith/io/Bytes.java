package hitsmith.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;

/** Reads little-endian values from part of a file. Running past its end is an error that names the byte. */
public final class Bytes {
    private final Path file;
    private final byte[] data;
    private final int end;
    private int at;

    public Bytes(Path file, byte[] data) {
        this(file, data, 0, data.length);
    }

    private Bytes(Path file, byte[] data, int at, int end) {
        this.file = file;
        this.data = data;
        this.at = at;
        this.end = end;
    }

    /** Another reader, from this same place. */
    public Bytes again() {
        return new Bytes(file, data, at, end);
    }

    public int remaining() {
        return end - at;
    }

    public Bytes skip(long count) {
        if (count < 0 || count > remaining()) {
            throw problem(
                    end == data.length
                            ? "the file is cut off or damaged"
                            : "damaged: a block is shorter than what it should hold");
        }
        at += (int) count;
        return this;
    }

    /** The next so many bytes, as a reader of their own. */
    public Bytes take(long count) {
        int start = at;
        return new Bytes(file, data, start, skip(count).at);
    }

    public int u8() {
        return data[skip(1).at - 1] & 255;
    }

    public int u16() {
        return u8() | (u8() << 8);
    }

    public int s16() {
        return (short) u16();
    }

    public int s32() {
        return u16() | (u16() << 16);
    }

    public long u32() {
        return Integer.toUnsignedLong(s32());
    }

    /** UTF-8 after a 16-bit length. */
    public String text() {
        Bytes text = take(u16());
        return new String(data, text.at, text.remaining(), UTF_8);
    }

    /** The next so many bytes, without moving on. */
    public byte[] peek(long count) {
        Bytes part = again().take(count);
        return Arrays.copyOfRange(data, part.at, part.end);
    }

    /** What is left, inflated to exactly this size, without moving on. */
    public byte[] inflated(long size) {
        // Deflate cannot shrink data by much more than a thousand to one.
        if (size > 1100L * remaining() || size > FileContents.MOST_BYTES) {
            throw problem("damaged: too little compressed data for the size that it claims");
        }
        Inflater inflater = new Inflater();
        try {
            byte[] out = new byte[(int) size];
            inflater.setInput(data, at, remaining());
            if (inflater.inflate(out) < size) {
                throw problem("damaged: the compressed pixels end early");
            }
            return out;
        } catch (DataFormatException damaged) {
            throw problem("damaged: the compressed pixels cannot be read");
        } finally {
            inflater.end();
        }
    }

    public FileProblem problem(String cause) {
        return new FileProblem(file, "byte " + at, cause);
    }
}
