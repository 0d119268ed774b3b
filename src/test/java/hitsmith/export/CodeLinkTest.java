package hitsmith.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hitsmith.Drawings;
import hitsmith.io.FileContents;
import hitsmith.model.Box;
import hitsmith.model.BoxKind;
import hitsmith.model.Fighter;
import hitsmith.model.Hit;
import hitsmith.model.geometry.Circle;
import hitsmith.model.geometry.Point;
import hitsmith.model.geometry.Rect;
import hitsmith.model.source.Slicing;
import hitsmith.project.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Each link is added, by its README's example, to a small game that plays its own attack at twice the art's size. The game swings at two enemies,
 * on the last pixel of the range and the first past it. It then turns round, and swings after half of a new export has arrived, and after all of it.
 */
class CodeLinkTest extends EngineSuite {
    private static final String[] PLAYED = {
        "event spark",
        "heads 1 of 2",
        "holds 0x3 1x2 2x6 4x5, box 114,148,40,8, offset 6,-4, damage 7 0",
        "holds 0x3 1x2 2x6 4x5, box 46,148,40,8, offset -6,-4, damage 0 0",
        "holds 0x9 1x2 2x6 4x5, box 46,148,40,8, offset -6,-4, damage 0 0"
    };

    /** The attack loses a drawing and repeats another, whose first frame is offset and whose second has a round hitbox. Returns the README's example. */
    private String send(String engine, String example) throws IOException {
        Drawings.strip(folder.resolve("art"), "attack", 2, 5, 18, 14, 3);
        // The game's name for its attack ends with these two names as well.
        Drawings.strip(folder.resolve("art"), "ack", 1, 2);
        Drawings.strip(folder.resolve("art"), "tack", 1, 2);
        Project read = Drawings.open(folder.resolve("art"), Slicing.AUTO);
        List<List<Box>> hits = List.of(
                List.of(),
                List.of(),
                List.of(Box.of(new Rect(34, 30, 20, 4))),
                List.of(Box.of(new Circle(new Point(50, 32), 5))),
                List.of());
        List<Box> body = List.of(
                Box.of(new Rect(22, 16, 10, 8)).withName("head"),
                Box.of(new Rect(20, 24, 14, 32)).withName("body"));
        Link link = target(engine).link().orElseThrow();
        for (int first : List.of(9, 3)) {
            Fighter fighter = read.fighter()
                    .withName("hero")
                    .withFramesArranged(1, List.of(0, 1, 2, 2, 4))
                    .withAnimation(
                            1,
                            attack -> attack.withHit(Hit.standard(1).withDamage(7))
                                    .withFrames(IntStream.range(0, 5)
                                            .mapToObj(i -> attack.frames()
                                                    .get(i)
                                                    .correctTicks(List.of(first, 2, 4, 2, 5)
                                                            .get(i))
                                                    .offsetTo(i == 2 ? new Point(3, -2) : Point.ZERO)
                                                    .correctBoxes(BoxKind.HIT, hits.get(i))
                                                    .correctBoxes(BoxKind.HURT, body)
                                                    .withLanes(lanes ->
                                                            lanes.withEvents(i == 2 ? List.of("spark") : List.of())))
                                            .toList()));
            export(read.with(fighter), link);
            if (first == 9) {
                Files.copy(
                        folder.resolve("hero/boxes." + (engine.equals("love") ? "lua" : "json")),
                        folder.resolve("next"));
            }
        }
        String code = FileContents.resourceText("export/link/" + engine + "/" + example);
        assertThat(folder.resolve("README_boxes.md")).content(UTF_8).contains(code.strip());
        Files.writeString(folder.resolve(example), code.replace("NAME", "hero"));
        return code.replace("NAME", "hero");
    }

    @ParameterizedTest
    @ValueSource(strings = {"phaser3", "phaser4"})
    void phaser(String version) throws IOException, InterruptedException {
        send("phaser", "example.js");
        assertThat(run("node", HARNESSES.resolve("phaser/link.js").toString(), version))
                .containsSubsequence(PLAYED)
                .contains("holds 0x6 1x6 2x6 3x6 4x6, box undefined");
        run("node", HARNESSES.resolve("phaser/types.js").toString(), version);
    }

    @Test
    void love() throws IOException, InterruptedException {
        send("love", "example.lua");
        harness("love-link");
        Files.copy(HARNESSES.resolve("love/conf.lua"), folder.resolve("conf.lua"));
        assertThat(run("xvfb-run", "-a", "love", "."))
                .containsSubsequence(PLAYED)
                .contains("anim8 abcce 21.99 46");
    }

    @Test
    void libgdx() throws IOException, InterruptedException {
        String example = send("libgdx", "example.java");
        Files.writeString(
                folder.resolve("Game.java"),
                Files.readString(HARNESSES.resolve("libgdx-link/Game.java")).replace("// EXAMPLE", example));
        jdk(
                "javac",
                List.of(
                        "--release",
                        "8",
                        "-Xlint:all,-options,-path",
                        "-Werror",
                        "-d",
                        ".",
                        "Game.java",
                        "HitsmithLink.java"));
        assertThat(jdk("java", List.of("Game"))).containsSubsequence(PLAYED);
    }

    @Test
    void gameMakerAgainstStandIns() throws IOException, InterruptedException {
        send("gamemaker", "example.gml");
        assertThat(run("node", HARNESSES.resolve("gamemaker/link.js").toString()))
                .containsSubsequence(PLAYED);
    }

    @Test
    void unityAgainstStandIns() throws IOException, InterruptedException {
        send("unity", "example.cs");
        harness("unity-link");
        run(
                "mcs",
                "-warnaserror",
                "-langversion:7",
                "-d:UNITY_EDITOR",
                "-out:game.exe",
                "Game.cs",
                "UnityEngine.cs",
                "HitsmithLink.cs",
                "example.cs",
                HARNESSES.resolve("unity/Json.cs").toString());
        assertThat(run("mono", "game.exe")).containsSubsequence(PLAYED).contains("removed: speed 1, colliders 1");
    }
}
