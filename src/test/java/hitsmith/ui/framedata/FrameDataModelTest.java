package hitsmith.ui.framedata;

import static org.assertj.core.api.Assertions.assertThat;

import hitsmith.Fighters;
import hitsmith.combat.lab.MoveStats;
import hitsmith.model.id.AnimationId;
import hitsmith.tune.FrameDataGoal;
import hitsmith.ui.ModelTest;
import hitsmith.ui.sandbox.SandboxModel;
import hitsmith.ui.state.Mode;
import java.util.concurrent.TimeoutException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class FrameDataModelTest extends ModelTest {
    private FrameDataModel model;

    @BeforeEach
    void showTheTable() throws TimeoutException {
        model = new FrameDataModel(editor, new SandboxModel(editor), dialogs, jobs, document);
        open(Fighters.with(Fighters.jab()));
        onUi(() -> editor.mode.set(Mode.DATA));
        await(() -> !model.moves().isEmpty());
    }

    private MoveStats jab() {
        return model.moves().get(model.moves().size() - 1);
    }

    @Test
    void aTypedFigureRetimesTheMoveAndTheTableFollows() throws TimeoutException {
        onUi(() -> model.solve(jab(), FrameDataGoal.Measure.STARTUP, "Startup", "9"));

        await(() -> jab().data().startup() == 9);
        assertThat(editor.undoLabel()).isEqualTo("Set startup of 'jab'");
    }

    @Test
    void aRenamedMoveKeepsItsId() {
        onUi(() -> model.rename(jab(), "poke"));

        assertThat(editor.fighter().nameOf(new AnimationId("jab"))).isEqualTo("poke");
    }
}
