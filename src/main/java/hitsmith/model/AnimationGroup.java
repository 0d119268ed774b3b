package hitsmith.model;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Animations that are listed together: the stances, the attacks, the rest, or the directions of one move.
 *
 * @param animations their indexes */
public record AnimationGroup(Sort sort, String move, List<Integer> animations) {
    /** In the order that they are listed. */
    public enum Sort {
        STANCES("Stances"),
        ATTACKS("Attacks"),
        OTHERS("Others");

        public final String title;

        Sort(String title) {
            this.title = title;
        }
    }

    /** A move that has several directions is a group of its own. Any other animation is alone in one, which has no move. */
    public static List<AnimationGroup> of(Fighter fighter) {
        Set<Integer> stances = Stream.of(Stance.values()).map(fighter::stance).collect(Collectors.toSet());
        Map<Object, List<Integer>> moves = new LinkedHashMap<>();
        for (int index = 0; index < fighter.animations().size(); index++) {
            Heading heading = fighter.headingOf(fighter.animations().get(index));
            moves.computeIfAbsent(heading == null ? index : heading.move(), any -> new ArrayList<>())
                    .add(index);
        }
        return moves.entrySet().stream()
                .map(move -> new AnimationGroup(
                        move.getValue().stream().anyMatch(stances::contains)
                                ? Sort.STANCES
                                : move.getValue().stream()
                                                .map(fighter.animations()::get)
                                                .anyMatch(AnimationGroup::attacks)
                                        ? Sort.ATTACKS
                                        : Sort.OTHERS,
                        move.getValue().size() > 1 ? move.getKey().toString() : "",
                        List.copyOf(move.getValue())))
                .sorted(Comparator.comparing(AnimationGroup::sort))
                .toList();
    }

    public static boolean attacks(Animation animation) {
        return animation.strikes()
                || requireNonNullElse(animation.attack(), Names.soundsLikeAnAttack(animation.name()));
    }

    /** The index of every animation, as they are listed. */
    public static List<Integer> order(Fighter fighter) {
        return of(fighter).stream().flatMap(group -> group.animations.stream()).toList();
    }
}
