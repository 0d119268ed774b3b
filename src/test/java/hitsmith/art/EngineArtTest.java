package hitsmith.art;

import static hitsmith.art.ArtFiles.read;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import hitsmith.Drawings;
import hitsmith.art.clip.Art;
import hitsmith.art.clip.Cel;
import hitsmith.art.clip.Clip;
import hitsmith.art.clip.FrameNames;
import hitsmith.io.Progress;
import hitsmith.model.BoxKind;
import hitsmith.model.geometry.Circle;
import hitsmith.model.geometry.Point;
import hitsmith.model.geometry.Rect;
import hitsmith.model.source.Grid;
import hitsmith.model.source.Slicing;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Art as packers, engines and other editors save it. */
class EngineArtTest {
    @TempDir
    Path folder;

    static Stream<String> kinds() {
        return ArtFiles.KINDS.stream();
    }

    private static List<String> shape(Art art) {
        return art.clips().stream()
                .map(clip -> clip.name() + " " + clip.cels().size())
                .toList();
    }

    @ParameterizedTest
    @MethodSource("kinds")
    void everyKindGivesThePunchByItselfAndInItsFolder(String kind) throws IOException {
        Path file = ArtFiles.make(folder, kind);
        if (kind.endsWith("webp")) {
            assertThat(read(file).clips().get(0).cels())
                    .extracting(cel -> cel.sprite().bounds(), Cel::millis)
                    .containsExactly(
                            tuple(new Rect(20, 10, 10, 20), 100.0),
                            tuple(new Rect(20, 10, 11, 20), 100.0),
                            tuple(new Rect(20, 10, 12, 20), 100.0));
            return;
        }
        for (Path opened : kind.endsWith("air") ? List.of(file) : List.of(file, folder)) {
            Art art = read(opened);
            assertThat(art.warnings()).isEmpty();
            assertThat(art.clips()).hasSize(1);
            assertThat(Drawings.prints(art.clips().get(0))).isEqualTo(Drawings.prints(ArtFiles.PUNCH));
            assertThat(art.clips().get(0).cels())
                    .allMatch(cel -> cel.millis() == 0 || Math.abs(cel.millis() - 100) < 1e-6);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"hero.plist", "hero.png.meta"})
    void anImageUsesTheAtlasBesideItUnlessAGridIsGiven(String kind) throws IOException {
        ArtFiles.make(folder, kind);
        assertThat(shape(read(folder.resolve("hero.png")))).containsExactly("punch 3");
        assertThat(shape(ArtReader.read(
                        List.of(folder.resolve("hero.png")), Slicing.AUTO.withGrid(Grid.of(96, 64)), Progress.NONE)))
                .containsExactly("hero 2");
    }

    @Test
    void aScenesKeyedShapesAreItsBoxes() throws IOException {
        Clip clip = read(ArtFiles.make(folder, "hero.tscn")).clips().get(0);
        assertThat(clip.origin()).isEqualTo(new Point(27, 56));
        assertThat(clip.cels())
                .extracting(cel -> cel.boxes().get(BoxKind.HIT))
                .containsExactly(List.of(), List.of(new Rect(36, 30, 10, 4)), List.of());
        assertThat(clip.cels().get(2).boxes().get(BoxKind.HURT)).containsExactly(new Circle(new Point(27, 38), 9));
    }

    @Test
    void anActionHasItsNumberCommentAxisAndBoxes() throws IOException {
        Clip clip = read(ArtFiles.make(folder, "hero.air")).clips().get(0);
        assertThat(List.of(clip.name(), clip.origin(), clip.loop()))
                .containsExactly("200 Light punch", new Point(27, 56), false);
        assertThat(clip.cels())
                .extracting(cel -> cel.boxes().get(BoxKind.HIT))
                .containsExactly(List.of(), List.of(new Rect(34, 30, 12, 4)), List.of());
        assertThat(clip.cels()).allMatch(cel -> cel.boxes().get(BoxKind.HURT).equals(List.of(Drawings.BODY)));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "h 0|h 2|h 3|h 4; 'frameTags':[{'name':'a','from':0,'to':2},{'name':'b','from':3,'to':4}]; a 3|b 2",
                "h_a|h_a|h_b; 'frameTags':[{'name':'a','from':0,'to':1},{'name':'b','from':2,'to':2}]; a 2|b 1",
                "a_0|a_1|b_0; 'frameTags':[{'name':'a','from':1,'to':2},{'name':'b','from':5,'to':5}]; a 2|b 1",
                "x 0|x 1|y 0|y 1|y 2; 'frameTags':[{'name':'a','from':0,'to':1},{'name':'b','from':0,'to':2}]; a 2|b 3",
                "h (p) 0|h (p) 1|h (q) 0|h (q) 1; 'layers':[{'name':'p'},{'name':'q'}]; tags 2"
            },
            quoteCharacter = '`')
    void asepritesExportOptionsAreUndone(String items, String meta, String clips) throws IOException {
        Path file = ArtFiles.aseprite(ArtFiles.make(folder, "tags.json"), List.of(items.split("\\|", -1)), meta);
        assertThat(String.join("|", shape(read(file)))).isEqualTo(clips);
    }

    @Test
    void aSliceWithOneKeyIsWarnedOf() throws IOException {
        Path file = ArtFiles.aseprite(
                ArtFiles.make(folder, "tags.json"),
                List.of("h 0", "h 1"),
                "'slices':[{'name':'hitbox','keys':[{'frame':0,'bounds':{'x':1,'y':1,'w':4,'h':4}}]}]");
        assertThat(read(file).warnings()).singleElement().asString().contains("'hitbox' has one key");
    }

    @ParameterizedTest
    @CsvSource({
        "attack10000 attack10001 attack20000, attack1:0 attack1:1 attack2:0",
        "idle00_final idle01_final, idle:0 idle:1",
        "walk_01_left walk_02_left walk_01_right walk_02_right, walk_left:1 walk_left:2 walk_right:1 walk_right:2",
        "run_01@2x run_02@2x, run:1 run:2",
        "attack1_left attack2_left, attack1_left:-1 attack2_left:-1",
        "a1_0 a1_1 a2_0 a3_0, a1:0 a1:1 a2:0 a3:0",
        "Run(1) Run(10) jump, Run:1 Run:10 jump:-1"
    })
    void namesAreGroupedByOneRule(String names, String places) {
        assertThat(FrameNames.of(List.of(names.split(" ", -1))))
                .extracting(place -> place.base() + ":" + place.number())
                .containsExactly(places.split(" ", -1));
    }

    @ParameterizedTest
    @MethodSource("kinds")
    void aDamagedFileIsReadOrRefusedByName(String kind) throws IOException {
        Path file = ArtFiles.make(folder, kind);
        Damage.isReadOrRefused(file, file);
        if (kind.endsWith("air")) {
            Damage.isReadOrRefused(file, folder.resolve("hero.sff"));
        }
    }

    @Test
    void aReloadPassesOverTheFramesThatHaveNotChanged() throws IOException {
        FileTime then = FileTime.fromMillis(1_000_000);
        for (int i = 0; i < 3; i++) {
            Files.setLastModifiedTime(
                    Drawings.write(
                            folder.resolve("punch_" + i + ".png"),
                            ArtFiles.PUNCH.get(i).whole()),
                    then);
        }
        Art first = read(folder);
        // Were this read again, it would be skipped as damaged.
        Path unread = folder.resolve("punch_1.png");
        Files.setLastModifiedTime(Files.write(unread, new byte[(int) Files.size(unread)]), then);
        Drawings.write(folder.resolve("punch_2.png"), Drawings.pose(20).whole());
        Art second = ArtReader.read(
                List.of(folder),
                Slicing.AUTO,
                List.of(first.clips().get(0).fingerprint()),
                first.memo(),
                Progress.NONE);
        assertThat(Drawings.prints(second.clips().get(0))).isEqualTo(Drawings.prints(Drawings.poses(1, 12, 20)));
    }
}
