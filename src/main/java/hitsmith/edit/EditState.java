package hitsmith.edit;

import hitsmith.model.Animation;
import hitsmith.model.Fighter;
import hitsmith.model.Frame;
import hitsmith.model.geometry.Rect;
import hitsmith.model.geometry.Shape;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A fighter with a selection in it: what every edit takes and returns. */
public record EditState(Fighter fighter, Selection selection) {
    private static final Animation NO_ANIMATION = Animation.of("none", 1, 1, List.of());
    private static final Frame NO_FRAME = Frame.blank(Frame.NO_DRAWING, 1);

    public EditState {
        selection = selection.within(fighter);
    }

    public boolean hasAnimation() {
        return !fighter.animations().isEmpty();
    }

    public boolean hasFrame() {
        return !selection.frames().isEmpty();
    }

    /** An empty stand-in when the fighter has none. */
    public Animation animation() {
        return hasAnimation() ? fighter.animations().get(selection.animation()) : NO_ANIMATION;
    }

    /** An empty stand-in when the animation has none. */
    public Frame frame() {
        return hasFrame() ? animation().frames().get(selection.frame()) : NO_FRAME;
    }

    public @Nullable Rect rect(Item item) {
        return item.rect(fighter, animation(), frame());
    }

    public @Nullable Shape shape(Item item) {
        return item.shape(fighter, animation(), frame());
    }

    /** Whether a change to the selected items reaches beyond the selected frames. */
    public boolean reachesFar() {
        return selection.items().contains(Item.ORIGIN)
                || (selection.items().contains(Item.PUSHBOX) && frame().pushbox() == null);
    }

    /** What a change to the selected items reaches. */
    public String reachWords() {
        boolean everywhere = selection.items().contains(Item.PUSHBOX) && PushboxScope.of(this) == PushboxScope.FIGHTER;
        if (selection.items().contains(Item.PUSHBOX) && PushboxScope.of(this) == PushboxScope.POSTURE) {
            return "every frame that is " + frame().posture();
        }
        return everywhere ? "every animation" : reachesFar() ? "the whole animation" : selection.frameWords();
    }

    /** The same animation and frames stay selected, wherever the change has put them. */
    public EditState with(Fighter changed) {
        return new EditState(changed, selection.following(fighter, changed));
    }

    public EditState with(Selection changed) {
        return new EditState(fighter, changed);
    }

    public EditState selecting(List<Item> items) {
        return with(selection.with(items));
    }

    public EditState withAnimation(UnaryOperator<Animation> change) {
        return hasAnimation() ? with(fighter.withAnimation(selection.animation(), change)) : this;
    }

    /** Changes every selected frame. A frame that a person changes no longer needs review. */
    public EditState withFrames(UnaryOperator<Frame> change) {
        return withAnimation(animation -> animation.withFrames(selection.frames(), frame -> {
            Frame changed = change.apply(frame);
            return changed.equals(frame) ? frame : changed.withReview(null);
        }));
    }
}
