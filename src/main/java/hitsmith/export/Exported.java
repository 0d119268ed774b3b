package hitsmith.export;

import hitsmith.model.Words;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * What exports have written.
 *
 * @param steps what is left to do in the game, after a link's first export
 */
public record Exported(List<Path> files, List<String> steps) {
    public static final Exported NOTHING = new Exported(List.of(), List.of());

    public Exported and(Exported more) {
        return new Exported(
                Stream.concat(files.stream(), more.files.stream()).distinct().toList(),
                Stream.concat(steps.stream(), more.steps.stream()).toList());
    }

    /** Such as "Exported 4 files to game". */
    public String summary(Path folder) {
        return "Exported " + (files.size() == 1 ? files.get(0) : Words.count(files.size(), "file") + " to " + folder);
    }
}
