package hitsmith.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hitsmith.Drawings;
import hitsmith.Fighters;
import hitsmith.art.image.Bitmap;
import hitsmith.io.SafeWriter;
import hitsmith.model.Animation;
import hitsmith.model.Box;
import hitsmith.model.BoxKind;
import hitsmith.model.Fighter;
import hitsmith.model.Frame;
import hitsmith.project.format.ProjectJson;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Files and machines at their worst. Each gets a true answer. */
class HardInputTest {
    private static final Path KNIGHT = Path.of("sample-sprites/knight/knight.hitsmith");

    @TempDir
    Path folder;

    private Path boxes(String animation) throws IOException {
        return Files.writeString(
                folder.resolve("boxes.json"),
                "{\"animations\": {\"jab\": {\"frameWidth\": 9, \"frameHeight\": 9, " + animation + "}}}");
    }

    @Test
    void theLongestFighterWithManyBoxesOpensAgain() {
        Frame frame = Frame.blank(Frame.NO_DRAWING, 1)
                .correctBoxes(BoxKind.HURT, Collections.nCopies(14, Box.of(Fighters.HURT)));
        Path project = folder.resolve("long.hitsmith");
        SafeWriter.write(
                project,
                ProjectJson.write(
                                Fighter.of(
                                        "long",
                                        List.of(Animation.of("idle", 9, 9, Collections.nCopies(20_000, frame)))),
                                project)
                        .bytes());

        assertThat(Run.of("export", project, "--to", "json", "-o", folder).err())
                .isEmpty();
        assertThat(Run.of("inspect", folder.resolve("hitboxes.json")).out()).contains("20000");
    }

    @Test
    void theBoundsOfFarApartBoxesOpenAgain() throws IOException {
        Path file = boxes(
                "\"frames\": [{\"hurtboxes\": [{\"x\": -90000, \"y\": 0, \"w\": 1, \"h\": 1}, {\"x\": 90000, \"y\": 0, \"w\": 99999, \"h\": 1}]}], \"pushbox\": {\"x\": 0, \"y\": 0, \"w\": 1, \"h\": 1}");
        Run.of("export", file, "--to", "spritelab", "-o", folder);

        assertThat(Run.of("inspect", folder.resolve("hitboxes.json")).exit()).isZero();
    }

    @Test
    void aBadByteIsAnErrorOnItsLine() throws IOException {
        byte[] bytes =
                Files.readString(KNIGHT).replace("\"knight\"", "\"kn?ght\"").getBytes(UTF_8);
        bytes[new String(bytes, UTF_8).indexOf('?')] = (byte) 0xe9;

        assertThat(Run.of("inspect", Files.write(folder.resolve("bad.hitsmith"), bytes)))
                .satisfies(run -> {
                    assertThat(run.exit()).isEqualTo(1);
                    assertThat(run.err()).hasLineCount(1).contains("bad.hitsmith: line 4", "UTF-8");
                });
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"sheet/hero.hitsmith", "json-atlas/hero.json", "starling-atlas/hero.xml", "gdx-atlas/hero.atlas"
            })
    void aMergeConflictIsNamed(String fixture) throws IOException {
        Path clean = Path.of("src/test/resources/released/1.0.0/projects", fixture);
        List<String> lines = new ArrayList<>(Files.readAllLines(clean));
        lines.addAll(3, List.of("<<<<<<< HEAD", lines.get(3), "=======", ">>>>>>> theirs"));

        assertThat(Run.of("inspect", Files.write(folder.resolve(clean.getFileName()), lines))
                        .err())
                .hasLineCount(1)
                .contains("line 4", "merge conflict");
    }

    @ParameterizedTest
    @ValueSource(ints = {-99_000, -50_000, 0, 99_000})
    void theWidestPushboxIsMeasuredLikeAnyOther(int x) throws IOException {
        String wide = "{\"x\": " + x + ", \"y\": 0, \"w\": 100000, \"h\": 9}";
        Path file = boxes("\"pushbox\": " + wide + ", \"frames\": [{\"hurtbox\": " + wide + "}, {\"hurtbox\": " + wide
                + ", \"hitbox\": " + wide + "}]");

        assertThat(Stream.of(
                        Run.of("check", file),
                        Run.of("frames", file),
                        Run.of("latency", file, "--move", "jab"),
                        Run.of("simulate", file, "--move", "jab", "--distance", 100_000)))
                .allSatisfy(run -> {
                    assertThat(run.exit()).as(run.err()).isZero();
                    assertThat(run.out()).isNotEmpty();
                });
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aFullDiskOnStandardOutputIsAFailure() throws IOException, InterruptedException {
        Run run = Run.inProcess("256m", ProcessBuilder.Redirect.to(new File("/dev/full")), "frames", KNIGHT, "--json");

        assertThat(run.exit()).isEqualTo(1);
        assertThat(run.err()).contains("standard output");
    }

    @Test
    void runningOutOfMemoryIsNotBlamedOnTheImage() throws IOException, InterruptedException {
        Drawings.write(folder.resolve("large.png"), new Bitmap(4096, 3000));

        Run run = Run.inProcess("32m", ProcessBuilder.Redirect.DISCARD, "inspect", folder);

        assertThat(run.exit()).isEqualTo(1);
        assertThat(run.err()).hasLineCount(1).contains("not enough memory").doesNotContain("damaged");
    }

    @Test
    void aHoldThatIsCutDownToTheLimitIsReported() {
        Run run = Run.of(
                "detect",
                Drawings.strip(folder, "idle", 1, 2),
                "--method",
                "classic",
                "--fps",
                "0.01",
                "-o",
                folder.resolve("slow.hitsmith"));

        assertThat(run.err()).contains("idle", "3600");
    }
}
