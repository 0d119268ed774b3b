package hitsmith.detect;

import hitsmith.detect.net.HeadFit;
import hitsmith.io.Progress;
import hitsmith.model.Facing;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/** Gathers finished frames, of one fighter or of several, and learns a style from them. */
final class Teaching {
    private static final double ACTIVE_STIFFNESS = 2;

    private final BoxLessons hurt = new BoxLessons(true);
    private final BoxLessons hit = new BoxLessons(false);
    private final HeadFit active = new HeadFit();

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
        // Animations with no active frame, such as a walk, do not teach how long a blow lasts.
        boolean attack = animation.lessons().values().stream().anyMatch(lesson -> Boolean.TRUE.equals(lesson.active()));
        for (int index = 0; index < passage.poses(); index++) {
            Lesson lesson = IntStream.range(
                            passage.starts().get(index), passage.starts().get(index + 1))
                    .mapToObj(animation.lessons()::get)
                    .filter(Objects::nonNull)
                    .findFirst()
                    .orElse(null);
            if (lesson != null) {
                Pose pose = passage.pose(index);
                hurt.add(pose, lesson.hurtboxes());
                // A strike up or down is drafted lying on its side, which is not how it is seen here.
                hit.add(pose, animation.vertical() ? null : lesson.hitboxes());
                if (lesson.active() != null
                        && !animation.vertical()
                        && (attack || NameHint.shift(animation.name()) > 0)) {
                    active.add(passage.output().moments, index, lesson.active() ? 1 : 0, 1);
                }
            }
        }
    }

    BoxingStyle teach(BoxingStyle start, KnownHurtboxes known) {
        return new BoxingStyle(
                hurt.teach(start.hurt), hit.teach(start.hit), active.from(start.active, ACTIVE_STIFFNESS), known);
    }
}
