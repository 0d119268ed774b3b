package hitsmith.ui.canvas;

import static org.assertj.core.api.Assertions.assertThat;

import hitsmith.Fighters;
import hitsmith.edit.Selection;
import hitsmith.model.BoxKind;
import hitsmith.model.Fighter;
import hitsmith.project.Project;
import hitsmith.ui.state.Editor;
import hitsmith.ui.state.Settings;
import hitsmith.ui.state.ViewOptions;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CanvasModelTest {
    @TempDir
    Path folder;

    private final Editor editor = new Editor();

    @Test
    void aDragIsOneNamedStepAndEscapeAbortsIt() {
        ViewOptions view = new ViewOptions(new Settings(folder));
        CanvasModel canvas = new CanvasModel(editor, view, new ClickModel(editor, view, null), layer -> true);
        Fighter start = Fighters.with(Fighters.jab());
        editor.open(Project.withoutArt(start));
        editor.select(Selection.of(1, 1));
        canvas.press(80, 45, 4, false);
        canvas.drag(90, 45, 4, false);
        canvas.abort();
        canvas.release();
        assertThat(editor.shown().fighter()).isEqualTo(start);
        canvas.press(80, 45, 4, false);
        IntStream.rangeClosed(81, 90).forEach(x -> canvas.drag(x, 45, 4, false));
        canvas.release();
        assertThat(editor.work().frame().boxSet(BoxKind.HIT)).isEqualTo(Fighters.drawn(Fighters.HIT.moved(10, 0)));
        assertThat(editor.undoLabel()).isEqualTo("Move hitbox on frame 2");
        editor.undo();
        assertThat(editor.fighter()).isEqualTo(start);
    }
}
