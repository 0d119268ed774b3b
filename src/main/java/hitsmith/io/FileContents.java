package hitsmith.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/** Reads whole files, refusing any that is too large to hold. */
public final class FileContents {
    public static final long MOST_BYTES = 128L << 20;
    public static final long MOST_TEXT_BYTES = 24L << 20;

    private FileContents() {}

    public static byte[] bytes(Path file) {
        return bytes(file, MOST_BYTES);
    }

    private static byte[] bytes(Path file, long most) {
        try {
            long size = Files.size(file);
            if (Files.isDirectory(file)) {
                throw new FileProblem(file, "this is a folder, where a file is needed");
            }
            if (size > most) {
                throw new FileProblem(file, "it is " + (size >> 20) + " MB, and the limit is " + (most >> 20) + " MB");
            }
            if (size == 0) {
                throw new FileProblem(file, "the file is empty");
            }
            return Files.readAllBytes(file);
        } catch (IOException failure) {
            throw FileProblem.of(file, "read", failure);
        }
    }

    /** Text in UTF-8 or UTF-16, with or without a byte-order mark, or else in Windows' Western code page. */
    public static String text(Path file) {
        byte[] bytes = bytes(file, MOST_TEXT_BYTES);
        String text;
        if (bytes.length > 1 && (bytes[0] == 0 || (bytes[0] == (byte) 0xfe && bytes[1] == (byte) 0xff))) {
            text = new String(bytes, StandardCharsets.UTF_16BE);
        } else if (bytes.length > 1 && (bytes[1] == 0 || (bytes[0] == (byte) 0xff && bytes[1] == (byte) 0xfe))) {
            text = new String(bytes, StandardCharsets.UTF_16LE);
        } else {
            try {
                text = UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
            } catch (CharacterCodingException notUtf8) {
                text = new String(bytes, Charset.forName("windows-1252"));
            }
        }
        return text.startsWith("\uFEFF") ? text.substring(1) : text;
    }

    /** A file that ships inside Hitsmith, by its path under {@code hitsmith/}. */
    public static byte[] resource(String name) {
        try (InputStream in = FileContents.class.getResourceAsStream("/hitsmith/" + name)) {
            return requireNonNull(in, name).readAllBytes();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    public static String resourceText(String name) {
        return new String(resource(name), UTF_8);
    }

    public static String digest(byte[] bytes) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(bytes));
        } catch (NoSuchAlgorithmException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    /** The digest of what the file holds now; empty if it is gone or unreadable. */
    public static String digest(Path file) {
        try {
            return digest(bytes(file));
        } catch (FileProblem unreadable) {
            return "";
        }
    }
}
