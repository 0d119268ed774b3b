package hitsmith.project;

import static org.assertj.core.api.Assertions.assertThat;

import hitsmith.Drawings;
import hitsmith.Fighters;
import hitsmith.art.ArtReader;
import hitsmith.edit.AnimationEdits;
import hitsmith.edit.EditState;
import hitsmith.edit.FrameEdits;
import hitsmith.edit.ItemEdits;
import hitsmith.edit.Selection;
import hitsmith.io.Progress;
import hitsmith.model.Animation;
import hitsmith.model.BoxKind;
import hitsmith.model.Cancel;
import hitsmith.model.Fighter;
import hitsmith.model.Frame;
import hitsmith.model.Hit;
import hitsmith.model.geometry.Point;
import hitsmith.model.geometry.Rect;
import hitsmith.model.id.AnimationId;
import hitsmith.model.source.Backdrop;
import hitsmith.model.source.Grid;
import hitsmith.model.source.Slicing;
import hitsmith.project.art.ArtWarnings;
import hitsmith.project.art.Recut;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RecutTest {
    private static final Rect DRAWN = new Rect(40, 28, 9, 7);
    private static final Slicing ROWS = Slicing.AUTO.withGrid(Grid.of(64, 64));

    @TempDir
    Path folder;

    private Path sheet;
    private Project project;

    @BeforeEach
    void openASheet() {
        sheet = Drawings.write(
                folder.resolve("hero.png"),
                Drawings.sheet(List.of(Drawings.poses(1, 2, 4), Drawings.poses(3, 20, 6)), Grid.of(64, 64)));
        project = Drawings.open(sheet, ROWS);
    }

    private void edit(int animation, int frame, UnaryOperator<EditState> change) {
        project = project.with(change.apply(new EditState(project.fighter(), Selection.of(animation, frame)))
                .fighter());
    }

    private Fighter recut(Slicing slicing) {
        project = Recut.of(
                project,
                0,
                List.of(sheet),
                slicing,
                ArtReader.read(List.of(sheet), slicing, Progress.NONE),
                Progress.NONE);
        return project.fighter();
    }

    private List<Frame> handWorked() {
        return project.fighter().animations().stream()
                .flatMap(animation -> animation.frames().stream())
                .filter(Frame::handWorked)
                .toList();
    }

    @Test
    void namesSettingsDroppedFramesAndOrderAreKept() {
        edit(
                0,
                0,
                work -> AnimationEdits.rename(work, "breathe")
                        .withAnimation(animation -> animation.withLoop(true).withAttack(false)));
        edit(1, 2, FrameEdits::drop);
        edit(1, 0, work -> AnimationEdits.moveBy(work, -1));
        List<Animation> before = project.fighter().animations();

        assertThat(recut(ROWS.withBackdrop(Backdrop.NONE)).animations()).isEqualTo(before);
    }

    @Test
    void aDeletedAnimationStaysDeleted() {
        edit(0, 0, work -> AnimationEdits.delete(work, List.of(work.selection().animation())));

        assertThat(recut(ROWS.withBackdrop(Backdrop.NONE)).names()).containsExactly("hero_2");
    }

    @Test
    void boxesHitsAndDroppedFramesFollowTheirDrawingsIntoOtherAnimationsAndBack() {
        edit(
                1,
                1,
                work -> ItemEdits.addBox(work, BoxKind.HIT, DRAWN)
                        .withAnimation(
                                animation -> animation.withHit(Hit.standard(1).withDamage(33))));
        edit(1, 2, FrameEdits::drop);

        for (Slicing.Layout layout : List.of(Slicing.Layout.COLUMNS, Slicing.Layout.SINGLE, Slicing.Layout.ROWS)) {
            Fighter fighter = recut(ROWS.withLayout(layout));

            assertThat(fighter.workSetAside()).as("%s", layout).isZero();
            assertThat(handWorked())
                    .singleElement()
                    .extracting(frame -> frame.boxSet(BoxKind.HIT))
                    .isEqualTo(Fighters.added(DRAWN));
            Animation holder = fighter.animations().stream()
                    .filter(one -> one.frames().contains(handWorked().get(0)))
                    .findFirst()
                    .orElseThrow();
            assertThat(project.sprite(holder, handWorked().get(0)).fingerprint())
                    .isEqualTo(Drawings.pose(20).fingerprint());
            assertThat(holder.hit(1).damage()).isEqualTo(33);
            assertThat(fighter.animations().stream()
                            .mapToInt(one -> one.frames().size())
                            .sum())
                    .as("%s", layout)
                    .isEqualTo(5);
        }
    }

    @Test
    void aBoxKeepsItsPlaceOnTheSheetWhenTheGridCutsIntoItsDrawing() {
        edit(1, 1, work -> ItemEdits.addBox(work, BoxKind.HIT, DRAWN));

        recut(ROWS.withGrid(new Grid(40, 50, 7, 9, 24, 14)));

        assertThat(handWorked())
                .singleElement()
                .extracting(frame -> frame.boxSet(BoxKind.HIT))
                .isEqualTo(Fighters.added(DRAWN.moved(-7, -9)));
    }

    @Test
    void aWrongGridAndThenTheRightOneLosesNothing() {
        edit(1, 1, work -> ItemEdits.addBox(work, BoxKind.HIT, DRAWN));

        recut(ROWS.withGrid(Grid.of(16, 64)));

        assertThat(recut(ROWS).workSetAside()).isZero();
        assertThat(project.fighter().animations().get(1).frames().get(1).boxSet(BoxKind.HIT))
                .isEqualTo(Fighters.added(DRAWN));
    }

    @Test
    void workOnACellThatIsNoLongerPickedIsSetAsideUntilItIsPickedAgain() {
        edit(1, 1, work -> ItemEdits.addBox(work, BoxKind.HIT, DRAWN));

        assertThat(recut(ROWS.withLayout(Slicing.Layout.PICKED)
                                .withPicks(List.of(List.of(new Point(0, 1), new Point(1, 0), new Point(2, 1)))))
                        .workSetAside())
                .isEqualTo(1);
        assertThat(handWorked()).isEmpty();
        assertThat(ArtWarnings.of(project)).singleElement().asString().contains("set aside");
        assertThat(recut(ROWS).workSetAside()).isZero();
        assertThat(handWorked()).hasSize(1);
    }

    @Test
    void namesAndAnFpsThatAreTypedReachAnimationsWithHandWork() {
        edit(1, 1, work -> FrameEdits.setTicks(work, old -> 11));

        Fighter fighter = recut(ROWS.withNames(List.of("idle", "punch")).withFps(20));

        assertThat(fighter.names()).containsExactly("idle", "punch");
        assertThat(fighter.animations().get(0).loop()).isTrue();
        assertThat(fighter.animations().get(1).frames())
                .extracting(Frame::ticks)
                .containsExactly(3, 11, 3);
    }

    @Test
    void anUntouchedSheetIsAsThoughItHadBeenOpenedThatWay() {
        Slicing columns = ROWS.withLayout(Slicing.Layout.COLUMNS);

        assertThat(recut(columns).withId(""))
                .isEqualTo(Drawings.open(sheet, columns).fighter().withId(""));
    }

    @Test
    void aCancelFollowsAnUntouchedAnimationThatIsRenamed() {
        edit(
                0,
                1,
                work -> work.withFrames(frame -> frame.withLanes(
                        lanes -> lanes.withCancels(List.of(new Cancel(new AnimationId("hero_2"), Cancel.On.ALWAYS))))));

        Fighter renamed = recut(ROWS.withNames(List.of("jab", "kick")));

        assertThat(renamed.names()).containsExactly("jab", "kick");
        assertThat(handWorked().get(0).lanes().cancels())
                .extracting(Cancel::into)
                .containsExactly(new AnimationId("hero_2"));
    }
}
