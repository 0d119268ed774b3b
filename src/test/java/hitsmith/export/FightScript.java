package hitsmith.export;

import static java.util.Objects.requireNonNullElse;

import hitsmith.RandomFighters;
import hitsmith.combat.Arena;
import hitsmith.combat.Block;
import hitsmith.combat.Body;
import hitsmith.combat.Contact;
import hitsmith.combat.Exchange;
import hitsmith.combat.Fight;
import hitsmith.combat.FightState;
import hitsmith.combat.Input;
import hitsmith.combat.Move;
import hitsmith.combat.MoveSet;
import hitsmith.combat.PortCases;
import hitsmith.combat.RuleCases;
import hitsmith.model.BoxKind;
import hitsmith.model.Facing;
import hitsmith.model.Fighter;
import hitsmith.model.Frame;
import hitsmith.model.Heading;
import hitsmith.model.Stance;
import hitsmith.model.geometry.Direction;
import hitsmith.model.geometry.Perspective;
import hitsmith.model.geometry.Shape;
import hitsmith.problem.Limits;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Fights for an exported Fight to play, and the state that the sandbox has after each update. All is whole numbers, a line at a time.
 *
 * <p>A script line is one of
 * <ul>
 *   <li>"0 left right (fighter x facing y team z)..." for a new fight. A wall at 0 is none, and fighter N's data is in the folder fN
 *   <li>"1 (move walk jump crouch guard face aimX aimY walkZ)..." for a step. A move is an index or -1, and a guard is none, high, low or any
 *   <li>"2" to save, and "3" to load
 * </ul>
 *
 * Each step gives a trace line: see {@link #describe}.
 */
final class FightScript {
    private static final int FIGHTS = Integer.getInteger("hitsmith.fights", 1000);
    private static final int UPDATES = 90;
    private static final int SIDE_ON = 24;
    private static final int FROM_ABOVE = 4;

    static final FightScript ALL = new FightScript();

    final List<Fighter> fighters = new ArrayList<>();
    final List<String> script = new ArrayList<>();
    final List<String> expected = new ArrayList<>();

    private FightScript() {
        for (RuleCases.Case one : RuleCases.all()) {
            for (Facing facing : Facing.values()) {
                add(Exchange.run(one.scenario().withFacing(facing)));
            }
        }
        PortCases.all().forEach(one -> play(one.start(), one.updates(), one::inputs));
        RandomFighters any = new RandomFighters(new Random(1));
        List<MoveSet> sideOn = IntStream.range(0, SIDE_ON)
                .mapToObj(i -> new MoveSet((i % 2 == 0 ? any.fighter() : any.actionFighter())
                        .withPerspective(i % 3 == 0 ? Perspective.BELT : Perspective.SIDE)
                        .withArtFacing(i % 5 == 0 ? Facing.LEFT : Facing.RIGHT)))
                .toList();
        List<MoveSet> above = IntStream.range(0, FROM_ABOVE)
                .mapToObj(i -> new MoveSet(withDirections(i % 2 == 0 ? any.fighter() : any.actionFighter(), i))
                        .toward(Direction.RIGHT))
                .toList();
        for (int seed = 0; seed < FIGHTS; seed++) {
            addRandom(new Random(7919L * seed), seed % 8 == 7 ? above : sideOn);
        }
    }

    private static Fighter withDirections(Fighter fighter, int turn) {
        List<Direction> ways =
                List.of(Direction.RIGHT, Direction.UP, Direction.DOWN_LEFT, Direction.LEFT, Direction.DOWN);
        return fighter.withPerspective(Perspective.ABOVE)
                .withEachAnimation(one -> one.name().length() > 1
                        ? one
                        : one.withHeading(new Heading(
                                one.name().compareTo("c") <= 0 ? "swing" : "spin",
                                ways.get((one.name().charAt(0) + turn) % ways.size()))));
    }

    private void add(Exchange exchange) {
        // The dummy's inputs follow from the state, but for its one jump and its one answer.
        List<FightState> states = exchange.states();
        play(states.get(0), states.size() - 1, (state, update) -> {
            List<Input> inputs =
                    exchange.scenario().inputs(state, exchange.inputs().get(update));
            Input dummy = inputs.get(1);
            return List.of(inputs.get(0), dummy.withJump(dummy.jump() && update == 0));
        });
    }

    private void addRandom(Random random, List<MoveSet> pool) {
        boolean above = pool.get(0).fromAbove();
        List<Body> bodies = IntStream.range(0, random.nextInt(4) == 0 ? 3 + random.nextInt(2) : 2)
                .mapToObj(i -> Body.standing(
                                pool.get(random.nextInt(pool.size())),
                                35 * i + random.nextInt(30),
                                i == 0 ? Facing.RIGHT : Facing.LEFT)
                        .moved(0, above ? random.nextInt(40) : 0)
                        .withTeam(random.nextInt(3) == 0 ? 1 + random.nextInt(2) : 0)
                        .atDepth(!above && random.nextInt(4) == 0 ? random.nextInt(12) : 0))
                .toList();
        List<List<Input>> inputs = bodies.stream()
                .map(body -> new RandomFighters(random).inputs(UPDATES, above))
                .toList();
        play(
                FightState.start(
                        random.nextBoolean()
                                ? Arena.OPEN
                                : new Arena(-20 - random.nextInt(40), 90 + random.nextInt(60)),
                        bodies),
                UPDATES,
                (state, update) -> IntStream.range(0, bodies.size())
                        .mapToObj(i -> {
                            Input input = inputs.get(i).get(update);
                            return input.move() < bodies.get(i).moves().moves().size() ? input : input.withMove(-1);
                        })
                        .toList());
    }

    /** The last third is played twice: from a save, and again after loading it. */
    private void play(FightState start, int updates, BiFunction<FightState, Integer, List<Input>> inputs) {
        List<Number> opening = new ArrayList<>(List.of(
                0,
                start.stage().left() < -Limits.COORDINATE ? 0 : start.stage().left(),
                start.stage().right() > Limits.COORDINATE ? 0 : start.stage().right()));
        start.bodies()
                .forEach(body -> opening.addAll(List.of(
                        number(body.moves().fighter()),
                        body.x(),
                        body.facing().sign(),
                        body.y(),
                        body.team(),
                        body.z())));
        script.add(line(opening));
        FightState state = start;
        int saved = 2 * updates / 3;
        for (int update = 0; update < updates; update++) {
            if (update == saved) {
                script.add("2");
            }
            List<Input> given = inputs.apply(state, update);
            FightState next = Fight.step(state, given);
            script.add(line(asked(state, given)));
            expected.add(line(describe(state, given, next)));
            state = next;
        }
        List<String> again = List.copyOf(script.subList(script.size() - (updates - saved), script.size()));
        script.add("3");
        script.addAll(again);
        expected.addAll(List.copyOf(expected.subList(expected.size() - (updates - saved), expected.size())));
    }

    private int number(Fighter fighter) {
        int index = IntStream.range(0, fighters.size())
                .filter(i -> fighters.get(i).equals(fighter))
                .findFirst()
                .orElse(fighters.size());
        if (index == fighters.size()) {
            fighters.add(fighter);
        }
        return index;
    }

    /** A game says which way to face and to walk, where the sandbox says "turn" and "forward". */
    private static List<Number> asked(FightState state, List<Input> inputs) {
        List<Number> out = new ArrayList<>(List.of(1));
        for (int i = 0; i < inputs.size(); i++) {
            Input input = inputs.get(i);
            Body body = state.body(i);
            int face = input.turn() ? -body.facing().sign() : 0;
            int facing = face != 0 && body.canAct() && body.motion().arc() == null
                    ? face
                    : body.facing().sign();
            out.addAll(List.of(
                    input.move(),
                    input.walk() * (body.moves().fromAbove() ? 1 : facing),
                    bit(input.jump()),
                    bit(input.crouch()),
                    guard(input.block()),
                    face,
                    input.heading() == null ? 0 : input.heading().dx(),
                    input.heading() == null ? 0 : input.heading().dy(),
                    input.walkZ()));
        }
        return out;
    }

    /** The clock; each fighter, with a sum for each kind of its boxes; each shot; and each contact. */
    private static List<Number> describe(FightState before, List<Input> inputs, FightState now) {
        List<Number> out = new ArrayList<>(List.of(now.tick(), now.hitstop()));
        for (int i = 0; i < now.bodies().size(); i++) {
            Body body = now.body(i);
            Move move = body.pose().move();
            Frame frame = move.animation().frames().get(body.pose().frame());
            // A hit has already changed the state, though not the frame on screen. Events were told before it.
            Body advanced = Fight.rehearse(before, inputs).body(i);
            boolean told = before.body(i).motion().frozen() == 0
                    && advanced.tick() == advanced.pose().start() + 1
                    && !(body.moves().fighter().stance(Stance.IDLE) < 0
                            && move.equals(body.moves().stance(Stance.IDLE)));
            out.addAll(List.of(
                    body.x(),
                    body.y(),
                    body.z(),
                    requireNonNullElse(body.condition().health(), -1),
                    body.condition().invulnerable(),
                    body.facing().sign(),
                    move.artFacing() == body.moves().fighter().artFacing() ? 1 : -1,
                    body.moves().indexOf(move.id()),
                    body.pose().frame(),
                    body.attacking() ? 1 : body.stunned() ? 2 : body.defeated() ? 3 : 0,
                    body.state().age(),
                    body.state().locked(),
                    body.motion().frozen(),
                    body.motion().slide().left().x(),
                    body.motion().slide().left().y(),
                    guard(body.state().block()),
                    body.condition().damage(),
                    body.condition().combo(),
                    bit(body.canAct()),
                    bit(body.airborne()),
                    bit(body.down()),
                    told ? frame.lanes().events().size() : 0,
                    sum(List.of(body.pushbox())),
                    sum(body.hurtboxes()),
                    sum(body.hitboxes()),
                    sum(frame.boxes(BoxKind.own("pickup", 0)).stream()
                            .map(box ->
                                    body.motion().place(Move.local(box.shape(), move.animation(), move.artFacing())))
                            .toList())));
        }
        now.shots()
                .forEach(shot -> out.addAll(List.of(
                        shot.id(),
                        shot.owner(),
                        shot.position().x(),
                        shot.position().y())));
        for (Contact contact : now.contacts()) {
            out.addAll(List.of(
                    contact.by(),
                    contact.target(),
                    now.body(contact.by()).moves().fighter().indexOf(contact.move()),
                    contact.hit().number(),
                    bit(contact.blocked()),
                    bit(contact.result() == Contact.Result.ARMOURED),
                    contact.damage(),
                    contact.combo(),
                    bit(contact.counter()),
                    requireNonNullElse(contact.health(), -1),
                    contact.hurtbox().length()));
        }
        return out;
    }

    private static int sum(List<Shape> shapes) {
        return shapes.stream()
                .map(Shape::bounds)
                .mapToInt(box -> box.x() + 3 * box.y() + 5 * box.w() + 7 * box.h())
                .sum();
    }

    private static int guard(Block block) {
        return List.of(Block.values()).indexOf(block);
    }

    private static int bit(boolean flag) {
        return flag ? 1 : 0;
    }

    private static String line(List<Number> numbers) {
        return numbers.stream().map(String::valueOf).collect(Collectors.joining(" "));
    }
}
