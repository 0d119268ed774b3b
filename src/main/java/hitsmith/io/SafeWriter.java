package hitsmith.io;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;

/** Writes files beside their targets, forces them to disk and only then moves them into place. */
public final class SafeWriter {
    /** The steps of a write, in order. */
    public enum Step {
        CREATE,
        WRITE,
        FORCE,
        MOVE
    }

    /** Told before each step, so that a test can fail it. */
    @FunctionalInterface
    public interface Watcher {
        void before(Step step) throws IOException;
    }

    private SafeWriter() {}

    public static void write(Path file, byte[] content) {
        write(Map.of(file, content), step -> {});
    }

    public static void write(Map<Path, byte[]> files) {
        write(files, step -> {});
    }

    /** No target is replaced until every file has reached the disk. */
    public static void write(Map<Path, byte[]> files, Watcher watcher) {
        Map<Path, Path> siblings = new LinkedHashMap<>();
        Path current = Path.of("");
        try {
            for (Map.Entry<Path, byte[]> file : files.entrySet()) {
                current = file.getKey();
                // Following a link keeps it a link.
                Path target = Files.exists(current) ? current.toRealPath() : current.toAbsolutePath();
                watcher.before(Step.CREATE);
                siblings.put(target, siblingOf(target));
                fill(requireNonNull(siblings.get(target)), file.getValue(), watcher);
            }
            for (Map.Entry<Path, Path> pair : siblings.entrySet()) {
                current = pair.getKey();
                watcher.before(Step.MOVE);
                keepPermissions(current, pair.getValue());
                Files.move(pair.getValue(), current, StandardCopyOption.ATOMIC_MOVE);
            }
            siblings.keySet().stream().map(FileNames::folder).distinct().forEach(SafeWriter::forceFolder);
        } catch (IOException failure) {
            siblings.values().forEach(SafeWriter::discard);
            throw FileProblem.of(current, "written", failure);
        }
    }

    /** Deletes a file of our own making, whose survival would harm nothing. */
    public static void discard(Path file) {
        try {
            Files.deleteIfExists(file);
        } catch (IOException ignored) {
            // Litter, not loss.
        }
    }

    private static Path siblingOf(Path target) throws IOException {
        if (Files.isDirectory(target)) {
            throw new IOException("it is a folder");
        }
        if (Files.exists(target) && !Files.isWritable(target)) {
            throw new IOException("it is read-only");
        }
        Path folder = FileNames.folder(target);
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        return folder.resolve(
                ".hitsmith-" + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".tmp");
    }

    private static void fill(Path sibling, byte[] content, Watcher watcher) throws IOException {
        try (FileChannel channel = FileChannel.open(sibling, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
            watcher.before(Step.WRITE);
            for (ByteBuffer left = ByteBuffer.wrap(content); left.hasRemaining(); ) {
                channel.write(left);
            }
            watcher.before(Step.FORCE);
            channel.force(true);
        }
    }

    private static void keepPermissions(Path target, Path sibling) {
        try {
            Files.setPosixFilePermissions(sibling, Files.getPosixFilePermissions(target));
        } catch (IOException | UnsupportedOperationException ignored) {
            // A new file, or a disk without permissions.
        }
    }

    private static void forceFolder(Path folder) {
        try (FileChannel channel = FileChannel.open(folder, StandardOpenOption.READ)) {
            channel.force(true);
        } catch (IOException ignored) {
            // Windows cannot open a folder, and needs no such step.
        }
    }
}
