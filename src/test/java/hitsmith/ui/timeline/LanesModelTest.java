package hitsmith.ui.timeline;

import static org.assertj.core.api.Assertions.assertThat;

import hitsmith.Fighters;
import hitsmith.edit.Selection;
import hitsmith.model.Lane;
import hitsmith.ui.ModelTest;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class LanesModelTest extends ModelTest {
    private final LanesModel model = new LanesModel(editor);

    @BeforeEach
    void addALane() {
        open(Fighters.with(Fighters.jab()));
        model.add(Lane.Switch.ARMOUR);
    }

    @Test
    void aDragCarriesTheEndOfARunAlong() {
        model.press(Lane.Switch.ARMOUR, 1, true);
        model.drag(2);
        model.release();

        assertThat(editor.work().animation().frames())
                .extracting(frame -> frame.lanes().armour())
                .containsExactly(false, true, true);
    }

    @Test
    void anAnimationWithNoLanesShowsNone() {
        assertThat(model.lanes()).containsExactly(Lane.Switch.ARMOUR);

        editor.select(Selection.of(0, 0));

        assertThat(model.lanes()).isEmpty();
    }

    @Test
    void aDragByTheMiddleMovesARun() {
        model.press(Lane.Switch.ARMOUR, 1, false);
        model.drag(2);
        model.release();
        assertThat(editor.work().animation().frames())
                .extracting(Lane.Switch.ARMOUR::covers)
                .containsExactly(false, false, true);
    }
}
