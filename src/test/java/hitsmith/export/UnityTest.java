package hitsmith.export;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import hitsmith.Drawings;
import hitsmith.model.Facing;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Unity itself is not run. The core runs under Mono, and the rest against the stubs in src/test/engines/unity. */
class UnityTest extends EngineSuite {
    private void compile(String arguments) throws IOException, InterruptedException {
        run(("mcs -warnaserror -langversion:7 " + arguments).split(" ", -1));
    }

    @ParameterizedTest
    @EnumSource(Facing.class)
    void fighterHasTheSandboxsBoxesUnderMono(Facing art) throws IOException, InterruptedException {
        Conformance suite = prepareFighter(target("unity"), art, false);
        harness("unity");
        compile("-out:run.exe Run.cs Json.cs HitsmithCore.cs");
        run("mono", "run.exe");
        assertFighter(suite);
    }

    @Test
    void fightFightsAsTheSandboxDoesUnderMono() throws IOException, InterruptedException {
        prepareFights(target("unity"));
        harness("unity");
        compile("-checked -out:run.exe Fights.cs Json.cs HitsmithCore.cs Fight/*.cs");
        run("mono", "run.exe");
        assertFights();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void theReadmesExamplesLandHitsAgainstStubs(boolean released) throws IOException, InterruptedException {
        if (released) {
            releasedExamples("unity", ".cs");
        } else {
            example("unity", "unity/examples/FightExample.cs", "FightExample.cs");
            example("unity", "unity/examples/FighterExample.cs", "FighterExample.cs");
        }
        harness("unity");
        // The assemblies are split as the package splits them, so the game's one cannot lean on the editor.
        compile("-t:library UnityEngine.cs Json.cs -out:Engine.dll");
        compile("-t:library -r:Engine.dll UnityEditor.cs -out:Tools.dll");
        compile("-t:library -r:Engine.dll Hitsmith*.cs Fight/*.cs -out:Hitsmith.dll");
        compile("-t:library -r:Engine.dll,Tools.dll,Hitsmith.dll Editor/*.cs -out:Hitsmith.Editor.dll"
                + " -d:UNITY_2020_2_OR_NEWER,UNITY_2021_2_OR_NEWER");
        compile("-r:Engine.dll,Tools.dll,Hitsmith.dll,Hitsmith.Editor.dll Scene.cs FightExample.cs FighterExample.cs");

        assertThat(run("mono", "Scene.exe", "Fight")).contains("stab 0 True");
        assertThat(run("mono", "Scene.exe", "Fighter")).contains("stab 8\nstab 8");
        assertThat(run("mono", "Scene.exe", "LastTick")).contains("stab 8");
    }

    @Test
    void theFolderIsAPackageWhoseEditorCodeStaysOutOfBuilds() throws IOException {
        export(Drawings.sample("knight"), target("unity"));

        assertThat(json("package.json").path("name").asText()).isEqualTo("com.hitsmith.fighters");
        JsonNode editor = json("Editor/Hitsmith.Editor.asmdef");
        assertThat(editor.path("includePlatforms")).map(JsonNode::asText).containsExactly("Editor");
        assertThat(editor.path("references")).contains(json("Hitsmith.asmdef").path("name"));
        assertThat(folder.resolve("knight/knight.hitfighter")).isRegularFile();
    }

    private JsonNode json(String name) throws IOException {
        return new ObjectMapper().readTree(folder.resolve(name).toFile());
    }
}
