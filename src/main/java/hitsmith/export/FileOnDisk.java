package hitsmith.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import hitsmith.art.exported.ExportRecord;
import hitsmith.art.godot.GodotMeaning;
import hitsmith.art.image.Bitmap;
import hitsmith.art.image.ImageFile;
import hitsmith.art.image.Sprite;
import hitsmith.io.FileContents;
import hitsmith.io.FileNames;
import hitsmith.io.json.JsonFile;
import hitsmith.problem.InputProblem;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/** A file that an export has found in its way. One that cannot be read is like nothing else. */
final class FileOnDisk {
    private final Path file;
    private final byte[] content;

    FileOnDisk(Path file) {
        this.file = file;
        byte[] read;
        try {
            read = Files.readAllBytes(file);
        } catch (IOException unreadable) {
            read = new byte[0];
        }
        content = read;
    }

    /** Version control may change line endings, and that is not a person's edit. */
    static String digest(byte[] content) {
        return FileContents.digest(new String(content, StandardCharsets.ISO_8859_1)
                .replace("\r\n", "\n")
                .getBytes(StandardCharsets.ISO_8859_1));
    }

    /** Whether it is as Hitsmith left it, or has only been saved again by its engine. */
    boolean isAsWritten(ExportRecord.Written written) {
        return digest(content).equals(written.digest())
                || (!written.meaning().isEmpty()
                        && GodotMeaning.digest(file, content).equals(written.meaning()));
    }

    boolean is(byte[] bytes) {
        return Arrays.equals(content, bytes);
    }

    boolean holds(String text) {
        return new String(content, UTF_8).contains(text);
    }

    /** Whether the new content says all that this file does, so that it does not matter who wrote it. */
    boolean losesNothingTo(byte[] replacement) {
        if (digest(content).equals(digest(replacement))) {
            return true;
        }
        try {
            return switch (FileNames.extension(file)) {
                case "json" -> JsonFile.read(file, content).isPartOf(JsonFile.read(file, replacement));
                case "png" -> pixels(content).equals(pixels(replacement));
                default ->
                    !GodotMeaning.digest(file, content).isEmpty()
                            && GodotMeaning.digest(file, content).equals(GodotMeaning.digest(file, replacement));
            };
        } catch (InputProblem damaged) {
            return false;
        }
    }

    private Object pixels(byte[] image) {
        Bitmap decoded = ImageFile.decode(file, image);
        return List.of(decoded.area(), Sprite.of(decoded).fingerprint());
    }
}
