package hitsmith.ui.encounter;

import hitsmith.cast.Member;
import hitsmith.model.Fighter;
import hitsmith.model.trial.Encounter;
import hitsmith.model.trial.Entrant;
import hitsmith.model.trial.Expectation;
import hitsmith.model.trial.Press;
import hitsmith.problem.Limits;
import hitsmith.project.Project;
import hitsmith.ui.document.Cast;
import hitsmith.ui.job.LatestResult;
import hitsmith.ui.sandbox.Controller;
import hitsmith.ui.state.Changed;
import hitsmith.ui.state.Editor;
import hitsmith.ui.state.Mode;
import hitsmith.ui.state.Signal;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import org.jspecify.annotations.Nullable;

/** The encounter on the stage: which it is, what has been played, and which update is on screen. */
public final class EncounterModel {
    private static final Duration PAUSE_BETWEEN_TRIES = Duration.ofSeconds(1);

    /** The encounter, its fighters or the chosen entrant have changed. */
    final Signal rebuilt = new Signal();

    /** Another update is on screen. */
    final Signal moved = new Signal();

    final BooleanProperty paused = new SimpleBooleanProperty(true);
    final Controller controller = new Controller();
    final Encounters encounters;

    private final Editor editor;
    private final Cast cast;
    private final LatestResult running = new LatestResult();
    private final Map<String, Project> read = new HashMap<>();

    private Encounters.@Nullable Entry entry;
    private @Nullable Showing showing;
    private List<Object> ranWith = List.of();
    private List<Member> stored = List.of();
    private String problem = "";
    /** Keys that were played and are not saved. They take the place of the saved ones. */
    private List<Press> tried = List.of();

    /** When the last try was decided, or a key was last pressed after that. */
    private Instant decided = Instant.EPOCH;

    private boolean live;
    private int cursor;
    private int chosen;

    public EncounterModel(Editor editor, Cast cast) {
        this.editor = editor;
        this.cast = cast;
        encounters = new Encounters(editor, cast);
        editor.on(this::run, Changed.FIGHTER, Changed.ART);
        cast.changed.on(() -> {
            if (!cast.stored().equals(stored)) {
                stored = cast.stored();
                read.clear();
            }
            run();
        });
        editor.mode.addListener((property, was, now) -> {
            stop();
            read.clear();
            ranWith = List.of();
            run();
        });
    }

    /** Goes to one of the shown fighter's own, and plays it with its saved keys. */
    public void watch(String name) {
        editor.mode.set(Mode.ENCOUNTER);
        choose(new Encounters.Entry(null, name));
        replay();
    }

    void choose(Encounters.Entry other) {
        stop();
        entry = other;
        tried = List.of();
        chosen = 0;
        seek(0);
        run();
    }

    /** Every edit plays the encounter again, with the same keys. */
    private void run() {
        if (editor.mode.get() != Mode.ENCOUNTER) {
            return;
        }
        Encounters.Entry was = entry;
        List<Encounters.Entry> all = encounters.all();
        // A switch of fighter changes whose an encounter is, and keeps its name.
        Encounters.Entry now = Stream.of(
                        all.stream().filter(one -> was != null && one.same(was)),
                        all.stream().filter(one -> was != null && one.name().equals(was.name())),
                        all.stream())
                .flatMap(found -> found)
                .findFirst()
                .orElse(null);
        entry = now;
        tried = now != null && was != null && now.name().equals(was.name()) ? tried : List.of();
        if (now == null) {
            running.cancel();
            ranWith = List.of();
            show(null, "");
            return;
        }
        Map<String, Project> known = known(encounters.of(now));
        if (live && ranWith.equals(List.of(withTried(now), known))) {
            return;
        }
        keepTheTry();
        Encounter encounter = withTried(now);
        if (!ranWith.equals(List.of(encounter, known))) {
            ranWith = List.of(encounter, known);
            running.compute(
                    progress -> Showing.of(encounter, known, progress),
                    found -> {
                        found.projects().forEach((file, project) -> {
                            if (!known.containsKey(file)) {
                                read.put(file, project);
                            }
                        });
                        ranWith = List.of(encounter, known(encounter));
                        show(found, "");
                    },
                    words -> show(null, words));
        }
    }

    private Encounter withTried(Encounters.Entry of) {
        return tried.isEmpty() ? encounters.of(of) : encounters.of(of).withKeys(tried);
    }

    /** The fighters as they are being edited, or else as they were last read. */
    private Map<String, Project> known(Encounter encounter) {

        Map<String, Project> known = new HashMap<>();
        for (Entrant one : encounter.entrants()) {
            (one.file().isEmpty() ? Optional.of(editor.project()) : cast.project(Path.of(one.file())))
                    .or(() -> Optional.ofNullable(read.get(one.file())))
                    .ifPresent(project -> known.put(one.file(), project));
        }
        return known;
    }

    private void show(@Nullable Showing found, String words) {
        if (showing != null && cursor > 0 && cursor == showing.bout().last()) {
            paused.set(false);
        }
        showing = found;
        problem = words;
        live = false;
        cursor = found == null || !paused.get()
                ? 0
                : Math.min(cursor, found.bout().last());
        chosen = encounter()
                .map(one -> Math.min(chosen, one.entrants().size() - 1))
                .orElse(0);
        rebuilt.fire();
        moved.fire();
    }

    Optional<Encounters.Entry> entry() {
        return Optional.ofNullable(entry);
    }

    /** As it is stored. */
    Optional<Encounter> encounter() {
        return entry().flatMap(
                        one -> encounters.all().stream().filter(one::same).findFirst())
                .map(encounters::of);
    }

    Optional<Showing> showing() {
        return Optional.ofNullable(showing);
    }

    /** Why the encounter cannot be run; empty if it can. */
    String problem() {
        return problem;
    }

    /** Whether it is the shown fighter's, and so can be changed. */
    boolean own() {
        return entry != null
                && entry.owner() == null
                && editor.fighter().encounter(entry.name()).isPresent();
    }

    int chosen() {
        return chosen;
    }

    void chooseEntrant(int index) {
        chosen = index;
        rebuilt.fire();
        moved.fire();
    }

    void change(String label, UnaryOperator<Encounter> change) {
        encounter()
                .filter(any -> own())
                .ifPresent(old -> encounters.change(label, fighter -> {
                    Encounter changed = change.apply(old);
                    Fighter next = fighter.withEncounter(old.name(), changed);
                    entry = new Encounters.Entry(null, changed.name());
                    return next;
                }));
    }

    void changeEntrant(String label, UnaryOperator<Entrant> change) {
        change(label, old -> old.withEntrant(chosen, change.apply(old.entrants().get(chosen))));
    }

    /** A key of the controller starts a try from the beginning, unless one is going on. */
    void pressed() {
        // The player is still pressing when a fight ends, and that must not replace the try.
        if (!live && Duration.between(decided, Instant.now()).compareTo(PAUSE_BETWEEN_TRIES) < 0) {
            decided = Instant.now();
            controller.forgetTaps();
            return;
        }
        if (!live && showing != null && showing.encounter().player() >= 0) {
            running.cancel();
            showing = showing.restarted(showing.encounter());
            live = true;
            cursor = 0;
            rebuilt.fire();
        }
        paused.set(false);
    }

    boolean live() {
        return live;
    }

    /** Ends a try, which then stays on the stage. */
    void stop() {
        if (live) {
            keepTheTry();
            paused.set(true);
            rebuilt.fire();
            moved.fire();
        }
    }

    private void keepTheTry() {
        if (live && showing != null) {
            tried = showing.bout().keys();
        }
        live = false;
    }

    boolean unsaved() {
        return !tried.isEmpty() && !live;
    }

    void saveKeys() {
        stop();
        List<Press> keys = tried;
        if (!keys.isEmpty() && own()) {
            change("Keep the keys", old -> old.withKeys(keys));
            tried = List.of();
            rebuilt.fire();
        }
    }

    void forgetKeys() {
        stop();
        if (tried.isEmpty()) {
            change("Clear the keys", old -> old.withKeys(List.of()));
        }
        tried = List.of();
        seek(0);
        ranWith = List.of();
        run();
    }

    /** What could be pinned of the encounter as it has been played. */
    List<Expectation> pins() {
        return showing().stream()
                .flatMap(one -> Stream.of(Expectation.Question.WINNER, Expectation.Question.DAMAGE)
                        .map(question -> Expectation.of(question, one.encounter())
                                .withExpected(one.bout().answer(question))))
                .toList();
    }

    /** The keys are kept too, since the result rests on them. */
    void pin(Expectation pinned) {
        saveKeys();
        encounters.change("Pin the encounter", fighter -> fighter.expecting(pinned));
    }

    void replay() {
        stop();
        cursor = 0;
        paused.set(false);
        moved.fire();
    }

    /** Runs the updates that are due. */
    void advance(int updates) {
        Showing now = showing;
        if (now == null) {
            return;
        }
        for (int i = 0; live && i < updates; i++) {
            now.bout()
                    .step(controller.next(
                            now.bout().state(0).body(now.encounter().player()).moves()));
            cursor = now.bout().last();
            if (now.bout().over()) {
                decided = Instant.now();
                stop();
            }
        }
        if (cursor < now.bout().last() || live) {
            cursor = Math.min(now.bout().last(), cursor + updates);
            moved.fire();
        }
    }

    void seek(int update) {
        stop();
        paused.set(true);
        cursor = Limits.clamp(update, 0, showing == null ? 0 : showing.bout().last());
        moved.fire();
    }

    int cursor() {
        return cursor;
    }
}
