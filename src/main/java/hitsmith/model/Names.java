package hitsmith.model;

import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** What an animation's name says about it, and how names are kept apart. */
public final class Names {
    private static final Pattern WORD_BREAK = Pattern.compile("[^\\p{L}]+|(?<=\\p{Ll})(?=\\p{Lu})");

    private static final String ATTACK_WORDS =
            "attack|atk|punch|kick|slash|stab|jab|swing|strike|smash|combo|special|uppercut|bite|claw|thrust|melee|sweep|tilt|chop|slam|swipe|whip|stomp|flurry";
    private static final Pattern ATTACK = Pattern.compile("(" + ATTACK_WORDS + ")(e?s|.?ing)?");

    /** As players write attacks: 2a, j5hp, fair, downair and aerial. */
    private static final Pattern NOTATION = Pattern.compile(
            "(?<![a-z0-9])(j?[1-9]([a-dlmhpks]|[lmh][pk])|([nfbud]|neutral|forward|back|up|down)air|aerial)(?![a-z0-9])");

    private static final List<String> NEVER_ATTACKS = words(
            "idle stand standing walk walking hurt hit gethit takehit hitstun damage damaged death die dead dying ko "
                    + "block blocking guard defend sleep win victory lose taunt talk sit stun stunned dizzy flinch launched downed");

    private static final List<String> SELDOM_ATTACKS =
            words("run running jump fall land crouch duck roll rolling dodge climb swim fly turn slide spawn intro");

    /** Words that say who or which part, and not what is done. */
    private static final List<String> MODIFIERS =
            words("spr sprite player hero enemy char character light heavy start end loop");

    private Names() {}

    /** The lower-case words of a name such as {@code heavyPunch_2}. */
    public static List<String> words(String name) {
        return WORD_BREAK
                .splitAsStream(name)
                .filter(word -> !word.isEmpty())
                .map(word -> word.toLowerCase(Locale.ROOT))
                .toList();
    }

    /** Whether a whole word of the name means an attack. */
    public static boolean soundsLikeAnAttack(String name) {
        return words(name).stream().anyMatch(ATTACK.asMatchPredicate()) && !takesABlow(name);
    }

    /** Whether it is a reaction, which may be named for the blow that it takes, as {@code GetPunch} and {@code hurt_by_kick} are. */
    public static boolean takesABlow(String name) {
        List<String> words = words(name);
        int blow = IntStream.range(0, words.size())
                .filter(i -> ATTACK.matcher(words.get(i)).matches())
                .findFirst()
                .orElse(-1);
        return (blow > 0 && words.get(blow - 1).matches("get|gets|got|getting|take|takes|taking|receive|by|hurt|being"))
                || (blow >= 0 && words.stream().anyMatch(word -> word.matches("reaction|react|received|taken|victim")));
    }

    /** Whether the name is plainly that of something other than an attack, such as a walk, a roll or a knockdown. */
    public static boolean deniesAnAttack(String name) {
        List<String> words = words(name);
        if (soundsLikeAnAttack(name)) {
            return false;
        }
        if (!Collections.disjoint(words, NEVER_ATTACKS)) {
            // In a long name, such as side_special_hit, the word says less.
            return words.size() <= 2 || !words.contains("hit") || words.contains("take") || words.contains("get");
        }
        return takesABlow(name)
                || String.join("", words).matches(".*(knock(ed)?(down|back|out)|(get|stand|wake)up).*")
                || (seldomAttacks(name)
                        && words.stream()
                                        .filter(word -> !MODIFIERS.contains(word))
                                        .count()
                                <= 2);
    }

    /** Whether it has a word for a way of moving, which a few attacks are named after. */
    public static boolean seldomAttacks(String name) {
        return !Collections.disjoint(words(name), SELDOM_ATTACKS);
    }

    /** Whether one is anywhere in it, even inside another word. */
    public static boolean holdsAnAttackWord(String name) {
        String lower = name.toLowerCase(Locale.ROOT);
        return ATTACK.matcher(lower).find() || NOTATION.matcher(lower).find();
    }

    /** Whether an animation of this name usually repeats. */
    public static boolean loops(String name) {
        return (!soundsLikeAnAttack(name) || words(name).contains("loop"))
                && !Collections.disjoint(
                        words(name),
                        words(Stance.IDLE.usualNames() + " " + Stance.WALK.usualNames() + " fly swim loop"));
    }

    /** The name itself if it is free, or else with the first free suffix: {@code fall_2}. */
    public static String unique(String name, Collection<String> taken) {
        String free = name;
        for (int n = 2; taken.contains(free); n++) {
            free = name + "_" + n;
        }
        return free;
    }
}
