package hitsmith.project;

import static org.assertj.core.api.Assertions.assertThat;

import hitsmith.cast.Comparison;
import hitsmith.cast.Member;
import hitsmith.io.Progress;
import hitsmith.io.SafeWriter;
import hitsmith.model.Fighter;
import hitsmith.project.format.ProjectJson;
import hitsmith.project.merge.ProjectMerge;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Changes every component of every record that a fighter holds, in turn. Saving, diff and merge must notice each one. */
class EveryComponentTest {
    /** These are no facts of their own. A kind of the user's has its key for a label, and one role. */
    private static final Set<String> DERIVED = Set.of("BoxKind.label", "BoxKind.role");

    /** Values that mean nothing where they are: a hit on a box that deals none, a name or a posture on one that is no hurtbox, a draft of a kind that is never drafted, and a colour for no backdrop. */
    private static final String UNUSED =
            ".*((hurtboxes|found|ownBoxes)/.*Box.hit|hitboxes/.*Box.name|(hitboxes|ownBoxes)/BoxSet.posture|ownBoxes/BoxSet.provenance|Backdrop.mode)";

    /** These give way to the other side's change with no conflict: a person's work wins over a draft, and the art is read again after a merge. */
    private static final String GIVES_WAY = ".*([Pp]rovenance|Unsure\\..*|RivalStart\\..*|Fingerprint\\..*)";

    @TempDir
    static Path folder;

    private static Fighter base;
    private static List<Mutation> mutations;

    @BeforeAll
    static void makeAFighterThatUsesEverything() {
        base = saved(RichFighter.in(folder), "base");
        mutations = Mutation.of(base, changed -> saved(changed, "changed")).stream()
                .filter(one ->
                        !DERIVED.contains(one.component()) && !one.place().matches(UNUSED))
                .toList();
    }

    private static Path file(String name) {
        return folder.resolve(name + ".hitsmith");
    }

    private static Fighter saved(Fighter fighter, String name) {
        SafeWriter.write(file(name), ProjectJson.write(fighter, file(name)).bytes());
        return ProjectJson.read(file(name), warning -> {});
    }

    @Test
    void everyComponentIsChanged() {
        assertThat(mutations.stream().map(Mutation::component))
                .as("give RichFighter a value for each")
                .containsAll(Mutation.components().stream()
                        .filter(one -> !DERIVED.contains(one) && !one.equals("Backdrop.mode"))
                        .toList());
    }

    @Test
    void savingKeepsIt() {
        assertThat(mutations.stream()
                        .filter(one -> !saved(one.on(base), "changed").equals(one.on(base)))
                        .map(Mutation::place))
                .isEmpty();
    }

    @Test
    void diffNamesIt() {
        Member before = new Member("hero", file("base"), base);

        // A change of id alone is left out, since diff then pairs by names and drawings. Opening a project changes its
        // reader.
        assertThat(mutations.stream()
                        .filter(one -> !one.place().matches(".*((Animation|Frame)\\.id(/.*)?|readerVersion)"))
                        .filter(one -> Comparison.of(List.of(before), List.of(before.with(one.on(base))), Progress.NONE)
                                .changes()
                                .isEmpty())
                        .map(Mutation::place))
                .isEmpty();
    }

    /** The other side changes the next component, which is mostly in the same record, so that the record has to be merged. */
    @Test
    void mergeKeepsItOrReportsAConflict() {
        List<String> lost = new ArrayList<>();
        for (int i = 0; i < mutations.size(); i++) {
            Mutation one = mutations.get(i);
            Mutation next = mutations.get((i + 1) % mutations.size());
            Fighter changed = one.on(base);
            if (!merged(base, changed).fighter().equals(changed)
                    || !merged(changed, base).fighter().equals(changed)) {
                lost.add(one.place());
            }
            for (ProjectMerge.Result both : List.of(merged(changed, next.on(base)), merged(next.on(base), changed))) {
                if (!one.place().matches(GIVES_WAY)
                        && !next.place().matches(GIVES_WAY)
                        && both.conflicts().isEmpty()
                        && (both.fighter().equals(changed) || both.fighter().equals(next.on(base)))) {
                    lost.add(one.place() + " beside " + next.place());
                }
            }
        }
        assertThat(lost).isEmpty();
    }

    private static ProjectMerge.Result merged(Fighter ours, Fighter theirs) {
        return ProjectMerge.of(
                new ProjectJson.Read(base, true), new ProjectJson.Read(ours, true), new ProjectJson.Read(theirs, true));
    }
}
