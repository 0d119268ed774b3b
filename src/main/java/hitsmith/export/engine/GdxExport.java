package hitsmith.export.engine;

import hitsmith.export.Bundle;
import hitsmith.export.Link;
import hitsmith.export.Target;
import hitsmith.export.link.CodeLink;
import hitsmith.model.Animation;
import hitsmith.model.geometry.Point;
import hitsmith.model.geometry.Rect;
import hitsmith.project.Project;
import java.util.Optional;

/** A libGDX atlas, and Java classes that play it. */
public final class GdxExport implements Target {
    private static final String[] SCRIPTS = {
        "Body.java",
        "Fight.java",
        "FightContact.java",
        "FightInput.java",
        "FightPainter.java",
        "FighterData.java",
        "Fine.java",
        "HitsmithFighter.java",
        "Impact.java",
        "Pushboxes.java",
        "Shot.java",
        "Strikes.java",
        "Touches.java"
    };

    @Override
    public String id() {
        return "libgdx";
    }

    @Override
    public String title() {
        return "libGDX";
    }

    @Override
    public String summary() {
        return "An atlas, and Java classes for one fighter or a whole fight.";
    }

    @Override
    public Optional<Link> link() {
        return Optional.of(CodeLink.LIBGDX);
    }

    @Override
    public boolean runsFights() {
        return true;
    }

    @Override
    public Bundle bundle(Project project, String folder) {
        EngineKit kit = new EngineKit(project, folder);
        StringBuilder atlas = new StringBuilder();
        for (AtlasPage page : kit.pages()) {
            atlas.append("\n")
                    .append(page.file())
                    .append("\nsize: ")
                    .append(page.size().w())
                    .append(", ")
                    .append(page.size().h())
                    .append("\nfilter: Nearest, Nearest\n");
            kit.framesOn(page, GdxExport::region).forEach(atlas::append);
        }
        return kit.readme("libgdx")
                .scripts("libgdx", SCRIPTS)
                .file("data.json", kit.data().text())
                .file("fighter.atlas", atlas + "\n")
                .images()
                .bundle();
    }

    /** The y offset is measured from the bottom. */
    private static String region(PackedAnimation packed, int index) {
        Rect cell = packed.regions().get(index).cell();
        Point offset = packed.regions().get(index).offset();
        Animation animation = packed.animation();
        return packed.name() + "\n  index: " + index + "\n  bounds: " + cell.x() + ", " + cell.y() + ", " + cell.w()
                + ", " + cell.h() + "\n"
                + (packed.trimmed()
                        ? "  offsets: " + offset.x() + ", " + (animation.height() - offset.y() - cell.h()) + ", "
                                + animation.width() + ", " + animation.height() + "\n"
                        : "");
    }
}
