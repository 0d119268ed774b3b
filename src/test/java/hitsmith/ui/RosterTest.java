package hitsmith.ui;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import hitsmith.Casts;
import hitsmith.Drawings;
import hitsmith.Fighters;
import hitsmith.io.FileContents;
import hitsmith.model.Fighter;
import hitsmith.model.id.AnimationId;
import hitsmith.model.trial.Expectation;
import hitsmith.project.store.ProjectOpener;
import java.io.File;
import java.io.FilenameFilter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

/** A cast of three in the real window. */
class RosterTest extends WindowTest {
    private Path openTheCast() throws TimeoutException {
        Path cast = Casts.ofThree(folder.resolve("cast"));
        open(cast);
        awaitText("#fighter-cy", "cy");
        return cast;
    }

    private void show(String name) throws TimeoutException {
        clickOn("#fighter-" + name);
        await(() -> editor.fighter().name().equals(name));
    }

    private static Fighter slowed(Fighter fighter, int ticks) {
        return fighter.withAnimation(1, jab -> jab.withFrame(0, frame -> frame.correctTicks(ticks)));
    }

    private void slowTheJab(int ticks) {
        interact(() -> editor.edit("Slow", work -> work.with(slowed(work.fighter(), ticks))));
    }

    private int startup() {
        return editor.fighter().animations().get(1).frames().get(0).ticks();
    }

    private static Fighter onDisk(Path cast, String name) {
        return ProjectOpener.withoutArt(cast.resolve(name + ".hitsmith"), warning -> {});
    }

    @Test
    void oneHoldShowsTheLostPunishAndBreaksAnothersExpectation() throws TimeoutException {
        openTheCast();
        awaitText("#expectations", "it holds");
        show("bo");
        push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.D);
        awaitText("#changes", "No changes");

        slowTheJab(5);

        awaitText(".label", "no longer punishes ann's sweep");
        awaitText("#expectations", "1 of 1 broken");
        show("ann");
        await(() -> lookup(".tab-label").queryAllAs(Label.class).stream()
                .anyMatch(tab -> tab.getText().equals("Findings (1)")));
    }

    @Test
    void anExpectationIsPointedAtAMoveThatReplacedItsOpponents() throws TimeoutException {
        openTheCast();
        show("bo");
        interact(() -> editor.edit(
                "Replace",
                work -> work.with(work.fighter()
                        .withAnimation(1, jab -> jab.withName("left_poke").withId(new AnimationId("left_poke"))))));
        awaitText("#expectations", "1 of 1 broken");

        clickOn("#repoint");
        awaitText(".label", "'jab' is now 'left_poke'");
        clickOn("'jab' is now 'left_poke'");

        awaitText("#expectations", "it holds");
        assertThat(onUi(() -> editor.fighter().expectations()))
                .flatExtracting(Expectation::opponentMoves)
                .containsExactly(new AnimationId("left_poke"));
    }

    @Test
    void eachFighterHasItsOwnUndoAndMarkAndAllAreSavedOnLeaving() throws TimeoutException {
        Path cast = openTheCast();
        slowTheJab(6);
        show("bo");
        assertThat(onUi(editor::undoLabel)).isEmpty();
        slowTheJab(7);
        show("ann");
        awaitText("#fighter-bo", "bo *");
        push(KeyCode.SHORTCUT, KeyCode.Z);
        assertThat(onUi(this::startup)).isEqualTo(4);
        push(KeyCode.SHORTCUT, KeyCode.Y);
        show("cy");
        await(() -> requireNonNullElse(
                                folder.resolve("home/recovery").toFile().list((in, name) -> name.endsWith(".hitsmith")),
                                new String[0])
                        .length
                == 2);

        push(KeyCode.SHORTCUT, KeyCode.W);
        awaitText(".label", "Save the changes to");
        clickOn("Save");
        await(() -> !editor.isOpen());

        assertThat(Casts.NAMES.stream()
                        .map(name -> onDisk(cast, name)
                                .animations()
                                .get(1)
                                .frames()
                                .get(0)
                                .ticks()))
                .containsExactly(6, 7, 4);
    }

    @Test
    void theOpponentHasItsUnsavedChangesAndAPinNamesIt() throws TimeoutException {
        openTheCast();
        slowTheJab(9);
        show("cy");
        interact(() -> lookup("#fighter-ann")
                .queryAs(Control.class)
                .getContextMenu()
                .getItems()
                .get(0)
                .fire());
        await(() -> editor.opponent() != null);
        assertThat(onUi(() -> editor.defender().move(1).frameData().startup())).isEqualTo(9);

        push(KeyCode.SHORTCUT, KeyCode.DIGIT2);
        clickOn("#pin");
        awaitText(".label", "jab is safe on block against ann");
        clickOn("Pin: jab is safe on block against ann");
        awaitText("#expectations", "it holds");
        show("bo");
        await(() ->
                editor.opponent() != null && editor.opponent().fighter().name().equals("ann"));
    }

    @Test
    void aFileThatChangesOnDiskIsLoadedAndAsksOverUnsavedWork() throws TimeoutException {
        Path cast = openTheCast();
        Fighters.save(slowed(onDisk(cast, "ann"), 8), cast.resolve("ann.hitsmith"));
        await(() -> startup() == 8);
        assertThat(stage.getTitle()).doesNotContain("*");

        slowTheJab(3);
        Fighters.save(slowed(onDisk(cast, "ann"), 11), cast.resolve("ann.hitsmith"));
        awaitText(".label", "has changed on disk");
        clickOn("Load the file");
        await(() -> startup() == 11);
        interact(editor::undo);
        assertThat(onUi(this::startup)).isEqualTo(3);

        Fighters.save(Fighters.with().withName("dee"), cast.resolve("dee.hitsmith"));
        awaitText("#fighter-dee", "dee");
    }

    @Test
    void theTableFiltersAndGoesToAMove() throws TimeoutException {
        openTheCast();
        clickOn("#cast-view");
        TableView<?> table = lookup("#cast-table").query();
        await(() -> table.getItems().size() == 6);
        clickOn("Unsafe only").clickOn("#cast-filter").write("cy");
        await(() -> table.getItems().size() == 1);
        clickOn(from(table).lookup("sweep").<Node>queryAll().stream()
                .filter(Node::isVisible)
                .findFirst()
                .orElseThrow());
        await(() -> editor.fighter().name().equals("cy")
                && editor.work().animation().name().equals("sweep"));
    }

    @Test
    void aFighterIsAddedFromArtAndTheWholeCastIsExportedAsOneRemembers() throws TimeoutException {
        Path cast = openTheCast();
        picked = Drawings.strip(cast, "dee", 0, 24, 3);
        clickOn("#add-a-fighter").clickOn("Files…");
        await(() -> editor.project().hasArt());
        String added = onUi(() -> editor.fighter().name());
        assertThat(cast.resolve(added + ".hitsmith")).exists();

        show("ann");
        push(KeyCode.SHIFT, KeyCode.F5);
        await(() -> lookup("#export-folder").tryQuery().isPresent());
        interact(() -> lookup("#export-folder")
                .queryAs(TextField.class)
                .setText(folder.resolve("game").toString()));
        clickOn("#confirm-export");
        awaitText(".status-label", "Exported 4 fighters");
        assertThat(Stream.of("ann", "bo", "cy", added))
                .allSatisfy(
                        name -> assertThat(folder.resolve("game").resolve(name).resolve("hitboxes.json"))
                                .exists());
    }

    @Test
    void aProjectThatACheckoutTakesAwayIsUnsavedWork() throws IOException, TimeoutException {
        Files.delete(openTheCast().resolve("ann.hitsmith"));
        awaitText("#fighter-ann", "ann *");
    }

    @Test
    void aCrashGivesBackEveryUnsavedFighterInItsRoster() throws IOException, TimeoutException {
        openTheCast();
        slowTheJab(6);
        show("bo");
        slowTheJab(7);
        File recovery = folder.resolve("home/recovery").toFile();
        FilenameFilter autosaves = (in, name) -> name.endsWith(".hitsmith");
        await(() -> recovery.isDirectory() && recovery.list(autosaves).length == 2);
        List<byte[]> left = Stream.of(recovery.listFiles(autosaves))
                .map(file -> FileContents.bytes(file.toPath()))
                .toList();
        interact(window::close);
        for (int i = 0; i < left.size(); i++) {
            Files.write(recovery.toPath().resolve(i + ".hitsmith"), left.get(i));
        }

        interact(() -> start(null));
        awaitText(".label", "Recover unsaved work");
        clickOn("Recover");
        await(editor::isOpen);
        awaitText(".label", "Recover unsaved work");
        clickOn("Recover");

        awaitText("#fighter-ann", "ann *");
        awaitText("#fighter-bo", "bo *");
        awaitText("#fighter-cy", "cy");
    }
}
