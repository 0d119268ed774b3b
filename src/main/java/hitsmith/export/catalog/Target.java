package hitsmith.export.catalog;

import hitsmith.export.Bundle;
import hitsmith.export.SpriteLabExport;
import hitsmith.export.StripsExport;
import hitsmith.export.engine.GameMakerExport;
import hitsmith.export.engine.GdxExport;
import hitsmith.export.engine.GodotExport;
import hitsmith.export.engine.LoveExport;
import hitsmith.export.engine.PhaserExport;
import hitsmith.export.engine.UnityExport;
import hitsmith.export.report.ReportsExport;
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
    GODOT("Godot 4", "SpriteFrames, a scene and GDScript. Not yet run in Godot 4 itself.", GodotExport::forGodot4),
    GODOT3("Godot 3", "SpriteFrames, a scene and GDScript.", GodotExport::forGodot3),
    UNITY(
            "Unity",
            "JSON, a MonoBehaviour, and an editor script that slices the art. Only its core has been run, under Mono.",
            UnityExport::bundle),
    GAMEMAKER("GameMaker", "Strips, JSON and GML. Not yet run in GameMaker itself.", GameMakerExport::bundle),
    PHASER("Phaser 3 and 4", "An atlas with pivots, and an ES module.", PhaserExport::bundle),
    LOVE("LÖVE", "A Lua table and module.", LoveExport::bundle),
    LIBGDX("libGDX", "An atlas and one Java class.", GdxExport::bundle),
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
