package hitsmith.project.art;

import static java.util.Objects.requireNonNull;

import hitsmith.art.clip.Clip;
import hitsmith.art.clip.MoveFacts;
import hitsmith.model.Animation;
import hitsmith.model.Fighter;
import hitsmith.model.Frame;
import hitsmith.model.Names;
import hitsmith.model.References;
import hitsmith.model.source.ClipFingerprint;
import hitsmith.project.Project;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Finds a person's work on an animation. One that has none can be made again from its art, or dropped, with nothing lost. */
final class HandWork {
    private HandWork() {}

    static boolean on(Project project, Animation animation, ClipFingerprint clip) {
        return tuned(project, animation) || arranged(project, animation, clip);
    }

    /** Whether a person has set anything on the animation itself. */
    static boolean tuned(Project project, Animation animation) {
        Clip clip = project.clip(animation);
        MoveFacts facts = clip == null ? MoveFacts.NONE : clip.facts();
        return !animation.name().equals(requireNonNull(animation.clip()).name())
                || animation.loop() != (clip == null ? Names.loops(animation.name()) : ArtImport.loops(clip))
                || animation.attack() != null
                || animation.air() != facts.air()
                || animation.pushbox() != null
                || animation.heading() != null
                || animation.mirrorOf() != null
                || animation.originProvenance().settled()
                || !animation.hits().equals(facts.hits())
                || !animation.fields().isEmpty()
                || References.inUse(project.fighter()).contains(animation.id())
                || pickedAsAStance(project.fighter(), animation);
    }

    private static boolean pickedAsAStance(Fighter fighter, Animation animation) {
        Fighter byName = fighter.withStances(Map.of());
        return fighter.stances().entrySet().stream()
                .anyMatch(stance -> stance.getValue().equals(animation.id())
                        && byName.stance(stance.getKey()) != byName.indexOf(animation.id()));
    }

    /** Whether a person has worked on its frames, or dropped, repeated or moved one. */
    private static boolean arranged(Project project, Animation animation, ClipFingerprint clip) {
        List<Frame> frames = ClipChange.allFrames(animation, clip);
        return frames.size() != clip.drawings().size()
                || IntStream.range(0, frames.size())
                        .anyMatch(i -> frames.get(i).drawing() != i
                                || GameFacts.without(project, animation, frames.get(i))
                                        .handWorked());
    }
}
