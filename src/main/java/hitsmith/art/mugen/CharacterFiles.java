package hitsmith.art.mugen;

import static java.util.Objects.requireNonNullElse;

import hitsmith.io.FileNames;
import hitsmith.io.FileProblem;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The files of one character.
 *
 * @param states those that hold its states, with their HitDefs
 */
public record CharacterFiles(Path air, Path sprites, List<Path> states) {
    /** From its {@code .def}, or from its {@code .air}. */
    static CharacterFiles of(Path file) {
        if (FileNames.extension(file).equals("def")) {
            Sections.Section files = filesIn(file);
            return new CharacterFiles(needed(file, files, "anim"), needed(file, files, "sprite"), states(file, files));
        }
        List<Path> beside = Stream.of(
                        requireNonNullElse(FileNames.folder(file).toFile().listFiles(), new File[0]))
                .map(File::toPath)
                .filter(Files::isRegularFile)
                .sorted()
                .toList();
        List<Path> all = beside.stream()
                .filter(path -> FileNames.extension(path).equals("sff"))
                .toList();
        Optional<Path> def = beside.stream()
                .filter(path ->
                        FileNames.extension(path).equals("def") && path.toFile().length() > 0)
                .filter(path -> filesIn(path).get("anim").equalsIgnoreCase(FileNames.name(file)))
                .findFirst();
        Path sprites = all.stream()
                .filter(path -> FileNames.stem(path).equalsIgnoreCase(FileNames.stem(file)))
                .findFirst()
                .or(() -> def.flatMap(path -> named(path, filesIn(path).get("sprite"))))
                .or(() -> all.size() == 1 ? Optional.of(all.get(0)) : Optional.empty())
                .orElseThrow(() -> new FileProblem(
                        file, "its sprites were not found. Put " + FileNames.stem(file) + ".sff beside it"));
        return new CharacterFiles(
                file, sprites, def.map(path -> states(path, filesIn(path))).orElse(List.of()));
    }

    private static Sections.Section filesIn(Path def) {
        return Sections.read(def).stream()
                .filter(section -> section.heading().equals("files"))
                .findFirst()
                .orElse(new Sections.Section("", Map.of()));
    }

    private static Optional<Path> named(Path def, String name) {
        return Optional.of(name.replace('\\', '/'))
                .filter(text -> !text.isEmpty() && FileNames.local(text))
                .map(text -> FileNames.resolve(FileNames.folder(def), text))
                .filter(Files::isRegularFile);
    }

    private static Path needed(Path def, Sections.Section files, String key) {
        return named(def, files.get(key))
                .orElseThrow(() -> new FileProblem(
                        def,
                        "[Files] " + key,
                        files.get(key).isEmpty()
                                ? "is missing, so this is not a character's .def"
                                : "'" + files.get(key) + "' was not found"));
    }

    private static List<Path> states(Path def, Sections.Section files) {
        return files.settings().entrySet().stream()
                .filter(setting -> setting.getKey().matches("cns|st\\d*"))
                .flatMap(setting -> named(def, setting.getValue()).stream())
                .filter(path -> path.toFile().length() > 0)
                .distinct()
                .toList();
    }
}
