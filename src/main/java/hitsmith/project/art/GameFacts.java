package hitsmith.project.art;

import hitsmith.art.clip.Cel;
import hitsmith.art.clip.Clip;
import hitsmith.model.Animation;
import hitsmith.model.Box;
import hitsmith.model.BoxKind;
import hitsmith.model.Facing;
import hitsmith.model.Fighter;
import hitsmith.model.Frame;
import hitsmith.model.Lanes;
import hitsmith.model.Provenance;
import hitsmith.model.Stance;
import hitsmith.model.id.AnimationId;
import hitsmith.project.Project;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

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
        Clip leading = first > 0 || animations.isEmpty() ? null : project.clip(animations.get(0));
        return (leading != null && leading.facts().mugen()
                        ? fighter.withAxisPixel(true)
                                .withArtFacing(Facing.RIGHT)
                                .withFacingProvenance(Provenance.IMPORTED)
                        : fighter)
                .withAnimations(animations)
                .withStances(stances);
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

    /** A frame without the lanes and the boxes of the user's kinds that its art gave it. */
    static Frame without(Project project, Animation animation, Frame frame) {
        return withoutOwnBoxesOf(project.cel(animation, frame), frame)
                .withLanes(lanes -> lanes.equals(lanesOf(project, animation, frame)) ? Lanes.NONE : lanes);
    }

    /** Boxes of the user's kinds have no provenance, so they are the art's while they still lie where it put them. */
    static Frame withoutOwnBoxesOf(@Nullable Cel cel, Frame frame) {
        Frame bare = frame;
        for (BoxKind kind : frame.content().ownBoxes().keySet()) {
            if (cel != null && Box.shapes(frame.boxes(kind)).equals(cel.boxes().get(BoxKind.named(kind.key())))) {
                bare = bare.withBoxes(kind, List.of(), Provenance.DRAFTED);
            }
        }
        return bare;
    }
}
