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

    /** As {@code --force} has it: all of them, or none. */
    static Replacing all(boolean force) {
        return (folder, obstacles) ->
                obstacles.stream().filter(any -> force).map(Obstacle::name).collect(Collectors.toSet());
    }
}
