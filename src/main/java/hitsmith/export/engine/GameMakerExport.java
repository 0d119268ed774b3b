package hitsmith.export.engine;

import hitsmith.export.Bundle;
import hitsmith.export.StripsExport;
import hitsmith.io.FileNames;
import hitsmith.project.Project;
import java.util.Locale;

/** Strips that import as sprites, the data as an included file, and GML. */
public final class GameMakerExport {
    private GameMakerExport() {}

    public static Bundle bundle(Project project) {
        // A sprite's name is an identifier, shared with every other asset and with the language's own words.
        String prefix = "spr_" + FileNames.safe(project.fighter().name()).replaceFirst("(.{20}).*", "$1") + "_";
        EngineKit kit = new EngineKit(project, name -> (prefix + FileNames.safe(name)).replace('-', '_'));
        kit.scripts("gamemaker", "README.md", "hitsmith.gml")
                .file(kit.folder.toLowerCase(Locale.ROOT) + ".json", kit.data().text());
        kit.drawn()
                .forEach(page -> kit.file(
                        StripsExport.fileName(page.name(), page.animation()),
                        StripsExport.png(page.sprites(), page.animation())));
        return kit.note(
                        "An imported strip has no origin. The script draws on the feet whatever origin the sprite is given.")
                .bundle();
    }
}
