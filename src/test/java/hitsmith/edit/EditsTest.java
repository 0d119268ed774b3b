package hitsmith.edit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hitsmith.Fighters;
import hitsmith.model.Box;
import hitsmith.model.BoxKind;
import hitsmith.model.BoxSet;
import hitsmith.model.Fighter;
import hitsmith.model.Frame;
import hitsmith.model.Provenance;
import hitsmith.model.geometry.Point;
import hitsmith.model.geometry.Rect;
import hitsmith.model.geometry.ShapeType;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class EditsTest {
    private static final Item HURT = Item.box(BoxKind.HURT, 1);
    private static final Item HIT = Item.box(BoxKind.HIT, 1);

    private static EditState at(int frame, Item... items) {
        Fighter fighter = Fighters.with(Fighters.move(
                "swing",
                Fighters.rest(2),
                Fighters.strike(2, 1),
                Fighters.rest(4),
                Fighters.rest(2),
                Fighters.rest(2)));
        return new EditState(fighter, Selection.of(1, frame).with(List.of(items)));
    }

    private static List<List<Rect>> rects(EditState work, BoxKind kind) {
        return work.animation().frames().stream()
                .map(frame -> frame.live(kind).stream().map(Box::bounds).toList())
                .toList();
    }

    @Test
    void aPasteReachesEverySelectedFrame() {
        EditState pasted = CopiedItems.from(at(1, HIT))
                .pasteInto(at(0).with(Selection.of(1, 2).toggledFrame(4)));
        List<Rect> hit = List.of(Fighters.HIT);
        assertThat(rects(pasted, BoxKind.HIT)).containsExactly(List.of(), hit, hit, List.of(), hit);
        assertThat(rects(pasted, BoxKind.HURT)).containsOnly(List.of(Fighters.HURT));
    }

    @Test
    void aMoveTouchesTheSelectedFramesOnlyAndSaysWhich() {
        Gesture one = new Gesture.Drag(at(1, HURT), new PointerTarget(HURT, Handle.MIDDLE), 0, 0);
        Gesture many = new Gesture.Drag(
                at(1, HURT).with(at(1, HURT).selection().range(1, 3)), new PointerTarget(HURT, Handle.MIDDLE), 0, 0);
        assertThat(rects(one.to(5, 0, Snap.OFF), BoxKind.HURT))
                .extracting(boxes -> boxes.get(0).x())
                .containsExactly(42, 47, 42, 42, 42);
        assertThat(rects(many.to(5, 0, Snap.OFF), BoxKind.HURT))
                .extracting(boxes -> boxes.get(0).x())
                .containsExactly(42, 47, 47, 47, 42);
        assertThat(List.of(one.label(), many.label()))
                .containsExactly("Move hurtbox on frame 2", "Move hurtbox on frames 2-4");
    }

    @Test
    void mirroringIsExactAndTwiceRestores() {
        EditState once = ItemEdits.mirror(at(1, HIT));
        assertThat(once.rect(HIT)).isEqualTo(new Rect(10, 40, 30, 10));
        assertThat(ItemEdits.mirror(once).rect(HIT)).isEqualTo(Fighters.HIT);
    }

    @Test
    void aClickWithNoDragDrawsNoBox() {
        assertThat(new Gesture.Draw(at(0), new Layer.Boxes(BoxKind.HIT), ShapeType.RECTANGLE, 5.2, 5.2)
                        .to(5.3, 5.4, Snap.OFF))
                .isEqualTo(at(0));
    }

    @ParameterizedTest
    @EnumSource(Handle.class)
    void aHandleNeverTurnsABoxInsideOut(Handle handle) {
        Rect dragged = handle.drag(Fighters.HIT, -500 * handle.across(), -500 * handle.down());
        assertThat(List.of(dragged.w(), dragged.h()))
                .containsExactly(handle.across() == 0 ? 30 : 1, handle.down() == 0 ? 10 : 1);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.25, 1, 4, 64})
    void aOnePixelBoxCanBeMovedAndResizedAtAnyZoom(double zoom) {
        Rect tiny = new Rect(300, 300, 1, 1);
        EditState work = ItemEdits.addBox(at(0), BoxKind.HIT, tiny);
        assertThat(PointerTarget.at(work, 300.5, 300.5, zoom, item -> true))
                .isEqualTo(new PointerTarget(Item.box(BoxKind.HIT, 1001), Handle.MIDDLE));
        assertThat(PointerTarget.at(
                        work,
                        Handle.E.on(tiny, PointerTarget.HANDLE_SPREAD / zoom).x(),
                        300.5,
                        zoom,
                        item -> true))
                .isEqualTo(new PointerTarget(Item.box(BoxKind.HIT, 1001), Handle.E));
    }

    @Test
    void anEdgeSnapsToANearbyEdge() {
        Gesture drag = new Gesture.Drag(at(1, HIT), new PointerTarget(HIT, Handle.E), 0, 0);
        assertThat(drag.to(8.6, 0, new Snap(List.of(new Rect(100, 0, 5, 5)), 2))
                        .rect(HIT)
                        .right())
                .isEqualTo(100);
    }

    @Test
    void aTweenFollowsTimeRatherThanFrameCount() {
        EditState moved = ItemEdits.reshape(at(4, HURT), rect -> rect.moved(10, 0));
        assertThat(rects(RangeEdits.tween(moved.with(moved.selection().range(0, 4))), BoxKind.HURT))
                .extracting(boxes -> boxes.get(0).x())
                .containsExactly(42, 44, 46, 50, 52);
    }

    @Test
    void aBoxIsTheSameBoxOnOtherFramesAfterItsNeighbourIsDeleted() {
        Rect head = new Rect(45, 5, 10, 10);
        EditState both = ItemEdits.addBox(at(0).with(Selection.of(1, 0).range(0, 4)), BoxKind.HURT, head);
        Item second = both.selection().items().get(0);
        EditState headless = ItemEdits.delete(both.with(Selection.of(1, 4).with(List.of(HURT))));

        EditState moved =
                ItemEdits.reshape(headless.with(Selection.of(1, 4).with(List.of(second))), rect -> rect.moved(10, 0));
        EditState tweened = RangeEdits.tween(moved.with(moved.selection().range(0, 4)));

        assertThat(tweened.animation().frames())
                .extracting(frame -> second.boxOn(frame).bounds().x())
                .containsExactly(45, 47, 49, 53, 55);
    }

    @Test
    void anAcceptedDraftIsAPersonsWork() {
        Frame accepted = FrameEdits.markReviewed(at(1)).frame();

        assertThat(accepted.boxSets().values()).extracting(BoxSet::provenance).containsOnly(Provenance.ACCEPTED);
        assertThat(accepted.handWorked()).isTrue();
    }

    @Test
    void aBoxCanBeHeldOrTakenFromThePreviousFrame() {
        assertThat(rects(RangeEdits.hold(at(1, HIT).with(at(1, HIT).selection().range(3, 1))), BoxKind.HIT))
                .extracting(List::size)
                .containsExactly(0, 1, 1, 1, 0);
        assertThat(rects(RangeEdits.copyFromPrevious(at(2)), BoxKind.HIT))
                .extracting(List::size)
                .containsExactly(0, 1, 1, 0, 0);
    }

    @Test
    void aSharedHurtboxKeepsItsPlaceOnTheOrigin() {
        EditState work = at(0).with(at(0).fighter().withAnimation(0, idle -> idle.withOrigin(new Point(60, 90))));
        assertThat(RangeEdits.shareHurtboxes(work, true)
                        .fighter()
                        .animations()
                        .get(0)
                        .frames()
                        .get(0)
                        .boxSet(BoxKind.HURT))
                .isEqualTo(Fighters.drawn(Fighters.HURT.moved(10, -10)));
    }

    @Test
    void anAnimationCanBeEmptiedAndRefilled() {
        EditState emptied = FrameEdits.drop(at(0).with(Selection.of(1, 0).range(0, 4)));
        assertThat(emptied.hasFrame()).isFalse();
        assertThat(FrameEdits.repeat(emptied).animation().frames())
                .singleElement()
                .satisfies(frame -> assertThat(frame.hitboxes()).isEmpty());
    }

    @Test
    void switchingAFrameOffKeepsItsHitboxes() {
        Frame off = FrameEdits.setActive(at(1), false).frame();
        assertThat(off.hitboxes()).hasSize(1);
        assertThat(off.live(BoxKind.HIT)).isEmpty();
        assertThat(FrameEdits.setActive(at(3), true).frame().strikes()).isTrue();
    }

    @Test
    void anUnselectedBoxIsResizedByItsCornerAndADrawnHitboxReplacesTheDraft() {
        assertThat(PointerTarget.at(at(1), 90, 50, 4, item -> true)).isEqualTo(new PointerTarget(HIT, Handle.SE));
        Rect fist = new Rect(80, 40, 6, 6);
        assertThat(ItemEdits.addBox(at(1), BoxKind.HIT, fist).frame().boxSet(BoxKind.HIT))
                .isEqualTo(Fighters.added(fist));
    }

    @Test
    void withNothingSelectedNothingIsCarriedOrMirrored() {
        assertThatThrownBy(() -> RangeEdits.hold(at(0))).hasMessageContaining("select the box");
        assertThatThrownBy(() -> ItemEdits.mirror(at(1))).hasMessageContaining("select the boxes");
    }

    @Test
    void carryingOrCopyingFromAQuietFrameTakesNoHitboxAway() {
        List<List<Rect>> before = rects(at(0), BoxKind.HIT);
        assertThat(rects(RangeEdits.hold(at(0, Item.box(BoxKind.HURT, 1))), BoxKind.HIT))
                .isEqualTo(before);
        assertThat(rects(RangeEdits.copyFromPrevious(at(1)), BoxKind.HIT)).isEqualTo(before);
    }
}
