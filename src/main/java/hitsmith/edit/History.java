package hitsmith.edit;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Undo as a list of snapshots. They are immutable values, so each shares all that it did not change. */
public final class History<T> {
    public static final int MOST_STEPS = 5_000;

    private record Step<T>(String label, T before, T after) {}

    private final Deque<Step<T>> done = new ArrayDeque<>();
    private final Deque<Step<T>> undone = new ArrayDeque<>();
    private @Nullable Object lastMergeKey;

    /** Steps in a row with equal merge keys, such as the nudges of one box, become one step. */
    public void record(String label, T before, T after, @Nullable Object mergeKey) {
        boolean merges = mergeKey != null && mergeKey.equals(lastMergeKey) && !done.isEmpty();
        done.push(new Step<>(label, merges ? done.pop().before() : before, after));
        if (done.size() > MOST_STEPS) {
            done.removeLast();
        }
        undone.clear();
        lastMergeKey = mergeKey;
    }

    public Optional<T> undo() {
        return transfer(done, undone).map(Step::before);
    }

    public Optional<T> redo() {
        return transfer(undone, done).map(Step::after);
    }

    private Optional<Step<T>> transfer(Deque<Step<T>> from, Deque<Step<T>> to) {
        lastMergeKey = null;
        Optional<Step<T>> step = Optional.ofNullable(from.poll());
        step.ifPresent(to::push);
        return step;
    }

    /** Empty when there is nothing to undo. */
    public String undoLabel() {
        return done.isEmpty() ? "" : done.element().label();
    }

    public String redoLabel() {
        return undone.isEmpty() ? "" : undone.element().label();
    }

    /** Changes every snapshot, for something that is not to be undone. */
    public void amend(UnaryOperator<T> change) {
        for (Deque<Step<T>> steps : List.of(done, undone)) {
            List<Step<T>> amended = steps.stream()
                    .map(step -> new Step<>(step.label(), change.apply(step.before()), change.apply(step.after())))
                    .toList();
            steps.clear();
            steps.addAll(amended);
        }
    }
}
