package hitsmith.ui.document;

import hitsmith.project.Project;
import java.util.Optional;

/** Shows how one of a project's sources was read, and lets a person correct it. */
@FunctionalInterface
public interface SceneQuestion {
    /** Empty when cancelled. {@code accept} is the word on the button that accepts. */
    Optional<Project> ask(Project project, int source, String accept);
}
