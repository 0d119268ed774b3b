package hitsmith.ui;

import hitsmith.Drawings;
import hitsmith.model.Lane;
import java.util.concurrent.TimeoutException;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class CombatLabTest extends WindowTest {
    @Test
    void aDesignerMakesAMoveSafeAndSeesItInEveryView() throws TimeoutException {
        clickOn("#knight");
        await(editor::isOpen);
        clickOn("slash");
        awaitText("#frame-data", "-10 on block");
        push(KeyCode.SHORTCUT, KeyCode.DIGIT3).clickOn("Move against move");
        await(() -> lookup("trades").tryQuery().isPresent());
        clickOn("loses by 10");
        awaitText("#outcome", "dummy's attack: throw on tick 5");
        enter("#goal", "startup 3, -2 on block");
        awaitText("#frame-data", "Startup 3 (50 ms), hits on 4");
        awaitText("#frame-data", "-2 on block");
        awaitText("#outcome", "Counter hit on tick 4");
        clickOn("Latency");
        awaitText("#verdict", "on tick");
    }

    @Test
    void aRouteIsWatchedAndFollowsAnEditOfItsLanes() throws TimeoutException {
        interact(() -> editor.open(Drawings.sample("knight")));
        push(KeyCode.SHORTCUT, KeyCode.DIGIT2).clickOn("Combos");
        awaitText(".route", "stab > rise");
        clickOn(".route");
        awaitText("#outcome", "A combo of 4 hits, for 44 damage");

        // Under the hit is the cancel into rise, on frames 3 and 4. A click takes a frame out, and a drag covers frames
        // again.
        clickOn(onTimeline(2, 1)).clickOn(onTimeline(3, 1));
        await(() -> Lane.of(editor.work().animation()).size() == 2);
        awaitText("#outcome", "No combo");
        push(KeyCode.SHORTCUT, KeyCode.Z);
        drag(onTimeline(3, 1)).dropTo(onTimeline(2, 1));
        awaitText("#outcome", "A combo of 4 hits");
    }
}
