package hitsmith.ui.document;

import static org.assertj.core.api.Assertions.assertThat;

import hitsmith.Drawings;
import hitsmith.Fighters;
import hitsmith.io.Progress;
import hitsmith.model.source.Slicing;
import hitsmith.project.store.OpenedProject;
import hitsmith.ui.ModelTest;
import hitsmith.ui.job.Jobs;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.application.Platform;
import org.junit.jupiter.api.Test;
import org.testfx.util.WaitForAsyncUtils;

class OpeningTest extends ModelTest {
    private Path project(String name) {
        Drawings.strip(folder.resolve(name), "idle", 1, 2);
        Drawings.strip(folder.resolve(name), "punch", 3, 22, 4);
        return Fighters.save(
                        Drawings.open(folder.resolve(name), Slicing.AUTO).fighter(), folder.resolve(name + ".hitsmith"))
                .path();
    }

    /** Does all of the work, as a job does that is cancelled at its very end. */
    private void openAndCancel(Path file) {
        Jobs cancelled = new Jobs() {
            @Override
            public <T> void run(
                    String failureHeadline, Function<Progress, T> work, Consumer<T> done, Runnable otherwise) {
                T result = work.apply(Progress.NONE);
                Platform.runLater(result instanceof OpenedProject ? otherwise : () -> done.accept(result));
            }
        };
        onUi(() -> new Opening(
                        editor,
                        document,
                        cast,
                        dialogs,
                        cancelled,
                        settings,
                        (path, image, start, renamed) -> Optional.empty(),
                        (project, source, accept) -> Optional.of(project))
                .open(List.of(file), Slicing.AUTO, false));
        WaitForAsyncUtils.waitForFxEvents();
    }

    @Test
    void aCancelledOpenLeavesTheOpenProject() {
        Path first = project("first");
        open(first);

        openAndCancel(project("second"));

        assertThat(editor.fighter().name()).isEqualTo("first");
        assertThat(document.path()).isEqualTo(first);
    }

    @Test
    void aCancelledFirstOpenLeavesNothingOpen() {
        openAndCancel(project("first"));

        assertThat(editor.isOpen()).isFalse();
    }
}
