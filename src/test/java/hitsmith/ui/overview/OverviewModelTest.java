package hitsmith.ui.overview;

import static org.assertj.core.api.Assertions.assertThat;

import hitsmith.Fighters;
import hitsmith.edit.Selection;
import hitsmith.ui.ModelTest;
import hitsmith.ui.findings.FindingsModel;
import hitsmith.ui.state.Mode;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class OverviewModelTest extends ModelTest {
    private OverviewModel model;

    @BeforeEach
    void showTheOverview() {
        model = read(() -> new OverviewModel(editor, view, new FindingsModel(editor, cast)));
        open(Fighters.with(Fighters.jab()));
        onUi(() -> {
            model.width.set(900);
            editor.mode.set(Mode.OVERVIEW);
        });
    }

    private List<Integer> shown() {
        return read(() -> model.layout().rows().stream()
                .map(OverviewLayout.Row::animation)
                .toList());
    }

    @Test
    void theFiltersChooseTheRows() {
        assertThat(shown()).containsExactly(0, 1);
        onUi(() -> model.attacksOnly.set(true));
        assertThat(shown()).containsExactly(1);
        onUi(() -> {
            model.attacksOnly.set(false);
            view.search.set("idl");
        });
        assertThat(shown()).containsExactly(0);
    }

    @Test
    void aPressSelectsItsFrame() {
        onUi(() -> model.press(
                new OverviewModel.Spot(model.layout().rows().get(1), 2, OverviewModel.Part.PICTURE), false));

        assertThat(editor.selection()).isEqualTo(Selection.of(1, 2));
    }
}
