package hitsmith.ui.state;

import hitsmith.art.clip.Art;
import hitsmith.combat.MoveSet;
import hitsmith.edit.AnimationEdits;
import hitsmith.edit.ContactDamage;
import hitsmith.edit.EditState;
import hitsmith.edit.History;
import hitsmith.edit.PostureEdits;
import hitsmith.edit.Selection;
import hitsmith.edit.Sharing;
import hitsmith.model.Animation;
import hitsmith.model.Fighter;
import hitsmith.model.Postures;
import hitsmith.model.Words;
import hitsmith.model.id.AnimationId;
import hitsmith.problem.InputProblem;
import hitsmith.project.Project;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.jspecify.annotations.Nullable;

/** The open project, its selection and its history. Every change to them goes through here. */
public final class Editor {
    private record Snapshot(Project project, EditState work) {
        Snapshot(Project project, Selection selection) {
            this(project, new EditState(project.fighter(), selection));
        }
    }

    /** A project with its selection and history, kept while another is edited. */
    public static final class Session {
        private final Snapshot snapshot;
        private final History<Snapshot> history;

        private Session(Snapshot snapshot, History<Snapshot> history) {
            this.snapshot = snapshot;
            this.history = history;
        }

        public Project project() {
            return snapshot.project();
        }
    }

    private static final Snapshot NOTHING =
            new Snapshot(Project.withoutArt(Fighter.of("", List.of())), Selection.START);

    private record Listener(Set<Changed> wanted, Runnable action) {}

    public final Notices notices = new Notices();

    /** A short line for the status bar. */
    public final StringProperty status = new SimpleStringProperty("");

    public final ObjectProperty<Mode> mode = new SimpleObjectProperty<>(Mode.BOXES);

    /** Whether an action game shows guards, cancels and advantage too. */
    public final BooleanProperty duelUnfolded = new SimpleBooleanProperty();

    /** Whether a change to a frame's hurtboxes is made to the posture that it follows. */
    public final BooleanProperty editsPosture = new SimpleBooleanProperty();

    /** Whether some of the art is still being read or drafted. */
    public final BooleanProperty reading = new SimpleBooleanProperty();
    /** Such as "Reading jab", and how much of that step is done, from 0 to 1. */
    public final StringProperty readingStep = new SimpleStringProperty("");

    public final DoubleProperty shareRead = new SimpleDoubleProperty();

    private History<Snapshot> history = new History<>();
    private Snapshot now = NOTHING;
    private boolean open;
    private @Nullable Object dragKey;
    private @Nullable EditState preview;
    private @Nullable Fighter proposal;

    private @Nullable MoveSet moves;
    private @Nullable Project opponent;
    private @Nullable MoveSet opposing;
    private @Nullable Path opponentFile;
    private @Nullable Sharing sharing;
    private Set<AnimationId> chosen = Set.of();
    private final List<Listener> listeners = new CopyOnWriteArrayList<>();

    public Editor() {
        editsPosture.addListener((property, was, on) -> announce(EnumSet.of(Changed.EDIT_ENDED)));
        duelUnfolded.addListener((property, was, unfolded) -> announce(EnumSet.of(Changed.OPPONENT)));
        mode.addListener((property, was, now) -> dropOldMessages());
    }

    /** Calls the action after any of these has changed. */
    public void on(Runnable action, Changed first, Changed... others) {
        listeners.add(new Listener(EnumSet.of(first, others), action));
    }

    private void announce(Set<Changed> changes) {
        listeners.stream()
                .filter(listener -> !Collections.disjoint(listener.wanted(), changes))
                .forEach(listener -> listener.action().run());
    }

    /** The status and a refusal are about the last thing done, so they go when the user turns to another. */
    private void dropOldMessages() {
        status.set("");
        notices.withdraw(Notice.Topic.REFUSAL);
    }

    public void open(@Nullable Project project) {
        open = project != null;
        begin(new Session(
                project == null ? NOTHING : new Snapshot(project, Selection.firstBlow(project.fighter())),
                new History<>()));
    }

    /** To be followed by opening or resuming another project. */
    public Session suspend() {
        return new Session(now, history);
    }

    public void resume(Session session) {
        open = true;
        begin(session);
    }

    private void begin(Session session) {
        opponent = null;
        opposing = null;
        opponentFile = null;
        notices.clear();
        editsPosture.set(false);
        status.set("");
        history = session.history;
        now = session.snapshot;
        sharing = null;
        chosen = Set.of();
        preview = null;
        proposal = null;
        announce(EnumSet.of(Changed.OPENED));
        announce(EnumSet.complementOf(EnumSet.of(Changed.OPENED)));
    }

    public boolean isOpen() {
        return open;
    }

    public Project project() {
        return now.project();
    }

    public boolean showsDuel() {
        return !fighter().forAction() || duelUnfolded.get();
    }

    public Fighter fighter() {
        return now.project().fighter();
    }

    public EditState work() {
        return now.work();
    }

    public Selection selection() {
        return now.work().selection();
    }

    /** The work with any drag in progress applied. */
    public EditState shown() {
        return preview != null ? preview : proposal != null ? new EditState(proposal, selection()) : now.work();
    }

    public boolean previewing() {
        return preview != null;
    }

    /** The fighter, prepared for combat once for each change. */
    public MoveSet moves() {
        if (moves == null || !moves.fighter().equals(fighter())) {
            moves = new MoveSet(fighter());
        }
        return moves;
    }

    /** Whom the sandbox and every figure are against; null for the fighter itself. */
    public @Nullable Project opponent() {
        return opponent;
    }

    /** The same, prepared for combat. */
    public @Nullable MoveSet opposing() {
        return opposing;
    }

    public MoveSet defender() {
        return opposing != null ? opposing : moves();
    }

    /** Null for the fighter itself, and for an opponent that is art alone. */
    public @Nullable Path opponentFile() {
        return opponentFile;
    }

    public void setOpponent(@Nullable Project other, @Nullable Path file) {
        opponentFile = file;
        opponent = other;
        opposing = other == null ? null : new MoveSet(other.fighter());
        announce(EnumSet.of(Changed.OPPONENT));
    }

    public Sharing sharing() {
        if (sharing == null) {
            sharing = new Sharing(fighter());
        }
        return sharing;
    }

    /** The selected animations, in order. The one on screen is always among them. */
    public List<Integer> animations() {
        List<Animation> all = fighter().animations();
        return IntStream.range(0, all.size())
                .filter(index -> index == selection().animation()
                        || chosen.contains(all.get(index).id()))
                .boxed()
                .toList();
    }

    public void selectAnimations(int shown, Collection<Integer> all) {
        dropOldMessages();
        show(
                new Snapshot(project(), shown == selection().animation() ? selection() : Selection.of(shown, 0)),
                Stream.concat(all.stream(), Stream.of(shown))
                        .map(fighter().ids()::get)
                        .collect(Collectors.toSet()));
    }

    /** Such as "'jab'" or "3 animations". */
    public String animationWords() {
        return animations().size() > 1
                ? Words.count(animations().size(), "animation")
                : "'" + work().animation().name() + "'";
    }

    public void select(Selection selection) {
        Snapshot next = new Snapshot(project(), selection);
        if (selection.animation() != selection().animation()) {
            dropOldMessages();
        }
        if (preview != null || !next.work().selection().equals(selection())) {
            show(next);
        }
    }

    /** Shows a change without making it; null ends the preview. */
    public void preview(@Nullable EditState work) {
        preview = work;
        announce(EnumSet.of(Changed.PREVIEW));
    }

    /** Shows another draft of the whole fighter while the selection moves about; null ends that. */
    public void propose(@Nullable Fighter draft) {
        proposal = draft;
        announce(EnumSet.of(Changed.PREVIEW));
    }

    public boolean proposing() {
        return proposal != null;
    }

    /** Makes one undo step. An edit that the model refuses changes nothing, and says why. */
    public void edit(String label, UnaryOperator<EditState> change) {
        edit(label, dragKey, change);
    }

    /** All the edits that are made while a number is dragged are one undo step. */
    public void draggingANumber(boolean dragging) {
        dragKey = dragging ? new Object() : null;
    }

    public void editFighter(String label, UnaryOperator<Fighter> change) {
        edit(label, work -> work.with(change.apply(work.fighter())));
    }

    /** An edit of the selected frames, which its label goes on to name. */
    public void editFrames(String label, UnaryOperator<EditState> change) {
        edit(label + " on " + selection().frameWords(), change);
    }

    /** An edit of each selected animation, which its label goes on to name. */
    public void editAnimations(String label, UnaryOperator<Animation> change) {
        edit(
                animations().size() > 1 ? label + " in " + animationWords() : label,
                work -> AnimationEdits.each(work, animations(), change));
    }

    /** Repeats of one edit on one selection make a single step. */
    public void repeatable(String label, UnaryOperator<EditState> change) {
        edit(label, List.of(label, selection()), change);
    }

    private void edit(String label, @Nullable Object mergeKey, UnaryOperator<EditState> change) {
        EditState changed;
        boolean lifts;
        try {
            changed = change.apply(work());
            lifts = editsPosture.get() && PostureEdits.changesParts(work(), changed);
            changed = lifts ? PostureEdits.lifted(work(), changed) : changed;
            changed = changed.with(ContactDamage.following(fighter(), changed.fighter()));
        } catch (InputProblem refused) {
            if (!refusesMirror()) {
                refuse(refused.getMessage());
            }
            show(now);
            return;
        }
        if (changed.fighter().equals(fighter()) && changed.selection().equals(selection()) && refusesMirror()) {
            show(now);
            return;
        }
        commit(
                lifts && !changed.fighter().postures().equals(fighter().postures())
                        ? "Change " + postureWords()
                        : label,
                mergeKey,
                new Snapshot(project().with(changed.fighter()), changed.selection()));
    }

    public boolean editingAPosture() {
        return editsPosture.get() && PostureEdits.of(work()) != null;
    }

    /** Such as "the posture 'standing', on 86 frames". */
    public String postureWords() {
        String posture = work().frame().posture();
        return "the posture '" + posture + "', on " + Words.count(Postures.followers(fighter(), posture), "frame");
    }

    /** A mirror cannot be edited, so this tells the user and returns true if one is selected. */
    public boolean refusesMirror() {
        AnimationId source = work().animation().mirrorOf();
        if (source != null) {
            String name = fighter().nameOf(source);
            notices.post(Notice.warning(
                    Notice.Topic.REFUSAL,
                    "This animation is the mirror of '" + name + "', and follows it.",
                    new Notice.Offer(
                            "Go to '" + name + "'",
                            () -> select(Selection.of(
                                    fighter().indexOf(source), selection().frame())))));
        }
        return source != null;
    }

    /** For work that needs all of the art. It tells the user and returns true if some is still on its way. */
    public boolean refusesWhileReading() {
        if (reading.get()) {
            refuse("wait until all of the art has been read, and try again");
        }
        return reading.get();
    }

    /** Takes more of the art that is being read. That is no edit, so a drag goes on, and Undo leaves it alone. */
    public void supply(List<Art> art) {
        UnaryOperator<Snapshot> supplied =
                old -> new Snapshot(new Project(old.project().fighter(), art), old.work());
        history.amend(supplied);
        now = supplied.apply(now);
        announce(EnumSet.of(Changed.ART));
    }

    /** Goes on from the whole project. What was done to its first part is in {@code edited}, and becomes one undo step. */
    public void complete(Project whole, Fighter edited) {
        history = new History<>();
        int shown = Math.max(0, edited.indexOf(work().animation().id()));
        Snapshot next = new Snapshot(
                whole.with(edited),
                new Selection(
                        shown,
                        selection().frame(),
                        selection().frames(),
                        selection().items()));
        if (!edited.equals(whole.fighter())) {
            history.record(
                    "Your edits while the art was read",
                    new Snapshot(whole, next.work().with(whole.fighter())),
                    next,
                    null);
        }
        show(next);
    }

    /** Makes one undo step of a change that may include the art. */
    public void replace(String label, Project project) {
        commit(label, null, new Snapshot(project, work().with(project.fighter())));
    }

    /** Changes a setting that is stored with the fighter, and that Undo leaves alone. */
    public void remember(UnaryOperator<Fighter> change) {
        UnaryOperator<Snapshot> amended = old -> {
            Fighter fighter = change.apply(old.project().fighter());
            return new Snapshot(old.project().with(fighter), old.work().with(fighter));
        };
        history.amend(amended);
        show(amended.apply(now));
    }

    private void commit(String label, @Nullable Object mergeKey, Snapshot next) {
        boolean changes = !next.project().fighter().equals(fighter())
                || !next.project().namesLackingArt().equals(project().namesLackingArt());
        if (changes) {
            history.record(label, now, next, mergeKey);
            status.set(label);
            notices.movedOn();
        }
        show(
                changes
                        ? next
                        : new Snapshot(
                                next.project().with(fighter()), next.work().selection()));
    }

    public void refuse(String reason) {
        notices.post(Notice.warning(Notice.Topic.REFUSAL, Words.sentence(reason)));
    }

    public void undo() {
        String label = history.undoLabel();
        history.undo().ifPresent(snapshot -> restore(snapshot, "Undid: " + label));
    }

    public void redo() {
        String label = history.redoLabel();
        history.redo().ifPresent(snapshot -> restore(snapshot, "Redid: " + label));
    }

    private void restore(Snapshot snapshot, String message) {
        status.set(message);
        show(snapshot);
    }

    public String undoLabel() {
        return history.undoLabel();
    }

    public String redoLabel() {
        return history.redoLabel();
    }

    private void show(Snapshot next) {
        show(next, chosen.contains(next.work().animation().id()) ? chosen : Set.of());
    }

    private void show(Snapshot next, Set<AnimationId> animations) {
        Set<Changed> changes = EnumSet.of(Changed.EDIT_ENDED);
        if (!next.project().fighter().equals(fighter())) {
            changes.add(Changed.FIGHTER);
        }
        if (!next.project().art().equals(project().art())) {
            changes.add(Changed.ART);
        }
        if (!next.work().selection().equals(selection())
                || !next.work().animation().id().equals(work().animation().id())
                || !animations.equals(chosen)) {
            changes.add(Changed.SELECTION);
        }
        boolean outdated = changes.contains(Changed.FIGHTER) || changes.contains(Changed.ART);
        if (preview != null || (outdated && proposal != null)) {
            changes.add(Changed.PREVIEW);
        }
        if (outdated) {
            proposal = null;
            sharing = null;
        }
        chosen = animations;
        now = next;
        preview = null;
        announce(changes);
    }

    /** Goes to a view in which boxes are edited, unless one is on screen. */
    public void showBoxes() {
        mode.set(mode.get().editsBoxes() ? mode.get() : Mode.BOXES);
    }
}
