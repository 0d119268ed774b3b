package hitsmith.project;

import static org.assertj.core.api.Assertions.assertThat;

import hitsmith.Drawings;
import hitsmith.art.image.Sprite;
import hitsmith.cast.Comparison;
import hitsmith.cast.Member;
import hitsmith.combat.MoveSet;
import hitsmith.edit.EditState;
import hitsmith.edit.FrameEdits;
import hitsmith.edit.Selection;
import hitsmith.export.Framed;
import hitsmith.export.StripsExport;
import hitsmith.io.Progress;
import hitsmith.io.SafeWriter;
import hitsmith.model.Animation;
import hitsmith.model.Box;
import hitsmith.model.BoxKind;
import hitsmith.model.Frame;
import hitsmith.model.geometry.Point;
import hitsmith.model.geometry.Rect;
import hitsmith.model.source.Slicing;
import hitsmith.project.draft.Drafting;
import hitsmith.project.draft.LiningUp;
import hitsmith.project.format.HitboxesJson;
import hitsmith.project.format.ProjectJson;
import hitsmith.project.store.ProjectOpener;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A frame's offset moves its drawing with all that is on it, wherever the frame is used. */
class OffsetsTest {
    private static final Point BY = new Point(5, -3);

    @TempDir
    Path folder;

    private Project jab() {
        Drawings.strip(folder.resolve("art"), "idle", 0, 1);
        Drawings.strip(folder.resolve("art"), "jab", 0, 20, 3);
        return Drawings.open(folder.resolve("art"), Slicing.AUTO);
    }

    private static Project offset(Project project, int frame, Point by) {
        return project.with(FrameEdits.offset(new EditState(project.fighter(), Selection.of(1, frame)), by.x(), by.y())
                .fighter());
    }

    private static Frame frame(Project project, int animation, int frame) {
        return project.fighter().animations().get(animation).frames().get(frame);
    }

    private static Rect drawn(Project project, int frame) {
        return project.sprites(project.fighter().animations().get(1)).get(frame).bounds();
    }

    @Test
    void theDrawingAndItsBoxesMoveTogetherInTheFight() {
        Project plain = jab();
        Project moved = offset(plain, 1, BY);
        assertThat(drawn(moved, 1)).isEqualTo(drawn(plain, 1).moved(5, -3));
        assertThat(new MoveSet(moved.fighter())
                        .move(1)
                        .poses()
                        .get(1)
                        .hitboxes()
                        .get(0)
                        .shape())
                .isEqualTo(new MoveSet(plain.fighter())
                        .move(1)
                        .poses()
                        .get(1)
                        .hitboxes()
                        .get(0)
                        .shape()
                        .moved(5, -3));
        assertThat(offset(moved, 1, new Point(-5, 3)).fighter()).isEqualTo(plain.fighter());
    }

    @Test
    void aSharedDrawingKeepsSharingItsHurtboxes() {
        Project plain = jab();
        Project moved = offset(plain, 0, BY);
        assertThat(frame(moved, 0, 0)).isEqualTo(frame(plain, 0, 0));
        Rect box = new Rect(20, 20, 9, 9);
        Project edited = moved.with(moved.fighter()
                .withAnimation(
                        0, idle -> idle.withFrame(0, frame -> frame.correctBoxes(BoxKind.HURT, List.of(Box.of(box))))));
        assertThat(Box.rects(frame(edited, 1, 0).hurtboxes())).containsExactly(box.moved(5, -3));
        Path file = folder.resolve("hero.hitsmith");
        SafeWriter.write(file, ProjectJson.write(edited.fighter(), file).bytes());
        assertThat(ProjectOpener.openProject(file, Progress.NONE)
                        .project()
                        .fighter()
                        .animations())
                .isEqualTo(edited.fighter().animations());
    }

    @Test
    void aNewDraftLiesOnTheDrawingEvenOutsideTheFrame() {
        Project plain = jab();
        Project moved = plain;
        for (int frame = 0; frame < 3; frame++) {
            moved = offset(moved, frame, new Point(25, 12));
        }
        Project again = Drafting.redraft(moved, Drafting.Scope.ALL, Progress.NONE);
        assertThat(frame(again, 1, 1).hitboxes())
                .isEqualTo(frame(plain, 1, 1).moved(25, 12).hitboxes());
    }

    @Test
    void anExportWithArtHoldsTheWholeDrawingInItsPlace() {
        Project moved = offset(jab(), 1, new Point(-30, 20));
        Animation jab = moved.fighter().animations().get(1);
        Framed framed = Framed.of(moved, jab);
        Point origin = framed.animation().origin();
        assertThat(framed.sprites().get(1).bounds().moved(-origin.x(), -origin.y()))
                .isEqualTo(
                        drawn(moved, 1).moved(-jab.origin().x(), -jab.origin().y()));
        assertThat(framed.sprites().get(1).fingerprint().hash())
                .isEqualTo(Drawings.pose(20).fingerprint().hash());
        assertThat(List.of(framed.animation().width(), framed.animation().height()))
                .containsExactly(74, 76);
        assertThat(new StripsExport().bundle(moved, "hero").losses())
                .singleElement()
                .asString()
                .contains("74x76");
    }

    @Test
    void onlyAFrameThatIsOffsetSaysSoToGames() {
        assertThat(HitboxesJson.write(jab().fighter()).text()).doesNotContain("offset");
        assertThat(HitboxesJson.write(offset(jab(), 1, BY).fighter()).text())
                .containsOnlyOnce("\"offset\": {\"x\": 5, \"y\": -3}");
    }

    @Test
    void liningUpTheFeetUndoesAnUnevenCutAndLeavesEvenArtAlone() {
        List<Point> jitter = List.of(new Point(3, 1), new Point(-4, -2), new Point(0, 3));
        List<Sprite> poses = Drawings.poses(2, 20, 3);
        Drawings.strip(folder.resolve("art"), "idle", 0, 1);
        Drawings.row(
                folder.resolve("art/jab_strip3.png"),
                IntStream.range(0, 3)
                        .mapToObj(i -> poses.get(i)
                                .moved(jitter.get(i).x(), jitter.get(i).y()))
                        .toList());
        Project lined = LiningUp.feet(Drawings.open(folder.resolve("art"), Slicing.AUTO), List.of(0, 1), Progress.NONE);
        assertThat(lined.fighter().animations().get(0).hasOffsets()).isFalse();
        assertThat(Drawings.prints(lined.sprites(lined.fighter().animations().get(1))))
                .isEqualTo(Drawings.prints(poses));
        assertThat(LiningUp.feet(lined, List.of(0, 1), Progress.NONE).fighter()).isEqualTo(lined.fighter());
    }

    @Test
    void aProjectDiffersFromItsOwnExportOnlyByWhatWasChangedSince() {
        Project moved = offset(jab(), 1, BY);
        List<Member> exported =
                List.of(new Member("art", Path.of("hitboxes.json"), HitboxesJson.asExported(moved.fighter())));
        Function<Project, String> changes = project -> Comparison.of(
                        exported, List.of(new Member("art", Path.of("art.hitsmith"), project.fighter())), Progress.NONE)
                .text();
        assertThat(changes.apply(moved)).isEqualTo("No changes\n");
        assertThat(changes.apply(offset(moved, 2, BY)))
                .contains("jab", "offset changed on frame 3")
                .doesNotContain("idle");
    }
}
