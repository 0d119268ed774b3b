package hitsmith.ui;

import static org.assertj.core.api.Assertions.assertThat;

import hitsmith.Drawings;
import hitsmith.io.SafeWriter;
import hitsmith.io.json.JsonFile;
import hitsmith.model.Fighter;
import hitsmith.model.Frame;
import hitsmith.model.geometry.Rect;
import hitsmith.model.source.Grid;
import hitsmith.project.format.HitboxesJson;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.control.ProgressBar;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Region;
import javafx.scene.paint.Paint;
import org.junit.jupiter.api.Test;

class WholeJobTest extends WindowTest {
    @Test
    void aSheetBecomesHitboxesJsonByMouseAndKeys() throws TimeoutException {
        picked = Drawings.write(
                folder.resolve("hero.png"),
                Drawings.sheet(List.of(Drawings.poses(0, 1), Drawings.poses(0, 2, 24, 3, 0)), Grid.of(64, 64)));
        assertThat(stage.getTitle()).contains("Hitsmith");
        clickOn("#open");
        await(() -> lookup("#name-1").tryQuery().isPresent());
        for (String field : List.of("#cell-width-field", "#cell-height-field")) {
            clickOn(field).push(KeyCode.SHORTCUT, KeyCode.A).write("64").push(KeyCode.TAB);
        }
        await(() -> lookup("#name-2").tryQuery().isPresent());
        clickOn("#name-1")
                .push(KeyCode.SHORTCUT, KeyCode.A)
                .write("idle")
                .push(KeyCode.TAB)
                .push(KeyCode.SHORTCUT, KeyCode.A)
                .write("punch")
                .clickOn("Import");
        await(editor::isOpen);
        push(KeyCode.D);
        awaitText("#frame-data", "Startup 12 (200 ms), hits on 13");

        clickOn(onTimeline(2, -1));
        Rect drafted = onUi(() -> editor.work().frame().hitboxes().get(0).bounds());
        double x = drafted.right() - 5;
        double y = drafted.y() + drafted.h() / 2.0;
        press(KeyCode.SHORTCUT).drag(onCanvas(x, y)).dropTo(onCanvas(x + 4, y)).release(KeyCode.SHORTCUT);
        push(KeyCode.DOWN);
        drag(onTimeline(4, 0)).dropBy(8, 0);
        awaitText("#frame-data", "Active 18 (300 ms)");

        push(KeyCode.SHORTCUT, KeyCode.DIGIT2);
        enter("#distance-field", "36");
        push(KeyCode.ENTER);
        awaitText("#outcome", "Hit on tick 13");

        push(KeyCode.SHORTCUT, KeyCode.E);
        await(() -> lookup("#export-folder").tryQuery().isPresent());
        clickOn("#confirm-export");
        awaitText(".status-label", "Exported");
        Fighter exported = HitboxesJson.read(JsonFile.read(folder.resolve("hero-export/hitboxes.json")), warning -> {});
        assertThat(exported.names()).containsExactly("idle", "punch");
        List<Frame> frames = exported.animations().get(1).frames();
        assertThat(Stream.of(0, 1, 2, 4).map(i -> frames.get(i).strikes())).containsExactly(false, false, true, true);
        assertThat(frames.get(2).hitboxes().get(0).bounds()).isEqualTo(drafted.moved(4, 1));
    }

    @Test
    void aCutOffFileGivesOneClearMessage() throws IOException, TimeoutException {
        picked = Files.writeString(folder.resolve("cut.hitsmith"), "{\"version\": 1, \"anim");
        push(KeyCode.SHORTCUT, KeyCode.O);
        awaitText(".label", "cut.hitsmith: line 1, column 21: the file is cut off");
        clickOn("OK");
        assertThat(editor.isOpen()).isFalse();
    }

    @Test
    void aFileThatLacksItsImageDoesNotHoldUpTheRest() throws IOException, TimeoutException {
        Path art = folder.resolve("art");
        Drawings.strip(art, "punch", 0, 24, 3);
        Path page = Drawings.row(art.resolve("pages/page.png"), Drawings.poses(1));
        SafeWriter.write(
                art.resolve("idle.xml"),
                "<TextureAtlas imagePath='pages/page.png'><sprite n='idle0' x='0' y='0' w='64' h='64'/></TextureAtlas>"
                        .getBytes(StandardCharsets.UTF_8));
        open(art);
        // The watcher has to have seen the files before they change.
        sleep(2000);

        Files.delete(page);
        await(() -> editor.project().namesLackingArt().contains("idle"));
        Drawings.strip(art, "kick", 0, 20, 3);
        await(() -> editor.fighter().names().contains("kick"));

        Drawings.row(page, Drawings.poses(1));
        await(() -> editor.project().namesLackingArt().isEmpty());
    }

    @Test
    void changedArtIsReloadedAsOneStepAndUnsavedWorkIsAutosaved() throws IOException, TimeoutException {
        Path art = Drawings.strip(folder, "punch", 0, 24, 3);
        open(art);
        push(KeyCode.SHIFT, KeyCode.I);
        await(() -> folder.resolve("home/recovery").toFile().isDirectory()
                && Stream.of(folder.resolve("home/recovery").toFile().list())
                        .anyMatch(name -> name.endsWith(".hitsmith")));
        Fighter before = onUi(editor::fighter);
        Files.write(art, Arrays.copyOf(Files.readAllBytes(art), 60));
        awaitText(".status-label", "Waiting for the art");
        Drawings.strip(folder, "punch", 24, 0, 5);
        await(() -> editor.undoLabel().equals("Reload art"));
        assertThat(onUi(() -> editor.work().animation().frames().get(1).hitboxes()))
                .isEqualTo(before.animations().get(0).frames().get(0).hitboxes());
        push(KeyCode.SHORTCUT, KeyCode.Z);
        assertThat(onUi(editor::fighter)).isEqualTo(before);
    }

    @Test
    void anUnexpectedErrorShowsADialogAndKeepsTheWork() throws TimeoutException {
        open(Drawings.strip(folder, "punch", 0, 24, 3));
        push(KeyCode.SHIFT, KeyCode.U);
        Platform.runLater(() -> window.survive(new IllegalStateException("boom")));
        awaitText(".label", "Something went wrong");
        clickOn("Open the log");
        await(() -> lookup("#long-text").tryQuery().isPresent());
        assertThat(lookup("#long-text").queryTextInputControl().getText()).contains("IllegalStateException: boom");
        clickOn("Close");
        assertThat(onUi(editor::undoLabel)).isEqualTo("Add hurtbox on frame 2");
    }

    @Test
    void aProgressBarsFillStandsOutFromItsTrack() {
        ProgressBar progress = lookup("#busy").lookup(".progress-bar").query();
        Function<String, Paint> fill = part -> onUi(() -> {
            progress.applyCss();
            return ((Region) progress.lookup(part))
                    .getBackground()
                    .getFills()
                    .get(0)
                    .getFill();
        });

        assertThat(fill.apply(".bar")).isNotEqualTo(fill.apply(".track"));
    }
}
