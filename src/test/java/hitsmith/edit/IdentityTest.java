package hitsmith.edit;

import static org.assertj.core.api.Assertions.assertThat;

import hitsmith.Drawings;
import hitsmith.Fighters;
import hitsmith.model.Animation;
import hitsmith.model.Box;
import hitsmith.model.BoxKind;
import hitsmith.model.Cancel;
import hitsmith.model.Fighter;
import hitsmith.model.Frame;
import hitsmith.model.Lane;
import hitsmith.model.Provenance;
import hitsmith.model.Stance;
import hitsmith.model.geometry.Perspective;
import hitsmith.model.geometry.Point;
import hitsmith.model.geometry.Rect;
import hitsmith.model.id.AnimationId;
import hitsmith.model.source.Slicing;
import hitsmith.project.Project;
import hitsmith.project.art.Joining;
import hitsmith.project.format.HitboxesJson;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** An edit changes what it was aimed at, and nothing that only shares a number or a name with it. */
class IdentityTest {
    private static final Rect HEAD = new Rect(44, 5, 10, 10);
    private static final Rect LEG = new Rect(60, 80, 25, 10);

    @TempDir
    Path folder;

    private static Frame accepted(Rect... hurtboxes) {
        return Fighters.rest(3)
                .withBoxes(BoxKind.HURT, Stream.of(hurtboxes).map(Box::of).toList(), Provenance.ACCEPTED);
    }

    @Test
    void aCarriedBoxNeverReplacesAnotherThatHasItsNumber() {
        EditState work = new EditState(
                        Fighters.with(
                                Fighters.move("kick", accepted(Fighters.HURT, HEAD), accepted(Fighters.HURT, LEG))),
                        Selection.of(1, 0))
                .selecting(List.of(Item.box(BoxKind.HURT, 2)));

        for (EditState carried :
                List.of(RangeEdits.hold(work), Following.follow(work, (from, to, patch) -> Point.ZERO))) {
            assertThat(Box.shapes(carried.animation().frames().get(1).hurtboxes()))
                    .containsExactlyInAnyOrder(Fighters.HURT, LEG, HEAD);
        }
    }

    @Test
    void aJoinKeepsTheCancelsIntoItsPartsAndFromThem() {
        Drawings.strip(folder, "a", 1, 20);
        Drawings.strip(folder, "b", 2, 21);
        Drawings.strip(folder, "c", 3, 22);
        Project project = Drawings.open(folder, Slicing.AUTO);
        List<AnimationId> ids = project.fighter().ids();
        Fighter fighter = project.fighter()
                .withAnimation(2, c -> cancelling(c, ids.get(1)))
                .withAnimation(1, b -> cancelling(b, ids.get(2)))
                .withAnimation(0, a -> cancelling(a, ids.get(1)));

        Fighter joined = Joining.join(project.with(fighter), List.of(0, 1)).fighter();

        assertThat(joined.animations())
                .extracting(one -> one.frames()
                        .get(one.frames().size() - 1)
                        .lanes()
                        .cancels()
                        .get(0)
                        .into())
                .containsExactly(joined.ids().get(1), joined.ids().get(0));
        assertThat(joined.animations().get(0).frames().get(1).lanes().cancels())
                .as("the cancel between the parts")
                .isEmpty();
    }

    private static Animation cancelling(Animation move, AnimationId into) {
        return LaneEdits.covering(move, new Lane.Cancels(new Cancel(into, Cancel.On.HIT)), frame -> frame == 1);
    }

    @Test
    void anEventOnOneDirectionDoesNotRetimeAnother() {
        Fighter fighter = Fighters.with(
                        Fighters.move("walk_down", Fighters.rest(4), Fighters.rest(4)),
                        Fighters.move("walk_up", Fighters.rest(9), Fighters.rest(7)))
                .withPerspective(Perspective.ABOVE);

        Animation up = LaneEdits.add(new EditState(fighter, Selection.of(1, 1)), new Lane.Event("step"))
                .fighter()
                .animations()
                .get(2);

        assertThat(up.frames()).extracting(Frame::ticks).containsExactly(9, 7);
        assertThat(up.frames().get(1).lanes().events()).containsExactly("step");
    }

    @Test
    void aBoxRedrawnOnARepeatedFrameOfAnotherDirectionStays() {
        Drawings.strip(folder, "slash_down", 1, 20, 2);
        Drawings.strip(folder, "slash_up", 3, 21, 4);
        EditState repeated = FrameEdits.repeat(new EditState(
                Drawings.open(folder, Slicing.AUTO).fighter().withPerspective(Perspective.ABOVE), Selection.of(0, 1)));
        Rect redrawn = new Rect(30, 5, 9, 9);

        Fighter edited = repeated.fighter()
                .withAnimation(
                        1, up -> up.withFrame(2, frame -> frame.correctBoxes(BoxKind.HIT, List.of(Box.of(redrawn)))))
                .withAnimation(0, down -> down.withFrame(2, frame -> frame.correctTicks(9)));

        assertThat(Box.shapes(edited.animations().get(1).frames().get(2).hitboxes()))
                .containsExactly(redrawn);
        assertThat(edited.animations().get(1).frames().get(2).ticks()).isEqualTo(9);
    }

    @Test
    void renamingAStanceOrNamingAMoveLikeOneChangesNoStance() {
        EditState work = new EditState(
                Fighters.with(Fighters.move("crouch", Fighters.rest(5)), Fighters.jab()), Selection.of(1, 0));

        EditState renamed =
                AnimationEdits.rename(AnimationEdits.rename(work, "low").with(Selection.of(2, 0)), "crouch");

        assertThat(renamed.fighter().stance(Stance.CROUCH)).isEqualTo(1);
        assertThat(HitboxesJson.write(renamed.fighter()).text()).contains("\"crouch\": \"low\"");
    }
}
