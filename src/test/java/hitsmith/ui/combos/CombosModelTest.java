package hitsmith.ui.combos;

import static org.assertj.core.api.Assertions.assertThat;

import hitsmith.Fighters;
import hitsmith.ui.ModelTest;
import java.util.concurrent.TimeoutException;
import org.junit.jupiter.api.Test;

class CombosModelTest extends ModelTest {
    private final CombosModel model = new CombosModel(editor);

    @Test
    void routesAreSoughtOnlyWhileTheyAreShown() throws TimeoutException {
        open(Fighters.with(Fighters.jab()));
        assertThat(read(model::busy)).isFalse();

        onUi(() -> model.setShown(true));

        await(() -> !model.busy());
        assertThat(model.places())
                .extracting(CombosModel.Place::title)
                .containsExactly("In the open", "Only at a wall");
        assertThat(model.title()).isEqualTo("Combos from jab");
    }

    @Test
    void aMoveThatCannotHitSaysSo() {
        open(Fighters.with());

        onUi(() -> model.setShown(true));

        assertThat(model.note()).contains("active frame");
    }
}
