package hitsmith.export;

import static java.util.Objects.requireNonNull;

import hitsmith.art.exported.ExportRecord;
import hitsmith.io.FileNames;
import hitsmith.model.Fighter;
import hitsmith.project.format.ProjectJson;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Whose export a file is.
 *
 * @param source the project that is exported, or else its art or its hitboxes.json; null for an untitled project, and for a whole cast
 * @param art what that was read from
 * @param remembered the folder that the project remembers exporting to
 */
public record Exporter(
        String name,
        String id,
        @Nullable Path source,
        List<Path> art,
        @Nullable Path remembered) {
    /** The pages that are about no one fighter. */
    public static final Exporter CAST = new Exporter("the cast", "", null, List.of(), null);

    public static Exporter of(Fighter fighter, @Nullable Path source) {
        List<Path> art = fighter.sources().stream()
                .flatMap(one -> one.paths().stream())
                .map(Path::of)
                .map(FileNames::real)
                .toList();
        return new Exporter(
                fighter.name(),
                fighter.id(),
                source != null
                        ? FileNames.real(source)
                        : art.stream().findFirst().orElse(null),
                art,
                fighter.export() == null
                        ? null
                        : FileNames.real(Path.of(fighter.export().folder())));
    }

    /** As a folder's record holds the source. */
    String from(Path folder) {
        return source == null ? "" : FileNames.relative(FileNames.real(folder), source);
    }

    /** A fighter is still the same after it is renamed or moved, or its art is changed. A copy that has been given another name or file name is another. */
    boolean wrote(ExportRecord.Written file, Path folder) {
        boolean sameName = file.by().equals(name);
        if (file.fighter().isEmpty() || id.isEmpty()) {
            return sameName;
        }
        Path earlier =
                file.from().isEmpty() ? null : FileNames.real(FileNames.resolve(FileNames.real(folder), file.from()));
        boolean samePlace = earlier != null && (earlier.equals(source) || art.contains(earlier));
        if (!file.fighter().equals(id)) {
            return samePlace && (sameName || ProjectJson.named(requireNonNull(earlier)));
        }
        if (samePlace || earlier == null || source == null || Files.notExists(earlier)) {
            return true;
        }
        return sameName
                && (FileNames.name(earlier).equals(FileNames.name(source))
                        || !ProjectJson.named(earlier)
                        || FileNames.real(folder).equals(remembered));
    }
}
