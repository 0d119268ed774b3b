package hitsmith.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.atIndex;
import static org.assertj.core.api.Assertions.within;

import hitsmith.Drawings;
import hitsmith.art.image.Bitmap;
import hitsmith.io.json.JsonFile;
import hitsmith.io.json.JsonValue;
import hitsmith.model.Box;
import hitsmith.model.Fighter;
import hitsmith.model.Frame;
import hitsmith.model.geometry.Rect;
import hitsmith.project.format.HitboxesJson;
import hitsmith.project.format.ProjectJson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DraftHintsTest {
    private static final int CAPE = 0xffb02030;

    @TempDir
    Path folder;

    private Path art;
    private Path project;

    @BeforeEach
    void drawTheFighter() {
        art = draw("hero", 0);
        project = folder.resolve("hero.hitsmith");
    }

    /** Each fighter of the cast has arms of another length, so no drawing is shared. */
    private Path draw(String name, int longer) {
        Path strips = folder.resolve(name);
        Drawings.strip(strips, "idle", 1, 2);
        Drawings.strip(strips, "jab", 0, 3, 18 + longer, 4, 0);
        Drawings.strip(strips, "punch", 0, 5, 22 + longer, 6, 24 + longer, 0);
        return strips;
    }

    private List<Frame> detect(String animation, Object... args) {
        Run run = Run.of(Stream.concat(Stream.of("detect", art, "-o", project), Stream.of(args))
                .toArray());
        assertThat(run.exit()).as(run.err()).isZero();
        Fighter fighter = ProjectJson.read(project, warning -> {});
        return fighter.animations().get(fighter.indexOf(animation)).frames();
    }

    /** The idle and the jab, by an artist whose hurtboxes stop well short of the head. */
    private Path finished() throws IOException {
        String body = "{\"hurtboxes\": [{\"x\": 20, \"y\": 32, \"w\": 14, \"h\": 24}]";
        String strike = body + ", \"hitboxes\": [{\"x\": 42, \"y\": 28, \"w\": 12, \"h\": 8}]";
        String size = "{\"frameWidth\": 64, \"frameHeight\": 64, \"frames\": [";
        return Files.writeString(
                folder.resolve("finished.json"),
                "{\"character\": \"hero\", \"animations\": {\"idle\": " + size + body + "}, " + body + "}]}, \"jab\": "
                        + size + String.join("}, ", body, body, strike, body, body) + "}]}}}");
    }

    private static int top(Frame frame) {
        return frame.hurtboxes().stream()
                .mapToInt(box -> box.bounds().y())
                .min()
                .orElseThrow();
    }

    @Test
    void onlyTheBlowsThatAreNamedAreActiveAndTheHintSurvivesRedrafting() {
        List<Frame> struck = detect("punch", "--strike", "punch:5:55,31");
        assertThat(struck).extracting(Frame::strikes).containsExactly(false, false, false, false, true, false);
        assertThat(struck.get(4).hitboxes()).anyMatch(box -> box.bounds().overlaps(new Rect(55, 31, 1, 1)));

        assertThat(detect("punch")).isEqualTo(struck);
        assertThat(detect("punch", "--strike", "punch:3:53,31"))
                .extracting(Frame::hitNumbers)
                .startsWith(Set.of(), Set.of(), Set.of(1))
                .contains(Set.of(2), atIndex(4));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "punch:3 | 2 | ANIMATION:FRAME:X,Y",
                "punch:7:1,1 | 1 | the frame",
                "punch:0:1,1 | 1 | the frame",
                "punch:3:64,1 | 1 | x ",
                "kick:1:1,1 | 1 | 'kick'"
            })
    void aStrikeThatHasNoPlaceIsRefusedAndNothingIsWritten(String strike, int exit, String words) {
        Run run = Run.of("detect", art, "-o", project, "--strike", strike);
        assertThat(run.exit()).isEqualTo(exit);
        assertThat(run.err()).contains(words);
        assertThat(project).doesNotExist();
    }

    @Test
    void keptAnimationsAreExactAndTheRestLearnFromThem() throws IOException {
        assertThat(top(detect("punch").get(1))).isLessThan(24);

        List<Frame> jab = detect("jab", "--keep", finished());

        assertThat(jab).extracting(Frame::strikes).containsExactly(false, false, true, false, false);
        assertThat(jab.get(2).hitboxes()).extracting(Box::bounds).containsExactly(new Rect(42, 28, 12, 8));
        assertThat(top(detect("punch").get(1))).isCloseTo(32, within(2));
        assertThat(detect("jab", "--inset", 3)).isEqualTo(jab);
    }

    @Test
    void aFighterIsDraftedLikeItsTeacherEvenOnceTheTeacherHasGone() throws IOException {
        Path teacher = folder.resolve("teacher.hitsmith");
        assertThat(Run.of("detect", art, "--keep", finished(), "-o", teacher).exit())
                .isZero();
        art = draw("rival", 1);

        List<Frame> taught = detect("punch", "--like", teacher);

        assertThat(top(taught.get(1))).isCloseTo(32, within(3));
        Files.delete(teacher);
        assertThat(detect("punch")).isEqualTo(taught);
    }

    @Test
    void aTeacherThatIsOnlyADraftIsRefusedByName() {
        Path teacher = folder.resolve("teacher.hitsmith");
        Run.of("detect", art, "-o", teacher);
        assertThat(Run.of("detect", art, "--like", teacher, "-o", project).err())
                .contains("teacher.hitsmith", "no corrected or accepted frame");
    }

    @Test
    void theSameInputsGiveTheSameBytes() throws IOException {
        Path again = folder.resolve("again.hitsmith");
        for (Path output : List.of(project, again)) {
            Run.of("detect", art, "--keep", finished(), "--strike", "punch:3:53,31", "-o", output);
        }
        assertThat(again).hasSameBinaryContentAs(project);
    }

    @Test
    void aColourThatIsNotBodyGetsNoHurtbox() {
        Bitmap caped = new Bitmap(64, 64);
        caped.fill(new Rect(8, 22, 12, 32), CAPE);
        caped.draw(Drawings.pose(0), 0, 0);
        art = Drawings.write(folder.resolve("caped/idle_strip1.png"), caped).getParent();
        assertThat(detect("idle").get(0).hurtboxes())
                .anyMatch(box -> box.bounds().x() < 16);

        assertThat(detect("idle", "--not-body", "#b02030").get(0).hurtboxes())
                .isNotEmpty()
                .allMatch(box -> box.bounds().x() >= Drawings.BODY.x());
    }

    @Test
    void keepingATopDownFighterKeepsItsShapesEventsAndMirrors() {
        Path scout = Path.of("sample-sprites/scout");
        Path kept = folder.resolve("kept.json");
        assertThat(Run.of("detect", scout, "--keep", scout.resolve("scout.hitsmith"), "-o", kept)
                        .err())
                .isEmpty();
        assertThat(HitboxesJson.read(JsonFile.read(kept), warning -> {}).animations())
                .containsExactlyInAnyOrderElementsOf(
                        HitboxesJson.read(exported(scout.resolve("scout.hitsmith")), warning -> {})
                                .animations());
    }

    private JsonValue exported(Path file) {
        Run.of("export", file, "--to", "json", "-o", folder.resolve("whole"));
        return JsonFile.read(folder.resolve("whole/hitboxes.json"));
    }
}
