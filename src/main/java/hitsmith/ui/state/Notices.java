package hitsmith.ui.state;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** The notices that wait to be read. One shows at a time: a refusal first, then warnings, and then the rest, each in the order that they came. */
public final class Notices {
    private static final Comparator<Notice> URGENCY = Comparator.<Notice, Boolean>comparing(
                    one -> one.topic() != Notice.Topic.REFUSAL)
            .thenComparing(one -> !one.warning());

    public final Signal changed = new Signal();

    private final List<Notice> queue = new ArrayList<>();

    public void post(Notice notice) {
        queue.removeIf(old -> old.topic() == notice.topic());
        queue.add(notice);
        queue.sort(URGENCY);
        changed.fire();
    }

    public Optional<Notice> showing() {
        return queue.stream().findFirst();
    }

    /** How many wait behind the one that shows. */
    public int waiting() {
        return Math.max(0, queue.size() - 1);
    }

    public void dismiss() {
        showing().ifPresent(notice -> withdraw(notice.topic()));
    }

    public void withdraw(Notice.Topic... topics) {
        removeIf(notice -> List.of(topics).contains(notice.topic()));
    }

    /** An edit dismisses a refusal, and the information that was on screen. A warning stays, and so does what has not been seen yet. */
    void movedOn() {
        Optional<Notice> seen = showing().filter(notice -> !notice.warning());
        removeIf(notice -> notice.topic() == Notice.Topic.REFUSAL
                || seen.filter(notice::equals).isPresent());
    }

    void clear() {
        removeIf(any -> true);
    }

    private void removeIf(Predicate<Notice> gone) {
        if (queue.removeIf(gone)) {
            changed.fire();
        }
    }
}
