package hitsmith.check;

import hitsmith.io.json.JsonObject;
import hitsmith.model.Animation;
import hitsmith.model.Dismissal;
import hitsmith.model.FightDigest;
import hitsmith.model.Fighter;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Something to look at.
 *
 * @param animationName as it was when the check ran
 * @param dismissal what the project keeps if a person waves it away
 * @param fix null where only a person can decide
 */
public record Finding(
        Kind kind,
        boolean error,
        int animation,
        int frame,
        String animationName,
        Dismissal dismissal,
        String message,
        @Nullable Fix fix) {
    /** What is wrong. An error breaks the game; the rest may be intended. */
    public enum Kind {
        HITBOX_ON_NOTHING(true, "Hitboxes that cover no art"),
        HITBOX_TOO_LONG(false, "Hitboxes far beyond the art"),
        HURTBOX_TOO_LARGE(false, "Hurtboxes far beyond the art"),
        NO_HURTBOX(false, "Frames with no hurtbox"),
        ACTIVE_WITHOUT_HITBOX(true, "Active frames with no hitbox"),
        NEVER_ACTIVE(true, "Attacks that never hit"),
        SWING_GAP(false, "Gaps in a swing"),
        INFINITE(true, "Infinite combos"),
        DEAD_CANCEL(false, "Cancels that cannot happen"),
        TOO_FAST(false, "Attacks too fast to react to"),
        STUN_LOCK(false, "Stun locks"),
        OUTRANGES(false, "Attacks that outrange the hero"),
        PASSES_OVER(false, "Attacks that pass over a target"),
        EXPECTATION(true, "Broken expectations"),
        ART_MISSING(true, "Missing art"),
        WORK_SET_ASIDE(false, "Work that is set aside");

        /** Heads a list of several. */
        public final String title;

        private final boolean error;

        Kind(boolean error, String title) {
            this.error = error;
            this.title = title;
        }

        boolean error() {
            return error;
        }

        /** Missing art is never intended, and a dismissal of set-aside work would also hide work that is set aside later. */
        public boolean dismissible() {
            return this != EXPECTATION && this != ART_MISSING && this != WORK_SET_ASIDE;
        }

        public String id() {
            return JsonObject.word(this);
        }
    }

    /** A change to the finding's animation that cures it. */
    public record Fix(String label, UnaryOperator<Animation> change) {}

    public Fighter dismissedIn(Fighter fighter) {
        return fighter.withDismissed(
                Stream.concat(fighter.dismissed().stream().filter(old -> !lapsed(old)), Stream.of(dismissal))
                        .collect(Collectors.toSet()));
    }

    /** An earlier dismissal of this move's infinite, from when it was tuned another way. */
    private boolean lapsed(Dismissal old) {
        return kind == Kind.INFINITE && old.withSubject("").equals(dismissal.withSubject(""));
    }

    /** How many dismissals still hold. That of an infinite has lapsed once a move of its loop has changed. */
    public static long dismissals(Fighter fighter) {
        Set<String> tunings =
                fighter.dismissed().stream().noneMatch(one -> one.kind().equals(Kind.INFINITE.id()))
                        ? Set.of()
                        : fighter.animations().stream()
                                .map(one -> FightDigest.of(fighter, one))
                                .collect(Collectors.toSet());
        return fighter.dismissed().stream()
                .filter(one -> !one.kind().equals(Kind.INFINITE.id())
                        || tunings.containsAll(List.of(one.subject().split("\\+", -1))))
                .count();
    }
}
