package hitsmith.export.mugen;

import static java.util.Objects.requireNonNull;

import hitsmith.art.clip.Clip;
import hitsmith.art.mugen.AirFile;
import hitsmith.art.mugen.MugenFormat;
import hitsmith.model.Animation;
import hitsmith.model.BoxKind;
import hitsmith.model.Facing;
import hitsmith.model.geometry.Point;
import hitsmith.model.geometry.Rect;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Gives one action of a character's own {@code .air} an animation's boxes and times, changing as few lines as it can. */
final class ActionEdit {
    private final AirLines lines;
    private final Animation animation;
    private final AirFile.Action action;
    private final List<AirFile.Element> shown;
    private final int[] ticks;

    /** How far the sprites must move to stand on the animation's origin. */
    private final Point shift;

    /** Whether it is to end on an element that holds for ever. */
    private final boolean holds;

    ActionEdit(AirLines lines, Animation animation, Clip clip, AirFile.Action action, int tickRate) {
        this.lines = lines;
        this.animation = animation;
        this.action = action;
        shown = action.shown();
        ticks = NewActions.ticks(animation, tickRate);
        shift = requireNonNull(clip.origin())
                .plus(-animation.origin().x(), -animation.origin().y());
        holds = Objects.equals(clip.loop(), animation.loop()) ? action.holds() : !animation.loop();
    }

    /** Whether the elements keep their numbers, by which the character's states know them. */
    boolean inOrder() {
        return animation.frames().size() == shown.size()
                && IntStream.range(0, shown.size())
                        .allMatch(i -> animation.frames().get(i).drawing() == i);
    }

    /** Whether the action already says all that the animation does. */
    boolean changesNothing() {
        return inOrder()
                && holds == action.holds()
                && IntStream.range(0, shown.size())
                        .allMatch(i ->
                                elementLine(i).equals(lines.get(shown.get(i).line()))
                                        && Clsn.KINDS.stream()
                                                .allMatch(kind -> wanted(i, kind)
                                                        .equals(shown.get(i).boxes(kind))));
    }

    private List<Rect> wanted(int frame, BoxKind kind) {
        return Clsn.boxes(animation, animation.frames().get(frame), kind, Facing.RIGHT);
    }

    private AirFile.Element element(int frame) {
        return shown.get(animation.frames().get(frame).drawing());
    }

    /** An element that holds for ever goes on doing so, until its hold is changed. */
    private int time(int frame) {
        int own = element(frame).ticks();
        boolean last = frame == ticks.length - 1;
        return (own <= 0
                        && ticks[frame] == MugenFormat.HELD_TICKS
                        && (own == 0
                                || (last
                                        ? (holds
                                                && (frame == 0
                                                        || !element(frame - 1).equals(element(frame))))
                                        : inOrder())))
                ? own
                : ticks[frame];
    }

    private String elementLine(int frame) {
        return line(element(frame), frame, time(frame));
    }

    private String line(AirFile.Element element, int frame, int time) {
        Point own = animation.frames().get(frame).offset();
        Point offset = element.offset().plus(shift.x() + own.x(), shift.y() + own.y());
        return Clsn.withField(
                Clsn.withField(Clsn.withField(lines.get(element.line()), 2, offset.x()), 3, offset.y()), 4, time);
    }

    /** The element that only holds the last frame, if there is one. */
    private Optional<AirFile.Element> holder() {
        return action.elements.stream()
                .filter(element -> element.ticks() < 0
                        && element.line() > shown.get(shown.size() - 1).line())
                .findFirst();
    }

    void apply() {
        if (inOrder() && holds == action.holds()) {
            editInPlace();
        } else {
            IntStream.rangeClosed(
                            action.line + 1,
                            action.elements.get(action.elements.size() - 1).line())
                    .forEach(line -> lines.set(line, List.of()));
            lines.at(action.line).addAll(written());
        }
    }

    private void editInPlace() {
        int last = shown.size() - 1;
        Map<AirFile.Element, Integer> frames = new LinkedHashMap<>();
        IntStream.rangeClosed(0, last).forEach(frame -> {
            frames.put(shown.get(frame), frame);
            lines.set(shown.get(frame).line(), List.of(elementLine(frame)));
        });
        holder().ifPresent(holder -> {
            frames.put(holder, last);
            lines.set(holder.line(), List.of(line(holder, last, -1)));
        });
        if (holds && holder().isEmpty() && time(last) > 0) {
            lines.at(shown.get(last).line()).addAll(alone(last, -1));
        }
        for (BoxKind kind : Clsn.KINDS) {
            Map<AirFile.Block, List<Rect>> held = new HashMap<>();
            frames.forEach((element, frame) -> {
                AirFile.Block block = element.blocks().get(kind);
                // A default that some frame still has stays, and the other frames get boxes of their own.
                List<Rect> given = block == null
                        ? List.of()
                        : held.computeIfAbsent(block, first -> {
                            boolean needed = frames.entrySet().stream()
                                    .anyMatch(other -> block.equals(
                                                    other.getKey().blocks().get(kind))
                                            && wanted(other.getValue(), kind).equals(block.boxes()));
                            return needed ? block.boxes() : edit(block, wanted(frame, kind));
                        });
                if (!given.equals(wanted(frame, kind))) {
                    lines.at(element.line()).addAll(0, Clsn.block(kind, wanted(frame, kind)));
                }
            });
        }
    }

    private List<Rect> edit(AirFile.Block block, List<Rect> boxes) {
        int had = block.boxes().size();
        for (int i = 0; i < had; i++) {
            int line = block.boxLines().get(i);
            lines.set(line, i < boxes.size() ? List.of(Clsn.moved(lines.get(line), boxes.get(i))) : List.of());
        }
        if (boxes.size() != had) {
            String[] heading = lines.get(block.line()).split("(?<=:)", 2);
            lines.set(block.line(), List.of(heading[0] + Clsn.withField(heading[1], 0, boxes.size())));
        }
        IntStream.range(Math.min(had, boxes.size()), boxes.size())
                .forEach(
                        i -> lines.at(had == 0 ? block.line() : block.boxLines().get(had - 1))
                                .add(Clsn.line(block.kind(), i, boxes.get(i))));
        return boxes;
    }

    /** The whole action below its heading. Comments, Loopstart and elements of no time stay before the element that they led to. */
    List<String> written() {
        List<String> written = new ArrayList<>();
        Set<Integer> led = new HashSet<>();
        int last = ticks.length - 1;
        for (int frame = 0; frame <= last; frame++) {
            // What led to a frame that is gone now leads to the next one that is left.
            for (int drawing = animation.frames().get(frame).drawing(), first = drawing, at = written.size();
                    drawing >= 0 && (drawing == first || gone(drawing)) && led.add(drawing);
                    drawing--) {
                written.addAll(
                        at,
                        between(
                                drawing == 0
                                        ? action.line
                                        : shown.get(drawing - 1).line(),
                                shown.get(drawing).line()));
            }
            written.addAll(alone(frame, time(frame)));
        }
        int end = action.elements.get(action.elements.size() - 1).line() + 1;
        // With no frame left after it, a Loopstart has nothing to lead to.
        between(shown.get(Collections.max(led)).line(), end).stream()
                .filter(line -> !line.strip().toLowerCase(Locale.ROOT).startsWith("loopstart"))
                .forEach(written::add);
        if (holds && time(last) > 0) {
            written.addAll(alone(last, -1));
        }
        return written;
    }

    private boolean gone(int drawing) {
        return animation.frames().stream().noneMatch(frame -> frame.drawing() == drawing);
    }

    private List<String> between(int after, int before) {
        return IntStream.range(after + 1, before)
                .filter(line ->
                        Stream.concat(shown.stream(), holder().stream()).noneMatch(element -> element.line() == line))
                .mapToObj(lines::get)
                .filter(line -> !line.strip().toLowerCase(Locale.ROOT).startsWith("clsn"))
                .toList();
    }

    /** An element with its own boxes, which needs no default. */
    private List<String> alone(int frame, int time) {
        boolean defaults = action.elements.stream()
                        .flatMap(element -> element.blocks().values().stream())
                        .anyMatch(AirFile.Block::standing)
                && inOrder()
                && holds == action.holds();
        return Stream.concat(
                        Clsn.KINDS.stream()
                                .filter(kind -> defaults || !wanted(frame, kind).isEmpty())
                                .flatMap(kind -> Clsn.block(kind, wanted(frame, kind)).stream()),
                        Stream.of(line(element(frame), frame, time)))
                .toList();
    }
}
