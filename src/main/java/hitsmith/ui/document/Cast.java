package hitsmith.ui.document;

import static java.util.Objects.requireNonNull;

import hitsmith.cast.Member;
import hitsmith.cast.Roster;
import hitsmith.io.FileNames;
import hitsmith.model.DraftSettings;
import hitsmith.model.source.Slicing;
import hitsmith.project.Project;
import hitsmith.project.store.ProjectOpener;
import hitsmith.ui.job.Jobs;
import hitsmith.ui.job.LatestResult;
import hitsmith.ui.state.Editor;
import hitsmith.ui.state.Signal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The roster that is open: its fighters as they stand, saved or not, and which of them is the opponent. */
public final class Cast {
    /** The members, or their unsaved marks, may have changed. */
    public final Signal changed = new Signal();

    private final Editor editor;
    private final Document document;
    private final Jobs jobs;
    private final LatestResult reading = new LatestResult();
    private @Nullable Path folder;
    private List<Member> stored = List.of();
    private @Nullable Path opponent;
    private final LatestResult opposing = new LatestResult();

    public Cast(Editor editor, Document document, Jobs jobs) {
        this.editor = editor;
        this.document = document;
        this.jobs = jobs;
        document.changed.on(changed::fire);
        document.left.on(() -> {
            reading.cancel();
            opposing.cancel();
            folder = null;
            stored = List.of();
            opponent = null;
        });
    }

    void open(Path from, List<Member> members) {
        folder = FileNames.absolute(from);
        stored = members;
        changed.fire();
    }

    /** Null while a project is open by itself. */
    public @Nullable Path folder() {
        return folder;
    }

    public boolean isOpen() {
        return folder != null || document.held().size() > 1;
    }

    /** As they are on disk. */
    public List<Member> stored() {
        return stored;
    }

    /** As they are edited. One that was saved outside the folder is still among them. */
    public List<Member> members() {
        Map<Path, Member> all = new LinkedHashMap<>();
        stored.forEach(member -> all.put(member.file(), member));
        for (Document.Held held : document.held().stream()
                .filter(one -> one.file() != null)
                .sorted(Comparator.comparing(one -> one.fighter().name()))
                .toList()) {
            all.compute(
                    requireNonNull(held.file()).path(),
                    (file, known) -> known == null
                            ? new Member(held.fighter().name(), file, held.fighter())
                            : known.with(held.fighter()));
        }
        return List.copyOf(all.values());
    }

    public boolean shown(Member member) {
        return member.file().equals(document.path());
    }

    public boolean dirty(Member member) {
        return held(member.file()).filter(Document.Held::dirty).isPresent();
    }

    private Optional<Document.Held> held(Path file) {
        return document.held().stream()
                .filter(held -> held.file() != null && held.file().path().equals(file))
                .findFirst();
    }

    /** Reads the folder again, after something in it has changed. */
    void refresh() {
        Path from = folder;
        if (from == null) {
            return;
        }
        reading.compute(
                progress -> {
                    List<String> problems = new ArrayList<>();
                    return Map.entry(
                            Roster.read(from, warning -> {}, problem -> problems.add(problem.getMessage())), problems);
                },
                found -> {
                    stored = found.getKey();
                    document.forgetOutdated();
                    found.getValue().stream().findFirst().ifPresent(editor::refuse);
                    restoreOpponent();
                    changed.fire();
                },
                editor::refuse);
    }

    /** Takes any project or art as the opponent; none means the fighter itself. It stays while the fighters are switched. */
    public void oppose(List<Path> paths, Runnable then) {
        opposing.cancel();
        Path file = paths.size() == 1 && !ProjectOpener.isArt(paths.get(0)) ? FileNames.absolute(paths.get(0)) : null;
        Consumer<@Nullable Project> take = project -> {
            opponent = file;
            editor.setOpponent(project, project == null ? null : file);
            then.run();
        };
        if (paths.isEmpty() || (file != null && file.equals(document.path()))) {
            take.accept(null);
        } else {
            Optional.ofNullable(file)
                    .flatMap(this::held)
                    .ifPresentOrElse(
                            held -> take.accept(held.session().project()),
                            () -> jobs.run(
                                    "The opponent could not be opened",
                                    progress -> ProjectOpener.open(
                                                    paths, Slicing.AUTO, DraftSettings.STANDARD, progress)
                                            .project(),
                                    take));
        }
    }

    /** In an action game, the first fighter of the other side. */
    private @Nullable Path rival() {
        return members().stream()
                .filter(member -> editor.fighter().rivals(member.fighter()))
                .map(Member::file)
                .findFirst()
                .orElse(null);
    }

    /** A fighter as it is being edited; empty if it has not been opened. */
    public Optional<Project> project(Path file) {
        return file.equals(document.path())
                ? Optional.of(editor.project())
                : held(file).map(held -> held.session().project());
    }

    /** The opponent is as it now stands, with any unsaved changes. */
    void restoreOpponent() {
        Path file = opponent == null || opponent.equals(document.path()) ? rival() : opponent;
        opposing.cancel();
        if (file != null && !file.equals(document.path())) {
            held(file)
                    .ifPresentOrElse(
                            held -> editor.setOpponent(held.session().project(), file),
                            () -> opposing.compute(
                                    progress -> ProjectOpener.openFinished(file, progress)
                                            .project(),
                                    project -> editor.setOpponent(project, file),
                                    editor::refuse));
        }
    }
}
