package hitsmith.detect;

import hitsmith.io.Progress;
import hitsmith.model.DraftSettings;
import hitsmith.model.Facing;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Gathers finished frames, of one fighter or of several, and learns a style from them. */
final class Teaching {

    private final BoxLessons hurt = new BoxLessons(true);
    private final BoxLessons hit = new BoxLessons(false);
    private final TimingLessons timing;
    private final BoxingStyle start;

    Teaching(BoxingStyle start) {
        this.start = start;
        timing = new TimingLessons(start.timing.active());
    }

    /** Takes about so many frames' lessons, from animations spread over the fighter. */
    void add(List<AnimationArt> art, RestPose rest, Facing facing, int mostFrames, Progress progress) {
        List<AnimationArt> taught =
                art.stream().filter(one -> !one.lessons().isEmpty()).toList();
        double share = (double) mostFrames
                / Math.max(
                        1, taught.stream().mapToInt(one -> one.sprites().size()).sum());
        double credit = 1;
        for (int i = 0; i < taught.size(); i++, credit += share) {
            AnimationArt animation = taught.get(i);
            progress.report("Learning from " + animation.name(), i, taught.size());
            if (credit >= 1) {
                credit--;
                // Without its clicks, since the drafts that it teaches will have none.
                Passage.of(animation.withStrikes(Map.of()), rest, animation.facing(facing)).stream()
                        .limit(2)
                        .forEach(passage -> add(animation, passage.get()));
            }
        }
    }

    private void add(AnimationArt animation, Passage passage) {
        hurt.add(passage, told(animation, passage, Lesson::hurtboxes));
        // A strike up or down is drafted lying on its side, which is not how it is seen here.
        if (!animation.vertical()) {
            hit.add(passage, told(animation, passage, Lesson::hitboxes));
            timing.add(passage, told(animation, passage, Lesson::active));
        }
    }

    /** By pose. Of the frames that hold one pose, the first that has a lesson counts. */
    private static <T> Map<Integer, T> told(
            AnimationArt animation, Passage passage, Function<Lesson, @Nullable T> part) {
        Map<Integer, T> told = new HashMap<>();
        for (int pose = 0; pose < passage.poses(); pose++) {
            for (int frame = passage.starts().get(pose);
                    frame < passage.starts().get(pose + 1);
                    frame++) {
                Lesson lesson = animation.lessons().get(frame);
                T value = lesson == null ? null : part.apply(lesson);
                if (value != null) {
                    told.putIfAbsent(pose, value);
                }
            }
        }
        return told;
    }

    /** What does not help is left as it was. */
    BoxingStyle teach(DraftSettings settings, boolean fixedHurtboxes) {
        return new BoxingStyle(
                hurt.teach(start.hurt, settings).orElse(start.hurt),
                hit.teach(start.hit, settings).orElse(start.hit),
                timing.teach(start.timing).orElse(start.timing),
                fixedHurtboxes);
    }
}
