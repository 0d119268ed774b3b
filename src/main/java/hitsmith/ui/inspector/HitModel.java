package hitsmith.ui.inspector;

import static java.util.Objects.requireNonNull;

import hitsmith.combat.Move;
import hitsmith.combat.lab.MoveStats;
import hitsmith.edit.EditState;
import hitsmith.edit.Item;
import hitsmith.edit.Selection;
import hitsmith.model.Animation;
import hitsmith.model.Hit;
import hitsmith.model.Words;
import hitsmith.ui.state.Editor;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** The hit that the Inspector shows: the selected box's, or else the frame's, or else the one that was picked. */
final class HitModel {
    private final Editor editor;
    private int picked = 1;
    private Selection pickedOn = Selection.START;

    HitModel(Editor editor) {
        this.editor = editor;
    }

    List<Integer> numbers() {
        return editor.work().animation().dealtHits().stream().map(Hit::number).toList();
    }

    void pick(int number) {
        picked = number;
        pickedOn = editor.selection();
    }

    /** The same hit in each selected animation that deals it. */
    Stream<Hit> hits() {
        int number = hit().number();
        return editor.animations().stream()
                .map(editor.fighter().animations()::get)
                .flatMap(animation -> animation.dealtHits().stream())
                .filter(hit -> hit.number() == number);
    }

    Hit hit() {
        EditState work = editor.work();
        Stream<Integer> selected = work.selection().items().stream()
                .filter(Item::dealsHits)
                .map(item -> requireNonNull(item.boxOn(work.frame())).hit());
        List<Integer> numbers = numbers();
        int number = Stream.of(
                        pickedOn.equals(work.selection()) ? Stream.of(picked) : Stream.<Integer>empty(),
                        selected,
                        work.frame().hitNumbers().stream(),
                        Stream.of(picked),
                        numbers.stream())
                .flatMap(candidates -> candidates)
                .filter(numbers::contains)
                .findFirst()
                .orElse(1);
        return work.animation().hit(number);
    }

    /** What an action game's maker asks first of a move; empty in a fighting game. */
    String actionFigures() {
        if (!editor.fighter().forAction()) {
            return "";
        }
        Move move = editor.moves().move(editor.selection().animation());
        Integer health = editor.defender().fighter().traits().health();
        long damage = MoveStats.damage(move);
        return (editor.moves().isStance(editor.selection().animation())
                        ? "Contact damage."
                        : "Telegraph: "
                                + Words.time(
                                        move.frameData().startup(),
                                        editor.fighter().tickRate()) + ".")
                + (health == null || damage == 0
                        ? ""
                        : " It defeats "
                                + (editor.opposing() == null
                                        ? "a target with " + health + " health"
                                        : editor.defender().fighter().name())
                                + " in "
                                + Words.count(
                                        (health + damage - 1) / damage,
                                        move.landings().values().stream()
                                                                .mapToInt(times -> times)
                                                                .sum()
                                                        == 1
                                                ? "hit"
                                                : "use")
                                + ".");
    }

    void change(String label, UnaryOperator<Hit> change) {
        changeIn(label, (animation, hit) -> change.apply(hit));
    }

    /** Changes the hit of that number in each selected animation that deals one. */
    void changeIn(String label, BiFunction<Animation, Hit, Hit> change) {
        int number = hit().number();
        editor.editAnimations(
                label,
                animation -> animation.dealtHits().stream().anyMatch(hit -> hit.number() == number)
                        ? animation.withHit(change.apply(animation, animation.hit(number)))
                        : animation);
    }
}
