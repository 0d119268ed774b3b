package hitsmith.export;

import static org.assertj.core.api.Assertions.assertThat;

import hitsmith.Drawings;
import hitsmith.model.Facing;
import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class GodotTest extends GodotSuite {

    private String script(String name) throws IOException, InterruptedException {
        harness("godot");
        imported();
        return godot("--fixed-fps", "60", "-s", name);
    }

    @ParameterizedTest
    @EnumSource(Facing.class)
    void fighterHasTheSandboxsBoxes(Facing art) throws IOException, InterruptedException {
        Conformance suite = prepareFighter(target("godot"), art, true);
        script("run.gd");
        assertFighter(suite);
    }

    @Test
    void fightFightsAsTheSandboxDoes() throws IOException, InterruptedException {
        prepareFights(target("godot"));
        script("fights.gd");
        assertFights();
    }

    @ParameterizedTest
    @CsvSource({"fight, 7 stab 0 true", "fighter, stab 8"})
    void theReadmesExampleLandsAHitAndSignalsIt(String example, String printed)
            throws IOException, InterruptedException {
        example("godot", "godot4/examples/" + example + ".gd", "example.gd");
        assertThat(script("play.gd")).contains(printed, "Hero hit", "Foe hurt", "Hero finished", "sensed");
    }

    @ParameterizedTest
    @ValueSource(strings = {"monk", "scout"})
    void theDemoRunsAndOpensInTheEditor(String sample) throws IOException, InterruptedException {
        export(Drawings.sample(sample), target("godot").withDemo().orElseThrow());
        imported();
        godot("--editor", "--quit-after", "30", "res://demo.tscn");
        assertThat(godot("--fixed-fps", "60", "--quit-after", "30")).contains("Godot Engine v4");
    }

    @Test
    void filesThatGodotSavedAgainAreStillReplaced() throws IOException, InterruptedException {
        export(Drawings.sample("knight"), target("godot"));
        String before = Files.readString(folder.resolve("knight/knight.tscn"));
        script("save.gd");
        assertSavedAgainAndStillOurs("godot", before);
    }
}
