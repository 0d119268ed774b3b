package hitsmith.export.catalog;

import hitsmith.export.JsonExport;
import hitsmith.export.Link;
import hitsmith.export.SpriteLabExport;
import hitsmith.export.StripsExport;
import hitsmith.export.Target;
import hitsmith.export.engine.GameMakerExport;
import hitsmith.export.engine.GdxExport;
import hitsmith.export.engine.GodotExport;
import hitsmith.export.engine.LoveExport;
import hitsmith.export.engine.PhaserExport;
import hitsmith.export.engine.UnityExport;
import hitsmith.export.mugen.MugenExport;
import hitsmith.export.report.ReportsExport;
import hitsmith.model.ExportSettings;
import hitsmith.project.Project;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Every export target. The Export dialog, the help and the errors all come from this list. */
public final class Targets {
    public static final List<Target> ALL = List.of(
            new JsonExport(),
            new SpriteLabExport(),
            new StripsExport(),
            new GodotExport(4, false),
            new GodotExport(3, false),
            new UnityExport(),
            new GameMakerExport(),
            new PhaserExport(false),
            new LoveExport(false),
            new GdxExport(),
            new MugenExport(),
            new ReportsExport(false));

    private Targets() {}

    /** The id may be in any case. */
    public static Optional<Target> withId(String id) {
        return ALL.stream().filter(target -> target.id().equalsIgnoreCase(id)).findFirst();
    }

    /** As a project remembers it. One from a newer Hitsmith may be unknown. */
    public static Optional<Target> of(ExportSettings settings) {
        return withId(settings.target())
                .map(target -> (settings.boxesOnly()
                                ? target.link().map(Target.class::cast)
                                : target.withDemo().filter(any -> settings.demo()))
                        .orElse(target));
    }

    public static List<String> ids() {
        return ALL.stream().map(Target::id).toList();
    }

    /** The link of the engine whose project the art came from. A MUGEN character is one wherever it lies. */
    public static Optional<Link> linkFor(Project project) {
        return Stream.concat(Stream.of(new MugenExport()), ALL.stream())
                .flatMap(target -> target.link().stream())
                .filter(link -> link.home(project).isPresent())
                .findFirst();
    }
}
