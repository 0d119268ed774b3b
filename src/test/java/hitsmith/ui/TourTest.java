package hitsmith.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.TimeoutException;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class TourTest extends WindowTest {
    @Test
    void eachStepEndsWhenItIsDoneAndTheAttackIsExported() throws TimeoutException {
        clickOn("#three-steps");
        awaitText(".label", "1 of 6");
        assertThat(onUi(() -> editor.work().animation().strikes())).isFalse();
        clickOn(onTimeline(2, -1));
        awaitText(".label", "2 of 6");
        clickOn("#hitbox-tool");
        awaitText(".label", "3 of 6");
        clickOn(onCanvas(105, 54));
        awaitText(".label", "4 of 6");
        enter("#goal", "startup 5");
        awaitText(".label", "5 of 6");
        push(KeyCode.SHORTCUT, KeyCode.DIGIT2).push(KeyCode.ENTER);
        awaitText("#outcome", "Hit on tick 6");
        push(KeyCode.SHORTCUT, KeyCode.E);
        awaitText("#ready-changes", "has not been exported");
        clickOn("#confirm-export");
        awaitText(".label", "That is the whole job");
        assertThat(folder.resolve("home/samples/practice-export/hitboxes.json"))
                .content()
                .contains("\"firstActive\": 6");
    }
}
