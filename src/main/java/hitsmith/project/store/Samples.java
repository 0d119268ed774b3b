package hitsmith.project.store;

import hitsmith.io.FileContents;
import hitsmith.io.Progress;
import hitsmith.io.SafeWriter;
import hitsmith.model.BoxKind;
import hitsmith.model.DraftSettings;
import hitsmith.model.Provenance;
import hitsmith.model.source.Slicing;
import hitsmith.project.Project;
import hitsmith.project.art.ArtImport;
import hitsmith.project.format.ProjectJson;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The fighters that ship inside Hitsmith. */
public final class Samples {
    public static final List<String> NAMES = List.of("knight", "monk", "scout", "ambush");

    private Samples() {}

    /** The knight's idle and one attack as fresh art, with that attack left for a person to box. */
    public static Project practice(Path parent, Progress progress) {
        Path folder = parent.resolve("practice");
        Stream.of("idle_strip6.png", "stab_strip5.png")
                .forEach(file ->
                        SafeWriter.write(folder.resolve(file), FileContents.resource("samples/knight/" + file)));
        Project drafted = ArtImport.create(List.of(folder), Slicing.AUTO, DraftSettings.STANDARD, progress);
        return drafted.with(drafted.fighter()
                .withEachAnimation(animation ->
                        animation.withEachFrame(frame -> frame.withBoxes(BoxKind.HIT, List.of(), Provenance.DRAFTED)
                                .withActive(false)
                                .withReview(null))));
    }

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
