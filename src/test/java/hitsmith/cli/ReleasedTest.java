package hitsmith.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import hitsmith.art.image.Bitmap;
import hitsmith.art.image.ImageFile;
import hitsmith.art.image.Sprite;
import hitsmith.io.Progress;
import hitsmith.io.SafeWriter;
import hitsmith.model.Fighter;
import hitsmith.model.source.Fingerprint;
import hitsmith.project.store.OpenedProject;
import hitsmith.project.store.ProjectOpener;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds the two promises against what each release wrote. The fixtures are never regenerated. */
class ReleasedTest {
    private static final Path RELEASES = Path.of("src/test/resources/released");
    private static final Path FIRST = RELEASES.resolve("1.0.0");
    private static final List<String> TARGETS = List.of(
            "json",
            "spritelab",
            "strips",
            "godot",
            "godot3",
            "unity",
            "gamemaker",
            "phaser",
            "love",
            "libgdx",
            "report");

    /** Functions of a fight's own workings, which no doc named. */
    private static final Set<String> INNER =
            Set.of("along(", "div(", "indexOf(", "frameAt(", "hit(", "Allow(", "With(");

    @TempDir
    Path folder;

    private static FileSystem output(String release) throws IOException {
        return FileSystems.newFileSystem(RELEASES.resolve(release).resolve("output.zip"));
    }

    static Stream<Arguments> projects() {
        return Stream.of("1.0.0", "1.1.0", "2.0.0")
                .flatMap(release -> Stream.of(RELEASES.resolve(release)
                                .resolve("projects")
                                .toFile()
                                .list())
                        .filter(kind -> !kind.endsWith("uneven"))
                        .sorted()
                        .map(kind -> Arguments.of(release, kind)));
    }

    private static Path project(String release, String kind) {
        return RELEASES.resolve(release)
                .resolve("projects")
                .resolve(kind)
                .toFile()
                .listFiles((in, name) -> name.endsWith(".hitsmith"))[0]
                .toPath();
    }

    /** Releases before 2.0.0 wrote no stances. All else must be just as it was. */
    private void assertExported(String released) throws IOException {
        ObjectNode now = (ObjectNode)
                new ObjectMapper().readTree(folder.resolve("hitboxes.json").toFile());
        ObjectNode then = (ObjectNode) new ObjectMapper().readTree(released);
        assertThat(now.has("stances")).isTrue();
        then.putIfAbsent("stances", now.get("stances"));
        assertThat(now).isEqualTo(then);
    }

    @ParameterizedTest
    @MethodSource("projects")
    void aProjectOpensWholeWithItsArt(String release, String kind) throws IOException {
        Run run = Run.of("export", project(release, kind), "--to", "json", "-o", folder);

        assertThat(run.exit()).as(run.err()).isZero();
        assertThat(run.err().lines()).allMatch(line -> line.contains("set aside"));
        try (FileSystem output = output(release)) {
            assertExported(Files.readString(output.getPath(kind, "json/hitboxes.json")));
        }
    }

    @Test
    void pinsAndDismissalsStillHold() {
        Run run = Run.of("check", project("1.1.0", "worked"));

        assertThat(run.out().lines().filter(line -> !line.contains("set aside")))
                .containsExactly("2 findings");
        assertThat(ProjectOpener.openProject(project("1.1.0", "worked"), Progress.NONE)
                        .project()
                        .fighter()
                        .expectations())
                .hasSize(3);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"godot", "godot3", "unity", "gamemaker", "phaser", "love", "libgdx", "mugen", "report", "strips"
            })
    void aReleasedExportIsReplacedByTheSameFighterWithoutAQuestion(String target) throws IOException {
        try (FileSystem output = output("1.1.0")) {
            Path released = output.getPath("directions", target);
            for (String name : names(released)) {
                SafeWriter.write(folder.resolve(name), Files.readAllBytes(released.resolve(name)));
            }
        }

        Run run = Run.of("export", project("1.1.0", "directions"), "--to", target, "-o", folder);

        assertThat(run.exit()).as(run.err()).isZero();
        assertThat(names(folder)).noneMatch(name -> name.startsWith("directions_"));
    }

    @ParameterizedTest
    @CsvSource({"1.0.0,knight", "1.0.0,monk", "1.1.0,directions", "1.1.0,worked", "2.0.0,drafted"})
    void everyExportKeepsWhatWasReleased(String release, String kind) throws IOException {
        try (FileSystem output = output(release)) {
            assertEveryTargetKeeps(project(release, kind), output.getPath(kind), kind);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"godot", "unity", "gamemaker", "phaser", "love", "libgdx"})
    void everyLinkKeepsItsFilesItsFunctionsAndItsData(String target) throws IOException {
        assertThat(Run.of("export", project("2.0.0", "scene"), "--to", target, "--boxes-only", "-o", folder)
                        .exit())
                .isZero();
        try (FileSystem output = output("2.0.0")) {
            Path released = output.getPath("scene", "link-" + target);
            assertThat(names(folder)).containsAll(names(released));
            for (String name : names(released)) {
                if (name.endsWith(".json")) {
                    assertKeeps(name, Files.readString(folder.resolve(name)), Files.readString(released.resolve(name)));
                } else if (name.matches(".*\\.(lua|cs|java|gd|js|gml)")) {
                    assertThat(functions(folder.resolve(name))).as(name).containsAll(functions(released.resolve(name)));
                }
            }
        }
    }

    private void assertEveryTargetKeeps(Path project, Path output, String sample) throws IOException {
        for (String target : TARGETS) {
            Path released = output.resolve(target);
            assertThat(Run.of("export", project, "--to", target, "-o", folder.resolve(target))
                            .exit())
                    .isZero();

            // The changelog gives the upgrade step for Unity's slicer. No doc named Godot's list of strikes.
            List<String> kept = names(released).stream()
                    .filter(name -> !name.endsWith("HitsmithSlicer.cs") && !name.equals("hitsmith_struck.gd"))
                    .toList();
            assertThat(names(folder.resolve(target))).containsAll(kept);

            for (String name : kept) {
                if (name.matches(".*\\.(lua|cs|java|gd|js|gml)") && !name.startsWith(sample)) {
                    // A fight's functions may move between its parts, and gain an optional argument.
                    boolean fight =
                            name.matches("(hitsmith_(fight|body|impact|shot)\\..*|Fight/.*|(Body|FighterData)\\.java)");
                    assertThat(
                                    fight
                                            ? fightFunctions(folder.resolve(target), names(folder.resolve(target)))
                                            : functions(folder.resolve(target).resolve(name)))
                            .as(name)
                            .containsAll(
                                    fight
                                            ? fightFunctions(released, List.of(name)).stream()
                                                    .filter(function -> !INNER.contains(function))
                                                    .toList()
                                            : functions(released.resolve(name)));
                    continue;
                }
                // Godot 4's scene now refers to its data, and GodotTest runs it. PhaserTest checks the declarations.
                if (name.matches(".*\\.(png|gif)")) {
                    assertThat(content(folder.resolve(target).resolve(name)))
                            .as("%s: %s", target, name)
                            .isEqualTo(content(released.resolve(name)));
                } else if (!name.matches(".*(README\\.md|\\.d\\.ts|\\.yymps|\\.asmdef|package\\.json)")
                        && !(target.equals("godot") && name.endsWith(".tscn"))
                        && !name.endsWith(".hitsmith-export")) {
                    assertKeeps(
                            target + ": " + name,
                            Files.readString(folder.resolve(target).resolve(name)),
                            Files.readString(released.resolve(name)));
                }
            }
        }
    }

    private static List<String> names(Path root) throws IOException {
        try (Stream<Path> files = Files.walk(root)) {
            return files.filter(Files::isRegularFile)
                    .map(file -> root.relativize(file).toString().replace('\\', '/'))
                    .sorted()
                    .toList();
        }
    }

    /** A PNG's bytes depend on the system's zlib. */
    private static Object content(Path file) throws IOException {
        Bitmap image = ImageFile.decode(file, Files.readAllBytes(file));
        return List.of(image.area(), Sprite.of(image).fingerprint());
    }

    /** Keys and columns may be added. JSON must hold all that it did, and other text every word and number in order. */
    private static void assertKeeps(String what, String now, String released) throws IOException {
        if (released.startsWith("{")) {
            assertKeeps(what, new ObjectMapper().readTree(now), new ObjectMapper().readTree(released));
        } else {
            // A page keeps what a person reads on it, whatever its markup.
            Function<String, List<String>> words = text -> Pattern.compile("[^\\w+.-]+")
                    .splitAsStream(
                            what.endsWith(".html")
                                    ? text.replaceAll("(?s)<style>.*?</style>|<[^>]*>", " ")
                                            .strip()
                                    : text)
                    .toList();
            // A script's data is keyed, so its order is free.
            UnaryOperator<List<String>> order = what.matches(".*\\.(tres|tscn|lua)")
                    ? all -> all.stream().sorted().toList()
                    : all -> all;
            assertThat(order.apply(words.apply(now))).as(what).containsSubsequence(order.apply(words.apply(released)));
        }
    }

    private static void assertKeeps(String path, JsonNode now, JsonNode released) {
        if (released.isObject()) {
            released.properties()
                    .forEach(member ->
                            assertKeeps(path + "." + member.getKey(), now.path(member.getKey()), member.getValue()));
        } else if (released.isArray()) {
            assertThat(now.size()).as(path).isEqualTo(released.size());
            IntStream.range(0, now.size()).forEach(i -> assertKeeps(path + "[" + i + "]", now.get(i), released.get(i)));
        } else {
            assertThat(now.toString()).as(path).isEqualTo(released.toString());
        }
    }

    @Test
    void everyCommandPrintsWhatItDid() throws IOException {
        try (FileSystem output = output("1.0.0")) {
            assertCommandsPrint(output);
        }
    }

    private void assertCommandsPrint(FileSystem output) throws IOException {
        List<String> commands = Files.readAllLines(FIRST.resolve("commands.txt"));
        for (int i = 0; i < commands.size(); i++) {
            Run run = Run.of(Stream.of(commands.get(i).split(" ", -1))
                    .map(word -> word.startsWith("projects/") ? FIRST.resolve(word) : word)
                    .toArray());

            assertKeeps(commands.get(i), run.out(), Files.readString(output.getPath("commands", (i + 1) + ".txt")));
        }
        Run.of(
                "detect",
                FIRST.resolve("projects/folder/art"),
                "--method",
                "classic",
                "-o",
                folder.resolve("draft.json"));
        // A draft's stun now suits its move's length.
        assertKeeps(
                "detect",
                Files.readString(folder.resolve("draft.json")),
                Files.readString(output.getPath("commands/detect.json")).replaceAll("\"(hit|block)stun\": \\d+, ", ""));
    }

    private static List<String> fightFunctions(Path folder, List<String> files) throws IOException {
        List<String> all = new ArrayList<>();
        for (String file : files.stream()
                .filter(name -> name.matches(".*\\.(lua|cs|java|gd|js|gml)"))
                .toList()) {
            functions(folder.resolve(file)).stream()
                    .filter(function -> !file.endsWith(".js") || function.startsWith("export"))
                    .forEach(function -> all.add(function.replaceFirst("(?s).*?(\\w+)\\(.*", "$1(")));
        }
        return all;
    }

    /** A script may change, but not lose what games call. */
    private static List<String> functions(Path script) throws IOException {
        return Pattern.compile("(?m)^\\s*(?:public|function|func|static func|export)\\b[^({=;\\n]*\\([^)]*\\)")
                .matcher(Files.readString(script))
                .results()
                .filter(found -> !found.group().matches("(?s).*func(tion)? _.*"))
                .map(found -> found.group().strip().replaceAll(script.toString().endsWith(".gd") ? ": \\w+" : "^$", ""))
                .toList();
    }

    /** Today's readers would group the art of each of these in another way. */
    @ParameterizedTest
    @ValueSource(strings = {"beside", "numbered", "tagged", "cropped"})
    void aProjectKeepsItsAnimationsWhenItsArtIsReadBetter(String name) throws IOException {
        Path made = FIRST.resolve("reread").resolve(name);
        Run run = Run.of("export", made.resolve("hero.hitsmith"), "--to", "json", "-o", folder);
        assertThat(run.exit()).as(run.err()).isZero();
        assertExported(Files.readString(made.resolve("hitboxes.json")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"1.0.0/reread/uneven", "1.1.0/projects/first-edition-uneven"})
    void drawingsThatAreNowPlacedBetterTakeTheirBoxesAlong(String made) {
        OpenedProject opened =
                ProjectOpener.openProject(RELEASES.resolve(made).resolve("hero.hitsmith"), Progress.NONE);

        assertThat(seenFromTheDrawings(opened.project().fighter()))
                .isNotEmpty()
                .isEqualTo(seenFromTheDrawings(opened.stored()));
    }

    private static List<Object> seenFromTheDrawings(Fighter fighter) {
        return fighter.animations().stream()
                .<Object>flatMap(animation -> animation.frames().stream().map(frame -> {
                    Fingerprint drawing = fighter.sources().get(0).clips().stream()
                            .filter(clip -> clip.name().equals(animation.clip().name()))
                            .findFirst()
                            .orElseThrow()
                            .drawings()
                            .get(frame.drawing())
                            .fingerprint();
                    return List.of(
                            animation.name(),
                            drawing.hash(),
                            frame.ticks(),
                            frame.moved(-drawing.corner().x(), -drawing.corner().y())
                                    .boxSets());
                }))
                .toList();
    }
}
