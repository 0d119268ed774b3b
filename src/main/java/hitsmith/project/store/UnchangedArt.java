package hitsmith.project.store;

import hitsmith.art.clip.ReadMemo;
import hitsmith.io.Build;
import hitsmith.io.FileNames;
import hitsmith.io.FileProblem;
import hitsmith.io.SafeWriter;
import hitsmith.io.json.JsonFile;
import hitsmith.io.json.JsonObject;
import hitsmith.io.json.JsonValue;
import hitsmith.model.Fighter;
import hitsmith.project.format.ProjectJson;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Notes that a project's art was as the project remembers it, so that a command which needs no pixels need not read it again until a file changes. */
public record UnchangedArt(Path folder) {
    /** The stored fighter, if neither its file nor any file or folder of its art has changed since they were noted. */
    public Optional<Fighter> fighter(Path project, Consumer<String> warnings) {
        try {
            JsonValue note = JsonFile.read(noteOf(project));
            return note.get("project").text("").equals(subject(project))
                            && note.get("stamps").members().entrySet().stream()
                                    .allMatch(file ->
                                            file.getValue().text("").equals(ReadMemo.stamp(Path.of(file.getKey()))))
                    ? Optional.of(ProjectJson.read(project, warnings))
                    : Optional.empty();
        } catch (FileProblem noNote) {
            return Optional.empty();
        }
    }

    /** Art that gave a warning, that changed anything, or that has been written since the opening was {@code begun}, must be read again. */
    public void note(OpenedProject opened, Instant begun) {
        ProjectFile file = opened.file();
        if (file == null
                || !opened.warnings().isEmpty()
                || !opened.project().fighter().equals(opened.stored())) {
            return;
        }
        // A new file beside the art, such as an atlas, can change how that is read.
        List<Path> paths = Stream.concat(
                        Stream.of(file.path()),
                        opened.project().art().stream()
                                .flatMap(art -> art.files().stream())
                                .flatMap(path ->
                                        Stream.of(path, Files.isDirectory(path) ? path : FileNames.folder(path))))
                .distinct()
                .toList();
        Map<String, String> stamps = paths.stream().collect(Collectors.toMap(Path::toString, ReadMemo::stamp));
        try {
            if (!stamps.containsValue("")
                    && paths.stream().allMatch(path -> path.toFile().lastModified() < begun.toEpochMilli())) {
                SafeWriter.write(
                        noteOf(file.path()),
                        JsonObject.block()
                                .put("project", subject(file.path()))
                                .put("stamps", JsonObject.line(stamps, stamp -> stamp))
                                .bytes());
            }
        } catch (FileProblem ignored) {
            // Without the note, the art is simply read again.
        }
    }

    private static String subject(Path project) {
        return Build.version() + " " + FileNames.absolute(project);
    }

    private Path noteOf(Path project) {
        return folder.resolve(
                Integer.toHexString(FileNames.absolute(project).toString().hashCode()) + ".json");
    }
}
