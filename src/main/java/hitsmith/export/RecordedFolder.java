package hitsmith.export;

import static java.util.Objects.requireNonNull;

import hitsmith.art.exported.ExportRecord;
import hitsmith.art.godot.GodotMeaning;
import hitsmith.io.FileNames;
import hitsmith.io.FileProblem;
import hitsmith.io.FolderUpdate;
import hitsmith.io.Progress;
import hitsmith.io.SafeWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A folder that Hitsmith writes into. A file in it is replaced only if its record says that Hitsmith wrote it, that it is not another fighter's,
 * and that no person has changed it since.
 */
public record RecordedFolder(Path folder) {
    private static final int MOST_NAMED = 5;
    private static final String BACKUP = ".bak";

    /** Under a file's name and this, the record has the digests of that file's versions since anyone else last changed it. */
    private static final String VERSIONS = " versions";

    private static final int MOST_VERSIONS = 100;

    /** The files that stand in the way of these. */
    public List<Obstacle> obstacles(List<Bundle.Entry> entries, Exporter by) {
        return obstacles(entries, by, ExportRecord.in(folder));
    }

    private List<Obstacle> obstacles(List<Bundle.Entry> entries, Exporter by, ExportRecord record) {
        Map<String, ExportRecord.Written> anyCase = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        anyCase.putAll(record.files());
        boolean unproven = mayBeANamesakes(entries, by, record);
        return entries.stream()
                .flatMap(entry -> {
                    if (editsItsOriginal(entry)) {
                        return Stream.of(new Obstacle(
                                        entry.name(),
                                        "this is the character's own file. If it is replaced, a copy is kept as "
                                                + backup(entry),
                                        true,
                                        true))
                                .filter(any -> !Arrays.equals(entry.original(), entry.content())
                                        && !backedUp(entry, by, record));
                    }
                    ExportRecord.Written written = record.files().getOrDefault(entry.name(), anyCase.get(entry.name()));
                    return reasonToKeep(entry, written, by)
                            .or(() -> Optional.of(
                                            "an earlier release wrote this file for a fighter of this name with other art")
                                    .filter(reason -> unproven
                                            && written != null
                                            && !entry.script()
                                            && Files.exists(folder.resolve(entry.name()))))
                            .map(reason -> new Obstacle(entry.name(), reason, !entry.script(), false))
                            .stream();
                })
                .toList();
    }

    /** After an undo, the original may be an older version than the file now is. Nothing is lost if only exports have changed it since. */
    private boolean editsItsOriginal(Bundle.Entry entry) {
        byte[] original = entry.original();
        if (original == null) {
            return false;
        }
        FileOnDisk found = new FileOnDisk(folder.resolve(entry.name()));
        return found.is(original)
                || versions(entry, ExportRecord.in(folder), found).contains(FileOnDisk.digest(original));
    }

    /** None unless the file is as the last export left it. */
    private static List<String> versions(Bundle.Entry entry, ExportRecord record, FileOnDisk found) {
        ExportRecord.Written last = record.files().get(entry.name() + VERSIONS);
        return (last != null && found.isAsWritten(last))
                ? List.of(last.meaning().split(" ", -1))
                : List.of();
    }

    private void noteVersion(Bundle.Entry entry, Exporter by, ExportRecord record) {
        String written = FileOnDisk.digest(entry.content());
        String all = Stream.concat(
                        Stream.of(written, FileOnDisk.digest(requireNonNull(entry.original()))),
                        versions(entry, record, new FileOnDisk(folder.resolve(entry.name()))).stream())
                .distinct()
                .limit(MOST_VERSIONS)
                .collect(Collectors.joining(" "));
        record.files()
                .put(
                        entry.name() + VERSIONS,
                        new ExportRecord.Written(written, all, by.name(), by.id(), by.from(folder), false));
    }

    private boolean backedUp(Bundle.Entry entry, Exporter by, ExportRecord record) {
        return record.files().entrySet().stream()
                .anyMatch(file -> file.getKey().startsWith(entry.name() + BACKUP)
                        && by.wrote(file.getValue(), folder)
                        && Files.exists(folder.resolve(file.getKey())));
    }

    /** A name that no file has. */
    private String backup(Bundle.Entry entry) {
        return IntStream.iterate(1, n -> n + 1)
                .mapToObj(n -> entry.name() + BACKUP + (n == 1 ? "" : String.valueOf(n)))
                .filter(name -> !Files.exists(folder.resolve(name)))
                .findFirst()
                .orElseThrow();
    }

    /** An older record has only the fighter's name. That is trusted if the project remembers this folder, or if one of its images is already there. */
    private boolean mayBeANamesakes(List<Bundle.Entry> entries, Exporter by, ExportRecord record) {
        List<Bundle.Entry> images =
                entries.stream().filter(entry -> entry.name().endsWith(".png")).toList();
        return !images.isEmpty()
                && !FileNames.real(folder).equals(by.remembered())
                && entries.stream()
                        .filter(entry -> !entry.script())
                        .map(entry -> record.files().get(entry.name()))
                        .anyMatch(
                                written -> written != null && written.fighter().isEmpty())
                && images.stream()
                        .noneMatch(
                                image -> new FileOnDisk(folder.resolve(image.name())).losesNothingTo(image.content()));
    }

    private Optional<String> reasonToKeep(Bundle.Entry entry, ExportRecord.@Nullable Written written, Exporter by) {
        Path file = folder.resolve(entry.name());
        if (!Files.isRegularFile(file) || file.toFile().length() == 0) {
            return Optional.empty();
        }
        FileOnDisk found = new FileOnDisk(file);
        if (written != null && !entry.script() && !by.wrote(written, folder)) {
            return Optional.of("this file belongs to "
                    + (written.by().equals(by.name()) ? "another fighter named '" : "'") + written.by() + "'");
        }
        if ((written != null && found.isAsWritten(written))
                || found.losesNothingTo(entry.content())
                || madeTheirOwn(entry, written)) {
            return Optional.empty();
        }
        return Optional.of(
                written == null ? "Hitsmith has no record of writing this file" : "you have changed this file");
    }

    private boolean madeTheirOwn(Bundle.Entry entry, ExportRecord.@Nullable Written written) {
        Path file = folder.resolve(entry.name());
        return !entry.mark().isEmpty()
                && Files.isRegularFile(file)
                && new FileOnDisk(file).holds(entry.mark())
                && (written == null || !new FileOnDisk(file).isAsWritten(written));
    }

    /** Refuses where a file that the export needs is in the way, and is not among those to replace. */
    public void requireClear(List<Obstacle> obstacles, Predicate<String> replaced) {
        List<Obstacle> blocking = obstacles.stream()
                .filter(one -> one.needed() && !replaced.test(one.name()))
                .toList();
        if (!blocking.isEmpty()) {
            List<String> others = blocking.stream().skip(1).map(Obstacle::name).toList();
            throw new FileProblem(
                    folder.resolve(blocking.get(0).name()),
                    blocking.get(0).reason() + ", so nothing was written. "
                            + (others.isEmpty()
                                    ? ""
                                    : "Also in the way: "
                                            + String.join(", ", others.subList(0, Math.min(MOST_NAMED, others.size())))
                                            + (others.size() > MOST_NAMED
                                                    ? " and " + (others.size() - MOST_NAMED) + " more. "
                                                    : ". "))
                            + "Choose another place, or replace " + (others.isEmpty() ? "it" : "them")
                            + " with --force");
        }
    }

    /**
     * Writes all of the files or none. A script that is in the way is kept.
     *
     * @param replaced chooses, by name, files to replace though they are in the way
     * @param art is never replaced
     */
    public List<Path> write(
            List<Bundle.Entry> entries, Exporter by, Predicate<String> replaced, Set<Path> art, Progress progress) {
        try (FolderUpdate update = new FolderUpdate(folder, progress)) {
            ExportRecord record = ExportRecord.in(folder);
            requireNotArt(entries, art);
            // The folder may have changed since anyone was asked.
            List<Obstacle> obstacles = obstacles(entries, by, record);
            requireClear(obstacles, replaced);
            Set<String> kept = obstacles.stream()
                    .map(Obstacle::name)
                    .filter(replaced.negate())
                    .collect(Collectors.toSet());
            List<String> stale = supersededStrips(entries, by, record, art);
            Map<String, byte[]> files = new LinkedHashMap<>();
            for (Bundle.Entry given : entries) {
                // The game's own file is not recorded, since it is still art. Its backup is, and shows that a person
                // has agreed.
                Bundle.Entry entry = given;
                if (editsItsOriginal(given)) {
                    files.put(given.name(), given.content());
                    noteVersion(given, by, record);
                    if (backedUp(given, by, record) || Arrays.equals(given.original(), given.content())) {
                        continue;
                    }
                    entry = Bundle.Entry.data(backup(given), requireNonNull(given.original()));
                }
                if (!kept.contains(entry.name())
                        && !madeTheirOwn(entry, record.files().get(entry.name()))) {
                    Path file = FileNames.real(folder.resolve(entry.name()));
                    files.put(entry.name(), entry.content());
                    record.files()
                            .put(
                                    entry.name(),
                                    new ExportRecord.Written(
                                            FileOnDisk.digest(entry.content()),
                                            GodotMeaning.digest(file, entry.content()),
                                            by.name(),
                                            by.id(),
                                            by.from(folder),
                                            art.stream().anyMatch(file::startsWith)));
                }
            }
            List<Path> result = files.keySet().stream().map(folder::resolve).toList();
            stale.forEach(record.files()::remove);
            files.put(ExportRecord.FILE_NAME, record.bytes());
            update.write(files, progress);
            stale.forEach(name -> SafeWriter.discard(folder.resolve(name)));
            return result;
        }
    }

    /** A strip's name holds its length, so a longer one would lie beside the old rather than replace it. */
    private List<String> supersededStrips(List<Bundle.Entry> entries, Exporter by, ExportRecord record, Set<Path> art) {
        UnaryOperator<String> stem = file -> file.replaceFirst("_strip\\d+\\.png$", "_strip");
        Set<String> names = entries.stream().map(Bundle.Entry::name).collect(Collectors.toSet());
        Set<String> stems = names.stream().map(stem).collect(Collectors.toSet());
        return record.files().entrySet().stream()
                .filter(old -> !names.contains(old.getKey())
                        && stems.contains(stem.apply(old.getKey()))
                        && by.wrote(old.getValue(), folder)
                        && new FileOnDisk(folder.resolve(old.getKey())).isAsWritten(old.getValue()))
                .map(Map.Entry::getKey)
                .filter(name -> !art.contains(FileNames.real(folder.resolve(name))))
                .toList();
    }

    /** An edit may replace the art that it was made from, unless that has changed since it was read. */
    void requireNotArt(List<Bundle.Entry> entries, Set<Path> art) {
        for (Bundle.Entry entry : entries) {
            Path file = folder.resolve(entry.name());
            if (entry.original() == null) {
                requireNotArt(art, file);
            } else if (art.contains(FileNames.real(file)) && !editsItsOriginal(entry)) {
                throw new FileProblem(
                        file,
                        "this file has changed since Hitsmith read it, so nothing was written. If you undid a reload of the art, redo it. Otherwise open the project again");
            }
        }
    }

    public static void requireNotArt(Set<Path> art, Path file) {
        if (art.contains(FileNames.real(file))) {
            throw new FileProblem(file, "this is the project's own art. Choose another place");
        }
    }
}
