package hitsmith.export;

import hitsmith.project.Project;
import java.nio.file.Path;
import java.util.Optional;

/** A target that sends boxes and timing back into a game, which keeps its own art, animations and code. */
public interface Link extends Target {
    /** Where its files belong, if the project's art came from such a game. */
    Optional<Path> home(Project project);

    /** What is left to do in the game after the first export. {@code folder} is as for {@link #bundle}. */
    String lastStep(String folder);

    @Override
    default Optional<Link> link() {
        return Optional.of(this);
    }
}
