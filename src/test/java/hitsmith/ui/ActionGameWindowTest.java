package hitsmith.ui;

import static org.assertj.core.api.Assertions.assertThat;

import hitsmith.Drawings;
import hitsmith.model.GameKind;
import java.util.concurrent.TimeoutException;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class ActionGameWindowTest extends WindowTest {
    @Test
    void newArtIsAskedItsKindOnceAndEnterTakesTheGuess() throws TimeoutException {
        asksTheKindOfGame = true;
        Drawings.strip(folder.resolve("art"), "attack", 1, 20, 3, 4);
        picked = folder.resolve("art");
        push(KeyCode.SHORTCUT, KeyCode.O);
        awaitText(".label", "What kind of game");
        push(KeyCode.ENTER);
        await(editor::isOpen);
        assertThat(onUi(() -> GameKind.of(editor.fighter()))).isEqualTo(GameKind.HERO);
        assertThat(onUi(() -> lookup("#blockstun-field").query().getParent().isVisible()))
                .isFalse();
        enter("#knockback-field", "33");
        assertThat(onUi(() -> editor.work().animation().hit(1).pushback())).isEqualTo(33);
    }

    @Test
    void theSampleIsPlayedFromTheKeyboardAndACellOfTheChartIsWatched() throws TimeoutException {
        clickOn("#ambush");
        awaitText("#encounter-outcome", "Press an arrow key");
        push(KeyCode.DIGIT1);
        awaitText("#encounter-outcome", "You are playing hero");
        push(KeyCode.ESCAPE);
        clickOn("#keep-the-keys");
        await(() ->
                editor.fighter().encounters().get(0).keys().get(0).move().key().equals("slash"));

        push(KeyCode.SHORTCUT, KeyCode.DIGIT3);
        await(() -> lookup("#windows")
                .tryQuery()
                .filter(chart -> chart.getAccessibleText() != null
                        && chart.getAccessibleText().contains("wins"))
                .isPresent());
        clickOn("#windows");
        awaitText("#sequence", ") slash");
    }
}
