package hitsmith.ui.encounter;

import hitsmith.cast.Member;
import hitsmith.io.FileNames;
import hitsmith.model.Fighter;
import hitsmith.model.Names;
import hitsmith.model.trial.Encounter;
import hitsmith.model.trial.Entrant;
import hitsmith.problem.InputProblem;
import hitsmith.problem.Limits;
import hitsmith.ui.document.Cast;
import hitsmith.ui.state.Editor;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The encounters that the fighter on screen has a part in, and the changes to its own. */
record Encounters(Editor editor, Cast cast) {
    /** {@code owner} is the fighter that stores it; null for the one on screen. */
    record Entry(@Nullable Member owner, String name) {
        String words() {
            return owner == null ? name : name + " (" + owner.name() + "'s)";
        }

        boolean same(Entry other) {
            return name.equals(other.name) && Objects.equals(file(), other.file());
        }

        private @Nullable Path file() {
            return owner == null ? null : owner.file();
        }
    }

    List<Entry> all() {
        List<Member> members = cast.members();
        Set<Path> own = members.stream()
                .filter(cast::shown)
                .map(member -> FileNames.real(member.file()))
                .collect(Collectors.toSet());
        Stream<Entry> others = members.stream()
                .filter(member -> !cast.shown(member))
                .flatMap(member -> member.fighter().encounters().stream()
                        .filter(encounter -> encounter.entrants().stream()
                                .anyMatch(one ->
                                        !one.file().isEmpty() && own.contains(FileNames.real(Path.of(one.file())))))
                        .map(encounter -> new Entry(member, encounter.name())));
        return Stream.concat(editor.fighter().encounters().stream().map(one -> new Entry(null, one.name())), others)
                .toList();
    }

    /** In another fighter's, that fighter is named by its file, as all the rest are. */
    Encounter of(Entry entry) {
        Member owner = entry.owner();
        Encounter stored = (owner == null ? editor.fighter() : owner.fighter())
                .encounter(entry.name())
                .orElseThrow();
        return owner == null
                ? stored
                : stored.withEntrants(stored.entrants().stream()
                        .map(one ->
                                one.file().isEmpty() ? one.withFile(owner.file().toString()) : one)
                        .toList());
    }

    /** The hero follows the keyboard, with an enemy on each side. Returns its name. */
    String add() {
        Fighter own = editor.fighter();
        List<String> rivals = cast.members().stream()
                .filter(member -> own.rivals(member.fighter()))
                .map(member -> member.file().toString())
                .toList();
        boolean enemy = own.enemy() && !rivals.isEmpty();
        List<String> foes = enemy || rivals.isEmpty() ? List.of("") : rivals;
        Entrant foe = Entrant.USUAL.withTeam(2).withHabit(Entrant.Habit.ATTACKS);
        int unit = Limits.clamp(own.height(), 24, Limits.COORDINATE / 8);
        String name = Names.unique(
                "Encounter", own.encounters().stream().map(Encounter::name).toList());
        Encounter added = new Encounter(
                name,
                own.perspective(),
                List.of(
                        Entrant.USUAL.withFile(enemy ? rivals.get(0) : "").withHabit(Entrant.Habit.KEYBOARD),
                        foe.withFile(foes.get(0)).withX(3 * unit),
                        foe.withFile(foes.get(1 % foes.size())).withX(-4 * unit)),
                List.of());
        change(
                "Add an encounter",
                fighter -> fighter.withEncounters(Stream.concat(fighter.encounters().stream(), Stream.of(added))
                        .toList()));
        return name;
    }

    void change(String label, UnaryOperator<Fighter> change) {
        try {
            editor.replace(label, editor.project().with(change.apply(editor.fighter())));
        } catch (InputProblem refused) {
            editor.refuse(refused.getMessage());
        }
    }

    /** Its pins go with it. */
    void remove(String name) {
        change(
                "Remove " + name,
                fighter -> fighter.withEncounters(fighter.encounters().stream()
                                .filter(one -> !one.name().equals(name))
                                .toList())
                        .withExpectations(fighter.expectations().stream()
                                .filter(pin -> !pin.encounter().equals(name))
                                .toList()));
    }
}
