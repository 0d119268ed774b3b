package hitsmith.art;

import static hitsmith.art.ArtFiles.read;
import static hitsmith.art.ArtFiles.write;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hitsmith.Drawings;
import hitsmith.Fighters;
import hitsmith.art.clip.Clip;
import hitsmith.art.clip.ScenePart;
import hitsmith.art.image.Sprite;
import hitsmith.io.FileProblem;
import hitsmith.io.Progress;
import hitsmith.model.Animation;
import hitsmith.model.Box;
import hitsmith.model.BoxKind;
import hitsmith.model.DraftSettings;
import hitsmith.model.Facing;
import hitsmith.model.Fighter;
import hitsmith.model.Frame;
import hitsmith.model.Provenance;
import hitsmith.model.geometry.Point;
import hitsmith.model.geometry.Rect;
import hitsmith.model.geometry.Shape;
import hitsmith.model.source.ArtSource;
import hitsmith.model.source.NodeRole;
import hitsmith.model.source.Slicing;
import hitsmith.project.Project;
import hitsmith.project.art.ArtImport;
import hitsmith.project.art.ArtWarnings;
import hitsmith.project.art.Reread;
import hitsmith.project.store.ProjectOpener;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Variations on one scene, whose fist is out on its second frame. */
class GodotSceneTest {
    @TempDir
    Path folder;

    private static final Rect FIST = new Rect(36, 30, 10, 4);
    private static final String FRAME_KEYS = "(0, 0.1, 0.2), \"update\": 1, \"values\": [0, 1, 2]";
    private static final String LIBRARY = "[sub_resource type=\"AnimationLibrary\"";

    /** Takes pairs of what to replace, and with what. */
    private Path scene(String... changes) throws IOException {
        Path file = ArtFiles.make(folder, "hero.tscn");
        String text = Files.readString(file);
        for (int i = 0; i < changes.length; i += 2) {
            assertThat(text).contains(changes[i]);
            text = text.replace(changes[i], changes[i + 1].replace('\'', '"'));
        }
        return write(file, text);
    }

    private Path tracked(String type, String path, String keys) throws IOException {
        return scene(
                LIBRARY,
                "tracks/2/type = '" + type + "'\ntracks/2/path = NodePath('" + path + "')\ntracks/2/keys = {" + keys
                        + "}\n" + LIBRARY);
    }

    private Path user(String name, String other, String nodes) {
        return write(
                folder.resolve(name),
                ("[gd_scene format=3]\n[ext_resource type='PackedScene' path='res://" + other + "' id='1']\n" + nodes)
                        .replace('\'', '"'));
    }

    private static Clip clip(Path scene) {
        return read(scene).clips().get(0);
    }

    private static List<Shape> hits(Path scene) {
        return clip(scene).cels().stream()
                .flatMap(cel -> cel.boxes().getOrDefault(BoxKind.HIT, List.of()).stream())
                .toList();
    }

    private static String warnings(Path scene) {
        return read(scene).warnings().toString();
    }

    @Test
    void anInheritedSceneOverridesItsBaseAndSurvivesDamage() throws IOException {
        Path base = scene();
        Path heir = user(
                "heir.tscn",
                "hero.tscn",
                "[node name='Heir' instance=ExtResource('1')]\n[node name='HitBox' parent='.']\nposition = Vector2(12, 0)\n");
        assertThat(hits(heir)).containsExactly(FIST.moved(2, 0));
        assertThat(read(folder).clips()).hasSize(2);
        Damage.isReadOrRefused(heir, heir);
        Damage.isReadOrRefused(heir, base);
    }

    @Test
    void anInstancedSceneIsReadAndOneThatHoldsItselfIsRefused() throws IOException {
        scene();
        String nodes = "[node name='Top' type='Node2D']\n[node name='Hero' parent='.' instance=ExtResource('1')]\n";
        assertThat(hits(user("top.tscn", "hero.tscn", nodes))).containsExactly(FIST);
        assertThatThrownBy(() -> read(user("top.tscn", "top.tscn", nodes)))
                .isInstanceOf(FileProblem.class)
                .hasMessageContaining("holds itself");
    }

    @Test
    void aMovedImageIsFoundByItsUid() throws IOException {
        Path file = scene("path=\"res://hero.png\"", "uid='uid://b7' path='res://gone.png'");
        write(folder.resolve("project.godot"), "config_version=5\n");
        write(folder.resolve("hero.png.import"), "[remap]\nuid=\"uid://b7\"\n");
        assertThat(Drawings.prints(clip(file))).isEqualTo(Drawings.prints(ArtFiles.PUNCH));
    }

    @Test
    void uniqueNamesCanvasTexturesAndListedLibrariesAreFollowed() throws IOException {
        Path file = scene(
                "Sprite2D:frame",
                "%Sprite2D:frame",
                "texture = ExtResource(\"1_a\")",
                "unique_name_in_owner = true\ntexture = SubResource('lit')",
                LIBRARY,
                "[sub_resource type='CanvasTexture' id='lit']\ndiffuse_texture = ExtResource('1_a')\n" + LIBRARY,
                "libraries = {&\"\": SubResource(\"all\")}",
                "libraries/ = SubResource('all')");
        assertThat(Drawings.prints(clip(file))).isEqualTo(Drawings.prints(ArtFiles.PUNCH));
    }

    @ParameterizedTest
    @CsvSource({"2, 100", "3, 50"})
    void aContinuousTrackShowsTheFramesBetweenItsKeys(int format, long first) throws IOException {
        Path file = scene(
                "format=3",
                "format=" + format,
                FRAME_KEYS,
                "(0, 0.2), 'update': 0, 'values': [0, 2]",
                "HitBox/Shape:disabled",
                "Other:visible");
        assertThat(Drawings.prints(clip(file))).isEqualTo(Drawings.prints(ArtFiles.PUNCH));
        assertThat(Math.round(clip(file).cels().get(0).millis())).isEqualTo(first);
        Damage.isReadOrRefused(file, file);
    }

    @Test
    void thePlayersSpeedScalesTheTiming() throws IOException {
        assertThat(clip(scene("libraries =", "speed_scale = 2.0\nlibraries =")).cels())
                .extracting(cel -> Math.round(cel.millis()))
                .containsExactly(50L, 50L, 50L);
    }

    @Test
    void aNegativeScaleMirrorsTheSprite() throws IOException {
        assertThat(Drawings.prints(clip(scene("hframes = 3", "hframes = 3\nscale = Vector2(-1, 1)"))))
                .isEqualTo(Drawings.prints(
                        ArtFiles.PUNCH.stream().map(Sprite::mirrored).toList()));
    }

    @Test
    void aHitboxThatTheAttackSwitchesOffIsOffUntilItsFirstKey() throws IOException {
        assertThat(hits(scene("disabled = true\n", ""))).containsExactly(FIST);
    }

    @Test
    void aShapesSizeAndOneAxisOfItsPlaceCanBeKeyed() throws IOException {
        String key = "'times': [0], 'update': 1, 'values': ";
        assertThat(hits(tracked("value", "HitBox/Shape:shape:size", key + "[Vector2(20, 4)]")))
                .containsExactly(new Rect(31, 30, 20, 4));
        assertThat(hits(tracked("value", "HitBox:position:x", key + "[13.0]"))).containsExactly(FIST.moved(3, 0));
    }

    @Test
    void aSlidingShapeIsWhereItIsAsEachFrameStarts() throws IOException {
        Path file = tracked(
                "value",
                "HitBox:position",
                "'times': [0, 0.2], 'update': 0, 'values': [Vector2(10, 0), Vector2(18, 0)]");
        assertThat(hits(file)).containsExactly(FIST.moved(4, 0));
        assertThat(warnings(file)).contains("slides");
    }

    @Test
    void aPolygonIsTheRectangleAroundIt() throws IOException {
        Path file = scene(
                "\"Shape\" type=\"CollisionShape2D\"",
                "'Shape' type='CollisionPolygon2D'",
                "shape = SubResource(\"fist\")",
                "polygon = PackedVector2Array(-5, -2, 5, 0, -5, 2)");
        assertThat(hits(file)).containsExactly(FIST);
        assertThat(warnings(file)).contains("is a polygon");
        Damage.isReadOrRefused(file, file);
    }

    @Test
    void anAreaThatIsNamedLikeAnAttackIsAHitbox() throws IOException {
        assertThat(hits(scene("HitBox", "PunchArea"))).containsExactly(FIST);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "length = 0.3; loop_mode = 2; back and forth",
                "[0, 1, 2]; [0, 1, 7]; outside its sheet",
                "position = Vector2(5, -24); rotation = 0.5; drawn upright",
                "position = Vector2(10, 0); rotation = 0.5; upright rectangle",
                "RectangleShape2D; SegmentShape2D; which a box cannot be"
            })
    void whatCannotBeShownIsWarnedOf(String from, String to, String warning) throws IOException {
        assertThat(warnings(scene(from, to))).contains(warning);
    }

    @Test
    void aBezierTrackIsWarnedOf() throws IOException {
        assertThat(warnings(tracked("bezier", "HitBox:position:x", ""))).contains("Bezier");
    }

    @Test
    void anAnimatedSpriteKeepsItsOwnTimingAndSurvivesDamage() throws IOException {
        ArtFiles.make(folder, "hero.tres");
        Path file = user(
                "own.tscn",
                "hero.tres",
                "[node name='Hero' type='AnimatedSprite2D']\nsprite_frames = ExtResource('1')\nspeed_scale = 2.0\n");
        assertThat(Drawings.prints(clip(file))).isEqualTo(Drawings.prints(ArtFiles.PUNCH));
        assertThat(clip(file).cels())
                .extracting(cel -> Math.round(cel.millis()))
                .containsOnly(50L);
        Damage.isReadOrRefused(file, folder.resolve("hero.tres"));
    }

    private static Fighter opened(Path scene) {
        return Drawings.open(scene, Slicing.AUTO).fighter();
    }

    @Test
    void aMissingTextureIsAnError() throws IOException {
        Path scene = scene("texture = ", "normal_map = ");

        assertThatThrownBy(() -> read(scene)).hasMessageContainingAll("hero.tscn", "has no texture");
    }

    @ParameterizedTest
    @ValueSource(strings = {"DamageEmitter", "Sword", "WeaponArea"})
    void anAreaIsKnownByOtherWordsToo(String name) throws IOException {
        assertThat(hits(scene("HitBox", name))).containsExactly(FIST);
    }

    @Test
    void aHurtboxThatOnlyAttacksSwitchOnDealsTheDamage() throws IOException {
        assertThat(hits(scene("HitBox", "HurtBox"))).containsExactly(FIST);
    }

    @Test
    void aCallBecomesAnEventOnItsDrawing() throws IOException {
        Fighter fighter = opened(tracked(
                "method", ".", "'times': PackedFloat32Array(0.15), 'values': [{'args': [], 'method': &'_shake'}]"));

        assertThat(fighter.animations().get(0).frames())
                .extracting(frame -> frame.lanes().events())
                .containsExactly(List.of(), List.of("shake"), List.of());
    }

    @Test
    void aKeyedFlagBecomesALane() throws IOException {
        Fighter fighter = opened(tracked(
                "value",
                ".:is_invincible",
                "'times': PackedFloat32Array(0.1, 0.2), 'update': 1, 'values': [true, false]"));

        assertThat(fighter.animations().get(0).frames())
                .extracting(frame -> frame.lanes().invulnerable())
                .containsExactly(false, true, false);
    }

    @Test
    void rolesAreStoredAndCanBeChangedWithNoWorkLost() throws IOException {
        Project project = Drawings.open(
                tracked(
                        "method",
                        ".",
                        "'times': PackedFloat32Array(0.15), 'values': [{'args': [], 'method': &'shake'}]"),
                Slicing.AUTO);
        Map<String, NodeRole> stored =
                project.fighter().sources().get(0).slicing().nodes();
        assertThat(stored).containsEntry("HitBox/Shape", NodeRole.HIT);
        Rect mine = new Rect(1, 2, 3, 4);
        Project worked = project.with(project.fighter()
                .withAnimation(
                        0,
                        one -> one.withFrame(
                                1,
                                frame -> frame.correctBoxes(BoxKind.HURT, List.of(Box.of(mine)))
                                        .withLanes(lanes -> lanes.withEvents(List.of("shake", "mine"))))));

        Project changed = Reread.of(
                worked,
                0,
                Map.of("HitBox/Shape", NodeRole.parse("kind:grab"), ".:shake()", NodeRole.NONE),
                Progress.NONE);

        Frame frame = changed.fighter().animations().get(0).frames().get(1);
        assertThat(Box.shapes(frame.hurtboxes())).containsExactly(mine);
        assertThat(frame.lanes().events()).containsExactly("mine");
        assertThat(frame.boxSet(BoxKind.HIT).provenance()).isEqualTo(Provenance.DRAFTED);
        assertThat(Box.shapes(frame.boxes(changed.fighter().kinds().get(0)))).containsExactly(FIST);

        Frame back = Reread.of(changed, 0, stored, Progress.NONE)
                .fighter()
                .animations()
                .get(0)
                .frames()
                .get(1);
        assertThat(Box.shapes(back.live(BoxKind.HIT))).containsExactly(FIST);
        assertThat(back.content().ownBoxes()).isEmpty();
    }

    @Test
    void aProjectFromBeforeRolesGainsNoBoxesByBeingOpened() throws IOException {
        Project drafted = Drawings.open(scene(), Slicing.AUTO.withNodes(Map.of("HitBox/Shape", NodeRole.NONE)));
        ArtSource source = drafted.fighter().sources().get(0);
        Path file = Fighters.save(
                        drafted.fighter()
                                .withSource(0, source.withSlicing(Slicing.AUTO).withReaderVersion(2)),
                        folder.resolve("old.hitsmith"))
                .path();

        assertThat(ProjectOpener.openProject(file, Progress.NONE)
                        .project()
                        .fighter()
                        .animations())
                .isEqualTo(drafted.fighter().animations());
    }

    @Test
    void aPartThatIsLeftOutIsNamedUntilAPersonHasSeenIt() throws IOException {
        Path file = scene("HitBox", "Sensor");
        assertThat(ArtWarnings.leftOut(Drawings.open(file, Slicing.AUTO)))
                .singleElement()
                .asString()
                .contains("left out: 'Sensor/Shape'");
        assertThat(ArtWarnings.leftOut(
                        Drawings.open(file, Slicing.AUTO.withNodes(Map.of("Sensor/Shape", NodeRole.NONE)))))
                .isEmpty();
    }

    @Test
    void aHitboxThatOnlyAScriptSwitchesGoesOnTheDraftedActiveFrames() throws IOException {
        Animation punch = ArtImport.create(
                        List.of(scene("HitBox/Shape:disabled", "Other:visible")),
                        Slicing.AUTO,
                        DraftSettings.STANDARD,
                        Progress.NONE)
                .fighter()
                .animations()
                .get(0);
        assertThat(punch.frames())
                .extracting(frame -> Box.shapes(frame.live(BoxKind.HIT)))
                .containsExactly(List.of(), List.of(FIST), List.of());
    }

    @Test
    void aContactHitIsAlwaysOnAndReachesPastTheDraftedPushbox() throws IOException {
        Fighter slime = Drawings.open(
                        scene(
                                "HitBox/Shape:disabled",
                                "Other:visible",
                                "disabled = true",
                                "",
                                "punch",
                                "idle",
                                "Vector2(10, 0)",
                                "Vector2(0, 0)"),
                        Slicing.AUTO)
                .fighter();
        Animation idle = slime.animations().get(0);
        assertThat(idle.frames()).allMatch(Frame::strikes);
        assertThat(slime.pushboxIn(idle).right())
                .isLessThan(idle.frames().get(0).hitboxes().get(0).bounds().right());
    }

    @Test
    void aFighterFacesTheSideThatItsOwnHitboxesAreOn() throws IOException {
        assertThat(Drawings.open(scene("Vector2(10, 0)", "Vector2(-30, 0)"), Slicing.AUTO)
                        .fighter()
                        .artFacing())
                .isEqualTo(Facing.LEFT);
    }

    @Test
    void leavingASpriteOutKeepsItsAnimationsThatHaveAnyWork() throws IOException {
        ArtFiles.make(folder, "hero.tres");
        Path file = write(
                folder.resolve("two.tscn"),
                Files.readString(
                                scene(
                                        "punch",
                                        "kick",
                                        "[sub_resource type=\"RectangleShape2D\"",
                                        "[ext_resource type='SpriteFrames' path='res://hero.tres' id='9']\n[sub_resource type='RectangleShape2D'"))
                        + "\n[node name=\"Spare\" type=\"AnimatedSprite2D\" parent=\".\"]\nsprite_frames = ExtResource(\"9\")\n");
        Project both = Drawings.open(file, Slicing.AUTO.withNodes(Map.of("Spare", NodeRole.SPRITE)));
        Function<UnaryOperator<Animation>, Integer> left = edit -> Reread.of(
                        both.with(both.fighter().withAnimation(1, edit)),
                        0,
                        Map.of("Spare", NodeRole.NONE),
                        Progress.NONE)
                .fighter()
                .animations()
                .size();

        assertThat(left.apply(same -> same)).isEqualTo(1);
        assertThat(Stream.<UnaryOperator<Animation>>of(
                                one -> one.withName("jab"),
                                one -> one.withLoop(!one.loop()),
                                one -> one.withAir(true),
                                one -> one.correctOrigin(new Point(3, 3)),
                                one -> one.withPushbox(FIST),
                                one -> one.withFrames(one.frames().subList(1, 3)))
                        .map(left))
                .containsOnly(2);
    }

    @Test
    void aCorrectedHitboxStaysOnWhenTheSceneIsReadAgain() throws IOException {
        Project read = Drawings.open(
                tracked("method", ".", "'times': PackedFloat32Array(0), 'values': [{'method': &'dust', 'args': []}]"),
                Slicing.AUTO);
        Project worked = read.with(read.fighter()
                .withAnimation(
                        0,
                        punch -> punch.withFrame(
                                1,
                                frame -> frame.withBoxes(
                                        BoxKind.HIT, List.of(Box.of(FIST.moved(1, 0))), Provenance.CORRECTED))));

        for (Map<String, NodeRole> roles :
                List.of(Map.of(".:dust()", NodeRole.NONE), Map.of("HitBox/Shape", NodeRole.NONE))) {
            assertThat(Box.shapes(Reread.of(worked, 0, roles, Progress.NONE)
                            .fighter()
                            .animations()
                            .get(0)
                            .frames()
                            .get(1)
                            .live(BoxKind.HIT)))
                    .containsExactly(FIST.moved(1, 0));
        }
    }

    @Test
    void callsThatOpenAndCloseAWindowAreALane() throws IOException {
        Path file = tracked(
                "method",
                ".",
                "'times': PackedFloat32Array(0.1, 0.2), 'values': [{'method': &'start_iframes', 'args': []}, {'method': &'end_iframes', 'args': []}]");
        assertThat(clip(file).cels())
                .extracting(cel -> cel.lanes().invulnerable())
                .containsExactly(false, true, false);
        assertThat(ArtReader.read(
                                List.of(file),
                                Slicing.AUTO.withNodes(Map.of(
                                        "start_iframes()",
                                        NodeRole.NONE,
                                        ".:start_iframes()",
                                        NodeRole.parse("cancel:kick"))),
                                Progress.NONE)
                        .warnings()
                        .toString())
                .contains("Did you mean '.:start_iframes()'", "cancels into no animation");
    }

    @Test
    void theOneAreaThatWaitsToBeSwitchedOnIsAnAttackersHitbox() throws IOException {
        assertThat(read(scene("HitBox/Shape:disabled", "Other:visible", "HitBox", "Tongue"))
                        .parts())
                .filteredOn(part -> part.path().equals("Tongue/Shape"))
                .extracting(ScenePart::role)
                .containsExactly(NodeRole.HIT);
    }
}
