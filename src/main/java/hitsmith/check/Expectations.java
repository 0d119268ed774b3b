package hitsmith.check;

import hitsmith.combat.MoveSet;
import hitsmith.combat.encounter.Bout;
import hitsmith.combat.lab.Answer;
import hitsmith.model.Dismissal;
import hitsmith.model.Fighter;
import hitsmith.model.id.AnimationId;
import hitsmith.model.trial.Expectation;
import hitsmith.problem.InputProblem;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Holds a fighter against what its designers have pinned. */
public final class Expectations {
    private Expectations() {}

    /** {@code opponents} gives the fighter that a file holds, or refuses. */
    public static List<Answer> answers(MoveSet moves, Function<Path, Fighter> opponents) {
        Map<String, MoveSet> known = new HashMap<>(Map.of("", moves));
        return moves.fighter().expectations().stream()
                .map(asked -> {
                    try {
                        Function<String, MoveSet> fighters =
                                file -> known.computeIfAbsent(file, any -> new MoveSet(opponents.apply(Path.of(file))));
                        return asked.encounter().isEmpty()
                                ? Answer.to(asked, moves, fighters.apply(asked.against()))
                                : moves.fighter()
                                        .encounter(asked.encounter())
                                        .map(encounter -> Answer.of(
                                                Bout.of(encounter, fighters).answer(asked.question())))
                                        .orElse(Answer.none("the encounter is gone", ""));
                    } catch (InputProblem unreadable) {
                        return Answer.none("its opponent cannot be read", unreadable.getMessage());
                    }
                })
                .toList();
    }

    /** An expectation in words, with the names that its moves have today. */
    public static String words(Expectation asked, Fighter fighter, Function<Path, Fighter> opponents) {
        try {
            return asked.words(
                    fighter::nameOf,
                    (asked.against().isEmpty() ? fighter : opponents.apply(Path.of(asked.against())))::nameOf);
        } catch (InputProblem unreadable) {
            // The expectation's answer reports that the opponent cannot be read.
            return asked.words(fighter::nameOf, AnimationId::key);
        }
    }

    static List<Finding> broken(MoveSet moves, Function<Path, Fighter> opponents) {
        List<Answer> answers = answers(moves, opponents);
        Fighter fighter = moves.fighter();
        List<Expectation> all = fighter.expectations();
        return IntStream.range(0, moves.moves().isEmpty() ? 0 : all.size())
                .filter(i -> !answers.get(i).meets(all.get(i)))
                .mapToObj(i -> {
                    AnimationId move = all.get(i).moves().stream()
                            .findFirst()
                            .orElse(fighter.ids().get(0));
                    return new Finding(
                            Finding.Kind.EXPECTATION,
                            true,
                            Math.max(0, moves.indexOf(move)),
                            0,
                            fighter.nameOf(move),
                            new Dismissal(Finding.Kind.EXPECTATION.id(), move, String.valueOf(i)),
                            "\"" + words(all.get(i), fighter, opponents) + "\" no longer holds. Expected: "
                                    + all.get(i).expected() + ". Actual: "
                                    + answers.get(i).words() + ".",
                            null);
                })
                .toList();
    }
}
