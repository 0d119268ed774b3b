package hitsmith.project.store;

import static org.assertj.core.api.Assertions.assertThat;

import hitsmith.Drawings;
import hitsmith.Fighters;
import hitsmith.io.Progress;
import hitsmith.model.Fighter;
import hitsmith.model.source.Slicing;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UnchangedArtTest {
    @TempDir
    Path folder;

    private Path project;
    private Path strip;
    private UnchangedArt unchanged;

    @BeforeEach
    void aProjectThatWasOpenedAWhileAfterItsArtWasDrawn() throws IOException {
        strip = Drawings.strip(folder.resolve("art"), "jab", 0, 9, 0);
        project = Fighters.save(Drawings.open(strip, Slicing.AUTO).fighter(), folder.resolve("hero.hitsmith"))
                .path();
        unchanged = new UnchangedArt(folder.resolve("notes"));
        for (Path path : List.of(project, strip, strip.getParent())) {
            Files.setLastModifiedTime(path, FileTime.fromMillis(1_000_000));
        }
        assertThat(known()).isEmpty();
        unchanged.note(ProjectOpener.openProject(project, Progress.NONE), Instant.now());
    }

    private Optional<Fighter> known() {
        return unchanged.fighter(project, warning -> {});
    }

    @Test
    void givesWhatOpeningWould() {
        assertThat(known())
                .contains(ProjectOpener.openProject(project, Progress.NONE)
                        .project()
                        .fighter());
    }

    @Test
    void forgetsOnceTheArtIsRedrawn() throws IOException {
        Drawings.strip(folder.resolve("art"), "jab", 0, 20, 0);
        Files.setLastModifiedTime(strip.getParent(), FileTime.fromMillis(1_000_000));
        assertThat(known()).isEmpty();
        Files.setLastModifiedTime(strip, FileTime.fromMillis(2_000_000));
        unchanged.note(ProjectOpener.openProject(project, Progress.NONE), Instant.now());
        assertThat(known()).as("the project has not followed its art yet").isEmpty();
    }

    @Test
    void forgetsOnceAFileAppearsBesideIt() throws IOException {
        Files.writeString(strip.resolveSibling("jab.json"), "{}");
        assertThat(known()).isEmpty();
    }

    @Test
    void forgetsOnceTheProjectChanges() throws IOException {
        Files.writeString(project, Files.readString(project) + "\n");
        assertThat(known()).isEmpty();
    }

    @Test
    void notesNothingThatWasWrittenWhileItWasBeingRead() {
        unchanged = new UnchangedArt(folder.resolve("other notes"));
        unchanged.note(ProjectOpener.openProject(project, Progress.NONE), Instant.ofEpochMilli(999_000));
        assertThat(known()).isEmpty();
    }
}
