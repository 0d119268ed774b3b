package hitsmith.ui.state;

import java.util.List;

/** A message at the foot of the window, with the things that can be done about it. */
public record Notice(Topic topic, String text, boolean warning, List<Offer> offers) {
    /** What a notice is about. A newer one on the same topic takes an older one's place, and all others wait their turn. */
    public enum Topic {
        /** Why the last thing that the user tried was not done. */
        REFUSAL,
        ART_CHANGED,
        ART_PROBLEM,
        GRID,
        FILE,
        FACING,
        POSTURE,
        LEARNING,
        EXPORT,
        /** What is left to do in the game, after a first export. */
        LAST_STEP,
        AUTOSAVE,
        HINT
    }

    /** A button on a notice. */
    public record Offer(String label, Runnable action) {}

    public static Notice of(Topic topic, String text, Offer... offers) {
        return new Notice(topic, text, false, List.of(offers));
    }

    public static Notice warning(Topic topic, String text, Offer... offers) {
        return new Notice(topic, text, true, List.of(offers));
    }
}
