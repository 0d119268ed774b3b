package hitsmith.export.engine;

import hitsmith.export.Bundle;
import hitsmith.export.Link;
import hitsmith.export.LuaTable;
import hitsmith.export.Target;
import hitsmith.export.link.CodeLink;
import hitsmith.project.Project;
import java.util.Optional;

/** A Lua table and module.  */
public record LoveExport(boolean demo) implements Target {
    @Override
    public Optional<Target> withDemo() {
        return Optional.of(new LoveExport(true));
    }

    @Override
    public String id() {
        return "love";
    }

    @Override
    public String title() {
        return "LÖVE";
    }

    @Override
    public String summary() {
        return "A Lua table, and modules that play it or run the whole fight.";
    }

    @Override
    public Optional<Link> link() {
        return Optional.of(CodeLink.LOVE);
    }

    @Override
    public boolean runsFights() {
        return true;
    }

    @Override
    public Bundle bundle(Project project, String folder) {
        EngineKit kit = new EngineKit(project, folder);
        if (demo) {
            kit.demo("love", "main.lua", "conf.lua");
        }
        return kit.readme("love")
                .scripts("love", "hitsmith.lua", "hitsmith_love.lua")
                .scripts("love", EngineKit.fightFiles(".lua").toArray(String[]::new))
                .file("data.lua", LuaTable.module(kit.data()))
                .images()
                .bundle();
    }
}
