package hitsmith.ui.importer;

import static org.assertj.core.api.Assertions.assertThat;

import hitsmith.Drawings;
import hitsmith.art.image.Bitmap;
import hitsmith.model.source.Grid;
import hitsmith.model.source.Slicing;
import hitsmith.ui.ModelTest;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeoutException;
import org.junit.jupiter.api.Test;

class ImportModelTest extends ModelTest {
    @Test
    void aRenamedRowIsKeptAndCanBeUndone() throws TimeoutException {
        Grid grid = Grid.of(Drawings.CELL, Drawings.CELL);
        Bitmap sheet = Drawings.sheet(List.of(Drawings.poses(1, 2, 3), Drawings.poses(4, 22, 5)), grid);
        ImportModel model =
                read(() -> new ImportModel(folder.resolve("hero.png"), sheet, Slicing.AUTO.withGrid(grid), Map.of()));
        await(model::ready);
        assertThat(model.clips()).hasSize(2);

        onUi(() -> model.rename(1, "punch"));
        await(model::ready);
        assertThat(model.result().names()).contains("punch");

        onUi(model::undo);
        await(model::ready);
        assertThat(model.name(1)).isNotEqualTo("punch");
    }
}
