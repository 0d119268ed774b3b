package hitsmith.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hitsmith.Drawings;
import hitsmith.Fighters;
import hitsmith.io.SafeWriter;
import hitsmith.model.Fighter;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A file is replaced only if Hitsmith wrote it, it is not another fighter's, and no person has changed it since. */
class OthersFilesTest {
    private static final Path MONK = Path.of("sample-sprites/monk/monk.hitsmith");
    private static final Path KNIGHT = Path.of("sample-sprites/knight/knight.hitsmith");

    @TempDir
    Path folder;

    private Run export(Path project, String target, String... flags) {
        return Run.of(Stream.concat(
                        Stream.of("export", project, "--to", target, "-o", folder.resolve("out")), Stream.of(flags))
                .toArray());
    }

    @ParameterizedTest
    @CsvSource({
        "json,hitboxes.json",
        "strips,jab_strip4.png",
        "mugen,monk/monk.air",
        "love,monk/data.lua",
        "report,jab.gif"
    })
    void aFileThatHitsmithDidNotWriteStopsTheExportUntilItIsForced(String target, String name) {
        Path mine = folder.resolve("out").resolve(name);
        SafeWriter.write(mine, "mine".getBytes(UTF_8));

        Run refused = export(MONK, target);

        assertThat(refused.exit()).isEqualTo(1);
        assertThat(refused.err()).contains(mine.getFileName().toString(), "--force");
        assertThat(mine).hasContent("mine");
        assertThat(export(MONK, target, "--force").exit()).isZero();
        assertThat(mine.toFile().length()).isGreaterThan(4);
    }

    @ParameterizedTest
    @ValueSource(strings = {"json", "spritelab", "strips", "report"})
    void anotherFightersFilesAreKept(String target) {
        assertThat(export(MONK, target).exit()).isZero();

        Run refused = export(KNIGHT, target);

        assertThat(refused.exit()).isEqualTo(1);
        assertThat(refused.err()).contains("belongs to 'monk'");
        assertThat(export(MONK, target).exit()).isZero();
    }

    @Test
    void twoFightersOfOneNameGetAFolderEach() {
        for (String move : List.of("jab", "stab")) {
            Path project = folder.resolve(move).resolve("hero.hitsmith");
            Drawings.strip(folder.resolve(move).resolve("sprites"), move, 1, 17 + move.length(), 2);
            Run.of("detect", project.resolveSibling("sprites"), "--method", "classic", "-o", project);
            assertThat(export(project, "love").exit()).isZero();
        }

        assertThat(folder.resolve("out").toFile().listFiles(File::isDirectory)).hasSize(2);
        assertThat(folder.resolve("out/sprites/data.lua")).content(UTF_8).contains("\"jab\"");
    }

    @Test
    void aProjectThatWasMovedAndRenamedStillOwnsItsExport() throws IOException {
        Fighter fighter = Fighters.with(Fighters.jab()).identified();
        Path first = Fighters.save(fighter, folder.resolve("a/hero.hitsmith")).path();
        assertThat(export(first, "json").exit()).isZero();
        Files.delete(first);

        Run run = export(
                Fighters.save(fighter.withName("other"), folder.resolve("b/other.hitsmith"))
                        .path(),
                "json");

        assertThat(run.exit()).as(run.err()).isZero();
        assertThat(folder.resolve("out/hitboxes.json")).content(UTF_8).contains("\"other\"");
    }

    @Test
    void detectReplacesItsOwnDraftButNotOneThatWasEdited() throws IOException {
        Path art = Drawings.strip(folder, "jab", 1, 20, 2);
        Path json = folder.resolve("hitboxes.json");
        Run.of("detect", art, "--method", "classic", "-o", json);
        assertThat(Run.of("detect", art, "--method", "classic", "--fps", 12, "-o", json)
                        .exit())
                .isZero();
        Files.writeString(json, Files.readString(json).replace("\"damage\": 10", "\"damage\": 77"));

        assertThat(Run.of("detect", art, "--method", "classic", "-o", json).err())
                .contains("you have changed this file", "--force");

        assertThat(json).content(UTF_8).contains("77");
    }

    @Test
    void aSitesOwnIndexIsKept() {
        Path index = folder.resolve("site/index.html");
        SafeWriter.write(index, "mine".getBytes(UTF_8));

        assertThat(Run.of("export", "--roster", "sample-sprites/scout", "--to", "report", "-o", index.getParent())
                        .exit())
                .isEqualTo(1);

        assertThat(index).hasContent("mine");
    }

    @Test
    void aDraftOfTheArtDoesNotReplaceItsProjectsExport() {
        Path art = Drawings.strip(folder, "jab", 1, 20, 2);
        Path project = folder.resolve("jab.hitsmith");
        Run.of("detect", art, "--method", "classic", "--fps", 20, "-o", project);
        export(project, "json");

        assertThat(Run.of("detect", art, "--method", "classic", "-o", folder.resolve("out/hitboxes.json"))
                        .exit())
                .isEqualTo(1);
    }

    @Test
    void aNamesakeDoesNotReplaceWhatAnEarlierReleaseExported() throws IOException {
        export(
                Fighters.save(Drawings.sample("monk").fighter().withName("hero"), folder.resolve("a.hitsmith"))
                        .path(),
                "love");
        Path record = folder.resolve("out/.hitsmith-export");
        Files.writeString(record, Files.readString(record).replaceAll(", \"(fighter|from)\": \"[^\"]*\"", ""));

        Run run = export(
                Fighters.save(Drawings.sample("knight").fighter().withName("hero"), folder.resolve("b.hitsmith"))
                        .path(),
                "love");

        assertThat(run.exit()).isEqualTo(1);
        assertThat(folder.resolve("out/hero/data.lua")).content(UTF_8).contains("\"jab\"");
        assertThat(export(folder.resolve("a.hitsmith"), "love").exit()).isZero();
    }
}
