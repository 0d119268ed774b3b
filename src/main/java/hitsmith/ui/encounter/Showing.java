package hitsmith.ui.encounter;

import static java.util.Objects.requireNonNull;

import hitsmith.combat.FightState;
import hitsmith.combat.MoveSet;
import hitsmith.combat.encounter.Bout;
import hitsmith.io.Progress;
import hitsmith.model.trial.Encounter;
import hitsmith.model.trial.Press;
import hitsmith.project.Project;
import hitsmith.project.store.ProjectOpener;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * An encounter that has been run, with what it takes to draw it.
 *
 * @param projects by each entrant's file
 */
record Showing(Bout bout, Map<String, Project> projects) {
    private static final int MOST_LISTED = 4;

    /** Reads the fighters that {@code known} lacks. */
    static Showing of(Encounter encounter, Map<String, Project> known, Progress progress) {
        Map<String, Project> projects = new HashMap<>(known);
        encounter
                .entrants()
                .forEach(one -> projects.computeIfAbsent(
                        one.file(),
                        file -> ProjectOpener.openFinished(Path.of(file), progress)
                                .project()));
        return new Showing(
                Bout.of(
                        encounter,
                        file -> new MoveSet(requireNonNull(projects.get(file)).fighter())),
                projects);
    }

    /** The same fighters in another set-up, with nothing played yet. */
    Showing restarted(Encounter encounter) {
        return new Showing(
                new Bout(
                        encounter,
                        file -> new MoveSet(requireNonNull(projects.get(file)).fighter())),
                projects);
    }

    Encounter encounter() {
        return bout.encounter();
    }

    Project project(int entrant) {
        return requireNonNull(projects.get(encounter().entrants().get(entrant).file()));
    }

    /** Fighters of one name are numbered. */
    String name(int entrant) {
        String name = project(entrant).fighter().name();
        List<Integer> same = IntStream.range(0, encounter().entrants().size())
                .filter(other -> project(other).fighter().name().equals(name))
                .boxed()
                .toList();
        return same.size() == 1 ? name : name + " #" + (same.indexOf(entrant) + 1);
    }

    /** Names the moves that it uses and its fighters no longer have; empty if there are none. */
    String missingMoves() {
        return IntStream.range(0, encounter().entrants().size())
                .boxed()
                .flatMap(i -> (i == encounter().player()
                                ? encounter().keys().stream().map(Press::move)
                                : Stream.of(encounter().entrants().get(i).move()))
                        .filter(move -> !move.isNone() && project(i).fighter().indexOf(move) < 0)
                        .map(move -> "This encounter uses " + move.key() + ", which "
                                + project(i).fighter().name() + " no longer has."))
                .distinct()
                .collect(Collectors.joining("\n"));
    }

    /** Such as "Team 1 wins in 6.2 s · hero takes 10 damage". */
    String outcome() {
        int first = Math.max(0, encounter().player());
        return (bout.winner() == 0 ? "Nobody has won after" : "Team " + bout.winner() + " wins in")
                + String.format(Locale.ROOT, " %.1f s · ", bout.seconds()) + name(first) + " takes "
                + bout.state(bout.last()).body(first).condition().damage() + " damage" + foesLeft(first);
    }

    private String foesLeft(int hero) {
        FightState end = bout.state(bout.last());
        List<String> left = end.bodies().stream()
                .filter(body ->
                        body.team() != end.body(hero).team() && body.condition().health() != null)
                .map(body -> String.valueOf(body.condition().health()))
                .toList();
        return left.isEmpty()
                        || left.size() > MOST_LISTED
                        || bout.winner() == end.body(hero).team()
                ? ""
                : " · foes' health " + String.join(", ", left);
    }
}
