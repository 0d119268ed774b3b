package hitsmith.model;

import hitsmith.model.geometry.GeometryTypes;
import hitsmith.model.geometry.Point;
import hitsmith.model.geometry.Rect;
import hitsmith.model.geometry.Transform;
import hitsmith.problem.Limits;
import hitsmith.property.CollectionTypes;
import hitsmith.property.Property;
import hitsmith.property.RecordType;
import hitsmith.property.Use;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The part of a frame that it shares with no other.
 *
 * @param ownBoxes of the user's own kinds
 * @param move how far the fighter travels over the whole frame
 * @param pushbox relative to the origin, in place of the animation's and the fighter's
 */
@RecordBuilder
public record FrameContent(
        BoxSet hitboxes,
        Map<BoxKind, BoxSet> ownBoxes,
        List<Projectile> projectiles,
        Point move,
        @Nullable Rect pushbox,
        Map<String, String> fields)
        implements FrameContentBuilder.With {
    public static final RecordType<FrameContent> TYPE = new RecordType<>(
            new FrameContent(BoxSet.NONE, Map.of(), List.of(), Point.ZERO, null, Map.of()),
            List.of(
                    BoxSet.property(BoxKind.HIT, FrameContent::hitboxes, FrameContent::withHitboxes),
                    Property.of(
                                    "boxes",
                                    "boxes",
                                    new OwnBoxesType(),
                                    Map.of(),
                                    FrameContent::ownBoxes,
                                    FrameContent::withOwnBoxes)
                            .usedFor(Use.GAME),
                    Property.of(
                            "projectiles",
                            "projectiles",
                            CollectionTypes.list(Projectile.TYPE),
                            List.of(),
                            FrameContent::projectiles,
                            FrameContent::withProjectiles),
                    Property.of(
                            "move",
                            "movement",
                            GeometryTypes.POINT,
                            Point.ZERO,
                            FrameContent::move,
                            FrameContent::withMove),
                    Fields.property(FrameContent::fields, FrameContent::withFields),
                    Property.optional(
                            "pushbox",
                            "pushbox",
                            GeometryTypes.RECT,
                            FrameContent::pushbox,
                            FrameContent::withPushbox)));

    public FrameContent {
        Limits.require("the move's x", move.x(), -Limits.SPEED, Limits.SPEED);
        Limits.require("the move's y", move.y(), -Limits.SPEED, Limits.SPEED);
        if (pushbox != null) {
            pushbox.requireStorable();
        }
        projectiles.forEach(shot -> Projectile.TYPE.require("", shot));
        ownBoxes = Sorted.copy(ownBoxes);
        projectiles = List.copyOf(projectiles);
        fields = Sorted.copy(fields);
    }

    FrameContent transformed(Transform by) {
        Map<BoxKind, BoxSet> sets = new HashMap<>(ownBoxes);
        sets.replaceAll((kind, set) -> set.transformed(by));
        return new FrameContent(
                hitboxes.transformed(by),
                sets,
                projectiles.stream().map(shot -> shot.transformed(by)).toList(),
                by.withoutShift().of(move),
                pushbox == null ? null : by.withoutShift().of(pushbox),
                fields);
    }
}
