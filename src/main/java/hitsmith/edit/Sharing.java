package hitsmith.edit;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import hitsmith.model.Animation;
import hitsmith.model.DrawingBoxes;
import hitsmith.model.Fighter;
import hitsmith.model.ShownDrawings;
import hitsmith.model.StoredFrame;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Which frames show the same drawing and share its hurtboxes and points, by the indexes of an animation and a frame. */
public final class Sharing {
    private final Fighter fighter;
    private final ShownDrawings shown;
    private final Map<Long, Integer> followers = new HashMap<>();

    public Sharing(Fighter fighter) {
        this.fighter = fighter;
        shown = new ShownDrawings(fighter.animations(), fighter.sources());
        fighter.animationSet()
                .stored()
                .forEach(animation -> animation.frames().stream()
                        .filter(this::follows)
                        .forEach(frame ->
                                followers.merge(requireNonNull(frame.shared()).hash(), 1, Integer::sum)));
    }

    private boolean follows(StoredFrame frame) {
        return frame.followsItsDrawing(fighter.animationSet().drawings());
    }

    /** How many frames show this frame's drawing, itself included. */
    public int uses(int animation, int frame) {
        Animation own = fighter.animations().get(animation);
        return shown.uses(own, own.frames().get(frame));
    }

    /** Whether the frame shares with no other. */
    public boolean apart(int animation, int frame) {
        List<StoredFrame> frames =
                fighter.animationSet().stored().get(animation).frames();
        return frames.isEmpty()
                || !follows(frames.get(frame))
                || followers.getOrDefault(
                                requireNonNull(frames.get(frame).shared()).hash(), 0)
                        < 2;
    }

    /** The frame on screen shares again, and takes the drawing's hurtboxes and points in place of its own. */
    public EditState linked(EditState work) {
        DrawingBoxes boxes = requireNonNullElse(
                shown.elsewhere(work.animation(), work.frame()), work.frame().drawingBoxes());
        List<Animation> animations = new ArrayList<>(work.fighter().animations());
        animations.set(
                work.selection().animation(),
                work.animation()
                        .withFrame(
                                work.selection().frame(),
                                frame -> frame.withDrawingBoxes(boxes).withUnlinked(false)));
        return work.with(work.fighter().withAnimations(animations));
    }
}
