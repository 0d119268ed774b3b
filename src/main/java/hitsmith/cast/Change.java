package hitsmith.cast;

import org.jspecify.annotations.Nullable;

/**
 * One thing that differs between two versions of a cast.
 *
 * @param animation null for the fighter as a whole
 * @param target the other fighter, for a change between two; or empty
 * @param what a key of {@code frames --json}, where one applies
 * @param words as a designer would say it; empty where another change already says it
 */
public record Change(
        String fighter,
        @Nullable String animation,
        String target,
        String what,
        @Nullable Object from,
        @Nullable Object to,
        String words) {
    Change(
            String fighter,
            @Nullable String animation,
            String what,
            @Nullable Object from,
            @Nullable Object to,
            String words) {
        this(fighter, animation, "", what, from, to, words);
    }

    /** A change that no game is given, such as a draft that was accepted. */
    static final String EDITING = "editing";
}
