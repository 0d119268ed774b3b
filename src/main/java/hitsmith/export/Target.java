package hitsmith.export;

import hitsmith.project.Project;
import hitsmith.project.format.HitboxesJson;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/** Where a project can be exported to. */
public enum Target {
    JSON(
            "hitboxes.json",
            "Everything, for any engine.",
            project -> new Bundle(
                    List.of(Bundle.Entry.data(
                            HitboxesJson.FILE_NAME,
                            HitboxesJson.write(project.fighter()).bytes())),
                    List.of())),
    SPRITELAB(
            "SpriteLab JSON",
            "SpriteLab's keys only: one hurtbox and one hitbox on each frame.",
            SpriteLabExport::bundle),
    STRIPS("PNG strips", "One NAME_stripN.png for each animation.", StripsExport::bundle),
    REPORT("Frame data report", "CSV, Markdown, a web page, and a GIF of each move.", ReportsExport::bundle);

    private final String title;
    private final String summary;

    @SuppressWarnings("ImmutableEnumChecker") // The exporters hold no state.
    private final Function<Project, Bundle> exporter;

    Target(String title, String summary, Function<Project, Bundle> exporter) {
        this.title = title;
        this.summary = summary;
        this.exporter = exporter;
    }

    public String title() {
        return title;
    }

    public String summary() {
        return summary;
    }

    public Bundle bundle(Project project) {
        return exporter.apply(project);
    }

    /** As typed after {@code --to}. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
