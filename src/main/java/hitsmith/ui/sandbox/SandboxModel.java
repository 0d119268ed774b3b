package hitsmith.ui.sandbox;

import static java.util.Objects.requireNonNullElse;

import hitsmith.combat.FightState;
import hitsmith.combat.Input;
import hitsmith.combat.Scenario;
import hitsmith.combat.State;
import hitsmith.combat.lab.Meter;
import hitsmith.combat.lab.Recording;
import hitsmith.edit.Selection;
import hitsmith.model.geometry.Direction;
import hitsmith.model.geometry.Point;
import hitsmith.model.id.AnimationId;
import hitsmith.model.trial.Cue;
import hitsmith.problem.Limits;
import hitsmith.project.Project;
import hitsmith.ui.state.Changed;
import hitsmith.ui.state.Editor;
import hitsmith.ui.state.Mode;
import hitsmith.ui.state.Signal;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleIntegerProperty;
import org.jspecify.annotations.Nullable;

/** The fight on the stage: how it is set up, what has been played, and which update is on screen. */
public final class SandboxModel {
    /** The setup or the fighters have changed. */
    public final Signal rebuilt = new Signal();
    /** Another update is on screen. */
    public final Signal moved = new Signal();

    final BooleanProperty paused = new SimpleBooleanProperty();
    /** Whether the keys are being recorded as the sequence to hold. */
    final BooleanProperty taking = new SimpleBooleanProperty();

    final IntegerProperty slowdown = new SimpleIntegerProperty(1);
    final Controller controller = new Controller();
    private final Editor editor;
    private Setup setup = Setup.USUAL;
    private @Nullable Recording recording;
    private int cursor;

    public SandboxModel(Editor editor) {
        this.editor = editor;
        editor.on(
                () -> {
                    setup = Setup.USUAL;
                    recording = null;
                    taking.set(false);
                },
                Changed.OPENED);
        editor.on(this::follow, Changed.FIGHTER, Changed.SELECTION, Changed.OPPONENT);
        editor.mode.addListener((property, was, mode) -> {
            if (mode == Mode.SANDBOX) {
                follow();
                replay();
            }
        });
    }

    /** An edit replays the same inputs. Choosing another move starts afresh, unless a sequence is held. */
    private void follow() {
        if (editor.mode.get() != Mode.SANDBOX || !editor.work().hasAnimation()) {
            return;
        }
        Recording old = recording;
        if (old == null
                || (!holding()
                        && !old.scenario()
                                .attacker()
                                .fighter()
                                .ids()
                                .get(old.scenario().move())
                                .equals(editor.work().animation().id()))) {
            setup = setup.withAside(Point.ZERO);
            restart();
        } else if (!old.scenario().attacker().equals(editor.moves())
                || !old.scenario().defender().equals(editor.defender())) {
            taking.set(false);
            Recording replayed = old.replayedIn(scenario());
            recording = replayed;
            cursor = paused.get()
                    ? Math.min(cursor, replayed.last())
                    : holding() ? 0 : replayed.exchangeStart(Math.min(cursor, replayed.last()));
            announce();
        }
    }

    public Setup setup() {
        return setup;
    }

    public void change(UnaryOperator<Setup> change) {
        setup = change.apply(setup);
        restart();
    }

    void changeAndReplay(UnaryOperator<Setup> change) {
        change(change);
        paused.set(false);
    }

    /** Sets the distance and shows its outcome at once: the contact, or else the first active tick. */
    void placeDummy(int distance) {
        change(old -> old.withDistance(Limits.clamp(distance, 1, furthest())));
        showOutcome();
    }

    /** Seen from above, the dummy can stand anywhere. The place is on the stage. */
    void placeDummy(Point place) {
        Point local = new Point(
                Limits.clamp(place.x() * setup.facing().sign(), -furthest(), furthest()),
                Limits.clamp(place.y(), -furthest(), furthest()));
        Direction direction = scenario().direction();
        int distance = Limits.clamp((int) direction.distanceOf(local), 1, furthest());
        change(old -> old.withDistance(distance)
                .withAside(local.plus(
                        -direction.along(distance).x(),
                        -direction.along(distance).y())));
        showOutcome();
    }

    private void showOutcome() {
        List<Meter.Column> columns = meter().columns();
        seek(exchangeStart()
                + columns.stream()
                        .filter(Meter.Column::contact)
                        .findFirst()
                        .or(() -> columns.stream()
                                .filter(column -> column.attacker() == Meter.Cell.ACTIVE)
                                .findFirst())
                        .map(Meter.Column::update)
                        .orElse(0));
    }

    /** The project that holds a fighter's art. */
    public Project projectOf(int fighter) {
        return fighter > 0 ? requireNonNullElse(editor.opponent(), editor.project()) : editor.project();
    }

    public int unit() {
        return new Staging(editor, setup).unit();
    }

    public int furthest() {
        return new Staging(editor, setup).furthest();
    }

    public int distance() {
        return new Staging(editor, setup).distance();
    }

    public Scenario scenario() {
        return new Staging(editor, setup).scenario();
    }

    private void restart() {
        taking.set(false);
        recording = !editor.work().hasAnimation()
                ? null
                : holding() && recording != null ? recording.replayedIn(scenario()) : Recording.of(scenario());
        cursor = 0;
        announce();
    }

    private void announce() {
        rebuilt.fire();
        moved.fire();
    }

    /** Goes to the sandbox and plays an exchange that some analysis ran. One of several moves is held, so that any of them can be tuned. */
    public void show(Scenario scenario) {
        recording = null;
        setup = new Setup(
                scenario.distance(),
                Point.ZERO,
                0,
                setup.facing(),
                scenario.dummy(),
                AnimationId.NONE,
                1,
                scenario.wall(),
                scenario.cues().equals(Scenario.opening(scenario.attacker(), scenario.move()))
                        ? List.of()
                        : scenario.cues());
        if (scenario.move() != editor.selection().animation()) {
            editor.select(Selection.of(scenario.move(), 0));
        }
        editor.mode.set(Mode.SANDBOX);
        replay();
    }

    /** Plays the held sequence, or else the chosen move, from the starting places. */
    public void replay() {
        restart();
        paused.set(false);
    }

    boolean holding() {
        return !setup.held().isEmpty();
    }

    /** What is held, in words; empty if nothing is. */
    String sequence() {
        if (!holding() || recording == null) {
            return "";
        }
        return taking.get()
                ? "Recording your keys"
                : recording.scripted()
                        ? setup.held().stream()
                                .map(cue -> cue.words(editor.fighter()::nameOf))
                                .collect(Collectors.joining(" → "))
                        : recording.moves().isEmpty()
                                ? "your keys"
                                : recording.moves().stream()
                                        .map(editor.fighter()::nameOf)
                                        .collect(Collectors.joining(" → "));
    }

    void letGo() {
        changeAndReplay(old -> old.withHeld(List.of()));
    }

    /** Starts a take from the starting places, or ends one and plays it. */
    void toggleTake() {
        if (taking.get()) {
            replay();
            return;
        }
        setup = setup.withDistance(distance())
                .withHeld(Scenario.opening(editor.moves(), editor.selection().animation()));
        recording = new Recording(scenario());
        cursor = 0;
        taking.set(true);
        paused.set(false);
        announce();
    }

    /** What is on the stage, as an exchange to run again. Keys that were played become their moves, each as soon as it may start. */
    Scenario staged() {
        return recording == null || recording.scripted() || recording.moves().isEmpty()
                ? scenario()
                : scenario().withCues(recording.moves().stream().map(Cue::of).toList());
    }

    @Nullable
    Recording recording() {
        return recording;
    }

    int cursor() {
        return cursor;
    }

    /** Runs the updates that are due. Keys take over from whatever was being shown. */
    void advance(int updates) {
        Recording playing = recording;
        int before = cursor;
        for (int i = 0; playing != null && i < updates; i++) {
            Input input = controller.next(playing.state(cursor));
            boolean pressed = !input.withTurn(false).equals(Input.NONE) || (input.turn() && cursor == playing.last());
            if (pressed && holding() && !taking.get()) {
                setup = setup.withHeld(List.of());
                rebuilt.fire();
            }
            // A take begins with its first key.
            boolean live = taking.get() ? playing.last() > 0 : !holding() && !playing.scripted();
            if (pressed || (live && cursor == playing.last())) {
                playing.play(cursor, input);
                cursor = playing.last();
            } else {
                cursor = Math.min(playing.last(), cursor + 1);
            }
        }
        if (cursor != before) {
            moved.fire();
        }
    }

    void step(int direction) {
        paused.set(true);
        if (direction > 0) {
            advance(1);
        } else {
            seek(cursor - 1);
        }
    }

    void seek(int update) {
        paused.set(true);
        cursor = Limits.clamp(update, 0, recording == null ? 0 : recording.last());
        moved.fire();
    }

    /** The ticks of the chosen move that lie before the update on screen, up to its last. */
    public int moveTick() {
        int start = exchangeStart();
        return IntStream.iterate(cursor, update -> update >= start, update -> update - 1)
                .map(this::moveTickAt)
                .filter(tick -> tick >= 0)
                .findFirst()
                .orElse(0);
    }

    /** Shows the update on which the chosen move has run for so many ticks. */
    public void seekMoveTick(int tick) {
        IntStream.range(exchangeStart(), exchangeStart() + exchange().size())
                .filter(update -> moveTickAt(update) == tick)
                .findFirst()
                .ifPresent(this::seek);
    }

    private int moveTickAt(int update) {
        return recording != null
                        && recording.state(update).body(0).state() instanceof State.Attacking now
                        && now.move()
                                .animation()
                                .id()
                                .equals(editor.work().animation().id())
                ? now.age() - 1
                : -1;
    }

    /** A held take is one exchange from start to end. */
    int exchangeStart() {
        return recording == null || (holding() && !taking.get()) ? 0 : recording.exchangeStart(cursor);
    }

    private List<FightState> exchange() {
        return recording == null
                ? List.of()
                : holding() && !taking.get()
                        ? IntStream.rangeClosed(0, recording.last())
                                .mapToObj(recording::state)
                                .toList()
                        : recording.exchangeFrom(exchangeStart());
    }

    Meter meter() {
        return Meter.of(exchange());
    }

    boolean showsAdvantage() {
        return editor.showsDuel();
    }

    String outcome() {
        return OutcomeLine.of(exchange(), showsAdvantage());
    }
}
