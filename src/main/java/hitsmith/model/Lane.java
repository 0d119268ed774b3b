package hitsmith.model;

import hitsmith.model.geometry.Point;
import hitsmith.model.id.AnimationId;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;

/** Something that holds over some of a move's frames, and so follows a retiming. */
public sealed interface Lane {
    /** Lanes of one sort share a colour. */
    enum Sort {
        CANCEL,
        IMMUNITY,
        ARMOUR,
        MOVEMENT,
        EVENT
    }

    Sort sort();

    /** {@code names} gives the name of a move. */
    String words(Function<AnimationId, String> names);

    boolean covers(Frame frame);

    /** Those that a frame is in. */
    static List<Lane> of(Frame frame) {
        List<Lane> lanes = new ArrayList<>();
        frame.lanes().cancels().forEach(cancel -> lanes.add(new Cancels(cancel)));
        frame.lanes().immune().forEach(threat -> lanes.add(new Immune(threat)));
        Stream.of(Switch.values()).filter(one -> one.covers(frame)).forEach(lanes::add);
        frame.lanes().events().forEach(name -> lanes.add(new Event(name)));
        return lanes;
    }

    /** Those that any frame is in, in an order that dragging them does not change. */
    static List<Lane> of(Animation animation) {
        return animation.frames().stream()
                .flatMap(frame -> of(frame).stream())
                .distinct()
                .sorted(Comparator.comparing(Lane::sort).thenComparing(lane -> lane.words(AnimationId::key)))
                .toList();
    }

    /** A run of frames by their indexes, and its ticks counted from 1. */
    record Run(int firstFrame, int lastFrame, int firstTick, int lastTick) {
        public String ticks() {
            return firstTick == lastTick ? String.valueOf(firstTick) : firstTick + "-" + lastTick;
        }
    }

    default List<Run> runs(Animation animation) {
        List<Run> runs = new ArrayList<>();
        int tick = 0;
        for (int i = 0; i < animation.frames().size(); i++) {
            Frame frame = animation.frames().get(i);
            if (covers(frame)) {
                Run last = runs.isEmpty() || runs.get(runs.size() - 1).lastFrame() != i - 1
                        ? new Run(i, i, tick + 1, 0)
                        : runs.remove(runs.size() - 1);
                runs.add(new Run(last.firstFrame(), i, last.firstTick(), tick + frame.ticks()));
            }
            tick += frame.ticks();
        }
        return runs;
    }

    /** One cancel. */
    record Cancels(Cancel cancel) implements Lane {
        @Override
        public Sort sort() {
            return Sort.CANCEL;
        }

        @Override
        public String words(Function<AnimationId, String> names) {
            return "cancel into " + names.apply(cancel.into()) + ", "
                    + cancel.on().words();
        }

        @Override
        public boolean covers(Frame frame) {
            return frame.lanes().cancels().contains(cancel);
        }
    }

    /** Immunity to one threat. */
    record Immune(Threat threat) implements Lane {
        @Override
        public Sort sort() {
            return Sort.IMMUNITY;
        }

        @Override
        public String words(Function<AnimationId, String> names) {
            return "immune to " + Words.plural(threat.word());
        }

        @Override
        public boolean covers(Frame frame) {
            return frame.lanes().immune().contains(threat);
        }
    }

    /** One event. */
    record Event(String name) implements Lane {
        @Override
        public Sort sort() {
            return Sort.EVENT;
        }

        @Override
        public String words(Function<AnimationId, String> names) {
            return "event: " + name;
        }

        @Override
        public boolean covers(Frame frame) {
            return frame.lanes().events().contains(name);
        }
    }

    /** The lanes of which a move has at most one. */
    enum Switch implements Lane {
        INVULNERABLE(Sort.IMMUNITY),
        ARMOUR(Sort.ARMOUR),
        MOVEMENT(Sort.MOVEMENT);

        private final Sort sort;

        Switch(Sort sort) {
            this.sort = sort;
        }

        @Override
        public Sort sort() {
            return sort;
        }

        @Override
        public String words(Function<AnimationId, String> names) {
            return name().toLowerCase(Locale.ROOT);
        }

        @Override
        public boolean covers(Frame frame) {
            return switch (this) {
                case INVULNERABLE -> frame.lanes().invulnerable();
                case ARMOUR -> frame.lanes().armour();
                case MOVEMENT -> !frame.move().equals(Point.ZERO);
            };
        }
    }
}
