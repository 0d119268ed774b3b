package hitsmith.export.engine;

import static java.nio.charset.StandardCharsets.UTF_8;

import hitsmith.export.Bundle;
import hitsmith.export.Link;
import hitsmith.export.StripsExport;
import hitsmith.export.Target;
import hitsmith.export.link.CodeLink;
import hitsmith.io.FileContents;
import hitsmith.io.FileNames;
import hitsmith.project.Project;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A local package, and the same as loose files: strips that import as sprites, the data as an included file, and GML. */
public final class GameMakerExport implements Target {
    static final List<String> SCRIPTS = Stream.concat(
                    Stream.of("hitsmith", "hitsmith_painter"), EngineKit.fightFiles(""))
            .toList();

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
        // Loose scripts are pasted by hand, so the fight's parts come as one.
        String fight = EngineKit.fightFiles(".gml")
                .map(part -> FileContents.resourceText("export/gamemaker/" + part))
                .collect(Collectors.joining("\n"));
        kit.scripts("gamemaker", "hitsmith.gml", "hitsmith_painter.gml")
                .add(Bundle.Entry.script("hitsmith_fight.gml", fight.getBytes(UTF_8)));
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
