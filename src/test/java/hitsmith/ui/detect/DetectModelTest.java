package hitsmith.ui.detect;

import static org.assertj.core.api.Assertions.assertThat;

import hitsmith.Drawings;
import hitsmith.edit.Selection;
import hitsmith.model.Fighter;
import hitsmith.model.source.Slicing;
import hitsmith.project.draft.Lessons;
import hitsmith.ui.ModelTest;
import java.util.concurrent.TimeoutException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class DetectModelTest extends ModelTest {
    private final DetectModel model = new DetectModel(editor, jobs, Lessons::changes);

    @BeforeEach
    void previewOtherSettings() throws TimeoutException {
        Drawings.strip(folder.resolve("art"), "idle", 1, 2);
        Drawings.strip(folder.resolve("art"), "punch", 3, 22, 4);
        open(Drawings.open(folder.resolve("art"), Slicing.AUTO));
        onUi(() -> model.trySettings(settings -> settings.withInset(2)));
        await(editor::proposing);
    }

    @Test
    void aChangeOfSelectionLeavesThePreviewAsItIs() {
        boolean restarted = read(() -> {
            editor.select(Selection.of(0, 1));
            return model.working() || !editor.proposing();
        });

        assertThat(restarted).isFalse();
    }

    @Test
    void applyingMakesThePreviewOneUndoStep() {
        Fighter previewed = editor.shown().fighter();
        assertThat(editor.fighter()).isNotEqualTo(previewed);

        onUi(model::apply);

        assertThat(editor.fighter()).isEqualTo(previewed);
        assertThat(editor.undoLabel()).isEqualTo("Detect");
    }
}
