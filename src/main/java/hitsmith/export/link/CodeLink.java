package hitsmith.export.link;

import hitsmith.export.Bundle;
import hitsmith.export.Link;
import hitsmith.export.LuaTable;
import hitsmith.io.json.JsonObject;
import hitsmith.project.Project;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The links of the engines that have no scenes for Hitsmith to read. The game's code makes the link, in a few lines. */
public enum CodeLink implements Link {
    GAMEMAKER(
            "GameMaker",
            "hitsmith_link.gml",
            "datafiles",
            "Functions that test your instance's boxes, and keep the holds. Not yet run in GameMaker itself.") {
        @Override
        boolean marksAGame(String file) {
            return file.endsWith(".yyp");
        }

        @Override
        LinkData data(Project project) {
            return new LinkData(project, null).forwardOnly().drawnByTheGame("offset()");
        }
    },
    PHASER(
            "Phaser 3 and 4",
            "hitsmith_link.js",
            "hitsmith",
            "A module that gives your sprite its boxes, and your own animations Hitsmith's holds."),
    LOVE(
            "LÖVE",
            "hitsmith_link.lua",
            "hitsmith",
            "A module that gives your character its boxes and holds, with your own clock or with anim8.") {
        @Override
        boolean marksAGame(String file) {
            return file.equals("main.lua");
        }

        @Override
        Bundle.Entry entry(String folder, JsonObject data) {
            return Bundle.Entry.text(folder + "/boxes.lua", LuaTable.module(data));
        }
    },
    LIBGDX(
            "libGDX",
            "HitsmithLink.java",
            "hitsmith",
            "A class that gives your character its boxes, and your own animations Hitsmith's holds.");

    private final String title;
    private final String script;
    private final String home;
    private final String summary;

    CodeLink(String title, String script, String home, String summary) {
        this.title = title;
        this.script = script;
        this.home = home;
        this.summary = summary;
    }

    /** Whether a file's name shows that its folder is a game of this engine. */
    boolean marksAGame(String file) {
        return false;
    }

    LinkData data(Project project) {
        LinkData data = new LinkData(project, null);
        return this == PHASER ? data : data.drawnByTheGame("offset()");
    }

    Bundle.Entry entry(String folder, JsonObject data) {
        return Bundle.Entry.data(folder + "/boxes.json", data.bytes());
    }

    @Override
    public String id() {
        return JsonObject.word(this);
    }

    @Override
    public String title() {
        return title;
    }

    @Override
    public String summary() {
        return summary;
    }

    @Override
    public Optional<Path> home(Project project) {
        return LinkKit.gameAround(project, this::marksAGame).map(game -> game.resolve(home));
    }

    @Override
    public String lastStep(String folder) {
        return "Add " + script + " to your game, with the few lines that " + LinkKit.README + " shows.";
    }

    @Override
    public Bundle bundle(Project project, String folder) {
        LinkData data = data(project);
        return LinkKit.bundle(
                id(),
                this == PHASER ? List.of(script, "hitsmith_link.d.ts") : List.of(script),
                data,
                entry(folder, data.json()));
    }
}
