package hitsmith.ui.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import hitsmith.io.FileContents;
import hitsmith.io.FileProblem;
import hitsmith.io.SafeWriter;
import hitsmith.model.Fighter;
import hitsmith.project.format.HitboxesJson;
import hitsmith.ui.state.Settings;
import java.nio.file.Path;

/** What each fighter was when it was last exported from this computer. The copies are kept with the settings, so an export changes no project. */
record LastExports(Settings settings) {
    /** The copy, which may not exist. A fighter is known by its id and its name. */
    Path of(Fighter fighter) {
        return settings.folder()
                .resolve("exports")
                .resolve(FileContents.digest((fighter.id() + "\n" + fighter.name()).getBytes(UTF_8))
                                .substring(0, 16) + ".json");
    }

    void keep(Fighter fighter) {
        try {
            SafeWriter.write(of(fighter), HitboxesJson.write(fighter).bytes());
        } catch (FileProblem ignored) {
            // A read-only home folder must not get in the way of an export.
        }
    }
}
