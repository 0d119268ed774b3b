package hitsmith.model;

import hitsmith.model.geometry.Point;
import hitsmith.model.geometry.Rect;
import hitsmith.model.geometry.Transform;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A fighter's postures, and the frames that follow them. */
public final class Postures {
    /** A posture that is nearly as tall as standing keeps the fighter's pushbox. */
    private static final double LOWER = 0.92;

    private Postures() {}

    public static @Nullable Posture named(Fighter fighter, String name) {
        for (Posture posture : fighter.postures()) {
            if (posture.name().equals(name)) {
                return posture;
            }
        }
        return null;
    }

    /** From a posture's pixels to an animation's. Seen from above, one that points against the art has it mirrored. */
    public static Transform onto(Fighter fighter, Animation animation) {
        Heading heading = fighter.headingOf(animation);
        boolean against = heading != null
                && heading.direction().dx() * fighter.artFacing().sign() < 0;
        return new Transform(
                against, 1, animation.origin().x(), animation.origin().y());
    }

    /** The other way. */
    public static Transform from(Fighter fighter, Animation animation) {
        Transform onto = onto(fighter, animation);
        return new Transform(onto.mirrors(), 1, onto.mirrors() ? onto.dx() : -onto.dx(), -onto.dy());
    }

    public static List<Box> hurtboxesIn(Fighter fighter, Posture posture, Animation animation) {
        return Parts.transformed(posture.hurtboxes(), onto(fighter, animation));
    }

    /** Null where the fighter's own pushbox holds. Until a person sets one, a low posture has the fighter's, cut down as far as the body is. */
    public static @Nullable Rect pushbox(Fighter fighter, Posture posture) {
        Posture standing = named(fighter, Posture.STANDING);
        if (posture.pushbox() != null
                || standing == null
                || standing.height() <= 0
                || fighter.fromAbove()
                || posture.name().equals(Posture.AIR)
                || posture.hurtboxes().isEmpty()
                || posture.height() >= LOWER * standing.height()) {
            return posture.pushbox();
        }
        Rect full = fighter.pushbox();
        int height = Math.max(1, full.h() * posture.height() / standing.height());
        return new Rect(full.x(), full.bottom() - height, full.w(), height);
    }

    public static long followers(Fighter fighter, String name) {
        return fighter.animations().stream()
                .flatMap(animation -> animation.frames().stream())
                .filter(frame -> frame.posture().equals(name))
                .count();
    }

    /** Adds a posture, or replaces the one of its name. No frame changes. */
    public static Fighter stored(Fighter fighter, Posture posture) {
        return fighter.withPostures(
                named(fighter, posture.name()) == null
                        ? Stream.concat(fighter.postures().stream(), Stream.of(posture))
                                .toList()
                        : fighter.postures().stream()
                                .map(one -> one.name().equals(posture.name()) ? posture : one)
                                .toList());
    }

    /** Gives a posture other hurtboxes, and with it every frame that follows it. */
    public static Fighter corrected(Fighter fighter, Posture posture, List<Box> hurtboxes) {
        Posture now = posture.correctHurtboxes(hurtboxes);
        return stored(fighter, now).withEachAnimation(animation -> {
            List<Box> before = hurtboxesIn(fighter, posture, animation);
            List<Box> after = hurtboxesIn(fighter, now, animation);
            return changed(
                    animation,
                    posture.name(),
                    frame -> withHurtboxes(frame, Parts.carried(frame.hurtboxes(), before, after)));
        });
    }

    /** A part has one name in every posture and on every frame. */
    public static Fighter withPartRenamed(Fighter fighter, String from, String to) {
        UnaryOperator<List<Box>> rename = boxes -> boxes.stream()
                .map(box -> box.name().equals(from) ? box.withName(to) : box)
                .toList();
        return fighter.withPostures(fighter.postures().stream()
                        .map(one -> Parts.named(one.hurtboxes(), from) == null
                                ? one
                                : one.correctHurtboxes(rename.apply(one.hurtboxes()))
                                        .withFound(rename.apply(one.asDrafted())))
                        .toList())
                .withEachAnimation(animation ->
                        animation.withAllFrames(frame -> withHurtboxes(frame, rename.apply(frame.hurtboxes()))));
    }

    /** Its frames keep their boxes, and are cut loose. */
    public static Fighter without(Fighter fighter, String name) {
        return fighter.withPostures(fighter.postures().stream()
                        .filter(one -> !one.name().equals(name))
                        .toList())
                .withEachAnimation(animation -> changed(animation, name, Postures::cutLoose));
    }

    /** Its hurtboxes become a person's, or the next draft would put it back. */
    public static Frame cutLoose(Frame frame) {
        return frame.posture().isEmpty()
                ? frame
                : frame.correctBoxes(BoxKind.HURT, frame.hurtboxes()).withPosture("");
    }

    private static Frame withHurtboxes(Frame frame, List<Box> boxes) {
        return frame.withBoxes(BoxKind.HURT, boxes, frame.boxSet(BoxKind.HURT).provenance());
    }

    private static Animation changed(Animation animation, String posture, UnaryOperator<Frame> change) {
        return animation.mirrorOf() == null
                        && animation
                                .allFrames()
                                .anyMatch(frame -> frame.posture().equals(posture))
                ? animation.withAllFrames(frame -> frame.posture().equals(posture) ? change.apply(frame) : frame)
                : animation;
    }

    /** As a file holds it: a drafted frame that has just its posture's hurtboxes does not repeat them. */
    public static Fighter folded(Fighter fighter) {
        return withEachFollower(
                fighter,
                (frame, inherited) -> frame.boxSet(BoxKind.HURT).equals(inherited)
                        ? new BoxSet(List.of(), Provenance.DRAFTED, frame.posture())
                        : frame.boxSet(BoxKind.HURT));
    }

    /** The other way. */
    public static Fighter unfolded(Fighter fighter) {
        return withEachFollower(
                fighter, (frame, inherited) -> frame.hurtboxes().isEmpty() ? inherited : frame.boxSet(BoxKind.HURT));
    }

    private static Fighter withEachFollower(Fighter fighter, BiFunction<Frame, BoxSet, BoxSet> hurtboxes) {
        return fighter.postures().isEmpty()
                ? fighter
                : fighter.withEachAnimation(animation -> {
                    Animation result = animation;
                    for (Posture posture : fighter.postures()) {
                        BoxSet inherited = new BoxSet(
                                hurtboxesIn(fighter, posture, animation), Provenance.DRAFTED, posture.name());
                        result = changed(
                                result,
                                posture.name(),
                                frame -> frame.withDrawingBoxes(
                                        frame.drawingBoxes().withHurtboxes(hurtboxes.apply(frame, inherited))));
                    }
                    return result;
                });
    }

    /** Postures are measured from the idle's origin. When a person has moved that, they stay where they were on the art. */
    public static Fighter stayingOnTheArt(Fighter before, Fighter after) {
        int idle = Math.max(0, after.stance(Stance.IDLE));
        if (after.postures().isEmpty() || after.animations().isEmpty()) {
            return after;
        }
        Animation was = before.animations().get(idle);
        Point shift = from(after, after.animations().get(idle)).of(was.origin());
        Transform by = Transform.shift(shift.x(), shift.y());
        return after.withPostures(after.postures().stream()
                .map(posture -> posture.transformed(by).withPushbox(posture.pushbox()))
                .toList());
    }
}
