package hitsmith.ui.detect;

import hitsmith.io.json.JsonObject;
import hitsmith.model.Aspect;
import hitsmith.model.Words;
import hitsmith.project.Project;
import hitsmith.project.draft.Lessons;
import hitsmith.ui.job.LatestResult;
import hitsmith.ui.state.Changed;
import hitsmith.ui.state.Editor;
import hitsmith.ui.state.Notice;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/** Learns from each correction in the background, and offers the drafts that would follow it. Nothing changes until a person takes the offer. */
public final class LearningModel {
    /** A run of nudges is one correction. */
    private static final Duration PAUSE = Duration.millis(350);

    /** What to go back to if an offer that was taken is undone. */
    private record Taken(Project before, Map<Aspect, Object> answered) {}

    private final Editor editor;
    private final Function<Lessons, Map<Integer, Set<Aspect>>> choose;
    private final LatestResult learning = new LatestResult();
    private final PauseTransition pause = new PauseTransition(PAUSE);
    private @Nullable Project seen;

    /** The corrections that the person has already taken or turned down. */
    private Map<Aspect, Object> answered = Map.of();

    private @Nullable Lessons offer;
    private @Nullable Taken taken;

    /** {@code choose} shows an offer's before and after, and gives what is wanted of each animation. */
    LearningModel(Editor editor, Function<Lessons, Map<Integer, Set<Aspect>>> choose) {
        this.editor = editor;
        this.choose = choose;
        pause.setOnFinished(event -> learn());
        editor.on(
                () -> {
                    answered = Map.of();
                    taken = null;
                },
                Changed.OPENED);
        editor.on(this::follow, Changed.FIGHTER, Changed.ART);
    }

    private void follow() {
        if (editor.project().equals(seen)) {
            return;
        }
        seen = editor.project();
        if (taken != null && taken.before().equals(seen)) {
            answered = taken.answered();
        }
        // Offer to follow only the corrections that were made since opening.
        answered = answered.isEmpty() ? Lessons.taughtFrom(seen) : answered;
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
        Map<Aspect, Object> known = answered;
        if (project.hasArt() && !editor.reading.get()) {
            learning.compute(
                    progress -> {
                        Set<Aspect> corrected = Lessons.taughtFrom(project).entrySet().stream()
                                .filter(side -> !side.getValue().equals(known.get(side.getKey())))
                                .map(Map.Entry::getKey)
                                .collect(Collectors.toSet());
                        return corrected.isEmpty()
                                ? Optional.<Lessons>empty()
                                : Optional.of(Lessons.of(project, corrected, progress));
                    },
                    found -> found.filter(lessons -> !lessons.changes().isEmpty())
                            .ifPresent(this::show),
                    editor.status::set);
        }
    }

    private void show(Lessons lessons) {
        offer = lessons;
        editor.notices.post(Notice.of(
                Notice.Topic.LEARNING,
                words(lessons),
                new Notice.Offer("Before and after…", () -> take(choose.apply(lessons))),
                new Notice.Offer("Improve them (Shift+D)", this::apply),
                new Notice.Offer("Not now", () -> take(Map.of()))));
    }

    /** Such as "Your corrections can improve the hurtboxes of 12 moves, and the timing of 3." */
    private static String words(Lessons lessons) {
        return Stream.of(Aspect.values())
                .flatMap(aspect -> {
                    long moves = lessons.changes().values().stream()
                            .filter(changed -> changed.contains(aspect))
                            .count();
                    return moves == 0
                            ? Stream.empty()
                            : Stream.of("the " + JsonObject.word(aspect) + " of " + Words.count(moves, "move"));
                })
                .collect(Collectors.joining(", and ", "Your corrections can improve ", "."));
    }

    public boolean offering() {
        return offer != null;
    }

    public void apply() {
        take(offer == null ? Map.of() : offer.changes());
    }

    /** One undo step. An offer that the project has moved on from is void. */
    private void take(Map<Integer, Set<Aspect>> wanted) {
        Lessons lessons = offer;
        if (lessons != null) {
            taken = new Taken(lessons.before(), answered);
            Project after = lessons.before().with(lessons.taking(wanted));
            answered = Lessons.taughtFrom(after);
            withdraw();
            long moves = wanted.values().stream()
                    .filter(aspects -> !aspects.isEmpty())
                    .count();
            if (moves > 0) {
                editor.replace("Draft " + Words.count(moves, "move") + " in your style", after);
            } else {
                taken = null;
            }
        }
    }
}
