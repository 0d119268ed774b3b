package hitsmith.model;

import java.util.Locale;

/** Small pieces of English that messages share. */
public final class Words {
    private Words() {}

    /** "1 frame", "2 frames", "3 hitboxes". */
    public static String count(long count, String noun) {
        return count + " " + (count == 1 ? noun : plural(noun));
    }

    public static String plural(String noun) {
        return noun + (noun.endsWith("x") ? "es" : "s");
    }

    /** "tick 5" or "ticks 5-6". */
    public static String span(String noun, int first, int last) {
        return first == last ? noun + " " + first : noun + "s " + first + "-" + last;
    }

    /** A refusal's clause as a sentence of its own. */
    public static String sentence(String clause) {
        return capitalised(clause) + ".";
    }

    public static String capitalised(String text) {
        return text.isEmpty() ? text : Character.toUpperCase(text.charAt(0)) + text.substring(1);
    }

    /** Such as "24 ticks (0.40 s)". */
    public static String time(int ticks, int tickRate) {
        return count(ticks, "tick") + String.format(Locale.ROOT, " (%.2f s)", (double) ticks / tickRate);
    }
}
