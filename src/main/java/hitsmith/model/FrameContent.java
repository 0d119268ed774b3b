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
 * @param offset how far its drawing is shown from where the art has it. Its boxes lie on the drawing as it is shown
 * @param pushbox relative to the origin, in place of the animation's and the fighter's
 */
@RecordBuilder
public record FrameContent(
        BoxSet hitboxes,
        Map<BoxKind, BoxSet> ownBoxes,
        List<Projectile> projectiles,
        Point move,
        Point offset,
        @Nullable Rect pushbox,
        Map<String, String> fields)
        implements FrameContentBuilder.With {
    public static final Property<FrameContent, Point> OFFSET = Property.of(
                    "offset", "offset", GeometryTypes.POINT, Point.ZERO, FrameContent::offset, FrameContent::withOffset)
            .usedFor(Use.GAME)
            .explained("Draw the frame's picture this far to the right and down. The boxes have been moved already");

    public static final RecordType<FrameContent> TYPE = new RecordType<>(
            new FrameContent(BoxSet.NONE, Map.of(), List.of(), Point.ZERO, Point.ZERO, null, Map.of()),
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
                    OFFSET,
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
        Limits.require("the offset", Math.max(Math.abs(offset.x()), Math.abs(offset.y())), 0, Limits.OFFSET);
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
                by.withoutShift().of(offset),
                pushbox == null ? null : by.withoutShift().of(pushbox),
                fields);
    }
}
