package hitsmith.project;

import static org.assertj.core.api.Assertions.assertThat;

import hitsmith.Drawings;
import hitsmith.Fighters;
import hitsmith.art.image.Bitmap;
import hitsmith.art.image.Sprite;
import hitsmith.edit.AnimationEdits;
import hitsmith.edit.EditState;
import hitsmith.edit.FrameEdits;
import hitsmith.edit.ItemEdits;
import hitsmith.edit.LaneEdits;
import hitsmith.edit.Selection;
import hitsmith.io.Progress;
import hitsmith.io.SafeWriter;
import hitsmith.model.Animation;
import hitsmith.model.BoxKind;
import hitsmith.model.Cancel;
import hitsmith.model.Fighter;
import hitsmith.model.Frame;
import hitsmith.model.Lane;
import hitsmith.model.geometry.Perspective;
import hitsmith.model.geometry.Point;
import hitsmith.model.geometry.Rect;
import hitsmith.model.id.AnimationId;
import hitsmith.model.source.Slicing;
import hitsmith.project.art.ArtReload;
import hitsmith.project.merge.ProjectMerge;
import hitsmith.project.store.ProjectOpener;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Two people edit one project and change its art. After a merge, each edit is there, on its own drawing, or a conflict names its animation. */
class MergePropertiesTest {
    private static final List<String> MOVES = List.of("jab", "kick", "slash_down", "slash_up");

    @TempDir
    Path folder;

    private Random random;
    /** Every edit sets a number that nothing else has. */
    private int mark = 30;

    private int poses = 1;

    private record Edit(String story, AnimationId animation, Predicate<Fighter> holds) {}

    private final class Branch {
        final Path art;
        final Map<String, List<Integer>> strips = new TreeMap<>();
        final List<Edit> edits = new ArrayList<>();
        Project project;

        Branch(String name, Map<String, List<Integer>> start) {
            art = folder.resolve(name).resolve("art");
            start.forEach(this::draw);
        }

        Path file() {
            return art.resolveSibling("hero.hitsmith");
        }

        void draw(String name, List<Integer> drawings) {
            SafeWriter.discard(art.resolve(
                    name + "_strip" + strips.getOrDefault(name, List.of()).size() + ".png"));
            strips.put(name, drawings);
            Drawings.row(
                    art.resolve(name + "_strip" + drawings.size() + ".png"),
                    drawings.stream().map(MergePropertiesTest::pose).toList());
        }

        Branch from(Branch base) throws IOException {
            Files.copy(base.file(), file());
            project = ProjectOpener.openProject(file(), Progress.NONE).project();
            return this;
        }
    }

    private static Sprite pose(int drawing) {
        Bitmap cell = Drawings.pose(0).whole();
        cell.fill(new Rect(34, 22 + drawing / 16 * 6, 2 + drawing % 16, 4), Drawings.SKIN);
        return Sprite.of(cell);
    }

    static IntStream seeds() {
        return IntStream.range(0, Integer.getInteger("seeds", 60));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void everyEditIsInTheResultOrInAConflict(int seed) throws IOException {
        random = new Random(seed * 7919L);
        Map<String, List<Integer>> start = new TreeMap<>();
        MOVES.forEach(
                name -> start.put(name, Stream.generate(() -> poses++).limit(4).toList()));
        Branch base = new Branch("base", start);
        Fighters.save(
                Drawings.open(base.art, Slicing.AUTO)
                        .fighter()
                        .withPerspective(seed % 2 == 0 ? Perspective.SIDE : Perspective.ABOVE),
                base.file());
        Branch ours = new Branch("ours", start).from(base);
        Branch theirs = new Branch("theirs", start).from(base);
        // Git cannot merge an image, so each strip is one person's to change.
        work(ours, List.of("jab", "slash_down"));
        work(theirs, List.of("kick", "slash_up"));

        ProjectMerge.Result result = ProjectMerge.of(base.file(), ours.file(), theirs.file());
        Files.writeString(ours.file(), result.content());
        List.of("kick", "slash_up").forEach(name -> ours.draw(name, theirs.strips.get(name)));
        Fighter merged =
                ProjectOpener.openProject(ours.file(), Progress.NONE).project().fighter();

        List<Edit> edits =
                Stream.concat(ours.edits.stream(), theirs.edits.stream()).toList();
        assertThat(edits.stream()
                        .filter(edit -> !edit.holds.test(merged) && !reported(edit, result, ours, theirs))
                        .map(Edit::story))
                .as(
                        "after %s and %s, with %s",
                        ours.edits.stream().map(Edit::story).toList(),
                        theirs.edits.stream().map(Edit::story).toList(),
                        result.conflicts())
                .isEmpty();
    }

    private static boolean reported(Edit edit, ProjectMerge.Result result, Branch... sides) {
        return Stream.of(sides)
                .map(side -> side.project.fighter().nameOf(edit.animation))
                .anyMatch(name ->
                        result.conflicts().stream().anyMatch(conflict -> conflict.contains("animations." + name)));
    }

    private void work(Branch side, List<String> ownStrips) {
        for (int step = 0; step < 5; step++) {
            if (random.nextInt(5) == 0) {
                changeArt(side, ownStrips.get(random.nextInt(2)));
            } else {
                edit(side);
            }
        }
        side.edits.removeIf(edit -> !edit.holds.test(side.project.fighter()));
        Fighters.save(side.project.fighter(), side.file());
    }

    private void changeArt(Branch side, String strip) {
        List<Integer> drawings = new ArrayList<>(side.strips.get(strip));
        switch (random.nextInt(3)) {
            case 0 -> drawings.add(random.nextInt(drawings.size() + 1), poses++);
            case 1 -> drawings.remove(drawings.size() > 2 ? drawings.get(random.nextInt(drawings.size())) : null);
            default -> Collections.shuffle(drawings, random);
        }
        side.draw(strip, drawings);
        side.project = ArtReload.reload(side.project, 0, List.of(side.art), Progress.NONE);
        side.edits.add(new Edit("draw " + strip + drawings, AnimationId.NONE, any -> true));
    }

    private void edit(Branch side) {
        Fighter fighter = side.project.fighter();
        int index = random.nextInt(fighter.animations().size());
        Animation animation = fighter.animations().get(index);
        if (animation.mirrorOf() != null || animation.frames().size() < 2) {
            return;
        }
        EditState work = new EditState(
                fighter, Selection.of(index, random.nextInt(animation.frames().size())));
        AnimationId id = animation.id();
        AnimationId other = fighter.ids().get(random.nextInt(fighter.ids().size()));
        int value = mark++;
        long drawing = hash(fighter, animation, work.frame());
        String frameId = work.frame().id();
        Function<Predicate<Animation>, Predicate<Fighter>> its = test ->
                now -> now.indexOf(id) >= 0 && test.test(now.animations().get(now.indexOf(id)));
        // Work on a drawing follows it into the other half of a split.
        Function<Predicate<Frame>, Predicate<Fighter>> drawn = test -> now -> now.animations().stream()
                .anyMatch(one ->
                        one.allFrames().anyMatch(frame -> test.test(frame) && hash(now, one, frame) == drawing));
        Cancel cancel = new Cancel(other, Cancel.On.HIT);
        int kind = random.nextInt(15);
        Map.Entry<EditState, Predicate<Fighter>> done = switch (kind) {
            case 0 -> Map.entry(FrameEdits.setTicks(work, any -> value), drawn.apply(frame -> frame.ticks() == value));
            case 1, 2 -> {
                BoxKind boxes = BoxKind.FIGHTING.get(kind - 1);
                yield Map.entry(
                        ItemEdits.addBox(work, boxes, new Rect(3, 4, value, 5)),
                        drawn.apply(frame -> frame.boxes(boxes).stream()
                                .anyMatch(box -> box.bounds().w() == value)));
            }
            case 3 ->
                Map.entry(
                        LaneEdits.add(work, new Lane.Event("e" + value)),
                        drawn.apply(frame -> frame.lanes().events().contains("e" + value)));
            case 4 ->
                Map.entry(
                        LaneEdits.add(work, new Lane.Cancels(cancel)),
                        drawn.apply(frame -> frame.lanes().cancels().contains(cancel)));
            case 5 ->
                Map.entry(
                        work.withAnimation(one -> one.withHit(one.hit(1).withDamage(value))),
                        its.apply(one -> one.hits().stream().anyMatch(hit -> hit.damage() == value)));
            case 6 ->
                Map.entry(
                        work.withAnimation(one -> one.withHit(one.hit(1).withChip(value))),
                        its.apply(one -> one.hits().stream().anyMatch(hit -> hit.chip() == value)));
            case 7 ->
                Map.entry(
                        AnimationEdits.rename(work, "name" + value),
                        its.apply(one -> one.name().equals("name" + value)));
            case 8 -> Map.entry(AnimationEdits.duplicate(work), added(fighter));
            case 9 -> Map.entry(AnimationEdits.addMirror(work), added(fighter));
            case 10 -> Map.entry(AnimationEdits.delete(work, List.of(index)), now -> now.indexOf(id) < 0);
            case 11 ->
                Map.entry(
                        FrameEdits.drop(work),
                        its.apply(one -> one.frames().stream()
                                        .anyMatch(frame -> frame.id().equals(frameId)))
                                .negate());
            case 12 -> {
                EditState repeated = FrameEdits.repeat(work);
                List<String> old = animation.frames().stream().map(Frame::id).toList();
                List<String> fresh = repeated.animation().frames().stream()
                        .map(Frame::id)
                        .filter(one -> !old.contains(one))
                        .toList();
                yield Map.entry(repeated, drawn.apply(frame -> fresh.contains(frame.id())));
            }
            case 13 -> Map.entry(AnimationEdits.split(work.with(Selection.of(index, 1))), added(fighter));
            default ->
                Map.entry(
                        work.withAnimation(one -> one.correctOrigin(new Point(value, 50))),
                        its.apply(one -> one.origin().x() == value));
        };
        Fighter changed = done.getKey().fighter();
        List<AnimationId> made =
                changed.ids().stream().filter(one -> fighter.indexOf(one) < 0).toList();
        if (changed.animations().size() > 1) {
            side.project = side.project.with(changed);
            side.edits.add(new Edit(
                    "edit " + kind + " of " + animation.name() + "["
                            + work.selection().frame() + "]",
                    id,
                    done.getValue().and(now -> now.ids().containsAll(made))));
        }
    }

    private static Predicate<Fighter> added(Fighter before) {
        return now -> !before.ids().containsAll(now.ids());
    }

    private static long hash(Fighter fighter, Animation animation, Frame frame) {
        return fighter.sources().get(0).clips().stream()
                .filter(clip -> animation.clip() != null
                        && clip.name().equals(animation.clip().name()))
                .mapToLong(clip -> (animation.frames().contains(frame) ? clip.present() : clip.drawings())
                        .get(frame.drawing())
                        .hash())
                .findFirst()
                .orElse(0);
    }
}
