package hitsmith.ui.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import hitsmith.Fighters;
import hitsmith.edit.Selection;
import hitsmith.ui.ModelTest;
import java.util.List;
import org.junit.jupiter.api.Test;

class HitModelTest extends ModelTest {
    private final HitModel model = new HitModel(editor);

    @Test
    void aChangeReachesEverySelectedAnimationThatDealsThatHit() {
        open(Fighters.with(
                Fighters.jab(),
                Fighters.move("kick", Fighters.strike(3, 1)),
                Fighters.move("stomp", Fighters.strike(3, 1))));
        editor.selectAnimations(1, List.of(0, 1, 2));

        model.change("Set the damage", hit -> hit.withDamage(33));

        assertThat(editor.fighter().animations())
                .extracting(one -> one.hit(1).damage())
                .containsExactly(10, 33, 33, 10);
        assertThat(editor.undoLabel()).isEqualTo("Set the damage in 3 animations");
    }

    @Test
    void itShowsTheHitOfTheFrameOnScreen() {
        open(Fighters.with(Fighters.move("flurry", Fighters.strike(2, 1), Fighters.strike(2, 2))));

        editor.select(Selection.of(1, 1));

        assertThat(model.hit().number()).isEqualTo(2);
    }
}
