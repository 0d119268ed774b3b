package hitsmith.project.format;

import com.fasterxml.jackson.databind.node.ObjectNode;
import hitsmith.io.FileNames;
import hitsmith.io.FileProblem;
import hitsmith.io.json.JsonFile;
import hitsmith.io.json.JsonObject;
import hitsmith.io.json.JsonPlaces;
import hitsmith.io.json.JsonValue;
import hitsmith.model.Fighter;
import hitsmith.model.FighterProperties;
import hitsmith.model.Postures;
import hitsmith.property.Encoding;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The {@code .hitsmith} file: stable key order and one frame per line, so that diffs read well. */
public final class ProjectJson {
    /** The first takes format 1 to format 2, the next 2 to 3, and so on. Each keeps its own spelling of the old keys. */
    private static final List<Consumer<ObjectNode>> MIGRATIONS = List.of(FromFormat1::migrate, FromFormat2::migrate);

    public static final int VERSION = MIGRATIONS.size() + 1;
    public static final String EXTENSION = "hitsmith";

    /** An autosave is a project with these two keys more. */
    public static final String AUTOSAVE_OF = "autosaveOf";

    public static final String AUTOSAVE_DIGEST = "autosaveDigest";

    /** The first format in which animations and frames had ids. */
    private static final int WITH_IDS = 3;

    /**
     * A project as it was read.
     *
     * @param storedIds false if its ids were made up on reading, from names and drawings
     */
    public record Read(Fighter fighter, boolean storedIds) {}

    private ProjectJson() {}

    public static boolean named(Path file) {
        return FileNames.extension(file).equals(EXTENSION);
    }

    /** Refuses to let a save replace a newer Hitsmith's file. */
    public static void requireReplaceable(Path file) {
        JsonValue version;
        try {
            version = JsonFile.outline(file).get("version");
        } catch (FileProblem absentOrBroken) {
            return;
        }
        FormatVersion.requireKnown(version, VERSION);
    }

    /** The file's content, with art named relative to where the file will be. With no file, paths are written as they are. */
    public static JsonObject write(Fighter fighter, @Nullable Path file) {
        Encoding encoding = Encoding.project(file);
        JsonObject json = FighterProperties.TYPE.write(JsonObject.block().put("version", VERSION), fighter, encoding);
        FighterProperties.SOURCES.write(
                new AnimationsJson(encoding)
                        .write(json, Postures.folded(fighter).animationSet()),
                fighter,
                encoding);
        fighter.unknownKeys().forEach((place, value) -> JsonPlaces.put(json, place, value));
        return json;
    }

    public static Fighter read(Path file, Consumer<String> warnings) {
        return read(file, file, warnings).fighter();
    }

    /** Paths start from where {@code home} is, since git hands over copies that lie elsewhere. With no home, they stay as they are written. */
    public static Read read(Path file, @Nullable Path home, Consumer<String> warnings) {
        JsonValue stored = JsonFile.read(file);
        int version = FormatVersion.requireKnown(stored.get("version").required(), VERSION);
        Encoding encoding = Encoding.project(home);
        Fighter read = stored.rewritten(root ->
                        MIGRATIONS.subList(version - 1, MIGRATIONS.size()).forEach(step -> step.accept(root)))
                .as(root -> {
                    root.ignore("version", AUTOSAVE_OF, AUTOSAVE_DIGEST);
                    root.get(FighterProperties.PUSHBOX.key()).required();
                    Fighter bare = FighterProperties.SOURCES.read(
                            root,
                            FighterProperties.TYPE.read(root, Fighter.of(FileNames.stem(file), List.of()), encoding),
                            encoding);
                    Fighter fighter = bare.withAnimations(new AnimationsJson(encoding).read(root, bare.sources()))
                            .withKindsListed();
                    Map<String, String> unknown = root.unknownValues();
                    if (!unknown.isEmpty()) {
                        warnings.accept(file + ": these keys are not Hitsmith's. They are kept, but not exported: "
                                + String.join(", ", root.unknownKeys()));
                    }
                    return Postures.unfolded(fighter).withUnknownKeys(unknown);
                });
        return new Read(version < WITH_IDS ? FromFormat2.completed(read) : read, version >= WITH_IDS);
    }
}
