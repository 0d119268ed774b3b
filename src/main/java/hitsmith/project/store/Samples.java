package hitsmith.project.store;

import hitsmith.io.FileContents;
import hitsmith.io.SafeWriter;
import hitsmith.project.format.ProjectJson;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The fighters that ship inside Hitsmith. */
public final class Samples {
    public static final List<String> NAMES = List.of("knight", "monk", "scout", "ambush");

    private Samples() {}

    /** Unpacks a sample where it can be edited, keeping any copy that is already there. Returns its project file, or its folder if it is a roster. */
    public static Path unpack(String name, Path parent) {

        FileContents.resourceText("samples/" + name + "/files.txt").lines().forEach(file -> {
            Path target = parent.resolve(name).resolve(file);
            if (!Files.exists(target)) {
                SafeWriter.write(target, FileContents.resource("samples/" + name + "/" + file));
            }
        });

        Path project = parent.resolve(name).resolve(name + "." + ProjectJson.EXTENSION);
        return Files.exists(project) ? project : parent.resolve(name);
    }
}
