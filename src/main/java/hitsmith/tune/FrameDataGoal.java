package hitsmith.tune;

import hitsmith.combat.Move;
import hitsmith.combat.MoveSet;
import hitsmith.combat.lab.MoveStats;
import hitsmith.combat.lab.StunSolver;
import hitsmith.model.Animation;
import hitsmith.model.Fighter;
import hitsmith.model.Hit;
import hitsmith.model.Phase;
import hitsmith.model.PhaseLengths;
import hitsmith.problem.InputProblem;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A figure that a designer wants a move to have, such as "startup 7" or "-2 on block". */
public record FrameDataGoal(Measure measure, int value) {
    private static final Pattern NUMBER = Pattern.compile("[+-]?\\s*\\d+(\\.\\d+)?");

    /** The figures of the frame data table that can be solved for. */
    public enum Measure {
        STARTUP("startup|start"),
        HITS_ON("hits? on|first ?active|i"),
        ACTIVE("active"),
        RECOVERY("recovery|recover"),
        TOTAL("total|length"),
        ON_HIT("on hit|hit|oh"),
        ON_BLOCK("on block|block|on guard|ob"),
        DAMAGE("damage|dmg");

        private final String spellings;

        Measure(String spellings) {
            this.spellings = spellings;
        }
    }

    /** The number may come before or after the words, and several wishes may be joined by commas. */
    public static List<FrameDataGoal> parse(String text) {
        List<FrameDataGoal> goals = new ArrayList<>();
        for (String part : text.toLowerCase(Locale.ROOT).replace('−', '-').split("[,;]", -1)) {
            Matcher number = NUMBER.matcher(part);
            String words = number.find()
                    ? (part.substring(0, number.start()) + " " + part.substring(number.end()))
                            .replaceAll("\\b(ticks?|frames?|f)\\b|[:=]", " ")
                            .strip()
                            .replaceAll("\\s+", " ")
                    : "";
            Measure measure = Stream.of(Measure.values())
                    .filter(one -> words.matches(one.spellings))
                    .findFirst()
                    .orElseThrow(
                            () -> new InputProblem(
                                    "'" + part.strip()
                                            + "' was not understood. Try startup 7, hits on 8, active 3, recovery 12, total 30, +2 on hit or -2 on block"));
            goals.add(of(measure, number.group()));
        }
        return goals;
    }

    public static FrameDataGoal of(Measure measure, String number) {
        String digits = number.replaceAll("\\s", "").replace('−', '-');
        if (!digits.matches("[+-]?\\d{1,7}")) {
            throw new InputProblem("'" + number + "' is not a whole number");
        }
        return new FrameDataGoal(measure, Integer.parseInt(digits));
    }

    /** The fighter with that move changed so that it measures as wished. An impossible wish says why. A null opponent is the fighter itself. */
    public Fighter solve(Fighter fighter, int move, @Nullable MoveSet opponent) {
        return fighter.withAnimation(move, animation -> switch (measure) {
            case STARTUP -> PhaseLengths.setPhase(animation, Phase.STARTUP, value);
            case HITS_ON -> PhaseLengths.setPhase(animation, Phase.STARTUP, value - 1);
            case ACTIVE -> PhaseLengths.setPhase(animation, Phase.ACTIVE, value);
            case RECOVERY -> PhaseLengths.setPhase(animation, Phase.RECOVERY, value);
            case TOTAL -> PhaseLengths.setTotal(animation, value);
            case ON_HIT, ON_BLOCK -> StunSolver.solve(fighter, move, opponent, measure == Measure.ON_BLOCK, value);
            case DAMAGE -> withDamage(new MoveSet(fighter).move(move));
        });
    }

    /** Several hits keep their proportions. Those that land most often go first, so that the last can take up what is left. */
    private Animation withDamage(Move move) {
        Map<Hit, Integer> landings = move.landings();
        Animation changed = move.animation();
        if (landings.isEmpty()) {
            throw new InputProblem("'" + changed.name() + "' has no active frame, so it deals no damage");
        }
        long total = MoveStats.damage(move);
        long count = landings.values().stream().mapToLong(Integer::longValue).sum();
        long passed = 0;
        long given = 0;
        for (Hit hit : landings.keySet().stream()
                .sorted(Comparator.<Hit>comparingInt(one -> -landings.getOrDefault(one, 1))
                        .thenComparingInt(Hit::number))
                .toList()) {
            int times = landings.getOrDefault(hit, 1);
            passed += (long) times * (total == 0 ? 1 : hit.damage());
            long each = (value * passed / (total == 0 ? count : total) - given) / times;
            changed = changed.withHit(hit.withDamage((int) each));
            given += each * times;
        }
        if (given != value) {
            throw new InputProblem("'" + changed.name() + "' lands " + count + " times, so its damage cannot add up to "
                    + value + ". Try " + given);
        }
        return changed;
    }
}
