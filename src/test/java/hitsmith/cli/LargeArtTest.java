package hitsmith.cli;

import static org.assertj.core.api.Assertions.assertThat;

import hitsmith.Drawings;
import hitsmith.art.ArtReader;
import hitsmith.art.image.Bitmap;
import hitsmith.art.image.ImageFile;
import hitsmith.io.Progress;
import hitsmith.model.BoxKind;
import hitsmith.model.geometry.Rect;
import hitsmith.model.source.Fingerprint;
import hitsmith.model.source.Slicing;
import hitsmith.project.Project;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What is exported must read back, through Hitsmith's own readers, as the frames that went in. */
class LargeArtTest {
    @TempDir
    Path folder;

    /** Figures of this size fill a page at 16. */
    private Path frames(int count) {
        for (int i = 0; i < count; i++) {
            Bitmap frame = new Bitmap(1280, 1100);
            frame.fill(new Rect(100 + i, 50, 1000, 1000), 0xff204060 + i % (count - 1));
            frame.set(600 + i, 600, 0);
            Drawings.write(folder.resolve("art/punch_" + i + ".png"), frame);
        }
        return folder.resolve("art");
    }

    private static List<Fingerprint> prints(Path art) {
        return Drawings.prints(ArtReader.read(List.of(art), Slicing.AUTO, Progress.NONE)
                .clips()
                .get(0));
    }

    @Test
    void largeFramesAreTrimmedAndSharedOnPagesWithASmallHeap() throws IOException, InterruptedException {
        Path art = frames(19);
        Run run = Run.inProcess(
                "300m", ProcessBuilder.Redirect.DISCARD, "export", art, "--to", "godot", "-o", folder.resolve("out"));
        assertThat(run.exit()).as(run.err()).isZero();
        assertThat(ImageFile.read(folder.resolve("out/art/punch.png")).area()).isEqualTo(new Rect(0, 0, 4006, 4006));
        assertThat(ImageFile.read(folder.resolve("out/art/punch_page2.png")).area())
                .isEqualTo(new Rect(0, 0, 2002, 1000));
        assertThat(prints(folder.resolve("out/art/frames.tres"))).isEqualTo(prints(art));
    }

    @ParameterizedTest
    @CsvSource({"phaser, atlas.json", "libgdx, fighter.atlas"})
    void aTrimmedAtlasPutsEachFrameBack(String target, String atlas) {
        Path art = frames(3);
        assertThat(Run.of("export", art, "--to", target, "-o", folder.resolve("out"))
                        .exit())
                .isZero();
        assertThat(prints(folder.resolve("out/art").resolve(atlas))).isEqualTo(prints(art));
    }

    @Test
    void aFighterComesBackFromMugen() {
        Project knight = Drawings.sample("knight");
        Run run = Run.of("export", "sample-sprites/knight/knight.hitsmith", "--to", "mugen", "-o", folder);
        assertThat(run.exit()).isZero();
        Project back = Drawings.open(folder.resolve("knight/knight.air"), Slicing.AUTO);
        assertThat(back.fighter().names()).contains("0 idle");
        assertThat(fromTheFeet(back)).startsWith(fromTheFeet(knight).toArray());
    }

    private static List<Object> fromTheFeet(Project project) {
        return project.fighter().animations().stream()
                .flatMap(animation -> animation.frames().stream()
                        .<Object>map(frame -> List.of(
                                animation.loop(),
                                frame.ticks(),
                                project.sprite(animation, frame).fingerprint().hash(),
                                project.sprite(animation, frame)
                                        .bounds()
                                        .moved(
                                                -animation.origin().x(),
                                                -animation.origin().y()),
                                BoxKind.FIGHTING.stream()
                                        .map(kind -> frame.live(kind).stream()
                                                .map(box -> box.bounds()
                                                        .moved(
                                                                -animation
                                                                        .origin()
                                                                        .x(),
                                                                -animation
                                                                        .origin()
                                                                        .y()))
                                                .toList())
                                        .toList())))
                .toList();
    }

    @Test
    void anExportInsideTheArtsFolderCanBeRepeated() {
        Drawings.strip(folder, "punch", 1, 9);
        for (int i = 0; i < 2; i++) {
            Run run = Run.of("export", folder, "--to", "json", "-o", folder.resolve("out"));
            assertThat(run.exit()).as(run.err()).isZero();
        }
    }
}
