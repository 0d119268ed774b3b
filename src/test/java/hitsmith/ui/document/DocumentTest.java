package hitsmith.ui.document;

import static org.assertj.core.api.Assertions.assertThat;

import hitsmith.Fighters;
import hitsmith.edit.FrameEdits;
import hitsmith.ui.ModelTest;
import hitsmith.ui.state.Settings;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class DocumentTest extends ModelTest {
    private Path file;

    @BeforeEach
    void openAndEdit() {

        file = Fighters.save(Fighters.with(Fighters.jab()), folder.resolve("hero.hitsmith"))
                .path();
        open(file);
        editor.edit("Hold", work -> FrameEdits.setTicks(work, old -> 9));
    }

    @Test
    void closingWithUnsavedWorkAsks() {
        dialogs.answers.addAll(List.of("Cancel", "Save"));
        document.close();
        assertThat(editor.isOpen()).isTrue();
        document.close();
        assertThat(editor.isOpen()).isFalse();
        assertThat(file).content().contains("\"ticks\": 9");
        assertThat(new Settings(settings.folder()).recent()).containsExactly(file);
    }

    @Test
    void undoingBackToTheSavedStateIsClean() {
        assertThat(document.title()).isEqualTo("hero.hitsmith * - Hitsmith");
        editor.undo();
        assertThat(document.dirty()).isFalse();
    }

    @Test
    void someoneElsesChangeIsNotSilentlyReplaced() {
        Fighters.save(Fighters.with().withName("theirs"), file);
        dialogs.answers.add("Cancel");
        document.save(() -> {});
        assertThat(dialogs.asked).containsExactly("hero.hitsmith was changed by someone else");
        assertThat(file).content().contains("theirs");
        assertThat(document.dirty()).isTrue();
    }
}
