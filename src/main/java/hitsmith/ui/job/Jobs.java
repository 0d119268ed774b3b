package hitsmith.ui.job;

import hitsmith.io.Progress;
import java.util.function.Consumer;
import java.util.function.Function;

/** Runs slow work, and hands its result back on the UI thread. */
public interface Jobs {
    /** A failure is shown under the headline. After a failure or Cancel, {@code otherwise} runs in place of {@code done}. */
    <T> void run(String failureHeadline, Function<Progress, T> work, Consumer<T> done, Runnable otherwise);

    /** Whether a job is holding input back. Its result was worked out from the project as it is now. */
    default boolean busy() {
        return false;
    }

    default <T> void run(String failureHeadline, Function<Progress, T> work, Consumer<T> done) {
        run(failureHeadline, work, done, () -> {});
    }
}
