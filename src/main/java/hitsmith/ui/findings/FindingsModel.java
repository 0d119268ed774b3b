package hitsmith.ui.findings;

import static java.util.Objects.requireNonNull;

import hitsmith.cast.Member;
import hitsmith.cast.Roster;
import hitsmith.check.Checker;
import hitsmith.check.Finding;
import hitsmith.edit.EditState;
import hitsmith.edit.Selection;
import hitsmith.model.Fighter;
import hitsmith.model.Words;
import hitsmith.project.Project;
import hitsmith.ui.document.Cast;
import hitsmith.ui.job.LatestResult;
import hitsmith.ui.state.Changed;
import hitsmith.ui.state.Editor;
import hitsmith.ui.state.Signal;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The findings, kept up to date as the project changes, and the one that is chosen. */
public final class FindingsModel {
    /** The list has changed, or gone stale. */
    public final Signal changed = new Signal();

    private final Editor editor;
    private final LatestResult checking = new LatestResult();
    private final Cast cast;
    private @Nullable Project checked;
    private List<Member> checkedWith = List.of();
    private List<Finding> findings = List.of();
    private boolean fresh = true;
    private String failure = "";
    private int chosen = -1;

    public FindingsModel(Editor editor, Cast cast) {
        this.cast = cast;
        this.editor = editor;
        editor.on(this::check, Changed.FIGHTER, Changed.ART);
        cast.changed.on(this::check);
        editor.reading.addListener((property, was, now) -> check());
    }

    private void check() {
        if (editor.reading.get()) {
            checked = null;
            checking.cancel();
            show(List.of(), "");
            return;
        }
        Project project = editor.project();
        List<Member> members = cast.members();
        if (project.equals(checked) && members.equals(checkedWith)) {
            return;
        }
        checked = project;
        checkedWith = members;
        fresh = false;
        checking.compute(
                progress -> Checker.check(
                        project, members.stream().map(Member::fighter).toList(), Roster.opponents(members), progress),
                found -> show(found, ""),
                words -> show(List.of(), words));
        changed.fire();
    }

    private void show(List<Finding> found, String failed) {
        // Errors come first, and findings of one kind together.
        findings = found.stream()
                .sorted(Comparator.comparing((Finding one) -> !one.error()).thenComparing(Finding::kind))
                .toList();
        failure = failed;
        fresh = true;
        chosen = -1;
        changed.fire();
    }

    public List<Finding> findings() {
        return findings;
    }

    /** A stale finding's frame may be gone, so nothing can be done with one. */
    public boolean fresh() {
        return fresh;
    }

    String title() {
        return !failure.isEmpty()
                ? "Findings (?)"
                : findings.isEmpty() ? "Findings" : "Findings (" + groups().size() + ")";
    }

    /** The findings of each kind. */
    List<List<Finding>> groups() {
        return List.copyOf(findings.stream()
                .collect(Collectors.groupingBy(
                        one -> List.of(one.kind(), one.error()), LinkedHashMap::new, Collectors.toList()))
                .values());
    }

    List<Finding> groupOf(Finding finding) {
        return findings.stream()
                .filter(one -> one.kind() == finding.kind() && one.error() == finding.error())
                .toList();
    }

    /** What stands in for an empty list. */
    String whenEmpty() {
        return editor.reading.get()
                ? "The boxes are checked once all of the art has been read."
                : failure.isEmpty() ? "Nothing looks wrong." : "The check could not be run. " + failure;
    }

    Optional<Finding> chosen() {
        return chosen < 0 ? Optional.empty() : Optional.of(findings.get(chosen));
    }

    /** Jumps to the finding's frame. */
    void choose(Finding finding) {
        if (fresh) {
            chosen = findings.indexOf(finding);
            editor.select(placeOf(finding));
        }
    }

    void next() {
        editor.showBoxes();
        choose(findings.get((chosen + 1) % findings.size()));
    }

    /** Makes each fix that there is, as one undo step. */
    void fix(List<Finding> some) {
        List<Finding> fixable = some.stream().filter(one -> one.fix() != null).toList();
        if (fresh && !fixable.isEmpty()) {
            editor.edit(
                    fixable.size() == 1
                            ? requireNonNull(fixable.get(0).fix()).label()
                            : "Fix " + Words.count(fixable.size(), "finding"),
                    work -> {
                        Fighter fixed = work.fighter();
                        for (Finding finding : fixable) {
                            fixed = fixed.withAnimation(
                                    finding.animation(),
                                    requireNonNull(finding.fix()).change());
                        }
                        return new EditState(fixed, fixable.size() == 1 ? placeOf(fixable.get(0)) : work.selection());
                    });
        }
    }

    /** They are all of one kind. */
    void dismiss(List<Finding> some) {
        if (some.get(0).kind().dismissible()) {
            editor.edit("Dismiss " + Words.count(some.size(), "finding"), work -> {
                Fighter fighter = work.fighter();
                for (Finding finding : some) {
                    fighter = finding.dismissedIn(fighter);
                }
                return work.with(fighter);
            });
        }
    }

    void restoreDismissed() {
        editor.edit(
                "Restore dismissed findings", work -> work.with(work.fighter().withDismissed(Set.of())));
    }

    private static Selection placeOf(Finding finding) {
        return Selection.of(finding.animation(), finding.frame());
    }
}
