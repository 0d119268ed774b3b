package hitsmith.export.report;

import hitsmith.combat.lab.MoveRules;
import hitsmith.combat.lab.MoveStats;
import hitsmith.io.json.JsonObject;
import hitsmith.model.Cancel;
import hitsmith.model.FrameData;
import hitsmith.model.Lane;
import hitsmith.project.format.HitboxesJson;
import hitsmith.property.Encoding;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Frame data as text. */
public final class FrameDataTable {
    public static final List<String> HEADINGS = List.of(
            "Move",
            "Startup",
            "Hits on",
            "Active",
            "Recovery",
            "Total",
            "On hit",
            "On block",
            "Damage",
            "Reach",
            "Guard",
            "Cancels",
            "Immunity",
            "Knockdown");

    /** The headings that an action game folds away. */
    public static final Set<String> OF_DUELS = Set.of("On hit", "On block", "Guard", "Cancels", "Punished by");

    private FrameDataTable() {}

    /** The cells after the move's name. */
    public static List<String> figures(MoveStats move) {
        FrameData data = move.data();
        Stream<?> numbers = !data.strikes()
                ? Stream.of("", "", "", "", data.total(), "", "", "", "")
                : Stream.of(
                        data.startup(),
                        data.firstActive(),
                        data.activeRuns(),
                        data.recovery(),
                        data.total(),
                        MoveStats.signed(move.onHit()),
                        MoveStats.signed(move.onBlock()),
                        move.damage(),
                        move.reach());
        return Stream.concat(numbers, rules(move))
                .map(String::valueOf)
                .map(cell -> cell.isEmpty() ? "-" : cell)
                .toList();
    }

    private static Stream<String> rules(MoveStats move) {
        MoveRules rules = move.rules();
        return Stream.of(rules.guardWords(), rules.cancelWords(), rules.immunityWords(), rules.knockdownWords());
    }

    private static List<List<String>> rows(List<MoveStats> moves) {
        List<List<String>> rows = new ArrayList<>(List.of(HEADINGS));
        moves.forEach(move -> rows.add(
                Stream.concat(Stream.of(move.name()), figures(move).stream()).toList()));

        return rows;
    }

    public static String plain(List<MoveStats> moves) {
        return aligned(rows(moves));
    }

    /** Columns padded for a terminal: the first to the left and the rest to the right. */
    public static String aligned(List<List<String>> rows) {
        int[] widths = IntStream.range(0, rows.get(0).size())
                .map(column -> rows.stream()
                        .mapToInt(row -> row.get(column).length())
                        .max()
                        .orElse(0))
                .toArray();
        StringBuilder out = new StringBuilder();
        for (List<String> row : rows) {
            for (int column = 0; column < row.size(); column++) {
                String cell = row.get(column).replaceAll("\\p{Cntrl}", " ");
                String padding = " ".repeat(widths[column] - cell.length());
                out.append(column == 0 ? cell + padding : "  " + padding + cell);
            }
            out.append('\n');
        }
        return out.toString();
    }

    public static String csv(List<MoveStats> moves) {
        StringBuilder out = new StringBuilder(
                "move,startup,firstActive,active,recovery,total,onHit,onBlock,damage,reach,activeRuns,guard,cancels,immunity,knockdown\r\n");
        for (MoveStats move : moves) {
            FrameData data = move.data();
            // With a space after its comma, a spreadsheet cannot take "3,3" for a number.
            out.append(Stream.of(
                            csvText(move.name()),
                            data.startup(),
                            data.firstActive(),
                            data.active(),
                            data.recovery(),
                            data.total(),
                            move.onHit(),
                            move.onBlock(),
                            move.damage(),
                            move.reach(),
                            csvText(data.activeRuns().replace(",", ", ")),
                            rules(move).map(FrameDataTable::csvText).collect(Collectors.joining(",")))
                    .map(cell -> Objects.toString(cell, ""))
                    .collect(Collectors.joining(",", "", "\r\n")));
        }
        return out.toString();
    }

    /** A leading apostrophe keeps a spreadsheet from running a name as a formula. */
    public static String csvText(String text) {
        String inert = text.matches("(?s)\\s*[=+\\-@].*") ? "'" + text : text;
        return inert.matches("(?s).*[\",;\\t\\r\\n].*") ? '"' + inert.replace("\"", "\"\"") + '"' : inert;
    }

    /** A user's text, kept from being read as markup. */
    public static String inMarkdown(String text) {
        return text.replaceAll("\\p{Cntrl}", " ").replaceAll("[\\\\`*_\\[\\]<>|&~!#$]", "\\\\$0");
    }

    public static String markdown(List<MoveStats> moves) {
        return markdownOf(rows(moves));
    }

    /** The first row is the headings. */
    public static String markdownOf(List<List<String>> table) {
        List<List<String>> rows = new ArrayList<>(table.stream()
                .map(row -> row.stream().map(FrameDataTable::inMarkdown).toList())
                .toList());
        rows.add(
                1,
                Stream.concat(Stream.of("---"), Collections.nCopies(table.get(0).size() - 1, "---:").stream())
                        .toList());
        return rows.stream().map(row -> "| " + String.join(" | ", row) + " |\n").collect(Collectors.joining());
    }

    public static JsonObject json(List<MoveStats> moves) {
        JsonObject animations = JsonObject.block();
        moves.forEach(move -> animations.put(move.name(), json(move)));
        return JsonObject.block().put("animations", animations);
    }

    public static JsonObject json(MoveStats move) {
        return HitboxesJson.write(move.data())
                .put("onHit", move.onHit())
                .put("onBlock", move.onBlock())
                .put("activeRuns", move.data().activeRuns())
                .put("damage", move.damage())
                .put("reach", move.reach())
                .put("air", move.rules().air())
                .put("guard", move.rules().guards())
                .put("cancels", windows(move.rules().cancels()))
                .put("immunity", windows(move.rules().immunity()))
                .put("launches", move.rules().launches())
                .put("knockdown", move.rules().knockdown());
    }

    private static List<JsonObject> windows(List<MoveRules.Window> windows) {
        return windows.stream()
                .map(window -> (window.lane() instanceof Lane.Cancels cancels
                                ? Cancel.TYPE.write(cancels.cancel(), Encoding.game(any -> window.into()))
                                : JsonObject.line()
                                        .put(
                                                "kind",
                                                window.lane() instanceof Lane.Immune immune
                                                        ? immune.threat()
                                                        : window.lane()))
                        .put("first", window.run().firstTick())
                        .put("last", window.run().lastTick()))
                .toList();
    }
}
