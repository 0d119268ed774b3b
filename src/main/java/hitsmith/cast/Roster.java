package hitsmith.cast;

import hitsmith.art.ArtFolder;
import hitsmith.check.Checker;
import hitsmith.check.Finding;
import hitsmith.io.FileNames;
import hitsmith.io.FileProblem;
import hitsmith.io.Progress;
import hitsmith.model.Fighter;
import hitsmith.project.format.HitboxesJson;
import hitsmith.project.format.ProjectJson;
import hitsmith.project.store.OpenedProject;
import hitsmith.project.store.ProjectOpener;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A folder of projects. It needs no file of its own. */
public final class Roster {
    private static final int DEEPEST = 4;

    private Roster() {}

    /** The projects in and below a folder, in the order of their paths. Hidden folders are passed over. */
    public static List<Path> projects(Path folder) {
        return find(folder, ProjectJson::named, 0).toList();
    }

    private static Stream<Path> find(Path folder, Predicate<Path> wanted, int depth) {
        try (Stream<Path> inside = Files.list(folder)) {
            return inside
                    .filter(path -> !ArtFolder.hidden(path))
                    .sorted(Comparator.comparing(FileNames::name, FileNames.NATURAL))
                    .toList()
                    .stream()
                    .flatMap(path -> !Files.isDirectory(path)
                            ? Stream.of(FileNames.absolute(path)).filter(wanted)
                            : depth < DEEPEST && !Files.isSymbolicLink(path)
                                    ? find(path, wanted, depth + 1)
                                    : Stream.empty());
        } catch (IOException failure) {
            throw FileProblem.of(folder, "read", failure);
        }
    }

    /** Its projects, or if it has none, its hitboxes.json files. {@code unreadable} hears of each that is left out, and may throw. */
    public static List<Member> read(Path folder, Consumer<String> warnings, Consumer<FileProblem> unreadable) {
        if (!Files.isDirectory(folder)) {
            throw new FileProblem(
                    folder, Files.exists(folder) ? "a roster is a folder of projects" : "there is no such folder");
        }
        List<Path> projects = projects(folder);
        List<Path> files = !projects.isEmpty()
                ? projects
                : find(folder, path -> FileNames.name(path).equalsIgnoreCase(HitboxesJson.FILE_NAME), 0)
                        .toList();
        if (files.isEmpty()) {
            throw new FileProblem(
                    folder, "there is no ." + ProjectJson.EXTENSION + " project in this folder, or in those below it");
        }
        List<Member> members = new ArrayList<>();
        for (Path file : files) {
            try {
                Fighter fighter = ProjectOpener.withoutArt(file, warnings);
                members.add(new Member(fighter.name(), file, fighter));
            } catch (FileProblem problem) {
                unreadable.accept(problem);
            }
        }
        return members.stream()
                .map(one -> members.stream()
                                        .filter(other -> other.name().equals(one.name()))
                                        .count()
                                == 1
                        ? one
                        : new Member(
                                FileNames.relative(FileNames.absolute(folder), one.file())
                                        .replaceFirst("\\.\\w+$", ""),
                                one.file(),
                                one.fighter()))
                .toList();
    }

    /** A file that cannot be read is an error. */
    public static List<Member> read(Path folder, Consumer<String> warnings) {
        return read(folder, warnings, problem -> {
            throw problem;
        });
    }

    /** Gives the fighter in a file: as the roster has it, or else from the disk. */
    public static Function<Path, Fighter> opponents(List<Member> members) {
        return file -> members.stream()
                .filter(member -> FileNames.real(member.file()).equals(FileNames.real(file)))
                .findFirst()
                .map(Member::fighter)
                .orElseGet(() -> ProjectOpener.withoutArt(file, warning -> {}));
    }

    /** Each member's findings, in the members' order. Their art is read a few at a time, and let go. */
    public static List<List<Finding>> check(List<Member> members, Consumer<String> warnings, Progress progress) {
        AtomicInteger done = new AtomicInteger();
        return members.parallelStream()
                .map(member -> {
                    progress.report("Checking " + member.name(), done.getAndIncrement(), members.size());
                    OpenedProject opened = ProjectOpener.withArt(member.fighter(), Progress.NONE);
                    opened.warnings().forEach(warnings);
                    return Checker.check(
                            opened.project(),
                            members.stream().map(Member::fighter).toList(),
                            opponents(members),
                            Progress.NONE);
                })
                .toList();
    }
}
