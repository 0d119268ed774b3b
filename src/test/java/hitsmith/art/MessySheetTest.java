package hitsmith.art;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hitsmith.Drawings;
import hitsmith.art.clip.Art;
import hitsmith.art.image.Bitmap;
import hitsmith.art.image.Blend;
import hitsmith.art.image.Sprite;
import hitsmith.io.Progress;
import hitsmith.io.SafeWriter;
import hitsmith.model.geometry.Rect;
import hitsmith.model.source.Backdrop;
import hitsmith.model.source.Fingerprint;
import hitsmith.model.source.Grid;
import hitsmith.model.source.SheetMarks;
import hitsmith.model.source.Slicing;
import hitsmith.project.format.ProjectJson;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MessySheetTest {
    private static final List<List<Sprite>> ROWS =
            List.of(Drawings.poses(1, 3, 5, 7), Drawings.poses(2, 9, 14, 4), Drawings.poses(6, 8, 10));
    private static final int GREEN = 0xff40c080;

    @TempDir
    Path folder;

    private static Bitmap sheet() {
        return Drawings.sheet(ROWS, Grid.of(64, 64));
    }

    private Art read(Bitmap image, Slicing slicing) {
        return ArtReader.read(List.of(Drawings.write(folder.resolve("hero.png"), image)), slicing, Progress.NONE);
    }

    private static List<List<Long>> hashes(Art art) {
        return art.clips().stream()
                .map(clip ->
                        Drawings.prints(clip).stream().map(Fingerprint::hash).toList())
                .toList();
    }

    private void assertRows(Bitmap image, Slicing slicing) {
        assertThat(hashes(read(image, slicing)))
                .isEqualTo(ROWS.stream()
                        .map(row -> Drawings.prints(row).stream()
                                .map(Fingerprint::hash)
                                .toList())
                        .toList());
    }

    private static Bitmap over(Bitmap paper, Bitmap art) {
        Blend.NORMAL.draw(paper, art, 0, 0, 255);
        return paper;
    }

    @Test
    void aPartialLastCellIsKept() {
        assertRows(sheet().part(new Rect(0, 0, 233, 184)), Slicing.AUTO);
    }

    @Test
    void specksGoWithTheBackdrop() {
        Bitmap paper = new Bitmap(256, 192);
        Random random = new Random(1);
        Arrays.setAll(
                paper.argb(),
                i -> random.nextInt(20) > 0 ? GREEN : GREEN + random.nextInt(4) * 0x010000 + random.nextInt(4));
        assertRows(over(paper, sheet()), Slicing.AUTO);
    }

    @Test
    void colouredCellsGoToo() {
        Bitmap paper = new Bitmap(256, 192);
        paper.fill(paper.area(), GREEN);
        IntStream.range(0, 11).forEach(i -> paper.fill(new Rect(i % 4 * 64 + 14, i / 4 * 64 + 14, 38, 46), 0xffff00ff));
        assertRows(over(paper, sheet()), Slicing.AUTO);
    }

    @Test
    void aSmoothCaptionIsLeftOutAndSlashMarksAreNot() {
        Bitmap image = sheet().part(new Rect(-80, 0, 336, 192));
        for (int letter = 0; letter < 3; letter++) {
            Rect ring = new Rect(4 + 10 * letter, 30, 6 + letter, 10);
            image.fill(ring, 0x70ffffff);
            image.fill(ring.grown(-1), 0xffffffff);
            image.fill(ring.grown(-2), 0);
        }
        assertRows(image, Slicing.AUTO);
        Bitmap slashed = sheet();
        IntStream.range(0, 3).forEach(mark -> slashed.fill(new Rect(64 + 42 + 4 * mark, 24, 2, 10 + mark), 0xffffffff));
        assertThat(read(slashed, Slicing.AUTO)
                        .clips()
                        .get(0)
                        .cels()
                        .get(1)
                        .sprite()
                        .bounds()
                        .w())
                .isEqualTo(32);
    }

    private static Bitmap packed() {
        Bitmap image = new Bitmap(110, 116);
        for (int row = 0; row < ROWS.size(); row++) {
            int x = 1;
            for (Sprite sprite : ROWS.get(row)) {
                image.draw(
                        sprite,
                        x - sprite.bounds().x(),
                        1 + 38 * row - sprite.bounds().y());
                x += sprite.bounds().w() + 2;
            }
        }
        return image;
    }

    @Test
    void aSheetWithNoGridIsCutIntoFiguresAndSaysSo() {
        assertRows(packed(), Slicing.AUTO);
        Art art = read(packed(), Slicing.AUTO);
        assertThat(art.warnings()).singleElement().asString().contains("no grid fits");
        assertThat(art.clips().stream()
                        .flatMap(clip -> Drawings.prints(clip).stream())
                        .map(Fingerprint::corner)
                        .distinct())
                .hasSize(1);
    }

    @Test
    void marksChooseTheRegionAndMergeOrDropFiguresAndAreSaved() {
        Bitmap image = packed().part(new Rect(-50, 0, 160, 116));
        image.fill(new Rect(2, 2, 40, 90), GREEN);
        Slicing marked = Slicing.AUTO
                .withLayout(Slicing.Layout.ISLANDS)
                .withMarks(new SheetMarks(
                        new Rect(50, 0, 110, 116), List.of(new Rect(0, 0, 36, 38)), List.of(new Rect(0, 76, 110, 40))));
        assertThat(hashes(read(image, marked))).extracting(List::size).containsExactly(3, 4);
        Path project = folder.resolve("hero.hitsmith");
        SafeWriter.write(
                project,
                ProjectJson.write(
                                Drawings.open(folder.resolve("hero.png"), marked)
                                        .fighter(),
                                project)
                        .text()
                        .getBytes(UTF_8));
        assertThat(ProjectJson.read(project, warning -> {}).sources().get(0).slicing())
                .isEqualTo(marked);
    }

    @Test
    void aRippedSheetWithAPortraitIsNoSingleFrame() {
        Bitmap paper = new Bitmap(200, 116);
        paper.fill(paper.area(), GREEN);
        paper.fill(new Rect(125, 8, 66, 100), 0xff402060);
        Art art = read(over(paper, packed().part(paper.area())), Slicing.AUTO.withBackdrop(Backdrop.of(GREEN)));

        assertThat(art.warnings()).anyMatch(warning -> warning.contains("no grid fits"));
        assertThat(hashes(art).stream().flatMap(List::stream))
                .containsAll(Drawings.prints(ROWS.get(0)).stream()
                        .map(Fingerprint::hash)
                        .toList());
    }
}
