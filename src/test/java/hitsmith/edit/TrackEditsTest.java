package hitsmith.edit;

import static org.assertj.core.api.Assertions.assertThat;

import hitsmith.Fighters;
import hitsmith.model.Box;
import hitsmith.model.BoxKind;
import hitsmith.model.Frame;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class TrackEditsTest {
    private static final Track HURT = new Track(Layer.of(BoxKind.HURT), "", 0, 0);

    private final EditState jab = new EditState(Fighters.with(Fighters.jab()), Selection.of(1, 1));

    private static List<Boolean> strikes(EditState work) {
        return work.animation().frames().stream().map(Frame::strikes).toList();
    }

    @Test
    void aLongerBarMakesItsFramesActiveWithTheSameHit() {
        EditState longer = TrackEdits.stretched(jab, Track.FIRST_HIT, new Track.Run(1, 1), new Track.Run(0, 2));
        assertThat(longer.animation().frames())
                .allMatch(frame -> frame.hitNumbers().equals(Set.of(1))
                        && Box.shapes(frame.hitboxes()).equals(List.of(Fighters.HIT)));
    }

    @Test
    void aShorterBarKeepsTheBoxesForWhenItGrowsAgain() {
        EditState none = TrackEdits.stretched(jab, Track.FIRST_HIT, new Track.Run(1, 1), Track.Run.NONE);
        assertThat(strikes(none)).containsOnly(false);
        assertThat(TrackEdits.stretched(none, Track.FIRST_HIT, Track.Run.NONE, new Track.Run(1, 1))
                        .frame()
                        .hitboxes())
                .isEqualTo(jab.frame().hitboxes());
    }

    @Test
    void anotherHitsFramesAreLeftAlone() {
        EditState two = jab.withAnimation(one -> one.withFrame(
                2,
                frame -> frame.correctBoxes(
                                BoxKind.HIT, List.of(Box.of(Fighters.HIT).withHit(2)))
                        .correctActive(true)));
        assertThat(TrackEdits.stretched(two, Track.FIRST_HIT, new Track.Run(1, 1), new Track.Run(1, 2))
                        .fighter())
                .isEqualTo(two.fighter());
    }

    @Test
    void anyOtherBoxIsTakenFromFramesAndCarriedBack() {
        EditState shorter = TrackEdits.stretched(jab, HURT, new Track.Run(0, 2), new Track.Run(0, 0));
        assertThat(shorter.animation().frames())
                .extracting(frame -> frame.hurtboxes().size())
                .containsExactly(1, 0, 0);
        assertThat(TrackEdits.stretched(shorter, HURT, new Track.Run(0, 0), new Track.Run(0, 2))
                        .animation()
                        .frames())
                .allMatch(frame -> frame.hurtboxes().equals(jab.frame().hurtboxes()));
    }

    @Test
    void boxesDrawnOnSeparateFramesShareARow() {
        EditState drawn = ItemEdits.addBox(
                ItemEdits.addBox(jab, BoxKind.HURT, Fighters.HIT).with(Selection.of(1, 2)), BoxKind.HURT, Fighters.HIT);
        assertThat(Track.shapesIn(drawn.fighter(), drawn.animation()).keySet())
                .extracting(Track::words)
                .containsExactly("hit 1", "hurtbox", "hurtbox 2", "pushbox");
    }
}
