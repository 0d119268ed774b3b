package hitsmith.ui.document;

import static java.util.Objects.requireNonNull;

import hitsmith.io.FileNames;
import hitsmith.model.Fighter;
import hitsmith.model.Words;
import hitsmith.project.Project;
import hitsmith.project.format.ProjectJson;
import hitsmith.project.store.OpenedProject;
import hitsmith.project.store.ProjectFile;
import hitsmith.ui.dialog.Choice;
import hitsmith.ui.dialog.Dialogs;
import hitsmith.ui.job.Jobs;
import hitsmith.ui.state.Changed;
import hitsmith.ui.state.Editor;
import hitsmith.ui.state.Notice;
import hitsmith.ui.state.Settings;
import hitsmith.ui.state.Signal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Where the open project lives, and whether it has been saved. */
public final class Document {
    /** A fighter that is open. {@code saved} is the version that could be had again after closing it, or null. */
    record Held(
            Editor.Session session,
            @Nullable ProjectFile file,
            @Nullable Fighter saved) {
        Fighter fighter() {
            return session.project().fighter();
        }

        boolean dirty() {
            return !fighter().equals(saved);
        }
    }

    /** What to do when someone else has changed the file. */
    private enum Clash {
        SAVE_AS,
        REPLACE,
        CANCEL
    }

    /** What to do with unsaved work before leaving it. */
    private enum Unsaved {
        SAVE,
        DISCARD,
        CANCEL
    }

    public final Signal changed = new Signal();

    /** All open projects have been closed, whether or not another was opened. */
    public final Signal left = new Signal();

    /** A fighter is back on screen, whose files may have changed meanwhile. */
    final Signal resumed = new Signal();

    private final Map<Path, Held> parked = new LinkedHashMap<>();

    private final Editor editor;
    private final Dialogs dialogs;
    private final Jobs jobs;
    private final Settings settings;
    private @Nullable ProjectFile file;
    private @Nullable Fighter saved;
    private @Nullable Path near;
    private Consumer<Runnable> afterSaving = Runnable::run;

    public Document(Editor editor, Dialogs dialogs, Jobs jobs, Settings settings) {
        this.editor = editor;
        this.dialogs = dialogs;
        this.jobs = jobs;
        this.settings = settings;
        editor.on(changed::fire, Changed.FIGHTER, Changed.ART, Changed.OPPONENT);
    }

    /** Takes a project as the only open one. It has unsaved changes whenever it differs from {@code savedAs}. */
    void adopt(@Nullable Project project, @Nullable ProjectFile from, @Nullable Fighter savedAs, @Nullable Path place) {
        parked.clear();
        left.fire();
        take(from, savedAs, place);
        editor.open(project);
    }

    /** Takes a project as the one on screen, and keeps the others open. */
    void adoptBeside(Project project, @Nullable ProjectFile from, @Nullable Fighter savedAs, @Nullable Path place) {
        park();
        take(from, savedAs, place);
        parked.remove(path());
        editor.open(project);
    }

    /** Says whether that project was open. */
    boolean resume(Path path) {
        Held held = parked.remove(path);
        if (held != null) {
            park();
            take(held.file(), held.saved(), path);
            editor.resume(held.session());
            resumed.fire();
        }
        return held != null || path.equals(path());
    }

    private void park() {
        if (file != null) {
            parked.put(file.path(), new Held(editor.suspend(), file, saved));
        }
    }

    private void take(@Nullable ProjectFile from, @Nullable Fighter savedAs, @Nullable Path place) {
        file = from;
        saved = savedAs;
        near = place;
    }

    /** The one on screen comes first. */
    List<Held> held() {
        return Stream.concat(
                        editor.isOpen() ? Stream.of(new Held(editor.suspend(), file, saved)) : Stream.empty(),
                        parked.values().stream())
                .toList();
    }

    /** Closes the fighters out of sight that have nothing unsaved and whose files have changed or gone. */
    void forgetOutdated() {
        parked.values()
                .removeIf(held -> !held.dirty()
                        && held.file() != null
                        && (held.file().changedByOthers()
                                || Files.notExists(held.file().path())));
    }

    /** Puts the file's new content on screen. It is an undo step, so what was there is not lost. */
    void reload(OpenedProject opened) {
        file = opened.file();
        saved = opened.baseline();
        editor.replace("Load the changed file", opened.project());
    }

    /** The file as it was last read or written; null while the project is untitled. */
    @Nullable
    ProjectFile file() {
        return file;
    }

    public @Nullable Path path() {
        return file == null ? null : file.path();
    }

    /** Where a file dialog should start. */
    public @Nullable Path near() {
        return near != null ? near : settings.recent().stream().findFirst().orElse(null);
    }

    public boolean dirty() {
        return editor.isOpen() && !editor.fighter().equals(saved);
    }

    /** The project's file has gone, so the editor holds the only copy. */
    void orphan() {
        saved = null;
        changed.fire();
    }

    public String title() {
        if (!editor.isOpen()) {
            return "Hitsmith";
        }
        return (file == null ? editor.fighter().name() + " (untitled)" : FileNames.name(file.path()))
                + (dirty() ? " *" : "") + " - Hitsmith";
    }

    public void save(Runnable then) {
        if (file == null) {
            saveAs(then);
            return;
        }
        ProjectFile found = ProjectFile.asItIs(file.path());
        Clash answer = !file.changedByOthers()
                ? Clash.REPLACE
                : dialogs.ask(
                        FileNames.name(file.path()) + " was changed by someone else",
                        "The file on disk is not the one that you opened. Replacing it would lose their changes.",
                        List.of(
                                Choice.of("Save as…", Clash.SAVE_AS),
                                Choice.of("Replace theirs", Clash.REPLACE),
                                Choice.of("Cancel", Clash.CANCEL)));
        if (answer == Clash.SAVE_AS) {
            saveAs(then);
        } else if (answer == Clash.REPLACE) {
            write(found, then);
        }
    }

    public void saveAs(Runnable then) {
        Path chosen = dialogs.pickSaveFile(
                "Save the project", near(), FileNames.safe(editor.fighter().name()) + "." + ProjectJson.EXTENSION);
        if (chosen != null) {
            write(ProjectFile.asItIs(chosen), then);
        }
    }

    private void write(ProjectFile over, Runnable then) {
        Held other = parked.get(over.path());
        if (other != null && other.dirty()) {
            editor.refuse(FileNames.name(over.path()) + " is open too, with unsaved changes. Choose another name");
            return;
        }
        Fighter fighter = editor.fighter();
        boolean elsewhere = !over.path().equals(path());
        jobs.run("The project was not saved", progress -> over.save(fighter, progress), written -> {
            take(written, fighter, written.path());
            parked.remove(written.path());
            if (elsewhere) {
                settings.remember(written.path());
            }
            editor.notices.withdraw(Notice.Topic.FILE, Notice.Topic.AUTOSAVE, Notice.Topic.REFUSAL);
            editor.status.set("Saved " + written.path());
            changed.fire();
            afterSaving.accept(then);
        });
    }

    /** Work that follows each save. It is given what comes next, so that closing waits for it. */
    public void afterSaving(Consumer<Runnable> work) {
        afterSaving = work;
    }

    /** Goes on once unsaved work is saved or knowingly given up. */
    public void beforeLeaving(Runnable then) {
        List<String> names = held().stream()
                .filter(Held::dirty)
                .map(held -> held.fighter().name())
                .toList();
        Unsaved answer = names.isEmpty()
                ? Unsaved.DISCARD
                : dialogs.ask(
                        "Save the changes to "
                                + (names.size() > 3 ? Words.count(names.size(), "fighter") : String.join(", ", names))
                                + "?",
                        "They will be lost otherwise.",
                        List.of(
                                Choice.of("Save", Unsaved.SAVE),
                                Choice.of("Don't save", Unsaved.DISCARD),
                                Choice.of("Cancel", Unsaved.CANCEL)));
        if (answer == Unsaved.SAVE) {
            saveAll(then);
        } else if (answer == Unsaved.DISCARD) {
            then.run();
        }
    }

    /** Each fighter is on screen while it is saved, in case there is a question about it. */
    public void saveAll(Runnable then) {
        if (dirty()) {
            save(() -> saveAll(then));
            return;
        }
        Path shown = path();
        parked.keySet().stream()
                .filter(path -> requireNonNull(parked.get(path)).dirty())
                .findFirst()
                .ifPresentOrElse(
                        path -> {
                            resume(path);
                            saveAll(() -> {
                                Optional.ofNullable(shown).ifPresent(this::resume);
                                then.run();
                            });
                        },
                        then);
    }

    public boolean anyDirty() {
        return held().stream().anyMatch(Held::dirty);
    }

    public void close() {
        beforeLeaving(() -> adopt(null, null, null, near));
    }

    /** The first part that was opened has become whole. Unless that part has been saved meanwhile, so has what counts as saved. */
    void complete(@Nullable Fighter part, @Nullable Fighter whole) {
        saved = Objects.equals(saved, part) ? whole : saved;
        changed.fire();
    }
}
