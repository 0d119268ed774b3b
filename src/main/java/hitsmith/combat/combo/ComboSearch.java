package hitsmith.combat.combo;

import hitsmith.combat.Exchange;
import hitsmith.combat.MoveSet;
import hitsmith.combat.Scenario;
import hitsmith.combat.lab.MoveStats;
import hitsmith.model.id.AnimationId;
import hitsmith.model.trial.Cue;
import hitsmith.model.trial.Dummy;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the combos of one fighter against another, in the open or at a wall.
 * It goes a move at a time and keeps the most damaging few, so its work is bounded whatever the fighter.
 */
public final class ComboSearch {
    public static final int MOST_MOVES = 16;
    private static final int WIDTH = 12;
    private static final int LISTED = 8;
    /** A loop is shown going round this many times. */
    private static final int TURNS_SHOWN = 3;

    /** The best routes first, and one that never ends before all. {@code cutShort} says that a better one may have been passed over. */
    public record Result(List<Route> routes, boolean cutShort) {
        /** Without the routes that another place has too. */
        public Result beyond(Result other) {
            return new Result(
                    routes.stream()
                            .filter(route -> other.routes.stream()
                                    .noneMatch(same -> same.words().equals(route.words())
                                            && same.worth().equals(route.worth())))
                            .toList(),
                    cutShort);
        }

        public Optional<Route> endless() {
            return routes.stream().filter(Route::endless).findFirst();
        }
    }

    /** A way to a position, with what was dealt before its move began. */
    private record Path(@Nullable Path before, List<Position.Step> steps, Position position, long damage, int hits) {
        List<Path> whole() {
            List<Path> all = before == null ? new ArrayList<>() : before.whole();
            all.add(this);
            return all;
        }

        boolean passes(Position other) {
            return position.equals(other) || (before != null && before.passes(other));
        }
    }

    private final MoveSet attacker;
    private final MoveSet defender;
    private final boolean atWall;
    private final Runnable checkpoint;
    /** Starters share what they learn, as long as the stage is the same. */
    private final Map<List<Object>, Continuations> known = new HashMap<>();

    private final Map<Integer, Long> damages = new HashMap<>();

    /** {@code checkpoint} is called often, and cancels the search by throwing. */
    public ComboSearch(MoveSet attacker, MoveSet defender, boolean atWall, Runnable checkpoint) {
        this.attacker = attacker;
        this.defender = defender;
        this.atWall = atWall;
        this.checkpoint = checkpoint;
    }

    /** The starter lands as early and as close as it can, on a dummy that stands. */
    public Result from(int starter) {
        Exchange first = MoveStats.earliest(attacker, starter, defender, Dummy.STANDS);
        if (first == null) {
            return new Result(List.of(), false);
        }
        Scenario scenario = atWall ? first.scenario().withWall(0) : first.scenario();
        Continuations continuations = known.computeIfAbsent(
                List.of(scenario.stage(), scenario.direction()), any -> new Continuations(scenario));
        Position start = continuations.tried(
                (scenario.lead() == 0
                                ? List.of(scenario.start())
                                : Exchange.run(scenario).states())
                        .get(scenario.lead()),
                starter);
        return start == null
                ? new Result(List.of(), false)
                : search(
                        scenario,
                        continuations,
                        new Path(
                                null,
                                scenario.cues().stream()
                                        .map(cue -> new Position.Step(cue, false))
                                        .toList(),
                                start,
                                0,
                                0));
    }

    private Result search(Scenario scenario, Continuations continuations, Path start) {
        List<Path> found = new ArrayList<>();
        Map<Position, Long> best = new HashMap<>();
        List<Path> paths = List.of(start);
        Route endless = null;
        boolean cutShort = false;
        for (int depth = 1; depth <= MOST_MOVES && !paths.isEmpty() && endless == null; depth++) {
            List<Path> next = new ArrayList<>();
            for (Path path : paths) {
                checkpoint.run();
                found.add(path);
                Position.Future future = continuations.after(path.position());
                cutShort |= !future.whole();
                for (Position.Link link : future.links()) {
                    Path longer = new Path(
                            path, link.steps(), link.to(), path.damage() + link.damage(), path.hits() + link.hits());
                    if (path.passes(link.to())) {
                        endless = endless == null ? loop(scenario, longer) : endless;
                    } else if (longer.damage() > best.getOrDefault(link.to(), -1L)
                            || link.to().move == start.position().move) {
                        best.merge(link.to(), longer.damage(), Math::max);
                        next.add(longer);
                    }
                }
            }
            next.sort(Comparator.comparingLong(path -> -path.damage()
                    - damages.computeIfAbsent(path.position().move, move -> MoveStats.damage(attacker.move(move)))));
            Set<Position> seen = new HashSet<>();
            next.removeIf(path -> !seen.add(path.position()));
            paths = depth == 1 ? next : promising(next, start.position().move);
            cutShort |= paths.size() < next.size();
        }
        Set<List<AnimationId>> listed = new HashSet<>();

        Route loop = endless;
        Stream<Route> ending = found.stream()
                .sorted(Comparator.comparingLong(path ->
                        -path.damage() - continuations.after(path.position()).damage()))
                // Routes that differ only in how often they go round are one route, and none is a part of the endless
                // one.
                .filter(path -> loop == null || !begins(loop, moves(path)))
                .filter(path -> listed.add(Repeat.once(moves(path))))
                .limit(LISTED)
                .map(path -> route(scenario, path, continuations.after(path.position())));
        return new Result(
                Stream.concat(Stream.ofNullable(endless), ending).toList(),
                endless == null && (cutShort || !paths.isEmpty()));
    }

    /** The best that ends in each move comes before any second best, and the starter before all: a weak move may be the one that loops. */
    private static List<Path> promising(List<Path> byDamage, int starter) {
        Map<Integer, Integer> counts = new HashMap<>();
        IdentityHashMap<Path, Integer> ranks = new IdentityHashMap<>();
        for (Path path : byDamage) {
            int rank = counts.merge(path.position().move, 1, Integer::sum);
            ranks.put(path, path.position().move == starter && rank <= 2 ? 0 : rank);
        }
        return byDamage.stream()
                .sorted(Comparator.comparingInt(path -> ranks.getOrDefault(path, 0)))
                .limit(WIDTH)
                .toList();
    }

    private static List<Position.Step> steps(List<Path> paths) {
        return paths.stream().flatMap(path -> path.steps().stream()).toList();
    }

    private static List<AnimationId> moves(Path path) {
        return steps(path.whole()).stream().map(step -> step.cue().move()).toList();
    }

    private static boolean begins(Route route, List<AnimationId> moves) {
        return Collections.indexOfSubList(
                        route.scenario().cues().stream().map(Cue::move).toList(), moves)
                == 0;
    }

    private Route route(Scenario scenario, Path path, Position.Future end) {
        List<Position.Step> steps = steps(path.whole());
        return new Route(
                scenario.withCues(steps.stream().map(Position.Step::cue).toList()),
                words(steps),
                path.damage() + end.damage(),
                path.hits() + end.hits(),
                List.of());
    }

    private Route loop(Scenario scenario, Path closed) {
        List<Path> whole = closed.whole();
        int again = whole.stream().map(Path::position).toList().indexOf(closed.position()) + 1;
        List<Position.Step> lead = steps(whole.subList(0, again));
        List<Position.Step> turn = steps(whole.subList(again, whole.size()));
        List<Cue> cues = Stream.concat(
                        lead.stream(),
                        Collections.nCopies(TURNS_SHOWN, turn).stream().flatMap(List::stream))
                .map(Position.Step::cue)
                .toList();
        // The distances may take some turns to settle, and the words need not show those.
        List<Position.Step> shortest = Repeat.in(
                        Stream.concat(turn.stream(), turn.stream()).toList(), 2)
                .get(0)
                .turn();
        List<Position.Step> shown = new ArrayList<>(shortest);
        int leading = lead.size();
        while (leading > 0 && lead.get(leading - 1).equals(shown.get(shown.size() - 1))) {
            Collections.rotate(shown, 1);
            leading--;
        }
        return new Route(
                scenario.withCues(cues),
                (leading == 0 ? "" : words(lead.subList(0, leading)) + joint(shown.get(0))) + "[" + words(shown)
                        + "] again and again",
                closed.damage(),
                closed.hits(),
                turn.stream()
                        .map(step -> step.cue().move())
                        .filter(move -> !move.isNone())
                        .toList());
    }

    private static String joint(Position.Step step) {
        return step.cancels() ? " > " : ", ";
    }

    private String words(List<Position.Step> steps) {
        StringBuilder words = new StringBuilder();
        for (Repeat<Position.Step> repeat : Repeat.in(steps, 3)) {
            Position.Step first = repeat.turn().get(0);
            words.append(words.isEmpty() ? "" : joint(first))
                    .append(
                            repeat.times() == 1
                                    ? first.cue().words(attacker.fighter()::nameOf)
                                    : "[" + words(repeat.turn()) + "] " + repeat.times() + " times");
        }
        return words.toString();
    }
}
