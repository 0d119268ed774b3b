package hitsmith.detect;

import static java.util.Objects.requireNonNullElse;

import hitsmith.model.BodyStyle;
import hitsmith.model.Box;
import hitsmith.model.Parts;
import hitsmith.model.geometry.Rect;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One pose's hurtboxes as named parts. Every pose of an animation that is no attack gets the same parts. */
final class BodyParts {
    /** In units of the resting fighter: how far the legs are drawn down to reach the feet. An attack may have a weapon or a smear below them. */
    private static final double CALM_REACH = 0.7;

    private static final double STRIKING_REACH = 0.3;

    private BodyParts() {}

    static List<Box> of(Pose pose, BoxStyle style, BodyStyle body, boolean attack) {
        Rect drawn = pose.sprite().bounds();
        if (drawn == null) {
            return List.of();
        }
        boolean one = body == BodyStyle.ONE || style.most() == 1;
        List<Box> found = style.map(pose, true).parts(one || style.most() == 2, attack && !one ? style.leastGain() : 1);
        List<Rect> boxes = style.fittedParts(pose, Box.rects(found));
        List<Box> parts = new ArrayList<>();
        IntStream.range(0, found.size()).forEach(i -> parts.add(found.get(i).withShape(boxes.get(i))));
        if (!one && style.most() > 2 && Parts.named(parts, Parts.LEGS) == null) {
            parts.addAll(0, Parts.inThirds(parts.remove(0).bounds()));
        }
        Box lowest = requireNonNullElse(Parts.named(parts, Parts.LEGS), parts.get(0));
        Rect legs = lowest.bounds();
        Rect feet = pose.sprite()
                .boundsWithin(
                        attack ? new Rect(legs.x(), drawn.y(), legs.w(), drawn.h()) : drawn, pose.colours()::body);
        if (style.reachesFeet()
                && feet != null
                && feet.bottom() > legs.bottom()
                && feet.bottom() - legs.bottom() <= (attack ? STRIKING_REACH : CALM_REACH) * pose.unit()) {
            parts.set(
                    parts.indexOf(lowest),
                    lowest.withShape(Rect.ofEdges(legs.x(), legs.y(), legs.right(), feet.bottom())));
        }
        return parts;
    }

    /** The limb that strikes takes the place of any other. */
    static List<Box> striking(List<Box> parts, List<Rect> hitboxes, Pose pose, BoxStyle style, BodyStyle body) {
        List<Box> trunk =
                parts.stream().filter(part -> !part.name().equals(Parts.LIMB)).toList();
        Rect limb = body == BodyStyle.ONE || style.most() == 1
                ? null
                : StrikingLimb.find(Box.rects(trunk), Box.rects(trunk), hitboxes, pose, style);
        return limb == null
                ? parts
                : Stream.concat(trunk.stream(), Stream.of(Parts.of(Parts.LIMB, limb)))
                        .toList();
    }
}
