package hitsmith.ui.state;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hitsmith.Drawings;
import hitsmith.Fighters;
import hitsmith.edit.AnimationEdits;
import hitsmith.edit.EditState;
import hitsmith.edit.FrameEdits;
import hitsmith.edit.Item;
import hitsmith.edit.ItemEdits;
import hitsmith.edit.KindEdits;
import hitsmith.edit.PushboxScope;
import hitsmith.edit.RangeEdits;
import hitsmith.edit.Retiming;
import hitsmith.edit.Selection;
import hitsmith.io.Progress;
import hitsmith.model.BoxKind;
import hitsmith.model.Fighter;
import hitsmith.model.Frame;
import hitsmith.model.geometry.Capsule;
import hitsmith.model.geometry.Point;
import hitsmith.model.geometry.Rect;
import hitsmith.model.geometry.ShapeType;
import hitsmith.project.Project;
import hitsmith.project.store.ProjectOpener;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EditorTest {
    @TempDir
    Path folder;

    private final Editor editor = new Editor();

    private static List<UnaryOperator<EditState>> edits(Random random) {
        Rect rect =
                new Rect(random.nextInt(90) - 10, random.nextInt(90), 1 + random.nextInt(30), 1 + random.nextInt(30));
        Point point = new Point(rect.x(), rect.y());
        return List.of(
                work -> ItemEdits.addBox(work, BoxKind.HIT, rect),
                work -> ItemEdits.addBox(work, BoxKind.HURT, rect),
                work -> ItemEdits.addPoint(work, point),
                work -> ItemEdits.addShot(work, point),
                work -> ItemEdits.reshape(work, old -> old.moved(3, -2)),
                ItemEdits::mirror,
                ItemEdits::delete,
                work -> ItemEdits.changeBoxes(work, (frame, box) -> box.withFields(Map.of("say \"é\"", "a\nb"))),
                RangeEdits::copyFromPrevious,
                RangeEdits::hold,
                RangeEdits::tween,
                RangeEdits::shareOrigin,
                work -> RangeEdits.shareHurtboxes(work, true),
                work -> FrameEdits.setActive(work, rect.w() % 2 == 0),
                work -> FrameEdits.setTicks(work, old -> rect.w()),
                FrameEdits::repeat,
                FrameEdits::drop,
                work -> FrameEdits.moveTo(work, rect.w() % 5),
                AnimationEdits::add,
                AnimationEdits::duplicate,
                work -> AnimationEdits.delete(work, List.of(work.selection().animation())),
                work -> AnimationEdits.moveBy(work, 1),
                work -> AnimationEdits.rename(work, "name/" + rect.w()),
                work -> ItemEdits.addBox(work, BoxKind.HURT, ShapeType.CIRCLE.filling(rect)),
                work -> ItemEdits.addBox(work, BoxKind.HIT, new Capsule(point, point.plus(rect.w(), -rect.h()), 3)),
                work -> KindEdits.add(
                        work,
                        BoxKind.own("grab \"" + rect.w() % 3, work.fighter().kinds())),
                work -> work.fighter().kinds().isEmpty()
                        ? work
                        : ItemEdits.addBox(work, work.fighter().kinds().get(0), rect),
                work -> work.withFrames(frame -> frame.withLanes(lanes -> lanes.withEvents(List.of("step")))
                        .withFields(Map.of("a", "b"))),
                List.of(PushboxScope.values()).get(rect.w() % 3)::choose,
                AnimationEdits::split,
                AnimationEdits::addMirror,
                work -> work.withAnimation(animation -> Retiming.typed(animation, rect.w() / 2.0 + " fps", 60)));
    }

    @Test
    void randomEditsUndoToTheStartAndSurviveSavingAndLoading() {
        Project start = Drawings.sample("monk");
        for (int seed = 0; seed < 25; seed++) {
            Random random = new Random(seed);
            editor.open(start);
            for (int step = 0; step < 60; step++) {
                editor.select(Selection.of(random.nextInt(8), 0).range(random.nextInt(6), random.nextInt(6)));
                editor.select(editor.selection()
                        .with(Item.on(editor.work().frame()).stream()
                                .filter(item -> random.nextInt(3) == 0)
                                .toList()));
                List<UnaryOperator<EditState>> edits = edits(random);
                editor.edit("edit", edits.get(random.nextInt(edits.size())));
            }
            Fighter edited = editor.fighter();
            Path file = Fighters.save(edited, folder.resolve("random.hitsmith")).path();
            assertThat(ProjectOpener.openProject(file, Progress.NONE).project().fighter())
                    .as("seed %d", seed)
                    .isEqualTo(edited);
            IntStream.range(0, 60).forEach(step -> editor.undo());
            assertThat(editor.fighter()).isSameAs(start.fighter());
            IntStream.range(0, 60).forEach(step -> editor.redo());
            assertThat(editor.fighter()).isEqualTo(edited);
        }
    }

    @Test
    void aThousandStepsShareEveryFrameThatTheyDidNotChange() {
        Frame[] frames = new Frame[500];
        Arrays.setAll(frames, i -> Fighters.rest(2));
        editor.open(Project.withoutArt(Fighters.with(Fighters.move("long", frames))));
        Set<Frame> distinct = Collections.newSetFromMap(new IdentityHashMap<>());
        for (int step = 0; step < 1000; step++) {
            editor.select(Selection.of(1, step % 500));
            editor.edit("hold", work -> FrameEdits.setTicks(work, ticks -> ticks + 1));
            distinct.addAll(editor.work().animation().frames());
        }
        assertThat(distinct).hasSizeLessThanOrEqualTo(1500);
    }

    @Test
    void aProgrammingErrorIsNeverShownAsAdvice() {
        editor.open(Project.withoutArt(Fighters.with(Fighters.jab())));

        assertThatThrownBy(() -> editor.edit("Bug", work -> ItemEdits.addBox(work, BoxKind.HIT, new Rect(0, 0, 0, 0))))
                .isInstanceOf(IllegalArgumentException.class);
        assertThat(editor.notices.showing()).isEmpty();
    }

    @Test
    void anImpossibleEditChangesNothingAndSaysWhy() {
        editor.open(Project.withoutArt(Fighters.with(Fighters.jab())));
        editor.edit("Rename", work -> AnimationEdits.rename(work, "idle"));
        assertThat(editor.notices.showing().orElseThrow().text()).isEqualTo("Two animations are named 'idle'.");
        assertThat(editor.undoLabel()).isEmpty();
    }
}
