package hitsmith.combat;

import hitsmith.model.Animation;
import hitsmith.model.Facing;
import hitsmith.model.Fighter;
import hitsmith.model.Heading;
import hitsmith.model.Physics;
import hitsmith.model.Stance;
import hitsmith.model.geometry.Direction;
import hitsmith.model.geometry.FinePoint;
import hitsmith.model.geometry.Perspective;
import hitsmith.model.geometry.Point;
import hitsmith.model.geometry.Rect;
import hitsmith.model.id.AnimationId;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A fighter, prepared for the step. Moves keep the order of the fighter's animations. */
public final class MoveSet {

    private final Fighter fighter;
    private final List<Move> moves;
    private final Rect pushbox;
    private final Map<Stance, Move> stances = new EnumMap<>(Stance.class);
    private final Set<Integer> stanceMoves = new HashSet<>();
    private final Move idle;
    private final List<Integer> attacks;
    private final Physics.Speeds speeds;
    private final Map<AnimationId, Integer> indexes = new HashMap<>();
    private final Direction direction;
    /** The set for the first direction. Those for the other directions are made from it. */
    private final MoveSet asDrawn;

    private final Map<Direction, MoveSet> turned = new ConcurrentHashMap<>(0);

    private @Nullable MoveSet harmless;

    public MoveSet(Fighter fighter) {
        this(fighter, null, Direction.RIGHT);
    }

    private MoveSet(Fighter fighter, @Nullable MoveSet drawn, Direction direction) {
        this.fighter = fighter;
        this.direction = direction;
        asDrawn = drawn == null ? this : drawn;
        speeds = fighter.speeds();
        fighter.ids().forEach(id -> indexes.put(id, indexes.size()));
        List<Move> all = drawn != null
                ? drawn.moves
                : fighter.animations().stream()
                        .map(animation -> move(fighter, animation))
                        .toList();
        moves = drawn == null
                ? all
                : IntStream.range(0, all.size())
                        .mapToObj(index -> nearest(fighter, all, index, direction))
                        .toList();
        pushbox = fighter.artFacing() == Facing.RIGHT
                ? fighter.pushbox()
                : fighter.pushbox().mirroredAbout(0);
        for (Stance stance : Stance.values()) {
            int index = fighter.stance(stance);
            if (index >= 0) {
                stances.put(stance, nearest(fighter, all, index, direction));
                stanceMoves.addAll(fighter.directionsOf(index));
            }
        }
        attacks = IntStream.range(0, moves.size())
                .filter(i -> moves.get(i).frameData().strikes()
                        && nearest(fighter, all, i, Direction.RIGHT)
                                .id()
                                .equals(all.get(i).id()))
                .boxed()
                .toList();
        idle = stances.computeIfAbsent(Stance.IDLE, missing -> firstFrameAlone(fighter, all, direction));
    }

    private static Move move(Fighter fighter, Animation animation) {
        Heading heading = fighter.headingOf(animation);
        return new Move(
                animation,
                frame -> fighter.ownPushbox(animation, frame),
                fighter.artFacing(),
                heading != null
                        ? heading.direction()
                        : fighter.artFacing() == Facing.RIGHT ? Direction.RIGHT : Direction.LEFT);
    }

    /** A move's version that points most nearly one way. Art is mirrored only where none is drawn, and a diagonal prefers a side view. */
    private static Move nearest(Fighter fighter, List<Move> all, int index, Direction wanted) {
        Move best = all.get(index);
        int least = Integer.MAX_VALUE;
        boolean mirror = false;
        for (int other : fighter.directionsOf(index)) {
            Direction drawn = all.get(other).direction();
            for (Direction shown : List.of(drawn, drawn.mirrored())) {
                int cost = 8 * shown.stepsTo(wanted)
                        + (shown.dx() == 0 ? 4 : 0)
                        + (shown == drawn ? 0 : 2)
                        + (other == index && drawn == wanted ? 0 : 1);
                if (cost < least) {
                    least = cost;
                    best = all.get(other);
                    mirror = shown != drawn;
                }
            }
        }
        return mirror ? best.mirrored() : best;
    }

    private static Move firstFrameAlone(Fighter fighter, List<Move> all, Direction direction) {
        return IntStream.range(0, all.size())
                .filter(index -> !all.get(index).animation().frames().isEmpty())
                .mapToObj(index -> nearest(fighter, all, index, direction))
                .findFirst()
                .map(move -> new Move(
                        move.animation()
                                .withFrames(move.animation().frames().subList(0, 1))
                                .withLoop(false),
                        frame -> fighter.ownPushbox(move.animation(), frame),
                        move.artFacing(),
                        Direction.RIGHT))
                .orElseGet(() -> move(fighter, Animation.of("idle", 1, 1, List.of())));
    }

    /** The same fighter seen from above and pointing one way: each move and stance is its version for that direction. */
    public MoveSet toward(Direction wanted) {
        return asDrawn.turned.computeIfAbsent(
                wanted,
                first -> fighter.fromAbove()
                        ? new MoveSet(fighter, asDrawn, wanted)
                        : new MoveSet(fighter.withPerspective(Perspective.ABOVE)).toward(wanted));
    }

    /** The same fighter with no contact damage, as a target to measure against. */
    public synchronized MoveSet harmless() {
        if (harmless == null) {
            harmless = hurtsOnContact()
                    ? new MoveSet(fighter.withStancesKept()
                            .withEachAnimation(one -> one.withEachFrame(
                                    frame -> frame.withActive(false).withProjectiles(List.of()))))
                    : this;
        }
        return harmless;
    }

    /** Whether a stance of its strikes. */
    public boolean hurtsOnContact() {
        return stances.values().stream()
                .anyMatch(stance ->
                        stance.frameData().strikes() && stance.animation().loop());
    }

    /** Whether a move is one that the fight shows by itself. */
    public boolean isStance(int move) {
        return stanceMoves.contains(move);
    }

    /** What a player can press: its blows, and then the other moves that dodge or travel. */
    public List<Integer> playable() {
        Stream<Integer> dodges = IntStream.range(0, moves.size())
                .filter(move -> !moves.get(move).frameData().strikes()
                        && !isStance(move)
                        && fighter.directionsOf(move).get(0) == move
                        && moves.get(move).poses().stream()
                                .anyMatch(pose -> !pose.immune().isEmpty()
                                        || !pose.travel().equals(Point.ZERO)))
                .boxed();
        return Stream.concat(blows().stream(), dodges).toList();
    }

    /** Its attacks but for contact damage, which nobody starts. */
    public List<Integer> blows() {
        return attacks.stream()
                .filter(move -> !(isStance(move) && moves.get(move).animation().loop()))
                .toList();
    }

    public boolean fromAbove() {
        return fighter.fromAbove();
    }

    /** The way that it stands and walks. */
    public Direction direction() {
        return direction;
    }

    public Fighter fighter() {
        return fighter;
    }

    public List<Move> moves() {
        return moves;
    }

    public Move move(int index) {
        return moves.get(index);
    }

    /** The indexes of the moves that can hit. One animation stands for all of a move's directions. */
    public List<Integer> attacks() {
        return attacks;
    }

    /** Relative to the origin, facing right. */
    public Rect pushbox() {
        return pushbox;
    }

    /** The animation for a stance, or else for the nearest that there is. */
    public Move stance(Stance stance) {
        Move own = stances.get(stance);
        return own != null
                ? own
                : switch (stance) {
                    case CROUCH_BLOCK -> stance(has(Stance.CROUCH) ? Stance.CROUCH : Stance.BLOCK);
                    case LAUNCHED, DOWN -> stance(Stance.HURT);
                    case DEATH -> stance(Stance.DOWN);
                    case JUMP -> stances.getOrDefault(Stance.FALL, idle);
                    default -> idle;
                };
    }

    public boolean has(Stance stance) {
        return stances.containsKey(stance);
    }

    /** The index of the move with that id, or -1. */
    public int indexOf(AnimationId id) {
        return indexes.getOrDefault(id, -1);
    }

    public Physics.Speeds speeds() {
        return speeds;
    }

    /** Without it, a fighter that a move leaves in the air sinks at a steady speed. */
    public boolean hasOwnGravity() {
        return fighter.physics().gravity() != null;
    }

    /** The pixels covered on that tick of a walk at a speed. Each takes its share of the running total. */
    static int stride(int speed, int tick) {
        return (int) ((long) speed * tick / FinePoint.UNIT - (long) speed * (tick - 1) / FinePoint.UNIT);
    }

    /** On a belt, it walks nearer and further at half of its speed. Elsewhere this is 0. */
    public int depthSpeed() {
        return fighter.onABelt() ? speeds.walk() / 2 : 0;
    }

    /** A jump at walking speed. */
    public Arc jump() {
        return Arc.of(new Point(speeds.walk(), 0), -speeds.jump(), speeds.gravity(), 0);
    }

    public boolean startsInTheAir(int move) {
        return !fromAbove() && moves.get(move).animation().air();
    }

    /** In whole pixels a tick, rounded up, and at least 1. */
    public int walkSpeed() {
        return Math.max(1, (speeds.walk() + FinePoint.UNIT - 1) / FinePoint.UNIT);
    }
}
