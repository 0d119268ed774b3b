package hitsmith.export;

import static org.assertj.core.api.Assertions.assertThat;

import hitsmith.model.Facing;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class GdxTest extends EngineSuite {

    /** Puts the classes in their package as the README says, compiles them as Java 8, and runs a harness. */
    private String play(String main) throws IOException, InterruptedException {
        List<String> arguments = new ArrayList<>(List.of("--release", "8", "-Xlint:all,-options,-path", "-Werror"));
        Files.createDirectory(folder.resolve("hitsmith"));
        for (String name : folder.toFile().list((in, name) -> name.endsWith(".java"))) {
            Path to = folder.resolve(name.endsWith("Example.java") ? name : "hitsmith/" + name);
            arguments.add(Files.move(folder.resolve(name), to).toString());
        }
        jdk("javac", arguments);
        harness("libgdx");
        return jdk("java", List.of(main));
    }

    @ParameterizedTest
    @EnumSource(Facing.class)
    void fighterHasTheSandboxsBoxes(Facing art) throws IOException, InterruptedException {
        Conformance suite = prepareFighter(target("libgdx"), art, true);
        harness("libgdx");
        jdk("javac", List.of("-d", ".", "Run.java", "HitsmithFighter.java"));
        jdk("java", List.of("Run"));
        assertFighter(suite);
    }

    @Test
    void fightFightsAsTheSandboxDoes() throws IOException, InterruptedException {
        prepareFights(target("libgdx"));
        play("Fights.java");
        assertFights();
    }

    @Test
    void theReleasedReadmesExamplesStillLandHits() throws IOException, InterruptedException {
        releasedExamples("libgdx", ".java");
        assertThat(play("Examples.java")).contains("[stab] 0 true", "[stab] 8");
    }

    @Test
    void theReadmesExamplesLandHits() throws IOException, InterruptedException {
        example("libgdx", "libgdx/examples/FightExample.java", "FightExample.java");
        example("libgdx", "libgdx/examples/FighterExample.java", "FighterExample.java");

        assertThat(play("Examples.java")).contains("[stab] 0 true", "[stab] 8", "drawn alike: true");
    }
}
