package hitsmith.cli;

import static java.util.Objects.requireNonNullElse;

import hitsmith.combat.MoveSet;
import hitsmith.combat.lab.Windows;
import hitsmith.io.json.JsonObject;
import hitsmith.model.Words;
import hitsmith.problem.Limits;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "Says when to press: starts a move on each tick of the dummy's, and gives what comes of it.")
final class WindowsCommand implements Runnable {
    @Mixin
    private Inputs inputs = new Inputs();

    @Option(
            names = "--move",
            required = true,
            paramLabel = "NAME",
            description = "The move to press: an attack, a dodge or the jump.")
    private String move = "";

    @Option(names = "--dummy", required = true, paramLabel = "MOVE", description = "What the dummy starts on tick 1.")
    private String dummy = "";

    @Option(names = "--distance", required = true, paramLabel = "PX", description = "Between the two origins.")
    private int distance;

    @Option(names = "--against", paramLabel = "INPUT", description = "The dummy's fighter. Default: the attacker's.")
    private @Nullable Path against;

    @Option(names = "--json", description = "Print JSON.")
    private boolean json;

    private final Console console;

    WindowsCommand(Console console) {
        this.console = console;
    }

    @Override
    public void run() {
        UsageProblem.unlessWithin("--distance", distance, 0, Limits.COORDINATE);
        MoveSet attacker = new MoveSet(inputs.fighter(console));
        MoveSet defender = inputs.opponent(against, attacker, console);
        Path file = inputs.paths().get(0);
        Windows found = new Windows.Duel(
                        attacker,
                        Inputs.move(attacker.fighter(), move, file),
                        defender,
                        Inputs.move(defender.fighter(), dummy, requireNonNullElse(against, file)))
                .at(distance);
        if (json) {
            console.print(JsonObject.block()
                    .put(
                            "windows",
                            found.windows().stream()
                                    .map(window -> JsonObject.line()
                                            .put("from", window.from())
                                            .put("to", window.to())
                                            .put("result", window.result())
                                            .putUnlessEmpty("escapes", found.escapes(window.result())))
                                    .toList())
                    .text());
        } else {
            found.windows()
                    .forEach(window -> console.line(Words.capitalised(Words.span("tick", window.from(), window.to()))
                            + ": " + found.word(window.result())));
        }
    }
}
