package hitsmith.ui.dialog;

/**
 * One answer that a dialog offers.
 *
 * @param destructive whether it loses something, so that Enter never chooses it
 */
public record Choice<T>(String label, T value, boolean destructive) {
    public static <T> Choice<T> of(String label, T value) {
        return new Choice<>(label, value, false);
    }

    public static <T> Choice<T> destructive(String label, T value) {
        return new Choice<>(label, value, true);
    }
}
