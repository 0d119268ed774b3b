package hitsmith.ui.framedata;

import static org.assertj.core.api.Assertions.assertThat;

import hitsmith.Fighters;
import hitsmith.ui.ModelTest;
import hitsmith.ui.sandbox.SandboxModel;
import hitsmith.ui.state.Mode;
import java.util.concurrent.TimeoutException;
import org.junit.jupiter.api.Test;

class MatchupModelTest extends ModelTest {
    @Test
    void aCellOfTheGridIsPlayedInTheSandbox() throws TimeoutException {
        MatchupModel model = new MatchupModel(editor, new SandboxModel(editor));
        open(Fighters.with(Fighters.jab()));

        onUi(() -> model.setDistance(30));
        await(() -> !model.rows().isEmpty());
        onUi(() -> model.replay(0, 0));

        assertThat(model.columns()).containsExactly("jab");
        assertThat(model.scenario(0, 0).orElseThrow().distance()).isEqualTo(30);
        assertThat(model.scenario(0, 1)).isEmpty();
        assertThat(editor.mode.get()).isEqualTo(Mode.SANDBOX);
    }
}
