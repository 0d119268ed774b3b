package hitsmith.project;

import static org.assertj.core.api.Assertions.assertThat;

import hitsmith.Drawings;
import hitsmith.combat.MoveSet;
import hitsmith.edit.EditState;
import hitsmith.edit.Item;
import hitsmith.edit.ItemEdits;
import hitsmith.edit.PostureEdits;
import hitsmith.edit.Selection;
import hitsmith.io.Progress;
import hitsmith.io.json.JsonFile;
import hitsmith.model.Animation;
import hitsmith.model.BodyStyle;
import hitsmith.model.Box;
import hitsmith.model.BoxKind;
import hitsmith.model.DraftSettings;
import hitsmith.model.Fighter;
import hitsmith.model.Frame;
import hitsmith.model.GameKind;
import hitsmith.model.Names;
import hitsmith.model.Parts;
import hitsmith.model.Postures;
import hitsmith.model.Stance;
import hitsmith.model.geometry.Point;
import hitsmith.model.geometry.Rect;
import hitsmith.model.source.Slicing;
import hitsmith.project.art.ArtImport;
import hitsmith.project.draft.Clicks;
import hitsmith.project.draft.Drafting;
import hitsmith.project.format.HitboxesJson;
import hitsmith.project.format.ProjectJson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PosturesTest {
    @TempDir
    Path folder;

    private static final Project MONK = drafted(BodyStyle.PARTS);

    private static Project drafted(BodyStyle body) {
        return ArtImport.create(
                Stream.of(
                                "idle_strip6",
                                "walk_strip8",
                                "crouch_strip1",
                                "jump_strip3",
                                "knockdown_strip2",
                                "jab_strip4",
                                "kick_strip7",
                                "fireball_strip4")
                        .map(name -> Path.of("sample-sprites/monk", name + ".png"))
                        .toList(),
                Slicing.AUTO,
                DraftSettings.STANDARD.withBody(body),
                Progress.NONE);
    }

    private static Animation animation(Fighter fighter, String name) {
        return fighter.animations().get(fighter.indexOf(name));
    }

    private static EditState on(Fighter fighter, String name, int frame) {
        return new EditState(fighter, Selection.of(fighter.indexOf(name), frame));
    }

    private static Rect part(Frame frame, String name) {
        return Parts.named(frame.hurtboxes(), name).bounds();
    }

    private static List<Frame> frames(Fighter fighter) {
        return fighter.animations().stream()
                .filter(one -> !one.name().equals("fireball"))
                .flatMap(one -> one.frames().stream())
                .toList();
    }

    private static EditState withHeadRaised(EditState work) {
        EditState head = work.selecting(List.of(Item.box(
                BoxKind.HURT, Parts.named(work.frame().hurtboxes(), "head").id())));
        return PostureEdits.lifted(
                head, ItemEdits.reshape(head, box -> new Rect(box.x(), box.y() - 3, box.w(), box.h() + 3)));
    }

    @Test
    void aDraftFindsThePosturesAndAnIdleHoldsStillAndReachesTheFeet() {
        Fighter fighter = MONK.fighter();
        Animation idle = animation(fighter, "idle");

        assertThat(Stream.of("idle", "walk", "crouch", "jump", "knockdown")
                        .map(name -> animation(fighter, name).frames())
                        .map(all -> all.get(all.size() - 1).posture()))
                .containsExactly("standing", "standing", "crouching", "in the air", "lying");
        assertThat(animation(fighter, "fireball").frames())
                .extracting(Frame::posture)
                .containsOnly("");
        assertThat(idle.frames())
                .extracting(Frame::hurtboxes)
                .containsOnly(Postures.hurtboxesIn(fighter, Postures.named(fighter, "standing"), idle));
        assertThat(idle.frames().get(0).hurtboxes()).extracting(Box::name).containsExactly("body", "head", "legs");
        assertThat(part(idle.frames().get(0), "legs").bottom())
                .isEqualTo(MONK.sprites(idle).get(0).bounds().bottom());
    }

    @Test
    void aCrouchHasALowerPushboxInTheSandboxAndInExports() {
        Fighter fighter = MONK.fighter();
        Animation crouch = animation(fighter, "crouch");
        Rect low = fighter.ownPushbox(crouch, crouch.frames().get(0));

        assertThat(low.h()).isLessThan(fighter.pushbox().h() * 9 / 10);
        assertThat(List.of(low.x(), low.w(), low.bottom()))
                .containsExactly(
                        fighter.pushbox().x(),
                        fighter.pushbox().w(),
                        fighter.pushbox().bottom());
        assertThat(new MoveSet(fighter).stance(Stance.CROUCH).at(1).pushbox()).isEqualTo(low);
        assertThat(crouch.asPlayed(fighter).frames().get(0).pushbox()).isEqualTo(low);
    }

    @Test
    void aPostureStaysOnTheArtWhenTheOriginMoves() {
        EditState idle = on(MONK.fighter(), "idle", 0).selecting(List.of(Item.ORIGIN));
        EditState moved = ItemEdits.reshape(idle, place -> place.moved(4, -2));

        assertThat(moved.animation().origin()).isNotEqualTo(idle.animation().origin());
        assertThat(Postures.hurtboxesIn(moved.fighter(), PostureEdits.of(moved), moved.animation()))
                .isEqualTo(idle.frame().hurtboxes());
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void oneBoxForEachPostureNeverChangesItsSize(boolean forAnActionGame) {
        Fighter fighter =
                (forAnActionGame ? Drafting.startedFor(MONK, GameKind.HERO) : drafted(BodyStyle.ONE)).fighter();

        assertThat(fighter.postures()).hasSize(4);

        assertThat(frames(fighter)).allSatisfy(frame -> {
            Rect postures =
                    Postures.named(fighter, frame.posture()).hurtboxes().get(0).bounds();
            assertThat(frame.hurtboxes())
                    .singleElement()
                    .matches(box ->
                            box.bounds().w() == postures.w() && box.bounds().h() == postures.h());
        });
    }

    @Test
    void anEditOfAPostureReachesItsFramesAloneAndOutlastsANewDraft() {
        Fighter loose = PostureEdits.cutLoose(on(MONK.fighter(), "walk", 3)).fighter();
        Fighter edited = withHeadRaised(on(loose, "jab", 1)).fighter();
        List<Frame> before = frames(loose);

        assertThat(before).extracting(Frame::posture).contains("standing", "crouching", "");
        for (int i = 0; i < before.size(); i++) {
            assertThat(part(before.get(i), "head").y()
                            - part(frames(edited).get(i), "head").y())
                    .isEqualTo(before.get(i).posture().equals("standing") ? 3 : 0);
            assertThat(part(frames(edited).get(i), "legs")).isEqualTo(part(before.get(i), "legs"));
        }
        assertThat(frames(Drafting.redraft(MONK.with(edited), Progress.NONE).fighter()))
                .extracting(Frame::hurtboxes)
                .isEqualTo(frames(edited).stream().map(Frame::hurtboxes).toList());
    }

    @Test
    void aFrameThatIsPutBackFollowsAgain() {
        EditState loose = PostureEdits.cutLoose(on(MONK.fighter(), "crouch", 0));
        EditState back = PostureEdits.follow(loose, PostureEdits.nearest(loose));

        assertThat(back.frame().posture()).isEqualTo("crouching");
        assertThat(part(withHeadRaised(back).frame(), "head").h())
                .isEqualTo(part(back.frame(), "head").h() + 3);
    }

    @Test
    void aPartThatIsAddedRemovedOrRenamedIsSoOnEveryFrameOfThePosture() {
        EditState idle = on(MONK.fighter(), "idle", 0);
        EditState changed = PostureEdits.lifted(
                idle,
                idle.withFrames(frame -> frame.correctBoxes(
                        BoxKind.HURT,
                        List.of(
                                frame.hurtboxes().get(0),
                                frame.hurtboxes().get(1),
                                Box.of(new Rect(5, 5, 9, 9)).withId(9)))));
        Fighter named = PostureEdits.named(changed, Parts.named(changed.frame().hurtboxes(), "part"), "tail")
                .fighter();

        for (Fighter fighter :
                List.of(named, Drafting.redraft(MONK.with(named), Progress.NONE).fighter())) {
            assertThat(animation(fighter, "walk").frames())
                    .allSatisfy(frame -> assertThat(frame.hurtboxes())
                            .extracting(Box::name)
                            .containsExactly("body", "head", "tail"));
        }
    }

    @Test
    void aRenamedPartStillMovesWithItsDrawingInANewDraft() {
        EditState idle = on(MONK.fighter(), "idle", 0);
        Fighter named = PostureEdits.named(idle, Parts.named(idle.frame().hurtboxes(), "head"), "skull")
                .fighter();

        assertThat(frames(Drafting.redraft(MONK.with(named), Progress.NONE).fighter()))
                .extracting(Frame::hurtboxes)
                .isEqualTo(frames(named).stream().map(Frame::hurtboxes).toList());
    }

    @Test
    void aProjectStoresAPosturesBoxesOnceAndAnExportHasThemOnEveryFrame() throws IOException {
        Fighter fighter = withHeadRaised(on(MONK.fighter(), "idle", 0)).fighter();
        Path file = folder.resolve("monk.hitsmith");
        Files.write(file, ProjectJson.write(fighter, file).bytes());
        Path export = Files.write(
                folder.resolve("hitboxes.json"), HitboxesJson.write(fighter).bytes());

        assertThat(ProjectJson.read(file, warning -> {}).animations()).isEqualTo(fighter.animations());
        assertThat(JsonFile.read(file)
                        .get("animations")
                        .get("idle")
                        .get("frames")
                        .items())
                .noneMatch(frame -> frame.get("hurtboxes").present());
        assertThat(export).content().doesNotContain("posture");
        assertThat(frames(HitboxesJson.read(JsonFile.read(export), warning -> {})))
                .extracting(frame -> part(frame, "head"))
                .isEqualTo(frames(fighter).stream()
                        .map(frame -> part(frame, "head"))
                        .toList());
    }

    @Test
    void anAttackThatIsNamedForItsPostureDoesNotLoop() {
        assertThat(Stream.of("attack_standing_lp", "run_slash", "standing", "spin_attack_loop")
                        .map(Names::loops))
                .containsExactly(false, false, true, true);
    }

    @Test
    void aReleasedProjectGetsNoPosturesFromANewDraft() {
        Fighter redrafted = Drafting.redraft(Drafting.released(Drawings.released("monk")), Progress.NONE)
                .fighter();

        assertThat(redrafted.postures()).isEmpty();
        assertThat(frames(redrafted))
                .flatExtracting(Frame::hurtboxes)
                .isNotEmpty()
                .allMatch(box -> box.name().isEmpty());
    }

    @Test
    void aClickOnASecondBlowKeepsTheFirstAndTheNextReadingDoesNot() {
        Project project = Drawings.open(Drawings.strip(folder, "punch", 0, 22, 3, 0, 8, 0), Slicing.AUTO);
        Frame first = project.fighter().animations().get(0).frames().get(1);
        Project one = project.with(project.fighter()
                .withAnimation(0, punch -> punch.withFrame(4, frame -> frame.withActive(false))));

        List<Clicks.Reading> readings = new Clicks(one, 0, 4, new Point(40, 31)).readings();

        List<Frame> both = readings.get(0).fighter().animations().get(0).frames();
        assertThat(both)
                .extracting(Frame::hitNumbers)
                .containsExactly(Set.of(), Set.of(1), Set.of(), Set.of(), Set.of(2), Set.of());
        assertThat(both.get(1).hitboxes()).isEqualTo(first.hitboxes());
        assertThat(both.get(4).hitboxes()).allMatch(box -> box.bounds().x() >= Drawings.BODY.right() - 4);
        assertThat(readings.get(1).fighter().animations().get(0).frames())
                .extracting(Frame::strikes)
                .containsExactly(false, false, false, false, true, false);
    }
}
