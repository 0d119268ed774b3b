package hitsmith.cli;

import static org.assertj.core.api.Assertions.assertThat;

import hitsmith.Drawings;
import hitsmith.Fighters;
import hitsmith.art.ArtFormats;
import hitsmith.edit.EditState;
import hitsmith.edit.ItemEdits;
import hitsmith.edit.Selection;
import hitsmith.export.catalog.Targets;
import hitsmith.io.ErrorLog;
import hitsmith.io.FileNames;
import hitsmith.model.BoxKind;
import hitsmith.model.geometry.Rect;
import hitsmith.model.source.Slicing;
import hitsmith.project.format.ProjectJson;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CliTest {
    private static final Path KNIGHT = Path.of("sample-sprites/knight/knight.hitsmith");

    @TempDir
    Path folder;

    @Test
    void theWholeJobWorksHeadless() {
        Path art = folder.resolve("art");
        Drawings.strip(art, "idle", 0, 1);
        Drawings.strip(art, "punch", 0, 2, 24, 0);
        Path project = folder.resolve("hero.hitsmith");
        assertThat(Run.of("inspect", art, "--json")
                        .json()
                        .get("animations")
                        .list(one -> one.get("name").text() + one.get("frames").whole()))
                .containsExactly("idle2", "punch4");
        assertThat(Run.of("detect", art, "-o", project, "--method", "classic", "--fps", 12)
                        .exit())
                .isZero();
        assertThat(Run.of("frames", project, "--csv").out()).contains("punch,10,11,5,5,20,");
        assertThat(Run.of("simulate", project, "--move", "punch", "--distance", 30, "--json")
                        .json()
                        .get("contacts")
                        .list(contact -> contact.get("tick").whole()))
                .containsExactly(11);
        for (String target : List.of("json", "spritelab", "strips")) {
            assertThat(Run.of("export", project, "--to", target, "-o", folder.resolve(target))
                            .exit())
                    .isZero();
        }
        assertThat(folder.resolve("strips/punch_strip4.png")).hasSameBinaryContentAs(art.resolve("punch_strip4.png"));
        assertThat(folder.resolve("spritelab/hitboxes.json"))
                .content()
                .contains("\"hitbox\": {\"x\": 34, \"y\": 30, \"w\": 24, \"h\": 4}")
                .doesNotContain("ticks");
    }

    @Test
    void detectingIntoAProjectKeepsHandEditsAndFollowsTheArt() throws IOException {
        Path art = folder.resolve("art");
        Path old = Drawings.strip(art, "punch", 0, 24, 3);
        Path file = folder.resolve("hero.hitsmith");
        EditState work = new EditState(Drawings.open(art, Slicing.AUTO).fighter(), Selection.of(0, 2));
        Fighters.save(ItemEdits.addBox(work, BoxKind.HIT, new Rect(1, 2, 3, 4)).fighter(), file);
        Files.delete(old);
        Drawings.strip(art, "punch", 0, 9, 24, 3);
        assertThat(Run.of("detect", art, "-o", file).exit()).isZero();
        assertThat(ProjectJson.read(file, warning -> {})
                        .animations()
                        .get(0)
                        .frames()
                        .get(3)
                        .boxSet(BoxKind.HIT))
                .isEqualTo(Fighters.added(new Rect(1, 2, 3, 4)));
    }

    @Test
    void badInputGivesOneLineAndWritesNothing() throws IOException {
        byte[] png = Files.readAllBytes(Drawings.strip(folder, "whole", 0, 9));
        List<Path> bad = List.of(
                folder.resolve("missing.png"),
                Files.write(folder.resolve("cut.png"), Arrays.copyOf(png, png.length - 30)),
                Files.writeString(folder.resolve("text.png"), "hello"),
                Files.writeString(folder.resolve("cut.json"), "{\"animations\": {"),
                Files.writeString(folder.resolve("empty.hitsmith"), ""),
                Files.write(folder.resolve("odd_strip3.png"), png),
                Files.createDirectory(folder.resolve("bare")));
        for (Path input : bad) {
            Run run = Run.of("detect", input, "-o", folder.resolve("out.json"));
            assertThat(run.exit()).as(input.toString()).isEqualTo(1);
            assertThat(run.err())
                    .hasLineCount(1)
                    .contains(FileNames.name(input))
                    .doesNotContain("Exception");
            assertThat(run.out()).isEmpty();
            assertThat(folder.resolve("out.json")).doesNotExist();
        }
    }

    @Test
    void badUsageExitsWithTwo() {
        assertThat(Stream.of(
                        Run.of("simulate", KNIGHT),
                        Run.of("inspect", KNIGHT, "--grid", "big"),
                        Run.of("inspect", KNIGHT, "--fps", 0),
                        Run.of("detect", KNIGHT, "-o", "x.txt"),
                        Run.of("export", KNIGHT, "--to", "nowhere", "-o", folder),
                        Run.of("detcet")))
                .extracting(Run::exit)
                .containsOnly(2);
    }

    @Test
    void theHelpAndTheErrorsListEveryFormatAndTarget() throws IOException {
        String[] formats = ArtFormats.ALL.stream()
                .map(format -> "." + format.extensions().get(0))
                .toArray(String[]::new);

        assertThat(Run.of("inspect", "--help").out().replaceAll("\\s", "")).contains(formats);
        assertThat(Run.of("inspect", Files.writeString(folder.resolve("notes.txt"), "hello"))
                        .err())
                .contains(formats);
        assertThat(Run.of("export", "--help").out()).contains(Targets.ids());
        assertThat(Run.of("export", KNIGHT, "--to", "nowhere", "-o", folder).err())
                .contains(Targets.ids());
    }

    @Test
    void aFaultInHitsmithGoesToTheLogAndIsNotAdvice() {
        StringWriter err = new StringWriter();
        ErrorLog log = ErrorLog.in(folder);

        int exit = Cli.run(
                new String[0], new PrintWriter(new StringWriter()), new PrintWriter(err), log, (inputs, slicing) -> {
                    throw new IllegalArgumentException("index 7");
                });

        assertThat(exit).isEqualTo(70);
        assertThat(err.toString()).contains(log.file().toString()).doesNotContain("index 7");
        assertThat(log.text()).contains("index 7", "CliTest");
    }

    @Test
    void anUnknownMoveListsTheKnownOnes() {
        assertThat(Run.of("simulate", KNIGHT, "--move", "kick", "--distance", 9).err())
                .contains("no animation named 'kick'", "slash");
    }

    @Test
    void withNoCommandTheEditorOpens() {
        assertThat(Run.of(KNIGHT).out()).isEqualTo("editor [" + KNIGHT + "]");
    }

    @Test
    void watchExportsAgainWhenTheProjectChanges() throws InterruptedException, TimeoutException {
        Path project = Fighters.save(Fighters.with(Fighters.jab()), folder.resolve("hero.hitsmith"))
                .path();
        Path exported = folder.resolve("out/hitboxes.json");
        Thread watching =
                new Thread(() -> Run.of("export", project, "--to", "json", "-o", folder.resolve("out"), "--watch"));
        watching.start();
        org.testfx.util.WaitForAsyncUtils.waitFor(30, TimeUnit.SECONDS, () -> Files.exists(exported));
        Fighters.save(Fighters.with(Fighters.jab().withName("renamed")), project);
        org.testfx.util.WaitForAsyncUtils.waitFor(
                30, TimeUnit.SECONDS, () -> Files.readString(exported).contains("renamed"));
        watching.interrupt();
        watching.join();
        assertThat(exported).content().doesNotContain("jab");
    }

    @Test
    void checkExitsWithOneOnlyForAnError() {
        Path faulty = Fighters.save(
                        Fighters.with(Fighters.jab().withFrame(0, frame -> frame.withActive(true))),
                        folder.resolve("hero.hitsmith"))
                .path();
        assertThat(Run.of("check", faulty).exit()).isEqualTo(1);
        assertThat(Run.of("check", KNIGHT, "--json").json().get("findings").items())
                .isEmpty();
    }

    @Test
    void latencyListsEachModeAtEachPing() {
        assertThat(Run.of("latency", KNIGHT, "--move", "stab", "--json")
                        .json()
                        .get("rows")
                        .list(row -> row.get("mode").text() + row.get("ping").whole() + "="
                                + row.get("confirmed").number()))
                .hasSize(39)
                .contains("none0=1.0", "rewind150=1.0")
                .doesNotContain("none150=1.0");
    }
}
