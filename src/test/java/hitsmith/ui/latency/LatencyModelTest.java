package hitsmith.ui.latency;

import static org.assertj.core.api.Assertions.assertThat;

import hitsmith.Fighters;
import hitsmith.combat.net.Network;
import hitsmith.ui.ModelTest;
import hitsmith.ui.sandbox.SandboxModel;
import hitsmith.ui.state.Mode;
import java.util.concurrent.TimeoutException;
import org.junit.jupiter.api.Test;

class LatencyModelTest extends ModelTest {
    private final LatencyModel model = new LatencyModel(editor, new SandboxModel(editor));

    @Test
    void nothingIsWorkedOutUntilThePanelIsUnfolded() throws TimeoutException {
        open(Fighters.with(Fighters.jab()));
        onUi(() -> editor.mode.set(Mode.SANDBOX));
        assertThat(model.swing()).isNull();

        onUi(() -> model.shown.set(true));

        assertThat(model.swing()).isNotNull();
        await(() -> !model.survey().isEmpty());
    }

    @Test
    void aPingPastTheLimitIsRefused() {
        open(Fighters.with(Fighters.jab()));

        onUi(() -> model.change(network -> network.withPing(1_000_000)));

        assertThat(model.network()).isEqualTo(Network.USUAL);
        assertThat(notice()).contains("ping");
    }
}
