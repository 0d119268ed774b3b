package hitsmith.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hitsmith.Drawings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Exports that meet other fighters, the art, or what a killed export left. */
class SharedExportFolderTest {
    @TempDir
    Path folder;

    private Run export(String name, String target) {
        Path art = Drawings.strip(folder.resolve("art").resolve(name), "punch", 0, 20);
        return Run.of("export", art.getParent(), "--to", target, "-o", folder.resolve("out"));
    }

    private List<String> out(String ending) throws IOException {
        try (Stream<Path> files = Files.walk(folder.resolve("out"))) {
            return files.map(file ->
                            folder.resolve("out").relativize(file).toString().replace('\\', '/'))
                    .filter(name -> name.endsWith(ending))
                    .toList();
        }
    }

    @ParameterizedTest
    @CsvSource({"Zoé, Zoe, Zoe", "Ryu (alt), Ryu alt, Ryu_alt", "リュウ, Рю, unnamed"})
    void fightersWithAlikeNamesEachGetAFolderAndKeepIt(String first, String second, String released)
            throws IOException {
        export(first, "love");
        assertThat(export(second, "love").err()).contains(first, second);
        export(second, "love");
        export(first, "love");

        assertThat(out("data.lua")).hasSize(2);
        assertThat(folder.resolve("out").resolve(released).resolve("data.lua"))
                .content(UTF_8)
                .contains(first);
    }

    @Test
    void gameMakersSpritesDifferEvenWhenLongNamesStartAlike() throws IOException {
        export("the knight of the round table", "gamemaker");
        export("the knight of the round tower", "gamemaker");

        assertThat(out(".png"))
                .map(name -> name.replaceFirst(".*/", ""))
                .hasSize(2)
                .doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @CsvSource({"strips, art", "phaser, art", "libgdx, art/punch", "love, art/export", "report, art", "love, ."})
    void anExportAmongTheArtIsNotReadBackAsArt(String target, String where) throws IOException {
        FrameFolders hero = new FrameFolders(folder);
        Files.writeString(
                hero.project,
                Files.readString(hero.project).replace("\"hero\"", "\"art\"").replace("\"idle\": {", "\"rest\": {"));
        String before = Run.of("inspect", hero.project).out();

        for (int round = 0; round < 2; round++) {
            assertThat(Run.of("export", hero.project, "--to", target, "-o", folder.resolve(where))
                            .exit())
                    .isZero();
            assertThat(Run.of("inspect", hero.project)).isEqualTo(new Run(0, before, ""));
        }
    }

    @Test
    void exportedStripsCanStillBeOpenedAsArt() {
        export("hero", "strips");

        assertThat(Run.of("inspect", folder.resolve("out")).out()).contains("punch");
    }

    @Test
    void whatAKilledWriteLeftIsClearedByTheNext() throws IOException {
        export("hero", "love");
        Files.createFile(folder.resolve("out/hero/.hitsmith-1f3a9c.tmp"));

        export("hero", "love");

        assertThat(out(".tmp")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"godot, project.godot", "love, main.lua", "phaser, index.html"})
    void aDemoNeverReplacesAGamesOwnFiles(String target, String own, @TempDir Path game) throws IOException {
        Files.writeString(game.resolve(own), "mine");
        Run forced =
                Run.of("export", "sample-sprites/monk/monk.hitsmith", "--to", target, "--demo", "--force", "-o", game);
        assertThat(forced.exit()).isEqualTo(1);
        assertThat(forced.err()).contains(own, "a folder of its own");
        assertThat(game.resolve(own)).hasContent("mine");
    }
}
