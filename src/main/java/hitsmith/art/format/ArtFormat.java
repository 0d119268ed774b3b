package hitsmith.art.format;

import hitsmith.art.clip.ReadContext;
import hitsmith.io.FileNames;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** Reads one kind of file. To add one, implement this and list it in {@code ArtFormats}. */
public interface ArtFormat {
    /** As the file chooser, the help and errors name it. */
    String title();

    /** Lower case, without the first dot. */
    List<String> extensions();

    FileClips read(ArtFile file, ReadContext reading);

    /** Whether a file that a person chose is in this format. */
    default boolean claims(ArtFile file) {
        return named(file.path());
    }

    /** Whether a file of this name, found in a folder, is meant as art. Its extension may have other uses. */
    default boolean meantAsArt(ArtFile file) {
        return true;
    }

    /** The files and folders that this one draws on. In a folder, they are not read a second time. */
    default List<Path> parts(ArtFile file) {
        return List.of();
    }

    /** Where a file of this format would lie if it described that image. */
    default List<Path> beside(Path image) {
        return List.of();
    }

    /** Whether files of the same name beside one of these are exports of it. */
    default boolean original() {
        return false;
    }

    /** Whether its one animation has a name that a person gave it, which its folder's must not replace. */
    default boolean namesItsClip() {
        return false;
    }

    default boolean named(Path file) {
        String name = FileNames.name(file).toLowerCase(Locale.ROOT);
        return extensions().stream().anyMatch(extension -> name.endsWith("." + extension));
    }
}
