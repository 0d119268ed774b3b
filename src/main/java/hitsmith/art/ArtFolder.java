package hitsmith.art;

import static java.util.Objects.requireNonNullElse;

import hitsmith.art.clip.Clip;
import hitsmith.art.clip.ReadContext;
import hitsmith.art.clip.TwinClips;
import hitsmith.art.exported.ExportRecord;
import hitsmith.art.format.ArtFile;
import hitsmith.art.format.ArtFormat;
import hitsmith.art.image.ImageFile;
import hitsmith.io.FileNames;
import hitsmith.io.FileProblem;
import hitsmith.model.source.ClipFingerprint;
import hitsmith.problem.Limits;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads a folder, or several files chosen together. A file that cannot be read is skipped and named. */
public final class ArtFolder {
    public static final int DEEPEST = 4;
    public static final int MOST_ENTRIES = 50_000;

    /** A folder's files and the folders in it, in order. */
    private record Listing(Path folder, List<Path> paths, Map<Path, Listing> inner) {}

    private final ReadContext reading;
    private final List<ClipFingerprint> known;
    private final Deque<Path> open = new ArrayDeque<>();
    private final Set<Path> parts = new HashSet<>();
    private int entries;
    private final AtomicInteger begun = new AtomicInteger();

    ArtFolder(ReadContext reading, List<ClipFingerprint> known) {
        this.reading = reading;
        this.known = known;
    }

    List<Clip> read(List<Path> chosen) {
        if (chosen.size() == 1) {
            return clips(folder(chosen.get(0), 0));
        }
        for (Path path : chosen) {
            // A project's file may be missing for a while, so that is no error here.
            if (known.isEmpty() && !Files.exists(path)) {
                throw new FileProblem(path, "there is no such file or folder");
            }
        }
        entries = chosen.size();
        return clips(listing(chosen, FileNames.folder(chosen.get(0)), 0));
    }

    private Listing folder(Path folder, int depth) {
        // A link back to a folder above would give the same art again and again.
        Path real = FileNames.real(folder);
        if (open.stream().anyMatch(inner -> inner.startsWith(real))) {
            return new Listing(folder, List.of(), Map.of());
        }
        open.push(real);
        Set<String> exported = ExportRecord.amongArtIn(folder);
        try (Stream<Path> inside = Files.list(reading.uses(folder))) {
            List<Path> paths = inside.filter(
                            path -> !exported.contains(FileNames.name(path)) && !ExportRecord.fills(path))
                    .limit(MOST_ENTRIES + 1)
                    .toList();
            entries += paths.size();
            Limits.require("the number of files", entries, 0, MOST_ENTRIES);
            return listing(paths, folder, depth);
        } catch (IOException failure) {
            throw FileProblem.of(folder, "read", failure);
        } finally {
            open.pop();
        }
    }

    public static boolean hidden(Path path) {
        return FileNames.name(path).startsWith(".")
                || FileNames.name(path).equals("__MACOSX")
                // Unity's caches.
                || (FileNames.name(path).matches("Library|Temp")
                        && Files.isDirectory(path.resolveSibling("ProjectSettings")));
    }

    /** All is listed before any is read, since a file's images may lie in a folder that comes before it. */
    private Listing listing(List<Path> all, Path folder, int depth) {
        List<Path> sorted = all.stream()
                .filter(path -> !hidden(path))
                .sorted(Comparator.comparing(FileNames::name, FileNames.NATURAL))
                .toList();
        Set<String> originals = sorted.stream()
                .filter(path ->
                        ArtFormats.named(path).filter(ArtFormat::original).isPresent())
                .map(FileNames::stem)
                .collect(Collectors.toSet());
        List<Path> paths = new ArrayList<>();
        Map<Path, Listing> inner = new HashMap<>();
        Set<String> damaged = new HashSet<>();
        for (Path path : sorted) {
            ArtFormat format = ArtFormats.named(path).orElse(null);
            if (Files.isDirectory(path)) {
                if (depth < DEEPEST) {
                    inner.put(path, folder(path, depth + 1));
                    paths.add(path);
                }
            } else if (format != null
                    && (format.original() || !originals.contains(FileNames.stem(path)))
                    && !parts.contains(FileNames.absolute(path))) {
                Boolean art = reading.unlessUnreadable(path, () -> claim(format, new ArtFile(path)));
                if (art == null && !ImageFile.named(path)) {
                    damaged.add(FileNames.stem(path));
                } else if (Boolean.TRUE.equals(art)) {
                    paths.add(path);
                }
            }
        }
        // The image of a damaged atlas would be taken for a sheet.
        paths.removeIf(path -> ImageFile.named(path) && damaged.contains(FileNames.stem(path)));
        return new Listing(folder, paths, inner);
    }

    /** Whether the file is art. If it is, its parts are not read by themselves. */
    private boolean claim(ArtFormat format, ArtFile file) {
        boolean art = format.meantAsArt(file);
        if (art) {
            format.parts(file).stream()
                    .filter(part -> !part.equals(FileNames.absolute(file.path())))
                    .forEach(parts::add);
        }
        return art;
    }

    private List<Clip> clips(Listing listing) {
        List<Clip> clips = new ArrayList<>();
        Map<Integer, String> subfolders = new HashMap<>();
        List<Path> pictures = new ArrayList<>();
        for (Path path : listing.paths()) {
            if (parts.contains(FileNames.absolute(path))) {
                continue;
            }
            if (listing.inner().containsKey(path)) {
                List<Clip> inner = clips(listing.inner().get(path));
                IntStream.range(0, inner.size()).forEach(i -> subfolders.put(clips.size() + i, FileNames.name(path)));
                clips.addAll(
                        inner.size() == 1 && !namesItsClip(listing.inner().get(path))
                                ? List.of(inner.get(0).withName(FileNames.name(path)))
                                : inner);
            } else if (ImageFile.named(path)) {
                pictures.add(path);
            } else {
                clips.addAll(requireNonNullElse(
                        reading.unlessUnreadable(
                                path,
                                () -> reading.unlessUnchanged(
                                        path,
                                        "",
                                        () -> ArtFormats.read(path, reading).clips())),
                        List.of()));
            }
        }
        List<Clip> own = new FolderPictures(reading, known, listing.folder(), this::begin).read(pictures);
        clips.addAll(own);
        // The folder's own art keeps a name that a sub-folder, such as one of effects, also uses.
        Set<String> names = IntStream.range(0, clips.size())
                .filter(i -> !subfolders.containsKey(i))
                .mapToObj(i -> clips.get(i).name())
                .collect(Collectors.toSet());
        subfolders.forEach((i, folder) -> clips.set(
                i,
                names.contains(clips.get(i).name()) && !clips.get(i).name().equals(folder)
                        ? clips.get(i).withName(folder + " " + clips.get(i).name())
                        : clips.get(i)));
        return TwinClips.paired(withSheetExportsSpare(listing, clips));
    }

    /** Aseprite exports {@code hero.aseprite} as {@code hero-Sheet.png}, which would give the same art again. */
    private static List<Clip> withSheetExportsSpare(Listing listing, List<Clip> clips) {
        List<Pattern> exports = listing.paths().stream()
                .filter(path ->
                        ArtFormats.named(path).filter(ArtFormat::original).isPresent())
                .map(path -> Pattern.compile("(?i)" + Pattern.quote(FileNames.stem(path)) + "[-_ ]sheet(_\\d+)?"))
                .toList();
        return clips.stream()
                .map(clip -> exports.stream()
                                .anyMatch(name -> name.matcher(clip.name()).matches())
                        ? clip.withSpare(true)
                        : clip)
                .toList();
    }

    private boolean namesItsClip(Listing listing) {
        return listing.inner().values().stream().anyMatch(this::namesItsClip)
                || listing.paths().stream()
                        .flatMap(path -> ArtFormats.named(path).stream())
                        .anyMatch(ArtFormat::namesItsClip);
    }

    /** Progress counts the files of the whole source, so that it does not start again with each animation. */
    private void begin(String name) {
        reading.progress().report("Reading " + name, Math.min(begun.getAndIncrement(), entries), entries);
    }
}
