package hitsmith.cast;

import hitsmith.combat.lab.Kill;
import hitsmith.io.Progress;
import hitsmith.io.json.JsonObject;
import hitsmith.model.Fighter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** For each attacker and each target: how soon one defeats the other, and whether the target can act meanwhile. */
public final class KillTable {
    public static final List<String> HEADINGS =
            List.of("Attacker", "Target", "Quickest move", "Hits to kill", "Time to kill", "Acts between hits");

    /** {@code kill} is null where no attack hits. */
    public record Row(
            Member attacker, Member target, @Nullable Kill kill) {
        /** The last three cells as numbers, with the time in seconds and the last in ticks. */
        private JsonObject figures(JsonObject json) {
            return json.put("hitsToKill", kill == null ? null : kill.hits())
                    .put(
                            "timeToKill",
                            kill == null || kill.hits() == null ? null : Math.round(10 * kill.seconds()) / 10.0)
                    .put("actsBetweenHits", kill == null ? null : kill.freeTicks());
        }

        public JsonObject json() {
            return figures(JsonObject.line()
                    .put("attacker", attacker.name())
                    .put("target", target.name())
                    .put(
                            "move",
                            kill == null ? null : attacker.fighter().names().get(kill.move())));
        }

        private List<String> pair() {
            return List.of(attacker.name(), target.name());
        }

        /** In the order of the headings. */
        public List<String> cells() {
            return kill == null
                    ? List.of(attacker.name(), target.name(), "none hits", "never", "-", "-")
                    : List.of(
                            attacker.name(),
                            target.name(),
                            attacker.fighter().names().get(kill.move()),
                            kill.hitWords(),
                            kill.timeWords(),
                            kill.freeWords());
        }
    }

    private KillTable() {}

    /** Fighters of two kinds of game are not paired, and a pair of a fighting game is left out unless its target has health. Heroes and their enemies come first. */
    public static List<Row> rows(List<Member> cast, Progress progress) {
        return Measuring.each(
                        cast,
                        progress,
                        (own, sets) -> IntStream.range(0, cast.size())
                                .filter(other -> (other != own || cast.size() == 1)
                                        && paired(
                                                sets.get(own).fighter(),
                                                sets.get(other).fighter()))
                                .mapToObj(other -> new Row(
                                        cast.get(own),
                                        cast.get(other),
                                        Kill.best(sets.get(own), sets.get(other))
                                                .orElse(null))))
                .sorted(Comparator.comparing(row -> !row.attacker.fighter().rivals(row.target.fighter())))
                .toList();
    }

    private static boolean paired(Fighter attacker, Fighter target) {
        return attacker.fromAbove() == target.fromAbove()
                && attacker.game() == target.game()
                && (target.forAction() || target.traits().health() != null);
    }

    /** What differs for the pairs that both tables have. It is told of the attacker. */
    static List<Change> changes(List<Row> before, List<Row> after) {
        Map<List<String>, Row> was = before.stream().collect(Collectors.toMap(Row::pair, row -> row));
        List<Change> changes = new ArrayList<>();
        for (Row now : after) {
            Row old = was.getOrDefault(now.pair(), now);
            String target = now.target.name();
            Iterator<String> subjects = List.of(
                            "hits to kill " + target, "time to kill " + target, target + " acts between hits:")
                    .iterator();
            int column = HEADINGS.indexOf("Hits to kill");
            for (Map.Entry<String, @Nullable Object> figure :
                    now.figures(JsonObject.line()).members().entrySet()) {
                Object from = old.figures(JsonObject.line()).members().get(figure.getKey());
                String words = subjects.next() + " " + old.cells().get(column) + " → "
                        + now.cells().get(column++);
                if (!Objects.equals(from, figure.getValue())) {
                    changes.add(new Change(
                            now.attacker.name(), null, target, figure.getKey(), from, figure.getValue(), words));
                }
            }
        }
        return changes;
    }
}
