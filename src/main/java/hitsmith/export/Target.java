package hitsmith.export;

import hitsmith.project.Project;
import java.util.Locale;
import java.util.Optional;

/** Somewhere that a project can be exported to. To add one, implement this and list it in {@code Targets}. */
public interface Target {
    /** As typed after {@code --to}. */
    String id();

    String title();

    String summary();

    /** {@code folder} is a safe name that no other fighter has here, for a target that gives each fighter a folder. */
    Bundle bundle(Project project, String folder);

    /** The same target with a playable demo added, if it can make one. */
    default Optional<Target> withDemo() {
        return Optional.empty();
    }

    /** The same engine, with only boxes and timing sent to a game that exists. */
    default Optional<Link> link() {
        return Optional.empty();
    }

    /** Whether its scripts can run the sandbox's whole fight. */
    default boolean runsFights() {
        return false;
    }

    default boolean demo() {
        return false;
    }

    /** Whether each fighter's files go in a folder of its own, so that a whole cast can be exported into one. */
    default boolean sharesItsFolder() {
        return true;
    }

    /** A target that holds pixels refuses a project whose art is missing. */
    default boolean holdsArt() {
        return true;
    }

    /** Two fighters' folders clash when this gives the same for both. */
    default String clashKey(String folder) {
        return folder.toLowerCase(Locale.ROOT);
    }
}
