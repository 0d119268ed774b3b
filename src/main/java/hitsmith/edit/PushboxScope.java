package hitsmith.edit;

import static java.util.Objects.requireNonNullElse;

import hitsmith.model.Posture;
import hitsmith.model.Postures;
import hitsmith.model.Provenance;
import hitsmith.model.geometry.Rect;
import hitsmith.model.geometry.Transform;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** How far a pushbox holds. A narrower one replaces a wider. */
public enum PushboxScope {
    FIGHTER("Every animation"),
    POSTURE("This posture"),
    ANIMATION("This animation"),
    FRAMES("This frame");

    private final String title;

    PushboxScope(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }

    /** That of the pushbox on screen. */
    public static PushboxScope of(EditState work) {
        if (work.animation().ownPushbox(work.frame()) != null) {
            return work.frame().pushbox() != null ? FRAMES : ANIMATION;
        }
        return work.fighter().ownPushbox(work.animation(), work.frame()) != null ? POSTURE : FIGHTER;
    }

    /** A low posture always has a pushbox of its own, and standing has the fighter's. */
    public boolean suits(EditState work) {
        Posture posture = PostureEdits.of(work);
        return switch (this) {
            case FIGHTER -> posture == null || Postures.pushbox(work.fighter(), posture.withPushbox(null)) == null;
            case POSTURE -> posture != null && !posture.name().equals(Posture.STANDING);
            case ANIMATION, FRAMES -> true;
        };
    }

    /** Narrowing copies the pushbox on screen. Widening gives it up, and the wider one shows again. */
    public EditState choose(EditState work) {
        Rect shown = requireNonNullElse(
                work.fighter().ownPushbox(work.animation(), work.frame()),
                work.fighter().pushbox());
        EditState framed = work.withFrames(frame -> frame.withPushbox(this == FRAMES ? shown : null));
        return switch (this) {
            case FRAMES -> framed;
            case ANIMATION ->
                framed.withAnimation(
                        animation -> animation.withPushbox(requireNonNullElse(animation.pushbox(), shown)));
            case POSTURE ->
                withPostures(
                        framed.withAnimation(animation -> animation.withPushbox(null)),
                        own -> own != null ? own : shown);
            case FIGHTER -> withPostures(framed.withAnimation(animation -> animation.withPushbox(null)), own -> null);
        };
    }

    private static EditState withPostures(EditState work, Function<@Nullable Rect, @Nullable Rect> pushbox) {
        Posture posture = PostureEdits.of(work);
        if (posture == null) {
            return work;
        }
        Transform turn = Postures.onto(work.fighter(), work.animation()).withoutShift();
        Rect own = Postures.pushbox(work.fighter(), posture);
        Rect changed = pushbox.apply(own == null ? null : turn.of(own));
        return work.with(
                Postures.stored(work.fighter(), posture.withPushbox(changed == null ? null : turn.of(changed))));
    }

    /** The rectangle is in the current animation's pixels. */
    EditState set(EditState work, Rect rect) {
        Rect relative = rect.moved(
                -work.animation().origin().x(), -work.animation().origin().y());
        return switch (this) {
            case FIGHTER -> work.with(work.fighter().withPushbox(relative).withPushboxProvenance(Provenance.CORRECTED));
            case POSTURE -> withPostures(work, own -> relative);
            case ANIMATION -> work.withAnimation(animation -> animation.withPushbox(relative));
            case FRAMES -> work.withFrames(frame -> frame.withPushbox(relative));
        };
    }
}
