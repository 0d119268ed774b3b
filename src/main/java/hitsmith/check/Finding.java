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
        HITBOX_ON_NOTHING(true),
        HITBOX_TOO_LONG(false),
        HURTBOX_TOO_LARGE(false),
        NO_HURTBOX(false),
        ACTIVE_WITHOUT_HITBOX(true),
        NEVER_ACTIVE(true),
        SWING_GAP(false),
        INFINITE(true),
        DEAD_CANCEL(false),
        TOO_FAST(false),
        STUN_LOCK(false),
        OUTRANGES(false),
        PASSES_OVER(false),
        EXPECTATION(true),
        ART_MISSING(true),
        WORK_SET_ASIDE(false);

        private final boolean error;

        Kind(boolean error) {
            this.error = error;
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
