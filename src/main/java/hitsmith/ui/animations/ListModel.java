package hitsmith.ui.animations;

import hitsmith.model.Animation;
import hitsmith.model.AnimationGroup;
import hitsmith.model.FrameData;
import hitsmith.model.Words;
import hitsmith.ui.state.Changed;
import hitsmith.ui.state.Editor;
import hitsmith.ui.state.ViewOptions;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The lines of the list of animations: headings, and the animations that the search lets through. */
final class ListModel {
    /** A heading or an animation. */
    sealed interface Line {}

    /** Of a sort, or of one move's directions if {@code move} is not empty. */
    record Heading(AnimationGroup.Sort sort, String move, List<Integer> animations, boolean folded) implements Line {}

    record Entry(int animation, boolean indented) implements Line {}

    private final Editor editor;
    private final ViewOptions view;
    private final Set<List<Object>> folded = new HashSet<>();

    ListModel(Editor editor, ViewOptions view) {
        this.editor = editor;
        this.view = view;
        editor.on(folded::clear, Changed.OPENED);
    }

    /** A fold hides nothing that is searched for, and never the animation on screen. */
    List<Line> lines() {
        List<Line> lines = new ArrayList<>();
        List<AnimationGroup> groups = AnimationGroup.of(editor.fighter());
        for (AnimationGroup.Sort sort : AnimationGroup.Sort.values()) {
            List<AnimationGroup> own =
                    groups.stream().filter(group -> group.sort() == sort).toList();
            Heading top = heading(sort, "", own.stream().flatMap(group -> group.animations().stream()));
            if (!top.animations().isEmpty()) {
                lines.add(top);
            }
            for (AnimationGroup group : own) {
                Heading move = heading(sort, group.move(), group.animations().stream());
                if (!group.move().isEmpty() && !move.animations().isEmpty() && !top.folded()) {
                    lines.add(move);
                }
                move.animations().stream()
                        .filter(index -> index == editor.selection().animation() || !(top.folded() || move.folded()))
                        .forEach(index ->
                                lines.add(new Entry(index, !group.move().isEmpty())));
            }
        }
        return lines;
    }

    private Heading heading(AnimationGroup.Sort sort, String move, Stream<Integer> animations) {
        return new Heading(
                sort,
                move,
                animations
                        .filter(index ->
                                view.lists(editor.fighter().animations().get(index)))
                        .toList(),
                view.search.get().isBlank() && folded.contains(List.of(sort, move)));
    }

    void fold(Heading heading) {
        List<Object> key = List.of(heading.sort(), heading.move());
        if (!folded.remove(key)) {
            folded.add(key);
        }
    }

    /** The animations that have a line, in order. */
    List<Integer> listed() {
        return lines().stream()
                .flatMap(line -> line instanceof Entry entry ? Stream.of(entry.animation()) : Stream.empty())
                .toList();
    }

    /** A press with Shift selects a range of the list, and one with Ctrl adds an animation or takes it out. */
    void press(int index, boolean extend, boolean toggle) {
        int shown = editor.selection().animation();
        List<Integer> chosen = new ArrayList<>(editor.animations());
        List<Integer> listed = listed();
        if (extend && listed.contains(shown)) {
            editor.selectAnimations(
                    shown,
                    listed.subList(
                            Math.min(listed.indexOf(shown), listed.indexOf(index)),
                            Math.max(listed.indexOf(shown), listed.indexOf(index)) + 1));
        } else if (toggle && chosen.size() > 1 && chosen.remove(Integer.valueOf(index))) {
            editor.selectAnimations(chosen.contains(shown) ? shown : chosen.get(0), chosen);
        } else {
            editor.selectAnimations(index, toggle ? chosen : List.of());
        }
    }

    /** Goes to the next animation that has a line, or to the one before. */
    void step(int by) {
        List<Integer> listed = listed();
        int place = listed.indexOf(editor.selection().animation());
        if (!listed.isEmpty()) {
            press(listed.get(place < 0 ? 0 : Math.floorMod(place + by, listed.size())), false, false);
        }
    }

    String detail(Animation animation) {
        FrameData data = FrameData.of(animation);
        return animation.mirrorOf() != null
                ? "mirror of " + editor.fighter().nameOf(animation.mirrorOf())
                : animation.framesToReview() > 0
                        ? animation.framesToReview() + " to review"
                        : animation.uncheckedFrames() > 0
                                ? animation.uncheckedFrames() + " of "
                                        + animation.frames().size() + " unchecked"
                                : data.strikes()
                                        ? "hits on tick " + data.firstActive()
                                        : Words.count(animation.frames().size(), "frame");
    }
}
