package hitsmith.ui.balance;

import static org.assertj.core.api.Assertions.assertThat;

import hitsmith.Fighters;
import hitsmith.cast.Change;
import hitsmith.ui.ModelTest;
import java.util.concurrent.TimeoutException;
import org.junit.jupiter.api.Test;

class CompareModelTest extends ModelTest {
    @Test
    void everyEditIsHeldAgainstTheSavedFile() throws TimeoutException {
        CompareModel model = new CompareModel(editor, view, document, cast, jobs);
        open(Fighters.save(Fighters.with(Fighters.jab()), folder.resolve("hero.hitsmith"))
                .path());
        onUi(model::withSaved);

        onUi(() -> editor.edit(
                "Tune", work -> work.withAnimation(jab -> jab.withHit(jab.hit(1).withChip(3)))));

        await(() -> !model.comparison().changes().isEmpty());
        assertThat(model.comparison().changes()).extracting(Change::what).containsExactly("chip");
        onUi(model::stop);
        assertThat(view.ghosts.get()).isNull();
    }
}
