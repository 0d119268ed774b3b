package hitsmith.combat.encounter;

import static java.util.Objects.requireNonNullElse;

import hitsmith.combat.Arena;
import hitsmith.combat.Body;
import hitsmith.combat.Fight;
import hitsmith.combat.FightState;
import hitsmith.combat.Input;
import hitsmith.combat.MoveSet;
import hitsmith.model.Facing;
import hitsmith.model.geometry.Direction;
import hitsmith.model.geometry.Perspective;
import hitsmith.model.trial.Encounter;
import hitsmith.model.trial.Entrant;
import hitsmith.model.trial.Expectation;
import hitsmith.model.trial.Press;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** An encounter as it is fought, from its first update to its latest. */
public final class Bout {
    /** One that nobody plays, and nobody wins, ends after so long. */
    private static final int SECONDS = 30;

    private final Encounter encounter;
    private final List<FightState> states = new ArrayList<>();
    private final List<Press> keys = new ArrayList<>();
    private final List<Player> players = new ArrayList<>();
    private final int floorDepth;

    /** Nothing has been played yet. {@code fighters} gives an entrant's fighter by its file. */
    public Bout(Encounter encounter, Function<String, MoveSet> fighters) {
        this.encounter = encounter;
        Map<String, MoveSet> onTheFloor = new HashMap<>();
        List<Body> bodies = new ArrayList<>();
        for (Entrant entrant : encounter.entrants()) {
            bodies.add(placed(entrant, onTheFloor.computeIfAbsent(entrant.file(), file -> seen(fighters.apply(file)))));
        }
        floorDepth = bodies.stream()
                .mapToInt(body ->
                        Math.max(Math.abs(body.z()), body.moves().fighter().height() / 2))
                .max()
                .orElse(0);
        Map<Aggressor.Pairing, Integer> ranges = new HashMap<>();
        for (int i = 0; i < bodies.size(); i++) {
            Entrant entrant = encounter.entrants().get(i);
            players.add(
                    i == encounter.player()
                            ? new KeyPlayer(i, floorDepth)
                            : entrant.habit() == Entrant.Habit.ATTACKS
                                    ? new Aggressor(i, encounter.entrants(), onTheFloor, ranges)
                                    : (state, press) -> Input.NONE);
        }
        states.add(FightState.start(Arena.OPEN, bodies));
    }

    /** The encounter from start to end, with its saved keys. It ends when they do, unless there are none. */
    public static Bout of(Encounter encounter, Function<String, MoveSet> fighters) {
        Bout bout = new Bout(encounter, fighters);
        List<Press> keys = encounter.player() >= 0 && !encounter.keys().isEmpty()
                ? encounter.keys()
                : List.of(Press.NOTHING.withUpdates(Math.min(Press.MOST_UPDATES, SECONDS * bout.tickRate())));
        for (Press press : keys) {
            for (int update = 0; update < press.updates() && !bout.over(); update++) {
                bout.step(press.withUpdates(1));
            }
        }
        return bout;
    }

    private MoveSet seen(MoveSet moves) {
        return moves.fighter().perspective() == encounter.floor()
                ? moves
                : new MoveSet(moves.fighter().withPerspective(encounter.floor()));
    }

    /** It faces the nearest fighter of another team. */
    private Body placed(Entrant entrant, MoveSet moves) {
        Entrant foe = encounter.entrants().stream()
                .filter(other -> other.team() != entrant.team())
                .min(Comparator.comparingDouble(other -> Math.hypot(other.x() - entrant.x(), other.y() - entrant.y())))
                .orElse(entrant);
        Body body = switch (encounter.floor()) {
            case ABOVE ->
                Body.standing(
                                moves.toward(requireNonNullElse(
                                        Direction.of(foe.x() - entrant.x(), foe.y() - entrant.y()), Direction.RIGHT)),
                                entrant.x(),
                                Facing.RIGHT)
                        .moved(0, entrant.y());
            case SIDE, BELT ->
                Body.standing(moves, entrant.x(), foe.x() < entrant.x() ? Facing.LEFT : Facing.RIGHT)
                        .atDepth(encounter.floor() == Perspective.BELT ? -entrant.y() : 0);
        };
        return body.withTeam(entrant.team());
    }

    /** One more update, with what the keyboard holds on it. */
    public void step(Press press) {
        FightState state = state(last());
        keys.add(press);
        states.add(Fight.step(
                state,
                players.stream().map(player -> player.input(state, press)).toList()));
    }

    /** Whether it is decided and all is still, or has gone on as long as one may. */
    public boolean over() {
        return last() >= Press.MOST_UPDATES
                || (teamsLeft(0).size() > 1
                        && teamsLeft(last()).size() < 2
                        && state(last()).settled());
    }

    private Set<Integer> teamsLeft(int update) {
        return state(update).bodies().stream()
                .filter(body -> !body.defeated())
                .map(Body::team)
                .collect(Collectors.toSet());
    }

    /** The one team that is left, or 0. */
    public int winner() {
        Set<Integer> left = teamsLeft(last());
        return teamsLeft(0).size() > 1 && left.size() == 1 ? left.iterator().next() : 0;
    }

    /** In the words that an expectation holds. */
    public String answer(Expectation.Question question) {
        return question == Expectation.Question.DAMAGE
                ? String.valueOf(damageTo(state(0).body(0).team()))
                : winner() == 0 ? "nobody" : "team " + winner();
    }

    public long damageTo(int team) {
        return state(last()).bodies().stream()
                .filter(body -> body.team() == team)
                .mapToLong(body -> body.condition().damage())
                .sum();
    }

    /** The time of the last defeat if it is decided, and otherwise of the latest update. */
    public double seconds() {
        int update = last();
        while (update > 0 && teamsLeft(0).size() > 1 && teamsLeft(update - 1).size() < 2) {
            update--;
        }
        return (double) update / tickRate();
    }

    /** That of the first fighter. Any other is run tick for tick. */
    public int tickRate() {
        return state(0).body(0).moves().fighter().tickRate();
    }

    public Encounter encounter() {
        return encounter;
    }

    /** What has been pressed so far, as an encounter stores it. */
    public List<Press> keys() {
        return Press.joined(keys);
    }

    /** On a belt, how far the floor goes toward the camera and away from it. */
    public int floorDepth() {
        return floorDepth;
    }

    public int last() {
        return states.size() - 1;
    }

    public FightState state(int update) {
        return states.get(update);
    }
}
