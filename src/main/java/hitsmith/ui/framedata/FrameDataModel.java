package hitsmith.ui.framedata;

import hitsmith.combat.MoveSet;
import hitsmith.combat.Scenario;
import hitsmith.combat.lab.Kill;
import hitsmith.combat.lab.MoveStats;
import hitsmith.combat.lab.Spacing;
import hitsmith.edit.AnimationEdits;
import hitsmith.edit.Selection;
import hitsmith.export.RecordedFolder;
import hitsmith.export.report.MoveGif;
import hitsmith.export.report.ReportFormat;
import hitsmith.io.FileNames;
import hitsmith.io.Progress;
import hitsmith.io.SafeWriter;
import hitsmith.model.Animation;
import hitsmith.model.trial.Dummy;
import hitsmith.project.Project;
import hitsmith.tune.FrameDataGoal;
import hitsmith.ui.dialog.Dialogs;
import hitsmith.ui.document.Document;
import hitsmith.ui.job.Jobs;
import hitsmith.ui.job.LatestResult;
import hitsmith.ui.sandbox.SandboxModel;
import hitsmith.ui.state.Changed;
import hitsmith.ui.state.Editor;
import hitsmith.ui.state.Mode;
import hitsmith.ui.state.Signal;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Collectors;

/** Every move's figures, the chosen move's spacing, and the files that they can be saved as. */
public final class FrameDataModel {
    private record Measured(List<MoveStats> moves, List<Spacing> spacing, Map<Integer, Kill> kills) {}

    final Signal measured = new Signal();
    final MatchupModel matchups;
    final WindowsModel windows;

    private final Editor editor;
    private final SandboxModel sandbox;
    private final Dialogs dialogs;
    private final Jobs jobs;
    private final Document document;
    private final LatestResult measuring = new LatestResult();
    private Measured latest = new Measured(List.of(), List.of(), Map.of());

    public FrameDataModel(Editor editor, SandboxModel sandbox, Dialogs dialogs, Jobs jobs, Document document) {
        this.editor = editor;
        this.sandbox = sandbox;
        this.dialogs = dialogs;
        this.jobs = jobs;
        this.document = document;
        matchups = new MatchupModel(editor, sandbox);
        windows = new WindowsModel(editor, sandbox);
        editor.on(this::measure, Changed.FIGHTER, Changed.SELECTION, Changed.OPPONENT);
        editor.mode.addListener((property, was, now) -> measure());
    }

    List<MoveStats> moves() {
        return latest.moves();
    }

    List<Spacing> spacing() {
        return latest.spacing();
    }

    /** Empty for a move that does not hit, and in a fighting game that has no health. */
    Optional<Kill> kill(MoveStats move) {
        return Optional.ofNullable(latest.kills().get(move.index()));
    }

    private void measure() {
        if (editor.mode.get() != Mode.DATA) {
            return;
        }
        MoveSet fighter = editor.moves();
        MoveSet defender = editor.defender();
        int move = editor.selection().animation();
        boolean strikes = editor.work().animation().strikes();
        measuring.compute(
                progress -> new Measured(
                        MoveStats.all(fighter, defender),
                        strikes ? Spacing.of(fighter, move, defender) : List.of(),
                        fighter.attacks().stream()
                                .filter(any -> fighter.fighter().forAction()
                                        || defender.fighter().traits().health() != null)
                                .flatMap(attack -> Kill.of(fighter, attack, defender).stream())
                                .collect(Collectors.toMap(Kill::move, kill -> kill))),
                result -> {
                    latest = result;
                    measured.fire();
                },
                editor::refuse);
        matchups.measure();
        windows.measure();
    }

    void replayAt(int distance) {
        sandbox.show(
                Scenario.of(editor.moves(), editor.selection().animation(), editor.defender(), Dummy.STANDS, distance));
    }

    void rename(MoveStats move, String name) {
        editor.edit("Rename animation", work -> AnimationEdits.rename(work.with(Selection.of(move.index(), 0)), name));
    }

    void solve(MoveStats move, FrameDataGoal.Measure measure, String heading, String typed) {
        editor.edit(
                "Set " + heading.toLowerCase(Locale.ROOT) + " of '" + move.name() + "'",
                work -> work.with(
                        FrameDataGoal.of(measure, typed).solve(work.fighter(), move.index(), editor.opposing())));
    }

    void save(ReportFormat format) {
        save(format.fileName(editor.fighter()), format::content);
    }

    void saveGif() {
        Animation animation = editor.work().animation();
        save(FileNames.safe(animation.name()) + ".gif", (project, progress) -> MoveGif.of(project, animation));
    }

    private void save(String name, BiFunction<Project, Progress, byte[]> content) {
        Path file = dialogs.pickSaveFile("Save " + name, document.near(), name);
        Project project = editor.project();
        if (file != null) {
            jobs.run(
                    "Nothing was saved",
                    progress -> {
                        RecordedFolder.requireNotArt(project.artFiles(), file);
                        SafeWriter.write(file, content.apply(project, progress), progress);
                        return file;
                    },
                    written -> editor.status.set("Saved " + written
                            + (editor.opponent() == null ? "" : ". Its figures are against the fighter itself")));
        }
    }
}
