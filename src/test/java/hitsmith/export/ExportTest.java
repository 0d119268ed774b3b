package hitsmith.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hitsmith.Drawings;
import hitsmith.Fighters;
import hitsmith.edit.EditState;
import hitsmith.edit.FrameEdits;
import hitsmith.edit.Selection;
import hitsmith.export.catalog.Targets;
import hitsmith.export.engine.GameMakerExport;
import hitsmith.export.engine.LoveExport;
import hitsmith.io.FileContents;
import hitsmith.io.Progress;
import hitsmith.model.Facing;
import hitsmith.model.source.Slicing;
import hitsmith.project.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ExportTest {
    private static final Project AWKWARD = new Conformance(Facing.RIGHT, false).project();

    @TempDir
    Path folder;

    static List<Target> targets() {
        return Targets.ALL;
    }

    static Stream<Target> targetsWithBoxes() {
        return Targets.ALL.stream().filter(target -> !(target instanceof StripsExport));
    }

    private List<Path> export(Project project, Target target) {
        ExportFolder out = new ExportFolder(folder);
        ExportPlan plan = out.plan(project, null, target);
        return out.write(plan, any -> false, Progress.NONE);
    }

    @ParameterizedTest
    @MethodSource("targets")
    void awkwardNamesStayDistinctInsideTheFolderAndOutOfTheScripts(Target target) {
        Project project = AWKWARD.with(
                AWKWARD.fighter().withName("../CON \"é\"").withAnimation(1, animation -> animation.withName("nul")));
        List<Path> files = export(project, target);
        assertThat(files).allMatch(file -> file.normalize().startsWith(folder) && Files.isRegularFile(file));
        assertThat(files.stream().map(file -> folder.relativize(file).toString().toLowerCase(Locale.ROOT)))
                .doesNotHaveDuplicates()
                .allMatch(name -> name.matches("[a-z0-9_./-]+") && !name.matches("(.*/)?nul\\..*"));
        Function<Project, List<String>> scripts = of -> target.bundle(of, "hero").entries().stream()
                .filter(entry -> entry.script() && !entry.name().startsWith("hero/"))
                .map(entry -> FileContents.digest(entry.content()))
                .toList();
        assertThat(scripts.apply(project)).isEqualTo(scripts.apply(Drawings.sample("monk")));
    }

    @ParameterizedTest
    @MethodSource("targetsWithBoxes")
    void boxesExportWithoutArtAndAlwaysToTheSameBytes(Target target) {
        Project bare = Project.withoutArt(Fighters.with(Fighters.jab(), Fighters.move("emptied")));
        Supplier<List<String>> digests = () -> target.bundle(bare, "hero").entries().stream()
                .map(entry -> FileContents.digest(entry.content()))
                .toList();
        assertThat(digests.get()).isNotEmpty().isEqualTo(digests.get());
    }

    @Test
    void aScriptThatTheUserChangedIsKeptAndAnUntouchedOneIsNoObstacle() throws IOException {
        export(AWKWARD, new LoveExport(false));
        Files.writeString(
                folder.resolve("hitsmith_love.lua"),
                Files.readString(folder.resolve("hitsmith_love.lua")).replace("\n", "\r\n"));
        Files.writeString(folder.resolve("hitsmith.lua"), "-- mine");
        assertThat(new ExportFolder(folder)
                        .plan(AWKWARD, null, new LoveExport(false))
                        .obstacles())
                .extracting(Obstacle::name)
                .containsExactly("hitsmith.lua");
        export(AWKWARD, new LoveExport(false));
        assertThat(folder.resolve("hitsmith.lua")).hasContent("-- mine");
        assertThat(new ExportFolder(folder)
                        .plan(AWKWARD, null, new LoveExport(false))
                        .obstacles())
                .extracting(Obstacle::name)
                .containsExactly("hitsmith.lua");
    }

    @Test
    void aLongerStripTakesTheOldOnesPlace() {
        export(AWKWARD, new GameMakerExport());
        export(
                AWKWARD.with(FrameEdits.repeat(new EditState(AWKWARD.fighter(), Selection.START))
                        .fighter()),
                new GameMakerExport());
        assertThat(folder.resolve("hero").toFile().list())
                .contains("spr_hero_idle_strip4.png")
                .doesNotContain("spr_hero_idle_strip3.png");
    }

    @Test
    void aGameMakerPackageIsTheSameEachTimeAndKeepsItsNamesAfterAnEdit() throws IOException {
        Path file = folder.resolve("hero/hero.yymps");
        export(AWKWARD, new GameMakerExport());
        byte[] first = Files.readAllBytes(file);
        List<String> names = namesIn(file);
        export(AWKWARD, new GameMakerExport());
        assertThat(file).hasBinaryContent(first);
        export(
                AWKWARD.with(FrameEdits.repeat(new EditState(AWKWARD.fighter(), Selection.START))
                        .fighter()),
                new GameMakerExport());
        assertThat(namesIn(file)).containsAll(names).hasSize(names.size() + 2);
    }

    private static List<String> namesIn(Path zip) throws IOException {
        try (ZipFile open = new ZipFile(zip.toFile())) {
            assertThat(open.stream()).allMatch(entry -> entry.getTimeLocal().getYear() == 2000);
            return open.stream().map(ZipEntry::getName).toList();
        }
    }

    @Test
    void theProjectsOwnArtIsNeverReplaced() {
        Project project = Drawings.open(Drawings.strip(folder, "punch", 0, 20), Slicing.AUTO);
        assertThatThrownBy(() -> export(project, new StripsExport())).hasMessageContaining("own art");
    }

    @Test
    void aGodotSceneThatAUserHasChangedSurvivesWithFreshData() throws IOException {
        Project knight = Drawings.sample("knight");
        Target godot = Targets.withId("godot").orElseThrow();
        Path scene = folder.resolve("knight/knight.tscn");
        export(knight, godot);
        Files.writeString(
                scene, "\n[node name=\"Shadow\" type=\"Sprite2D\" parent=\".\"]\n", StandardOpenOption.APPEND);
        export(knight.with(knight.fighter().withTickRate(50)), godot);

        assertThat(scene).content().contains("Shadow");
        assertThat(folder.resolve("knight/data.tres")).content().contains("\"tickRate\": 50");

        Files.writeString(scene, "data = {}");
        assertThatThrownBy(() -> export(knight, godot))
                .as("a scene that no longer uses the data is neither replaced nor left stale")
                .hasMessageContaining("you have changed");
    }
}
