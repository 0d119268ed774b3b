package hitsmith.model;

import static java.util.Objects.requireNonNullElse;

import hitsmith.problem.InputProblem;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The states that a fight shows by itself, each with the names that artists give it, best first. */
public enum Stance {
    IDLE("idle", "idle stand standing stance"),
    WALK("walk", "walk walking run running move"),
    HURT("hurt", "hurt hitstun damage damaged takehit gethit pain flinch"),
    BLOCK("block", "block blocking guard defend"),
    CROUCH("crouch", "crouch crouching duck ducking squat crouchidle"),
    CROUCH_BLOCK("crouchBlock", "crouchblock blockcrouch crouchguard guardcrouch lowblock blocklow lowguard guardlow"),
    JUMP("jump", "jump jumping"),
    FALL("fall", "fall falling"),
    LAUNCHED("launched", "launched tumble airhurt hurtair knockback"),
    DOWN("down", "knockdown downed lying prone fallen death dead die"),
    DEATH("death", "death dead die dying defeat defeated");

    /** Words that make a name such as {@code guard_break} a move of its own, and not the stance that it mentions. */
    private static final Set<String> VARIANTS = Set.of(
            "air",
            "jump",
            "jumping",
            "crouch",
            "crouching",
            "low",
            "wall",
            "break",
            "crush",
            "counter",
            "cancel",
            "parry",
            "special",
            "super",
            "throw",
            "grab",
            "roll",
            "dash",
            "turn",
            "to");

    private final String key;
    private final String usualNames;

    Stance(String key, String usualNames) {
        this.key = key;
        this.usualNames = usualNames;
    }

    /** As files spell it. */
    public String key() {
        return key;
    }

    public static Stance withKey(String key) {
        return Stream.of(values())
                .filter(stance -> stance.key.equals(key))
                .findFirst()
                .orElseThrow(() -> new InputProblem("'" + key + "' is not a stance. They are "
                        + Stream.of(values()).map(Stance::key).collect(Collectors.joining(", "))));
    }

    public String words() {
        return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }

    String usualNames() {
        return usualNames;
    }

    /** The index of the name that means this stance, or -1. A longer name, such as {@code hero_idle}, must also pass the test. */
    public int findIn(List<String> names, IntPredicate plausible) {
        List<List<String>> split = names.stream().map(Names::words).toList();
        for (boolean whole : new boolean[] {true, false}) {
            for (String word : Names.words(usualNames)) {
                for (int i = 0; i < split.size(); i++) {
                    if (whole
                            ? String.join("", split.get(i)).equals(word)
                            : split.get(i).contains(word) && plausible.test(i)) {
                        return i;
                    }
                }
            }
        }
        return -1;
    }

    /** The index of the animation whose name suggests this stance, or -1. Adding a move must not change it, whatever the move is called. */
    int suggestedBy(List<Animation> animations) {
        // Only a loop can both be a stance and strike, with contact damage.
        List<String> names = animations.stream()
                .map(one -> one.frames().isEmpty()
                                || (one.strikes() && !one.loop() && !one.name().equalsIgnoreCase("idle"))
                        ? ""
                        : one.name())
                .toList();
        List<String> own = Names.words(usualNames);
        return findIn(
                names,
                index -> !requireNonNullElse(animations.get(index).attack(), Names.soundsLikeAnAttack(names.get(index)))
                        && Names.words(names.get(index)).stream()
                                .noneMatch(word -> VARIANTS.contains(word) && !own.contains(word)));
    }
}
