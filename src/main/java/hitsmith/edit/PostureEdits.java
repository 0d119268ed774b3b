package hitsmith.edit;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import hitsmith.model.Animation;
import hitsmith.model.Box;
import hitsmith.model.BoxKind;
import hitsmith.model.BoxSet;
import hitsmith.model.Fighter;
import hitsmith.model.Frame;
import hitsmith.model.Names;
import hitsmith.model.Parts;
import hitsmith.model.Posture;
import hitsmith.model.Postures;
import hitsmith.model.Provenance;
import hitsmith.model.geometry.Rect;
import hitsmith.model.geometry.Shape;
import hitsmith.model.geometry.Transform;
import hitsmith.problem.InputProblem;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Edits of postures, by way of the frames that follow them. */
public final class PostureEdits {
    private PostureEdits() {}

    /** The one that the frame on screen follows. */
    public static @Nullable Posture of(EditState work) {
        return Postures.named(work.fighter(), work.frame().posture());
    }

    /** Whether the step from one to the other changed the hurtboxes of the frame on screen, which follows a posture. */
    public static boolean changesParts(EditState before, EditState after) {
        return of(before) != null
                && before.animation().id().equals(after.animation().id())
                && before.frame().id().equals(after.frame().id())
                && before.frame().posture().equals(after.frame().posture())
                && !before.frame().hurtboxes().equals(after.frame().hurtboxes())
                && before.fighter().postures().equals(after.fighter().postures())
                && before.animation().origin().equals(after.animation().origin())
                && before.frame().offset().equals(after.frame().offset())
                && frameCounts(before.fighter()).equals(frameCounts(after.fighter()));
    }

    private static List<Integer> frameCounts(Fighter fighter) {
        return fighter.animations().stream()
                .map(animation -> animation.frames().size())
                .toList();
    }

    /** Makes such a change to the posture, in place of the frame. A box that was added becomes a part of it. */
    public static EditState lifted(EditState before, EditState after) {
        Posture posture = requireNonNull(of(before));
        Transform local = Postures.from(before.fighter(), before.animation());
        BoxSet was = new BoxSet(Parts.transformed(before.frame().hurtboxes(), local), Provenance.DRAFTED);
        BoxSet now = new BoxSet(Parts.transformed(after.frame().hurtboxes(), local), Provenance.DRAFTED);
        List<Box> parts = new ArrayList<>();
        for (Box part : posture.hurtboxes()) {
            Box old = Parts.named(was.boxes(), part.name());
            Box changed = old == null ? null : now.box(old.id());
            if (old == null || changed != null) {
                parts.add(old == null || changed == null ? part : Parts.carried(part, old, changed));
            }
        }
        now.boxes().stream()
                .filter(box -> was.box(box.id()) == null)
                .forEach(box -> parts.add(withFreeName(box, parts, was.boxes())));
        if (parts.equals(posture.hurtboxes())) {
            return after;
        }
        return after.with(Postures.corrected(withHurtboxesOf(before.fighter(), after.fighter()), posture, parts));
    }

    private static Box withFreeName(Box box, List<Box> parts, List<Box> others) {
        return box.withName(Names.unique(
                box.name().isEmpty() ? "part" : box.name(),
                Stream.concat(parts.stream(), others.stream()).map(Box::name).toList()));
    }

    private static Fighter withHurtboxesOf(Fighter before, Fighter after) {
        return after.withAnimations(IntStream.range(0, after.animations().size())
                .mapToObj(index -> {
                    List<Frame> old = before.animations().get(index).frames();
                    Animation animation = after.animations().get(index);
                    return animation.withFrames(IntStream.range(0, old.size())
                            .mapToObj(i -> {
                                Frame frame = animation.frames().get(i);
                                return frame.withDrawingBoxes(frame.drawingBoxes()
                                        .withHurtboxes(old.get(i).boxSet(BoxKind.HURT)));
                            })
                            .toList());
                })
                .toList());
    }

    /** The selected frames take a posture's hurtboxes as they are, and follow it. */
    public static EditState follow(EditState work, Posture posture) {
        List<Box> boxes = Postures.hurtboxesIn(work.fighter(), posture, work.animation());
        return work.withFrames(frame -> frame.correctBoxes(BoxKind.HURT, boxes).withPosture(posture.name()));
    }

    /** The frame's own posture, or else the one that is most like its hurtboxes; null if the fighter has none. */
    public static @Nullable Posture nearest(EditState work) {
        Rect own = requireNonNullElse(
                Shape.around(Box.shapes(work.frame().hurtboxes())),
                work.fighter().pushboxIn(work.animation()));
        Posture followed = of(work);
        return followed != null
                ? followed
                : work.fighter().postures().stream()
                        .min(Comparator.comparingInt(posture -> {
                            Rect its = Shape.around(
                                    Box.shapes(Postures.hurtboxesIn(work.fighter(), posture, work.animation())));
                            return its == null
                                    ? Integer.MAX_VALUE
                                    : Math.abs(its.y() - own.y())
                                            + Math.abs(its.bottom() - own.bottom())
                                            + Math.abs(its.w() - own.w());
                        }))
                        .orElse(null);
    }

    public static EditState cutLoose(EditState work) {
        return work.withFrames(Postures::cutLoose);
    }

    /** A new posture, from the hurtboxes of the frame on screen. The selected frames follow it. */
    public static EditState add(EditState work, String name) {
        if (Postures.named(work.fighter(), name) != null) {
            throw new InputProblem("there is already a posture named '" + name + "'");
        }
        if (work.frame().hurtboxes().isEmpty()) {
            throw new InputProblem("a posture starts from this frame's hurtboxes, so draw one first");
        }
        List<Box> parts = new ArrayList<>();
        Parts.transformed(work.frame().hurtboxes(), Postures.from(work.fighter(), work.animation()))
                .forEach(box -> parts.add(withFreeName(box, parts, List.of())));
        Posture posture = new Posture(name, parts, null, List.of());
        return follow(work.with(Postures.stored(work.fighter(), posture)), posture);
    }

    /** Names the selected hurtbox. One that has a name is renamed in every posture and on every frame. */
    public static EditState named(EditState work, Box box, String name) {
        if (Parts.named(work.frame().hurtboxes(), name) != null && !box.name().equals(name)) {
            throw new InputProblem("this frame already has a hurtbox named '" + name + "'");
        }
        if (box.name().isEmpty() || name.isEmpty()) {
            return ItemEdits.changeBoxes(
                    work.selecting(List.of(Item.box(BoxKind.HURT, box.id()))), (frame, old) -> old.withName(name));
        }
        if (work.fighter().postures().stream()
                        .anyMatch(posture -> Parts.named(posture.hurtboxes(), box.name()) != null
                                && Parts.named(posture.hurtboxes(), name) != null)
                && !box.name().equals(name)) {
            throw new InputProblem("a posture already has both '" + box.name() + "' and '" + name + "'");
        }
        return work.with(Postures.withPartRenamed(work.fighter(), box.name(), name));
    }
}
