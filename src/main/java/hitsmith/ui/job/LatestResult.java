package hitsmith.ui.job;

import hitsmith.io.Progress;
import java.util.concurrent.CancellationException;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.application.Platform;

/** Recomputes something off the UI thread as it keeps changing. Only the newest request's result is delivered. */
public final class LatestResult {
    private final ThreadPoolExecutor worker =
            new ThreadPoolExecutor(0, 1, 2, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), Background::thread);
    private final AtomicInteger newest = new AtomicInteger();

    /** The newest request always ends in one of the two calls. {@code failed} is given words to show. */
    public <T> void compute(Function<Progress, T> work, Consumer<T> done, Consumer<String> failed) {
        int request = newest.incrementAndGet();
        Progress stillWanted = (doing, count, total) -> {
            if (request != newest.get()) {
                throw new CancellationException();
            }
        };
        worker.execute(() -> {
            try {
                stillWanted.report("", 0, 1);
                T result = work.apply(stillWanted);
                deliver(request, () -> done.accept(result));
            } catch (CancellationException ignored) {
                // A newer request has taken over.
            } catch (RuntimeException | Error failure) {
                String words = Background.advice(failure)
                        .orElse("Something went wrong in Hitsmith. Help > Show the error log has the details");
                deliver(request, () -> failed.accept(words));
            }
        });
    }

    private void deliver(int request, Runnable outcome) {
        Platform.runLater(() -> {
            if (request == newest.get()) {
                outcome.run();
            }
        });
    }

    public void cancel() {
        newest.incrementAndGet();
    }
}
