package hitsmith.cli;

import static org.assertj.core.api.Assertions.assertThat;

import hitsmith.Drawings;
import hitsmith.Fighters;
import hitsmith.art.image.Bitmap;
import hitsmith.edit.AnimationEdits;
import hitsmith.edit.EditState;
import hitsmith.edit.Selection;
import hitsmith.io.Progress;
import hitsmith.model.Box;
import hitsmith.model.BoxKind;
import hitsmith.model.Fighter;
import hitsmith.model.geometry.Rect;
import hitsmith.model.source.Grid;
import hitsmith.model.source.Slicing;
import hitsmith.project.store.ProjectOpener;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RedrawnArtTest {
    @TempDir
    Path folder;

    private Path art() {
        return folder.resolve("art");
    }

    private Path file() {
        return folder.resolve("hero.hitsmith");
    }

    private Fighter reopened() {
        return ProjectOpener.openProject(file(), Progress.NONE).project().fighter();
    }

    private Fighter save(Path art, Slicing slicing, UnaryOperator<Fighter> work) {
        Fighters.save(work.apply(Drawings.open(art, slicing).fighter()), file());
        return reopened();
    }

    private static Fighter boxed(Fighter fighter) {
        return fighter.withAnimation(
                0,
                one -> one.withFrame(
                        1,
                        frame -> frame.correctBoxes(BoxKind.HIT, List.of(Box.of(new Rect(41, 29, 13, 6))))
                                .correctActive(true)));
    }

    private static Bitmap doubled(Bitmap image) {
        Bitmap large = new Bitmap(2 * image.width(), 2 * image.height());
        Arrays.setAll(large.argb(), i -> image.get(i % large.width() / 2, i / large.width() / 2));
        return large;
    }

    @ParameterizedTest
    @ValueSource(strings = {"jab_strip3.png", "sheet.png"})
    void boxesGrowWithArtThatIsDrawnAtTwiceTheSize(String name) {
        Grid grid = Grid.of(Drawings.CELL, Drawings.CELL);
        Bitmap image = Drawings.sheet(List.of(Drawings.poses(1, 20, 2)), grid);
        Fighter before = save(
                Drawings.write(folder.resolve(name), image),
                name.contains("strip") ? Slicing.AUTO : Slicing.AUTO.withGrid(grid),
                RedrawnArtTest::boxed);

        Drawings.write(folder.resolve(name), doubled(image));

        Fighter after = reopened();
        assertThat(Box.shapes(after.animations().get(0).frames().get(1).hitboxes()))
                .containsExactly(new Rect(82, 58, 26, 12));
        assertThat(after.animations().get(0).origin().x())
                .isEqualTo(2 * before.animations().get(0).origin().x());
        assertThat(after.pushbox().h()).isEqualTo(2 * before.pushbox().h());
    }

    @Test
    void aStripThatIsSavedUnderANewCountIsTheSameAnimation() throws IOException {
        Path old = Drawings.strip(art(), "jab", 1, 20, 2);
        Fighter before = save(art(), Slicing.AUTO, RedrawnArtTest::boxed);

        Drawings.strip(art(), "jab", 1, 20, 2, 3);
        Fighters.save(reopened(), file());
        Files.delete(old);

        assertThat(reopened().animations()).singleElement().satisfies(jab -> {
            assertThat(jab.id()).isEqualTo(before.ids().get(0));
            assertThat(jab.frames())
                    .hasSize(4)
                    .contains(before.animations().get(0).frames().get(1));
        });
    }

    @Test
    void aNewDrawingGoesIntoOneHalfOfASplit() throws IOException {
        Path old = Drawings.strip(art(), "combo", 1, 20, 2, 3, 21, 4);
        save(
                art(),
                Slicing.AUTO,
                fighter -> AnimationEdits.split(new EditState(fighter, Selection.of(0, 3)))
                        .fighter());

        Files.delete(old);
        Drawings.strip(art(), "combo", 1, 20, 2, 3, 21, 9, 4);

        assertThat(reopened().animations())
                .extracting(one -> one.frames().size())
                .containsExactly(3, 4);
    }

    @Test
    void anAttackWhoseActiveDrawingHasLeftTheArtIsNotExported() throws IOException {
        Path old = Drawings.strip(art(), "jab", 1, 20, 2);
        save(art(), Slicing.AUTO, RedrawnArtTest::boxed);
        Files.delete(old);
        Drawings.strip(art(), "jab", 1, 2);

        Run run = Run.of("export", file(), "--to", "json", "-o", folder.resolve("out"));

        assertThat(run.exit()).isEqualTo(1);
        assertThat(run.err()).contains("active frame of 'jab'");
        assertThat(folder.resolve("out/hitboxes.json")).doesNotExist();
    }

    @Test
    void aGodotSceneThatInstancesItsOwnExportCanBeExportedAgain() throws IOException {
        Drawings.write(folder.resolve("hero.png"), Drawings.pose(1).whole());
        Files.writeString(folder.resolve("project.godot"), "config_version=5\n");
        String scene = """
   [gd_scene format=3]
   [ext_resource type="Texture2D" path="res://hero.png" id="1"]
   %s
   [sub_resource type="SpriteFrames" id="f"]
   animations = [{"frames": [{"duration": 1.0, "texture": ExtResource("1")}], "loop": true, "name": &"idle", "speed": 10.0}]
   [node name="Hero" type="Node2D"]
   [node name="Sprite" type="AnimatedSprite2D" parent="."]
   sprite_frames = SubResource("f")
   %s
   """;
        save(Files.writeString(folder.resolve("hero.tscn"), scene.formatted("", "")), Slicing.AUTO, fighter -> fighter);
        Run.of("export", file(), "--to", "godot", "-o", folder.resolve("addons"));

        Files.writeString(
                folder.resolve("hero.tscn"),
                scene.formatted(
                        "[ext_resource type=\"PackedScene\" path=\"res://addons/hero/hero.tscn\" id=\"2\"]",
                        "[node name=\"Fighter\" parent=\".\" instance=ExtResource(\"2\")]"));

        assertThat(Run.of("export", file(), "--to", "godot", "-o", folder.resolve("addons"))
                        .exit())
                .isZero();
        assertThat(reopened().names()).containsExactly("idle");
    }
}
