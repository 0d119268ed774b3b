package hitsmith.detect;

import static java.util.Objects.requireNonNullElse;

import hitsmith.art.image.Sprite;
import hitsmith.model.Stance;
import hitsmith.model.geometry.Point;
import hitsmith.model.geometry.Rect;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Where a fighter stands, judged from the pose that it rests in.
 *
 * @param rest the index of the footage that holds that pose, or -1 when nothing is drawn
 */
record StandingPlace(int rest, @Nullable Rect pushbox, List<@Nullable Point> origins) {
    /** A pushbox is narrower than the body, so that fighters can come close enough to look in reach. */
    private static final double PUSHBOX_SHARE = 0.4;

    static StandingPlace of(List<AnimationArt> art) {
        int rest = restIndex(art);
        Sprite pose = rest < 0 ? null : art.get(rest).firstDrawn();
        Rect body = pose == null ? null : ClassicMethod.body(pose);
        List<@Nullable Point> origins = new ArrayList<>();
        for (AnimationArt one : art) {
            Sprite first = one.firstDrawn();
            // Animations on one canvas share one origin, or the fighter would slide between them.
            boolean sameCanvas =
                    first != null && pose != null && first.width() == pose.width() && first.height() == pose.height();
            AnimationArt judged = sameCanvas && one.origin() == null ? art.get(rest) : one;
            origins.add(judged.origin() != null ? judged.origin() : feet(judged.firstDrawn()));
        }
        Point origin = rest < 0 ? null : origins.get(rest);
        if (body == null || origin == null) {
            return new StandingPlace(rest, null, origins);
        }
        int half = Math.max(1, (int) Math.round(body.w() * PUSHBOX_SHARE));
        int height = Math.max(origin.y() - body.y(), body.h());
        return new StandingPlace(rest, new Rect(-half, body.y() - origin.y(), 2 * half, height), origins);
    }

    static int restIndex(List<AnimationArt> art) {
        for (Stance stance : List.of(Stance.IDLE, Stance.WALK)) {
            int named = stance.findIn(
                    art.stream()
                            .map(one -> one.firstDrawn() == null ? "" : one.name())
                            .toList(),
                    index -> true);
            if (named >= 0) {
                return named;
            }
        }
        return IntStream.range(0, art.size())
                .filter(i -> art.get(i).firstDrawn() != null)
                .findFirst()
                .orElse(-1);
    }

    static @Nullable Point feet(@Nullable Sprite pose) {
        Rect body = pose == null ? null : ClassicMethod.body(pose);
        if (pose == null || body == null) {
            return null;
        }
        Rect under = requireNonNullElse(pose.solidWithin(new Rect(body.x(), 0, body.w(), pose.height())), body);
        return new Point(body.x() + body.w() / 2, under.bottom());
    }
}
