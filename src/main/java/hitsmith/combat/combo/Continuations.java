package hitsmith.combat.combo;

import hitsmith.combat.Body;
import hitsmith.combat.Condition;
import hitsmith.combat.Contact;
import hitsmith.combat.CuePlayer;
import hitsmith.combat.Fight;
import hitsmith.combat.FightState;
import hitsmith.combat.Input;
import hitsmith.combat.Move;
import hitsmith.combat.MoveSet;
import hitsmith.combat.Scenario;
import hitsmith.model.FrameData;
import hitsmith.model.Stance;
import hitsmith.model.geometry.Point;
import hitsmith.model.geometry.Rect;
import hitsmith.model.geometry.Shape;
import hitsmith.model.trial.Cue;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds what can follow a position, by trying it in the real step. */
final class Continuations {
    /** A position is followed for no more updates than this. */
    private static final int LONGEST = 900;
    /** In a juggle, the ticks between the delays that are tried. */
    private static final int DELAY_STEP = 2;

    private final MoveSet moves;
    private final List<Integer> attacks;
    private final Scenario scenario;
    private final Map<List<Object>, Position> positions = new HashMap<>();
    /** Around all of each attack's hitboxes as it travels; absent for one that shoots. */
    private final Map<Integer, Rect> envelopes = new HashMap<>();
    /** Moves that do not strike, such as a dash, that something cancels into. */
    private final List<Integer> bridges;

    private final boolean hasAirMoves;

    /** The scenario gives the fighters and the dummy's behaviour. */
    Continuations(Scenario scenario) {
        this.scenario = scenario;
        moves = scenario.start().body(0).moves();
        attacks = scenario.attacker().attacks();
        hasAirMoves = attacks.stream().anyMatch(moves::startsInTheAir);
        bridges = moves.moves().stream()
                .flatMap(move -> move.poses().stream())
                .flatMap(pose -> pose.cancels().stream())
                .map(cancel -> moves.indexOf(cancel.into()))
                .distinct()
                .filter(index -> index >= 0
                        && !moves.move(index).frameData().strikes()
                        && !moves.move(index).equals(moves.stance(Stance.JUMP)))
                .toList();
        attacks.forEach(attack -> envelope(moves.move(attack)).ifPresent(around -> envelopes.put(attack, around)));
    }

    private static Optional<Rect> envelope(Move move) {
        List<Shape> all = new ArrayList<>();
        Point at = Point.ZERO;
        for (Move.Pose pose : move.poses()) {
            if (!pose.shots().isEmpty()) {
                return Optional.empty();
            }
            at = at.plus(pose.travel().x(), pose.travel().y());
            // The victim may block the attacker's travel at any point, so the whole path counts.
            for (Move.Hitbox strike : pose.hitboxes()) {
                all.add(strike.shape());
                all.add(strike.shape().moved(at.x(), at.y()));
                all.add(strike.shape()
                        .moved(
                                at.x() - pose.travel().x(),
                                at.y() - pose.travel().y()));
            }
        }
        return Optional.ofNullable(Shape.around(all));
    }

    private FightState step(FightState state, Input input) {
        return Fight.step(state, scenario.inputs(state, input));
    }

    private static boolean escaped(FightState state) {
        return state.body(1).condition().hits() > 0 && state.body(1).canAct();
    }

    /** The position that starting an attack leads to; null if it does not hit before the victim can act. */
    @Nullable
    Position tried(FightState from, int attack) {
        List<FightState> opening = new ArrayList<>(List.of(from));
        FightState state = from;
        do {
            state = step(state, opening.size() == 1 ? Input.start(attack) : Input.NONE);
            opening.add(state);
            for (Contact contact : state.contacts()) {
                if (contact.by() == 0 && (contact.shot() == 0 || contact.shot() > from.launched())) {
                    return positions.computeIfAbsent(
                            Position.key(opening.get(1)), first -> new Position(attack, opening));
                }
            }
        } while (!escaped(state) && state.mayYetStrike(0) && opening.size() < LONGEST);
        return null;
    }

    Position.Future after(Position position) {
        if (position.future == null) {
            List<FightState> line = playedOn(position.opening);
            Condition before = line.get(0).body(1).condition();
            Condition end = line.get(line.size() - 1).body(1).condition();
            List<Position.Link> links = new ArrayList<>();
            int hitsOn = position.opening.size() - 1;
            addAttacks(line, hitsOn, List.of(), before, links);
            for (Cue bridge : bridges(line)) {
                chances(line, hitsOn, bridge).stream()
                        .filter(chance -> bridge.jumps() || chance.step().cancels())
                        .findFirst()
                        .ifPresent(chance -> {
                            FightState from = line.get(chance.at());
                            addAttacks(
                                    playedOn(List.of(from, step(from, CuePlayer.input(bridge, moves)))),
                                    1,
                                    List.of(chance.step()),
                                    before,
                                    links);
                        });
            }
            position.future = new Position.Future(
                    links, end.damage() - before.damage(), end.hits() - before.hits(), line.size() < LONGEST);
        }
        return position.future;
    }

    private List<Cue> bridges(List<FightState> line) {
        List<Cue> cues = new ArrayList<>(bridges.stream().map(this::cue).toList());
        if (hasAirMoves && line.size() > 2) {
            cues.addAll(List.of(Cue.jump(1), Cue.jump(0)));
        }
        return cues;
    }

    private Cue cue(int move) {
        return Cue.of(moves.fighter().animations().get(move).id());
    }

    /** Runs the fight until the victim can act, and starts no more moves. */
    private List<FightState> playedOn(List<FightState> opening) {
        List<FightState> line = new ArrayList<>(opening);
        for (FightState state = line.get(line.size() - 1); !escaped(state) && line.size() < LONGEST; line.add(state)) {
            state = step(state, Input.NONE);
        }
        return line;
    }

    /** A state of the line from which a cue can be obeyed. {@code stage} grows with each hit, and when the move is over. */
    private record Chance(int at, int stage, Position.Step step) {}

    private List<Chance> chances(List<FightState> line, int hitsOn, Cue cue) {
        Input input = CuePlayer.input(cue, moves);
        List<Chance> chances = new ArrayList<>(0);
        int waited = -1;
        for (int at = 1; at < line.size() - 1; at++) {
            Body body = line.get(at).body(0);
            if (body.obeys(input)) {
                waited = Math.max(0, waited);
                boolean flying = body.airborne() || line.get(at).body(1).airborne();
                int stage = 2 * line.get(at).body(1).condition().hits() + (body.canAct() ? 1 : 0);
                Chance last = chances.isEmpty() ? null : chances.get(chances.size() - 1);
                if ((at >= hitsOn || body.canAct())
                        && (last == null || last.stage() != stage || (flying && at - last.at() >= DELAY_STEP))) {
                    chances.add(new Chance(at, stage, new Position.Step(cue.after(waited), !body.canAct())));
                }
            } else if (body.canAct() && !body.airborne()) {
                break;
            }
            waited += waited >= 0 && body.motion().frozen() == 0 ? 1 : 0;
        }
        return chances;
    }

    /** Each attack is taken at the first moment that works, in each stage. */
    private void addAttacks(
            List<FightState> line, int hitsOn, List<Position.Step> lead, Condition before, List<Position.Link> links) {
        boolean jumped = !lead.isEmpty() && lead.get(0).cue().jumps();
        for (int attack : attacks) {
            int done = -1;
            for (Chance chance :
                    jumped && !moves.startsInTheAir(attack) ? List.<Chance>of() : chances(line, hitsOn, cue(attack))) {
                FightState from = line.get(chance.at());
                Position to =
                        chance.stage() != done && mayReach(line, chance.at(), attack) ? tried(from, attack) : null;
                if (to != null) {
                    done = chance.stage();
                    links.add(new Position.Link(
                            Stream.concat(lead.stream(), Stream.of(chance.step()))
                                    .toList(),
                            from.body(1).condition().damage() - before.damage(),
                            from.body(1).condition().hits() - before.hits(),
                            to));
                }
            }
        }
    }

    /** A quick test that spares most trials. The line shows where the victim will be, unless a hit in it has yet to move it. */
    private boolean mayReach(List<FightState> line, int at, int attack) {
        FrameData data = moves.move(attack).frameData();
        FightState from = line.get(at);
        if (at + data.startup() + 1 >= line.size() && line.size() < LONGEST) {
            return false;
        }
        Rect envelope = envelopes.get(attack);
        if (envelope == null
                || from.body(1).condition().hits()
                        != line.get(line.size() - 1).body(1).condition().hits()) {
            return true;
        }
        Body attacker = from.body(0);
        Rect reach = attacker.motion().place(envelope).bounds();
        for (int tick = at + data.startup() + 1;
                tick <= Math.min(line.size() - 1, at + data.startup() + data.active());
                tick++) {
            Body carried = line.get(tick).body(0);
            Rect swept = reach.union(reach.moved(carried.x() - attacker.x(), carried.y() - attacker.y()))
                    .grown(Math.abs(attacker.motion().slide().left().x()));
            for (Shape hurtbox : line.get(tick).body(1).hurtboxes()) {
                if (swept.overlaps(hurtbox.bounds())) {
                    return true;
                }
            }
        }
        return false;
    }
}
