package hitsmith.art;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import hitsmith.Drawings;
import hitsmith.Fighters;
import hitsmith.art.clip.Art;
import hitsmith.art.clip.Cel;
import hitsmith.art.clip.Clip;
import hitsmith.art.clip.StoredFrames;
import hitsmith.art.clip.Tag;
import hitsmith.art.image.Bitmap;
import hitsmith.art.image.Sprite;
import hitsmith.check.Checker;
import hitsmith.check.Finding;
import hitsmith.combat.Exchange;
import hitsmith.combat.MoveSet;
import hitsmith.combat.Scenario;
import hitsmith.edit.AnimationEdits;
import hitsmith.edit.EditState;
import hitsmith.edit.Selection;
import hitsmith.io.Progress;
import hitsmith.model.Animation;
import hitsmith.model.Box;
import hitsmith.model.BoxKind;
import hitsmith.model.DraftSettings;
import hitsmith.model.Fighter;
import hitsmith.model.Frame;
import hitsmith.model.Guard;
import hitsmith.model.Heading;
import hitsmith.model.Hit;
import hitsmith.model.Stance;
import hitsmith.model.geometry.Rect;
import hitsmith.model.source.Grid;
import hitsmith.model.source.Slicing;
import hitsmith.model.trial.Dummy;
import hitsmith.project.Project;
import hitsmith.project.art.ArtImport;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Art as it lies in real games' projects. */
class RealGamesTest {
    @TempDir
    Path folder;

    private Path air(String text) throws IOException {
        Path air = ArtFiles.make(folder, "hero.air");
        String frame = Files.readAllLines(air).stream()
                .filter(line -> line.matches("\\s*\\d+\\s*,.*"))
                .findFirst()
                .orElseThrow()
                .replaceFirst("^\\s*(\\d+\\s*,\\s*\\d+).*", "$1");
        return Files.writeString(air, text.replace("@", frame).replace('|', '\n'));
    }

    private static Fighter opened(Path art) {
        return Drawings.open(art, Slicing.AUTO).fighter();
    }

    @Test
    void linesThatIkemenForgivesAreReadAsItReadsThem() throws IOException {
        Art art = ArtFiles.read(
                air("[Begin Action 200]|Clsn1: 1|Clsn1[0] = 1,-9,5,-1|Clsn1[1] = 1,-9,50,-1|@, ,, 3|@, 0,0|@, 0,0, 6"));

        assertThat(art.clips().get(0).cels()).extracting(Cel::millis).containsExactly(50.0, 100.0);
        assertThat(art.clips().get(0).cels().get(0).boxes().get(BoxKind.HIT)).hasSize(1);
        assertThat(art.warnings()).singleElement().asString().endsWith("4, 6");
    }

    @Test
    void aDefGivesStancesByNumberAndHitsFromItsStates() throws IOException {
        air(
                "; GUARDSTART (stand)|[Begin Action 120]|@,0,0,3|[Begin Action 0]|@,0,0,3|[Begin Action 900]|Clsn1: 1|Clsn1[0] = 1,-9,5,-1|@,0,0,3");
        Files.writeString(
                folder.resolve("hero.cns"),
                "[Statedef 900]\ntype = A\nanim = 900\n[State 900, 1]\ntype = HitDef\ndamage = 23, 2\nguardflag = HA\npausetime = 7, 9\nground.hittime = 11 ; ticks\n");

        Fighter fighter = opened(Files.writeString(
                folder.resolve("hero.def"), "[Files]\nsprite = hero.sff\nanim = \"hero.air\"\nst = hero.cns\n"));

        Animation attack = fighter.animations().get(2);
        assertThat(fighter.stance(Stance.IDLE)).isEqualTo(1);
        assertThat(List.of(attack.air(), attack.loop())).containsExactly(true, false);
        assertThat(attack.hit(1))
                .isEqualTo(Hit.standard(1)
                        .withDamage(23)
                        .withChip(2)
                        .withGuard(Guard.HIGH)
                        .withHitstop(7)
                        .withHitstun(11)
                        .withBlockstun(11));
    }

    @Test
    void aTwinStripIsItsAttacksHitboxesAndOthersAreNoAttacks() {
        Rect painted = new Rect(40, 28, 12, 8);
        Bitmap twin = new Bitmap(Drawings.CELL, Drawings.CELL);
        twin.fill(painted, 0xffff0000);
        Drawings.strip(folder, "punch", 1, 20, 2);
        Drawings.row(
                folder.resolve("punchHB_strip3.png"),
                List.of(Sprite.empty(64, 64), Sprite.of(twin), Sprite.empty(64, 64)));
        Drawings.strip(folder, "wave", 3, 21, 4);

        Fighter fighter = ArtImport.create(List.of(folder), Slicing.AUTO, DraftSettings.STANDARD, Progress.NONE)
                .fighter();

        assertThat(fighter.names()).containsExactly("punch", "wave");
        assertThat(fighter.animations().get(0).frames())
                .extracting(frame -> Box.shapes(frame.live(BoxKind.HIT)))
                .containsExactly(List.of(), List.of(painted), List.of());
        assertThat(fighter.animations().get(1).strikes()).isFalse();
    }

    @Test
    void anEffectDoesNotTakeTheFightersName() {
        Drawings.strip(folder, "walk", 1, 2);
        Drawings.strip(folder.resolve("effects"), "walk", 3, 4, 5);
        Drawings.strip(folder.resolve("effects"), "dust", 6, 7);

        assertThat(ArtFiles.read(folder).clips())
                .extracting(Clip::name, clip -> clip.cels().size())
                .contains(tuple("walk", 2), tuple("effects walk", 3));
    }

    @Test
    void aTagWithinAnotherPlaysAsOftenAsItSays() {
        List<Cel> cels = IntStream.range(0, 4)
                .mapToObj(i -> Cel.timed(Drawings.pose(i), i))
                .toList();
        StoredFrames frames = new StoredFrames(cels, Collections.nCopies(4, List.of()));

        assertThat(frames.clips(
                                List.of(
                                        new Tag("attack", 0, 3, false, false, 0),
                                        new Tag("spin", 1, 2, false, false, 3)),
                                "hero")
                        .get(0)
                        .cels())
                .extracting(cel -> (int) cel.millis())
                .containsExactly(0, 1, 2, 1, 2, 1, 2, 3);
        assertThat(frames.clips(List.of(new Tag("Loop", 0, 3, false, false, 0)), "walk"))
                .extracting(Clip::name)
                .containsExactly("walk");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "GetPunch",
                "hurt_by_kick",
                "knockdown",
                "KnockBack",
                "spr_player_roll",
                "Hero_Light_Run",
                "death",
                "jump"
            })
    void theseAreNoAttacksAndARenameWithdrawsTheDraft(String name) {
        EditState work = new EditState(Fighters.with(Fighters.jab()), Selection.of(1, 0));

        assertThat(AnimationEdits.rename(work, name).animation().strikes()).isFalse();
        assertThat(AnimationEdits.rename(work.withAnimation(jab -> jab.withFrame(1, Frame::accepted)), name)
                        .animation()
                        .strikes())
                .isTrue();
    }

    @Test
    void aSideOnFighterMayWalkToTheBackAndTheFront() {
        assertThat(Heading.suggestAbove(List.of("idle", "walk_back", "walk_front", "crouch")))
                .isFalse();
        assertThat(Heading.suggestAbove(List.of("idle_back", "idle_front", "walk_back", "walk_front")))
                .isTrue();
    }

    @Test
    void animationsWithNoHurtboxAreOneFinding() {
        Frame bare = Frame.blank(Frame.NO_DRAWING, 3);
        Project project =
                Project.withoutArt(Fighters.with(Fighters.move("a", bare, bare), Fighters.move("b", bare, bare)));

        List<Finding> findings = Checker.check(project, Progress.NONE);

        assertThat(findings)
                .singleElement()
                .extracting(Finding::message)
                .asString()
                .contains("1 other animation");
        assertThat(Checker.check(project.with(findings.get(0).dismissedIn(project.fighter())), Progress.NONE))
                .isEmpty();
    }

    @Test
    void aGamesFolderOffersEachOfItsCharacters() throws IOException {
        Files.copy(ArtFiles.make(folder, "hero.tscn"), folder.resolve("slime.tscn"));
        ArtFiles.write(folder.resolve("menu.tscn"), "[gd_scene format=3]\n[node name=\"Menu\" type=\"Control\"]\n");
        ArtFiles.write(folder.resolve("project.godot"), "config_version=5\n");

        assertThat(GameCharacters.in(folder))
                .extracting(GameCharacters.Found::name)
                .containsExactly("hero.tscn", "slime.tscn");
    }

    @Test
    void aGameMakerProjectOffersItsSpritesByWhoseTheyAre() {
        Stream.of("spr_hero_run", "spr_hero_idle", "sSlimeHop")
                .forEach(name -> ArtFiles.write(folder.resolve("sprites/" + name + "/" + name + ".yy"), "{}"));
        assertThat(GameCharacters.in(ArtFiles.write(folder.resolve("game.yyp"), "{}")))
                .extracting(GameCharacters.Found::name)
                .containsExactly("hero (2 sprites)", "slime (1 sprite)");
    }

    @Test
    void aSheetThatWasExportedBesideItsSourceIsNotReadAgain() throws IOException {
        ArtFiles.make(folder, "hero.piskel");
        Files.move(folder.resolve("hero.png"), folder.resolve("hero-Sheet.png"));
        assertThat(ArtFiles.read(folder).ownClips()).hasSize(1);
    }

    @Test
    void aMugenHitReachesAsFarAsInIkemen() throws IOException {
        MoveSet moves = new MoveSet(
                opened(
                        air(
                                "[Begin Action 0]|Clsn2Default: 1|Clsn2[0] = -10,0,10,-50|@,0,0,7|[Begin Action 200]|@,0,0,3|Clsn1: 1|Clsn1[0] = 10,-40,40,-30|@,0,0,3")));
        assertThat(Stream.of(50, 51)
                        .map(distance -> Exchange.run(Scenario.of(moves, 1, moves, Dummy.STANDS, distance))
                                .contacts()
                                .size()))
                .containsExactly(1, 0);
    }

    @Test
    void aSheetWithAColumnForEachDirectionIsCutDownwardUnlessTold() {
        List<List<Sprite>> rows = IntStream.range(0, 3)
                .mapToObj(step -> {
                    Sprite side = Drawings.pose(20 + step).placed(64, 64, 5, 0);
                    return List.of(
                            Drawings.recoloured(Drawings.pose(step)),
                            Drawings.pose(step).upsideDown(),
                            side.mirrored(),
                            side);
                })
                .toList();
        Path sheet = Drawings.write(folder.resolve("hero.png"), Drawings.sheet(rows, Grid.of(64, 64)));

        assertThat(opened(sheet).animations()).hasSize(4);
        assertThat(opened(sheet).sources().get(0).slicing().layout()).isEqualTo(Slicing.Layout.COLUMNS);
        assertThat(Drawings.open(sheet, Slicing.AUTO.withLayout(Slicing.Layout.ROWS))
                        .fighter()
                        .animations())
                .hasSize(3);
    }
}
