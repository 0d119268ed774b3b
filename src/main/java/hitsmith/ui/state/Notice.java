package hitsmith.ui.state;

import java.util.List;

/** A message at the foot of the window, with the things that can be done about it. */
public record Notice(String text, boolean warning, List<Offer> offers) {
    /** A button on a notice. */
    public record Offer(String label, Runnable action) {}

    public static Notice of(String text, Offer... offers) {
        return new Notice(text, false, List.of(offers));
    }

    public static Notice warning(String text, Offer... offers) {
        return new Notice(text, true, List.of(offers));
    }
}
