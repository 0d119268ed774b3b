package hitsmith.export.engine;

import hitsmith.export.Bundle;
import hitsmith.project.Project;

/** JSON for JsonUtility, a MonoBehaviour over an engine-free core, and an editor script that slices the art. */
public final class UnityExport {
    private static final int UNITYS_TICK_RATE = 50;

    private UnityExport() {}

    public static Bundle bundle(Project project) {
        EngineKit kit = new EngineKit(project);
        if (kit.fighter.tickRate() != UNITYS_TICK_RATE) {
            kit.note("Unity runs 50 fixed updates a second until you change it. Set its Fixed Timestep to 1/"
                    + kit.fighter.tickRate() + ".");
        }
        return kit.scripts("unity", "README.md", "HitsmithCore.cs", "HitsmithFighter.cs", "Editor/HitsmithSlicer.cs")
                .file("data.json", kit.data().text())
                .images()
                .bundle();
    }
}
