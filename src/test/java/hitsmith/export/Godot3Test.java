package hitsmith.export;

import static org.assertj.core.api.Assertions.assertThat;

import hitsmith.Drawings;
import hitsmith.model.Facing;
import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class Godot3Test extends EngineSuite {
    @ParameterizedTest
    @EnumSource(Facing.class)
    void fighterHasTheSandboxsBoxes(Facing art) throws IOException, InterruptedException {
        Conformance suite = prepareFighter(target("godot3"), art, true);
        harness("godot3");
        run("godot3-server", "--path", ".", "--editor", "--quit");
        run("godot3-server", "--path", ".", "--fixed-fps", "60", "-s", "run.gd");
        assertFighter(suite);
    }

    @Test
    void theReadmesExampleLandsAHit() throws IOException, InterruptedException {
        example("godot3", "godot3/examples/fighter.gd", "example.gd");

        harness("godot3");
        run("godot3-server", "--path", ".", "--editor", "--quit");
        assertThat(run("godot3-server", "--path", ".", "--fixed-fps", "60", "-s", "play.gd"))
                .contains("stab 8");
    }

    @Test
    void filesThatGodotSavedAgainAreStillReplaced() throws IOException, InterruptedException {
        export(Drawings.sample("knight"), target("godot3"));
        String before = Files.readString(folder.resolve("knight/knight.tscn"));
        harness("godot3");
        run("godot3-server", "--path", ".", "--editor", "--quit");
        run("godot3-server", "--path", ".", "-s", "save.gd");
        assertSavedAgainAndStillOurs("godot3", before);
    }
}
