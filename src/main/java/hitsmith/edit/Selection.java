package hitsmith.edit;

import hitsmith.model.Animation;
import hitsmith.model.Fighter;
import hitsmith.model.Frame;
import hitsmith.model.Words;
import hitsmith.problem.Limits;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What is being worked on. An edit touches the selected items on every selected frame.
 *
 * @param frame the frame on screen, which is one of {@code frames} unless the animation has none
 */
public record Selection(int animation, int frame, List<Integer> frames, List<Item> items) {
    public static final Selection START = of(0, 0);

    public Selection {
        frames = frames.stream().distinct().sorted().toList();
        items = items.stream().distinct().toList();
    }

    public static Selection of(int animation, int frame) {
        return new Selection(animation, frame, List.of(frame), List.of());
    }

    /** The first frame that strikes, or else the very first. */
    public static Selection firstBlow(Fighter fighter) {
        return firstBlow(fighter, any -> true);
    }

    /** The same among some animations, or else the start of the first of them. */
    public static Selection firstBlow(Fighter fighter, Predicate<Animation> among) {
        Selection quiet = null;
        for (int index = 0; index < fighter.animations().size(); index++) {
            int frame = fighter.animations().get(index).frames().stream()
                    .map(Frame::strikes)
                    .toList()
                    .indexOf(true);
            if (among.test(fighter.animations().get(index))) {
                if (frame >= 0) {
                    return of(index, frame);
                }
                quiet = quiet != null ? quiet : of(index, 0);
            }
        }
        return quiet != null ? quiet : START;
    }

    /** The items stay selected, so that one box can be followed from frame to frame. */
    public Selection at(int other) {
        return new Selection(animation, other, List.of(other), items);
    }

    public Selection range(int anchor, int end) {
        return new Selection(
                animation,
                end,
                IntStream.rangeClosed(Math.min(anchor, end), Math.max(anchor, end))
                        .boxed()
                        .toList(),
                items);
    }

    /** Grows or shrinks the range from its far end. */
    public Selection extendedTo(int end) {
        return frames.isEmpty()
                ? this
                : range(frame == frames.get(0) ? frames.get(frames.size() - 1) : frames.get(0), end);
    }

    public Selection toggledFrame(int other) {
        List<Integer> toggled = toggled(frames, other);
        return toggled.isEmpty()
                ? this
                : new Selection(animation, toggled.contains(other) ? other : toggled.get(0), toggled, items);
    }

    public Selection with(List<Item> chosen) {
        return new Selection(animation, frame, frames, chosen);
    }

    public Selection toggledItem(Item item) {
        return with(toggled(items, item));
    }

    private static <T> List<T> toggled(List<T> list, T value) {
        List<T> copy = new ArrayList<>(list);
        if (!copy.remove(value)) {
            copy.add(value);
        }
        return copy;
    }

    /** The same animation and frames, by their ids, in a changed fighter. In place of what has gone, it keeps its place. */
    public Selection following(Fighter was, Fighter now) {
        Animation old = animation < was.animations().size() ? was.animations().get(animation) : null;
        int index = old == null ? -1 : now.indexOf(old.id());
        if (old == null || index < 0 || frames.isEmpty()) {
            return index < 0 ? this : new Selection(index, frame, frames, items);
        }
        List<Frame> present = now.animations().get(index).frames();
        if (present.size() == old.frames().size()
                && frames.stream()
                        .allMatch(place -> present.get(place)
                                .id()
                                .equals(old.frames().get(place).id()))) {
            return new Selection(index, frame, frames, items);
        }
        Map<String, Integer> places = new HashMap<>();
        present.forEach(one -> places.put(one.id(), places.size()));
        return new Selection(
                index,
                places.getOrDefault(old.frames().get(frame).id(), frame),
                frames.stream()
                        .flatMap(place -> Stream.ofNullable(
                                places.get(old.frames().get(place).id())))
                        .toList(),
                items);
    }

    /** The nearest selection that exists in this fighter. */
    public Selection within(Fighter fighter) {
        int index = Limits.clamp(animation, 0, fighter.animations().size() - 1);
        List<Frame> all = fighter.animations().isEmpty()
                ? List.of()
                : fighter.animations().get(index).frames();
        if (all.isEmpty()) {
            return new Selection(index, 0, List.of(), List.of());
        }
        int shown = Limits.clamp(frame, 0, all.size() - 1);
        List<Item> present = Item.on(all.get(shown));
        return new Selection(
                index,
                shown,
                Stream.concat(frames.stream().filter(i -> i >= 0 && i < all.size()), Stream.of(shown))
                        .toList(),
                items.stream().filter(present::contains).toList());
    }

    /** Such as "hitbox" or "3 items". */
    public String itemWords() {
        if (items.size() == 1) {
            return items.get(0).layer().noun();
        }
        return Words.count(items.size(), items.stream().allMatch(item -> item.sized()) ? "box" : "item");
    }

    /** Such as "frame 2", "frames 2-5" or "3 frames". */
    public String frameWords() {
        if (frames.isEmpty()) {
            return "no frame";
        }
        int first = frames.get(0);
        int last = frames.get(frames.size() - 1);
        return last - first + 1 == frames.size()
                ? Words.span("frame", first + 1, last + 1)
                : Words.count(frames.size(), "frame");
    }
}
