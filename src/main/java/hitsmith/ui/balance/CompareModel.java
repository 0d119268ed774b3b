package hitsmith.ui.balance;

import static java.util.Objects.requireNonNullElse;

import hitsmith.cast.Comparison;
import hitsmith.cast.Member;
import hitsmith.project.store.ProjectOpener;
import hitsmith.ui.document.Cast;
import hitsmith.ui.document.Document;
import hitsmith.ui.job.Jobs;
import hitsmith.ui.job.LatestResult;
import hitsmith.ui.state.Editor;
import hitsmith.ui.state.Signal;
import hitsmith.ui.state.ViewOptions;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** The differences from another version, worked out again on every edit. */
public final class CompareModel {
    private static final Path UNTITLED = Path.of("");

    public final Signal changed = new Signal();

    private final Editor editor;
    private final ViewOptions view;
    private final Document document;
    private final Cast cast;
    private final Jobs jobs;
    private final LatestResult comparing = new LatestResult();

    /** What each project of today is held against. */
    private Map<Path, Member> old = Map.of();

    private List<Member> compared = List.of();
    private String source = "";
    private Comparison comparison = new Comparison(List.of());

    public CompareModel(Editor editor, ViewOptions view, Document document, Cast cast, Jobs jobs) {
        this.editor = editor;
        this.view = view;
        this.document = document;
        this.cast = cast;
        this.jobs = jobs;
        cast.changed.on(this::compare);
        document.left.on(this::stop);
    }

    public boolean comparing() {
        return !old.isEmpty();
    }

    /** What it is compared with, in words. */
    String source() {
        return source;
    }

    public Comparison comparison() {
        return comparison;
    }

    /** Every fighter of a roster is held against its own file, as that is now. */
    public void withSaved() {
        List<Path> files =
                cast.members().stream().map(Member::file).filter(Files::exists).toList();
        start(
                "what was on disk at "
                        + DateTimeFormatter.ofPattern("HH:mm", Locale.ROOT)
                                .format(LocalTime.now(ZoneId.systemDefault())),
                files.stream().collect(Collectors.toMap(file -> file, file -> file)));
    }

    /** {@code words} say what the file is. */
    public void with(Path file, String words) {
        start(words, Map.of(shown(), file));
    }

    private Path shown() {
        return requireNonNullElse(document.path(), UNTITLED);
    }

    private void start(String words, Map<Path, Path> files) {
        jobs.run(
                "There is nothing to compare with",
                progress -> files.entrySet().stream()
                        .collect(Collectors.toMap(
                                Map.Entry::getKey,
                                entry -> new Member(
                                        "",
                                        entry.getValue(),
                                        ProjectOpener.withoutArt(entry.getValue(), warning -> {})))),
                read -> {
                    old = read;
                    source = words;
                    compared = List.of();
                    compare();
                });
    }

    public void stop() {
        comparing.cancel();
        old = Map.of();
        comparison = new Comparison(List.of());
        view.ghosts.set(null);
        changed.fire();
    }

    private void compare() {
        List<Member> now = document.path() == null
                ? List.of(new Member(editor.fighter().name(), UNTITLED, editor.fighter()))
                : cast.members();
        view.ghosts.set(
                Optional.ofNullable(old.get(shown())).map(Member::fighter).orElse(null));
        if (!comparing() || now.equals(compared)) {
            return;
        }
        compared = now;
        List<Member> before = now.stream()
                .map(member -> Optional.ofNullable(old.get(member.file()))
                        .map(was -> new Member(member.name(), was.file(), was.fighter()))
                        .orElse(member))
                .toList();
        comparing.compute(
                progress -> Comparison.of(before, now, progress),
                found -> {
                    comparison = found;
                    changed.fire();
                },
                editor::refuse);
    }
}
