package hitsmith.ui.framedata;

import hitsmith.combat.MoveSet;
import hitsmith.combat.lab.Windows;
import hitsmith.edit.Selection;
import hitsmith.model.Animation;
import hitsmith.model.Stance;
import hitsmith.model.id.AnimationId;
import hitsmith.ui.job.LatestResult;
import hitsmith.ui.sandbox.SandboxModel;
import hitsmith.ui.state.Editor;
import hitsmith.ui.state.Signal;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** When must I press? One of the fighter's moves against one of the opponent's, at every distance and tick. */
final class WindowsModel {
    private static final int ROWS = 100;

    final Signal changed = new Signal();

    private final Editor editor;
    private final SandboxModel sandbox;
    private final LatestResult measuring = new LatestResult();
    private AnimationId chosen = AnimationId.NONE;
    private Windows.@Nullable Duel duel;
    private List<Windows> rows = List.of();

    WindowsModel(Editor editor, SandboxModel sandbox) {
        this.editor = editor;
        this.sandbox = sandbox;
    }

    /** Its attacks, its dodges and its jump. */
    List<Animation> presses() {
        MoveSet moves = editor.moves();
        Stream<Integer> jump =
                Stream.of(editor.fighter().stance(Stance.JUMP)).filter(index -> index >= 0 && !moves.fromAbove());
        return Stream.concat(moves.playable().stream(), jump)
                .distinct()
                .map(editor.fighter().animations()::get)
                .toList();
    }

    /** The selected animation, if that can be pressed. */
    AnimationId press() {
        return oneOf(presses(), editor.work().animation().id());
    }

    void choosePress(AnimationId move) {
        editor.select(Selection.of(editor.fighter().indexOf(move), 0));
    }

    List<Animation> threats() {
        MoveSet theirs = editor.defender();
        return (theirs.blows().isEmpty() ? theirs.attacks() : theirs.blows())
                .stream().map(theirs.fighter().animations()::get).toList();
    }

    AnimationId threat() {
        return oneOf(threats(), chosen);
    }

    void chooseThreat(AnimationId move) {
        chosen = move;
        measure();
    }

    private static AnimationId oneOf(List<Animation> options, AnimationId wanted) {
        List<AnimationId> ids = options.stream().map(Animation::id).toList();
        return ids.contains(wanted) ? wanted : ids.stream().findFirst().orElse(AnimationId.NONE);
    }

    /** From the nearest distance to the furthest. */
    List<Windows> rows() {
        return rows;
    }

    void measure() {
        if (press().isNone() || threat().isNone()) {
            measuring.cancel();
            show(null, List.of());
            return;
        }
        Windows.Duel asked = new Windows.Duel(
                editor.moves(),
                editor.moves().indexOf(press()),
                editor.defender(),
                editor.defender().indexOf(threat()));
        if (!asked.equals(duel)) {
            measuring.compute(progress -> asked.chart(ROWS), found -> show(asked, found), editor::refuse);
        } else {
            measuring.cancel();
        }
    }

    private void show(Windows.@Nullable Duel measured, List<Windows> found) {
        duel = measured;
        rows = found;
        changed.fire();
    }

    void watch(int distance, int tick) {
        if (duel != null) {
            sandbox.show(duel.scenario(distance, tick));
        }
    }
}
