package hitsmith.art;

import static hitsmith.art.ArtFiles.PUNCH;
import static hitsmith.art.ArtFiles.each;
import static hitsmith.art.ArtFiles.read;
import static hitsmith.art.ArtFiles.write;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hitsmith.Drawings;
import hitsmith.art.clip.Art;
import hitsmith.art.clip.Cel;
import hitsmith.art.clip.Clip;
import hitsmith.io.FileProblem;
import hitsmith.model.BoxKind;
import hitsmith.model.Timing;
import hitsmith.model.geometry.Point;
import hitsmith.model.geometry.Rect;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Clips that lie in a Unity project, apart from their sprites. */
class UnityClipTest {
    private static final String GUID = "ab12".repeat(8);
    private static final List<String> IDS = List.of("21300000", "-7723456789012345671", "21300004");

    @TempDir
    Path project;

    private Path meta;

    @BeforeEach
    void sheet() {
        Drawings.row(project.resolve("Assets/Art/Hero/hero.png"), PUNCH);
        slice("internalID");
    }

    private void slice(String idsIn) {
        String before = switch (idsIn) {
            case "fileIDToRecycleName" ->
                "  fileIDToRecycleName:\n" + each("", i -> "    " + IDS.get(i) + ": hero_" + i + "\n");
            case "internalIDToNameTable" ->
                "  internalIDToNameTable:\n"
                        + each("", i -> "  - first:\n      213: " + IDS.get(i) + "\n    second: hero_" + i + "\n");
            default -> "  internalIDToNameTable: []\n";
        };
        meta = write(
                project.resolve("Assets/Art/Hero/hero.png.meta"),
                "fileFormatVersion: 2\nguid: " + GUID + "\nTextureImporter:\n" + before
                        + "  spriteMode: 2\n  spriteSheet:\n    sprites:\n"
                        + each(
                                "",
                                i -> "    - name: hero_" + i + "\n      rect: {x: " + 64 * i
                                        + ", y: 0, width: 64, height: 64}\n      alignment: 7\n      internalID: "
                                        + (idsIn.equals("internalID") ? IDS.get(i) : "0") + "\n")
                        + (idsIn.equals("nameFileIdTable")
                                ? "    nameFileIdTable:\n" + each("", i -> "      hero_" + i + ": " + IDS.get(i) + "\n")
                                : ""));
    }

    private static String key(double time, int sprite) {
        return key(time, IDS.get(sprite) + ", guid: " + GUID + ", type: 3");
    }

    private static String key(double time, String reference) {
        return "    - time: " + (float) time + "\n      value: {fileID: " + reference + "}\n";
    }

    private static String curve(String object, String... keys) {
        return "  - curve:\n" + String.join("", keys) + "    attribute: m_Sprite\n    path: " + object + "\n";
    }

    private Path clip(String name, int rate, double stop, String... curves) {
        return write(
                project.resolve("Assets/Clips/Hero/" + name + ".anim"),
                "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n--- !u!74 &7400000\nAnimationClip:\n  m_PPtrCurves:\n"
                        + String.join("", curves) + "  m_SampleRate: " + rate
                        + "\n  m_AnimationClipSettings:\n    m_StopTime: " + (float) stop + "\n    m_LoopTime: 1\n");
    }

    private Path punch() {
        return clip("punch", 12, 7 / 12.0, curve("", key(0, 2), key(1 / 12.0, 1), key(4 / 12.0, 0), key(6 / 12.0, 0)));
    }

    private static int[] ticks(Clip clip) {
        return Timing.ticks(clip.cels().stream().mapToDouble(Cel::millis).toArray(), 60);
    }

    @ParameterizedTest
    @ValueSource(strings = {"fileIDToRecycleName", "internalIDToNameTable", "nameFileIdTable", "internalID"})
    void aClipGivesItsNameOrderTimingAndOrigin(String idsIn) {
        slice(idsIn);
        Art art = read(punch());
        Clip clip = art.clips().get(0);
        assertThat(art.warnings()).isEmpty();
        assertThat(clip.name()).isEqualTo("punch");
        assertThat(clip.cels())
                .extracting(cel -> cel.sprite().bounds())
                .containsExactly(
                        PUNCH.get(2).bounds(),
                        PUNCH.get(1).bounds(),
                        PUNCH.get(0).bounds());
        assertThat(ticks(clip)).containsExactly(5, 15, 15);
        assertThat(clip.origin()).isEqualTo(new Point(32, 64));
        assertThat(art.files()).contains(meta, meta.resolveSibling("hero.png"));
    }

    @Test
    void aFolderGivesItsClipsAndNotTheirSheetAgain() {
        punch();
        clip("wave", 24, 0, curve("", key(1 / 24.0, 0), key(3 / 24.0, 1)));
        write(project.resolve("Assets/Clips/fade.anim"), "AnimationClip:\n  m_PPtrCurves: []\n");
        Art art = read(project.resolve("Assets"));
        assertThat(art.warnings()).isEmpty();
        assertThat(art.clips()).extracting(Clip::name).containsExactly("punch", "wave");
        assertThat(art.clips()).extracting(Clip::loop).containsExactly(false, true);
        assertThat(ticks(art.clips().get(1))).containsExactly(8, 2);
    }

    @Test
    void imagesOfOneSpriteAreLinedUpAndFoundAgainAfterAMove() throws IOException {
        Stream.of(0, 1).forEach(i -> {
            Path image = project.resolve("Assets/Frames/" + i + ".png");
            Drawings.write(image, Drawings.pose(0).placed(100, 80, 10 * i, 0).whole());
            write(
                    image.resolveSibling(i + ".png.meta"),
                    "guid: f" + i + "\r\nTextureImporter:\r\n  spriteMode: 1\r\n  alignment: 9\r\n  spritePivot: {x: 0."
                            + (3 + i) + ", y: 0.25}\r\n");
        });
        Path clip = clip("idle", 10, 0.2, curve("", key(0, "21300000, guid: f0"), key(0.1, "21300000, guid: f1")));
        for (String next : List.of("Moved", "Again")) {
            Art art = read(clip);
            assertThat(art.clips().get(0).cels())
                    .extracting(cel -> cel.sprite().bounds())
                    .containsExactly(Drawings.BODY.moved(10, 0), Drawings.BODY.moved(10, 0));
            Files.move(
                    project.resolve(next.equals("Moved") ? "Assets/Frames" : "Assets/Moved"),
                    project.resolve("Assets/" + next));
        }
    }

    @Test
    void aWholeProjectGivesALoneClipItsOwnNameAndLeavesOutTheCaches() throws IOException {
        punch();
        Files.createDirectories(project.resolve("ProjectSettings"));
        Drawings.row(project.resolve("Library/icon.png"), PUNCH);
        assertThat(read(project).clips()).extracting(Clip::name).containsExactly("punch");
    }

    @Test
    void aClipOutsideAProjectSaysWhereItsArtCameFrom() throws IOException {
        Path copy = write(project.resolve("Downloads/punch.anim"), Files.readAllBytes(punch()));
        assertThat(read(copy).warnings()).singleElement().asString().endsWith("from " + meta.getParent());
    }

    @Test
    void whatIsNotReadIsNamed() {
        Art art = read(clip(
                "slash",
                10,
                0.3,
                curve("Sword", key(0, 0), key(0.1, 1), key(0.2, 2), key(0.25, 1)),
                curve("", key(0, 0), key(0.1, "0"), key(0.2, "99, guid: " + GUID)),
                "  m_EulerCurves:\n  - path: \n"));
        assertThat(art.clips().get(0).cels())
                .extracting(cel -> cel.sprite().bounds() == null)
                .containsExactly(false, false, false, false);
        assertThat(art.warnings().stream().collect(Collectors.joining("\n")))
                .contains("frame 3 is empty", "keys that turn")
                .doesNotContain("frame 2");
    }

    @Test
    void aClipThatCannotBeReadSaysWhy() throws IOException {
        Path punch = punch();
        Damage.isReadOrRefused(punch, punch);
        Files.delete(meta);
        assertThatThrownBy(() -> read(punch))
                .isInstanceOf(FileProblem.class)
                .hasMessageContainingAll("punch.anim", "frame 1: its image is missing", GUID);
        assertThatThrownBy(() -> read(write(punch, "AnimationClip:\n  m_FloatCurves: []\n")))
                .hasMessageContaining("no keys on a sprite");
        assertThatThrownBy(() -> read(write(punch, new byte[] {0, 0, 0, 22, 1})))
                .hasMessageContaining("Force Text");
    }

    private static String floats(String object, int type, String attribute, double... timesAndValues) {
        return "  - curve:\n      m_Curve:\n"
                + IntStream.range(0, timesAndValues.length / 2)
                        .mapToObj(i -> "      - {time: " + timesAndValues[2 * i] + ", value: "
                                + timesAndValues[2 * i + 1] + ", outSlope: Infinity}\n")
                        .collect(Collectors.joining())
                + "    attribute: " + attribute + "\n    path: " + object + "\n    classID: " + type + "\n";
    }

    private Path asset(String name, String guid, String text) {
        write(project.resolve("Assets/" + name + ".meta"), "guid: " + guid + "\n");
        return text.isEmpty()
                ? project.resolve("Assets/" + name)
                : write(project.resolve("Assets/" + name), "%YAML 1.1\n" + text);
    }

    /** The fist is 0.1 units square, which is 10 px, and its object is active only on the second frame. */
    private Path prefab() {
        clip(
                "on",
                10,
                0.3,
                curve("", key(0, 0), key(0.1, 1), key(0.2, 2)),
                "  m_FloatCurves:\n" + floats("Zone", 1, "m_IsActive", 0, 0, 0.1, 1, 0.2, 0),
                "  m_Events:\n  - time: 0.2\n    functionName: Swoosh\n");
        asset("Clips/Hero/on.anim", "1".repeat(32), "");
        clip("crate", 10, 0.1, curve("", key(0, 0)));
        asset(
                "hero.controller",
                "2".repeat(24) + "e1234567",
                "--- !u!1102 &5\nAnimatorState:\n  m_Name: on\n  m_Speed: 2\n  m_Motion: {fileID: 7400000, guid: "
                        + "1".repeat(32) + ", type: 2}\n");
        return asset("hero.prefab", "3".repeat(32), """
   --- !u!1 &1
   GameObject: {m_Name: Hero, m_IsActive: 1}
   --- !u!4 &2
   Transform: {m_GameObject: {fileID: 1}, m_Father: {fileID: 0}, m_LocalPosition: {x: 9, y: 9, z: 0}}
   --- !u!95 &3
   Animator: {m_GameObject: {fileID: 1}, m_Controller: {fileID: 9100000, guid: 222222222222222222222222e1234567, type: 2}}
   --- !u!61 &4
   BoxCollider2D: {m_GameObject: {fileID: 1}, m_IsTrigger: 0, m_Offset: {x: 0, y: 0.2}, m_Size: {x: 0.12, y: 0.4}}
   --- !u!1 &5
   GameObject: {m_Name: Zone, m_IsActive: 0}
   --- !u!4 &6
   Transform: {m_GameObject: {fileID: 5}, m_Father: {fileID: 2}, m_LocalPosition: {x: 0.15, y: 0.3, z: 0}}
   --- !u!61 &7
   BoxCollider2D: {m_GameObject: {fileID: 5}, m_IsTrigger: 1, m_Size: {x: 0.1, y: 0.1}}
   """);
    }

    @Test
    void aControllerGivesItsOwnClipsAtTheirStatesSpeeds() {
        Art art = read(prefab().resolveSibling("hero.controller"));

        assertThat(art.clips()).extracting(Clip::name).containsExactly("on");
        assertThat(ticks(art.clips().get(0))).containsExactly(3, 3, 3);
        assertThat(art.clips().get(0).cels().get(2).lanes().events()).containsExactly("Swoosh");
    }

    @Test
    void aPrefabGivesItsCollidersAsTheClipsSwitchThem() {
        Clip clip = read(prefab()).clips().get(0);

        assertThat(clip.cels())
                .extracting(cel -> cel.boxes().get(BoxKind.HIT))
                .containsExactly(List.of(), List.of(new Rect(42, 29, 10, 10)), List.of());
        assertThat(clip.pushbox()).isEqualTo(new Rect(26, 24, 12, 40));
    }

    @Test
    void aSpriteWithTwiceThePixelsPerUnitIsHalfTheSize() throws IOException {
        String other = "cd34".repeat(8);
        Files.copy(meta.resolveSibling("hero.png"), meta.resolveSibling("small.png"));
        write(
                meta.resolveSibling("small.png.meta"),
                Files.readString(meta)
                        .replace(GUID, other)
                        .replace("  spriteMode", "  spritePixelsToUnits: 200\n  spriteMode"));

        Clip clip = read(clip("idle", 10, 0.2, curve("", key(0, 0), key(0.1, IDS.get(0) + ", guid: " + other))))
                .clips()
                .get(0);

        assertThat(clip.cels()).extracting(cel -> cel.sprite().bounds().h()).containsExactly(36, 18);
    }

    @Test
    void aVariantHasItsBasesObjectsWithItsOwnChangesAndItsOverriddenClips() {
        prefab();
        clip(
                "slash",
                10,
                0.3,
                curve("", key(0, 2), key(0.1, 1), key(0.2, 0)),
                "  m_FloatCurves:\n" + floats("Zone", 1, "m_IsActive", 0, 0, 0.1, 1, 0.2, 0));
        asset("Clips/Hero/slash.anim", "5".repeat(32), "");
        asset(
                "boss.overrideController",
                "4".repeat(32),
                "--- !u!221 &1\nAnimatorOverrideController:\n  m_Controller: {guid: 222222222222222222222222e1234567}\n  m_Clips:\n  - m_OriginalClip: {guid: "
                        + "1".repeat(32) + "}\n    m_OverrideClip: {guid: " + "5".repeat(32) + "}\n");
        Path variant = asset("boss.prefab", "6".repeat(32), """
   --- !u!1001 &900
   PrefabInstance:
     m_Modification:
       m_TransformParent: {fileID: 0}
       m_Modifications:
       - {target: {fileID: 7}, propertyPath: m_Size.x, value: 0.2, objectReference: {fileID: 0}}
       - {target: {fileID: 3}, propertyPath: m_Controller, value: , objectReference: {fileID: 22100000, guid: 44444444444444444444444444444444}}
       m_RemovedComponents:
       - {fileID: 4}
     m_SourcePrefab: {fileID: 100100000, guid: 33333333333333333333333333333333}
   --- !u!1 &77 stripped
   GameObject: {m_CorrespondingSourceObject: {fileID: 1}, m_PrefabInstance: {fileID: 900}}
   --- !u!61 &78
   BoxCollider2D: {m_GameObject: {fileID: 77}, m_IsTrigger: 0, m_Offset: {x: 0, y: 0.1}, m_Size: {x: 0.2, y: 0.2}}
   """);

        Clip clip = read(variant).clips().get(0);
        assertThat(clip.name()).isEqualTo("slash");
        assertThat(clip.cels().get(1).boxes().get(BoxKind.HIT)).containsExactly(new Rect(37, 29, 20, 10));
        assertThat(clip.pushbox()).isEqualTo(new Rect(22, 44, 20, 20));
        assertThat(GameCharacters.in(project.resolve("Assets")))
                .extracting(GameCharacters.Found::name)
                .containsExactly("boss.prefab", "hero.prefab");
    }

    @Test
    void eventsSwitchAHitboxAndAControllerFindsItOnItsPrefab() throws IOException {
        Path prefab = prefab();
        Files.writeString(prefab, Files.readString(prefab).replace("Zone", "BlastHitbox"));
        clip(
                "on",
                10,
                0.3,
                curve("", key(0, 0), key(0.1, 1), key(0.2, 2)),
                "  m_Events:\n  - {time: 0.1, functionName: EnableHitbox}\n  - {time: 0.2, functionName: DisableHitbox}\n");

        assertThat(read(prefab.resolveSibling("hero.controller")).clips().get(0).cels())
                .extracting(cel -> cel.boxes().get(BoxKind.HIT))
                .containsExactly(List.of(), List.of(new Rect(42, 29, 10, 10)), List.of());
    }
}
