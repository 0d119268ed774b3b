package hitsmith.ui.balance;

import hitsmith.cast.Member;
import hitsmith.cast.Roster;
import hitsmith.check.Expectations;
import hitsmith.combat.MoveSet;
import hitsmith.combat.lab.Answer;
import hitsmith.io.FileNames;
import hitsmith.model.Animation;
import hitsmith.model.Fighter;
import hitsmith.model.id.AnimationId;
import hitsmith.model.trial.Entrant;
import hitsmith.model.trial.Expectation;
import hitsmith.problem.InputProblem;
import hitsmith.ui.document.Cast;
import hitsmith.ui.document.RosterOpening;
import hitsmith.ui.job.LatestResult;
import hitsmith.ui.sandbox.SandboxModel;
import hitsmith.ui.state.Editor;
import hitsmith.ui.state.Signal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The shown fighter's expectations, and those of the roster against it, answered again on every edit. */
public final class ExpectationsModel {
    /** A move that the opponent no longer has, and the attacks that it does have. */
    record LostMove(AnimationId id, List<Animation> others) {}

    /** {@code owner} is null for the fighter on screen. */
    public record Row(
            @Nullable Member owner,
            Expectation asked,
            String question,
            Answer answer,
            @Nullable LostMove lost) {
        public boolean holds() {
            return answer.meets(asked);
        }

        public String words() {
            return (owner == null ? "" : owner.name() + ": ") + question;
        }
    }

    public final Signal changed = new Signal();

    private final Editor editor;
    private final Cast cast;
    private final RosterOpening roster;
    private final SandboxModel sandbox;
    private final Consumer<String> watchEncounter;
    private final LatestResult answering = new LatestResult();
    private List<Object> answered = List.of();
    private List<Row> rows = List.of();

    public ExpectationsModel(
            Editor editor, Cast cast, RosterOpening roster, SandboxModel sandbox, Consumer<String> watchEncounter) {
        this.watchEncounter = watchEncounter;
        this.editor = editor;
        this.cast = cast;
        this.roster = roster;
        this.sandbox = sandbox;
        cast.changed.on(this::answer);
        answer();
    }

    /** Those that are broken come first. */
    public List<Row> rows() {
        return rows;
    }

    private void answer() {
        Fighter fighter = editor.fighter();
        List<Member> members = cast.members();
        if (answered.equals(List.of(fighter, members))) {
            return;
        }
        answered = List.of(fighter, members);
        Optional<Member> shown = members.stream().filter(cast::shown).findFirst();
        answering.compute(
                progress -> {
                    List<Row> found = new ArrayList<>(rowsOf(null, fighter, members));
                    shown.ifPresent(own -> members.stream()
                            .filter(other -> !other.equals(own))
                            .forEach(other -> found.addAll(rowsOf(
                                    other,
                                    other.fighter()
                                            .withExpectations(other.fighter().expectations().stream()
                                                    .filter(asked -> others(other.fighter(), asked)
                                                            .anyMatch(file -> FileNames.real(Path.of(file))
                                                                    .equals(FileNames.real(own.file()))))
                                                    .toList()),
                                    members))));
                    found.sort(Comparator.comparing(Row::holds));
                    return found;
                },
                found -> {
                    rows = found;
                    changed.fire();
                },
                editor::refuse);
    }

    /** The files of the other fighters that an expectation is about. */
    private static Stream<String> others(Fighter owner, Expectation asked) {
        return Stream.concat(
                        Stream.of(asked.against()),
                        owner.encounter(asked.encounter()).stream()
                                .flatMap(one -> one.entrants().stream())
                                .map(Entrant::file))
                .filter(file -> !file.isEmpty());
    }

    private static List<Row> rowsOf(@Nullable Member owner, Fighter fighter, List<Member> members) {
        List<Expectation> all = fighter.expectations();
        Function<Path, Fighter> opponents = Roster.opponents(members);
        List<Answer> answers = all.isEmpty() ? List.of() : Expectations.answers(new MoveSet(fighter), opponents);
        return IntStream.range(0, answers.size())
                .mapToObj(i -> new Row(
                        owner,
                        all.get(i),
                        Expectations.words(all.get(i), fighter, opponents),
                        answers.get(i),
                        answers.get(i).measured() ? null : lost(all.get(i), opponents)))
                .toList();
    }

    private static @Nullable LostMove lost(Expectation asked, Function<Path, Fighter> opponents) {
        if (asked.against().isEmpty()) {
            return null;
        }
        try {
            MoveSet theirs = new MoveSet(opponents.apply(Path.of(asked.against())));
            List<Animation> attacks = theirs.attacks().stream()
                    .map(move -> theirs.move(move).animation())
                    .toList();
            return asked.opponentMoves().stream()
                    .filter(id -> theirs.indexOf(id) < 0 && !attacks.isEmpty())
                    .findFirst()
                    .map(id -> new LostMove(id, attacks))
                    .orElse(null);
        } catch (InputProblem unreadable) {
            // The row's answer already reports that the opponent cannot be read.
            return null;
        }
    }

    /** Every expectation of that fighter against that opponent follows. */
    void repoint(Row row, AnimationId from, Animation to) {
        onItsFighter(
                row,
                () -> change(
                        "Point expectations at '" + to.name() + "'",
                        editor.fighter().expectations().stream()
                                .map(asked -> asked.against().equals(row.asked().against())
                                        ? asked.withOpponentMoves(id -> id.equals(from) ? to.id() : id)
                                        : asked)
                                .toList()));
    }

    /** Plays it in the sandbox, against its own opponent. */
    void watch(Row row) {
        Expectation asked = row.asked();
        if (!asked.encounter().isEmpty()) {
            onItsFighter(row, () -> watchEncounter.accept(asked.encounter()));
            return;
        }
        onItsFighter(
                row,
                () -> cast.oppose(asked.against().isEmpty() ? List.of() : List.of(Path.of(asked.against())), () -> {
                    if (editor.fighter().ids().containsAll(asked.moves())) {
                        sandbox.show(Answer.scenario(asked, editor.moves(), editor.defender()));
                    } else {
                        editor.refuse(row.answer().words());
                    }
                }));
    }

    /** Whether today's answer is one that could be expected instead. */
    static boolean acceptable(Row row) {
        return !row.holds() && row.answer().measured();
    }

    void accept(Row row) {
        onItsFighter(
                row,
                () -> change(
                        "Expect the new result",
                        editor.fighter().expectations().stream()
                                .map(asked -> asked.equals(row.asked())
                                        ? asked.withExpected(row.answer().actual())
                                        : asked)
                                .toList()));
    }

    void remove(Row row) {
        onItsFighter(
                row,
                () -> change(
                        "Remove an expectation",
                        editor.fighter().expectations().stream()
                                .filter(asked -> !asked.equals(row.asked()))
                                .toList()));
    }

    private void change(String label, List<Expectation> expectations) {
        editor.replace(label, editor.project().with(editor.fighter().withExpectations(expectations)));
    }

    private void onItsFighter(Row row, Runnable action) {
        if (row.owner() == null) {
            action.run();
        } else {
            roster.show(row.owner(), action);
        }
    }
}
