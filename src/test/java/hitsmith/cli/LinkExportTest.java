package hitsmith.cli;

import static org.assertj.core.api.Assertions.assertThat;

import hitsmith.Drawings;
import hitsmith.art.image.ImageFile;
import hitsmith.export.link.GodotLink;
import hitsmith.export.link.UnityLink;
import hitsmith.io.FileTree;
import hitsmith.model.Animation;
import hitsmith.model.Fighter;
import hitsmith.model.Hit;
import hitsmith.model.source.Slicing;
import hitsmith.project.Project;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What {@code export --boxes-only} writes and says. The engine suite plays it. */
class LinkExportTest {
    private static final Path KNIGHT = Path.of("sample-sprites/knight/knight.hitsmith");

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"godot", "unity", "gamemaker", "phaser", "love", "libgdx"})
    void aLinkCopiesNoArtSaysItsLastStepOnceAndLiesBesideAWholeCharacter(String engine) {
        Run first = Run.of("export", KNIGHT, "--to", engine, "--boxes-only", "-o", folder);

        assertThat(first.out().lines())
                .satisfiesExactly(
                        line -> assertThat(line).matches("Exported \\d files to .*"),
                        line -> assertThat(line).startsWith("One step is left."));
        assertThat(FileTree.files(folder)).noneMatch(ImageFile::named);
        assertThat(Run.of("export", KNIGHT, "--to", engine, "-o", folder).err())
                .doesNotContain("kept", "nothing was written");
        assertThat(Run.of("export", KNIGHT, "--to", engine, "--boxes-only", "-o", folder)
                        .out()
                        .lines())
                .hasSize(1);
    }

    @Test
    void aTargetWithNoLinkNamesThoseThatHaveOne() {
        assertThat(Run.of("export", KNIGHT, "--to", "json", "--boxes-only", "-o", folder)
                        .err())
                .contains("--boxes-only is for godot, unity");
        assertThat(Run.of("export", KNIGHT, "--to", "mugen", "--boxes-only", "-o", folder)
                        .err())
                .contains("no .air to send boxes to");
    }

    @Test
    void anEngineThatOnlyPacesItsAnimationsNamesThoseThatWereReordered() {
        Project read = Drawings.open(Drawings.strip(folder, "punch", 1, 20, 2), Slicing.AUTO);
        Project reordered = read.with(read.fighter().withFramesArranged(0, List.of(0, 2, 1)));

        assertThat(new UnityLink().bundle(reordered, "hero").losses())
                .singleElement()
                .asString()
                .endsWith("order of frames: punch.");
        assertThat(new GodotLink().bundle(reordered, "hero").losses()).isEmpty();
    }

    @Test
    void newArtIsAMugenCharacterWithItsHitsAndTheCommonActions() throws IOException {
        Fighter knight = Drawings.sample("knight").fighter();
        Run.of("export", KNIGHT, "--to", "mugen", "-o", folder);
        Fighter back =
                Drawings.open(folder.resolve("knight/knight.def"), Slicing.AUTO).fighter();
        Function<Stream<Hit>, List<Object>> numbers = all -> all.<Object>map(hit ->
                        List.of(hit.damage(), hit.chip(), hit.hitstun(), hit.blockstun(), hit.hitstop(), hit.guard()))
                .toList();

        assertThat(numbers.apply(back.animations().stream().flatMap(one -> one.hits().stream())))
                .isNotEmpty()
                .isEqualTo(numbers.apply(knight.animations().stream()
                        .filter(one -> one.frames().stream()
                                .allMatch(frame -> frame.projectiles().isEmpty()))
                        .flatMap(one -> one.dealtHits().stream())));
        assertThat(back.animations()).filteredOn(Animation::air).hasSize(1);
        assertThat(back.names())
                .map(name -> Integer.valueOf(name.split(" ", 2)[0]))
                .contains(0, 5, 10, 11, 12, 20, 21, 40, 41, 47, 120, 130, 140, 150, 5000, 5030, 5050, 5110, 5120);
        assertThat(folder.resolve("knight/knight.cmd"))
                .content()
                .contains("[Statedef -1]", "name = \"holdfwd\"", "name = \"recovery\"", "value = 200");
    }

    @Test
    void aMugenCharacterHasTheFightersHealth() {
        Run.of("export", KNIGHT, "--to", "mugen", "-o", folder);
        Run.of("export", "sample-sprites/ambush/slime/slime.hitsmith", "--to", "mugen", "-o", folder);

        assertThat(folder.resolve("knight/knight.cns")).content().containsPattern("life = 1000\\s");
        assertThat(folder.resolve("slime/slime.cns")).content().containsPattern("life = 30\\s");
    }
}
