package hitsmith.project.merge;

import hitsmith.model.Animation;
import hitsmith.model.Fighter;
import hitsmith.model.Frame;
import hitsmith.model.Names;
import hitsmith.model.SetAside;
import hitsmith.model.StoredAnimation;
import hitsmith.model.Tuning;
import hitsmith.model.id.AnimationId;
import hitsmith.property.ListMerge;
import hitsmith.property.Merge;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Merges animations and their frames by id. */
final class AnimationMerge {
    private AnimationMerge() {}

    static List<Animation> all(Merge<Fighter> sides) {
        List<Animation> merged = withDistinctNames(
                sides,
                ListMerge.of(
                        sides.part(
                                "animations",
                                one -> one.animations().stream()
                                        .map(AnimationMerge::asStored)
                                        .toList()),
                        false,
                        Animation::id,
                        Animation::name,
                        AnimationMerge::animation));
        List<Animation> whole = merged.stream()
                .map(one -> withLostSourceReported(sides, merged, one))
                .toList();
        return withNewFramesUpToDate(
                sides.base(), sides.theirs(), withNewFramesUpToDate(sides.base(), sides.ours(), whole));
    }

    /** A mirror changes whenever its source does, and that is no edit of the mirror. */
    private static Animation asStored(Animation animation) {
        return animation.mirrorOf() == null ? animation : StoredAnimation.mirrorsOwn(animation, Animation.TYPE.usual());
    }

    /** A mirror whose source the other side has deleted, or made a mirror too, keeps what it last showed. */
    private static Animation withLostSourceReported(Merge<Fighter> sides, List<Animation> merged, Animation mirror) {
        if (mirror.mirrorOf() == null
                || merged.stream().anyMatch(one -> one.id().equals(mirror.mirrorOf()) && one.mirrorOf() == null)) {
            return mirror;
        }
        sides.conflicts()
                .accept("animations." + mirror.name()
                        + " (one side made it a mirror, and the other took its source away)");
        return Stream.of(sides.ours(), sides.theirs())
                .flatMap(side -> side.animations().stream())
                .filter(one -> one.id().equals(mirror.id()))
                .findFirst()
                .orElseThrow()
                .withName(mirror.name())
                .withMirrorOf(null);
    }

    private static List<Animation> withDistinctNames(Merge<Fighter> sides, List<Animation> merged) {
        Set<String> taken = merged.stream().map(Animation::name).collect(Collectors.toCollection(HashSet::new));
        return merged.stream()
                .map(one -> {
                    int ours = sides.ours().indexOf(one.name());
                    boolean theirs = ours >= 0
                            && !sides.ours().ids().get(ours).equals(one.id())
                            && merged.stream()
                                            .filter(other -> other.name().equals(one.name()))
                                            .count()
                                    > 1;
                    if (!theirs) {
                        return one;
                    }
                    String name = Names.unique(one.name(), taken);
                    taken.add(name);
                    sides.conflicts()
                            .accept("the name of animations." + one.name()
                                    + " (each side gave it to another animation, and theirs is now " + name + ")");
                    return one.withName(name);
                })
                .toList();
    }

    private static Animation animation(Merge<Animation> given) {
        String name = given.part("name", Animation::name).result(both -> both.conflict(both.ours(), both.theirs()));
        return given.part("", one -> one.withName(name)).result(merge -> {
            Animation ours = merge.ours();
            Animation theirs = merge.theirs();
            if ((ours.mirrorOf() == null) != (theirs.mirrorOf() == null)) {
                // As with a deletion, the work is kept.
                merge.conflict(
                        ours.mirrorOf() == null ? "changed" : "a mirror",
                        theirs.mirrorOf() == null ? "changed" : "a mirror");
                return ours.mirrorOf() == null ? ours : theirs;
            }
            Merge<Animation> hits = HitMerge.withSameNumbers(merge);
            Merge<List<Frame>> frames = hits.part("frames", Animation::frames);
            // After a join, one side's frames lie on another canvas and count other drawings.
            if (Animation.CLIP.differs(ours, theirs)
                    && !frames.ours().equals(frames.base())
                    && !frames.theirs().equals(frames.base())) {
                return merge.conflict("", "");
            }
            return Animation.TYPE
                    .merged(hits)
                    .withTuning(hits.part("", Animation::tuning).result(Tuning.TYPE::merged))
                    .withFrames(List.of())
                    .withSetAside(ListMerge.of(
                            hits.part("setAside", Animation::setAside),
                            false,
                            aside -> aside.frame().id(),
                            aside -> aside.frame().id(),
                            AnimationMerge::setAside))
                    .withFrames(ListMerge.of(
                            frames, true, Frame::id, frame -> place(frame, ours, theirs), Frame.TYPE::merged));
        });
    }

    /** A frame's index, as a place in the file. */
    private static String place(Frame frame, Animation ours, Animation theirs) {
        int index = ours.frames().stream().map(Frame::id).toList().indexOf(frame.id());
        return "["
                + (index >= 0
                        ? index
                        : theirs.frames().stream().map(Frame::id).toList().indexOf(frame.id())) + "]";
    }

    private static SetAside setAside(Merge<SetAside> merge) {
        return new SetAside(
                merge.part("", SetAside::frame).result(Frame.TYPE::merged),
                merge.part("place", aside -> Optional.ofNullable(aside.place()))
                        .result(Merge::ours)
                        .orElse(null));
    }

    /** Frames that one side has added inherit what the other side did to their drawings and their moves. */
    private static List<Animation> withNewFramesUpToDate(@Nullable Fighter base, Fighter side, List<Animation> merged) {
        Set<List<Object>> old = (base == null ? List.<Animation>of() : base.animations())
                .stream()
                        .flatMap(one -> one.frames().stream().map(frame -> List.<Object>of(one.id(), frame.id())))
                        .collect(Collectors.toSet());
        Map<AnimationId, Animation> byId = merged.stream().collect(Collectors.toMap(Animation::id, one -> one));
        Fighter edited = side.withAnimationsEdited(
                IntStream.range(0, side.animations().size()).boxed().toList(),
                one -> withFramesOf(byId.get(one.id()), one, frame -> old.contains(List.of(one.id(), frame.id()))));
        return merged.stream()
                .map(one -> {
                    int index = side.indexOf(one.id());
                    return index < 0
                                    || edited.animations()
                                            .get(index)
                                            .equals(side.animations().get(index))
                            ? one
                            : withFramesOf(
                                    edited.animations().get(index),
                                    one,
                                    frame -> !old.contains(List.of(one.id(), frame.id()))
                                            && side.animations()
                                                    .get(index)
                                                    .frames()
                                                    .contains(frame));
                })
                .toList();
    }

    /** The chosen frames take the shared parts of those with their ids in another version. */
    private static Animation withFramesOf(@Nullable Animation other, Animation animation, Predicate<Frame> chosen) {
        Map<String, Frame> frames =
                other == null ? Map.of() : other.frames().stream().collect(Collectors.toMap(Frame::id, frame -> frame));
        return animation.withEachFrame(frame -> {
            Frame source = frames.get(frame.id());
            return source == null
                            || !chosen.test(frame)
                            || source.drawing() != frame.drawing()
                            || source.unlinked() != frame.unlinked()
                    ? frame
                    : frame.withTiming(source.timing()).withDrawingBoxes(source.drawingBoxes());
        });
    }
}
