package hitsmith.combat;

import static org.assertj.core.api.Assertions.assertThat;

import hitsmith.Fighters;
import hitsmith.model.Animation;
import hitsmith.model.Box;
import hitsmith.model.BoxKind;
import hitsmith.model.Facing;
import hitsmith.model.Fighter;
import hitsmith.model.Frame;
import hitsmith.model.geometry.Point;
import hitsmith.model.geometry.Rect;
import hitsmith.model.id.AnimationId;
import hitsmith.model.trial.Dummy;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class FightTest {
    private static Exchange run(Fighter fighter, Dummy dummy, int distance) {
        MoveSet moves = new MoveSet(fighter);
        return Exchange.run(Scenario.of(moves, 1, moves, dummy, distance));
    }

    @ParameterizedTest
    @EnumSource(Facing.class)
    void oneSharedPixelHitsAndTouchingMissesOnEitherSide(Facing facing) {
        MoveSet moves = new MoveSet(Fighters.with(Fighters.jab()));
        Scenario edge = Scenario.of(moves, 1, moves, Dummy.STANDS, 53).withFacing(facing);
        assertThat(Exchange.run(edge).contacts()).singleElement().satisfies(contact -> {
            assertThat(contact.tick()).isEqualTo(5);
            assertThat(contact.overlap().w()).isEqualTo(1);
        });
        assertThat(Exchange.run(edge.withDistance(54)).contacts()).isEmpty();
    }

    @Test
    void advantageIsStunLessWhatIsLeftOfTheMove() {
        assertThat(run(Fighters.with(Fighters.jab()), Dummy.STANDS, 40).advantage())
                .isEqualTo(-1);
        assertThat(run(Fighters.with(Fighters.jab()), Dummy.BLOCKS, 40).advantage())
                .isEqualTo(-3);
    }

    @Test
    void eachHitIdHitsOnceAndHitstopIsOutsideTheCount() {
        Animation two = Fighters.move(
                "two",
                Fighters.rest(2),
                Fighters.strike(5, 1),
                Fighters.strike(5, 1),
                Fighters.strike(3, 2),
                Fighters.rest(4));
        Exchange exchange = run(Fighters.with(two), Dummy.STANDS, 30);
        assertThat(exchange.contacts()).extracting(Contact::tick).containsExactly(3, 13);
        assertThat(exchange.states()
                        .get(exchange.states().size() - 1)
                        .body(1)
                        .condition()
                        .combo())
                .isEqualTo(2);
    }

    @Test
    void aTieIsATrade() {
        Exchange exchange = run(Fighters.with(Fighters.jab()), Dummy.STANDS.withOpener(new AnimationId("jab")), 40);
        assertThat(exchange.contacts()).extracting(Contact::by).containsExactly(0, 1);
        assertThat(exchange.advantage()).isZero();
    }

    @Test
    void anAttackCutShortWhileActiveLosesItsHitbox() {
        Frame high = Fighters.rest(20)
                .correctBoxes(BoxKind.HIT, List.of(Box.of(new Rect(60, 0, 30, 5))))
                .withActive(true);
        Exchange exchange = run(
                Fighters.with(Fighters.move("slow", high, Fighters.strike(5, 1)), Fighters.jab()),
                Dummy.STANDS.withOpener(new AnimationId("jab")),
                40);
        assertThat(exchange.states().get(4).body(0).hitboxes()).hasSize(1);
        assertThat(exchange.states().subList(5, exchange.states().size()))
                .allMatch(state -> state.body(0).hitboxes().isEmpty());
        assertThat(exchange.contacts()).extracting(Contact::by).containsExactly(1);
    }

    @Test
    void twoOverlappingDefendersAreEachHitOnceThoughOneIsInHitstop() {
        MoveSet moves = new MoveSet(
                Fighters.with(Fighters.jab(), Fighters.move("late", Fighters.rest(6), Fighters.strike(9, 1))));
        FightState state = FightState.start(
                Arena.OPEN,
                List.of(
                        Body.standing(moves, 0, Facing.RIGHT),
                        Body.standing(moves, 38, Facing.LEFT),
                        Body.standing(moves, 40, Facing.LEFT),
                        Body.standing(moves, 90, Facing.LEFT)));
        List<String> contacts = new ArrayList<>();
        for (int i = 0; i < 60; i++) {
            boolean secondFrozen = state.body(2).motion().frozen() > 0;
            state = Fight.step(
                    state,
                    List.of(
                            i == 0 ? Input.start(2) : Input.NONE,
                            Input.NONE,
                            Input.NONE,
                            i == 0 ? Input.start(1) : Input.NONE));
            state.contacts()
                    .forEach(contact ->
                            contacts.add(contact.by() + ">" + contact.target() + (secondFrozen ? " in hitstop" : "")));
        }
        assertThat(contacts).containsExactly("3>2", "0>1 in hitstop", "0>2 in hitstop");
    }

    @Test
    void pushboxesKeepBodiesApartAndInsideTheWalls() {
        MoveSet moves = new MoveSet(
                Fighters.with(Fighters.move("rush", Fighters.rest(30).withMove(new Point(150, 0)))));
        Exchange exchange = Exchange.run(Scenario.of(moves, 1, moves, Dummy.STANDS, 30)
                .withStage(new Arena(-50, 80))
                .withDummies(2));
        for (FightState state : exchange.states()) {
            assertThat(state.body(0).pushbox().right())
                    .isLessThanOrEqualTo(state.body(1).pushbox().x());
            assertThat(state.body(1).pushbox().right())
                    .isLessThanOrEqualTo(state.body(2).pushbox().x());
            assertThat(state.body(2).pushbox().right()).isLessThanOrEqualTo(80);
            assertThat(state.body(0).pushbox().w()).isEqualTo(16);
        }
    }

    @Test
    void artThatFacesLeftFightsLikeItsMirrorImage() {
        Fighter right = Fighters.with(Fighters.jab());
        UnaryOperator<List<Box>> mirror = boxes -> boxes.stream()
                .map(box -> box.withShape(box.shape().mirroredAbout(50)))
                .toList();
        Fighter left = right.withArtFacing(Facing.LEFT)
                .withEachAnimation(animation -> animation.withEachFrame(
                        frame -> frame.correctBoxes(BoxKind.HURT, mirror.apply(frame.hurtboxes()))
                                .correctBoxes(BoxKind.HIT, mirror.apply(frame.hitboxes()))));
        assertThat(run(left, Dummy.STANDS, 53).contacts())
                .isEqualTo(run(right, Dummy.STANDS, 53).contacts())
                .hasSize(1);
    }

    @Test
    void anEmptiedAnimationPlaysAsNothing() {
        assertThat(run(Fighters.with(Fighters.move("empty")), Dummy.STANDS, 20).contacts())
                .isEmpty();
    }
}
