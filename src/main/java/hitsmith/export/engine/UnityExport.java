package hitsmith.export.engine;

import hitsmith.export.Bundle;
import hitsmith.export.Link;
import hitsmith.export.Target;
import hitsmith.export.link.UnityLink;
import hitsmith.project.Project;
import java.util.Optional;

/** A UPM package: JSON for JsonUtility, MonoBehaviours over an engine-free core, and an importer that makes the sprites. */
public final class UnityExport implements Target {
    private static final int UNITYS_TICK_RATE = 50;
    private static final String[] SCRIPTS = {
        "package.json",
        "Hitsmith.asmdef",
        "HitsmithAsset.cs",
        "HitsmithBody.cs",
        "HitsmithCore.cs",
        "HitsmithFight.cs",
        "HitsmithFighter.cs",
        "HitsmithGizmos.cs",
        "Fight/Body.cs",
        "Fight/Fight.cs",
        "Fight/FightTypes.cs",
        "Fight/Fine.cs",
        "Fight/Impact.cs",
        "Fight/Pushboxes.cs",
        "Fight/Shot.cs",
        "Fight/Strikes.cs",
        "Fight/Touches.cs",
        "Editor/Hitsmith.Editor.asmdef",
        "Editor/HitsmithImporter.cs",
        "Editor/SpriteCell.cs"
    };

    /** An importer needs an extension of its own, and data.json keeps its released name. */
    private static final String IMPORTED =
            "Unity imports this file as a Hitsmith fighter, from the data.json and the PNGs beside it.\n";

    @Override
    public String id() {
        return "unity";
    }

    @Override
    public String title() {
        return "Unity";
    }

    @Override
    public String summary() {
        return "A package with components and an importer that makes the sprites. It has been run under Mono, not in Unity.";
    }

    @Override
    public Optional<Link> link() {
        return Optional.of(new UnityLink());
    }

    @Override
    public boolean runsFights() {
        return true;
    }

    @Override
    public Bundle bundle(Project project, String folder) {
        EngineKit kit = new EngineKit(project, folder);
        if (kit.fighter.tickRate() != UNITYS_TICK_RATE) {
            kit.note("Unity runs 50 fixed updates a second until you change it. Set its Fixed Timestep to 1/"
                    + kit.fighter.tickRate() + ".");
        }
        return kit.readme("unity")
                .scripts("unity", SCRIPTS)
                .file(folder + ".hitfighter", IMPORTED)
                .file("data.json", kit.data().text())
                .images()
                .bundle();
    }
}
