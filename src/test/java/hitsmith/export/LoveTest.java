package hitsmith.export;

import static org.assertj.core.api.Assertions.assertThat;

import hitsmith.Drawings;
import hitsmith.model.Facing;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.StandardCopyOption;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class LoveTest extends EngineSuite {
    private String love(String main) throws IOException, InterruptedException {
        harness("love");
        Files.copy(
                HARNESSES.resolve("love").resolve(main),
                folder.resolve("main.lua"),
                StandardCopyOption.REPLACE_EXISTING);
        return run("xvfb-run", "-a", "love", ".");
    }

    @ParameterizedTest
    @EnumSource(Facing.class)
    void fighterHasTheSandboxsBoxes(Facing art) throws IOException, InterruptedException {
        Conformance suite = prepareFighter(target("love"), art, true);
        love("main.lua");
        assertFighter(suite);
    }

    @Test
    void fightFightsAsTheSandboxDoes() throws IOException, InterruptedException {
        prepareFights(target("love"));
        love("fights_main.lua");
        assertFights();
    }

    @ParameterizedTest
    @CsvSource({"fight, 'stab\t0\ttrue'", "fighter, 'stab\t8'"})
    void theReadmesExampleLandsAHit(String example, String printed) throws IOException, InterruptedException {
        example("love", "love/examples/" + example + ".lua", "example.lua");
        assertThat(love("example_main.lua")).contains(printed);
    }

    @ParameterizedTest
    @ValueSource(strings = {"monk", "scout"})
    void theDemoRuns(String sample) throws IOException, InterruptedException {
        export(Drawings.sample(sample), target("love").withDemo().orElseThrow());
        Files.move(folder.resolve("main.lua"), folder.resolve("example.lua"));
        assertThat(love("example_main.lua")).contains("done");
    }
}
