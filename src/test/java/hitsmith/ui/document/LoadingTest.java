package hitsmith.ui.document;

import static org.assertj.core.api.Assertions.assertThat;

import hitsmith.Drawings;
import hitsmith.Fighters;
import hitsmith.io.Progress;
import hitsmith.model.Box;
import hitsmith.model.BoxKind;
import hitsmith.model.DraftSettings;
import hitsmith.model.geometry.Rect;
import hitsmith.model.source.Grid;
import hitsmith.model.source.Slicing;
import hitsmith.project.art.ArtImport;
import hitsmith.project.format.HitboxesJson;
import hitsmith.project.store.OpenedProject;
import hitsmith.ui.ModelTest;
import hitsmith.ui.job.Jobs;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.testfx.util.WaitForAsyncUtils;

/** Large art is edited while the rest of it is still on its way. */
class LoadingTest extends ModelTest {
    private static final int MOVES = 4;
    private static final Rect DRAWN = new Rect(1, 2, 3, 4);

    private Runnable finish = () -> {};

    /** Its frames are held drawings, so that many of them are quick to draft. */
    private Path art() {
        for (int move = 0; move < MOVES; move++) {
            int reach = 4 * move;
            Drawings.strip(
                    folder.resolve("hero"),
                    List.of("idle", "jab", "kick", "walk").get(move),
                    IntStream.range(0, 300).map(i -> i / 100 == 1 ? reach : 0).toArray());
        }
        return folder.resolve("hero");
    }

    /** Does the whole job, but holds its result back. */
    private void begin(Path path) {
        Jobs held = new Jobs() {
            @Override
            public <T> void run(
                    String failureHeadline, Function<Progress, T> work, Consumer<T> done, Runnable otherwise) {
                T result = work.apply(Progress.NONE);
                if (result instanceof OpenedProject) {
                    finish = () -> done.accept(result);
                } else {
                    done.accept(result);
                }
            }
        };
        onUi(() -> new Opening(
                        editor,
                        document,
                        cast,
                        dialogs,
                        held,
                        settings,
                        (file, image, start, renamed) -> Optional.empty(),
                        (project, source, accept) -> Optional.of(project))
                .open(List.of(path), Slicing.AUTO, false));
        WaitForAsyncUtils.waitForFxEvents();
        assertThat(editor.reading.get()).isTrue();
        assertThat(editor.project().clip(editor.work().animation())).isNotNull();
    }

    private Path saved() {
        return Fighters.save(Drawings.open(art(), Slicing.AUTO).fighter(), folder.resolve("hero.hitsmith"))
                .path();
    }

    private void drawAHitbox() {
        onUi(() -> editor.edit(
                "Draw",
                work -> work.withAnimation(animation ->
                        animation.withFrame(0, frame -> frame.correctBoxes(BoxKind.HIT, List.of(Box.of(DRAWN)))))));
    }

    private void assertWholeWithTheHitbox(String animation) {
        assertThat(editor.reading.get()).isFalse();
        assertThat(editor.fighter().names()).containsExactly("idle", "jab", "kick", "walk");
        assertThat(editor.project().namesLackingArt()).isEmpty();
        assertThat(editor.work().animation().name()).isEqualTo(animation);
        assertThat(editor.work().animation().frames().get(0).hitboxes())
                .extracting(Box::bounds)
                .containsExactly(DRAWN);
        assertThat(document.dirty()).isTrue();
        onUi(editor::undo);
        assertThat(editor.project().namesLackingArt()).isEmpty();
        assertThat(editor.fighter().names()).hasSize(MOVES);
    }

    @Test
    void anEditToASavedProjectIsKeptAndCanBeUndone() {
        begin(saved());
        String shown = editor.work().animation().name();
        drawAHitbox();
        onUi(finish);
        assertWholeWithTheHitbox(shown);
        assertThat(document.dirty()).isFalse();
    }

    @Test
    void soIsOneToAProjectWhoseOtherArtHasChanged() {
        Path project = saved();
        Drawings.strip(
                folder.resolve("hero"),
                "walk",
                IntStream.range(0, 300).map(i -> 9).toArray());
        begin(project);
        String shown = editor.work().animation().name();
        drawAHitbox();
        onUi(finish);
        assertThat(editor.fighter().framesToReview()).isGreaterThanOrEqualTo(100);
        assertWholeWithTheHitbox(shown);
    }

    @Test
    void soIsOneToFreshArt() {
        begin(art());
        assertThat(editor.fighter().names()).containsExactly("idle");
        drawAHitbox();
        onUi(finish);
        assertWholeWithTheHitbox("idle");
        assertThat(document.dirty()).isFalse();
    }

    @Test
    void soIsOneToAFreshSheet() {
        begin(Drawings.write(
                folder.resolve("hero_64x64.png"),
                Drawings.sheet(
                        IntStream.range(0, 12)
                                .mapToObj(row -> Collections.nCopies(100, Drawings.pose(row)))
                                .toList(),
                        Grid.of(Drawings.CELL, Drawings.CELL))));
        drawAHitbox();
        onUi(finish);
        assertThat(editor.fighter().animations()).hasSize(12);
        assertThat(editor.project().namesLackingArt()).isEmpty();
        assertThat(editor.work().animation().frames().get(0).hitboxes())
                .extracting(Box::bounds)
                .containsExactly(DRAWN);
    }

    @Test
    void freshArtThatIsLeftAloneComesOutAsItDoesWithNoWindow() {
        begin(art());
        onUi(finish);
        assertThat(HitboxesJson.write(editor.fighter()).text())
                .isEqualTo(HitboxesJson.write(
                                ArtImport.create(List.of(art()), Slicing.AUTO, DraftSettings.STANDARD, Progress.NONE)
                                        .fighter())
                        .text());
        assertThat(document.dirty()).isFalse();
        assertThat(editor.undoLabel()).isEmpty();
    }

    @Test
    void aProjectThatWasClosedMeanwhileStaysClosed() {
        begin(saved());
        onUi(document::close);
        onUi(finish);
        assertThat(editor.isOpen()).isFalse();
        assertThat(editor.reading.get()).isFalse();
    }
}
