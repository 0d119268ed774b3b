package hitsmith.ui;

import static org.assertj.core.api.Assertions.assertThat;

import hitsmith.Drawings;
import hitsmith.Fighters;
import hitsmith.io.Progress;
import hitsmith.io.SafeWriter;
import hitsmith.io.WriteLock;
import hitsmith.model.Animation;
import hitsmith.model.source.Slicing;
import hitsmith.problem.InputProblem;
import hitsmith.ui.job.LatestResult;
import hitsmith.ui.state.Settings;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Properties;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeoutException;
import java.util.stream.IntStream;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

/** Ways in which the editor could lose work without a word. */
class SafeWorkTest extends WindowTest {
    private Path openProject() throws TimeoutException {
        Path file = Fighters.save(Fighters.with(Fighters.jab()), folder.resolve("hero.hitsmith"))
                .path();
        open(file);
        return file;
    }

    private Path autosave() throws TimeoutException {
        File recovery = folder.resolve("home/recovery").toFile();
        await(() -> recovery.isDirectory() && recovery.list((in, name) -> name.endsWith(".hitsmith")).length > 0);
        return recovery.listFiles((in, name) -> name.endsWith(".hitsmith"))[0].toPath();
    }

    @Test
    void recoveredWorkAsksBeforeItReplacesSomeoneElsesChange() throws IOException, TimeoutException {
        Path file = openProject();
        push(KeyCode.SHIFT, KeyCode.U);
        byte[] leftByTheCrash = Files.readAllBytes(autosave());
        interact(window::close);
        Fighters.save(Fighters.with().withName("theirs"), file);
        Files.write(folder.resolve("home/recovery/1.hitsmith"), leftByTheCrash);

        interact(() -> start(null));
        awaitText(".label", "Recover unsaved work");
        clickOn("Recover");
        awaitText(".label", "has changed on disk");
        clickOn("Keep mine");
        push(KeyCode.SHORTCUT, KeyCode.S);

        awaitText(".label", "changed by someone else");
        clickOn("Cancel");
        assertThat(file).content().contains("theirs");
    }

    @Test
    void aCancelledSaveWritesNothing() throws IOException, TimeoutException {
        Path file = openProject();
        String before = Files.readString(file);
        push(KeyCode.SHIFT, KeyCode.U);

        try (WriteLock ignored = WriteLock.on(file, Progress.NONE)) {
            push(KeyCode.SHORTCUT, KeyCode.S);
            awaitText(".label", "Waiting for another Hitsmith");
            push(KeyCode.ESCAPE);
        }
        autosave();

        assertThat(file).hasContent(before);
        assertThat(stage.getTitle()).contains("*");
    }

    @Test
    void anAutosaveThatFailsIsTriedAgain() throws IOException, TimeoutException {
        openProject();
        Path inTheWay = Files.createFile(folder.resolve("home/recovery"));
        push(KeyCode.SHIFT, KeyCode.U);
        awaitText(".label", "Autosave is not working");

        Files.delete(inTheWay);

        assertThat(autosave()).content().contains("corrected");
    }

    @Test
    void backgroundWorkThatFailsSaysSo() throws TimeoutException {
        List<String> outcomes = new CopyOnWriteArrayList<>();

        new LatestResult()
                .<String>compute(
                        progress -> {
                            throw new InputProblem("too large");
                        },
                        outcomes::add,
                        outcomes::add);

        await(() -> !outcomes.isEmpty());
        assertThat(outcomes).containsExactly("too large");
    }

    @Test
    void workReturnsWithFramesThatAreCopiedBackWhileTheEditorWatches() throws IOException, TimeoutException {
        List<Path> frames = IntStream.range(0, 3)
                .mapToObj(i -> Drawings.row(folder.resolve("art/punch/" + i + ".png"), Drawings.poses(7 * i)))
                .toList();
        Drawings.strip(folder.resolve("art"), "idle", 1, 2);
        open(folder.resolve("art"));
        interact(() -> editor.edit(
                "Work",
                work -> work.with(work.fighter()
                        .withEachAnimation(one ->
                                one.withEachFrame(frame -> frame.accepted().correctTicks(9 + frame.drawing()))))));
        List<Animation> finished = onUi(() -> editor.fighter().animations());

        frames.forEach(SafeWriter::discard);
        awaitText(".label", "the art of 'punch' is gone");
        Drawings.row(frames.get(1), Drawings.poses(7));
        awaitText(".label", "has lost the art of 2 frames");
        Drawings.row(frames.get(0), Drawings.poses(0));
        Drawings.row(frames.get(2), Drawings.poses(14));
        awaitText(".label", "is back, and so is your work");

        assertThat(onUi(() -> editor.fighter().animations())).isEqualTo(finished);
    }

    @Test
    void theReleasedSettingsStillSayWhereAProjectWasExported() throws IOException, TimeoutException {
        Path file = folder.resolve("hero.hitsmith");
        Properties released = new Properties();
        try (InputStream in =
                Files.newInputStream(Path.of("src/test/resources/released/1.0.0/home/settings.properties"))) {
            released.load(in);
        }
        interact(window::close);
        Settings settings = new Settings(folder.resolve("home"));
        released.forEach((key, value) -> settings.put(
                key.toString().replace("/game/projects/sheet/hero.hitsmith", file.toString()),
                value.toString().replace("/game/out", folder.resolve("out").toString())));
        settings.save();
        interact(() -> start(null));
        openProject();

        push(KeyCode.F5);

        awaitText(".status-label", "Exported");
        assertThat(folder.resolve("out/test/test.tscn")).content().contains("format=2");
    }

    @Test
    void saveAsLeavesTheOldFileAndRelinkingBringsMovedArtBack() throws IOException, TimeoutException {
        Path art = Drawings.strip(folder, "punch", 0, 24, 3);
        Path first = Fighters.save(Drawings.open(art, Slicing.AUTO).fighter(), folder.resolve("first.hitsmith"))
                .path();
        String before = Files.readString(first);
        Path moved =
                Files.move(art, Files.createDirectory(folder.resolve("moved")).resolve(art.getFileName()));
        open(first);
        picked = moved;
        clickOn("Relink…").clickOn("Files…");
        await(() -> editor.project().hasArt());

        picked = folder.resolve("second.hitsmith");
        push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.S);
        await(() -> stage.getTitle().startsWith("second.hitsmith -"));

        assertThat(first).hasContent(before);
        assertThat(picked).content().contains("moved/");
    }
}
