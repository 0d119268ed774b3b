package hitsmith.export;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Decides which of the files in an export's way are to be replaced. */
@FunctionalInterface
public interface Replacing {
    /** Returns their names. */
    Set<String> chosen(Path folder, List<Obstacle> obstacles);

    /** Replaces all of them with {@code --force}, and none without it. */
    static Replacing all(boolean force) {
        return (folder, obstacles) ->
                obstacles.stream().filter(any -> force).map(Obstacle::name).collect(Collectors.toSet());
    }
}
