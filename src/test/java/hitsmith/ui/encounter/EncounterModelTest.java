package hitsmith.ui.encounter;

import static org.assertj.core.api.Assertions.assertThat;

import hitsmith.cast.Roster;
import hitsmith.check.Checker;
import hitsmith.check.Finding;
import hitsmith.io.Progress;
import hitsmith.model.Fighter;
import hitsmith.model.id.AnimationId;
import hitsmith.model.trial.Press;
import hitsmith.project.Project;
import hitsmith.ui.ModelTest;
import java.util.List;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class EncounterModelTest extends ModelTest {
    private EncounterModel model;

    @BeforeEach
    void openTheSample() throws TimeoutException {
        model = read(() -> new EncounterModel(editor, cast));
        onUi(() -> opening.openSample("ambush"));
        await(() -> model.showing().isPresent());
    }

    private long damageToTheHero() {
        return model.showing().orElseThrow().bout().damageTo(1);
    }

    private void standFor(int updates) {
        onUi(() -> {
            model.pressed();
            model.advance(updates);
            model.stop();
        });
    }

    private void show(String name) {
        onUi(() -> opening.roster.show(
                cast.members().stream()
                        .filter(member -> member.name().equals(name))
                        .findFirst()
                        .orElseThrow(),
                () -> {}));
    }

    private void setTheLeapsDamage(int damage) {
        show("slime");
        onUi(() -> editor.edit(
                "",
                work -> work.with(work.fighter()
                        .withAnimation(
                                work.fighter().indexOf("leap"),
                                leap -> leap.withHit(leap.hit(1).withDamage(damage))))));
    }

    @Test
    void aTryIsReplayedAsAnEnemyIsTuned() throws TimeoutException {
        standFor(200);
        assertThat(read(this::damageToTheHero)).isEqualTo(15);
        setTheLeapsDamage(7);
        await(() -> damageToTheHero() == 7);
        assertThat(read(() -> model.showing().orElseThrow().bout().last())).isEqualTo(200);
        assertThat(read(model::own)).isFalse();
    }

    @Test
    void aPinKeepsItsKeysFollowsARenameAndBreaksWithAnEdit() throws TimeoutException {
        standFor(200);
        onUi(() -> model.pin(model.pins().get(1)));
        onUi(() -> model.change("", encounter -> encounter.withName("Cave")));
        Fighter hero = read(editor::fighter);
        assertThat(hero.encounters().get(0).keys()).containsExactly(Press.NOTHING.withUpdates(200));
        Supplier<List<String>> findings = () ->
                Checker.check(Project.withoutArt(hero), List.of(), Roster.opponents(read(cast::members)), Progress.NONE)
                        .stream()
                        .filter(finding -> finding.kind() == Finding.Kind.EXPECTATION)
                        .map(Finding::message)
                        .toList();
        assertThat(findings.get()).isEmpty();
        setTheLeapsDamage(7);
        assertThat(findings.get()).singleElement().asString().contains("in Cave", "Expected: 15. Actual: 7");
    }

    @Test
    void aFighterWhoseFileIsGoneIsNamedAndCanBeTakenOut() throws TimeoutException {
        onUi(() -> model.change(
                "",
                encounter -> encounter.withEntrant(
                        1,
                        encounter
                                .entrants()
                                .get(1)
                                .withFile(folder.resolve("gone.hitsmith").toString()))));
        await(() -> model.problem().contains("gone.hitsmith"));
        onUi(editor::undo);
        await(() -> model.problem().isEmpty() && model.showing().isPresent());
    }

    @Test
    void twoEncountersCannotHaveOneName() {
        onUi(() -> model.choose(new Encounters.Entry(null, model.encounters.add())));
        onUi(() -> model.change("", encounter -> encounter.withName("Ambush")));
        assertThat(notice()).contains("same name");
        assertThat(read(() -> model.entry().orElseThrow().name())).isEqualTo("Encounter");
    }

    @Test
    void theResultGivesTheFoesHealthAndAMoveThatIsGoneIsNamed() throws TimeoutException {
        onUi(() -> model.change(
                "", encounter -> encounter.withKeys(List.of(Press.NOTHING.withMove(new AnimationId("slash"))))));
        await(() -> model.showing().orElseThrow().outcome().endsWith("foes' health 30, 30")
                && model.showing().orElseThrow().bout().last() == 1);
        assertThat(read(() -> model.showing().orElseThrow().missingMoves())).isEmpty();

        onUi(() -> editor.edit(
                "",
                work -> work.with(
                        work.fighter().withoutAnimations(List.of(work.fighter().indexOf("slash"))))));

        await(() -> model.showing()
                .orElseThrow()
                .missingMoves()
                .equals("This encounter uses slash, which hero no longer has."));
    }
}
