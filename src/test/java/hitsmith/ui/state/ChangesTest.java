package hitsmith.ui.state;

import static org.assertj.core.api.Assertions.assertThat;

import hitsmith.Fighters;
import hitsmith.edit.FrameEdits;
import hitsmith.edit.Selection;
import hitsmith.project.Project;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ChangesTest {
    @Test
    void theEditorSaysWhatChanged() {
        Editor editor = new Editor();
        editor.open(Project.withoutArt(Fighters.with(Fighters.jab())));
        List<Changed> heard = new ArrayList<>();
        Stream.of(Changed.FIGHTER, Changed.ART, Changed.SELECTION)
                .forEach(change -> editor.on(() -> heard.add(change), change));

        editor.select(Selection.of(1, 0));
        editor.edit("Hold", work -> FrameEdits.setTicks(work, any -> 9));

        assertThat(heard).containsExactly(Changed.SELECTION, Changed.FIGHTER);
    }

    @Test
    void theSelectionStaysOnItsAnimationWhenAnEarlierOneGoes() {
        Editor editor = new Editor();
        editor.open(Project.withoutArt(Fighters.with(Fighters.jab(), Fighters.move("kick", Fighters.rest(3)))));

        editor.replace("Delete", editor.project().with(editor.fighter().withoutAnimations(List.of(0))));

        assertThat(editor.work().animation().name()).isEqualTo("jab");
    }
}
