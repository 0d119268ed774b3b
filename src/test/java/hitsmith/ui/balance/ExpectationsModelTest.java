package hitsmith.ui.balance;

import static org.assertj.core.api.Assertions.assertThat;

import hitsmith.Fighters;
import hitsmith.model.Fighter;
import hitsmith.model.id.AnimationId;
import hitsmith.model.trial.Cue;
import hitsmith.model.trial.Dummy;
import hitsmith.model.trial.Expectation;
import hitsmith.ui.ModelTest;
import hitsmith.ui.sandbox.SandboxModel;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeoutException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ExpectationsModelTest extends ModelTest {
    private static final AnimationId JAB = new AnimationId("jab");

    private ExpectationsModel model;

    @BeforeEach
    void buildTheModel() {
        model = read(() -> new ExpectationsModel(editor, cast, opening.roster, new SandboxModel(editor), name -> {}));
    }

    private static Fighter pinned(String against, Dummy dummy, String expected) {
        return Fighters.with(Fighters.jab())
                .expecting(new Expectation(
                        Expectation.Question.CONTACT, List.of(Cue.of(JAB)), against, dummy, 30, null, "", expected));
    }

    @Test
    void aBrokenPinCanBeAccepted() throws TimeoutException {
        open(pinned("", Dummy.STANDS, "misses"));
        await(() -> model.rows().size() == 1 && !model.rows().get(0).holds());

        onUi(() -> model.accept(model.rows().get(0)));

        await(() -> model.rows().get(0).holds());
        assertThat(editor.fighter().expectations())
                .extracting(Expectation::expected)
                .containsExactly("hits");
    }

    @Test
    void aPinHoldsWhenTheOtherFighterRenamesItsMove() throws TimeoutException {
        Path other = Fighters.save(
                        Fighters.with(Fighters.jab()).withNames(Map.of(1, "poke")), folder.resolve("other.hitsmith"))
                .path();

        open(pinned(other.toString(), Dummy.STANDS.withOpener(JAB), "hits"));

        await(() -> model.rows().size() == 1);
        assertThat(model.rows().get(0).holds()).isTrue();
        assertThat(model.rows().get(0).words()).contains("poke");
    }
}
