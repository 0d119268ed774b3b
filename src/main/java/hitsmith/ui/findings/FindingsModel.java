package hitsmith.ui.findings;

import hitsmith.cast.Member;
import hitsmith.cast.Roster;
import hitsmith.check.Checker;
import hitsmith.check.Finding;
import hitsmith.edit.EditState;
import hitsmith.edit.Selection;
import hitsmith.project.Project;
import hitsmith.ui.document.Cast;
import hitsmith.ui.job.LatestResult;
import hitsmith.ui.state.Changed;
import hitsmith.ui.state.Editor;
import hitsmith.ui.state.Signal;
import java.util.List;
import java.util.Optional;
import java.util.Set;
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
    }

    private void check() {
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
        findings = found;
        failure = failed;
        fresh = true;
        chosen = -1;
        changed.fire();
    }

    public List<Finding> findings() {
        return findings;
    }

    /** A stale finding's frame may be gone, so nothing can be done with one. */
    boolean fresh() {
        return fresh;
    }

    String title() {
        return !failure.isEmpty()
                ? "Findings (?)"
                : findings.isEmpty() ? "Findings" : "Findings (" + findings.size() + ")";
    }

    /** What stands in for an empty list. */
    String whenEmpty() {
        return failure.isEmpty() ? "Nothing looks wrong." : "The check could not be run. " + failure;
    }

    int chosenIndex() {
        return chosen;
    }

    Optional<Finding> chosen() {
        return chosen < 0 ? Optional.empty() : Optional.of(findings.get(chosen));
    }

    /** Jumps to the finding's frame. */
    void choose(int index) {
        if (fresh && index >= 0) {
            chosen = index;
            editor.select(placeOf(findings.get(index)));
        }
    }

    void next() {
        editor.showBoxes();
        choose((chosen + 1) % findings.size());
    }

    void fix(Finding finding) {
        Finding.Fix fix = finding.fix();
        if (fix != null && fresh) {
            editor.edit(
                    fix.label(),
                    work -> new EditState(
                            work.fighter().withAnimation(finding.animation(), fix.change()), placeOf(finding)));
        }
    }

    void dismiss(Finding finding) {
        if (finding.kind().dismissible()) {
            editor.edit("Dismiss a finding", work -> work.with(finding.dismissedIn(work.fighter())));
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
