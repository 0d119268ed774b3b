package hitsmith.ui.export;

import static org.assertj.core.api.Assertions.assertThat;

import hitsmith.Drawings;
import hitsmith.Fighters;
import hitsmith.export.Link;
import hitsmith.export.Target;
import hitsmith.export.catalog.Targets;
import hitsmith.export.engine.GodotExport;
import hitsmith.export.link.GodotLink;
import hitsmith.model.source.Slicing;
import hitsmith.project.Project;
import hitsmith.ui.ModelTest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeoutException;
import org.junit.jupiter.api.Test;

class ExportModelTest extends ModelTest {
    private ExportModel model() {
        Target json = Targets.withId("json").orElseThrow();
        return read(() -> new ExportModel(
                Project.withoutArt(Fighters.with(Fighters.jab())),
                null,
                new Exporting.Destination(json, folder, false),
                folder));
    }

    @Test
    void aFileInTheWayIsNamedBeforeAnythingIsWritten() throws IOException, TimeoutException {
        Path mine = Files.writeString(folder.resolve("hitboxes.json"), "mine");

        ExportModel model = model();

        await(() -> !model.working());
        assertThat(model.files()).containsExactly("hitboxes.json");
        assertThat(model.warnings()).singleElement().asString().contains("hitboxes.json");
        assertThat(mine).hasContent("mine");
    }

    @Test
    void withNoFolderThereIsNothingToChoose() {
        ExportModel model = model();

        onUi(() -> model.setFolder(" "));

        assertThat(model.choice()).isNull();
    }

    @Test
    void artInAnEnginesProjectIsOfferedItsLinkAndTheFolderFollowsUntilOneIsTyped() throws IOException {
        Files.writeString(folder.resolve("project.godot"), "config_version=5\n");
        Project project = Drawings.open(Drawings.strip(folder.resolve("art"), "punch", 1, 20), Slicing.AUTO);
        Link link = Targets.linkFor(project).orElseThrow();
        Path home = folder.resolve("addons/hitsmith");
        ExportModel model = read(() -> new ExportModel(
                project,
                null,
                new Exporting.Destination(link, link.home(project).orElseThrow(), true),
                folder.resolve("usual")));

        assertThat(model.choice()).isEqualTo(new Exporting.Destination(model.target(), home, true));
        assertThat(model.target()).isInstanceOf(GodotLink.class);
        onUi(() -> model.setWay(Way.FIGHT));
        assertThat(List.of(model.target(), model.folder(), model.offersDemo()))
                .containsExactly(new GodotExport(4, false), folder.resolve("usual"), true);
        onUi(() -> {
            model.setFolder(folder.toString());
            model.setWay(Way.LINK);
            model.setEngine(Targets.withId("json").orElseThrow());
        });
        assertThat(List.of(model.way(), model.folder())).containsExactly(Way.FIGHTER, folder);
    }
}
