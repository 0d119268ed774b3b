package hitsmith.project.art;

import hitsmith.art.ArtFolder;
import hitsmith.art.ArtFormats;
import hitsmith.art.exported.ExportRecord;
import hitsmith.io.FileNames;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Notices, by polling, when files have changed and then come to rest. Polling also works on network drives. */
public final class DiskWatch {
    private Map<Path, String> accepted = Map.of();
    private Map<Path, String> latest = Map.of();

    /** The paths that differ from when they were last reported, once two polls in a row agree. A new path starts as unchanged. */
    public synchronized Set<Path> poll(Collection<Path> paths) {
        Map<Path, String> now = new HashMap<>();
        paths.forEach(path -> now.put(path, stamp(path)));
        Map<Path, String> known = new HashMap<>(now);
        known.replaceAll((path, stamp) -> accepted.getOrDefault(path, stamp));
        boolean atRest = now.equals(latest);
        latest = now;
        accepted = atRest ? now : known;
        return atRest
                ? now.keySet().stream()
                        .filter(path -> !Objects.equals(now.get(path), known.get(path)))
                        .collect(Collectors.toSet())
                : Set.of();
    }

    private static String stamp(Path path) {
        return stamp(path, 0);
    }

    /** A folder's own time changes whenever the project is saved into it, so it goes by the art that it holds. */
    private static String stamp(Path path, int depth) {
        try {
            BasicFileAttributes attributes = Files.readAttributes(path, BasicFileAttributes.class);
            if (!attributes.isDirectory()) {
                return attributes.size() + " " + attributes.lastModifiedTime() + " " + attributes.fileKey();
            }
            try (Stream<Path> inside = Files.list(path)) {
                return inside.limit(ArtFolder.MOST_ENTRIES)
                        .filter(one -> !ArtFolder.hidden(one)
                                && (Files.isDirectory(one)
                                        ? depth < ArtFolder.DEEPEST && !ExportRecord.fills(one)
                                        : ArtFormats.named(one).isPresent()
                                                || FileNames.extension(one).equals("sff")))
                        .sorted()
                        .map(one -> one.getFileName() + " " + stamp(one, depth + 1))
                        .toList()
                        .toString();
            }
        } catch (IOException | UncheckedIOException gone) {
            return "missing";
        }
    }
}
