package hitsmith.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hitsmith.Drawings;
import hitsmith.export.catalog.Targets;
import hitsmith.io.FileContents;
import hitsmith.io.FileNames;
import hitsmith.io.Progress;
import hitsmith.model.Facing;
import hitsmith.project.Project;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;

/** What every engine's tests are made of. A missing engine is a failure. */
@org.junit.jupiter.api.Tag("engines")
abstract class EngineSuite {
    static final Path HARNESSES = Path.of("src/test/engines").toAbsolutePath();

    @TempDir
    Path folder;

    static Target target(String id) {
        return Targets.withId(id).orElseThrow();
    }

    void export(Project project, Target target) {
        ExportFolder out = new ExportFolder(folder);
        out.write(out.plan(project, null, target), any -> true, Progress.NONE);
    }

    /** Copies the files of a folder of {@code src/test/engines}. */
    void harness(String name) throws IOException {
        try (Stream<Path> files = Files.list(HARNESSES.resolve(name))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Files.copy(file, folder.resolve(FileNames.name(file)), StandardCopyOption.REPLACE_EXISTING);
            }
        }
    }

    /** Exports the knight, and writes one of a README's examples for its stab. The README must hold that file. */
    void example(String target, String resource, String to) throws IOException {
        export(Drawings.sample("knight"), target(target));
        String code = FileContents.resourceText("export/" + resource);
        assertThat(folder.resolve("README.md")).content(UTF_8).contains(code.strip());
        Files.writeString(folder.resolve(to), code.replace("NAME", "knight").replace("MOVE", "stab"));
    }

    /** Writes the examples that the last release's README had, for the knight's stab. */
    void releasedExamples(String target, String extension) throws IOException {
        export(Drawings.sample("knight"), target(target));
        try (FileSystem released = FileSystems.newFileSystem(Path.of("src/test/resources/released/1.1.0/output.zip"))) {
            Matcher example = Pattern.compile("(?s)```\\w+\n(.*?class (\\w+).*?)```")
                    .matcher(Files.readString(released.getPath("worked", target, "README.md")));
            while (example.find()) {
                Files.writeString(
                        folder.resolve(example.group(2) + extension),
                        example.group(1).replace("NAME", "knight").replace("MOVE", "stab"));
            }
        }
    }

    /** Returns what the command printed. */
    String run(String... command) throws IOException, InterruptedException {
        Path log = folder.resolve("engine.log");
        Process engine = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        boolean ended = engine.waitFor(10, TimeUnit.MINUTES);
        engine.descendants().forEach(ProcessHandle::destroyForcibly);
        String printed = Files.readString(log);
        assertThat(ended ? engine.exitValue() : engine.destroyForcibly().waitFor())
                .as(printed)
                .isZero();
        assertThat(printed.lines()
                        .dropWhile(line -> !line.contains("SCRIPT ERROR"))
                        .limit(8))
                .isEmpty();
        return printed;
    }

    /** Exports {@link Conformance}'s fighter as hero, with its script.txt. The engine is to write trace.txt. */
    Conformance prepareFighter(Target target, Facing art, boolean renders) throws IOException {
        Conformance suite = new Conformance(art, renders);
        export(suite.project(), target);
        Files.write(folder.resolve("script.txt"), suite.script);
        return suite;
    }

    void assertFighter(Conformance suite) throws IOException {
        assertTrace("trace.txt", suite.expected);
    }

    /** Exports {@link FightScript}'s fighters as f0, f1 and so on, with its fights.txt. The engine is to write fights-trace.txt. */
    void prepareFights(Target target) throws IOException {
        for (int i = 0; i < FightScript.ALL.fighters.size(); i++) {
            export(Project.withoutArt(FightScript.ALL.fighters.get(i).withName("f" + i)), target);
        }
        Files.write(folder.resolve("fights.txt"), FightScript.ALL.script);
    }

    void assertFights() throws IOException {
        assertTrace("fights-trace.txt", FightScript.ALL.expected);
    }

    private void assertTrace(String name, List<String> expected) throws IOException {
        List<String> trace = Files.readAllLines(folder.resolve(name));
        IntStream.range(0, Math.min(trace.size(), expected.size()))
                .filter(update -> !trace.get(update).equals(expected.get(update)))
                .findFirst()
                .ifPresent(update -> assertThat(trace.get(update))
                        .as("update %d, after %s", update, expected.get(Math.max(0, update - 1)))
                        .isEqualTo(expected.get(update)));
        assertThat(trace.size()).isEqualTo(expected.size());
    }

    /** After the engine has saved the knight's files again, they are still Hitsmith's. A person's change to them is not. */
    void assertSavedAgainAndStillOurs(String target, String before) throws IOException {
        Path scene = folder.resolve("knight/knight.tscn");
        Project knight = Drawings.sample("knight");
        Supplier<List<Obstacle>> obstacles = () -> new ExportFolder(folder)
                .plan(knight.with(knight.fighter().withoutAnimations(List.of(1))), null, target(target))
                .obstacles();

        assertThat(Files.readString(scene)).isNotEqualTo(before);
        assertThat(obstacles.get()).isEmpty();

        Path frames = scene.resolveSibling("frames.tres");
        Files.writeString(frames, Files.readString(frames).replace("\"loop\": true", "\"loop\": false"));
        assertThat(obstacles.get()).extracting(Obstacle::name).containsExactly("knight/frames.tres");
    }

    /** Runs one of the JDK's tools with libGDX on its class path. */
    String jdk(String tool, List<String> arguments) throws IOException, InterruptedException {
        String libraries = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .filter(jar -> jar.contains("gdx"))
                .collect(Collectors.joining(File.pathSeparator, "." + File.pathSeparator, ""));
        String program = Path.of(System.getProperty("java.home"), "bin", tool).toString();
        return run(Stream.concat(Stream.of(program, "-cp", libraries), arguments.stream())
                .toArray(String[]::new));
    }
}
