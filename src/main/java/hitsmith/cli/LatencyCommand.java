package hitsmith.cli;

import static java.util.Objects.requireNonNullElse;

import hitsmith.combat.Flight;
import hitsmith.combat.MoveSet;
import hitsmith.combat.net.ClaimJudge;
import hitsmith.combat.net.LagSurvey;
import hitsmith.combat.net.Network;
import hitsmith.export.report.FrameDataTable;
import hitsmith.io.FileProblem;
import hitsmith.io.json.JsonObject;
import hitsmith.problem.InputProblem;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "Tries a move against a moving target at pings from 0 to 300 ms, under each server mode.")
final class LatencyCommand implements Runnable {
    @Mixin
    private Inputs inputs = new Inputs();

    @Option(names = "--move", required = true, paramLabel = "NAME", description = "The attacker's move.")
    private String move = "";

    @Option(
            names = "--jitter",
            paramLabel = "MS",
            description = "The most that a message is early or late. Default: 0.")
    private int jitter = Network.USUAL.jitter();

    @Option(names = "--seed", paramLabel = "N", description = "For the jitter. Default: 1.")
    private int seed = Network.USUAL.seed();

    @Option(
            names = "--look-ahead",
            paramLabel = "TICKS",
            description = "The predict mode's lead at low ping. Default: 6.")
    private int lookAhead = Network.USUAL.lookAhead();

    @Option(
            names = "--no-draw-prediction",
            description = "In the predict mode, draw the target where it was last reported.")
    private boolean plainDrawing;

    @Option(
            names = "--leeway",
            paramLabel = "PX",
            description = "For projectile claims. Default: the projectile's stored leeway, or 0.")
    private @Nullable Integer leeway;

    @Option(names = "--leeway-grows", description = "Add the target's speed times the ping to the leeway.")
    private boolean leewayGrows;

    @Option(names = "--no-subtract-travel", description = "Judge a claim at the time that it arrives.")
    private boolean keepsTravel;

    @Option(names = "--json", description = "Print JSON.")
    private boolean json;

    private final Console console;

    LatencyCommand(Console console) {
        this.console = console;
    }

    @Override
    public void run() {
        MoveSet fighter = new MoveSet(inputs.fighter(console));
        int index = Inputs.move(fighter.fighter(), move, inputs.paths().get(0));
        if (!fighter.move(index).frameData().strikes()) {
            throw new FileProblem(
                    inputs.paths().get(0), "'" + move + "' has no active frame, so there is no hit to try");
        }
        Optional<Flight> shot = LagSurvey.shotOf(fighter.move(index));
        List<LagSurvey> rows = LagSurvey.of(
                fighter,
                index,
                fighter,
                network(shot.map(flight -> flight.projectile().leeway()).orElse(0)),
                percent -> console.report("Trying each ping", percent, 100));
        if (rows.stream().allMatch(row -> row.seen() == 0)) {
            console.warn("'" + move + "' never touches a walking target, so these rows say nothing");
        }
        if (json) {
            console.print(JsonObject.block()
                    .put(
                            "rows",
                            rows.stream()
                                    .map(row -> JsonObject.line()
                                            .put("ping", row.ping())
                                            .put("mode", row.server())
                                            .put("confirmed", Math.round(row.confirmedShare() * 10_000) / 10_000.0)
                                            .put("seen", row.seen())
                                            .put("awarded", row.awarded())
                                            .put("unfair", row.unfair())
                                            .putUnlessEmpty("leeway", row.leeway()))
                                    .toList())
                    .putUnlessEmpty(
                            "bytes",
                            shot.map(flight -> JsonObject.line()
                                            .put("launch", ClaimJudge.LAUNCH_BYTES)
                                            .put("everyTick", ClaimJudge.POSITION_BYTES * flight.life()))
                                    .orElse(null))
                    .text());
            return;
        }
        List<List<String>> table = new ArrayList<>(List.of(
                List.of("Mode", "Ping", "Seen hits confirmed", "Awarded, defender saw a miss", "Least leeway")));
        rows.stream()
                .sorted(Comparator.comparing(LagSurvey::server))
                .forEach(row -> table.add(List.of(
                        row.server().word(),
                        row.ping() + " ms",
                        Math.round(100 * row.confirmedShare()) + "%",
                        row.unfair() + " of " + row.awarded(),
                        row.leeway() == null ? "-" : row.leeway() + " px")));
        console.print(FrameDataTable.aligned(table));
        shot.map(LagSurvey::traffic).ifPresent(console::line);
    }

    private Network network(int storedLeeway) {
        try {
            return new Network(
                    0,
                    0,
                    jitter,
                    seed,
                    Network.Server.NONE,
                    lookAhead,
                    !plainDrawing,
                    requireNonNullElse(leeway, storedLeeway),
                    leewayGrows,
                    !keepsTravel);
        } catch (InputProblem refused) {
            throw new UsageProblem(refused.getMessage());
        }
    }
}
