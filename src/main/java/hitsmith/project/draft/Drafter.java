package hitsmith.project.draft;

import hitsmith.art.clip.Cel;
import hitsmith.detect.BoxingStyle;
import hitsmith.detect.FrameDraft;
import hitsmith.detect.Regions;
import hitsmith.io.Progress;
import hitsmith.model.Animation;
import hitsmith.model.Box;
import hitsmith.model.BoxKind;
import hitsmith.model.Fighter;
import hitsmith.model.Frame;
import hitsmith.model.geometry.Point;
import hitsmith.model.geometry.Rect;
import hitsmith.project.Project;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Drafts in a style that has been learned once, so that a click is answered at once. */
public final class Drafter {
    private final BoxingStyle style;

    private Drafter(BoxingStyle style) {
        this.style = style;
    }

    /** Quick: it knows the project's style, but not its own corrections. */
    public static Drafter untaught(Project project) {
        return new Drafter(BoxingStyle.of(project.fighter().draft()));
    }

    public static Drafter taughtBy(Project project, Progress progress) {
        return new Drafter(DraftInput.detector(project).learn(project.fighter().artFacing(), progress));
    }

    /** All that teaching depends on, to tell when it must be done again. */
    public static Object lessonsOf(Project project) {
        return List.of(
                project.fighter().artFacing(),
                project.fighter().draft(),
                DraftInput.art(project).stream()
                        .filter(art -> !art.lessons().isEmpty())
                        .map(art -> new TreeMap<>(art.lessons())
                                .entrySet().stream()
                                        .map(lesson -> List.of(
                                                art.sprites()
                                                        .get(lesson.getKey())
                                                        .fingerprint(),
                                                lesson.getValue()))
                                        .toList())
                        .collect(Collectors.toSet()));
    }

    /** A blow begins on this frame, at this pixel. The animation's drafted hitboxes follow, and its hurtboxes stay. */
    public Fighter strike(Project project, int animation, int frame, Point pixel) {
        Project told = project.with(project.fighter()
                .withAnimation(animation, one -> one.withFrame(frame, old -> old.struckAt(pixel))));
        Animation drafted = redrafted(
                told, animation, false, Progress.NONE, (old, fresh) -> fresh.withDrawingBoxes(old.drawingBoxes()));
        return told.fighter().withAnimation(animation, any -> drafted);
    }

    /** The bounds of the limb at a pixel; null if nothing is drawn near it. */
    public static @Nullable Rect limb(Project project, int animation, int frame, Point pixel) {
        return DraftInput.detector(project).limbAt(animation, frame, pixel);
    }

    /** Every draft, done again in this style. A frame whose boxes would hardly change is left as it is, and so is timing that a person set. */
    public Fighter followed(Project project, Progress progress) {
        List<Animation> animations = new ArrayList<>(project.fighter().animations());
        for (int index = 0; index < project.fighter().animations().size(); index++) {
            Animation animation = project.fighter().animations().get(index);
            if (animation.mirrorOf() == null && !animation.frames().stream().allMatch(Drafting::finished)) {
                animations.set(
                        index,
                        redrafted(
                                project,
                                index,
                                Drafting.timedByHand(animation),
                                progress,
                                (old, drafted) -> alike(old, drafted) ? old : drafted));
            }
        }
        return Drafting.consistent(project.with(project.fighter().withAnimations(animations)), Drafting.Scope.ALL);
    }

    private static boolean alike(Frame old, Frame drafted) {
        return old.active() == drafted.active()
                && old.hitNumbers().equals(drafted.hitNumbers())
                && BoxKind.FIGHTING.stream()
                        .allMatch(kind -> Regions.alike(
                                old.live(kind).stream().map(Box::bounds).toList(),
                                drafted.live(kind).stream().map(Box::bounds).toList()));
    }

    private Animation redrafted(
            Project project, int index, boolean timed, Progress progress, BinaryOperator<Frame> choice) {
        List<FrameDraft> drafts =
                DraftInput.detector(project).draft(index, project.fighter().artFacing(), style, progress);
        Animation animation = project.fighter().animations().get(index);
        return animation.withFrames(IntStream.range(0, drafts.size())
                .mapToObj(i -> {
                    Frame old = animation.frames().get(i);
                    Cel cel = project.cel(animation, old);
                    return cel == null
                            ? old
                            : choice.apply(
                                    old,
                                    Drafting.merge(
                                            old,
                                            drafts.get(i),
                                            cel,
                                            project.fighter().draft(),
                                            timed));
                })
                .toList());
    }
}
