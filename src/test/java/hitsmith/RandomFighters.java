package hitsmith;

import hitsmith.combat.Block;
import hitsmith.combat.Input;
import hitsmith.model.Animation;
import hitsmith.model.Box;
import hitsmith.model.BoxKind;
import hitsmith.model.Cancel;
import hitsmith.model.Fighter;
import hitsmith.model.Frame;
import hitsmith.model.Guard;
import hitsmith.model.Hit;
import hitsmith.model.Launch;
import hitsmith.model.Physics;
import hitsmith.model.Projectile;
import hitsmith.model.Threat;
import hitsmith.model.Traits;
import hitsmith.model.geometry.Capsule;
import hitsmith.model.geometry.Circle;
import hitsmith.model.geometry.Direction;
import hitsmith.model.geometry.Point;
import hitsmith.model.geometry.Rect;
import hitsmith.model.geometry.Shape;
import hitsmith.model.id.AnimationId;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Seeded fighters that between them use every key of the combat rules, and seeded inputs. */
public final class RandomFighters {
    private static final List<String> MOVES = List.of("a", "b", "c", "d", "e");
    private static final List<String> STANCES = List.of(
            "walk", "hurt", "block", "crouch", "crouch block", "jump", "fall", "launched", "knockdown", "death");

    private final Random random;

    public RandomFighters(Random random) {
        this.random = random;
    }

    private boolean oneIn(int chances) {
        return random.nextInt(chances) == 0;
    }

    private int between(int least, int most) {
        return least + random.nextInt(most - least + 1);
    }

    private double speed(int least, int most) {
        return between(1000 * least, 1000 * most) / 1000.0;
    }

    @SafeVarargs
    private <T> T any(T... choices) {
        return choices[random.nextInt(choices.length)];
    }

    public Fighter fighter() {
        List<Animation> animations = new ArrayList<>();
        if (!oneIn(12)) {
            animations.add(animation("idle", oneIn(6) ? 4 : 0).withLoop(!oneIn(6)));
        }
        MOVES.forEach(name -> animations.add(animation(name, 2).withAir(name.compareTo("d") >= 0 && !oneIn(3))));
        STANCES.stream()
                .filter(name -> !oneIn(3))
                .forEach(name -> animations.add(
                        animation(name, name.equals("walk") && oneIn(5) ? 4 : 0).withLoop(oneIn(2))));
        return Fighter.of("random", animations)
                .withPushbox(new Rect(-between(1, 12), -60, between(13, 22), 60))
                .withKinds(List.of(BoxKind.own("pickup", 0)))
                .withPhysics(new Physics(
                        oneIn(4) ? null : speed(1, 4),
                        oneIn(4) ? null : speed(4, 11),
                        oneIn(3) ? null : speed(1, 3) / 2));
    }

    /** One that also uses the keys of an action game. */
    public Fighter actionFighter() {
        return fighter()
                .withTraits(new Traits(
                        oneIn(4) ? null : between(1, 45),
                        oneIn(2) ? 0 : between(1, 20),
                        !oneIn(4),
                        !oneIn(5),
                        oneIn(2) ? null : between(0, 12)));
    }

    /** One frame in {@code strikes} is active; none for 0. */
    private Animation animation(String name, int strikes) {
        return Fighters.move(
                        name,
                        Stream.generate(() -> frame(strikes))
                                .limit(between(strikes == 0 ? 1 : 2, 5))
                                .toArray(Frame[]::new))
                .withHit(hit(1))
                .withHit(hit(2));
    }

    private Hit hit(int id) {
        return new Hit(
                id,
                between(0, 20),
                between(0, 25),
                between(0, 20),
                between(0, 6),
                between(-3, 25),
                oneIn(3) ? between(1, 14) : 0,
                oneIn(2) ? Guard.MID : any(Guard.values()),
                between(0, 3),
                between(0, 6),
                oneIn(4) ? between(1, 5) : 0,
                oneIn(4) ? new Launch(speed(-1, 3), speed(-9, 1)) : null,
                oneIn(4) ? between(1, 15) : 0,
                oneIn(3) ? between(0, 14) : null,
                Map.of());
    }

    private Shape shape(Rect bounds) {
        Point from = new Point(bounds.x(), bounds.y() + between(0, bounds.h()));
        return oneIn(6)
                ? new Circle(new Point(bounds.x() + bounds.w() / 2, from.y()), between(3, 22))
                : oneIn(5)
                        ? new Capsule(
                                from, new Point(bounds.right(), bounds.y() + between(0, bounds.h())), between(2, 14))
                        : bounds;
    }

    private List<Box> boxes(int most, Supplier<Rect> bounds) {
        return Stream.generate(() -> Box.of(shape(bounds.get())))
                .limit(between(1, most))
                .toList();
    }

    /** The names differ in length, which is how a trace tells them apart. */
    private static List<Box> named(List<Box> boxes) {
        return boxes.stream()
                .map(box -> box.withName(List.of("", "arm", "head", "torso")
                        .get(Math.floorMod(box.bounds().y(), 4))))
                .toList();
    }

    private Frame frame(int strikes) {
        Frame frame = Frame.blank(Frame.NO_DRAWING, between(1, 6))
                .correctBoxes(
                        BoxKind.HURT,
                        named(boxes(2, () -> new Rect(between(36, 44), between(20, 45), between(16, 26), 55))))
                .correctBoxes(BoxKind.own("pickup", 0), oneIn(6) ? boxes(1, () -> Fighters.HIT) : List.of())
                .withLanes(lanes -> lanes.withInvulnerable(oneIn(14)))
                .withLanes(lanes -> lanes.withArmour(oneIn(9)))
                .withLanes(lanes -> lanes.withImmune(oneIn(8) ? Set.of(any(Threat.values())) : Set.of()))
                .withLanes(lanes -> lanes.withEvents(oneIn(5) ? List.of(any("step", "whoosh")) : List.of()))
                .withPushbox(oneIn(8) ? new Rect(-between(4, 14), -30, between(15, 30), 30) : null);
        if (strikes == 0) {
            return frame;
        }
        if (oneIn(9)) {
            frame = frame.withProjectiles(List.of(Projectile.straight(new Point(70, between(40, 80)), speed(0, 9))
                    .withVy(speed(-2, 1))
                    .withLife(between(5, 30))
                    .withRadius(between(2, 9))
                    .withGravity(oneIn(2) ? 0 : 0.05)
                    .withPierce(oneIn(3))
                    .withHit(between(1, 2))
                    .withHoming(
                            oneIn(5) ? new Projectile.Homing(new Point(between(90, 170), 70), between(4, 25)) : null)));
        }
        return frame.correctBoxes(
                        BoxKind.HIT,
                        boxes(2, () -> new Rect(between(35, 70), between(-10, 70), between(8, 45), between(15, 45)))
                                .stream()
                                .map(box -> box.withHit(between(1, 2)))
                                .toList())
                .withActive(oneIn(strikes))
                .withMove(new Point(oneIn(4) ? between(-5, 20) : 0, oneIn(10) ? between(-25, 8) : 0))
                .withLanes(lanes -> lanes.withCancels(
                        oneIn(3)
                                ? List.of(new Cancel(
                                        new AnimationId(any("a", "b", "c", "d", "e", "jump")), any(Cancel.On.values())))
                                : List.of()));
    }

    /** Each is held for a few ticks, as a player's is, and walking is mostly forward. */
    public List<Input> inputs(int count, boolean fromAbove) {
        List<Input> inputs = new ArrayList<>();
        while (inputs.size() < count) {
            Input input = new Input(
                    oneIn(2) ? between(0, MOVES.size()) : -1,
                    any(1, 1, 1, 0, -1),
                    any(0, 0, 0, 1, -1),
                    oneIn(9),
                    oneIn(6),
                    oneIn(4) ? any(Block.values()) : Block.NONE,
                    false,
                    fromAbove && oneIn(3) ? any(Direction.values()) : null);
            inputs.add(input.withTurn(!fromAbove && oneIn(25)));
            inputs.addAll(Collections.nCopies(between(0, 6), input));
        }
        return inputs.subList(0, count);
    }
}
