package hitsmith.project;

import hitsmith.model.Animation;
import hitsmith.model.Fighter;
import hitsmith.model.Frame;
import hitsmith.model.Names;
import hitsmith.model.References;
import hitsmith.model.id.AnimationId;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds, in one version of a fighter, the animations and frames of another whose ids do not say so: one of them came from a file without ids. */
public final class Counterparts {
    private Counterparts() {}

    /**
     * The fighter, with the ids that its animations and frames have in {@code older}.
     *
     * @param storedIds whether its ids were stored, and so count for more than what they were made from
     */
    public static Fighter withIdsOf(Fighter older, Fighter fighter, boolean storedIds) {
        List<Function<Animation, Object>> byId = List.of(Animation::id);
        List<Function<Animation, Object>> byClip =
                List.of(one -> List.of(one.id(), art(one)), one -> one.clip() == null ? unlike() : art(one));
        List<Function<Animation, Object>> others =
                List.of(Animation::name, one -> List.of(art(one), withoutIds(one.frames())));
        Map<Integer, Animation> pairs = pair(
                older.animations(),
                fighter.animations(),
                storedIds ? List.of(byId, others) : List.of(byClip, byId, others));
        List<String> keys = ids(
                pairs, fighter.animations(), older.animations(), one -> one.id().key());
        Map<AnimationId, AnimationId> ids = new HashMap<>();
        IntStream.range(0, keys.size())
                .forEach(i -> ids.put(fighter.animations().get(i).id(), new AnimationId(keys.get(i))));
        Fighter paired = References.withIds(fighter, ids);
        return paired.withAnimations(IntStream.range(0, keys.size())
                .mapToObj(i -> {
                    Animation old = pairs.get(i);
                    return old == null
                            ? paired.animations().get(i)
                            : withFrameIdsOf(old, paired.animations().get(i), storedIds);
                })
                .toList());
    }

    /** A key that matches nothing, for an item that a test does not apply to. */
    private static Object unlike() {
        return new Object();
    }

    private static Object art(Animation animation) {
        return Optional.ofNullable(animation.clip());
    }

    private static List<Frame> withoutIds(List<Frame> frames) {
        return frames.stream().map(frame -> frame.withId("")).toList();
    }

    private static Animation withFrameIdsOf(Animation older, Animation animation, boolean storedIds) {
        List<Frame> frames = animation.frames();
        List<Function<Frame, Object>> byContent = List.of(frame -> frame, frame -> frame.withId(""));
        // A frame that was set aside, or has come back, keeps its id.
        Set<String> elsewhere = Stream.concat(older.setAside().stream(), animation.setAside().stream())
                .map(aside -> aside.frame().id())
                .collect(Collectors.toSet());
        List<Function<Frame, Object>> byId = List.of(
                Frame::id,
                frame -> frame.drawing() == Frame.NO_DRAWING
                                || elsewhere.contains(frame.id())
                                || !art(older).equals(art(animation))
                        ? unlike()
                        : frame.drawing());
        List<String> ids = ids(
                pair(older.frames(), frames, storedIds ? List.of(byId) : List.of(byContent, byId)),
                frames,
                older.frames(),
                Frame::id);
        return animation.withFrames(IntStream.range(0, frames.size())
                .mapToObj(i -> frames.get(i).withId(ids.get(i)))
                .toList());
    }

    /** By the index of each item that has one, its counterpart. Each test pairs, in order, what the tests before it left. */
    private static <T> Map<Integer, T> pair(List<T> older, List<T> items, List<List<Function<T, Object>>> tests) {
        Map<Integer, T> pairs = new HashMap<>();
        Set<Integer> free = IntStream.range(0, older.size()).boxed().collect(Collectors.toCollection(TreeSet::new));
        for (Function<T, Object> test : tests.stream().flatMap(List::stream).toList()) {
            Map<Object, Deque<Integer>> candidates = new HashMap<>();
            free.forEach(old -> candidates
                    .computeIfAbsent(test.apply(older.get(old)), any -> new ArrayDeque<>())
                    .add(old));
            for (int i = 0; i < items.size() && !free.isEmpty(); i++) {
                Deque<Integer> alike = pairs.containsKey(i) ? null : candidates.get(test.apply(items.get(i)));
                if (alike != null && !alike.isEmpty()) {
                    free.remove(alike.element());
                    pairs.put(i, older.get(alike.remove()));
                }
            }
        }
        return pairs;
    }

    /** An item with no counterpart keeps its id, unless an older item has that. */
    private static <T> List<String> ids(Map<Integer, T> pairs, List<T> items, List<T> older, Function<T, String> id) {
        Set<String> olds = older.stream().map(id).collect(Collectors.toSet());
        Set<String> taken =
                Stream.concat(olds.stream(), items.stream().map(id)).collect(Collectors.toCollection(HashSet::new));
        List<String> ids = new ArrayList<>();
        for (T item : items) {
            T old = pairs.get(ids.size());
            String own = id.apply(item);
            ids.add(old != null ? id.apply(old) : olds.contains(own) ? Names.unique(own, taken) : own);
            taken.add(ids.get(ids.size() - 1));
        }
        return ids;
    }
}
