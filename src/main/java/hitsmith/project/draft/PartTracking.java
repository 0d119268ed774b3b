package hitsmith.project.draft;

import hitsmith.detect.Regions;
import hitsmith.model.Box;
import hitsmith.model.Parts;
import hitsmith.model.geometry.Rect;
import hitsmith.problem.Limits;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/** Holds a body's parts still from frame to frame, until the drawing has plainly left them. */
final class PartTracking {
    /** A part that overlaps its drawing's this well stays where it is. */
    private static final double NEAR = 0.8;

    /** The same in an idle or a walk, where nothing should catch the eye. */
    private static final double NEAR_IN_A_LOOP = 0.55;

    /** The same for a posture's one box. */
    private static final double NEAR_ALONE = 0.35;

    /** In widths of the standing head. */
    private static final double WIDEST_HEAD = 1.7;

    private PartTracking() {}

    /** Each edge of each part but the limb, as most of these frames have it. The lowest part reaches the lowest of their feet, if {@code toTheFeet}. */
    static List<Box> usual(List<List<Box>> frames, boolean toTheFeet) {
        List<Box> parts = new ArrayList<>();
        for (String name : List.of(Parts.BODY, Parts.HEAD, Parts.LEGS)) {
            List<Rect> all = frames.stream()
                    .flatMap(frame -> Stream.ofNullable(Parts.named(frame, name)))
                    .map(Box::bounds)
                    .toList();
            if (!all.isEmpty()) {
                int bottom = toTheFeet && name.equals(lowest(frames.get(0)))
                        ? all.stream().mapToInt(Rect::bottom).max().orElseThrow()
                        : median(all, Rect::bottom);
                parts.add(Parts.of(
                        name,
                        Rect.ofEdges(median(all, Rect::x), median(all, Rect::y), median(all, Rect::right), bottom)));
            }
        }
        return parts;
    }

    private static int median(List<Rect> all, ToIntFunction<Rect> edge) {
        return all.stream().mapToInt(edge).sorted().toArray()[all.size() / 2];
    }

    private static String lowest(List<Box> parts) {
        return Parts.named(parts, Parts.LEGS) == null ? Parts.BODY : Parts.LEGS;
    }

    /**
     * A frame's parts, each in the first of these places that still fits it.
     *
     * @param places the posture's parts, and then others that the eye has already seen
     */
    static List<Box> held(List<Box> own, List<List<Box>> places, boolean loop) {
        List<Box> parts = own.stream()
                .map(part -> places.stream()
                        .flatMap(place -> Stream.ofNullable(Parts.named(place, part.name())))
                        .filter(place -> overlap(place.bounds(), part.bounds()) >= (loop ? NEAR_IN_A_LOOP : NEAR))
                        .filter(place -> !loop
                                || !part.name().equals(lowest(own))
                                || place.bounds().bottom() >= part.bounds().bottom())
                        .findFirst()
                        .orElse(part))
                .toList();
        return attached(joined(parts));
    }

    /** A head that is far wider than the standing one has taken in an arm, which goes to the limb. */
    static List<Box> withAHeadsWidth(List<Box> parts, List<Box> standing) {
        Box head = Parts.named(parts, Parts.HEAD);
        Box usual = Parts.named(standing, Parts.HEAD);
        if (head == null
                || usual == null
                || head.bounds().w() <= WIDEST_HEAD * usual.bounds().w()) {
            return parts;
        }
        Rect wide = head.bounds();
        Rect body = parts.get(0).bounds();
        int width = (int) (usual.bounds().w() * (1 + WIDEST_HEAD) / 2);
        int x = Limits.clamp((body.x() + body.right() - width) / 2, wide.x(), wide.right() - width);
        Rect arm = x - wide.x() > wide.right() - x - width
                ? Rect.ofEdges(wide.x(), wide.y(), x, wide.bottom())
                : Rect.ofEdges(x + width, wide.y(), wide.right(), wide.bottom());
        Box limb = Parts.named(parts, Parts.LIMB);
        List<Box> narrowed = new ArrayList<>(parts);
        narrowed.set(parts.indexOf(head), head.withShape(new Rect(x, wide.y(), width, wide.h())));
        if (limb == null) {
            narrowed.add(Parts.of(Parts.LIMB, arm));
        } else if (limb.bounds().grown(1).overlaps(arm)) {
            narrowed.set(parts.indexOf(limb), limb.withShape(limb.bounds().union(arm)));
        }
        return narrowed;
    }

    /** The body reaches to the head and to the legs, so that no blow passes between them. */
    private static List<Box> joined(List<Box> parts) {
        Box head = Parts.named(parts, Parts.HEAD);
        Box legs = Parts.named(parts, Parts.LEGS);
        return head == null || legs == null
                ? parts
                : parts.stream()
                        .map(part -> {
                            Rect body = part.bounds();
                            return part.name().equals(Parts.BODY)
                                    ? part.withShape(Rect.ofEdges(
                                            body.x(),
                                            Math.min(body.y(), head.bounds().bottom()),
                                            body.right(),
                                            Math.max(
                                                    body.bottom(), legs.bounds().y())))
                                    : part;
                        })
                        .toList();
    }

    /** A limb reaches back to the nearest other part. */
    private static List<Box> attached(List<Box> parts) {
        return parts.stream()
                .map(limb -> !limb.name().equals(Parts.LIMB)
                        ? limb
                        : limb.withShape(parts.stream()
                                .filter(part -> !part.equals(limb))
                                .map(part -> reaching(limb.bounds(), part.bounds()))
                                .min(Comparator.comparingLong(Rect::area))
                                .orElse(limb.bounds())))
                .toList();
    }

    private static Rect reaching(Rect limb, Rect part) {
        return Rect.ofEdges(
                Math.min(limb.x(), part.right()),
                Math.min(limb.y(), part.bottom()),
                Math.max(limb.right(), part.x()),
                Math.max(limb.bottom(), part.y()));
    }

    /** A posture's one box never changes its size, and moves only with a figure that has left it. */
    static Box alone(Box own, Box posture) {
        Rect figure = own.bounds();
        Rect box = posture.bounds();
        return overlap(figure, box) >= NEAR_ALONE
                ? posture
                : posture.withShape(box.moved(
                        (figure.x() + figure.right() - box.x() - box.right()) / 2, figure.bottom() - box.bottom()));
    }

    private static double overlap(Rect one, Rect other) {
        return Regions.overlap(List.of(one), List.of(other));
    }
}
