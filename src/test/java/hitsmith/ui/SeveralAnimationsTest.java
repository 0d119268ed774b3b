package hitsmith.ui;

import hitsmith.Fighters;
import hitsmith.model.Hit;
import hitsmith.project.Project;
import java.util.List;
import java.util.concurrent.TimeoutException;
import org.junit.jupiter.api.Test;

class SeveralAnimationsTest extends WindowTest {
    @Test
    void typingTheValueThatIsShownSetsItOnAllThatAreSelected() throws TimeoutException {
        interact(() -> {
            editor.open(Project.withoutArt(Fighters.with(
                    Fighters.jab(),
                    Fighters.move("kick", Fighters.strike(3, 1))
                            .withHit(Hit.standard(1).withDamage(33)))));
            editor.selectAnimations(1, List.of(1, 2));
        });

        enter("#damage-field", "10");

        await(() -> editor.fighter().animations().get(2).hit(1).damage() == 10);
    }
}
