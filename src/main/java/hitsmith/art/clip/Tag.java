package hitsmith.art.clip;

import hitsmith.problem.Limits;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A named range of frames, as Aseprite has them. The range is inclusive and counts from 0.
 *
 * @param repeat how often it plays, each one-way pass counting once; 0 when that is not specified
 */
public record Tag(String name, int from, int to, boolean reverse, boolean pingPong, int repeat) {
    /** The frames in the order that they play. As in Aseprite, a tag within this one plays in its own direction, and as often as it says. A ping-pong ignores such tags. */
    List<Integer> order(int frames, List<Tag> all) {
        List<Tag> inner =
                pingPong ? List.of() : all.stream().filter(this::holds).toList();
        List<Tag> children = inner.stream()
                .filter(tag -> inner.stream().noneMatch(other -> other.holds(tag)))
                .toList();
        List<Integer> order = new ArrayList<>();

        for (int frame : order(frames)) {
            Tag child = children.stream()
                    .filter(tag -> tag.from <= frame && frame <= tag.to)
                    .findFirst()
                    .orElse(null);

            if (child == null || child.plain()) {
                order.add(frame);
            } else if (frame == (reverse ? Math.min(child.to, frames - 1) : child.from)) {
                order.addAll(new Tag(
                                child.name,
                                child.from,
                                child.to,
                                child.reverse != reverse,
                                child.pingPong,
                                child.repeat > 0 ? child.repeat : child.pingPong ? 2 : 1)
                        .order(frames, inner));
            }
            Limits.require("the number of frames in the tag '" + name + "'", order.size(), 0, Limits.FRAMES);
        }
        return order;
    }

    private boolean holds(Tag other) {
        return from <= other.from && other.to <= to && other.to - other.from < to - from;
    }

    private boolean plain() {
        return !reverse && !pingPong && repeat <= 1;
    }

    private List<Integer> order(int frames) {
        int last = Math.min(to, frames - 1);
        int length = last - from + 1;
        if (from < 0 || length < 1) {
            return List.of();
        }
        long steps = pingPong && length > 1
                ? (repeat == 0 ? 2L * (length - 1) : (long) repeat * (length - 1) + 1)
                : (long) Math.max(1, repeat) * length;
        Limits.require("the number of frames in the tag '" + name + "'", steps, 1, Limits.FRAMES);
        return IntStream.range(0, (int) steps)
                .mapToObj(step -> {
                    int along = pingPong && length > 1
                            ? length - 1 - Math.abs(step % (2 * length - 2) - (length - 1))
                            : step % length;
                    return reverse ? last - along : from + along;
                })
                .toList();
    }
}
