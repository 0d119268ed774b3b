package hitsmith.combat.lab;

import hitsmith.combat.Contact;
import hitsmith.combat.Exchange;
import hitsmith.combat.FightState;
import hitsmith.combat.MoveSet;
import hitsmith.combat.Scenario;
import hitsmith.model.id.AnimationId;
import hitsmith.model.trial.Cue;
import hitsmith.model.trial.Dummy;
import hitsmith.model.trial.Expectation;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What an expectation's question gives today.
 *
 * @param actual in the words that an expectation holds
 * @param detail says more, or is empty
 * @param measured false where the question could not be put, so that there is nothing to expect
 */
public record Answer(String actual, String detail, boolean measured) {
    private Answer(String actual, String detail) {
        this(actual, detail, true);
    }

    public static Answer of(String actual) {
        return new Answer(actual, "");
    }

    public static Answer none(String why, String detail) {
        return new Answer(why, detail, false);
    }
    /** The exchange that an expectation is about. */
    public static Scenario scenario(Expectation asked, MoveSet attacker, MoveSet defender) {
        Scenario open = Scenario.of(attacker, asked.cues(), defender, asked.dummy(), asked.distance())
                .withGuards(!asked.dummy().answer().isNone());
        return asked.wall() == null ? open : open.withWall(asked.wall());
    }

    /** An expectation that today's answer holds; empty if there is no answer. */
    public static Optional<Expectation> pin(Expectation.Question question, Scenario scenario, String against) {
        boolean anywhere = question == Expectation.Question.SAFETY || question == Expectation.Question.REACH;
        Expectation asked = new Expectation(
                question,
                scenario.cues(),
                against,
                question == Expectation.Question.SAFETY ? Dummy.BLOCKS : scenario.dummy(),
                anywhere
                        ? Scenario.pointBlank(scenario.attacker(), scenario.move(), scenario.defender())
                        : scenario.distance(),
                anywhere ? null : scenario.wall(),
                "",
                "");
        return Optional.of(to(asked, scenario.attacker(), scenario.defender()))
                .filter(Answer::measured)
                .map(answer -> asked.withExpected(answer.actual())
                        .withDistance(
                                question == Expectation.Question.REACH
                                        ? Integer.parseInt(answer.actual())
                                        : asked.distance()));
    }

    public static Answer to(Expectation asked, MoveSet attacker, MoveSet defender) {
        Optional<AnimationId> gone = Stream.concat(
                        asked.moves().stream().filter(id -> attacker.indexOf(id) < 0),
                        asked.opponentMoves().stream().filter(id -> defender.indexOf(id) < 0))
                .findFirst();
        if (gone.isPresent()) {
            return none("the move '" + gone.get().key() + "' is gone", "");
        }
        Scenario scenario = scenario(asked, attacker, defender);
        return switch (asked.question()) {
            case CONTACT -> contact(Exchange.run(scenario));
            case ADVANTAGE ->
                Optional.ofNullable(Exchange.run(scenario).advantage())
                        .map(ticks -> new Answer(MoveStats.signed(ticks), ""))
                        .orElse(none("no contact", ""));
            case COMBO -> combo(Exchange.run(scenario));
            case REACH -> reach(scenario);
            case SAFETY -> safety(scenario);
            case WINNER, DAMAGE -> none("no encounter is named", "");
            case CLASH ->
                cell(Matchup.CLASH, scenario, defender.indexOf(asked.dummy().opener()));
            case PUNISH ->
                cell(Matchup.PUNISH, scenario, defender.indexOf(asked.dummy().answer()));
            case LINK ->
                cell(
                        Matchup.LINK,
                        scenario,
                        attacker.indexOf(asked.moves().get(asked.moves().size() - 1)));
        };
    }

    public boolean meets(Expectation asked) {
        return actual.equals(asked.expected());
    }

    public String words() {
        return detail.startsWith(actual + " ") ? detail : actual + (detail.isEmpty() ? "" : " (" + detail + ")");
    }

    private static Answer contact(Exchange exchange) {
        List<Contact> own = exchange.contacts().stream()
                .filter(contact -> contact.by() == 0)
                .toList();
        return new Answer(
                own.isEmpty() ? "misses" : own.stream().allMatch(Contact::blocked) ? "is blocked" : "hits",
                own.isEmpty() ? MissReason.why(exchange.states()) : "");
    }

    /** Every attack among the cues must land, with no gap. */
    private static Answer combo(Exchange exchange) {
        List<FightState> states = exchange.states();
        List<Integer> starts = IntStream.range(1, states.size())
                .filter(update -> Exchange.starts(states, update)
                        && states.get(update).body(0).pose().move().frameData().strikes())
                .boxed()
                .toList();
        MoveSet moves = exchange.scenario().attacker();
        List<AnimationId> attacks = exchange.scenario().cues().stream()
                .map(Cue::move)
                .filter(id -> moves.indexOf(id) >= 0
                        && moves.move(moves.indexOf(id)).frameData().strikes())
                .toList();
        if (starts.size() < attacks.size()) {
            return new Answer("is not a combo", "one of its moves cannot start");
        }
        int hits = 0;
        for (int i = 0; i < starts.size(); i++) {
            int end = i + 1 < starts.size() ? starts.get(i + 1) : states.size();
            List<Contact> own = states.subList(starts.get(i), end).stream()
                    .flatMap(state -> state.contacts().stream())
                    .filter(contact -> contact.by() == 0)
                    .toList();
            hits += own.size();
            if (own.isEmpty()
                    ? !states.get(end - 1).mayYetStrike(0)
                            || states.get(end - 1).shots().isEmpty()
                    : own.get(own.size() - 1).combo() != hits) {
                return new Answer(
                        "is not a combo",
                        (own.isEmpty() ? "there is a miss at " : "the dummy can act before ")
                                + moves.fighter().nameOf(attacks.get(Math.min(i, attacks.size() - 1))));
            }
        }
        return new Answer("is a combo", "");
    }

    private static Answer reach(Scenario scenario) {
        IntPredicate touches = distance -> Exchange.run(scenario.withDistance(distance)).contacts().stream()
                .anyMatch(contact -> contact.by() == 0);
        int furthest = Spacing.furthest(scenario.attacker(), scenario.move(), scenario.defender());
        OptionalInt found = touches.test(scenario.distance()) && !touches.test(scenario.distance() + 1)
                ? OptionalInt.of(scenario.distance())
                : IntStream.iterate(furthest, distance -> distance > 0, distance -> distance - 1)
                        .filter(touches)
                        .findFirst();
        return found.isPresent()
                ? new Answer(String.valueOf(found.getAsInt()), found.getAsInt() + " px apart at most")
                : none("no distance", "");
    }

    private static Answer safety(Scenario scenario) {
        List<Integer> punishers = Matchup.punishers(scenario.attacker(), scenario.move(), scenario.defender());
        return new Answer(
                punishers.isEmpty() ? "safe" : "unsafe",
                punishers.isEmpty()
                        ? ""
                        : punishers.stream()
                                .map(move -> scenario.defender().move(move).name())
                                .collect(Collectors.joining(", ", "punished by ", "")));
    }

    private static Answer cell(Matchup question, Scenario scenario, int second) {
        if (second < 0) {
            return none("there is no second move", "");
        }
        Outcome outcome = question.row(
                        scenario.attacker(), scenario.move(), scenario.defender(), List.of(second), scenario.distance())
                .get(0);
        String actual = switch (question) {
            case CLASH -> outcome.verdict().word();
            case PUNISH -> outcome.verdict() == Outcome.Verdict.PUNISHED ? "punished" : "safe";
            case LINK -> outcome.verdict().combos() ? "combos" : "drops";
        };
        return new Answer(actual, outcome.words().equals(actual) ? "" : outcome.words());
    }
}
