package hitsmith.ui.export;

import static java.util.Objects.requireNonNullElse;

import hitsmith.cast.Comparison;
import hitsmith.cast.Member;
import hitsmith.check.Finding;
import hitsmith.model.Animation;
import hitsmith.model.Fighter;
import hitsmith.model.Words;
import hitsmith.project.store.ProjectOpener;
import hitsmith.ui.findings.FindingsModel;
import hitsmith.ui.job.LatestResult;
import hitsmith.ui.state.Editor;
import hitsmith.ui.state.Signal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** What is unchecked, what is in error and what has changed since the last export. */
final class ReadinessModel {
    private static final int MOST_NAMED = 4;

    /** {@code concerns} says whether there is anything to go and look at. */
    record Line(String words, boolean concerns) {}

    final Signal changed = new Signal();
    private final Editor editor;
    private final FindingsModel findings;
    private final LastExports last;
    private final LatestResult comparing = new LatestResult();
    private Line changes = new Line("", false);

    ReadinessModel(Editor editor, FindingsModel findings, LastExports last) {
        this.editor = editor;
        this.findings = findings;
        this.last = last;
        findings.changed.on(changed::fire);
    }

    Line unchecked() {
        List<Animation> drafted = editor.fighter().animations().stream()
                .filter(one -> one.uncheckedFrames() > 0)
                .toList();
        return drafted.isEmpty()
                ? new Line("Every draft has been checked.", false)
                : new Line(
                        "Nobody has checked the drafts on "
                                + Words.count(
                                        drafted.stream()
                                                .mapToLong(Animation::uncheckedFrames)
                                                .sum(),
                                        "frame") + ", in "
                                + named(drafted.stream().map(Animation::name)) + ".",
                        true);
    }

    Line errors() {
        List<Finding> errors =
                findings.findings().stream().filter(Finding::error).toList();
        int warnings = findings.findings().size() - errors.size();
        return !findings.fresh()
                ? new Line("Looking for errors…", false)
                : errors.isEmpty()
                        ? new Line(
                                "There is no error."
                                        + (warnings == 0
                                                ? ""
                                                : " The Findings tab has " + Words.count(warnings, "warning") + "."),
                                false)
                        : new Line(
                                Words.count(errors.size(), "error") + ", in "
                                        + named(errors.stream().map(Finding::animationName)) + ".",
                                true);
    }

    Line changes() {
        return changes;
    }

    void compare() {
        Fighter now = editor.fighter();
        Path copy = last.of(now);
        boolean exported = Files.exists(copy);
        show(new Line(
                exported
                        ? "Comparing with the last export…"
                        : "It has not been exported from the editor on this computer.",
                false));
        comparing.cancel();
        if (exported) {
            comparing.compute(
                    progress -> Comparison.of(
                                    List.of(new Member(
                                            now.name(), copy, ProjectOpener.withoutArt(copy, warning -> {}))),
                                    List.of(new Member(now.name(), Path.of(""), now)),
                                    progress)
                            .lines(),
                    lines -> show(
                            lines.isEmpty()
                                    ? new Line("Nothing has changed since the last export.", false)
                                    : new Line(
                                            "Changed since the last export: "
                                                    + named(lines.stream()
                                                            .map(line -> requireNonNullElse(
                                                                    line.animation(), "the fighter's settings")))
                                                    + ".",
                                            true)),
                    failure -> show(new Line("The copy of the last export could not be read.", false)));
        }
    }

    private void show(Line line) {
        changes = line;
        changed.fire();
    }

    private static String named(Stream<String> names) {
        List<String> all = names.distinct().toList();
        return all.size() > MOST_NAMED || String.join(", ", all).length() > 44
                ? Words.count(all.size(), "animation")
                : String.join(", ", all);
    }
}
