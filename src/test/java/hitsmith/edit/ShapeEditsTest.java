package hitsmith.edit;

import static org.assertj.core.api.Assertions.assertThat;

import hitsmith.Fighters;
import hitsmith.model.Box;
import hitsmith.model.BoxKind;
import hitsmith.model.Frame;
import hitsmith.model.Hit;
import hitsmith.model.geometry.Capsule;
import hitsmith.model.geometry.Circle;
import hitsmith.model.geometry.Point;
import hitsmith.model.geometry.Rect;
import hitsmith.model.geometry.Shape;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ShapeEditsTest {
    private static final Item HIT = Item.box(BoxKind.HIT, 1);
    private static final Capsule BLADE = new Capsule(new Point(60, 50), new Point(60, 10), 3);

    private static EditState swing(Frame... frames) {
        return new EditState(Fighters.with(Fighters.move("swing", frames)), Selection.of(1, 0));
    }

    private static Frame with(Shape shape) {
        return Fighters.rest(2)
                .correctBoxes(BoxKind.HIT, List.of(Box.of(shape)))
                .correctActive(true);
    }

    private static List<Integer> hits(EditState work) {
        return work.animation().frames().stream()
                .map(frame -> frame.hitNumbers().stream().findFirst().orElse(0))
                .toList();
    }

    @Test
    void aCapsuleIsTakenByItsEndsAndItsSideAndNotByTheCornerOfItsBounds() {
        EditState work = swing(with(new Capsule(new Point(70, 10), new Point(110, 50), 3)))
                .selecting(List.of(HIT));
        assertThat(PointerTarget.at(work, 108, 12, 4, item -> true)).isNull();
        PointerTarget end = PointerTarget.at(work, 110, 50, 4, item -> true);
        assertThat(new Gesture.Drag(work, end, 110, 50).to(100, 70, Snap.OFF).shape(HIT))
                .isEqualTo(new Capsule(new Point(70, 10), new Point(100, 70), 3));
        assertThat(Handle.GIRTH.drag(BLADE, -4, 9)).isEqualTo(BLADE.withRadius(7));
        assertThat(Handle.N.drag(new Circle(Point.ZERO, 5), 0, -2)).isEqualTo(new Circle(Point.ZERO, 7));
    }

    @Test
    void aCapsuleMirrorsAboutTheOriginAndTurnsAsItTweens() {
        EditState work = swing(with(BLADE), Fighters.rest(2), with(new Capsule(BLADE.from(), new Point(100, 50), 5)));
        assertThat(ItemEdits.mirror(work.selecting(List.of(HIT))).shape(HIT)).isEqualTo(BLADE.moved(-20, 0));
        assertThat(Box.shapes(RangeEdits.tween(work.with(work.selection().range(0, 2)))
                        .animation()
                        .frames()
                        .get(1)
                        .hitboxes()))
                .containsExactly(new Capsule(BLADE.from(), new Point(88, 22), 4));
    }

    @Test
    void redrawingAFlurrysFiveHitboxesMakesFiveHitsInOrder() {
        EditState work = swing(IntStream.range(0, 10)
                .mapToObj(i -> Fighters.strike(2, i < 6 ? 1 : 2).withActive(false))
                .toArray(Frame[]::new));
        for (int frame : new int[] {8, 0, 4, 2, 6}) {
            work = ItemEdits.addBox(work.with(Selection.of(1, frame)), BoxKind.HIT, Fighters.HIT);
        }
        assertThat(hits(work)).containsExactly(1, 0, 2, 0, 3, 0, 4, 0, 5, 0);
    }

    @Test
    void tuningStaysWithItsBlowAndAPersonsOwnNumbersStay() {
        Hit heavy = Hit.standard(1).withDamage(40);
        EditState work = swing(
                        Fighters.rest(2),
                        Fighters.rest(2),
                        Fighters.strike(2, 1),
                        Fighters.strike(2, 2),
                        Fighters.rest(2))
                .withAnimation(one -> one.withHit(heavy.withNumber(2)));
        EditState earlier = FrameEdits.setActive(work, true);
        assertThat(hits(earlier)).containsExactly(1, 0, 2, 3, 0);
        assertThat(earlier.animation().hit(3).damage()).isEqualTo(40);

        EditState joined = earlier.withAnimation(one -> HitNumbers.toggled(one, 2));
        assertThat(hits(FrameEdits.setActive(joined.with(Selection.of(1, 4)), true)))
                .containsExactly(1, 0, 1, 2, 2);
    }

    @Test
    void aPushboxIsEditedWhereItApplies() {
        EditState work = swing(Fighters.rest(2), Fighters.rest(2)).selecting(List.of(Item.PUSHBOX));
        Rect usual = work.fighter().pushbox();
        EditState own = ItemEdits.reshape(PushboxScope.FRAMES.choose(work), rect -> rect.moved(5, 0));
        assertThat(own.fighter().pushbox()).isEqualTo(usual);
        assertThat(own.animation().frames()).extracting(Frame::pushbox).containsExactly(usual.moved(5, 0), null);
        assertThat(PushboxScope.ANIMATION.choose(own).animation().pushbox()).isEqualTo(usual.moved(5, 0));
        assertThat(PushboxScope.FIGHTER.choose(own)).isEqualTo(work);
    }

    @Test
    void aKindIsRenamedOnEveryFrame() {
        BoxKind pickup = BoxKind.own("pickup", List.of());
        BoxKind grab = BoxKind.own("grab", 0x123456);
        EditState work = KindEdits.replace(
                ItemEdits.addBox(KindEdits.add(swing(Fighters.rest(2)), pickup), pickup, BLADE), pickup, grab);
        assertThat(work.frame().boxSets()).containsOnlyKeys(BoxKind.HURT, grab);
        assertThat(work.shape(work.selection().items().get(0))).isEqualTo(BLADE);
    }
}
