package hitsmith.cast;

import static java.util.Objects.requireNonNull;

import hitsmith.export.Bundle;
import hitsmith.export.ExportFolder;
import hitsmith.export.Exported;
import hitsmith.export.Exporter;
import hitsmith.export.RecordedFolder;
import hitsmith.export.Replacing;
import hitsmith.export.Target;
import hitsmith.export.catalog.Targets;
import hitsmith.export.report.FrameDataTable;
import hitsmith.export.report.Html;
import hitsmith.export.report.ReportFormat;
import hitsmith.export.report.ReportsExport;
import hitsmith.io.FileNames;
import hitsmith.io.Progress;
import hitsmith.model.ExportSettings;
import hitsmith.project.Project;
import hitsmith.project.store.OpenedProject;
import hitsmith.project.store.ProjectOpener;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;

/** Exports every fighter of a roster into one folder. */
public final class CastExport {
    private CastExport() {}

    /** Where a member goes: the folder itself, or one below it if the target would mix fighters' files. */
    public static Path folderOf(Member member, List<Member> cast, Target target, Path folder) {
        return target.sharesItsFolder()
                ? folder
                : folder.resolve(FileNames.safeAndDistinct(
                                cast.stream().map(Member::name).toList())
                        .get(cast.indexOf(member)));
    }

    /** The cast, each with where it is exported to. One that remembers nowhere goes with the first that does. */
    public static List<Member> settled(List<Member> cast) {
        return cast.stream()
                .filter(member -> member.fighter().export() != null)
                .findFirst()
                .map(first -> cast.stream()
                        .map(member -> member.fighter().export() != null
                                ? member
                                : member.with(member.fighter().withExport(beside(first, member, cast))))
                        .toList())
                .orElse(cast);
    }

    private static ExportSettings beside(Member first, Member member, List<Member> cast) {
        ExportSettings theirs = requireNonNull(first.fighter().export());
        Path folder = Path.of(theirs.folder());
        Path own = Targets.of(theirs)
                .map(target -> folderOf(
                        member,
                        cast,
                        target,
                        folderOf(first, cast, target, FileNames.folder(folder)).equals(folder)
                                        && !target.sharesItsFolder()
                                ? FileNames.folder(folder)
                                : folder))
                .orElse(folder);
        return theirs.withFolder(own.toString()).withDemo(false);
    }

    /** Files that are in the way are replaced only where {@code replacing} says so.  */
    public static Exported write(
            List<Member> cast,
            Target target,
            Path folder,
            Replacing replacing,
            Consumer<String> warnings,
            Progress progress) {
        Exported written = Exported.NOTHING;
        if (target instanceof ReportsExport) {
            List<Bundle.Entry> index = List.of(Bundle.Entry.text("index.html", site(cast, progress)));
            RecordedFolder site = new RecordedFolder(folder);
            written = new Exported(
                    site.write(
                            index,
                            Exporter.CAST,
                            replacing.chosen(folder, site.obstacles(index, Exporter.CAST))::contains,
                            Set.of(),
                            Progress.NONE),
                    List.of());
        }

        for (Member member : cast) {
            progress.report("Exporting " + member.name(), cast.indexOf(member), cast.size());
            // One demo is enough, and it is the first fighter's.
            Target own = target instanceof ReportsExport
                    ? new ReportsExport(true)
                    : (member.equals(cast.get(0)) || !target.demo())
                            ? target
                            : Targets.withId(target.id()).orElseThrow();
            written = written.and(one(member, own, folderOf(member, cast, target, folder), replacing, warnings));
        }
        return written;
    }

    public static Exported one(
            Member member, Target target, Path folder, Replacing replacing, Consumer<String> warnings) {
        OpenedProject opened = ProjectOpener.withArt(member.fighter(), Progress.NONE);
        opened.warnings().forEach(warnings);
        Project project = opened.project();
        return new ExportFolder(folder)
                .export(
                        target.sharesItsFolder()
                                ? project.with(project.fighter().withName(member.name()))
                                : project,
                        member.file(),
                        target,
                        replacing,
                        warning -> warnings.accept(member.name() + ": " + warning));
    }

    /** The cast's table, which links to each fighter's own page. */
    private static String site(List<Member> cast, Progress progress) {
        List<String> folders =
                FileNames.safeAndDistinct(cast.stream().map(Member::name).toList());
        Function<Member, String> page =
                member -> folders.get(cast.indexOf(member)) + "/" + ReportFormat.HTML.fileName(member.fighter());
        List<CastTable.Row> attacks = CastTable.rows(cast, progress);
        List<KillTable.Row> kills = KillTable.rows(cast, progress);
        return Html.page(
                "cast",
                Map.of(
                        "fighters",
                        cast.stream()
                                .map(member -> Map.of("name", member.name(), "link", page.apply(member)))
                                .toList(),
                        "sorts",
                        true,
                        "kills",
                        kills.isEmpty()
                                ? false
                                : Html.table(
                                        KillTable.HEADINGS,
                                        Set.of(),
                                        kills.stream().map(KillTable.Row::cells).toList(),
                                        0,
                                        row -> page.apply(kills.get(row).attacker())),
                        "attacks",
                        Html.table(
                                CastTable.HEADINGS,
                                cast.stream()
                                                .allMatch(member ->
                                                        member.fighter().forAction())
                                        ? FrameDataTable.OF_DUELS
                                        : Set.of(),
                                attacks.stream().map(CastTable.Row::cells).toList(),
                                1,
                                row -> page.apply(attacks.get(row).member()) + "#move"
                                        + attacks.get(row).stats().index())));
    }
}
