package hitsmith.export.engine;

import hitsmith.export.Bundle;
import hitsmith.export.Link;
import hitsmith.export.Target;
import hitsmith.export.link.GodotLink;
import hitsmith.project.Project;
import java.util.Optional;

/** Godot, in one of its two major versions. */
public record GodotExport(int version, boolean demo) implements Target {
    @Override
    public String id() {
        return version == 4 ? "godot" : "godot" + version;
    }

    @Override
    public String title() {
        return "Godot " + version;
    }

    @Override
    public String summary() {
        return version == 4
                ? "An add-on: a scene for the fighter, and classes that play it or run the whole fight."
                : "SpriteFrames, a scene and GDScript.";
    }

    @Override
    public Optional<Target> withDemo() {
        return version == 4 ? Optional.of(new GodotExport(version, true)) : Optional.empty();
    }

    @Override
    public Optional<Link> link() {
        return version == 4 ? Optional.of(new GodotLink()) : Optional.empty();
    }

    @Override
    public boolean runsFights() {
        return version == 4;
    }

    @Override
    public Bundle bundle(Project project, String folder) {
        return new GodotScene(project, folder, version == 4).bundle(demo);
    }
}
