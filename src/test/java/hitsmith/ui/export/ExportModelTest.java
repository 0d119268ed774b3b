package hitsmith.ui.export;

import static org.assertj.core.api.Assertions.assertThat;

import hitsmith.Fighters;
import hitsmith.export.Target;
import hitsmith.export.catalog.Targets;
import hitsmith.project.Project;
import hitsmith.ui.ModelTest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeoutException;
import org.junit.jupiter.api.Test;

class ExportModelTest extends ModelTest {
    private ExportModel model() {
        Target json = Targets.withId("json").orElseThrow();
        return read(() -> new ExportModel(
                Project.withoutArt(Fighters.with(Fighters.jab())), null, new Exporting.Destination(json, folder)));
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
}
