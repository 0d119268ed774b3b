package hitsmith.ui.canvas;

import static org.assertj.core.api.Assertions.assertThat;

import hitsmith.Drawings;
import hitsmith.edit.Layer;
import hitsmith.edit.Selection;
import hitsmith.model.Box;
import hitsmith.model.BoxKind;
import hitsmith.model.Fighter;
import hitsmith.model.geometry.Shape;
import hitsmith.model.source.Slicing;
import hitsmith.ui.ModelTest;
import java.util.List;
import java.util.concurrent.TimeoutException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ClickModelTest extends ModelTest {
    private ClickModel model;

    @BeforeEach
    void takeTheHitTool() {
        model = new ClickModel(editor, view, jobs);
        open(Drawings.open(Drawings.strip(folder, "punch", 1, 22, 3), Slicing.AUTO));
        onUi(() -> {
            editor.select(Selection.of(0, 1));
            view.tool.set(new Layer.Boxes(BoxKind.HIT));
        });
    }

    @Test
    void aClickMakesTheBoxesThatThePreviewShowed() throws TimeoutException {
        onUi(() -> model.hover(editor.selection(), 52, 31, 4));
        await(() -> !model.previewOn(0, 1).isEmpty());
        List<Shape> shown = read(() -> model.previewOn(0, 1));

        onUi(() -> model.click(52, 31, 4));

        assertThat(Box.shapes(editor.work().frame().hitboxes())).isEqualTo(shown);
    }

    @Test
    void aClickBesideTheArtChangesNothing() {
        Fighter before = editor.fighter();

        onUi(() -> model.click(2, 2, 4));

        assertThat(editor.fighter()).isEqualTo(before);
        assertThat(editor.status.get()).startsWith("Drag to draw");
    }
}
