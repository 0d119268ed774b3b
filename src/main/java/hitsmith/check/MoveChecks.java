package hitsmith.check;

import static java.util.Objects.requireNonNullElse;

import hitsmith.combat.MoveSet;
import hitsmith.model.Animation;
import hitsmith.model.Box;
import hitsmith.model.BoxKind;
import hitsmith.model.Cancel;
import hitsmith.model.Frame;
import hitsmith.model.FrameData;
import hitsmith.model.Lane;
import hitsmith.model.Names;
import hitsmith.model.geometry.Rect;
import hitsmith.model.geometry.Shape;
import hitsmith.model.id.AnimationId;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Looks at a move over time. */
final class MoveChecks {

    private MoveChecks() {}

    static void run(AnimationFindings findings, MoveSet moves) {
        Animation animation = findings.animation();
        cancels(findings, moves);
        if (animation.strikes()) {
            gaps(findings, moves.pushbox().w(), moves.pushbox().h());

        } else if (requireNonNullElse(animation.attack(), Names.soundsLikeAnAttack(animation.name()))
                && !animation.frames().isEmpty()) {
            List<Frame> frames = animation.frames();
            int best = IntStream.range(0, frames.size())
                    .boxed()
                    .max(Comparator.comparingLong(i -> frames.get(i).hitboxes().stream()
                            .mapToLong(box -> box.bounds().area())
                            .sum()))
                    .orElse(0);
            findings.onMove(
                    Finding.Kind.NEVER_ACTIVE,
                    best,
                    "This attack has no active frame, so it never hits.",
                    frames.get(best).hitboxes().isEmpty()
                            ? null
                            : AnimationFindings.frameFix(
                                    "Switch frame " + (best + 1) + " on", best, old -> old.correctActive(true)));
        }
    }

    /** A gap matters when a body of this fighter's size could stand in it untouched. */
    private static void gaps(AnimationFindings findings, int bodyWidth, int bodyHeight) {
        List<Frame> frames = findings.animation().frames();
        for (int i = 1; i < frames.size(); i++) {
            Frame frame = frames.get(i);
            Rect earlier = Shape.around(Box.shapes(frames.get(i - 1).live(BoxKind.HIT)));
            Rect now = Shape.around(Box.shapes(frame.live(BoxKind.HIT)));
            if (earlier == null
                    || now == null
                    || Collections.disjoint(
                            frame.hitNumbers(), frames.get(i - 1).hitNumbers())) {
                continue;
            }
            Rect before = earlier.moved(
                    -frame.move().x() / frame.ticks(), -frame.move().y() / frame.ticks());
            int across = Math.max(now.x() - before.right(), before.x() - now.right());
            int down = Math.max(now.y() - before.bottom(), before.y() - now.bottom());
            if (across >= bodyWidth || down >= bodyHeight / 2) {
                Rect both = now.union(before);
                Rect bridge = across >= bodyWidth
                        ? new Rect(Math.min(now.right(), before.right()), both.y(), across, both.h())
                        : new Rect(both.x(), Math.min(now.bottom(), before.bottom()), both.w(), Math.max(1, down));
                findings.onFrame(
                        Finding.Kind.SWING_GAP,
                        i,
                        "The swing jumps " + Math.max(across, down)
                                + " px from the frame before, and can pass over a target.",
                        AnimationFindings.frameFix(
                                "Add a hitbox across the gap",
                                i,
                                old -> old.correctBoxes(
                                        BoxKind.HIT,
                                        Stream.concat(
                                                        old.hitboxes().stream(),
                                                        Stream.of(Box.of(bridge)
                                                                .withHit(old.hitboxes()
                                                                        .get(0)
                                                                        .hit())))
                                                .toList())));
            }
        }
    }

    private static void cancels(AnimationFindings findings, MoveSet moves) {
        for (Lane lane : Lane.of(findings.animation())) {
            if (lane instanceof Lane.Cancels cancels) {
                Cancel cancel = cancels.cancel();
                List<Lane.Run> runs = lane.runs(findings.animation());
                FrameData data = FrameData.of(findings.animation());
                String fault = moves.indexOf(cancel.into()) < 0
                        ? "there is no move of that name"
                        : cancel.on() != Cancel.On.ALWAYS
                                        && (!data.strikes()
                                                || runs.get(runs.size() - 1).lastTick() <= data.startup())
                                ? "it ends before the move can touch anything"
                                : "";
                if (!fault.isEmpty()) {
                    findings.add(
                            Finding.Kind.DEAD_CANCEL,
                            false,
                            runs.get(0).firstFrame(),
                            Integer.toHexString(lane.words(AnimationId::key).hashCode()),
                            "The cancel into '" + moves.fighter().nameOf(cancel.into()) + "' can never happen: " + fault
                                    + ".",
                            new Finding.Fix(
                                    "Remove it",
                                    old -> old.withEachFrame(frame ->
                                            frame.withLanes(lanes -> lanes.withCancels(lanes.cancels().stream()
                                                    .filter(other -> !other.equals(cancel))
                                                    .toList())))));
                }
            }
        }
    }
}
