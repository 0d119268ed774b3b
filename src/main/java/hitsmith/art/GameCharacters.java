package hitsmith.art;

import static java.util.Objects.requireNonNullElse;

import hitsmith.art.exported.ExportRecord;
import hitsmith.art.format.ArtFile;
import hitsmith.art.godot.GodotFormat;
import hitsmith.io.FileNames;
import hitsmith.io.FileProblem;
import hitsmith.io.FileTree;
import hitsmith.model.Names;
import hitsmith.model.Words;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the characters in a game's project, so that they need not all be opened as one. */
public final class GameCharacters {
    /** {@code paths} are what to open for it. */
    public record Found(String name, List<Path> paths) {}

    private GameCharacters() {}

    public static boolean isGodotProject(Path file) {
        return FileNames.name(file).equals("project.godot") && Files.isRegularFile(file);
    }

    /** None unless this is the folder or the project file of a Godot, Unity or GameMaker game. */
    public static List<Found> in(Path opened) {
        boolean projectFile =
                isGodotProject(opened) || FileNames.extension(opened).equals("yyp");
        Path root = projectFile ? FileNames.folder(opened) : opened;
        String[] inside = requireNonNullElse(root.toFile().list(), new String[0]);
        if (List.of(inside).contains("project.godot")) {
            return each(root, "tscn", file -> new GodotFormat().meantAsArt(file));
        }
        if (List.of(inside).contains("ProjectSettings")
                || List.of(inside).contains("Assets")
                || FileNames.name(root).equals("Assets")) {
            List<Found> prefabs = each(
                    root,
                    "prefab",
                    file -> file.mentions("m_Controller: {fileID: 9100000")
                            || file.mentions("m_Controller: {fileID: 22100000")
                            || file.mentions("propertyPath: m_Controller"));
            return prefabs.isEmpty() ? each(root, "controller", file -> true) : prefabs;
        }
        return Stream.of(inside).anyMatch(name -> name.endsWith(".yyp"))
                ? spritesByName(root.resolve("sprites"))
                : List.of();
    }

    private static List<Found> each(Path root, String extension, Predicate<ArtFile> character) {
        return FileTree.files(root).stream()
                .filter(file -> FileNames.extension(file).equals(extension) && !ExportRecord.lists(file))
                .filter(file -> {
                    try {
                        return character.test(new ArtFile(file));
                    } catch (FileProblem unreadable) {
                        return false;
                    }
                })
                .map(file -> new Found(FileNames.relative(FileNames.real(root), file), List.of(file)))
                .sorted(Comparator.comparing(Found::name, FileNames.NATURAL))
                .toList();
    }

    /** GameMaker has no characters, only sprites with names such as {@code spr_hero_run} and {@code sHeroRun}. */
    private static List<Found> spritesByName(Path sprites) {
        Map<String, List<Path>> groups = Stream.of(
                        requireNonNullElse(sprites.toFile().listFiles(File::isDirectory), new File[0]))
                .map(File::toPath)
                .sorted()
                .collect(Collectors.groupingBy(
                        folder -> Names.words(FileNames.name(folder)).stream()
                                .dropWhile(word -> word.matches("s|sp|spr|sprite"))
                                .findFirst()
                                .orElse("sprite"),
                        TreeMap::new,
                        Collectors.toList()));
        return groups.entrySet().stream()
                .map(group -> new Found(
                        group.getKey() + " (" + Words.count(group.getValue().size(), "sprite") + ")", group.getValue()))
                .toList();
    }
}
