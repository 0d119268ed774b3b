package hitsmith.art.unity;

import hitsmith.art.image.ImageFile;
import hitsmith.io.FileNames;
import hitsmith.io.FileTree;
import hitsmith.io.json.JsonValue;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The {@code .meta} files of a project's images, clips, controllers and prefabs, by their guids. Each clip of a folder asks, so they are remembered. */
final class Guids {
    private static final Pattern OWN = Pattern.compile("(?m)^guid: (\\w+)");

    private static final Pattern ASSETS = Pattern.compile("(?i).*\\.(anim|controller|overrideController|prefab)");

    private final Map<String, Path> metas = new HashMap<>();
    private @Nullable Path listed;

    /** The project's Assets. For a clip that was copied out of one, the folder above its own. */
    static Path root(Path clip) {
        Path own = FileNames.folder(clip);
        List<Path> assets = Stream.iterate(own, Objects::nonNull, Path::getParent)
                .filter(folder -> FileNames.name(folder).equals("Assets"))
                .toList();
        return Stream.concat(
                        assets.stream().filter(folder -> Files.isDirectory(folder.resolveSibling("ProjectSettings"))),
                        assets.stream())
                .findFirst()
                .orElse(FileNames.folder(own));
    }

    static boolean inAProject(Path clip) {
        return FileNames.name(root(clip)).equals("Assets");
    }

    synchronized @Nullable Path find(Path clip, String guid) {
        Path own = FileNames.folder(clip);
        Path known = metas.get(guid);
        if (listed == null
                || !root(clip).equals(root(listed))
                || (!inAProject(clip) && !own.equals(FileNames.folder(listed)))
                || known == null
                || !guid.equals(guidOf(known))) {
            listed = clip;
            metas.clear();
            // A copy of the same art may lie further off.
            Stream.of(own, root(clip))
                    .distinct()
                    .flatMap(folder -> FileTree.files(folder).stream())
                    .filter(file -> FileNames.extension(file).equals("meta")
                            && (ImageFile.named(file.resolveSibling(FileNames.stem(file)))
                                    || ASSETS.matcher(FileNames.stem(file)).matches()))
                    .forEach(meta -> metas.putIfAbsent(guidOf(meta), meta));
        }
        return metas.get(guid);
    }

    /** The file that a reference names, or else an error at that reference. */
    Path asset(JsonValue reference) {
        Path meta = find(reference.file(), reference.get("guid").text(""));
        if (meta == null) {
            throw reference.problem("nothing under " + root(reference.file()) + " has the guid "
                    + reference.get("guid").text("") + " in its .meta");
        }
        return meta.resolveSibling(FileNames.stem(meta));
    }

    static String guidOf(Path meta) {
        Matcher guid = OWN.matcher(FileTree.head(meta));
        return guid.find() ? guid.group(1) : "";
    }
}
