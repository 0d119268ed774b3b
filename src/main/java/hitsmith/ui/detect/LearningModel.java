package hitsmith.ui.detect;

import hitsmith.model.Animation;
import hitsmith.model.DraftSettings;
import hitsmith.model.Fighter;
import hitsmith.model.Frame;
import hitsmith.model.Phase;
import hitsmith.model.Words;
import hitsmith.project.Project;
import hitsmith.project.draft.Drafter;
import hitsmith.ui.job.LatestResult;
import hitsmith.ui.state.Changed;
import hitsmith.ui.state.Editor;
import hitsmith.ui.state.Notice;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import javafx.animation.PauseTransition;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/** Learns from each correction in the background, and offers the drafts that would follow it. Nothing changes until a person takes the offer. */
public final class LearningModel {
    /** A run of nudges is one correction. */
    private static final Duration PAUSE = Duration.millis(350);

    /** A frame whose draft would change. */
    public record Change(int animation, int frame) {}

    /** The project as it is, and the fighter as it would be. */
    public record Offer(Project before, Fighter after, List<Change> changes) {
        String words() {
            return Words.count(changes.size(), "draft") + " can follow your corrections";
        }

        /** An artist who corrects a box does not expect frame data to change. */
        String retiming() {
            List<Animation> old = before.fighter().animations();
            List<String> moves = IntStream.range(0, old.size())
                    .filter(i -> !Phase.of(old.get(i))
                            .equals(Phase.of(after.animations().get(i))))
                    .mapToObj(i -> old.get(i).name())
                    .toList();
            return moves.isEmpty()
                    ? ""
                    : " That changes the active frames of "
                            + (moves.size() > 2 ? Words.count(moves.size(), "move") : String.join(" and ", moves))
                            + ".";
        }
    }

    private record Learned(Object lessons, Drafter drafter) {}

    /** What to go back to if an offer that was taken is undone. */
    private record Taken(Project before, @Nullable Object lessonsFollowed) {}

    private final Editor editor;
    private final Predicate<Offer> compare;
    private final LatestResult learning = new LatestResult();
    private final PauseTransition pause = new PauseTransition(PAUSE);
    private @Nullable Project seen;
    private @Nullable Object lessonsFollowed;
    private @Nullable Learned learned;
    private @Nullable Offer offer;

    private @Nullable Taken taken;

    /** {@code compare} shows an offer's before and after, and says whether it is wanted. */
    LearningModel(Editor editor, Predicate<Offer> compare) {
        this.editor = editor;
        this.compare = compare;
        pause.setOnFinished(event -> learn());
        editor.on(
                () -> {
                    lessonsFollowed = null;
                    learned = null;
                    taken = null;
                },
                Changed.OPENED);
        editor.on(this::follow, Changed.FIGHTER, Changed.ART);
    }

    /** What clicks are answered with: the style that was last learned. */
    public Drafter drafter() {
        return learned != null ? learned.drafter() : Drafter.untaught(editor.project());
    }

    private void follow() {
        if (editor.project().equals(seen)) {
            return;
        }
        seen = editor.project();
        if (taken != null && taken.before().equals(seen)) {
            lessonsFollowed = taken.lessonsFollowed();
        }
        // Offer to follow only the corrections that were made since opening.
        lessonsFollowed = lessonsFollowed == null ? Drafter.lessonsOf(seen) : lessonsFollowed;
        withdraw();
        learning.cancel();
        pause.playFromStart();
    }

    private void withdraw() {
        offer = null;
        editor.notices.withdraw(Notice.Topic.LEARNING);
    }

    private void learn() {
        Project project = editor.project();
        Learned known = learned;
        if (!project.hasArt()) {
            return;
        }
        learning.compute(
                progress -> {
                    Object lessons = Drafter.lessonsOf(project);
                    return known != null && known.lessons().equals(lessons)
                            ? known
                            : new Learned(lessons, Drafter.taughtBy(project, progress));
                },
                result -> {
                    learned = result;
                    if (!result.lessons().equals(lessonsFollowed)
                            && project.fighter().draft().method() == DraftSettings.Method.AUTO) {
                        learning.compute(
                                progress -> offer(project, result.drafter().followed(project, progress)),
                                this::show,
                                editor.status::set);
                    }
                },
                editor.status::set);
    }

    private static Offer offer(Project before, Fighter after) {
        List<Change> changes = new ArrayList<>();
        for (int animation = 0; animation < after.animations().size(); animation++) {
            List<Frame> old = before.fighter().animations().get(animation).frames();
            for (int frame = 0; frame < old.size(); frame++) {
                if (!old.get(frame)
                        .equals(after.animations().get(animation).frames().get(frame))) {
                    changes.add(new Change(animation, frame));
                }
            }
        }
        return new Offer(before, after, changes);
    }

    private void show(Offer made) {
        offer = made.changes().isEmpty() ? null : made;
        if (offer != null) {
            editor.notices.post(Notice.of(
                    Notice.Topic.LEARNING,
                    made.words() + "." + made.retiming(),
                    new Notice.Offer("Before and after…", () -> {
                        if (compare.test(made)) {
                            apply();
                        }
                    }),
                    new Notice.Offer("Apply (Shift+D)", this::apply)));
        }
    }

    public boolean offering() {
        return offer != null;
    }

    /** One undo step. An offer that the project has moved on from is void. */
    public void apply() {
        Offer wanted = offer;
        if (wanted != null && learned != null) {
            taken = new Taken(wanted.before(), lessonsFollowed);
            lessonsFollowed = learned.lessons();
            editor.replace(
                    "Draft " + Words.count(wanted.changes().size(), "frame") + " in your style",
                    wanted.before().with(wanted.after()));
        }
    }

    /** The drafts have just been made afresh, so they already follow every correction. */
    void drafted(Project project) {
        lessonsFollowed = Drafter.lessonsOf(project);
    }
}
