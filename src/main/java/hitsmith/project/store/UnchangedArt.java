package hitsmith.project.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import hitsmith.art.clip.ReadMemo;
import hitsmith.io.Build;
import hitsmith.io.FileContents;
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
            return note.get("project").text("").equals(subject(ProjectFile.asItIs(project)))
                            && note.get("stamps").members().entrySet().stream()
                                    .allMatch(file ->
                                            file.getValue().text("").equals(ReadMemo.stamp(Path.of(file.getKey()))))
                    ? Optional.of(ProjectJson.read(project, warnings))
                    : Optional.empty();
        } catch (FileProblem noNote) {
            return Optional.empty();
        }
    }

    /** Art that gave a warning, or that changed anything, must be read every time. */
    public void note(OpenedProject opened) {
        ProjectFile file = opened.file();
        if (file == null
                || !opened.warnings().isEmpty()
                || !opened.project().fighter().equals(opened.stored())) {
            return;
        }
        // A new file beside the art, such as an atlas, can change how that is read.
        Map<String, String> stamps = opened.project().art().stream()
                .flatMap(art -> art.files().stream())
                .flatMap(path -> Stream.of(path, Files.isDirectory(path) ? path : FileNames.folder(path)))
                .distinct()
                .collect(Collectors.toMap(Path::toString, ReadMemo::stamp));
        try {
            if (!stamps.containsValue("")) {
                SafeWriter.write(
                        noteOf(file.path()),
                        JsonObject.block()
                                .put("project", subject(file))
                                .put("stamps", JsonObject.line(stamps, stamp -> stamp))
                                .bytes());
            }
        } catch (FileProblem ignored) {
            // Without the note, the art is simply read again.
        }
    }

    private static String subject(ProjectFile file) {
        return Build.version() + " " + file.digest();
    }

    private Path noteOf(Path project) {
        return folder.resolve(
                FileContents.digest(FileNames.absolute(project).toString().getBytes(UTF_8))
                                .substring(0, 16) + ".json");
    }
}
