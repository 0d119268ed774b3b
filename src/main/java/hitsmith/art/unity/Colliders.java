package hitsmith.art.unity;

import static java.util.Objects.requireNonNull;

import hitsmith.art.clip.Cel;
import hitsmith.art.clip.PartNames;
import hitsmith.art.clip.ScenePart;
import hitsmith.art.clip.SceneParts;
import hitsmith.model.BoxKind;
import hitsmith.model.geometry.Capsule;
import hitsmith.model.geometry.Circle;
import hitsmith.model.geometry.Point;
import hitsmith.model.geometry.Rect;
import hitsmith.model.geometry.Shape;
import hitsmith.model.source.NodeRole;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The 2D colliders that a prefab has or a clip keys, as boxes. */
final class Colliders {
    private static final int CIRCLE = 58;
    private static final int POLYGON = 60;
    private static final int CAPSULE = 70;

    private final Map<Rig.Component, ScenePart> parts = new LinkedHashMap<>();
    private final Rig rig;
    private final Curves curves;
    private final Set<String> keyedAnywhere;
    private final boolean attack;

    /** {@code keyedAnywhere} has the objects that any of the fighter's clips switches. {@code attack} is whether this clip is named like one. */
    Colliders(Rig rig, Curves curves, Set<String> keyedAnywhere, SceneParts all, boolean attack) {
        this.attack = attack;
        this.rig = rig;
        this.curves = curves;
        this.keyedAnywhere = keyedAnywhere;
        Stream.concat(
                        rig.colliders(),
                        curves.targets().stream()
                                .filter(target -> Rig.COLLIDERS.containsValue(target.type()))
                                .map(target -> new Rig.Component(target.path(), target.type())))
                .distinct()
                .forEach(collider -> parts.put(collider, all.add(guess(collider))));
        parts.values().removeIf(part -> part.is(NodeRole.Type.NONE));
    }

    /** The objects that a clip switches on or off. */
    static Stream<String> switchedBy(Curves curves) {
        return curves.targets().stream()
                .filter(target -> curves.isSwitch(target)
                        && (target.type() == Curves.OBJECT || Rig.COLLIDERS.containsValue(target.type())))
                .map(Curves.Target::path);
    }

    private boolean switched(String path, Set<String> by) {
        return by.contains(path) || Pose.lineage(path).stream().anyMatch(by::contains);
    }

    private ScenePart guess(Rig.Component collider) {
        String path = UnityClip.shown(collider.path()) + ":"
                + Rig.COLLIDERS.entrySet().stream()
                        .filter(known -> known.getValue() == collider.type())
                        .findFirst()
                        .orElseThrow()
                        .getKey();
        BiFunction<NodeRole, String, ScenePart> part = (role, reason) ->
                ScenePart.of(path, ScenePart.Sort.AREA, role, reason).heldBy(UnityClip.shown(collider.path()));
        Optional<String> name = Pose.lineage(collider.path()).stream()
                .map(step -> step.substring(step.lastIndexOf('/') + 1))
                .filter(step -> PartNames.area(step) != null)
                .findFirst();
        if (name.isPresent()) {
            return part.apply(requireNonNull(PartNames.area(name.get())), PartNames.reasonFor(name.get()));
        }
        boolean trigger = rig.value(new Curves.Target(collider.path(), collider.type(), "m_IsTrigger"))
                        .orElse(0)
                != 0;
        if (!trigger && Pose.lineage(collider.path()).isEmpty()) {
            return part.apply(NodeRole.PUSH, "the body's own collider");
        }
        boolean offAtRest = !new Pose(rig, Curves.NONE, 0).on(collider.path(), collider.type());
        return (offAtRest && switched(collider.path(), keyedAnywhere))
                ? part.apply(NodeRole.HIT, "it is off until a clip switches it on")
                : part.apply(NodeRole.NONE, "nothing says what it is for");
    }

    /** The times at which a box may change. */
    Stream<Double> changes() {
        return curves.times(target -> parts.entrySet().stream()
                .anyMatch(part -> part.getValue().kind() != null
                        && (part.getKey().path().equals(target.path())
                                || Pose.lineage(part.getKey().path()).contains(target.path()))
                        && target.type() != Curves.RENDERER
                        && target.type() != Curves.SCRIPT));
    }

    /** {@code pixels} places a point on the frame. {@code shown} is told the path of each collider that is on, and {@code placed} gets each that is or may be. {@code called} is whether the events of the clip have its hitboxes on, if any of them is about those. */
    Cel boxed(
            Cel cel,
            Pose pose,
            Function<Pose.Units, Point> pixels,
            Consumer<String> shown,
            Map<String, Shape> placed,
            @Nullable Boolean called) {
        Map<BoxKind, List<Shape>> boxes = new HashMap<>();
        List<Shape> whenActive = new ArrayList<>();
        Set<String> keyedHere = switchedBy(curves).collect(Collectors.toSet());
        parts.forEach((collider, part) -> {
            BoxKind kind = part.kind();
            Shape shape = shape(pose, collider, pixels);
            boolean strikes = part.is(NodeRole.Type.HIT);
            boolean sized = curves.targets().stream()
                    .anyMatch(target -> target.path().equals(collider.path()) && target.type() == collider.type());
            if (strikes
                    && !sized
                    && !switched(collider.path(), keyedAnywhere)
                    && !part.path().toLowerCase(Locale.ROOT).matches(".*(contact|touch).*")) {
                placed.compute(part.path(), (any, none) -> shape);
                List<Shape> own = Stream.ofNullable(shape).toList();
                if (called == null) {
                    whenActive.addAll(own);
                } else {
                    boxes.computeIfAbsent(BoxKind.HIT, any -> new ArrayList<>()).addAll(called ? own : List.of());
                    own.stream().filter(any -> called).forEach(any -> shown.accept(part.path()));
                }
                return;
            }
            // A hitbox that other clips switch is off in one that does not, however the prefab was saved.
            boolean on = pose.on(collider.path(), collider.type())
                    && !(strikes && switched(collider.path(), keyedAnywhere) && !switched(collider.path(), keyedHere));
            if (kind != null && (shape != null || !on)) {
                boxes.computeIfAbsent(kind, any -> new ArrayList<>())
                        .addAll(Stream.ofNullable(on ? shape : null).toList());
            }
            if (on && shape != null) {
                shown.accept(part.path());
                placed.put(part.path(), shape);
            }
        });
        // An attack that keys no hitbox may be one whose script switches these on.
        if (!whenActive.isEmpty()
                && attack
                && parts.entrySet().stream()
                        .noneMatch(part -> part.getValue().is(NodeRole.Type.HIT)
                                && switched(part.getKey().path(), keyedHere))) {
            boxes.remove(BoxKind.HIT, List.of());
        }
        return cel.withBoxes(boxes)
                .withWhenActive(boxes.containsKey(BoxKind.HIT) ? List.of() : whenActive)
                .withLanes(cel.lanes()
                        .withInvulnerable(
                                cel.lanes().invulnerable() || List.of().equals(boxes.get(BoxKind.HURT))));
    }

    @Nullable
    Rect pushbox(Pose pose, Function<Pose.Units, Point> pixels) {
        return Shape.around(parts.entrySet().stream()
                .filter(part -> part.getValue().is(NodeRole.Type.PUSH))
                .flatMap(part -> Stream.ofNullable(shape(pose, part.getKey(), pixels)))
                .toList());
    }

    /** Null where neither the clip nor the prefab gives its size, or it has none. */
    private @Nullable Shape shape(Pose pose, Rig.Component collider, Function<Pose.Units, Point> pixels) {
        String path = collider.path();
        Pose.Units offset = pose.pair(path, collider.type(), "m_Offset", 0);
        double radius = pose.value(path, collider.type(), "m_Radius", 0);
        Pose.Units size = collider.type() == CIRCLE
                ? new Pose.Units(2 * radius, 2 * radius)
                : pose.pair(path, collider.type(), "m_Size", 0);
        List<Pose.Units> corners = collider.type() == POLYGON
                ? rig.values(collider).stream()
                        .flatMap(values -> values.get("m_Points").get("m_Paths").items().stream())
                        .flatMap(points -> points.items().stream())
                        .map(point -> new Pose.Units(
                                point.get("x").number(), point.get("y").number()))
                        .toList()
                : List.of(new Pose.Units(-size.x() / 2, -size.y() / 2), new Pose.Units(size.x() / 2, size.y() / 2));
        List<Point> points = corners.stream()
                .map(corner -> pixels.apply(
                        pose.place(path, new Pose.Units(corner.x() + offset.x(), corner.y() + offset.y()))))
                .toList();
        IntSummaryStatistics x = points.stream().mapToInt(Point::x).summaryStatistics();
        IntSummaryStatistics y = points.stream().mapToInt(Point::y).summaryStatistics();
        if (points.isEmpty() || x.getMin() == x.getMax() || y.getMin() == y.getMax()) {
            return null;
        }
        Rect bounds = Rect.given(x.getMin(), y.getMin(), x.getMax() - x.getMin(), y.getMax() - y.getMin());
        int round = Math.max(1, Math.min(bounds.w(), bounds.h()) / 2);
        Point from = new Point(bounds.x() + round, bounds.y() + round);
        return switch (collider.type()) {
            case CIRCLE -> new Circle(from, round);
            case CAPSULE -> new Capsule(from, new Point(bounds.right() - round, bounds.bottom() - round), round);
            default -> bounds;
        };
    }
}
