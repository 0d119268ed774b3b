package hitsmith.cast;

import hitsmith.combat.lab.MoveStats;
import hitsmith.export.report.FrameDataTable;
import hitsmith.io.json.JsonObject;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What differs between two rows of the frame data table, in a designer's words. */
final class MoveFigures {
    private static final Map<String, String> SPOKEN =
            Map.of("onHit", "on hit", "onBlock", "on block", "activeRuns", "active");

    /** By a frame's property, the figures that say when it has changed. */
    private static final Map<String, Set<String>> SAID_BY = Map.of(
            "ticks", Set.of("startup", "activeRuns", "recovery", "total"),
            "cancels", Set.of("cancels"),
            "immune", Set.of("immunity"),
            "armour", Set.of("immunity"),
            "invulnerable", Set.of("immunity"));

    /** {@code words} is empty where another figure already says it. */
    record Figure(
            String key, @Nullable Object from, @Nullable Object to, String words) {}

    private MoveFigures() {}

    static List<Figure> compare(MoveStats from, MoveStats to) {
        Map<String, @Nullable Object> before = FrameDataTable.json(from).members();
        List<Figure> figures = new ArrayList<>();
        FrameDataTable.json(to).members().forEach((key, value) -> {
            if (!JsonObject.line()
                    .put(key, value)
                    .text()
                    .equals(JsonObject.line().put(key, before.get(key)).text())) {
                figures.add(new Figure(key, before.get(key), value, words(key, from, to)));
            }
        });
        return figures;
    }

    static boolean covers(Set<String> told, String frameProperty) {
        return !Collections.disjoint(told, SAID_BY.getOrDefault(frameProperty, Set.of()));
    }

    static String said(Object value) {
        return value instanceof Double number ? JsonObject.plain(number) : value.equals("") ? "none" : value.toString();
    }

    private static String words(String key, MoveStats from, MoveStats to) {
        boolean strikes = from.data().strikes() && to.data().strikes();
        if (key.equals("reach") && from.reach() != null && to.reach() != null) {
            return "reach " + MoveStats.signed(to.reach() - from.reach()) + " px";
        }
        Function<MoveStats, Object> value = switch (key) {
            case "startup" -> strikes ? move -> move.data().startup() : any -> "";
            case "firstActive" ->
                strikes ? any -> "" : move -> Objects.toString(move.data().firstActive(), "");
            case "activeRuns" -> move -> move.data().activeRuns();
            case "recovery" -> move -> move.data().recovery();
            case "total" -> strikes ? any -> "" : move -> move.data().total();
            case "onHit" -> move -> MoveStats.signed(move.onHit());
            case "onBlock" -> move -> MoveStats.signed(move.onBlock());
            case "damage" -> MoveStats::damage;
            case "air" -> move -> move.rules().air() ? "yes" : "no";
            case "launches" -> move -> move.rules().launches() ? "yes" : "no";
            case "guard" -> move -> move.rules().guardWords();
            case "knockdown" -> move -> move.rules().knockdown();
            case "immunity" -> move -> move.rules().immunityWords();
            case "cancels" ->
                move -> move.rules().cancels().stream()
                        .map(window -> window.lane()
                                        .words(any -> window.into())
                                        .replace("cancel ", "")
                                        .replace(",", "") + " "
                                + (sameWindows(from, to) ? "" : window.run().ticks()))
                        .collect(Collectors.joining(", "));
            default -> any -> "";
        };
        return value.apply(from).equals(value.apply(to))
                ? ""
                : SPOKEN.getOrDefault(key, key) + " " + said(value.apply(from)) + " → " + said(value.apply(to));
    }

    /** A cancel window that only moved along with the first hit is not reported. */
    private static boolean sameWindows(MoveStats from, MoveStats to) {
        Function<MoveStats, Object> fromTheHit = move -> move.rules().cancels().stream()
                .map(window -> List.of(
                        window.run().firstTick() - move.data().startup(),
                        window.run().lastTick() - move.data().startup()))
                .toList();
        return fromTheHit.apply(from).equals(fromTheHit.apply(to));
    }
}
