package hitsmith.export;

import static org.assertj.core.api.Assertions.assertThat;

import hitsmith.Drawings;
import hitsmith.model.Facing;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs Godot 4: {@code godot} on the PATH, or the command in HITSMITH_GODOT. */
class GodotTest extends EngineSuite {
    /** Every warning that Godot has on by default becomes an error. */
    private static final String STRICT = Stream.of(
                    "unassigned_variable",
                    "unassigned_variable_op_assign",
                    "unused_variable",
                    "unused_local_constant",
                    "unused_private_class_variable",
                    "unused_parameter",
                    "unused_signal",
                    "shadowed_variable",
                    "shadowed_variable_base_class",
                    "shadowed_global_identifier",
                    "unreachable_code",
                    "standalone_expression",
                    "standalone_ternary",
                    "incompatible_ternary",
                    "static_called_on_instance",
                    "redundant_await",
                    "integer_division",
                    "narrowing_conversion",
                    "int_as_enum_without_cast",
                    "int_as_enum_without_match",
                    "enum_variable_without_default",
                    "confusable_local_declaration",
                    "confusable_local_usage",
                    "confusable_capture_reassignment")
            .map(warning -> "gdscript/warnings/" + warning + "=2\n")
            .collect(Collectors.joining("", "\n[debug]\n", ""));

    private String godot(String... arguments) throws IOException, InterruptedException {
        String printed = run(Stream.concat(
                        Stream.of(
                                System.getenv().getOrDefault("HITSMITH_GODOT", "godot"),
                                "--headless",
                                "--path",
                                folder.toString()),
                        Stream.of(arguments))
                .toArray(String[]::new));
        assertThat(printed.lines()).as(printed).noneMatch(line -> line.matches("\\W*(ERROR|WARNING)\\b.*"));
        return printed;
    }

    private void imported() throws IOException, InterruptedException {
        Files.writeString(folder.resolve("project.godot"), STRICT, StandardOpenOption.APPEND);
        godot("--import");
    }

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
