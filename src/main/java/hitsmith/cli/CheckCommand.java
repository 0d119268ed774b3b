package hitsmith.cli;

import hitsmith.cast.Member;
import hitsmith.cast.Roster;
import hitsmith.check.Checker;
import hitsmith.check.Finding;
import hitsmith.io.json.JsonObject;
import hitsmith.model.Words;
import hitsmith.project.Project;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "Lists findings. Exits with 1 if any is an error.")
final class CheckCommand implements Callable<Integer> {
    private record Found(String fighter, String animation, Finding finding) {}

    @Mixin
    private Inputs inputs = new Inputs();

    @Mixin
    private RosterOption roster = new RosterOption();

    @Option(names = "--json", description = "Print JSON.")
    private boolean json;

    private final Console console;

    CheckCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() {
        List<Member> cast = roster.read(inputs, console);
        List<Found> found = new ArrayList<>();
        if (cast.isEmpty()) {
            Project project = inputs.open(console);
            Checker.check(project, console)
                    .forEach(finding -> found.add(new Found("", finding.animationName(), finding)));
        }
        List<List<Finding>> each = Roster.check(cast, console::warn, console);
        for (int i = 0; i < cast.size(); i++) {
            Member member = cast.get(i);
            each.get(i).forEach(finding -> found.add(new Found(member.name(), finding.animationName(), finding)));
        }
        if (json) {
            console.print(JsonObject.block()
                    .put(
                            "findings",
                            found.stream()
                                    .map(one -> JsonObject.line()
                                            .putUnlessEmpty("fighter", one.fighter())
                                            .put("severity", severity(one.finding()))
                                            .put("kind", one.finding().kind().id())
                                            .put("animation", one.animation())
                                            .put("frame", one.finding().frame() + 1)
                                            .put("message", one.finding().message()))
                                    .toList())
                    .text());
        } else {
            found.forEach(one -> console.line(severity(one.finding()) + ": "
                    + (one.fighter().isEmpty() ? "" : one.fighter() + ", ") + one.animation() + ", frame "
                    + (one.finding().frame() + 1) + ": " + one.finding().message()));
            console.line(found.isEmpty() ? "No findings" : Words.count(found.size(), "finding"));
        }
        return found.stream().anyMatch(one -> one.finding().error()) ? 1 : 0;
    }

    private static String severity(Finding finding) {
        return finding.error() ? "error" : "warning";
    }
}
