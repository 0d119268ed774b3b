package hitsmith.project.draft;

import hitsmith.art.image.Sprite;
import hitsmith.detect.Footing;
import hitsmith.io.Progress;
import hitsmith.model.Animation;
import hitsmith.model.BoxKind;
import hitsmith.model.Frame;
import hitsmith.model.Provenance;
import hitsmith.model.geometry.Point;
import hitsmith.project.Project;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Drafts the offsets that stand an animation's frames where the idle stands. */
public final class LiningUp {
    private LiningUp() {}

    /** Drafted hurtboxes are then drafted again, so that a steady body stays steady. */
    public static Project feet(Project project, List<Integer> animations, Progress progress) {
        Project lined = project;
        int idle = Placement.resting(project.fighter());
        // The others are lined up with the idle, so it comes first.
        for (int index : animations.stream()
                .sorted(Comparator.comparing(one -> one != idle))
                .toList()) {
            progress.report("Lining up the feet", animations.indexOf(index), animations.size());
            Project before = lined;
            lined = lined.with(lined.fighter().withAnimation(index, animation -> linedUp(before, animation, idle)));
        }
        if (lined.fighter().equals(project.fighter())) {
            return project;
        }
        List<Animation> drafted = Drafting.redraft(
                        lined, (animation, frame) -> animations.contains(animation), progress)
                .fighter()
                .animations();
        List<Animation> all = new ArrayList<>(lined.fighter().animations());
        animations.forEach(index -> all.set(index, withDraftedHurtboxes(all.get(index), drafted.get(index))));
        return lined.with(lined.fighter().withAnimations(all));
    }

    private static Animation linedUp(Project project, Animation animation, int idle) {
        Animation resting = project.fighter().animations().get(idle);
        if (animation.mirrorOf() != null || resting.frames().isEmpty()) {
            return animation;
        }
        Sprite rest = project.sprite(resting, resting.frames().get(0))
                .moved(
                        animation.origin().x() - resting.origin().x(),
                        animation.origin().y() - resting.origin().y());
        List<Sprite> drawn = project.sprites(animation.withEachFrame(frame -> frame.offsetTo(Point.ZERO)));
        List<Point> offsets = Footing.shifts(drawn, rest, animation.origin().y(), animation.loop());
        return animation.withFrames(IntStream.range(0, offsets.size())
                .mapToObj(i -> animation.frames().get(i).offsetTo(offsets.get(i)))
                .toList());
    }

    private static Animation withDraftedHurtboxes(Animation animation, Animation drafted) {
        return animation.withFrames(IntStream.range(0, animation.frames().size())
                .mapToObj(i -> {
                    Frame frame = animation.frames().get(i);
                    Frame draft = drafted.frames().get(i);
                    return frame.boxSet(BoxKind.HURT).provenance() == Provenance.DRAFTED
                                    && draft.posture().equals(frame.posture())
                            ? frame.withDrawingBoxes(draft.drawingBoxes())
                            : frame;
                })
                .toList());
    }
}
