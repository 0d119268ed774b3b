package hitsmith.edit;

import hitsmith.model.Box;
import hitsmith.model.BoxKind;
import hitsmith.model.Frame;
import hitsmith.model.Names;
import hitsmith.model.Postures;
import hitsmith.model.Projectile;
import hitsmith.model.Provenance;
import hitsmith.model.geometry.Overlap;
import hitsmith.model.geometry.Point;
import hitsmith.model.geometry.Rect;
import hitsmith.model.geometry.Shape;
import hitsmith.problem.InputProblem;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Adds, changes and deletes the things on the canvas, on every selected frame. */
public final class ItemEdits {
    private ItemEdits() {}

    /** The box has one id on every selected frame, which no other box of the animation has, and switches its kind on there. */
    public static EditState addBox(EditState work, BoxKind kind, Shape shape) {
        int id = CarriedBox.freshId(work.animation(), kind);
        return work.withFrames(frame -> {
                    List<Box> boxes = new ArrayList<>(keptBeside(frame, kind));
                    boxes.add(Box.of(shape)
                            .withId(id)
                            .withHit(
                                    frame.boxes(kind).isEmpty()
                                            ? 1
                                            : frame.boxes(kind).get(0).hit()));
                    return frame.correctBoxes(kind, boxes).correctSwitch(kind, true);
                })
                .withAnimation(changed -> HitNumbers.separated(work.animation(), changed))
                .selecting(List.of(Item.box(kind, id)));
    }

    /** A box that lies mostly on the new one was an earlier try at the same thing. */
    public static EditState addBoxInPlaceOfAlike(EditState work, BoxKind kind, Shape shape) {
        Predicate<Box> alike = box -> {
            Rect shared = Overlap.shared(box.shape(), shape);
            return shared != null && 2 * shared.area() > box.bounds().area();
        };
        return addBox(
                work.withFrames(frame -> frame.correctBoxes(
                        kind, frame.boxes(kind).stream().filter(alike.negate()).toList())),
                kind,
                shape);
    }

    /** The boxes that stay when another is added. A person's hitbox takes the place of the drafted ones. */
    static List<Box> keptBeside(Frame frame, BoxKind kind) {
        return kind.dealsHits() && frame.boxSet(kind).provenance() == Provenance.DRAFTED
                ? List.of()
                : frame.boxes(kind);
    }

    /** A new point takes a name that a neighbouring frame has and this one lacks, since points are placed frame by frame. */
    public static EditState addPoint(EditState work, Point at) {
        Set<String> present = work.frame().points().keySet();
        String name = work.animation().frames().stream()
                .flatMap(frame -> frame.points().keySet().stream())
                .filter(other -> !present.contains(other))
                .findFirst()
                .orElse(Names.unique("point", present));
        return work.withFrames(frame -> withPoints(frame, points -> points.put(name, at)))
                .selecting(List.of(Item.point(name)));
    }

    /** Renames a point throughout the animation. */
    public static EditState renamePoint(EditState work, String from, String to) {
        if (to.isBlank()
                || (!to.equals(from)
                        && work.animation().frames().stream()
                                .anyMatch(frame -> frame.points().keySet().containsAll(List.of(from, to))))) {
            throw new InputProblem(
                    to.isBlank() ? "a point needs a name" : "there is already a point named '" + to + "'");
        }
        return work.withAnimation(animation -> animation.withEachFrame(frame -> withPoints(frame, points -> {
                    Point point = points.remove(from);
                    if (point != null) {
                        points.put(to, point);
                    }
                })))
                .selecting(List.of(Item.point(to)));
    }

    static Frame withPoints(Frame frame, Consumer<Map<String, Point>> change) {
        Map<String, Point> points = new HashMap<>(frame.points());
        change.accept(points);
        return frame.withPoints(points);
    }

    public static EditState addShot(EditState work, Point at) {
        Projectile shot =
                Projectile.straight(at, 4.0 * work.fighter().artFacing().sign());
        EditState added = work.withFrames(frame -> frame.withProjectiles(
                Stream.concat(frame.projectiles().stream(), Stream.of(shot)).toList()));
        return added.selecting(List.of(Item.shot(added.frame().projectiles().size() - 1)));
    }

    public static EditState changeShots(EditState work, UnaryOperator<Projectile> change) {
        return work.withFrames(frame -> {
            List<Projectile> shots = frame.projectiles();
            return frame.withProjectiles(IntStream.range(0, shots.size())
                    .mapToObj(i ->
                            work.selection().items().contains(Item.shot(i)) ? change.apply(shots.get(i)) : shots.get(i))
                    .toList());
        });
    }

    public static EditState changeBoxes(EditState work, BiFunction<Frame, Box, Box> change) {
        return replaceBoxes(work, (frame, box) -> Stream.of(change.apply(frame, box)));
    }

    private static EditState replaceBoxes(EditState work, BiFunction<Frame, Box, Stream<Box>> replacement) {
        return work.withFrames(frame -> {
            Frame changed = frame;
            for (BoxKind kind : frame.boxSets().keySet()) {
                List<Box> boxes = frame.boxes(kind).stream()
                        .flatMap(box -> work.selection().items().contains(Item.box(kind, box.id()))
                                ? replacement.apply(frame, box)
                                : Stream.of(box))
                        .toList();
                changed = boxes.equals(frame.boxes(kind)) ? changed : changed.correctBoxes(kind, boxes);
            }
            return changed;
        });
    }

    /** Gives each selected item new bounds. An item without a size takes the top left corner. */
    public static EditState reshape(EditState work, UnaryOperator<Rect> change) {
        UnaryOperator<Point> place = point -> {
            Rect moved = change.apply(Item.at(point));
            return new Point(moved.x(), moved.y());
        };
        return reshape(work, shape -> shape.fittedTo(change.apply(shape.bounds())), place);
    }

    private static EditState reshape(EditState work, UnaryOperator<Shape> change, UnaryOperator<Point> place) {
        List<Item> items = work.selection().items();
        EditState changed = changeShots(
                        changeBoxes(work, (frame, box) -> box.withShape(change.apply(box.shape()))),
                        shot -> shot.withFrom(place.apply(shot.from())))
                .withFrames(frame -> withPoints(
                        frame,
                        points -> points.replaceAll(
                                (name, point) -> items.contains(Item.point(name)) ? place.apply(point) : point)));
        Point origin = items.contains(Item.ORIGIN)
                ? place.apply(work.animation().origin())
                : work.animation().origin();
        if (!origin.equals(work.animation().origin())) {
            changed = changed.with(Postures.stayingOnTheArt(
                    changed.fighter(),
                    changed.withAnimation(animation -> animation.correctOrigin(origin))
                            .fighter()));
        }
        Rect pushbox = work.fighter().pushboxOn(work.animation(), work.frame());
        return items.contains(Item.PUSHBOX) && !change.apply(pushbox).equals(pushbox)
                ? PushboxScope.of(work).set(changed, change.apply(pushbox).bounds())
                : changed;
    }

    /** Gives each selected box another shape. What has no size stays. */
    public static EditState changeShapes(EditState work, UnaryOperator<Shape> change) {
        return reshape(work, change, place -> place);
    }

    /** Mirrors about the origin. Doing it twice restores every pixel. */
    public static EditState mirror(EditState work) {
        if (work.selection().items().isEmpty()) {
            throw new InputProblem("select the boxes to mirror first");
        }
        int axis = work.animation().origin().x();
        EditState boxes = reshape(work, shape -> shape.mirroredAbout(axis), point -> point.mirroredAbout(axis));
        return changeShots(
                boxes, shot -> shot.withFrom(shot.from().mirroredAbout(axis)).mirroredAbout(axis));
    }

    public static EditState delete(EditState work) {
        List<Item> items = work.selection().items();
        return replaceBoxes(work, (frame, box) -> Stream.empty())
                .withFrames(frame -> withPoints(
                                frame, points -> points.keySet().removeIf(name -> items.contains(Item.point(name))))
                        .withProjectiles(IntStream.range(0, frame.projectiles().size())
                                .filter(i -> !items.contains(Item.shot(i)))
                                .mapToObj(frame.projectiles()::get)
                                .toList()))
                .selecting(List.of());
    }
}
