package hitsmith.model;

import static java.util.Objects.requireNonNull;

import hitsmith.model.id.AnimationId;
import hitsmith.problem.InputProblem;
import hitsmith.problem.Limits;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Checks a fighter's list of animations, and mends what a hand-edited file can get wrong about their ids. */
final class AnimationIds {
    private AnimationIds() {}

    /** A copy that has its original's id gets one from its name. A mirror whose source has gone, or is itself a mirror, follows nothing. */
    static List<Animation> settled(List<Animation> animations) {
        Set<String> names = new HashSet<>();
        Map<String, Animation> holders = new HashMap<>();
        long frames = 0;
        for (Animation animation : animations) {
            frames += animation.frames().size();
            if (!names.add(animation.name())) {
                throw new InputProblem("two animations are named '" + animation.name() + "'");
            }
            holders.merge(
                    animation.id().key(),
                    animation,
                    (first, later) -> later.name().equals(later.id().key()) ? later : first);
        }
        Limits.require("the number of frames", frames, 0, Limits.FRAMES);
        List<Animation> settled = new ArrayList<>();
        for (Animation animation : animations) {
            Animation holder = requireNonNull(holders.get(animation.id().key()));
            Animation own =
                    holder.name().equals(animation.name()) && !animation.id().isNone()
                            ? animation
                            : animation.withId(new AnimationId(Names.unique(animation.name(), holders.keySet())));
            holders.put(own.id().key(), own);
            Animation source =
                    own.mirrorOf() == null ? null : holders.get(own.mirrorOf().key());
            settled.add(
                    own.mirrorOf() != null && (source == null || source.mirrorOf() != null)
                            ? own.withMirrorOf(null)
                            : own);
        }
        return settled;
    }
}
