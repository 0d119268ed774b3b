package hitsmith.model;

import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** What an animation's name says about it, and how names are kept apart. */
public final class Names {
    private static final Pattern WORD_BREAK = Pattern.compile("[^\\p{L}]+|(?<=\\p{Ll})(?=\\p{Lu})");

    private static final String ATTACK_WORDS =
            "attack|atk|punch|kick|slash|stab|jab|swing|strike|smash|combo|special|uppercut|bite|claw|thrust|melee|sweep|tilt|chop|slam|swipe|whip|stomp|flurry";
    private static final Pattern ATTACK = Pattern.compile("(" + ATTACK_WORDS + ")(e?s|.?ing)?");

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
        return words(name).stream().anyMatch(ATTACK.asMatchPredicate());
    }

    /** Whether one is anywhere in it, even inside another word. */
    public static boolean holdsAnAttackWord(String name) {
        return ATTACK.matcher(name.toLowerCase(Locale.ROOT)).find();
    }

    /** Whether an animation of this name usually repeats. */
    public static boolean loops(String name) {
        return !Collections.disjoint(
                words(name), words(Stance.IDLE.usualNames() + " " + Stance.WALK.usualNames() + " fly swim loop"));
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
