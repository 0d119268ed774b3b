package hitsmith.detect;

import static java.util.Objects.requireNonNullElse;

import hitsmith.detect.net.Head;
import hitsmith.model.DraftSettings;
import hitsmith.model.Facing;
import hitsmith.model.geometry.Rect;
import hitsmith.model.geometry.Shape;
import hitsmith.problem.Limits;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.Iterator;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How one kind of box is drawn. Lengths are in units of the resting fighter.
 *
 * @param most boxes on a frame
 * @param leastGain what another box must add, as a share of the region
 * @param slack how far a box may reach past the pixels under it
 * @param reachesFeet whether the lowest of a body's parts is drawn down to the feet
 * @param margins added at the back, the top, the front and the bottom of the whole region
 */
@RecordBuilder
record BoxStyle(Head head, int most, double leastGain, double slack, List<Double> margins, boolean reachesFeet)
        implements BoxStyleBuilder.With {

    static final List<Double> NO_MARGINS = List.of(0.0, 0.0, 0.0, 0.0);

    /** Added to a hurtbox's log odds, since authors take in a little more than the net is sure of. */
    private static final float GENEROSITY = 0.5f;

    /** For a hurtbox, colours that are marked as not body count for nothing. */
    ChanceMap map(Pose pose, boolean body) {
        float[] chances = head.logits(pose.features());
        for (int cell = 0; cell < chances.length; cell++) {
            chances[cell] = chances[cell] < -9
                    ? 0
                    : Planes.chance(chances[cell] + (body ? GENEROSITY : 0))
                            * (body ? 1 - pose.cells().marked[cell] : pose.onTarget(cell));
        }
        return new ChanceMap(chances, pose.grid());
    }

    /** Asking for more detail than usual also lets a smaller gain earn a box. */
    List<Rect> boxes(Pose pose, boolean body, int detail) {
        int more =
                Math.max(0, detail - (body ? DraftSettings.STANDARD.hurtDetail() : DraftSettings.STANDARD.hitDetail()));
        return pose.sprite().bounds() == null
                ? List.of()
                : fitted(pose, map(pose, body).boxes(Math.min(most, detail), leastGain / (1 + 2 * more)), body);
    }

    /** Brings boxes in to the real pixels, and adds the margins. One that covers nothing is dropped. */
    List<Rect> fitted(Pose pose, List<Rect> found, boolean body) {
        return withMargins(
                pose,
                found.stream()
                        .flatMap(box -> Stream.ofNullable(tightened(pose, box, body)))
                        .toList());
    }

    private @Nullable Rect tightened(Pose pose, Rect box, boolean body) {
        // A cell is a few pixels wide, so an edge may fall just short of the outline.
        Rect loose = box.grown((int) (pose.grid().step() / 4));
        Rect drawn = pose.sprite().boundsWithin(loose, body ? pose.colours()::body : Colours::substantial);
        return drawn == null ? null : loose.intersection(drawn.grown((int) Math.round(slack * pose.unit())));
    }

    /** The same for a body's parts, none of which is dropped. */
    List<Rect> fittedParts(Pose pose, List<Rect> found) {
        return withMargins(
                pose,
                found.stream()
                        .map(part -> requireNonNullElse(tightened(pose, part, true), part))
                        .toList());
    }

    private List<Rect> withMargins(Pose pose, List<Rect> boxes) {
        Rect all = Shape.around(boxes);
        return all == null || margins.equals(NO_MARGINS)
                ? boxes
                : boxes.stream().map(box -> withMargins(box, all, pose)).toList();
    }

    private Rect withMargins(Rect box, Rect all, Pose pose) {
        boolean right = pose.grid().facing() == Facing.RIGHT;
        IntUnaryOperator margin = side -> (int) Math.round(margins.get(side) * pose.unit());
        int left = box.x() - (box.x() == all.x() ? margin.applyAsInt(right ? 0 : 2) : 0);
        int top = box.y() - (box.y() == all.y() ? margin.applyAsInt(1) : 0);
        int end = box.right() + (box.right() == all.right() ? margin.applyAsInt(right ? 2 : 0) : 0);
        int bottom = box.bottom() + (box.bottom() == all.bottom() ? margin.applyAsInt(3) : 0);
        return end > left && bottom > top ? Rect.ofEdges(left, top, end, bottom) : box;
    }

    List<Double> numbers() {
        return Stream.of(BoxingStyle.numbers(head), List.of((double) most, leastGain, slack), margins)
                .flatMap(List::stream)
                .toList();
    }

    /** The same, with the numbers that {@link #numbers} gave. */
    BoxStyle reading(Iterator<Double> numbers) {
        return new BoxStyle(
                BoxingStyle.head(head, numbers),
                Limits.clamp(numbers.next().intValue(), 1, DraftSettings.MOST_DETAIL),
                numbers.next(),
                Math.max(0, numbers.next()),
                Stream.generate(numbers::next).limit(4).toList(),
                reachesFeet);
    }
}
