package hitsmith.edit;

import static org.assertj.core.api.Assertions.assertThat;

import hitsmith.Fighters;
import hitsmith.model.Box;
import hitsmith.model.BoxKind;
import hitsmith.model.Fighter;
import hitsmith.model.Frame;
import hitsmith.model.geometry.Rect;
import java.util.List;
import org.junit.jupiter.api.Test;

class ContactDamageTest {
    private static final List<Box> WIDER = List.of(Box.of(new Rect(2, 3, 40, 30)));
    private final Fighter slime = ContactDamage.set(Fighters.with(Fighters.jab()), true);

    private Frame afterAnEdit(Fighter before, BoxKind kind, List<Box> boxes) {
        return ContactDamage.following(
                        before,
                        before.withAnimation(0, idle -> idle.withFrame(0, frame -> frame.correctBoxes(kind, boxes))))
                .animations()
                .get(0)
                .frames()
                .get(0);
    }

    @Test
    void itFollowsTheHurtboxes() {
        assertThat(Box.shapes(afterAnEdit(slime, BoxKind.HURT, WIDER).hitboxes()))
                .isEqualTo(Box.shapes(WIDER));
    }

    @Test
    void aHitboxThatWasGivenItsOwnShapeKeepsIt() {
        Frame shaped = afterAnEdit(slime, BoxKind.HIT, WIDER);
        Fighter own = slime.withAnimation(0, idle -> idle.withFrame(0, any -> shaped));
        assertThat(Box.shapes(afterAnEdit(own, BoxKind.HURT, List.of(Box.of(new Rect(1, 1, 5, 5))))
                        .hitboxes()))
                .isEqualTo(Box.shapes(WIDER));
    }
}
