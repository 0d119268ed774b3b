package hitsmith.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import hitsmith.art.ArtFolder;
import hitsmith.art.image.ImageFile;
import hitsmith.io.FileProblem;
import hitsmith.io.SafeWriter;
import hitsmith.project.Project;
import hitsmith.project.format.HitboxesJson;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Writes a bundle into a folder, all of it or none. */
public final class ExportFolder {
    private ExportFolder() {}

    /** Returns the files that were written. The project's own art is never replaced. */
    public static List<Path> write(Project project, Bundle bundle, Path folder) {
        Set<Path> art = project.artFiles();
        Map<Path, byte[]> files = new LinkedHashMap<>();
        for (Bundle.Entry entry : bundle.entries()) {
            Path file = folder.resolve(entry.name());
            if (art.contains(file.toAbsolutePath().normalize())) {
                throw new FileProblem(file, "this is the project's own art. Export to another folder");
            }
            if (entry.name().equals(HitboxesJson.FILE_NAME)) {
                HitboxesJson.requireReplaceable(file);
            }
            files.put(file, entry.content());
        }
        List<Path> written = List.copyOf(files.keySet());
        if (written.stream().anyMatch(ImageFile::named)) {
            files.put(folder.resolve(ArtFolder.EXPORT_MARKER), "Written by Hitsmith.\n".getBytes(UTF_8));
        }
        SafeWriter.write(files);
        return written;
    }
}
