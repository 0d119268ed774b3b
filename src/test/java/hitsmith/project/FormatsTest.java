package hitsmith.project;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import hitsmith.Drawings;
import hitsmith.Fighters;
import hitsmith.io.Progress;
import hitsmith.io.SafeWriter;
import hitsmith.model.Animation;
import hitsmith.model.Box;
import hitsmith.model.BoxKind;
import hitsmith.model.BoxSet;
import hitsmith.model.Dismissal;
import hitsmith.model.DraftSettings;
import hitsmith.model.Fighter;
import hitsmith.model.Frame;
import hitsmith.model.Hit;
import hitsmith.model.Provenance;
import hitsmith.model.Review;
import hitsmith.model.geometry.Circle;
import hitsmith.model.geometry.Point;
import hitsmith.model.geometry.Rect;
import hitsmith.model.id.AnimationId;
import hitsmith.model.source.ArtSource;
import hitsmith.model.source.Slicing;
import hitsmith.project.draft.Drafting;
import hitsmith.project.format.HitboxesJson;
import hitsmith.project.format.ProjectJson;
import hitsmith.project.store.OpenedProject;
import hitsmith.project.store.ProjectFile;
import hitsmith.project.store.ProjectOpener;
import hitsmith.project.store.Recovery;
import hitsmith.release.SchemaWriter;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FormatsTest {
    private static final Path FIXTURES = Path.of("src/test/resources/formats");
    private static final String PLAIN = """
            {"character": "zoë", "animations": {"slash": {"fps": 8, "loop": false, "frameWidth": 128, "frameHeight": 128, "frames": [
              {"hurtbox": {"x": 50, "y": 30, "w": 28, "h": 98}, "hitbox": null},
              {"hurtbox": {"x": 50, "y": 30, "w": 28, "h": 98}, "hitbox": {"x": 80, "y": 50, "w": 40, "h": 30}}]}}}
            """;

    @TempDir
    Path folder;

    private OpenedProject open(String name, byte[] content) {
        SafeWriter.write(folder.resolve(name), content);
        return ProjectOpener.open(List.of(folder.resolve(name)), Slicing.AUTO, DraftSettings.STANDARD, Progress.NONE);
    }

    private OpenedProject open(String json) {
        return open("hitboxes.json", json.getBytes(UTF_8));
    }

    @Test
    void spriteLabsPlainFormOpensWithTheDocumentedDefaults() {
        Fighter fighter = open(PLAIN).project().fighter();
        Animation slash = fighter.animations().get(0);
        assertThat(slash.origin()).isEqualTo(new Point(64, 128));
        assertThat(slash.frames()).extracting(Frame::ticks).containsExactly(8, 7);
        assertThat(slash.dealtHits()).containsExactly(Hit.standard(1));
        assertThat(fighter.pushboxIn(slash)).isEqualTo(new Rect(50, 30, 28, 98));
    }

    @Test
    void ordinaryVariantsReadLikeACleanFile() {
        Fighter clean = open(PLAIN).project().fighter();
        for (String charset : List.of("UTF-8", "UTF-16LE", "UTF-16BE")) {
            for (String mark : List.of("", "\uFEFF")) {
                byte[] variant =
                        (mark + PLAIN.replace("\n", "\r\n").replace("28,", "28.0,")).getBytes(Charset.forName(charset));
                assertThat(open("HITBOXES.JSON", variant).project().fighter()).isEqualTo(clean);
            }
        }
    }

    @Test
    void anErrorNamesTheFileThePlaceAndTheCause() {
        assertThatThrownBy(() -> open(PLAIN.replace("\"w\": 40", "\"w\": 0")))
                .hasMessageContainingAll("hitboxes.json", "animations.slash.frames[1].hitbox", "at least 1x1");
        assertThatThrownBy(() -> open(PLAIN.replace("\"y\": 50", "\"y\": 50.5")))
                .hasMessageContainingAll("frames[1].hitbox.y", "whole number");
        assertThatThrownBy(() -> open(PLAIN.substring(0, 150))).hasMessageContainingAll("line 2", "cut off");
        assertThatThrownBy(() -> open("[".repeat(100_000))).hasMessageContaining("nested more than 64");
        assertThatThrownBy(() -> open(PLAIN.replace("\"hitbox\": null", "\"ticks\": 999999999")))
                .hasMessageContainingAll("frames[0]", "3600");
    }

    @Test
    void unknownKeysAreNamedInAWarning() {
        assertThat(open(PLAIN.replace("\"hitbox\": null", "\"sfx\": \"whoosh\""))
                        .warnings())
                .singleElement()
                .asString()
                .contains("animations.slash.frames[].sfx");
        assertThat(open(PLAIN).warnings()).isEmpty();
    }

    @Test
    void aNewerFileIsRefusedAndLeftAlone() throws IOException {
        Path file = Files.writeString(folder.resolve("new.hitsmith"), "{\"version\": 99}");
        assertThatThrownBy(() -> ProjectOpener.openProject(file, Progress.NONE)).hasMessageContaining("newer Hitsmith");
        assertThatThrownBy(() -> Fighters.save(Fighters.with(), file)).hasMessageContaining("newer Hitsmith");
        assertThat(file).hasContent("{\"version\": 99}");
    }

    @Test
    void exportsAreValidAndReadBackToTheSameBytesInAnyLocale() throws IOException {
        Schema schema = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
                .getSchema(Files.readString(Path.of("docs/hitboxes.schema.json")));
        assertThat(schema.validate(PLAIN.replace("\"w\": 40", "\"w\": 0"), InputFormat.JSON))
                .isNotEmpty();
        Locale usual = Locale.getDefault();
        for (Fighter fighter : List.of(
                Drawings.sample("knight").fighter(),
                Drawings.sample("monk").fighter(),
                Drawings.sample("scout").fighter(),
                withEveryKindOfBox(),
                Fighters.random(new Random(1)),
                fixture())) {
            String json = HitboxesJson.write(fighter).text();
            assertThat(schema.validate(json, InputFormat.JSON)).isEmpty();
            assertThat(schema.validate(HitboxesJson.writePlain(fighter).text(), InputFormat.JSON))
                    .isEmpty();
            try {
                Locale.setDefault(Locale.forLanguageTag("tr-TR"));
                OpenedProject reopened = open(json);
                assertThat(reopened.warnings()).isEmpty();
                assertThat(HitboxesJson.write(reopened.project().fighter()).text())
                        .isEqualTo(json);
            } finally {
                Locale.setDefault(usual);
            }
        }
    }

    private static Fighter fixture() {
        return fixture("v1.hitsmith");
    }

    private static Fighter fixture(String name) {
        OpenedProject opened = ProjectOpener.openProject(FIXTURES.resolve(name), Progress.NONE);
        assertThat(opened.warnings()).allMatch(warning -> warning.contains("set aside"));
        assertThat(opened.project().fighter().animations())
                .as("its drawings are still recognised")
                .isEqualTo(opened.stored().animations());
        return opened.project().fighter();
    }

    @Test
    void formatOnesFlagsAndMarksBecomeProvenanceAndReviews() {
        Fighter fighter = fixture();
        Animation cast = fighter.animations().get(1);

        assertThat(List.of(fighter.facingProvenance(), fighter.pushboxProvenance(), cast.originProvenance()))
                .containsOnly(Provenance.CORRECTED);
        assertThat(cast.frames()).extracting(Frame::review).containsExactly(Review.ArtChange.REDRAWN, null, null);
        assertThat(cast.frames())
                .extracting(frame -> Stream.of(
                                frame.boxSet(BoxKind.HURT).provenance(),
                                frame.boxSet(BoxKind.HIT).provenance(),
                                frame.timing().activeProvenance(),
                                frame.timing().ticksProvenance())
                        .filter(Provenance::settled)
                        .count())
                .containsExactly(0L, 4L, 1L);
        assertThat(fighter.dismissed()).containsExactly(new Dismissal("no-hurtbox", new AnimationId("0"), "idle"));
    }

    @Test
    void everyReleasedProjectIsUnchangedByOpeningAndBySavingInTodaysFormat() throws IOException {
        try (Stream<Path> files = Files.walk(Path.of("src/test/resources/released"))) {
            for (Path file : files.filter(one -> ProjectJson.named(one)
                            && one.getName(5).toString().equals("projects")
                            && !one.toString().contains("first-edition"))
                    .toList()) {
                OpenedProject opened = ProjectOpener.openProject(file, Progress.NONE);
                Path saved = Fighters.save(opened.project().fighter(), folder.resolve("saved.hitsmith"))
                        .path();

                assertThat(opened.project().fighter().animations())
                        .as("%s", file)
                        .isEqualTo(opened.stored().animations());
                assertThat(ProjectOpener.openProject(saved, Progress.NONE)
                                .project()
                                .fighter())
                        .isEqualTo(opened.project().fighter());
                assertThat(settledHitboxes(Drafting.redraft(opened.project(), Progress.NONE)
                                .fighter()))
                        .isEqualTo(settledHitboxes(opened.project().fighter()));
            }
        }
    }

    @Test
    void theReleasedAutosaveIsOfferedAndWillAskBeforeItReplacesItsProject() {
        Recovery.Orphan orphan = Recovery.orphans(Path.of("src/test/resources/released/1.0.0/home/recovery"))
                .get(0);

        OpenedProject opened = ProjectOpener.openProject(orphan.autosave(), Progress.NONE);

        assertThat(orphan.original()).isEqualTo(new ProjectFile(Path.of("/game/projects/sheet/hero.hitsmith"), ""));
        assertThat(opened.warnings()).isEmpty();
        assertThat(opened.project().fighter().names()).containsExactly("idle", "strong punch");
    }

    @ParameterizedTest
    @ValueSource(strings = {"1.1.0", "2.0.0"})
    void anAutosaveOfALaterFormatOpensWhole(String release) {
        Recovery.Orphan orphan = Recovery.orphans(Path.of("src/test/resources/released", release, "home/recovery"))
                .get(0);

        OpenedProject opened = ProjectOpener.openProject(orphan.autosave(), Progress.NONE);

        assertThat(opened.warnings()).allMatch(warning -> warning.contains("set aside"));
        assertThat(opened.project().fighter().animations())
                .isNotEmpty()
                .isEqualTo(opened.stored().animations());
    }

    @Test
    void formatTwoFilesOpenWhole() throws IOException {
        assertThat(withoutStances(HitboxesJson.write(fixture("v2.hitsmith")).text()))
                .isEqualTo(withoutStances(Files.readString(FIXTURES.resolve("v2.json"))));
    }

    @Test
    void formatThreeFilesOpenWhole() throws IOException {
        Path file = FIXTURES.resolve("v3.hitsmith");

        assertThat(ProjectJson.write(fixture("v3.hitsmith"), file).text())
                .isEqualTo(Files.readString(file)
                        .replace("\"readerVersion\": 2", "\"readerVersion\": " + ArtSource.READER_VERSION));
    }

    @Test
    void theSchemaFollowsTheProperties() {
        assertThat(SchemaWriter.FILE)
                .as("run hitsmith.release.SchemaWriter")
                .hasContent(SchemaWriter.schema().text());
    }

    private static JsonNode withoutStances(String json) throws IOException {
        return ((ObjectNode) new ObjectMapper().readTree(json)).without("stances");
    }

    @Test
    void formatOneFilesOpenWhole() throws IOException {
        String exported = Files.readString(FIXTURES.resolve("v1.json"));
        for (Fighter fighter : List.of(fixture(), open(exported).project().fighter())) {
            assertThat(withoutStances(HitboxesJson.write(fighter).text())).isEqualTo(withoutStances(exported));
        }
    }

    private static Fighter withEveryKindOfBox() {
        BoxKind pickup = BoxKind.own("pickup", 0x123456);
        Frame frame = Fighters.rest(2)
                .correctBoxes(pickup, List.of(Box.of(new Circle(new Point(4, 5), 6))))
                .withLanes(lanes -> lanes.withEvents(List.of("footstep")))
                .withFields(Map.of("sound", "clang"));
        return Fighters.with(Fighters.move("crouch", frame, frame.withPushbox(new Rect(-9, -20, 18, 20)))
                        .withPushbox(new Rect(-8, -40, 16, 40)))
                .withKinds(List.of(pickup));
    }

    private static List<BoxSet> settledHitboxes(Fighter fighter) {
        return fighter.animations().stream()
                .flatMap(one -> one.frames().stream())
                .map(frame -> frame.boxSet(BoxKind.HIT))
                .filter(set -> set.provenance().settled())
                .map(set -> new BoxSet(
                        set.boxes().stream().map(box -> box.withHit(1)).toList(), set.provenance()))
                .toList();
    }
}
