package hitsmith.project.art;

import hitsmith.art.clip.Cel;
import hitsmith.art.clip.Clip;
import hitsmith.model.Animation;
import hitsmith.model.Fighter;
import hitsmith.model.Frame;
import hitsmith.model.Lanes;
import hitsmith.model.Stance;
import hitsmith.model.id.AnimationId;
import hitsmith.project.Project;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Takes what a game's own files say about its moves: events, lanes, stances, the air and hits. From then on they are a person's to change. */
final class GameFacts {
    private GameFacts() {}

    /** For the animations from that index on. A stance that the fighter has stays. */
    static Fighter taken(Project project, int first) {
        Fighter fighter = project.fighter();
        List<Animation> animations = new ArrayList<>(fighter.animations());
        Map<Stance, AnimationId> stances = new HashMap<>(fighter.stances());
        for (int index = first; index < animations.size(); index++) {
            Animation animation = animations.get(index);
            Clip clip = project.clip(animation);
            if (clip != null) {
                clip.facts().stances().forEach(stance -> stances.putIfAbsent(stance, animation.id()));
                animations.set(
                        index,
                        clip.facts().hits().stream()
                                .reduce(animation, Animation::withHit, (a, b) -> b)
                                .withAir(clip.facts().air())
                                .withEachFrame(frame -> frame.withLanes(none -> lanesOf(project, animation, frame))));
            }
        }
        return fighter.withAnimations(animations).withStances(stances);
    }

    /** The lanes that the art gives a frame. A cancel into a clip that no animation shows is dropped. */
    static Lanes lanesOf(Project project, Animation animation, Frame frame) {
        Cel cel = project.cel(animation, frame);
        return cel == null
                ? Lanes.NONE
                : cel.lanes()
                        .withCancels(cel.lanes().cancels().stream()
                                .flatMap(cancel -> project.fighter().animations().stream()
                                        .filter(one -> one.clip() != null
                                                && one.clip()
                                                        .name()
                                                        .equals(cancel.into().key()))
                                        .limit(1)
                                        .map(one -> cancel.withInto(one.id())))
                                .toList());
    }
}
