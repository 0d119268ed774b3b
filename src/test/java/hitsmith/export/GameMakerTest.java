package hitsmith.export;

import static org.assertj.core.api.Assertions.assertThat;

import hitsmith.Drawings;
import hitsmith.art.image.ImageFile;
import hitsmith.art.image.Sprite;
import hitsmith.io.json.JsonObject;
import hitsmith.model.Animation;
import hitsmith.model.Facing;
import hitsmith.model.geometry.Rect;
import hitsmith.model.source.Slicing;
import hitsmith.project.Project;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** GameMaker cannot run here, so the GML is translated to JavaScript and its built-in functions are stood in for. */
class GameMakerTest extends EngineSuite {
    private String node(String harness) throws IOException, InterruptedException {
        return run("node", HARNESSES.resolve("gamemaker").resolve(harness).toString());
    }

    /** Unzips a fighter's package into the folder "package", and writes the bounds of each image's pixels. */
    private void unpack(String fighter) throws IOException {
        JsonObject pixels = JsonObject.block();
        try (ZipInputStream zip =
                new ZipInputStream(Files.newInputStream(folder.resolve(fighter + "/" + fighter + ".yymps")))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                Path file = folder.resolve("package").resolve(entry.getName());
                Files.createDirectories(file.getParent());
                Files.copy(zip, file);
                if (entry.getName().endsWith(".png")) {
                    Rect box = Sprite.of(ImageFile.decode(file, Files.readAllBytes(file)))
                            .bounds();
                    pixels.put(entry.getName(), List.of(box.x(), box.y(), box.w(), box.h()));
                }
            }
        }
        Files.write(folder.resolve("pixels.json"), pixels.bytes());
    }

    @ParameterizedTest
    @EnumSource(Facing.class)
    void fighterHasTheSandboxsBoxes(Facing art) throws IOException, InterruptedException {
        Conformance suite = prepareFighter(target("gamemaker"), art, true);
        unpack("hero");
        node("fighter.js");
        assertFighter(suite);
    }

    @Test
    void fightFightsAsTheSandboxDoes() throws IOException, InterruptedException {
        prepareFights(target("gamemaker"));
        node("fights.js");
        assertFights();
    }

    @Test
    void theReadmesFightLandsAHit() throws IOException, InterruptedException {
        example("gamemaker", "gamemaker/examples/fight.gml", "example.gml");
        unpack("knight");
        assertThat(node("example.js")).contains("stab is blocked for 0", "drawn: true");
    }

    @Test
    void theReadmesFighterHitsEveryEnemy() throws IOException, InterruptedException {
        example("gamemaker", "gamemaker/examples/fighter.gml", "example.gml");
        unpack("knight");
        assertThat(node("example.js")).contains("enemy at 50 takes 8", "enemy at 45 takes 8", "drawn: true");
    }

    @Test
    void theReleasedReadmesLoopStillLandsAHit() throws IOException, InterruptedException {
        export(Drawings.sample("knight"), target("gamemaker"));
        unpack("knight");

        try (FileSystem released = FileSystems.newFileSystem(Path.of("src/test/resources/released/1.0.0/output.zip"))) {
            String loop = Files.readString(released.getPath("knight/gamemaker/README.md"))
                    .replaceFirst("(?s).*```gml\n(.*)```.*", "$1");
            Files.writeString(folder.resolve("example.gml"), loop.replace("name.json", "knight.json"));
        }
        assertThat(node("example.js")).contains("drawn: true, hitstop: true");
    }

    @Test
    void aSpriteIsFoundWithItsStripSuffixOrTheErrorSaysWhy() throws IOException, InterruptedException {
        export(Drawings.sample("knight"), target("gamemaker"));
        unpack("knight");
        node("sprites.js");
    }

    @Test
    void thePackagesSpritesReadBackAsTheArt() throws IOException {
        Project knight = Drawings.sample("knight");
        export(knight, target("gamemaker"));
        unpack("knight");
        Animation stab = knight.fighter().animations().get(knight.fighter().indexOf("stab"));
        Project read =
                Drawings.open(folder.resolve("package/sprites/spr_knight_stab/spr_knight_stab.yy"), Slicing.AUTO);
        Animation back = read.fighter().animations().get(0);
        assertThat(Drawings.prints(read.sprites(back))).isEqualTo(Drawings.prints(knight.sprites(stab)));
        assertThat(back.origin()).isEqualTo(stab.origin());
    }
}
