package hitsmith.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hitsmith.Drawings;
import hitsmith.combat.Move;
import hitsmith.export.ExportFolder;
import hitsmith.export.Replacing;
import hitsmith.export.mugen.MugenExport;
import hitsmith.export.mugen.MugenLink;
import hitsmith.io.Progress;
import hitsmith.model.Box;
import hitsmith.model.BoxKind;
import hitsmith.model.Facing;
import hitsmith.model.Fighter;
import hitsmith.model.geometry.Point;
import hitsmith.model.geometry.Rect;
import hitsmith.model.source.Slicing;
import hitsmith.project.Project;
import hitsmith.project.art.ArtImport;
import hitsmith.project.format.ProjectJson;
import hitsmith.project.store.ProjectOpener;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A MUGEN character's own files, when they come back from Hitsmith. */
class OwnAirTest {
    /** It has a comment in Shift JIS, both kinds of line ending, and none at its end. */
    private static final String AIR = String.join(
            "\r\n",
            "; \u0097\u00a7\u0082\u00bf",
            "[Begin Action 5]",
            "[Begin Action 0]",
            "Clsn2Default: 2 ; body",
            " Clsn2[0] = 10,  0, -10, -50 ; trunk",
            " Clsn2[1] = -4,-60,4,-50",
            "0,0, 0,0, 7",
            "Loopstart",
            "0,1, 2,0, 7, H",
            "",
            "; punch\n[Begin Action 200]",
            "0,0, 0,0, 0",
            "0,0, ,, 3",
            "Clsn1: 1",
            " Clsn1[0] = 10,-40, 40,-30",
            "; the blow",
            "0,1, 0,0, 3, , A",
            "0,2, 0,0, 4",
            "[Begin Action 5110]",
            "Clsn2: 1",
            " Clsn2[0] = -9,-9,9,0",
            "0,2, 0,0, 3",
            "0,1, 0,0, -1",
            "[Begin Action 5120]",
            "0,1, 0,0, 3",
            "0,2, 0,0, 2",
            "0,2, 0,0, -1");

    @TempDir
    Path folder;

    private Path air;
    private Project project;

    @BeforeEach
    void character() throws IOException {
        Run.of("export", Drawings.strip(folder, "idle", 0, 9, 20), "--to", "mugen", "-o", folder);
        air = Files.writeString(folder.resolve("idle/idle.air"), AIR, ISO_8859_1);
        project = Drawings.open(air, Slicing.AUTO);
    }

    private String sent(Fighter fighter) {
        return new String(
                new MugenLink()
                        .bundle(project.with(fighter), "hero")
                        .entries()
                        .get(0)
                        .content(),
                ISO_8859_1);
    }

    @Test
    void withNoEditItIsTheSameByteForByteInBothExports() throws IOException {
        Run.of("export", air, "--to", "mugen", "-o", folder.resolve("whole"));

        assertThat(sent(project.fighter())).isEqualTo(AIR);
        assertThat(folder.resolve("whole/idle/idle.air")).hasSameBinaryContentAs(air);
        assertThat(folder.resolve("whole/idle/idle.sff")).hasSameBinaryContentAs(air.resolveSibling("idle.sff"));
    }

    @Test
    void aMovedBoxOrAHoldChangesItsOwnLineAlone() {
        assertThat(sent(project.fighter()
                        .withAnimation(
                                2,
                                punch -> punch.withFrame(
                                        1,
                                        frame -> frame.correctTicks(5)
                                                .correctBoxes(
                                                        BoxKind.HIT,
                                                        List.of(Box.of(frame.hitboxes()
                                                                .get(0)
                                                                .shape()
                                                                .moved(2, 0))))))))
                .isEqualTo(AIR.replace("10,-40, 40,-30", "12,-40, 42,-30").replace("0,0, 3, , A", "0,0, 5, , A"));
    }

    @Test
    void newArtJoinsTheCharacterAndItsSpritesKeepTheirNumbers() {
        Project more = ArtImport.add(
                project, List.of(Drawings.strip(folder.resolve("more"), "wave", 3, 4)), Slicing.AUTO, Progress.NONE);
        new ExportFolder(folder.resolve("whole"))
                .export(more, air, new MugenExport(), Replacing.all(false), warning -> {});

        assertThat(played(Drawings.open(folder.resolve("whole/idle/idle.air"), Slicing.AUTO)))
                .isEqualTo(played(more));
    }

    @Test
    void writingOverTheOriginalIsAskedOnceAndKeepsABackup() throws IOException {
        Path file = folder.resolve("hero.hitsmith");
        Fighter repeated = project.fighter().withFramesArranged(2, List.of(0, 2, 1, 1));
        Files.write(file, ProjectJson.write(repeated, file).bytes());
        Object[] export = {"export", file, "--to", "mugen", "--boxes-only", "-o", air.getParent()};

        assertThat(Run.of(export).err()).contains("character's own file", "idle.air.bak");
        assertThat(air).content(ISO_8859_1).isEqualTo(AIR);
        assertThat(Run.of(Stream.concat(Stream.of(export), Stream.of("--force")).toArray())
                        .exit())
                .isZero();
        String once = Files.readString(air, ISO_8859_1);
        assertThat(Run.of(export).exit()).isZero();
        assertThat(air).content(ISO_8859_1).isEqualTo(once).isNotEqualTo(AIR).contains(", , A", "0,0, 0,0, 0");

        Fighter followed =
                ProjectOpener.openProject(file, Progress.NONE).project().fighter();
        Files.write(
                file,
                ProjectJson.write(
                                followed.withAnimation(2, punch -> punch.withFrame(0, frame -> frame.correctTicks(11))),
                                file)
                        .bytes());
        assertThat(Run.of(export).exit()).isZero();
        assertThat(air).content(ISO_8859_1).isEqualTo(once.replace(",, 3", ",, 11"));
        assertThat(air.resolveSibling("idle.air.bak")).content(ISO_8859_1).isEqualTo(AIR);
    }

    @Test
    void whateverIsEditedIsReadBack() throws IOException {
        for (int seed = 0; seed < 150; seed++) {
            Random random = new Random(seed);
            Fighter fighter = project.fighter();
            for (int edits = 1 + random.nextInt(4); edits > 0; edits--) {
                fighter = edited(fighter, random);
            }
            String text = sent(fighter);
            Path back = Files.writeString(air.resolveSibling("back.air"), text, ISO_8859_1);

            assertThat(played(Drawings.open(back, Slicing.AUTO)))
                    .as("seed %d:%n%s", seed, text)
                    .isEqualTo(played(project.with(fighter)));
            assertThat(text).as("seed %d", seed).contains("; the blow", "; punch\n");
        }
    }

    private static Fighter edited(Fighter fighter, Random random) {
        int index = random.nextInt(fighter.animations().size());
        int frames = fighter.animations().get(index).frames().size();
        int frame = random.nextInt(frames);
        List<Box> boxes = Stream.generate(
                        () -> Box.of(new Rect(random.nextInt(30), random.nextInt(30), 1 + random.nextInt(9), 4)))
                .limit(random.nextInt(4))
                .toList();
        int ticks = 1 + random.nextInt(9);
        return switch (random.nextInt(6)) {
            case 0 -> fighter.withAnimation(index, one -> one.withFrame(frame, old -> old.correctTicks(ticks)));
            case 1 ->
                fighter.withAnimation(index, one -> one.withFrame(frame, old -> old.correctBoxes(BoxKind.HIT, boxes)));
            case 2 ->
                fighter.withAnimation(index, one -> one.withEachFrame(old -> old.correctBoxes(BoxKind.HURT, boxes)));
            case 3 ->
                fighter.withAnimation(
                        index, one -> one.correctOrigin(one.origin().plus(ticks, -1)));
            case 4 ->
                fighter.withFramesArranged(
                        index,
                        random.ints(1 + random.nextInt(3), 0, frames).boxed().toList());
            default ->
                fighter.withAnimation(index, one -> one.withFrame(frame, old -> old.correctBoxes(BoxKind.HURT, boxes)));
        };
    }

    /** Each tick's picture and boxes, from the feet. */
    private static List<Object> played(Project project) {
        return project.fighter().animations().stream()
                .<Object>map(animation -> animation.frames().stream()
                        .flatMap(frame -> Collections.nCopies(
                                frame.ticks(),
                                List.of(
                                        project.sprite(animation, frame)
                                                .fingerprint()
                                                .hash(),
                                        Move.local(
                                                project.sprite(animation, frame).bounds(), animation, Facing.RIGHT),
                                        BoxKind.FIGHTING.stream()
                                                .map(kind -> frame.live(kind).stream()
                                                        .map(box -> Move.local(box.shape(), animation, Facing.RIGHT))
                                                        .toList())
                                                .toList()))
                                .stream())
                        .toList())
                .toList();
    }

    @Test
    void anUndoneEditIsWrittenBackUnlessSomeoneElseHasChangedTheFile() throws IOException {
        Consumer<Project> send = one ->
                new ExportFolder(air.getParent()).export(one, air, new MugenLink(), Replacing.all(true), warning -> {});
        send.accept(project.with(project.fighter()
                .withAnimation(2, punch -> punch.withFrame(0, frame -> frame.correctTicks(9)))));
        send.accept(project);
        assertThat(air).content(ISO_8859_1).isEqualTo(AIR);

        Files.writeString(air, AIR + "\n; mine", ISO_8859_1);
        assertThatThrownBy(() -> send.accept(project)).hasMessageContaining("has changed since Hitsmith read it");
    }

    @Test
    void anOffsetMovesItsElementOnceHoweverOftenItIsSent() throws IOException {
        Path file = folder.resolve("hero.hitsmith");
        Files.write(
                file,
                ProjectJson.write(
                                project.fighter()
                                        .withAnimation(
                                                2,
                                                punch -> punch.withFrame(1, frame -> frame.offsetTo(new Point(3, -2)))),
                                file)
                        .bytes());
        for (int time = 0; time < 3; time++) {
            assertThat(Run.of("export", file, "--to", "mugen", "--boxes-only", "--force", "-o", air.getParent())
                            .exit())
                    .isZero();
            assertThat(air).content(ISO_8859_1).contains("0,1, 3,-2, 3, , A", "13,-42, 43,-32");
            Files.write(
                    file,
                    ProjectJson.write(
                                    ProjectOpener.openProject(file, Progress.NONE)
                                            .project()
                                            .fighter(),
                                    file)
                            .bytes());
        }
    }
}
