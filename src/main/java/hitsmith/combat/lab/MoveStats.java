package hitsmith.combat.lab;

import static java.util.Objects.requireNonNullElse;

import hitsmith.combat.Contact;
import hitsmith.combat.Exchange;
import hitsmith.combat.Flight;
import hitsmith.combat.Move;
import hitsmith.combat.MoveSet;
import hitsmith.combat.Scenario;
import hitsmith.model.Animation;
import hitsmith.model.Box;
import hitsmith.model.BoxKind;
import hitsmith.model.Fighter;
import hitsmith.model.Frame;
import hitsmith.model.FrameData;
import hitsmith.model.Physics;
import hitsmith.model.geometry.Direction;
import hitsmith.model.geometry.FinePoint;
import hitsmith.model.geometry.Rect;
import hitsmith.model.trial.Dummy;
import hitsmith.problem.Limits;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A row of the frame data table.
 *
 * @param onHit the advantage at the earliest contact; null if the move cannot touch the defender
 * @param reach from the origin to the furthest edge of a hitbox or a shot, movement included; null without either
 */
public record MoveStats(
        int index,
        String name,
        FrameData data,
        @Nullable Integer onHit,
        @Nullable Integer onBlock,
        long damage,
        @Nullable Integer reach,
        boolean shoots,
        MoveRules rules) {
    public static List<MoveStats> all(MoveSet fighter, MoveSet defender) {
        return IntStream.range(0, fighter.moves().size())
                .mapToObj(i -> of(fighter, i, defender))
                .toList();
    }

    public static MoveStats of(MoveSet fighter, int index, MoveSet defender) {
        Move move = fighter.move(index);
        boolean shoots = move.poses().stream().anyMatch(pose -> !pose.shots().isEmpty());
        MoveRules rules = MoveRules.of(fighter.fighter(), move.animation());
        if (!move.frameData().strikes()) {
            return new MoveStats(index, move.name(), move.frameData(), null, null, 0, null, false, rules);
        }
        return new MoveStats(
                index,
                move.name(),
                move.frameData(),
                measured(fighter, index, defender, Dummy.STANDS).advantage(),
                onBlock(measured(fighter, index, defender, Dummy.BLOCKS)),
                damage(move),
                reach(move),
                shoots,
                rules);
    }

    /** Null if none of it was blocked. */
    static @Nullable Integer onBlock(Exchange exchange) {
        return exchange.contacts().stream().anyMatch(Contact::blocked) ? exchange.advantage() : null;
    }

    /** What it deals when every hit lands. */
    public static long damage(Move move) {
        return move.landings().entrySet().stream()
                .mapToLong(hit -> (long) hit.getKey().damage() * hit.getValue())
                .sum();
    }

    /** The exchange that a move's advantage is read from. */
    static Exchange measured(MoveSet fighter, int move, MoveSet defender, Dummy dummy) {
        Exchange exchange = earliest(fighter, move, defender, dummy);
        if (exchange == null) {
            // An anti-air or a backward strike misses a standing dummy, yet has an advantage when it does hit.
            exchange = Exchange.run(Scenario.of(
                    fighter, move, everywhere(defender), dummy, Scenario.pointBlank(fighter, move, defender)));
        }
        return exchange;
    }

    /** The exchange at the closest distance that gives the earliest contact; null if the move never touches. */
    public static @Nullable Exchange earliest(MoveSet fighter, int move, MoveSet defender, Dummy dummy) {
        int closest = Scenario.pointBlank(fighter, move, defender);
        int furthest = closest + Math.max(0, requireNonNullElse(reach(fighter.move(move)), 0));
        int soonestPossible =
                Scenario.of(fighter, move, defender, dummy, closest).lead()
                        + fighter.move(move).frameData().startup()
                        + 1;
        Exchange best = null;
        for (int distance = closest; distance <= furthest; distance += 1 + (distance - closest) / 16) {
            Exchange exchange = Exchange.run(Scenario.of(fighter, move, defender, dummy, distance));
            if (exchange.contacts().stream().anyMatch(contact -> contact.by() == 0)
                    && (best == null || firstTick(exchange) < firstTick(best))) {
                best = exchange;
            }
            if (best != null && firstTick(best) <= soonestPossible) {
                break;
            }
        }
        return best;
    }

    private static int firstTick(Exchange exchange) {
        return exchange.contacts().stream()
                .filter(contact -> contact.by() == 0)
                .findFirst()
                .orElseThrow()
                .tick();
    }

    private static MoveSet everywhere(MoveSet defender) {
        int half = Limits.COORDINATE / 2;
        Frame frame = Frame.blank(Frame.NO_DRAWING, 1)
                .correctBoxes(BoxKind.HURT, List.of(Box.of(new Rect(-half, -half, 2 * half, 2 * half))));
        return new MoveSet(Fighter.of("target", List.of(Animation.of("idle", 1, 1, List.of(frame))))
                .withPushbox(new Rect(0, half, 1, 1))
                .withPhysics(
                        Physics.BY_HEIGHT.withGravity((double) defender.speeds().gravity() / FinePoint.UNIT)));
    }

    public static @Nullable Integer reach(Move move) {
        Direction direction = move.direction();
        long furthest = Long.MIN_VALUE;
        long travelled = 0;
        for (Move.Pose pose : move.poses()) {
            long travel = direction.distanceOf(pose.travel());
            for (Flight shot : pose.shots()) {
                for (int age = 0; age <= shot.life(); age++) {
                    furthest = Math.max(
                            furthest,
                            travelled
                                    + travel / pose.ticks()
                                    + direction.distanceOf(shot.after(age).whole())
                                    + shot.projectile().radius());
                }
            }
            for (Move.Hitbox strike : pose.hitboxes()) {
                furthest = Math.max(
                        furthest,
                        travelled + Math.max(travel, travel / pose.ticks()) + direction.furthest(strike.shape()));
            }
            travelled += travel;
        }
        return furthest == Long.MIN_VALUE ? null : (int) Math.min(Limits.COORDINATE / 2, furthest);
    }

    /** An advantage with its sign, or a dash for none. */
    public static String signed(@Nullable Integer advantage) {
        return advantage == null ? "-" : advantage > 0 ? "+" + advantage : advantage.toString();
    }
}
