package hitsmith.model;

import hitsmith.model.geometry.Transform;
import hitsmith.model.source.Fingerprint;
import hitsmith.property.Patch;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * An animation as it is stored: without what it inherits from its move and its drawings. A mirror stores next to nothing.
 *
 * @param own all but its tuning and its frames
 * @param move names the move that it is a direction of, if that has other directions too
 */
public record StoredAnimation(Animation own, @Nullable String move, Patch<Tuning> tuning, List<StoredFrame> frames) {

    /** {@code shown} has the shared drawing of each frame, or null. */
    static StoredAnimation of(
            Animation animation,
            @Nullable SharedMove move,
            IntFunction<@Nullable Fingerprint> shown,
            SharedDrawings drawings) {
        if (animation.mirrorOf() != null) {
            return new StoredAnimation(
                    mirrorsOwn(animation, Animation.TYPE.usual()),
                    null,
                    Patch.whole(Tuning.TYPE, Tuning.TYPE.usual()),
                    List.of());
        }
        List<Frame> frames = animation.frames();
        return new StoredAnimation(
                AnimationBuilder.builder(animation)
                        .tuning(Tuning.TYPE.usual())
                        .frames(List.of())
                        .build(),
                move == null ? null : move.name(),
                Patch.between(Tuning.TYPE, move == null ? null : move.tuning(), animation.tuning()),
                IntStream.range(0, frames.size())
                        .mapToObj(i -> StoredFrame.of(
                                frames.get(i),
                                move == null ? null : move.timing(frames.size(), i),
                                shown.apply(i),
                                drawings))
                        .toList());
    }

    Animation completed(@Nullable SharedMove shared, SharedDrawings drawings) {
        return AnimationBuilder.builder(own)
                .tuning(tuning.over(shared == null ? null : shared.tuning()))
                .frames(IntStream.range(0, frames.size())
                        .mapToObj(i -> frames.get(i)
                                .completed(shared == null ? null : shared.timing(frames.size(), i), drawings))
                        .toList())
                .build();
    }

    /** A mirror, as the image of its source. */
    Animation mirroring(Animation source) {
        return mirrorsOwn(
                own,
                source.withSetAside(List.of())
                        .transformed(Transform.flip(source.width()))
                        .withEachFrame(frame -> frame.withReview(null)));
    }

    /** What a mirror has of its own, with all else from another animation. */
    public static Animation mirrorsOwn(Animation mirror, Animation rest) {
        return AnimationBuilder.builder(rest)
                .id(mirror.id())
                .name(mirror.name())
                .heading(mirror.heading())
                .mirrorOf(mirror.mirrorOf())
                .clip(mirror.clip())
                .build();
    }

    /** Stores an edit that changed nothing shared. The frames that it left alone are not stored again. */
    StoredAnimation withOwnChanges(Animation was, Animation now, @Nullable SharedMove shared, SharedDrawings drawings) {
        StoredAnimation bare = of(now.withFrames(List.of()), shared, frame -> null, drawings);
        int count = frames.size();
        return new StoredAnimation(
                bare.own,
                bare.move,
                bare.tuning,
                IntStream.range(0, count)
                        .mapToObj(i ->
                                Objects.equals(was.frames().get(i), now.frames().get(i))
                                        ? frames.get(i)
                                        : StoredFrame.of(
                                                now.frames().get(i),
                                                shared == null ? null : shared.timing(count, i),
                                                frames.get(i).shared(),
                                                drawings))
                        .toList());
    }
}
