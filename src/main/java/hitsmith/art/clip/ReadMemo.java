package hitsmith.art.clip;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** What a source's files held, so that the next read can pass over those that have not changed. */
public final class ReadMemo {
    /** A file this new could change again within one step of the disk's clock. */
    private static final long SETTLED_MILLIS = 2_000;

    /** {@code stamps} are of every file that it was read from. */
    record Entry(Map<Path, String> stamps, List<String> warnings, List<ScenePart> parts, List<Clip> clips) {
        boolean current() {
            return stamps.entrySet().stream()
                    .allMatch(file ->
                            !file.getValue().isEmpty() && file.getValue().equals(stamp(file.getKey())));
        }
    }

    final Map<List<Object>, Entry> entries = new ConcurrentHashMap<>();

    /** Empty for a file that cannot be relied on to show its next change. */
    public static String stamp(Path file) {
        try {
            BasicFileAttributes found = Files.readAttributes(file, BasicFileAttributes.class);
            return Math.abs(System.currentTimeMillis()
                                    - found.lastModifiedTime().toMillis())
                            < SETTLED_MILLIS
                    ? ""
                    : found.size() + " " + found.lastModifiedTime() + " " + found.fileKey();
        } catch (IOException gone) {
            return "";
        }
    }
}
