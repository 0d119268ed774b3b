package hitsmith.cli;

import hitsmith.combat.MoveSet;
import hitsmith.combat.combo.ComboSearch;
import hitsmith.combat.combo.Route;
import hitsmith.io.json.JsonObject;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "Lists the best combos from each starter, through links, cancels and juggles.")
final class CombosCommand implements Runnable {
    @Mixin
    private Inputs inputs = new Inputs();

    @Option(
            names = "--move",
            paramLabel = "NAME",
            description = "The starter. Default: every attack, with its best route.")
    private @Nullable String move;

    @Option(names = "--wall", description = "With the dummy's back to a wall.")
    private boolean wall;

    @Option(names = "--against", paramLabel = "INPUT", description = "The dummy's fighter. Default: the attacker's.")
    private @Nullable Path against;

    @Option(names = "--json", description = "Print JSON.")
    private boolean json;

    private final Console console;

    CombosCommand(Console console) {
        this.console = console;
    }

    @Override
    public void run() {
        MoveSet attacker = new MoveSet(inputs.fighter(console));
        ComboSearch search = new ComboSearch(attacker, inputs.opponent(against, attacker, console), wall, () -> {});
        List<Integer> starters = move == null
                ? attacker.attacks()
                : List.of(Inputs.move(attacker.fighter(), move, inputs.paths().get(0)));
        JsonObject all = JsonObject.block();
        for (int starter : starters) {
            String name = attacker.fighter().names().get(starter);
            console.report("Searching from " + name, starters.indexOf(starter), starters.size());
            ComboSearch.Result result = search.from(starter);
            if (json) {
                all.put(
                        name,
                        JsonObject.block()
                                .put("cutShort", result.cutShort())
                                .put(
                                        "routes",
                                        result.routes().stream()
                                                .map(CombosCommand::write)
                                                .toList()));
            } else if (result.routes().isEmpty()) {
                console.line(name + ": it does not hit a standing dummy");
            } else {
                result.routes().stream()
                        .limit(move == null ? 1 : Long.MAX_VALUE)
                        .forEach(route -> console.line(route.worth() + ": " + route.words()));
                if (result.cutShort()) {
                    console.warn("the search from '" + name + "' was cut short, so there may be a better route");
                }
            }
        }
        console.print(json ? JsonObject.block().put("starters", all).text() : "");
    }

    private static JsonObject write(Route route) {
        return JsonObject.line()
                .put("route", route.words())
                .put("damage", route.endless() ? null : route.damage())
                .put("hits", route.endless() ? null : route.hits())
                .put("endless", route.endless())
                .put("distance", route.scenario().distance());
    }
}
