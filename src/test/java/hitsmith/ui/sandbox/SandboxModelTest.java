package hitsmith.ui.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import hitsmith.Fighters;
import hitsmith.combat.lab.Meter;
import hitsmith.edit.AnimationEdits;
import hitsmith.ui.ModelTest;
import hitsmith.ui.state.Mode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SandboxModelTest extends ModelTest {
    private final SandboxModel model = new SandboxModel(editor);

    @BeforeEach
    void goToTheSandbox() {
        open(Fighters.with(Fighters.jab()));
        onUi(() -> editor.mode.set(Mode.SANDBOX));
    }

    @Test
    void placingTheDummyShowsTheOutcomeAtOnce() {
        onUi(() -> model.placeDummy(30));
        assertThat(model.meter().columns()).anyMatch(Meter.Column::contact);

        onUi(() -> model.placeDummy(90));
        assertThat(model.meter().columns()).noneMatch(Meter.Column::contact);
    }

    @Test
    void anEditIsReplayedAtTheSameDistance() {
        onUi(() -> {
            model.placeDummy(30);
            editor.edit("Rename", work -> AnimationEdits.rename(work, "poke"));
        });

        assertThat(model.recording().scenario().attacker().fighter().names()).contains("poke");
        assertThat(model.distance()).isEqualTo(30);
    }
}
