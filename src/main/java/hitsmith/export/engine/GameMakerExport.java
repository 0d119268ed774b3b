package hitsmith.export.engine;

import hitsmith.export.Bundle;
import hitsmith.export.Link;
import hitsmith.export.StripsExport;
import hitsmith.export.Target;
import hitsmith.export.link.CodeLink;
import hitsmith.io.FileNames;
import hitsmith.project.Project;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** A local package, and the same as loose files: strips that import as sprites, the data as an included file, and GML. */
public final class GameMakerExport implements Target {
    static final List<String> SCRIPTS = List.of("hitsmith", "hitsmith_fight", "hitsmith_painter");

    @Override
    public String id() {
        return "gamemaker";
    }

    @Override
    public String title() {
        return "GameMaker";
    }

    @Override
    public String summary() {
        return "A package of sprites, JSON and GML. Not yet run in GameMaker itself.";
    }

    /** Sprites of all fighters share one list, so it is their names that must differ. */
    @Override
    public String clashKey(String folder) {
        return prefix(folder).toLowerCase(Locale.ROOT);
    }

    /** A sprite's name is an identifier, shared with every other asset and with the language's own words. */
    private static String prefix(String folder) {
        return "spr_" + identifier(folder) + "_";
    }

    private static String identifier(String folder) {
        return folder.replaceFirst("(.{20}).*", "$1").replace('-', '_');
    }

    @Override
    public Optional<Link> link() {
        return Optional.of(CodeLink.GAMEMAKER);
    }

    @Override
    public boolean runsFights() {
        return true;
    }

    @Override
    public Bundle bundle(Project project, String folder) {
        EngineKit kit = new EngineKit(
                project, folder, name -> prefix(folder) + FileNames.safe(name).replace('-', '_'));
        String name = folder.toLowerCase(Locale.ROOT);
        byte[] data = kit.data().bytes();
        SCRIPTS.forEach(script -> kit.scripts("gamemaker", script + ".gml"));
        kit.readme("gamemaker")
                .file(name + ".json", data)
                .file(name + ".yymps", GameMakerPackage.of(kit, "hitsmith_" + identifier(name), name + ".json", data));
        kit.drawn()
                .forEach(page -> kit.file(
                        StripsExport.fileName(page.name(), page.animation()),
                        StripsExport.png(page.sprites(), page.animation())));
        return kit.bundle();
    }
}
