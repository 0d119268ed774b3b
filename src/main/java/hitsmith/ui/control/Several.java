package hitsmith.ui.control;

import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The things that are selected, for fields that show what they share. A field reads {@link #get}, which is each of them in turn while they are compared. */
public final class Several<T> implements Supplier<T> {
    private final Supplier<T> first;
    private final Supplier<Stream<T>> all;
    private @Nullable T compared;

    /** {@code first} is the one on screen, or a stand-in when nothing is selected. */
    public Several(Supplier<T> first, Supplier<Stream<T>> all) {
        this.first = first;
        this.all = all;
    }

    @Override
    public T get() {
        return compared != null ? compared : first.get();
    }

    boolean differIn(Supplier<?> value) {
        Object shown = value.get();
        try {
            return all.get().anyMatch(one -> {
                compared = one;
                return !shown.equals(value.get());
            });
        } finally {
            compared = null;
        }
    }
}
