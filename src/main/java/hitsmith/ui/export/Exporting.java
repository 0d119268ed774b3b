package hitsmith.ui.export;

import hitsmith.cast.CastExport;
import hitsmith.cast.Member;
import hitsmith.export.ExportFolder;
import hitsmith.export.Exported;
import hitsmith.export.Link;
import hitsmith.export.Replacing;
import hitsmith.export.Target;
import hitsmith.export.catalog.Targets;
import hitsmith.export.report.ReportsExport;
import hitsmith.io.FileNames;
import hitsmith.io.FileProblem;
import hitsmith.io.Progress;
import hitsmith.model.ExportSettings;
import hitsmith.model.Fighter;
import hitsmith.model.Words;
import hitsmith.project.Project;
import hitsmith.project.art.ArtWarnings;
import hitsmith.ui.action.Actions;
import hitsmith.ui.dialog.Dialogs;
import hitsmith.ui.document.Cast;
import hitsmith.ui.document.Document;
import hitsmith.ui.findings.FindingsModel;
import hitsmith.ui.job.Jobs;
import hitsmith.ui.state.Editor;
import hitsmith.ui.state.Notice;
import hitsmith.ui.state.Settings;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** Writes exports, and remembers where each project's went. */
public final class Exporting {
    /** A target and a folder. */
    public record Destination(Target target, Path folder, boolean onSave) {}

    private final Editor editor;
    private final Document document;
    private final Dialogs dialogs;
    private final Jobs jobs;
    private final Settings settings;
    private final Cast cast;
    private final LastExports last;
    private final Supplier<ReadinessPanel> newPanel;
    private @Nullable ReadinessPanel readiness;

    public Exporting(
            Editor editor,
            Document document,
            Cast cast,
            Dialogs dialogs,
            Jobs jobs,
            Settings settings,
            FindingsModel findings,
            Actions actions) {
        last = new LastExports(settings);
        newPanel = () -> new ReadinessPanel(new ReadinessModel(editor, findings, last), actions);
        this.editor = editor;
        this.document = document;
        this.dialogs = dialogs;
        this.jobs = jobs;
        this.settings = settings;
        this.cast = cast;
        document.afterSaving(then -> remembered(editor.fighter())
                .filter(Destination::onSave)
                .ifPresentOrElse(choice -> export(choice, then), then));
    }

    /** Projects of format 1 had their last export in the settings. */
    private @Nullable Destination lastDestination() {
        String folder = settings.text("export.folder." + document.path(), "");
        return remembered(CastExport.settled(cast.members()).stream()
                        .filter(cast::shown)
                        .map(Member::fighter)
                        .findFirst()
                        .orElse(editor.fighter()))
                .orElse(
                        folder.isEmpty() || document.path() == null
                                ? null
                                : new Destination(
                                        storedTarget("export.target." + document.path()), Path.of(folder), false));
    }

    private static Optional<Destination> remembered(Fighter fighter) {
        return Optional.ofNullable(fighter.export())
                .flatMap(stored -> Targets.of(stored)
                        .map(target -> new Destination(target, Path.of(stored.folder()), stored.onSave())));
    }

    private Target storedTarget(String key) {
        return Targets.withId(settings.text(key, "")).orElse(Targets.ALL.get(0));
    }

    /** A hitboxes.json of the open fighter as it was last exported; empty if it has not been. */
    public Optional<Path> lastCopy() {
        return Optional.of(last.of(editor.fighter())).filter(Files::exists);
    }

    public void ask(Window owner) {
        if (editor.refusesWhileReading()) {
            return;
        }
        choose(owner, "Export").ifPresent(choice -> export(choice, () -> {}));
    }

    private Optional<Destination> choose(Window owner, String title) {
        Path near = document.near();
        Path beside = near == null ? Path.of(System.getProperty("user.home")) : FileNames.folder(near);
        Path usual = beside.resolve(FileNames.safe(editor.fighter().name()) + "-export");
        Destination start = Optional.ofNullable(lastDestination())
                .or(() -> Targets.linkFor(editor.project())
                        .map(link -> new Destination(
                                link, link.home(editor.project()).orElseThrow(), false)))
                .orElse(new Destination(storedTarget("export.target"), usual, false));
        readiness = readiness != null ? readiness : newPanel.get();
        ExportDialog dialog =
                new ExportDialog(owner, editor.project(), document.path(), start, usual, dialogs, readiness);
        dialog.setTitle(title);
        return dialog.showAndWait();
    }

    public void again(Window owner) {
        Destination choice = lastDestination();
        if (choice == null) {
            ask(owner);
        } else {
            export(choice, () -> {});
        }
    }

    /** Each fighter goes where it went last. If none has been exported, the one on screen remembers the answer for all. */
    public void all(Window owner) {
        if (cast.members().stream().allMatch(member -> member.fighter().export() == null)) {
            Optional<Destination> asked = choose(
                    owner,
                    "Export every fighter. These are the files of "
                            + editor.fighter().name());
            if (asked.isEmpty()) {
                return;
            }
            Target target = asked.get().target();
            cast.members().stream()
                    .filter(cast::shown)
                    .forEach(shown -> remember(new Destination(
                            target,
                            CastExport.folderOf(
                                    shown, cast.members(), target, asked.get().folder()),
                            asked.get().onSave())));
        }
        List<Member> members = CastExport.settled(cast.members());
        writeAll((warnings, progress) -> {
            Set<Path> written = new HashSet<>();
            for (Member member : members) {
                progress.report("Exporting " + member.name(), members.indexOf(member), members.size());
                Destination own = remembered(member.fighter())
                        .orElseThrow(
                                () -> new FileProblem(member.file(), "this Hitsmith does not know its export target"));
                written.addAll(CastExport.one(member, own.target(), own.folder(), asking(), warnings)
                        .files());
                last.keep(member.fighter());
            }
            return "Exported " + Words.count(members.size(), "fighter") + " in " + Words.count(written.size(), "file");
        });
    }

    public void site() {
        Path folder = dialogs.pickFolder("Save the site into", cast.folder());
        List<Member> members = cast.members();
        if (folder != null) {
            writeAll((warnings, progress) -> {
                CastExport.write(members, new ReportsExport(false), folder, asking(), warnings, progress);
                return "Saved " + folder.resolve("index.html");
            });
        }
    }

    private void writeAll(BiFunction<Consumer<String>, Progress, String> work) {
        List<String> warnings = new CopyOnWriteArrayList<>();
        jobs.run("The export did not finish", progress -> work.apply(warnings::add, progress), done -> {
            editor.status.set(done);
            editor.notices.withdraw(Notice.Topic.EXPORT);
            if (!warnings.isEmpty()) {
                editor.notices.post(Notice.warning(
                        Notice.Topic.EXPORT,
                        "Exported, with " + Words.count(warnings.size(), "warning") + ".",
                        new Notice.Offer("Details", () -> dialogs.showText("Warnings", String.join("\n", warnings)))));
            }
        });
    }

    private void export(Destination choice, Runnable then) {
        if (editor.refusesWhileReading()) {
            then.run();
            return;
        }
        Project project = editor.project();
        Path source = document.path();
        ExportFolder folder = new ExportFolder(choice.folder());
        jobs.run(
                "Nothing was exported",
                progress -> {
                    progress.report("Exporting to " + choice.target().title(), 0, 1);
                    return folder.plan(project, source, choice.target());
                },
                plan -> ReplaceQuestion.ask(dialogs, choice.folder(), plan.obstacles())
                        .ifPresent(replaced -> jobs.run(
                                "The export did not finish",
                                progress -> {
                                    List<String> steps =
                                            folder.lastStep(plan).stream().toList();
                                    Exported exported =
                                            new Exported(folder.write(plan, replaced::contains, progress), steps);
                                    last.keep(project.fighter());
                                    return exported;
                                },
                                written -> {
                                    finish(choice, written, plan.bundle().losses());
                                    then.run();
                                })));
    }

    /** For a job that meets files in its way as it goes. It waits for the answer. */
    private Replacing asking() {
        return (folder, obstacles) -> obstacles.isEmpty()
                ? Set.of()
                : CompletableFuture.supplyAsync(
                                () -> ReplaceQuestion.ask(dialogs, folder, obstacles), Platform::runLater)
                        .join()
                        .orElseThrow(CancellationException::new);
    }

    private void finish(Destination choice, Exported written, List<String> losses) {
        remember(choice);
        settings.put("export.target", choice.target().id());

        settings.save();
        List<String> gaps = ArtWarnings.of(editor.project());
        editor.notices.withdraw(Notice.Topic.EXPORT);
        if (!gaps.isEmpty() || !editor.project().namesLackingArt().isEmpty()) {
            editor.notices.post(Notice.warning(
                    Notice.Topic.EXPORT, "Exported, though some art is missing. The Findings tab says which."));
        } else if (choice.target() instanceof Link && !losses.isEmpty()) {
            editor.notices.post(Notice.warning(
                    Notice.Topic.EXPORT,
                    "Exported, but some of it cannot be sent to this game.",
                    new Notice.Offer(
                            "Details",
                            () -> dialogs.showText("What the game cannot take", String.join("\n", losses)))));
        }
        written.steps()
                .forEach(step -> editor.notices.post(Notice.of(Notice.Topic.LAST_STEP, "One step is left. " + step)));
        editor.status.set(written.summary(choice.folder())
                + (document.path() != null && document.dirty() ? ". Save to remember this folder" : ""));
    }

    private void remember(Destination choice) {
        ExportSettings chosen = new ExportSettings(
                choice.target().id(),
                FileNames.absolute(choice.folder()).toString(),
                choice.target().demo(),
                choice.target() instanceof Link,
                choice.onSave());
        if (!chosen.equals(editor.fighter().export())) {
            editor.remember(fighter -> fighter.withExport(chosen));
        }
    }
}
