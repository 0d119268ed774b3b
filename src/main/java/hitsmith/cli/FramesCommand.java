package hitsmith.cli;

import hitsmith.cast.CastTable;
import hitsmith.cast.KillTable;
import hitsmith.cast.Member;
import hitsmith.combat.MoveSet;
import hitsmith.combat.lab.MoveStats;
import hitsmith.export.report.FrameDataTable;
import hitsmith.io.json.JsonObject;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "Prints frame data, in ticks.")
final class FramesCommand implements Runnable {
    @Mixin
    private Inputs inputs = new Inputs();

    @Mixin
    private RosterOption roster = new RosterOption();

    @Option(names = "--json", description = "Print JSON.")
    private boolean json;

    @Option(names = "--csv", description = "Print CSV.")
    private boolean csv;

    @Option(names = "--markdown", description = "Print a Markdown table.")
    private boolean markdown;

    private final Console console;

    FramesCommand(Console console) {
        this.console = console;
    }

    @Override
    public void run() {
        if (Stream.of(json, csv, markdown).filter(given -> given).count() > 1) {
            throw new UsageProblem("choose one of --json, --csv and --markdown");
        }
        List<Member> cast = roster.read(inputs, console);
        if (!cast.isEmpty()) {
            console.print(ofCast(cast, CastTable.rows(cast, console)));
            return;
        }
        MoveSet fighter = new MoveSet(inputs.fighter(console));
        List<MoveStats> moves = MoveStats.all(fighter, fighter);
        console.print(
                json
                        ? FrameDataTable.json(moves).text()
                        : csv
                                ? FrameDataTable.csv(moves)
                                : markdown ? FrameDataTable.markdown(moves) : FrameDataTable.plain(moves));
    }

    private String ofCast(List<Member> cast, List<CastTable.Row> rows) {
        List<KillTable.Row> kills = csv ? List.of() : KillTable.rows(cast, console);
        if (json) {
            JsonObject fighters = JsonObject.block();
            for (Member member : cast) {
                MoveSet moves = new MoveSet(member.fighter());
                JsonObject animations = JsonObject.block();
                List<CastTable.Row> own = rows.stream()
                        .filter(row -> row.member().name().equals(member.name()))
                        .toList();
                MoveStats.all(moves, moves)
                        .forEach(move -> animations.put(
                                move.name(),
                                FrameDataTable.json(move)
                                        .put(
                                                "punishedBy",
                                                own.stream()
                                                        .filter(row ->
                                                                row.stats().index() == move.index())
                                                        .flatMap(row -> row.punishers().stream())
                                                        .map(by -> JsonObject.line()
                                                                .put("fighter", by.fighter())
                                                                .put("move", by.move()))
                                                        .toList())));
                fighters.put(member.name(), JsonObject.block().put("animations", animations));
            }
            return JsonObject.block()
                    .put("fighters", fighters)
                    .putUnlessEmpty(
                            "kills", kills.stream().map(KillTable.Row::json).toList())
                    .text();
        }
        List<List<String>> table = Stream.concat(
                        Stream.of(CastTable.HEADINGS), rows.stream().map(CastTable.Row::cells))
                .toList();
        if (csv) {
            // A figure is a number to a spreadsheet, and all else stays text.
            return table.stream()
                    .map(row -> row.stream()
                            .map(cell -> cell.equals("-")
                                    ? ""
                                    : cell.matches("[+-]?\\d+")
                                            ? cell
                                            : FrameDataTable.csvText(cell.replaceAll("(\\d),(\\d)", "$1, $2")))
                            .collect(Collectors.joining(",", "", "\r\n")))
                    .collect(Collectors.joining());
        }
        List<List<String>> killing = Stream.concat(
                        Stream.of(KillTable.HEADINGS), kills.stream().map(KillTable.Row::cells))
                .toList();
        return Stream.of(
                        cast.stream().allMatch(one -> one.fighter().forAction()) ? CastTable.forAction(rows) : table,
                        killing)
                .limit(kills.isEmpty() ? 1 : 2)
                .map(markdown ? FrameDataTable::markdownOf : FrameDataTable::aligned)
                .collect(Collectors.joining("\n"));
    }
}
