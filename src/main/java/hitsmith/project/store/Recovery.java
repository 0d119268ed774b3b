package hitsmith.project.store;

import hitsmith.io.FileNames;
import hitsmith.io.FileProblem;
import hitsmith.io.SafeWriter;
import hitsmith.io.json.JsonFile;
import hitsmith.io.json.JsonValue;
import hitsmith.model.Fighter;
import hitsmith.project.format.ProjectJson;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Autosaves of unsaved work. Each running editor holds a lock on its own, so an autosave whose lock is free was
 * left by a crash.
 */
public final class Recovery implements AutoCloseable {
    /** Work left by a crash. {@code original} is the project that it grew from, as that was then; null if it was untitled. */
    public record Orphan(Path autosave, @Nullable ProjectFile original, Instant savedAt) {
        /** The project's file name, or else the fighter's name. */
        public String name() {
            try {
                return original != null
                        ? FileNames.name(original.path())
                        : JsonFile.outline(autosave).get("character").text("an untitled project");
            } catch (FileProblem damaged) {
                return "an untitled project";
            }
        }

        public void discard() {
            Stream.of(autosave, sibling(autosave, ORIGIN), sibling(autosave, LOCK))
                    .forEach(SafeWriter::discard);
        }
    }

    /** Format 1 named the project in a file of its own. */
    private static final String ORIGIN = "origin";

    private static final String LOCK = "lock";
    /** Closing any channel to a file drops this process's lock on it, so its own locks are never probed. */
    private static final Set<Path> HELD = ConcurrentHashMap.newKeySet();

    private final Path autosave;
    private @Nullable FileChannel lock;

    public Recovery(Path folder) {
        autosave =
                folder.resolve(Long.toHexString(ThreadLocalRandom.current().nextLong()) + "." + ProjectJson.EXTENSION);
    }

    private static Path sibling(Path autosave, String extension) {
        return autosave.resolveSibling(FileNames.stem(autosave) + "." + extension);
    }

    public synchronized void save(Fighter fighter, @Nullable ProjectFile original) {
        try {
            if (lock == null) {
                HELD.add(autosave);
                Files.createDirectories(FileNames.folder(autosave));
                FileChannel channel =
                        FileChannel.open(sibling(autosave, LOCK), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
                lock = channel;
                channel.lock();
            }
        } catch (IOException failure) {
            throw FileProblem.of(autosave, "written", failure);
        }
        SafeWriter.write(
                autosave,
                ProjectJson.write(fighter, autosave)
                        .putUnlessEmpty(
                                ProjectJson.AUTOSAVE_OF,
                                original == null ? null : original.path().toString())
                        .putUnlessEmpty(ProjectJson.AUTOSAVE_DIGEST, original == null ? null : original.digest())
                        .bytes());
    }

    /** The work is saved or given up. */
    public synchronized void clear() {
        SafeWriter.discard(autosave);
    }

    /** Lets go of the lock. An autosave that was not cleared becomes an orphan. */
    @Override
    public synchronized void close() {
        try {
            if (lock != null) {
                lock.close();
            }
        } catch (IOException ignored) {
            // The lock ends with the process in any case.
        }
        lock = null;
        SafeWriter.discard(sibling(autosave, LOCK));
        HELD.remove(autosave);
    }

    /** Newest first. */
    public static List<Orphan> orphans(Path folder) {
        List<Orphan> orphans = new ArrayList<>();
        try (Stream<Path> files = Files.list(folder)) {
            for (Path file :
                    files.filter(ProjectJson::named).filter(Recovery::abandoned).toList()) {
                orphans.add(new Orphan(
                        file, original(file), Files.getLastModifiedTime(file).toInstant()));
            }
        } catch (IOException ignored) {
            // No folder means that nothing was ever autosaved.
        }
        orphans.sort(Comparator.comparing(Orphan::savedAt).reversed());
        return orphans;
    }

    /** Without a digest, there is no telling whether the project has changed since, so saving over it will ask. */
    private static @Nullable ProjectFile original(Path autosave) {
        try {
            JsonValue json = JsonFile.outline(autosave);
            Path origin = sibling(autosave, ORIGIN);
            String path = Files.exists(origin)
                    ? Files.readString(origin).strip()
                    : json.get(ProjectJson.AUTOSAVE_OF).text("");
            return path.isEmpty()
                    ? null
                    : new ProjectFile(
                            Path.of(path), json.get(ProjectJson.AUTOSAVE_DIGEST).text(""));
        } catch (IOException | FileProblem damaged) {
            // It is still offered, and opening it says what is wrong.
            return null;
        }
    }

    private static boolean abandoned(Path autosave) {
        if (HELD.contains(autosave)) {
            return false;
        }
        try (FileChannel channel = FileChannel.open(sibling(autosave, LOCK), StandardOpenOption.WRITE)) {
            return channel.tryLock() != null;
        } catch (IOException noLockFile) {
            return true;
        }
    }
}
