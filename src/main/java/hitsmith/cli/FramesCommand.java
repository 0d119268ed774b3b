package hitsmith.cli;

import hitsmith.combat.MoveSet;
import hitsmith.combat.lab.MoveStats;
import hitsmith.export.report.FrameDataTable;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "Prints frame data, in ticks.")
final class FramesCommand implements Runnable {
    @Mixin
    private Inputs inputs = new Inputs();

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
        MoveSet fighter = new MoveSet(inputs.open(console).fighter());
        List<MoveStats> moves = MoveStats.all(fighter, fighter);
        console.print(
                json
                        ? FrameDataTable.json(moves).text()
                        : csv
                                ? FrameDataTable.csv(moves)
                                : markdown ? FrameDataTable.markdown(moves) : FrameDataTable.plain(moves));
    }
}
