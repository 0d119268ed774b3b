package hitsmith.ui.findings;

import static org.assertj.core.api.Assertions.assertThat;

import hitsmith.Fighters;
import hitsmith.check.Finding;
import hitsmith.edit.LaneEdits;
import hitsmith.model.Animation;
import hitsmith.model.Box;
import hitsmith.model.BoxKind;
import hitsmith.model.Cancel;
import hitsmith.model.Hit;
import hitsmith.model.Lane;
import hitsmith.ui.ModelTest;
import java.util.List;
import java.util.concurrent.TimeoutException;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class FindingsModelTest extends ModelTest {
    private FindingsModel model;

    private List<Finding> infinites() throws TimeoutException {
        await(model::fresh);
        return model.findings().stream()
                .filter(one -> one.kind() == Finding.Kind.INFINITE)
                .toList();
    }

    private void change(UnaryOperator<Animation> change) {
        onUi(() -> editor.edit("Change", work -> work.with(work.fighter().withAnimation(1, change))));
    }

    @BeforeEach
    void dismissAnInfinite() throws TimeoutException {
        model = new FindingsModel(editor, cast);
        open(Fighters.with(Fighters.jab().withHit(Hit.plain(1, 10, 40, 14, 12, 0))));
        Finding found = infinites().get(0);
        onUi(() -> model.dismiss(List.of(found)));
        assertThat(infinites()).isEmpty();
    }

    @Test
    void itStaysDismissedWhenItsMoveIsRenamed() throws TimeoutException {
        change(jab -> jab.withName("poke"));

        assertThat(infinites()).isEmpty();
    }

    @Test
    void itComesBackWhenItsBoxesChange() throws TimeoutException {
        change(jab ->
                jab.withFrame(1, frame -> frame.correctBoxes(BoxKind.HIT, List.of(Box.of(Fighters.HIT.grown(1))))));

        assertThat(infinites()).hasSize(1);
    }

    @Test
    void itComesBackWhenItsCancelsChange() throws TimeoutException {
        change(jab ->
                LaneEdits.covering(jab, new Lane.Cancels(new Cancel(jab.id(), Cancel.On.BLOCK)), frame -> frame == 2));

        assertThat(infinites()).hasSize(1);
    }
}
