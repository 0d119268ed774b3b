package hitsmith.export;

import static org.assertj.core.api.Assertions.assertThat;

import hitsmith.Drawings;
import hitsmith.model.Facing;
import hitsmith.project.Project;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PhaserTest extends EngineSuite {
    private String node(String harness, String... arguments) throws IOException, InterruptedException {
        return run(Stream.concat(
                        Stream.of("node", HARNESSES.resolve("phaser/" + harness).toString()), Stream.of(arguments))
                .toArray(String[]::new));
    }

    @ParameterizedTest
    @CsvSource({"phaser3, RIGHT", "phaser3, LEFT", "phaser4, RIGHT", "phaser4, LEFT"})
    void fighterHasTheSandboxsBoxes(String version, Facing art) throws IOException, InterruptedException {
        Conformance suite = prepareFighter(target("phaser"), art, true);
        node("run.js", version);
        assertFighter(suite);
    }

    @Test
    void fightFightsAsTheSandboxDoes() throws IOException, InterruptedException {
        prepareFights(target("phaser"));
        node("fights.js");
        assertFights();
    }

    @ParameterizedTest
    @CsvSource({"phaser3, fight, stab 0 true", "phaser4, fight, stab 0 true", "phaser4, fighter, stab 8"})
    void theReadmesExampleLandsAHit(String version, String example, String printed)
            throws IOException, InterruptedException {
        example("phaser", "phaser/examples/" + example + ".js", "example.js");
        assertThat(node("example.js", version)).contains(printed);
    }

    @Test
    void theReleasedReadmesLoopStillLandsAHit() throws IOException, InterruptedException {
        export(Drawings.sample("knight"), target("phaser"));

        try (FileSystem released = FileSystems.newFileSystem(Path.of("src/test/resources/released/1.0.0/output.zip"))) {
            String loop = Files.readString(released.getPath("knight/phaser/README.md"))
                    .replaceFirst("(?s).*```js\n(.*)```.*", "$1");
            Files.writeString(
                    folder.resolve("example.js"),
                    loop.replace("NAME", "knight") + Files.readString(HARNESSES.resolve("phaser/released.js")));
        }
        assertThat(node("example.js", "phaser3")).contains("stab froze the enemy");
    }

    @ParameterizedTest
    @ValueSource(strings = {"phaser3", "phaser4"})
    void theTypesFitTheModulesAndTheExamples(String version) throws IOException, InterruptedException {
        Files.createDirectory(folder.resolve("examples"));
        for (String example : List.of("fight.js", "fighter.js")) {
            example("phaser", "phaser/examples/" + example, "examples/" + example);
        }
        node("types.js", version);
    }

    @ParameterizedTest
    @ValueSource(strings = {"monk", "scout"})
    void theDemoPlaysAloneFromDiskAndShowsNamesAsText(String sample) throws IOException, InterruptedException {
        String name = "</script><!-- <b>Zoé</b> {{modules}} $1";
        Project project = Drawings.sample(sample);
        export(
                project.with(project.fighter().withName(name)),
                target("phaser").withDemo().orElseThrow());
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                if (!file.endsWith("index.html")) {
                    Files.delete(file);
                }
            }
        }
        assertThat(node("demo.js", "1")).contains(name, "1: ", "J: ");
    }
}
