package hitsmith.io;

import java.util.concurrent.CancellationException;

/** Hears how slow work is going. The work is cancelled by throwing {@link CancellationException} from here. */
@FunctionalInterface
public interface Progress {
    Progress NONE = (doing, done, total) -> {};

    void report(String doing, int done, int total);

    /** Says that a person can go on working while the rest is done. */
    default void stepAside() {}

    /** Says that the next step cannot be taken back. Once this returns, the work can no longer be cancelled. */
    default void commit() {
        report("Finishing", 1, 1);
    }
}
